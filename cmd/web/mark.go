package main

import (
	"runtime"

	"quorumlab/engine/text"
	"quorumlab/lessons/homework"
)

type markCommand struct {
	courseFlags
	File      string `arg:"" help:"The CSV, as an LMS or a spreadsheet saves it, or - for standard input."`
	Challenge string `placeholder:"SLUG" help:"Accept only this challenge. By default each link says which it is for."`
	IDColumn  string `name:"id-column" placeholder:"COLUMN" help:"The heading or the number of the column with the students' own IDs. By default it is found from the links and the headings."`
}

func (c *markCommand) Run(a *app) error {
	course, err := a.wholeCourse(c.Content)
	if err != nil {
		return err
	}
	handedIn, err := a.readFile(c.File, homework.MaxBytes)
	if err != nil {
		return err
	}
	marker := homework.Marker{
		Protocols: a.protocols, Course: course, Challenge: c.Challenge, IDColumn: c.IDColumn, Lang: c.Lang, Workers: runtime.GOMAXPROCS(0),
	}
	if err := marker.Check(); err != nil {
		return err
	}
	marked, err := marker.Mark(a.ctx, handedIn)
	if err != nil {
		return text.Locate(err, c.File, 0)
	}
	if err := a.ctx.Err(); err != nil {
		return failure{err}
	}
	// Standard output is for other programs, which expect commas.
	separator := ','
	if c.Output != "" {
		separator = marked.Separator()
	}
	return c.deliver(a, marked.CSV(separator), marked.Summary(), marked.Notes())
}
