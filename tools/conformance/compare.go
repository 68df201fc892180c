//go:build linux

package main

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"
)

// row is one fact, as Redis and the simulator have it. They agree when what
// Redis did is among the things that the simulator does.
type row struct {
	fact, redis, simulator string
	agrees                 bool
}

func compare(redis, simulator []observation) []row {
	rows := []row{
		compareNames("promoted", redis, simulator, observation.promoted),
		compareNames("final master", redis, simulator, func(o observation) string { return o.master }),
	}
	for _, client := range slices.Sorted(maps.Keys(redis[0].refused)) {
		rows = append(rows,
			compareNumbers(client+" lost", "%.0f", 2, redis, simulator, func(o observation) (float64, bool) {
				lost, known := o.lost[client]
				return float64(lost), known
			}),
			compareNumbers(client+" refused", "%.0f", 2, redis, simulator, func(o observation) (float64, bool) { return float64(o.refused[client]), true }))
	}
	var names []string
	for _, o := range slices.Concat(redis, simulator) {
		for _, e := range o.events {
			if !slices.Contains(names, e.name) {
				names = append(names, e.name)
			}
		}
	}
	for _, name := range names {
		rows = append(rows, compareNumbers("first "+name, "%.2f", 0.5, redis, simulator, func(o observation) (float64, bool) {
			at, happened := o.first(name)
			return at.Seconds(), happened
		}))
	}
	return rows
}

func compareNames(fact string, redis, simulator []observation, read func(observation) string) row {
	distinct := func(outcomes []observation) []string {
		var names []string
		for _, o := range outcomes {
			names = append(names, cmp.Or(read(o), "none"))
		}
		return slices.Compact(slices.Sorted(slices.Values(names)))
	}
	seen, possible := distinct(redis), distinct(simulator)
	impossible := func(name string) bool { return !slices.Contains(possible, name) }
	return row{fact, strings.Join(seen, " "), strings.Join(possible, " "), !slices.ContainsFunc(seen, impossible)}
}

// compareNumbers wants Redis's median within the simulator's range, widened by
// the slack or by 5%. What never happened on Redis must be absent from some seed.
func compareNumbers(fact, format string, slack float64, redis, simulator []observation, read func(observation) (float64, bool)) row {
	gather := func(outcomes []observation) (values []float64, text string) {
		for _, o := range outcomes {
			if value, happened := read(o); happened {
				values = append(values, value)
			}
		}
		if len(values) == 0 {
			return nil, "-"
		}
		slices.Sort(values)
		text = fmt.Sprintf(format, values[len(values)/2])
		if low, high := values[0], values[len(values)-1]; low != high {
			text += fmt.Sprintf(" ("+format+" to "+format+")", low, high)
		}
		if len(values) < len(outcomes) {
			text += fmt.Sprintf(" in %d of %d", len(values), len(outcomes))
		}
		return values, text
	}
	seen, seenText := gather(redis)
	possible, possibleText := gather(simulator)
	agrees := len(seen) == 0 && len(possible) < len(simulator)
	if len(seen) > 0 && len(possible) > 0 {
		median, low, high := seen[len(seen)/2], possible[0], possible[len(possible)-1]
		agrees = median >= low-max(slack, low/20) && median <= high+max(slack, high/20)
	}
	return row{fact, seenText, possibleText, agrees}
}

// printTable reports whether every row agrees.
func printTable(out io.Writer, name string, rows []row) bool {
	table, agrees := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0), true
	fmt.Fprintf(table, "\n%s\tRedis\tsimulator\t\n", name)
	for _, r := range rows {
		mark := ""
		if !r.agrees {
			mark = "DIFFERS"
			agrees = false
		}
		fmt.Fprintf(table, "  %s\t%s\t%s\t%s\n", r.fact, r.redis, r.simulator, mark)
	}
	table.Flush()
	return agrees
}
