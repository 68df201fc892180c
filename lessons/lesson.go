package lessons

import (
	"go.yaml.in/yaml/v3"

	"quorumlab/engine"
	"quorumlab/lessons/fact"
	"quorumlab/lessons/source"
	"quorumlab/quizzes"
)

// The ids of sections that have a meaning of their own.
const (
	RecapID   = "recap"
	SourcesID = "sources"
	TaskID    = "task"
	PredictID = "predict"
	AfterID   = "after"
	// CheckID is the place of a lesson's self-check, after its recap.
	CheckID = "check"
)

// Lesson is a few steps beside a figure, then a recap and sources.
type Lesson struct {
	source.Folder
	Steps []*Step
}

// Step sets a scene, and may ask for a prediction, an action or both.
type Step struct {
	ID   string
	Text source.Text
	// Task has no conditions when the step waits for nothing.
	Task
	Predict *quizzes.Question
	// Pause is where the figure waits for the prediction.
	Pause engine.Time
	// Waits is set when the figure does wait there. One that is only there to
	// be acted on plays on, unless the author gives a pause.
	Waits bool
}

// Step finds a step, or returns nil.
func (l *Lesson) Step(id string) *Step {
	return find(l.Steps, func(s *Step) bool { return s.ID == id })
}

func readLesson(r *source.Reader, f source.Folder) *Lesson {
	top := r.Top(f.Root, "steps")
	if !r.Require(f.Root, top, "steps") {
		return nil
	}
	lesson := &Lesson{Folder: f}
	ids := []string{RecapID, SourcesID}
	steps := r.Entries(top["steps"])
	if len(steps) == 0 {
		r.Fail(top["steps"], "a lesson needs a step")
	}
	var previous *source.Scene
	for i, pair := range steps {
		id := pair.Key.Value
		if id == RecapID || id == SourcesID || id == CheckID {
			r.Fail(pair.Key, "%q names the end of a lesson: give the step another id", id)
		}
		ids = append(ids, id)
		text := r.Section(pair.Key, f.Text, id)
		fields := r.Fields(pair.Value, source.SceneKeys("goal", "hold", "solution", "predict", "pause")...)
		// A step whose run would come from a broken one has nothing to be checked against.
		if fields == nil || i == 0 && !r.Require(pair.Key, fields, "run") || previous == nil && fields["run"] == nil {
			previous = nil
			continue
		}
		previous = r.Scene(pair.Key, fields, previous)
		if previous != nil {
			lesson.Steps = append(lesson.Steps, readStep(r, pair.Key, fields, text, previous))
		}
	}
	r.Only(f.Text, ids...)
	r.Only(f.Text.Part(RecapID))
	r.Only(f.Text.Part(SourcesID))
	return lesson
}

func readStep(r *source.Reader, key *yaml.Node, fields source.Fields, text source.Text, scene *source.Scene) *Step {
	s := &Step{ID: key.Value, Text: text, Task: readTask(r, fields, scene), Pause: scene.Start}
	parts := []string{AfterID}
	if goal := fields["goal"]; goal != nil {
		parts = append(parts, TaskID)
		s.Conditions = []Condition{{r.Expr(goal, scene.Run, fact.Truth), r.Section(goal, text, TaskID)}}
	} else if fields["solution"] != nil || fields["hold"] != nil {
		r.Fail(key, "a solution or a hold needs a goal")
	}
	if predict := fields["predict"]; predict != nil {
		parts = append(parts, PredictID)
		// A prediction is about the run in which the task has been done.
		solved := *scene
		solved.Run = s.Solution
		s.Predict = quizzes.ReadQuestion(r, s.ID, predict, r.Section(predict, text, PredictID), &solved)
	}
	s.Waits = s.Predict != nil && (!s.Acts || fields["pause"] != nil)
	if pause := fields["pause"]; pause != nil {
		s.Pause = r.Time(pause)
		if s.Predict == nil || s.Pause < scene.Start {
			r.Fail(pause, "a pause waits for a prediction, at the start or later")
		}
	}
	r.Only(text, parts...)
	return s
}

func (s *Step) verify() []error {
	problems := s.Task.verify(s.Scene.Line)
	if s.Predict != nil {
		problems = append(problems, s.Predict.Verify()...)
	}
	return problems
}
