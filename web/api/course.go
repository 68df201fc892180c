package api

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/live"
	"quorumlab/engine/text"
	"quorumlab/lessons"
	"quorumlab/lessons/source"
	"quorumlab/quizzes"
)

// Course is the lessons, challenges and questions that sessions share. Its zero
// value has none.
type Course struct {
	// Load gives the content as it is now.
	Load func() (*lessons.Course, error)
	// Block and Inline turn Markdown into HTML.
	Block, Inline func(markdown string) string
}

// Content is the course as it is now.
func (c Course) Content() (*lessons.Course, error) {
	if c.Load == nil {
		return &lessons.Course{}, nil
	}
	return c.Load()
}

// CourseOp is what a CourseRequest asks for.
type CourseOp string

// The operations, with the fields that they use and return.
const (
	CoursePose  CourseOp = "pose"  // Seed: Question, and Figure if it is about a run, or else any Backdrop
	CourseGrade CourseOp = "grade" // Seed, Answer: Grade, and Figure if a run can show it
	CourseJudge CourseOp = "judge" // the Request's Link, and Student for homework: Verdict
	CourseSolve CourseOp = "solve" // Figure
	CourseVary  CourseOp = "vary"  // Student: the Figure of their variant of a challenge
)

// CourseRequest asks something of the course.
type CourseRequest struct {
	Op CourseOp `json:"op"`
	// Item is lessons/SLUG/STEP, challenges/SLUG or quizzes/SLUG/QUESTION.
	Item   string         `json:"item"`
	Seed   int            `json:"seed,omitzero"`
	Answer quizzes.Answer `json:"answer,omitzero"`
	// Student is an ID, as it was typed.
	Student string `json:"student,omitzero"`
}

// CourseReply answers a CourseRequest.
type CourseReply struct {
	Question *PosedQuestion   `json:"question,omitzero"`
	Grade    *Grade           `json:"grade,omitzero"`
	Verdict  *lessons.Verdict `json:"verdict,omitzero"`
	Figure   *Figure          `json:"figure,omitzero"`
	// Backdrop is a cluster to try things on, beside a question that has no run of its own.
	Backdrop *Figure `json:"backdrop,omitzero"`
}

// Figure is a scene, ready to draw.
type Figure struct {
	Opening Opening `json:"opening"`
	Details bool    `json:"details"`
}

// PosedQuestion is a question without its answer. Its text is HTML.
type PosedQuestion struct {
	Item    string       `json:"item"`
	Seed    int          `json:"seed"`
	Type    quizzes.Type `json:"type"`
	Prompt  string       `json:"prompt"`
	Body    string       `json:"body"`
	Choices []string     `json:"choices"`
}

// Grade is a marked answer. Its text is HTML.
type Grade struct {
	Unreadable bool           `json:"unreadable,omitzero"`
	Correct    bool           `json:"correct"`
	Key        quizzes.Answer `json:"key,omitzero"`
	// Choices explains some of the choices, by position. Notes is the rest.
	Choices []string `json:"choices"`
	Notes   []string `json:"notes"`
}

// NewFigure plays the start of one of a scene's runs.
func NewFigure(scene *source.Scene, run live.Run, lang string) (*Figure, error) {
	opening, err := NewOpening(run, false, scene.Start, lang)
	return &Figure{Opening: opening, Details: scene.Details}, err
}

// Present prints a question.
func (c Course) Present(p *quizzes.Posed, item string, seed int, lang string) *PosedQuestion {
	text := p.Text.In(lang)
	return &PosedQuestion{
		Item: item, Seed: seed, Type: p.Type, Choices: p.Options(lang, c.Inline),
		Prompt: p.Print(text.Title, lang, c.Inline), Body: p.Print(text.Body, lang, c.Block),
	}
}

