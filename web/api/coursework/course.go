// Package coursework answers a page's requests about the course: it poses and grades
// questions, judges tasks, and plays the figures beside them. It imports the lessons,
// the quizzes and the engine, and knows no session.
package coursework

import (
	"quorumlab/engine/live"
	"quorumlab/lessons"
	"quorumlab/lessons/source"
	"quorumlab/quizzes"
	"quorumlab/web/api/opening"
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

// NewFigure plays the start of one of a scene's runs.
func NewFigure(scene *source.Scene, run live.Run, lang string) (*Figure, error) {
	start, err := opening.New(run, false, scene.Start, live.View{Tables: true}, lang)
	return &Figure{Opening: start, Look: scene.Look}, err
}

// Present prints a question.
func (c Course) Present(p *quizzes.Posed, item string, seed int, lang string) *PosedQuestion {
	text := p.Text.In(lang)
	return &PosedQuestion{
		Item: item, Seed: seed, Type: p.Type, Choices: p.Options(lang, c.Inline),
		Prompt: p.Print(text.Title, lang, c.Inline), Body: p.Print(text.Body, lang, c.Block),
	}
}
