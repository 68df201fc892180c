package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"

	"quorumlab/engine/explore"
	"quorumlab/engine/text"
)

func everyCore() *explore.Pool {
	return explore.NewPool(explore.Limits{Workers: runtime.GOMAXPROCS(0)})
}

func nothingToFlush() error { return nil }

func interrupted(runs int) error {
	return failure{errors.New(explore.Printer(text.English).Say("interrupted", "count", runs))}
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// finish plays an experiment to its end, with its progress on a terminal.
// flush prints what the experiment has emitted so far.
func (a *app) finish(e explore.Experiment, flush func() error) error {
	const wipeLine = "\r\x1b[K"
	status := io.Discard
	if isTerminal(a.stderr) {
		status = a.stderr
	}
	err := everyCore().Finish(a.ctx, e, func() error {
		fmt.Fprint(status, wipeLine)
		err := flush()
		if p := e.Progress(); !p.Finished {
			fmt.Fprint(status, explore.Printer(text.English).Say("progress", "percent", int(100*p.Fraction), "count", p.Trials))
		}
		return err
	})
	if err == nil {
		return nil
	}
	fmt.Fprint(status, wipeLine)
	if a.ctx.Err() != nil && flush() == nil {
		return interrupted(e.Progress().Trials)
	}
	return failure{err}
}

// digest plays an experiment and prints its result: if it is interrupted, the result so far.
func (a *app) digest(e explore.Digester, csv bool) error {
	err := a.finish(e, nothingToFlush)
	if e.Progress().Trials == 0 {
		return err
	}
	d := e.Digest(text.English)
	if csv {
		return errors.Join(err, a.print(d.CSV))
	}
	return errors.Join(err, a.print(formatDigest(d)))
}

func (a *app) print(text string) error {
	if _, err := io.WriteString(a.stdout, text); err != nil {
		return failure{err}
	}
	return nil
}

func formatDigest(d explore.Digest) string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s\n\n", d.Headline)
	formatTable(&out, d.Table)
	if len(d.Histograms) > 0 {
		bars := columns(&out)
		formatHistogram(bars, d.Histograms[0])
		_ = bars.Flush() // a strings.Builder takes everything
	}
	for _, remark := range d.Remarks {
		fmt.Fprintf(&out, "\n%s%s\n", remark.Text, seedOf(remark.Run))
		// A fault that the experiment added is not in the file, so the seed alone would play another run.
		if remark.Run != nil && remark.Run.Struck {
			fmt.Fprintf(&out, "  /lab?run=%s&t=%s\n", remark.Run.Link, remark.Run.At)
		}
	}
	if d.Method != "" {
		fmt.Fprintf(&out, "\n%s\n", d.Method)
	}
	return out.String()
}

func formatTable(out *strings.Builder, t *explore.DigestTable) {
	table := columns(out)
	fmt.Fprintln(table, strings.Join(t.Head, "\t"))
	for _, row := range t.Rows {
		var cells []string
		for _, cell := range row {
			cells = append(cells, cell.Text)
		}
		fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	_ = table.Flush() // a strings.Builder takes everything
}

func formatHistogram(table io.Writer, h explore.Histogram) {
	const widest = 40
	bars, tallest := slices.Concat(h.Bars, h.Beyond), 1
	for _, bar := range bars {
		tallest = max(tallest, bar.Count)
	}
	fmt.Fprintf(table, "\n%s\n", h.Reading)
	for _, bar := range bars {
		fmt.Fprintf(table, "%s\t%d\t%s%s\n", bar.Range, bar.Count, strings.Repeat("█", (bar.Count*widest+tallest-1)/tallest), seedOf(bar.Run))
	}
}

// seedOf names a run, so that `run --seed` can narrate it.
func seedOf(run *explore.RunLink) string {
	if run == nil {
		return ""
	}
	return " (" + explore.Printer(text.English).Say("seed", "seed", run.Seed) + ")"
}

// formatAdvice puts each piece of a search's advice on a line of its own.
func formatAdvice(advice []explore.Advice) string {
	var out strings.Builder
	for _, a := range advice {
		out.WriteString("\n" + a.Text)
		if a.Offer != nil {
			out.WriteString(" " + a.Offer.Text + ".")
		}
	}
	return out.String()
}
