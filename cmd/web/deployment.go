package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"quorumlab/engine"
	"quorumlab/engine/explore"
	"quorumlab/engine/explore/deployment"
	"quorumlab/engine/text"
)

type deploymentCommand struct {
	Files  []string `arg:"" name:"file" help:"Configuration files, or one scenario file, of whose script only the settings count. - is standard input."`
	Master string   `placeholder:"NAME" help:"The master to report on, if the files name several."`

	Down   nodeList `placeholder:"NODE" help:"Take these nodes for dead from the start. Each is a name, a host or an address."`
	Host   []string `placeholder:"NODE=HOST" help:"Say on which machine a node runs."`
	Answer []string `placeholder:"GUESS=CHOICE" help:"Settle a guess, with the words that the report prints beside it."`

	Runs *int   `placeholder:"N" help:"Runs of each fault. The default is up to 100, within a budget of work."`
	Seed *int64 `help:"Start from this seed and not the file's."`
	JSON bool   `name:"json" xor:"format" help:"Print the report as JSON."`
	CSV  bool   `name:"csv" xor:"format" help:"Print the table as CSV."`

	MaxOutage *string `placeholder:"T" help:"Exit with 1 if any fault stops writes for longer than this, such as 10s."`
	Strict    bool    `help:"Exit with 1 if a problem stops writes, or loses them beyond a short window."`
}

// nodeList is a flag that takes all the words after it, up to the next flag or file.
type nodeList []string

// Decode makes it a kong.MapperValue.
func (l *nodeList) Decode(ctx *kong.DecodeContext) error {
	for more := true; more; {
		var word string
		if err := ctx.Scan.PopValueInto("node", &word); err != nil {
			return err
		}
		*l = append(*l, strings.FieldsFunc(word, func(r rune) bool { return r == ',' || r == ' ' })...)
		next := ctx.Scan.Peek()
		more = next.IsValue() && !namesFile(next.String())
	}
	return nil
}

func namesFile(word string) bool {
	info, err := os.Stat(word)
	looksLikeOne := strings.ContainsRune(word, '/') || slices.Contains([]string{".conf", ".yaml", ".yml", ".txt"}, filepath.Ext(word))
	return word == "-" || looksLikeOne || err == nil && !info.IsDir()
}

func (d *deploymentCommand) Run(a *app) error {
	limit, valid := engine.ParseTime(*cmp.Or(d.MaxOutage, new("1h")))
	if !valid {
		return fmt.Errorf("--max-outage takes a length of time such as 10s, not %q", *d.MaxOutage)
	}
	work, err := d.start(a)
	if err != nil {
		return err
	}
	err = a.finish(work, nothingToFlush)
	if work.Progress().Trials == 0 {
		return err
	}
	digest := work.Digest(text.English)
	if err := errors.Join(err, d.print(a, digest)); err != nil {
		return err
	}
	var failed []error
	if d.MaxOutage != nil {
		failed = append(failed, failedCheck("--max-outage "+*d.MaxOutage, work.Overruns(limit, text.English)))
	}
	if d.Strict {
		var grave []string
		for _, problem := range digest.Report.Grave() {
			grave = append(grave, problem.Label+": "+problem.Text)
		}
		failed = append(failed, failedCheck("--strict", grave))
	}
	return errors.Join(failed...)
}

// failedCheck is nil if there is no reason for the check to fail.
func failedCheck(flag string, reasons []string) error {
	if len(reasons) == 0 {
		return nil
	}
	return failure{fmt.Errorf("%s fails:\n  %s", flag, strings.Join(reasons, "\n  "))}
}

func (d *deploymentCommand) start(a *app) (*deployment.Deployment, error) {
	if d.Runs != nil && *d.Runs < 1 {
		return nil, errors.New(explore.Printer(text.English).Say("error.runs", "count", *d.Runs, "max", explore.MaxRuns))
	}
	c, err := a.readCluster(d.Files, d.Master)
	if err != nil {
		return nil, err
	}
	c.Seed = *cmp.Or(d.Seed, &c.Seed)
	c, options, err := deployment.Corrections{Answers: d.Answer, Hosts: d.Host, Down: d.Down}.Apply(a.protocols, c)
	if err != nil {
		return nil, err
	}
	pace, err := everyCore().Pace(a.ctx, c)
	if err != nil {
		return nil, interrupted(0)
	}
	options.Runs = *cmp.Or(d.Runs, new(0))
	return deployment.New(c, pace, options)
}

func (d *deploymentCommand) print(a *app, digest explore.Digest) error {
	switch {
	case d.CSV:
		return a.print(digest.CSV)
	case d.JSON:
		var out strings.Builder
		encoder := json.NewEncoder(&out)
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", "  ")
		return errors.Join(encoder.Encode(digest.Report), a.print(out.String()))
	default:
		return a.print(formatReport(digest))
	}
}
