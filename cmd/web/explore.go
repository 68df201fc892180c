package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/explore"
	"quorumlab/engine/explore/measure"
	"quorumlab/engine/explore/search"
	"quorumlab/engine/explore/stats"
	"quorumlab/engine/scenario"
	"quorumlab/engine/text"
)

type exploreCommands struct {
	Search     searchCommand     `cmd:"" help:"Look for a short script that breaks a property, and print it as a scenario."`
	Sweep      sweepCommand      `cmd:"" help:"Measure a scenario at each value of a setting, or play a ready sweep."`
	Deployment deploymentCommand `cmd:"" help:"Report what is wrong with a cluster, and what each fault costs it."`
}

type searchCommand struct {
	File      string `arg:"" help:"A scenario file, or - for standard input."`
	Property  string `required:"" placeholder:"NAME" help:"The property to break, such as no-lost-write."`
	Seed      *int64 `help:"Search under this seed and not the file's."`
	Schedules int    `placeholder:"N" help:"Try this many schedules. The default is a few seconds' worth."`
}

func (s *searchCommand) Run(a *app) error {
	c, pace, err := a.readPaced(s.File, s.Seed)
	if err != nil {
		return err
	}
	work, err := search.New(c, pace, s.Property, s.Schedules)
	if err != nil {
		return err
	}
	if err := a.finish(work, nothingToFlush); err != nil {
		return err
	}
	d := work.Digest(text.English)
	found, ok := work.Found()
	if !ok {
		return failure{errors.New(d.Headline + " " + d.Method + formatAdvice(d.Advice))}
	}
	return a.print(fmt.Sprintf("# %s\n# %s\n%s", d.Headline, d.Counterexample.Why, scenario.Format(found)))
}

type sweepCommand struct {
	File    string `arg:"" optional:"" help:"A scenario file, or - for standard input."`
	Preset  string `placeholder:"NAME" help:"Play a ready sweep and not a file. With neither, the presets are listed."`
	Setting string `placeholder:"NAME" help:"The setting to sweep, or a count such as nodes."`
	Values  string `placeholder:"A,B,..." help:"Its values. The default is a few around the file's."`
	Fault   string `placeholder:"VERB" help:"Replace the script: kill, isolate or partition the leader."`
	Runs    *int   `placeholder:"N" help:"Runs at each value. The default is 100, or the preset's own."`
	Seed    *int64 `help:"Start from this seed and not the file's."`
	CSV     bool   `name:"csv" help:"Print the figures as CSV."`
}

func (s *sweepCommand) Run(a *app) error {
	var (
		sweep *stats.Sweep
		err   error
	)
	switch ofFile := s.Setting != "" || s.Values != "" || s.Fault != "" || s.Seed != nil; {
	case s.Runs != nil && *s.Runs < 1:
		return errors.New("--runs must be 1 or more")
	case s.File == "" && ofFile, s.File != "" && (s.Preset != "" || s.Setting == ""):
		return errors.New("sweep takes either FILE with --setting, or --preset")
	case s.File != "":
		sweep, err = s.ofFile(a)
	case s.Preset != "":
		sweep, err = stats.NewPreset(a.protocols, s.Preset, *cmp.Or(s.Runs, new(0)))
	default:
		var list strings.Builder
		for _, slug := range stats.Presets(a.protocols) {
			fmt.Fprintf(&list, "%-12s %s\n", slug, stats.Printer(text.English).Say("preset."+slug+".about"))
		}
		return a.print(list.String())
	}
	if err != nil {
		return err
	}
	return a.digest(sweep, s.CSV)
}

func (s *sweepCommand) ofFile(a *app) (*stats.Sweep, error) {
	c, err := a.readSeeded(s.File, s.Seed)
	if err != nil {
		return nil, err
	}
	return stats.NewSweep(measure.Case{Config: c, Fault: engine.Verb(s.Fault)}, s.Setting, s.Values, *cmp.Or(s.Runs, new(explore.UsualRuns)))
}

func (a *app) readPaced(path string, seed *int64) (engine.Config, explore.Pace, error) {
	c, err := a.readSeeded(path, seed)
	if err != nil {
		return c, explore.Pace{}, err
	}
	pace, err := everyCore().Pace(a.ctx, c)
	if err != nil {
		return c, pace, interrupted(0)
	}
	return c, pace, nil
}
