package main

import (
	"fmt"
	"net/url"

	"quorumlab/lessons/markup"
	"quorumlab/quizzes/gift"
)

type exportQuizCommand struct {
	courseFlags
	Quizzes []string `arg:"" optional:"" name:"quiz" help:"A quiz's slug, as in its address. By default, every quiz."`
	Count   *int     `placeholder:"N" help:"How many different questions to draw from each generator. By default, 10."`
	Seed    int      `default:"1" help:"Another seed draws other questions."`
	BaseURL *url.URL `name:"base-url" env:"QUORUMLAB_BASE_URL" placeholder:"URL" help:"The course's public address. With it, the feedback links to each question's run."`
}

func (c *exportQuizCommand) Run(a *app) error {
	exporter := gift.Exporter{Lang: c.Lang, Count: gift.UsualCount, Seed: c.Seed, Block: markup.HTML, Inline: markup.Inline}
	if c.Count != nil {
		exporter.Count = *c.Count
		if exporter.Count < 0 {
			return fmt.Errorf("--count must be 0 or more, not %d", exporter.Count)
		}
	}
	if err := checkBaseURL(c.BaseURL); err != nil {
		return err
	}
	if c.BaseURL != nil {
		exporter.Site = c.BaseURL.String()
	}
	course, err := a.wholeCourse(c.Content)
	if err != nil {
		return err
	}
	list, err := course.QuizzesNamed(c.Quizzes...)
	if err != nil {
		return err
	}
	bank, err := exporter.Export(a.ctx, list)
	if err != nil {
		return err
	}
	return c.deliver(a, bank.File, bank.Summary, bank.Notes)
}
