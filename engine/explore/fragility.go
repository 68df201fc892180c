package explore

import (
	"slices"
	"strings"

	"quorumlab/engine"
)

// judge says in plain words what the rows add up to, the gravest first.
func (d *Deployment) judge(w wording) (headline string, remarks []Remark) {
	remarks = slices.Concat(d.crowdedHosts(w), d.gather(w, engine.Bad, stops), d.gather(w, engine.Bad, bleeds),
		d.gather(w, engine.Warn, loses), d.gather(w, engine.Warn, weakens), d.gather(w, engine.Warn, drags))
	if c := &d.cases[0].Config; !hasHosts(c) {
		remarks = append(remarks, Remark{Text: w.Say("fragile.no-hosts"), Tone: engine.Muted})
	} else if unplaced := c.Where(func(n engine.NodeSpec) bool { return n.Host == "" && (n.Kind.Member || n.Kind.Min > 0) }); unplaced != 0 {
		remarks = slices.Insert(remarks, 0, Remark{Text: w.Say("fragile.some-hosts", "nodes", c.Names(unplaced)), Tone: engine.Warn})
	}
	return d.headline(w), remarks
}

// headline tells of a limited loss only when there is no graver one.
func (d *Deployment) headline(w wording) string {
	var stopping, bleeding, losing, most int
	for _, t := range d.cases {
		stopping += min(1, t.metrics[outage].nevers())
		if lost := int(t.metrics[lostWrites].most.value); t.harm.extent != limited {
			bleeding++
		} else if lost > 0 {
			losing, most = losing+1, max(most, lost)
		}
	}
	key := "deployment.sound"
	switch {
	case d.done < len(d.cases):
		key = "deployment.trying"
	case stopping > 0 && bleeding > 0:
		key = "deployment.stops-and-bleeds"
	case bleeding > 0:
		key = "deployment.bleeds"
	case stopping > 0 && losing > 0:
		key = "deployment.stops-and-loses"
	case stopping > 0:
		key = "deployment.stops"
	case losing > 0:
		key = "deployment.loses"
	}
	return w.Say(key, "total", len(d.cases), "stopping", stopping, "bleeding", bleeding, "losing", losing, "most", w.count(most))
}

// crowdedHosts finds each host without which too few nodes remain to replace a leader.
func (d *Deployment) crowdedHosts(w wording) []Remark {
	var remarks []Remark
	for i, m := range d.mishaps {
		t := d.cases[i]
		if !m.host || m.verb != engine.Kill || !m.fragile {
			continue
		}
		key := "fragile.host"
		for _, kind := range t.Config.Protocol.Kinds {
			if all := t.Config.OfKind(kind.Name); all.Len() > 2 && !kind.Client && 2*(all&m.nodes).Len() > all.Len() && d.intact.Quorate(all) {
				key = "fragile.host.majority"
			}
		}
		text := w.Say(key, "name", m.name, "nodes", m.nodes, "left", m.left.Text)
		remarks = append(remarks, Remark{Text: text, Tone: engine.Bad, Run: t.link(t.typical())})
	}
	return remarks
}

// weakness words what is wrong with one row, and picks a run that shows it. It
// returns "" if the row does not have that weakness.
type weakness func(wording, mishap, *tally) (text string, run runID)

// gather makes one remark of the rows that have the same thing wrong.
func (d *Deployment) gather(w wording, tone engine.Tone, find weakness) []Remark {
	var (
		remarks []Remark
		causes  [][]mishap
	)
	for i, t := range d.cases {
		if t.runs == 0 {
			continue
		}
		text, run := find(wordingOf(&t.Config, w.Lang), d.mishaps[i], t) // a row may have a client of its own
		if text == "" {
			continue
		}
		same := slices.IndexFunc(remarks, func(r Remark) bool { return r.Text == text })
		if same < 0 {
			same, remarks, causes = len(remarks), append(remarks, Remark{Text: text, Tone: tone, Run: t.link(run)}), append(causes, nil)
		}
		causes[same] = append(causes[same], d.mishaps[i])
	}
	for i := range remarks {
		remarks[i].Text = w.Say("fragile", "condition", d.condition(w, causes[i]), "harm", remarks[i].Text)
	}
	return remarks
}

