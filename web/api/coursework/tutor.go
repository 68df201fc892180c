package coursework

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/live"
	"quorumlab/engine/scenario"
	"quorumlab/engine/text"
	"quorumlab/lessons"
	"quorumlab/lessons/source"
	"quorumlab/quizzes"
)

// Tutor answers one visitor's requests about a course.
type Tutor struct {
	Course    Course
	Protocols scenario.Protocols
	Lang      string
	// Meter is put on every run that an answer plays.
	Meter engine.Meter
}

// Answer carries out a request. The link is that of the visitor's run, for a request that judges one.
func (t Tutor) Answer(r CourseRequest, link string) (*CourseReply, error) {
	course, err := t.Course.Content()
	if err != nil {
		return nil, err
	}
	if err := course.WhyNot(r.Item); err != nil {
		return nil, err
	}
	item := course.Locate(r.Item)
	reply := &CourseReply{}
	switch {
	case r.Op == CourseVary && item.Challenge != nil:
		reply.Figure, err = t.variant(item.Challenge, r.Student)
	case r.Op == CourseJudge && r.Student != "" && item.Challenge != nil:
		reply.Verdict, err = t.judgeHomework(item.Challenge, r.Student, link)
	case r.Op == CourseJudge && r.Student == "" && item.Task != nil:
		reply.Verdict, err = t.judge(item.Task, link)
	case r.Op == CourseSolve && item.Task != nil:
		reply.Figure, err = NewFigure(item.Task.Scene, item.Task.Solution.Metered(t.Meter), t.Lang)
	case (r.Op == CoursePose || r.Op == CourseGrade) && item.Question != nil:
		err = t.onQuestion(item.Question, lessonOf(course, item), r, reply)
	default:
		err = text.Unknown("key", r.Item, nil)
	}
	return reply, err
}

func (t Tutor) judge(task *lessons.Task, link string) (*lessons.Verdict, error) {
	run, err := live.ReadLink(t.Protocols, link)
	if err != nil {
		return nil, err
	}
	return new(task.Judge(run.Metered(t.Meter))), nil
}

// variant plays the start of a student's own variant of a challenge.
func (t Tutor) variant(challenge *lessons.Challenge, id string) (*Figure, error) {
	student, err := lessons.ParseStudent(id)
	if err != nil {
		return nil, err
	}
	variant, err := challenge.Metered(t.Meter).For(student)
	if err != nil {
		return nil, err
	}
	return NewFigure(variant.Scene, variant.Scene.Run, t.Lang)
}

// judgeHomework judges a run by the student's own variant. A run of anybody else's is a foul.
func (t Tutor) judgeHomework(challenge *lessons.Challenge, id, link string) (*lessons.Verdict, error) {
	student, err := lessons.ParseStudent(id)
	if err != nil {
		return nil, err
	}
	run, err := live.ReadLink(t.Protocols, link)
	if err != nil {
		return nil, err
	}
	if !student.Owns(run[0].Seed) {
		return &lessons.Verdict{Foul: lessons.FoulScene, Marks: []lessons.Mark{}}, nil
	}
	return new(challenge.Seeded(run[0].Seed).Judge(run.Metered(t.Meter))), nil
}

// figure plays the start of a scene. Without a scene there is no figure.
func (t Tutor) figure(scene *source.Scene) (*Figure, error) {
	if scene == nil {
		return nil, nil
	}
	return NewFigure(scene, scene.Run.Metered(t.Meter), t.Lang)
}

func (t Tutor) onQuestion(question *quizzes.Question, lesson *lessons.Lesson, r CourseRequest, reply *CourseReply) error {
	p, err := question.Pose(r.Seed)
	if err != nil {
		return err
	}
	switch {
	case r.Op == CourseGrade:
		reply.Grade = t.grade(p, r.Answer)
		reply.Figure, err = t.figure(p.Show)
	case p.Scene != nil:
		reply.Question = t.Course.Present(p, r.Item, r.Seed, t.Lang)
		reply.Figure, err = t.figure(p.Scene)
	default:
		reply.Question = t.Course.Present(p, r.Item, r.Seed, t.Lang)
		reply.Backdrop, err = t.figure(backdrop(p, lesson))
	}
	return err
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

func (t Tutor) grade(p *quizzes.Posed, answer quizzes.Answer) *Grade {
	result := p.Grade(answer)
	g := &Grade{Unreadable: result.Unreadable, Correct: result.Correct, Key: result.Key, Choices: make([]string, len(p.Choices)), Notes: []string{}}
	for _, id := range result.Notes {
		note := p.Print(p.Text.Part(id).In(t.Lang).Body, t.Lang, t.Course.Block)
		if i := slices.Index(p.Choices, id); i >= 0 {
			g.Choices[i] = note
		} else {
			g.Notes = append(g.Notes, note)
		}
	}
	return g
}
