package main

import (
	"fmt"
	"log/slog"
	"os"

	"quorumlab/web"
	"quorumlab/web/export"
)

type exportSiteCommand struct {
	Dir     string   `arg:"" optional:"" default:"site" help:"The directory to write. An earlier export in it is replaced, and other files are left alone."`
	Content []string `env:"QUORUMLAB_CONTENT" sep:"none" placeholder:"DIR" help:"Add the lessons, challenges and quizzes in this directory. May be repeated."`
}

func (c *exportSiteCommand) Run(a *app) error {
	config, wasm, err := a.exported(c.Content)
	if err != nil {
		return err
	}
	files, err := export.Site(config, wasm)
	if err != nil {
		return err
	}
	if err := files.WriteDir(c.Dir); err != nil {
		return err
	}
	fmt.Fprintf(a.stdout, "Wrote %d files to %s. Upload it to any web host, under any path.\n", len(files), c.Dir)
	return nil
}

type exportScormCommand struct {
	Lessons []string `arg:"" optional:"" name:"lesson" help:"The lessons to pack, as their addresses name them. By default, the whole course."`
	Output  string   `short:"o" default:"quorumlab-scorm.zip" placeholder:"FILE" help:"The zip to write (${default})."`
	Title   string   `help:"What the learning platform calls it."`
	Lang    *string  `enum:"en,zh" help:"The language to open in: en or zh. By default, the learner's."`
	Content []string `env:"QUORUMLAB_CONTENT" sep:"none" placeholder:"DIR" help:"Add the lessons, challenges and quizzes in this directory. May be repeated."`
}

func (c *exportScormCommand) Run(a *app) error {
	config, wasm, err := a.exported(c.Content)
	if err != nil {
		return err
	}
	chosen := export.Package{Lessons: c.Lessons, Title: c.Title}
	if c.Lang != nil {
		chosen.Lang = *c.Lang
	}
	archive, err := export.SCORM(config, wasm, chosen)
	if err != nil {
		return err
	}
	if err := os.WriteFile(c.Output, archive, 0o644); err != nil {
		return err
	}
	fmt.Fprintf(a.stdout, "Wrote %s (%.1f MB). Upload it as a SCORM 1.2 package.\n", c.Output, float64(len(archive))/1e6)
	return nil
}

func (a *app) exported(content []string) (web.Config, export.Wasm, error) {
	wasm, err := export.BuiltIn()
	if err != nil {
		return web.Config{}, wasm, failure{err}
	}
	course, err := a.wholeCourse(content)
	return web.Config{Protocols: a.protocols, Course: unchanging(course), Log: slog.New(slog.NewTextHandler(a.stderr, nil))}, wasm, err
}
