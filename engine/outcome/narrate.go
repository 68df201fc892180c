package outcome

import (
	"fmt"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/text"
)

// Narrate tells a run so far, an event to a line, and then how things stand.
func Narrate(sim *engine.Sim, lang string) string {
	var out strings.Builder
	c := &sim.Config
	p := c.Printer(lang)
	for _, e := range sim.Events {
		_, outside := sim.KindOf(e)
		mark := " "
		if e.Key == engine.EventFinding {
			mark = "!"
		} else if outside {
			mark = ">"
		}
		sentence := strings.ReplaceAll(p.Print(e.Text()), "\n", "\n               ")
		fmt.Fprintf(&out, "%10.4f s %s %s\n", float64(e.At)/float64(engine.Second), mark, sentence)
	}
	var verdicts []string
	for _, verdict := range sim.Model().Scene().Verdicts {
		verdicts = append(verdicts, p.Print(verdict.Text))
	}
	fmt.Fprintf(&out, "\n%s\n", p.Say("summary.verdict", "at", sim.Now(), "verdicts", strings.Join(verdicts, " · ")))
	for _, t := range Tallies(sim) {
		fmt.Fprintln(&out, p.Say("summary.writes", "client", c.ClientName(t.Client), "acknowledged", t.Acknowledged,
			"refused", t.Refused, "lost", t.Lost(), "outage", t.Outage))
	}
	for _, property := range c.Protocol.Properties {
		key := "summary.held"
		count := sim.Broke(property.Name)
		if count > 0 {
			key = "summary.broken"
		}
		fmt.Fprintln(&out, p.Say(key, "name", property.Name, "claim", text.Say("property."+property.Name), "count", count))
	}
	return out.String()
}