// condition words any of some mishaps: "host beta or r1 is lost or isolated".
func (d *Deployment) condition(w wording, mishaps []mishap) string {
	targets := map[string][]string{} // by what befalls them
	for _, m := range mishaps {
		name, fate := m.name, string(m.verb)
		if m.host && m.verb == engine.Partition {
			fate = "partition.host"
		} else if m.host {
			name = w.Say("condition.host", "name", name)
		}
		if slices.ContainsFunc(mishaps, func(other mishap) bool { return m.name != "" && other.name == m.name && other.verb != m.verb }) {
			fate = "either"
		}
		targets[fate] = slices.Compact(append(targets[fate], name))
	}
	var clauses []string
	for _, fate := range [...]string{"either", string(engine.Kill), string(engine.Isolate), string(engine.Restart), string(engine.Partition), "partition.host"} {
		names := targets[fate]
		if len(names) == 0 {
			continue
		}
		who := names[len(names)-1]
		if len(names) > 1 {
			who = w.Say("condition.any", "first", names[:len(names)-1], "last", who)
		}
		clauses = append(clauses, w.Say("condition."+fate, "who", who, "leader", leaderOf(d.cases[0].Config.Protocol)))
	}
	return strings.Join(clauses, w.Say("condition.or"))
}

func stops(w wording, _ mishap, t *tally) (string, runID) {
	gap := &t.metrics[outage]
	switch count := gap.nevers(); count {
	case 0:
		return "", runID{}
	case t.runs:
		return w.Say("fragile.stops", "why", t.harm.obstacle), gap.most.runID
	default:
		return w.Say("fragile.stops.sometimes", "count", w.count(count), "runs", w.count(t.runs), "why", t.harm.obstacle), gap.most.runID
	}
}

// bleeds finds a loss that nothing limits.
func bleeds(w wording, m mishap, t *tally) (string, runID) {
	switch t.harm.extent {
	case forked:
		return w.Say("fragile.forks", "leader", leaderOf(t.Config.Protocol)), t.harm.run
	case growing:
		return t.loss(w, "fragile.loses.growing")
	case total:
		if m.verb == engine.Restart {
			return t.loss(w, "fragile.loses.restart")
		}
		return t.loss(w, "fragile.loses.total")
	default:
		return "", runID{}
	}
}

// loses finds a loss that stops by itself.
func loses(w wording, _ mishap, t *tally) (string, runID) {
	switch {
	case t.metrics[lostWrites].most.value <= 0 || t.harm.extent != limited:
		return "", runID{}
	case t.harm.fence.Key != "":
		return t.loss(w, "fragile.loses.fenced")
	default:
		return t.loss(w, "fragile.loses")
	}
}

func (t *tally) loss(w wording, key string) (string, runID) {
	lost := &t.metrics[lostWrites]
	return w.Say(key, "leader", leaderOf(t.Config.Protocol), "most", w.figure(lostWrites, lost.figure(worst)),
		"count", w.count(lost.positives()), "runs", w.count(t.runs), "why", t.harm.fence), lost.most.runID
}

// weakens finds a fault that is survived, but leaves nothing in reserve.
func weakens(w wording, m mishap, t *tally) (string, runID) {
	switch members := t.Config.Members(); {
	case t.metrics[outage].nevers() > 0:
	case m.fragile && !m.host:
		return w.Say("fragile.weakens", "left", m.left.Text), t.typical()
	case members&m.nodes != 0 && (members&^m.nodes).Len() == 1:
		return w.Say("fragile.alone", "leader", leaderOf(t.Config.Protocol)), t.typical()
	}
	return "", runID{}
}

// drags finds a failover that now and then takes far longer than usual.
func drags(w wording, _ mishap, t *tally) (string, runID) {
	gap := &t.metrics[outage]
	usual, slowest := gap.figure(median), gap.figure(worst)
	if t.failovers < t.runs || slowest.value == never || slowest.value <= 3*usual.value || usual.value == absent {
		return "", runID{}
	}
	return w.Say("fragile.drags", "usual", w.figure(outage, usual), "slowest", w.figure(outage, slowest)), slowest.runID
}