func (s *Session) onCourse(r Request) (Reply, error) {
	course, err := s.Course.Content()
	if err != nil {
		return Reply{}, err
	}
	if err := course.WhyNot(r.Course.Item); err != nil {
		return Reply{}, err
	}
	item := course.Locate(r.Course.Item)
	task, question := item.Task, item.Question
	reply := &CourseReply{}
	switch op := r.Course.Op; {
	case !slices.Contains([]CourseOp{CoursePose, CourseGrade, CourseJudge, CourseSolve, CourseVary}, op):
		err = words.Error("unknown-op", "op", string(op))
	case op == CourseVary || op == CourseJudge && r.Course.Student != "":
		err = s.onHomework(item.Challenge, r, reply)
	case op == CourseJudge && task != nil:
		var run live.Run
		if run, _, err = s.open(r.Link); err == nil {
			reply.Verdict = new(task.Judge(run))
		}
	case op == CourseSolve && task != nil:
		reply.Figure, err = NewFigure(task.Scene, task.Solution.Metered(s.share), s.lang)
	case (op == CoursePose || op == CourseGrade) && question != nil:
		err = s.onQuestion(question, lessonOf(course, item), r.Course, reply)
	default:
		err = text.Unknown("key", r.Course.Item, nil)
	}
	return Reply{Course: reply}, err
}

// lessonOf finds the lesson that an item is part of, or is the self-check of. It may be nil.
func lessonOf(course *lessons.Course, item lessons.Item) *lessons.Lesson {
	if item.Quiz != nil {
		return course.Lesson(item.Quiz.Slug)
	}
	return item.Lesson
}

// backdrop is the scene that a question's lesson opens on. It is nil without a
// lesson, or if the run that explains the question has a protocol that the scene lacks.
func backdrop(p *quizzes.Posed, lesson *lessons.Lesson) *source.Scene {
	if lesson == nil {
		return nil
	}
	scene := lesson.Steps[0].Scene
	lacks := func(shown engine.Config) bool {
		return !slices.ContainsFunc(scene.Run, func(c engine.Config) bool { return c.Protocol.Name == shown.Protocol.Name })
	}
	if p.Show != nil && slices.ContainsFunc(p.Show.Run, lacks) {
		return nil
	}
	return scene
}

func (s *Session) onHomework(challenge *lessons.Challenge, r Request, reply *CourseReply) error {
	if challenge == nil {
		return text.Unknown("key", r.Course.Item, nil)
	}
	student, err := lessons.ParseStudent(r.Course.Student)
	if err != nil {
		return err
	}
	if r.Course.Op == CourseVary {
		variant, err := challenge.Metered(s.share).For(student)
		if err == nil {
			reply.Figure, err = NewFigure(variant.Scene, variant.Scene.Run, s.lang)
		}
		return err
	}
	run, _, err := s.open(r.Link)
	if err != nil {
		return err
	}
	reply.Verdict = &lessons.Verdict{Foul: lessons.FoulScene, Marks: []lessons.Mark{}}
	if student.Owns(run[0].Seed) {
		*reply.Verdict = challenge.Seeded(run[0].Seed).Judge(run)
	}
	return nil
}

func (s *Session) onQuestion(question *quizzes.Question, lesson *lessons.Lesson, r CourseRequest, reply *CourseReply) error {
	p, err := question.Pose(r.Seed)
	if err != nil {
		return err
	}
	switch {
	case r.Op == CourseGrade:
		reply.Grade = s.grade(p, r.Answer)
		reply.Figure, err = s.figure(p.Show)
	case p.Scene != nil:
		reply.Question = s.Course.Present(p, r.Item, r.Seed, s.lang)
		reply.Figure, err = s.figure(p.Scene)
	default:
		reply.Question = s.Course.Present(p, r.Item, r.Seed, s.lang)
		reply.Backdrop, err = s.figure(backdrop(p, lesson))
	}
	return err
}

// figure plays the start of a scene. Without a scene there is no figure.
func (s *Session) figure(scene *source.Scene) (figure *Figure, err error) {
	if scene != nil {
		figure, err = NewFigure(scene, scene.Run.Metered(s.share), s.lang)
	}
	return figure, err
}

func (s *Session) grade(p *quizzes.Posed, answer quizzes.Answer) *Grade {
	result := p.Grade(answer)
	g := &Grade{Unreadable: result.Unreadable, Correct: result.Correct, Key: result.Key, Choices: make([]string, len(p.Choices)), Notes: []string{}}
	for _, id := range result.Notes {
		note := p.Print(p.Text.Part(id).In(s.lang).Body, s.lang, s.Course.Block)
		if i := slices.Index(p.Choices, id); i >= 0 {
			g.Choices[i] = note
		} else {
			g.Notes = append(g.Notes, note)
		}
	}
	return g
}
