package live

import (
	"quorumlab/engine"
	"quorumlab/engine/outcome"
	"quorumlab/engine/text"
)

// mostSpans is how many stretches of a client's writes the timeline keeps.
const mostSpans = 200

// How a write fared, from the best to the worst.
const (
	acknowledged = iota
	failed
	refused
	atRisk
	lost
)

// paintLedger draws the clients' writes and the score.
func (p *painter) paintLedger(patch *Patch) {
	sim := p.sim
	tallies := outcome.Tallies(sim)
	total := outcome.Total(tallies)
	score := &Score{
		Leaders: (sim.Leaders() & sim.Running()).Len(), Decisive: sim.SentDecisive(), Messages: outcome.Messages(sim),
		AtRisk: total.Endangered(), Lost: total.Erased,
	}
	strips := p.strips()
	clients := each(tallies, func(t outcome.Tally) Client {
		summary := p.Say("client", "acknowledged", t.Acknowledged, "refused", t.Refused, "risk", t.Endangered(), "lost", t.Erased, "outage", t.Outage)
		name := p.Say("outside-client")
		if t.Client != engine.Nobody {
			name = p.Nodes[t.Client]
		}
		spans := strips[t.Client+1].spans
		return Client{Name: name, Summary: summary, Spans: append([]Span{}, spans[max(0, len(spans)-mostSpans):]...)}
	})
	if len(clients) > 0 {
		score.Outage = p.Print(text.Literal(total.Outage))
	}
	update(&patch.Clients, &p.last.Clients, clients)
	update(&patch.Score, &p.last.Score, score)
}

func fare(told engine.Outcome, fate engine.Fate) int {
	switch told {
	case engine.Acknowledged:
		return [...]int{engine.Kept: acknowledged, engine.AtRisk: atRisk, engine.Doomed: atRisk, engine.Lost: lost}[fate]
	case engine.Refused:
		return refused
	default:
		return failed
	}
}

// strip is one client's writes on the timeline.
type strip struct {
	spans []Span
	worst int // of the writes so far at the newest instant
}

// add draws the newest instant's writes.
func (s *strip) add(at engine.Time) {
	name := [...]string{acknowledged: "acknowledged", failed: "failed", refused: "refused", atRisk: "at-risk", lost: "lost"}[s.worst]
	n := len(s.spans)
	if n > 0 {
		s.spans[n-1].To = at
	}
	if n == 0 || s.spans[n-1].Fate != name {
		s.spans = append(s.spans, Span{From: at, To: at, Fate: name})
	}
}

// strips joins each client's writes into spans, by its ID plus one. Of writes
// made at one instant, to rival leaders, the worst fate shows.
func (p *painter) strips() []strip {
	strips := make([]strip, len(p.Nodes)+1)
	var open *strip // whose newest instant may have more writes
	var at engine.Time
	for writes := range p.sim.Stretches {
		s, fared := &strips[writes.Client+1], fare(writes.Outcome, p.sim.Fate(writes))
		if open != nil && (open != s || writes.Made != at || writes.Outcome == engine.Pending) {
			open.add(at)
			open.worst, open = acknowledged, nil
		}
		if writes.Outcome == engine.Pending {
			continue
		}
		// Only the first and the last instant can be shared with another stretch.
		if s.worst = max(s.worst, fared); writes.Len() > 1 {
			s.add(writes.Made)
			if s.worst = fared; writes.Len() > 2 {
				s.add(writes.Made + writes.Every)
			}
		}
		open, at = s, writes.LastMade()
	}
	if open != nil {
		open.add(at)
	}
	return strips
}

// paintBreaches draws the newest stretches in which a property was broken.
func (p *painter) paintBreaches(patch *Patch) {
	breaches := outcome.Breaches(p.sim)
	newest := breaches[max(0, len(breaches)-mostSpans):]
	updateList(&patch.Breaches, &p.last.Breaches, each(newest, func(b outcome.Breach) Breach { return Breach(b) }))
}
