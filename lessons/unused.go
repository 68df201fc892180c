package lessons

import (
	"quorumlab/engine"
	"quorumlab/quizzes"
	"quorumlab/quizzes/source"
)

// unusedIn finds what an author wrote in one of the course's folders that no page shows.
func (c *Course) unusedIn(f source.Folder) []error {
	switch f.Kind {
	case KindLesson:
		return c.Lesson(f.Slug).unused()
	case KindChallenge:
		return c.Challenge(f.Slug).unused()
	case KindQuiz:
		return unusedInQuestions(c.Quiz(f.Slug).Questions...)
	default:
		return outsideEntries(f)
	}
}

func (l *Lesson) unused() (problems []error) {
	for _, step := range l.Steps {
		problems = append(problems, nestedIn(step.Text.Part(TaskID))...)
		problems = append(problems, nestedIn(step.Text.Part(AfterID))...)
		if step.Predict != nil {
			problems = append(problems, unusedInQuestions(step.Predict)...)
		}
	}
	return problems
}

func (c *Challenge) unused() []error {
	problems := nestedIn(c.Text.Part(SolutionID))
	for _, condition := range c.Conditions {
		problems = append(problems, nestedIn(condition.Text)...)
	}
	return problems
}

func unusedInQuestions(questions ...*quizzes.Question) (problems []error) {
	for _, q := range questions {
		problems = append(problems, q.UnusedKeys()...)
		for _, id := range q.Text.IDs() {
			problems = append(problems, nestedIn(q.Text.Part(id))...)
		}
	}
	return problems
}

// nestedIn reports the subsections of a place that takes none. Translations have the same ones.
func nestedIn(text source.Text) (problems []error) {
	parent := text.In(engine.English)
	for _, part := range parent.Parts {
		problems = append(problems, part.Fail(
			"no page shows {#%s}, because it stands under {#%s}: give its heading fewer # signs, or remove its id to make it ordinary text", part.ID, parent.ID))
	}
	return problems
}

// outsideEntries reports the text that a folder of entries has before the first of them.
func outsideEntries(f source.Folder) (problems []error) {
	for _, lang := range f.Text.Languages() {
		if s := f.Text[lang]; s.Body != "" {
			problems = append(problems, s.FailAt("", "no page shows this text, because it is in no entry: start each entry with \"## Heading {#id}\""))
		}
	}
	return problems
}

// hiddenEntries reports the entries of a page that a later folder replaces with one of the same id.
func hiddenEntries(kind string, folders []source.Folder) (problems []error) {
	entries := map[string]*source.Section{}
	for _, f := range folders {
		if f.Kind != kind {
			continue
		}
		for _, entry := range f.Text.In(engine.English).Parts {
			if old := entries[entry.ID]; old != nil {
				problems = append(problems, old.Fail("no page shows {#%s}, because line %d of %s has the same id", old.ID, entry.Line, entry.File))
			}
			entries[entry.ID] = entry
		}
	}
	return problems
}
