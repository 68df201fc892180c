package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode"

	"quorumlab/engine"
	"quorumlab/engine/explore"
)

// formatReport lays a deployment report out for a terminal, in the order of its page.
func formatReport(d explore.Digest) string {
	var out strings.Builder
	r := d.Report
	fmt.Fprintf(&out, "%s\n%s\n", r.Headline, r.Model)
	formatCluster(&out, r.Cluster)
	if len(r.Guesses) > 0 {
		fmt.Fprint(&out, "\nWHAT WE HAD TO GUESS\n[x] marks the answer that this report uses. To settle a guess, run again with the flag beside an answer.\n")
	}
	for _, guess := range r.Guesses {
		formatGuess(&out, guess)
	}
	if len(r.Problems) > 0 {
		fmt.Fprint(&out, "\nPROBLEMS, WORST FIRST\n")
	}
	for i, problem := range r.Problems {
		formatProblem(&out, i+1, problem)
	}
	fmt.Fprint(&out, "\nEVERY FAULT\n")
	formatTable(&out, d.Table)
	fmt.Fprintf(&out, "\n%s\n", r.Method)
	return out.String()
}

func columns(out io.Writer) *tabwriter.Writer { return tabwriter.NewWriter(out, 0, 0, 3, ' ', 0) }

// formatCluster gives each machine a line. Its name comes last, since it can be very long.
func formatCluster(out *strings.Builder, c explore.ReportCluster) {
	fmt.Fprint(out, "\nTHE CLUSTER AS WE UNDERSTOOD IT\n")
	table := columns(out)
	for i, first := range c.Nodes {
		beside := func(n explore.ReportNode) bool { return n.Name == first.Name || n.Host != "" && n.Host == first.Host }
		if slices.IndexFunc(c.Nodes, beside) < i {
			continue
		}
		var names []string
		for _, n := range c.Nodes {
			if beside(n) {
				names = append(names, describeNode(n))
			}
		}
		fmt.Fprintf(table, "  %s\ton %s\n", strings.Join(names, ", "), cmp.Or(first.Host, "a machine of its own"))
	}
	_ = table.Flush() // a strings.Builder takes everything
	fmt.Fprintln(out, c.Settings)
	if c.Note != "" {
		fmt.Fprintf(out, "%s Use --host NODE=HOST.\n", c.Note)
	}
}

func describeNode(n explore.ReportNode) string {
	marks := []string{n.Kind}
	if n.Invented {
		marks = append(marks, "invented")
	}
	if n.Added {
		marks = append(marks, "added to measure")
	}
	if n.Down {
		marks = append(marks, "down")
	}
	return n.Name + " (" + strings.Join(marks, ", ") + ")"
}

func formatGuess(out *strings.Builder, g explore.ReportGuess) {
	state := "Settled"
	if g.Open {
		state = "Open"
	}
	fmt.Fprintf(out, "\n  %s: %s\n", state, printable(g.Text))
	table := columns(out)
	for _, choice := range g.Choices {
		mark, flag := " ", "--answer "+g.ID+"="+choice.Name
		if choice.Chosen {
			mark = "x"
		}
		if e := choice.Edits; len(e) == 1 && e[0].Option == engine.OptionDown && e[0].Value == "true" {
			flag = "--down " + e[0].Node
		}
		fmt.Fprintf(table, "    [%s] %s\t%s\n", mark, choice.Label, flag)
	}
	for _, node := range g.Hosts {
		fmt.Fprintf(table, "    [ ] %s runs on HOST\t--host %s=HOST\n", node, node)
	}
	if g.ID == "left-out" {
		fmt.Fprint(table, "    [ ] Another master\t--master NAME\n")
	}
	if !slices.ContainsFunc(g.Choices, func(c explore.ReportChoice) bool { return c.Chosen }) {
		fmt.Fprintf(table, "    [x] As shown above\t--answer %s\n", g.ID)
	}
	_ = table.Flush() // a strings.Builder takes everything
}

func formatProblem(out *strings.Builder, number int, p explore.ReportProblem) {
	fmt.Fprintf(out, "\n%2d. %s: %s\n", number, p.Label, p.Text)
	line := func(heading, text string) {
		if text != "" {
			fmt.Fprintf(out, "    %-9s %s\n", heading+":", text)
		}
	}
	var places []string
	for _, place := range p.Places {
		if place.Line > 0 {
			place.File += ":" + strconv.Itoa(place.Line)
		}
		places = append(places, printable(place.File))
	}
	line("Where", strings.Join(places, ", "))
	line("Measured", p.Measured)
	line("Fix", p.Fix)
	if p.Run != nil {
		line("Watch", "/lab?run="+p.Run.Link+"&t="+p.Run.At)
	}
}

// printable keeps a file's name from sending codes to the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
