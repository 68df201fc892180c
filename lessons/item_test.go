package lessons_test

import (
	"slices"
	"testing"

	"quorumlab/lessons"
)

func TestAnItemIsFoundByItsName(t *testing.T) {
	course := builtin(t)
	lesson, challenge, quiz := course.Lessons[0], course.Challenges[0], course.Quizzes[0]
	step, question := lesson.Steps[0], quiz.Questions[0]
	first := lessons.Item{Lesson: lesson, Place: step.ID, Step: step, Task: &step.Task, Question: step.Predict}
	for name, want := range map[string]lessons.Item{
		"lessons/" + lesson.Slug:                   first,
		"lessons/" + lesson.Slug + "/" + step.ID:   first,
		"lessons/" + lesson.Slug + "/recap":        {Lesson: lesson, Place: lessons.RecapID},
		"challenges/" + challenge.Slug:             {Challenge: challenge, Task: &challenge.Task},
		"quizzes/" + quiz.Slug + "/" + question.ID: {Quiz: quiz, Question: question},
		"lessons/" + lesson.Slug + "/nowhere":      {},
		"challenges/" + challenge.Slug + "/more":   {},
		"quizzes/" + quiz.Slug:                     {},
		"":                                         {},
	} {
		if got := course.Locate(name); got != want {
			t.Errorf("%q: got %+v, want %+v", name, got, want)
		}
	}
}

func TestOnlyALessonsPageHasItsSelfCheck(t *testing.T) {
	course := builtin(t)
	lesson := course.Lessons[0]
	if got, want := course.Places(lesson), append(lesson.Slides(), lessons.CheckID); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
