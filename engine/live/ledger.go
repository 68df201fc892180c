package live

import (
	"quorumlab/engine"
	"quorumlab/engine/outcome"
	"quorumlab/engine/text"
)

// mostSpans is how many stretches of a client's writes the timeline keeps.
const mostSpans = 200

// How a write can end, from the best to the worst.
const (
	acknowledged = iota
	failed
	refused
	atRisk
	lost
)

// paintLedger sums the writes up once, for the clients' lanes and for the score.
func (p *painter) paintLedger(out *patch) {
	tallies := outcome.Tallies(p.sim)
	if p.showsTables {
		p.paintClients(out, tallies)
	}
	if p.showsScore {
		p.paintScore(out, tallies)
	}
}

// paintClients paints what has become of each client's writes.
func (p *painter) paintClients(out *patch, tallies []outcome.Tally) {
	var strips []strip
	if len(tallies) > 0 {
		strips = p.strips()
	}
	clients := each(tallies, func(t outcome.Tally) client {
		summary := text.Say("client", "acknowledged", t.Acknowledged, "refused", t.Refused, "risk", t.Endangered(), "lost", t.Erased, "outage", t.Outage)
		name := text.Say("outside-client")
		if t.Client != engine.Nobody {
			name = text.Literal(p.sim.Config.Nodes[t.Client].Name)
		}
		spans := strips[t.Client+1].spans
		return client{name: name, summary: summary, spans: append([]Span{}, spans[max(0, len(spans)-mostSpans):]...)}
	})
	updateList(&out.clients, &p.last.clients, clients, sameClient)
}

func (p *painter) paintScore(out *patch, tallies []outcome.Tally) {
	sim := p.sim
	total := outcome.Total(tallies)
	current := &score{Score: Score{
		Leaders: (sim.Leaders() & sim.Running()).Len(), Decisive: sim.SentDecisive(), Messages: outcome.Messages(sim),
		AtRisk: total.Endangered(), Lost: total.Erased,
	}}
	if len(tallies) > 0 {
		current.outage = text.Literal(total.Outage)
	}
	update(&out.score, &p.last.score, current)
}

// severity is how a write ended, as one of the constants above.
func severity(told engine.Outcome, fate engine.Fate) int {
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
	strips := make([]strip, len(p.nodes)+1)
	var open *strip // the strip whose newest instant may get more writes
	var at engine.Time
	for writes := range p.sim.Stretches {
		s := &strips[writes.Client+1]
		if open != nil && (open != s || writes.Made != at || writes.Outcome == engine.Pending) {
			open.add(at)
			open.worst = acknowledged
			open = nil
		}
		if writes.Outcome == engine.Pending {
			continue
		}
		ended := severity(writes.Outcome, p.sim.Fate(writes))
		// Only the first and the last instant can be shared with another stretch.
		s.worst = max(s.worst, ended)
		if writes.Len() > 1 {
			s.add(writes.Made)
			s.worst = ended
			if writes.Len() > 2 {
				s.add(writes.Made + writes.Every)
			}
		}
		open = s
		at = writes.LastMade()
	}
	if open != nil {
		open.add(at)
	}
	return strips
}

// paintBreaches paints the newest stretches in which a property was broken.
func (p *painter) paintBreaches(out *patch) {
	breaches := outcome.Breaches(p.sim)
	newest := breaches[max(0, len(breaches)-mostSpans):]
	updateList(&out.breaches, &p.last.breaches, each(newest, func(b outcome.Breach) Breach { return Breach(b) }), equal)
}
