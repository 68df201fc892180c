package explore

import (
	"slices"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

// A report's problems have two sources. The protocol's review knows causes and fixes, and the
// rows know what happened and how often. A symptom that a problem explains is added to it as
// its measurement. Any other becomes a problem of its own, with the cause that its runs gave.

// symptom is one thing that went wrong in some rows, with the entry "symptom.KIND".
type symptom struct {
	kind     string
	severity engine.Severity
	tone     view.Tone
	cause    string // a sentence, or empty
	detail   string // an argument of its entry
	rows     []*row
	count    int // of the runs that had it
	// most is the writes that one run lost, or the outage that it had, and worst is that run's row.
	most  int
	run   runID
	worst *row
	// owner is the index of the problem that explains it, or -1.
	owner int
}

// drags is the kind of symptom whose rows are joined whatever their figures.
const drags = "drags"

// join adds the same symptom in another row, and keeps the worse example.
func (s *symptom) join(other *symptom, r *row) {
	s.rows = append(s.rows, r)
	s.count += other.count
	if other.most > s.most {
		s.most, s.detail, s.run, s.worst = other.most, other.detail, other.run, r
	}
}

// problems lists all that is wrong, the worst first.
func (d *Deployment) problems(w wording) []ReportProblem {
	crowded := d.crowdedHosts()
	problems := d.reviewed(w)
	for _, r := range crowded {
		problems = append(problems, d.describeCrowded(w, r))
	}
	for _, s := range d.symptoms(w, crowded) {
		runs := 0
		for _, r := range s.rows {
			runs += r.runs
		}
		text := w.Say("symptom."+s.kind, "condition", d.condition(w, s.rows), "count", w.count(s.count), "runs", w.count(runs),
			"most", w.count(s.most), "detail", s.detail, "leader", leaderOf(d.cluster.Protocol))
		if s.owner >= 0 {
			problems[s.owner].Measured = w.sentences(problems[s.owner].Measured, text)
			continue
		}
		problems = append(problems, ReportProblem{
			Kind: s.kind, Severity: s.severity, Tone: s.tone, Text: w.sentences(text, s.cause), Run: s.worst.link(s.run),
		})
	}
	ordered := []ReportProblem{}
	for _, severity := range [...]engine.Severity{engine.Stops, engine.Loses, engine.Weakens} {
		for _, p := range problems {
			if p.Severity == severity {
				p.Label, p.Places = w.Say("severity."+string(severity)), append([]engine.Place{}, p.Places...)
				ordered = append(ordered, p)
			}
		}
	}
	return ordered
}

func (d *Deployment) reviewed(w wording) []ReportProblem {
	var problems []ReportProblem
	for i, p := range d.review.Problems {
		problem := ReportProblem{
			Kind: lastPart(p.Text.Key), Severity: p.Severity, Tone: view.Bad,
			Text: w.Print(p.Text), Places: p.Places, Fix: w.Print(p.Fix), Edits: p.Edits, Run: d.examples[i],
		}
		if p.Severity == engine.Weakens {
			problem.Tone = view.Warn
		}
		if len(p.Edits) > 0 {
			problem.Number = i + 1
		}
		problems = append(problems, problem)
	}
	return problems
}

// breaksQuorum reports whether a row leaves too few nodes to replace a leader, though the whole had enough.
func (d *Deployment) breaksQuorum(r *row) bool {
	model := d.intact.Model()
	return model.Quorate(d.live()) && !model.Quorate(d.live()&^r.nodes)
}

// remainder is the protocol's own word on the nodes that a row leaves.
func (d *Deployment) remainder(r *row) text.Text {
	return d.intact.Model().Side(d.live() &^ r.nodes).Text
}

// crowdedHosts is the deaths of the hosts without which no leader can be replaced. A host is not
// to blame if writes go on without it, and the loss of a single node of it would be as bad.
func (d *Deployment) crowdedHosts() []*row {
	return slices.DeleteFunc(slices.Clone(d.rows), func(r *row) bool {
		asBad := func(node *row) bool { return !node.host && node.nodes&r.nodes != 0 && d.breaksQuorum(node) }
		return r.runs == 0 || !r.host || r.verb != engine.Kill || !d.breaksQuorum(r) || !r.stuck() && slices.ContainsFunc(d.rows, asBad)
	})
}

func (d *Deployment) describeCrowded(w wording, r *row) ReportProblem {
	c, kind := &d.cluster, "crowded"
	for _, k := range c.Protocol.Kinds {
		all := c.OfKind(k.Name) & d.live()
		if all.Len() > 2 && !k.Client && 2*(all&r.nodes).Len() > all.Len() && d.intact.Model().Quorate(all) {
			kind = "crowded.majority"
		}
	}
	problem := ReportProblem{
		Kind: "crowded", Severity: engine.Weakens, Tone: view.Warn, Fix: w.Say("crowded.fix"), Run: r.link(r.typical()),
		Text: w.Say(kind, "name", d.shortName(r.name), "nodes", r.nodes&d.live(), "left", d.remainder(r)),
	}
	if r.stuck() {
		problem.Severity, problem.Tone = engine.Stops, view.Bad
	}
	return problem
}

// symptoms joins the rows that have the same thing wrong for the same reason.
func (d *Deployment) symptoms(w wording, crowded []*row) []*symptom {
	var all []*symptom
	for _, find := range [...]func(wording, *row) *symptom{d.stoppage, d.loss, d.lostReserve, d.delay} {
		for _, r := range append([]*row{d.control}, d.rows...) {
			if r.runs == 0 {
				continue
			}
			s := find(wordingOf(&r.Config, w.Lang), r) // a row may have a client of its own
			if s == nil {
				continue
			}
			s.owner = d.ownerOf(s, r, crowded)
			same := slices.IndexFunc(all, func(other *symptom) bool {
				return other.kind == s.kind && other.owner == s.owner && (other.detail == s.detail || s.kind == drags) && (s.owner >= 0 || other.cause == s.cause)
			})
			if same < 0 {
				s.rows, s.worst = []*row{r}, r
				all = append(all, s)
				continue
			}
			all[same].join(s, r)
		}
	}
	return all
}

// ownerOf is the problem that explains a row's symptom: one of the review's, or after those a crowded host.
func (d *Deployment) ownerOf(s *symptom, r *row, crowded []*row) int {
	// A problem's script ends with the kind of fault that shows it.
	shownBy := func(verb engine.Verb) int {
		return slices.IndexFunc(d.review.Problems, func(p engine.Problem) bool {
			return p.Severity == engine.Loses && p.Script[len(p.Script)-1].Verb == verb
		})
	}
	switch {
	case s.severity == engine.Loses && r.verb == engine.Restart:
		return shownBy(engine.Restart)
	case s.kind == growing.String():
		return shownBy(engine.Partition)
	case s.severity != engine.Stops:
		return -1
	case isStopped(d.review) && (r == d.control || d.neverRecovers() && d.strikesLeader(r)):
		return 0 // the worst
	}
	host := slices.IndexFunc(crowded, func(h *row) bool {
		return r.host && (h.name == r.name || r.verb == engine.Partition && d.strikesLeader(h))
	})
	if host < 0 {
		return -1
	}
	return len(d.review.Problems) + host
}

// stoppage finds writes that never come back. If they fail with no fault, that is said once and not of each row.
func (d *Deployment) stoppage(w wording, r *row) *symptom {
	if !r.stuck() || r != d.control && d.control.stuck() {
		return nil
	}
	gap := &r.metrics[outage]
	s := &symptom{kind: "stops", severity: engine.Stops, tone: view.Bad, cause: w.Print(r.harm.obstacle), count: gap.nevers(), run: gap.most.runID}
	if r == d.control {
		s.kind = "no-writes"
	} else if s.count < r.runs {
		s.kind = "stops.sometimes"
	}
	return s
}

// loss finds acknowledged writes that are gone.
func (d *Deployment) loss(w wording, r *row) *symptom {
	loss, lost := d.lossOf(r), &r.metrics[lostWrites]
	if loss == lossless {
		return nil
	}
	s := &symptom{kind: loss.String(), severity: engine.Loses, tone: view.Bad, count: lost.positives(), most: int(lost.most.value), run: lost.most.runID}
	cause := "cause." + s.kind
	switch {
	case loss == limited:
		s.tone = view.Warn
		if r.harm.fence.Key != "" {
			cause = "cause.fenced"
		}
	case loss == forked:
		s.run = r.harm.run
	case loss == rolledBack:
		s.detail = w.Print(text.Literal(d.savesEvery))
	case loss == total && r.verb == engine.Restart:
		cause = "cause.restart"
	}
	s.cause = w.Say(cause, "leader", leaderOf(d.cluster.Protocol), "why", r.harm.fence)
	return s
}

// lostReserve finds a fault that is survived, but leaves nothing in reserve.
func (d *Deployment) lostReserve(w wording, r *row) *symptom {
	s := &symptom{severity: engine.Weakens, tone: view.Warn, run: r.typical()}
	switch members := d.cluster.Members() & d.live(); {
	case r.stuck() || d.neverRecovers():
		return nil
	case d.breaksQuorum(r) && !r.host:
		s.kind, s.detail = "no-quorum-left", w.Print(d.remainder(r))
	case members&r.nodes != 0 && (members&^r.nodes).Len() == 1:
		s.kind = "no-spare-left"
	default:
		return nil
	}
	return s
}

// delay finds a failover that now and then takes far longer than usual, or a wait at the start that every row includes.
func (d *Deployment) delay(w wording, r *row) *symptom {
	gap := &r.metrics[outage]
	usual, slowest := gap.figure(median), gap.figure(worst)
	s := &symptom{severity: engine.Weakens, tone: view.Warn, run: slowest.runID}
	switch {
	case slowest.value == never || usual.value == absent:
		return nil
	case r == d.control && r.failovers > 0 && d.cluster.Clients() != 0:
		s.kind, s.detail = "slow-start", w.figure(outage, slowest)
	case r.failovers == r.runs && slowest.value > 3*usual.value:
		s.kind, s.cause, s.most = drags, w.Say("cause.drags"), int(slowest.value)
		s.detail = w.Say("symptom.drags.detail", "usual", w.figure(outage, usual), "slowest", w.figure(outage, slowest))
	default:
		return nil
	}
	return s
}

// condition words any of some faults: "host beta or r1 is lost or isolated".
func (d *Deployment) condition(w wording, rows []*row) string {
	targets := map[string][]string{} // by what befalls them
	for _, r := range rows {
		name, fate := d.shortName(r.name), string(r.verb)
		if r.host && r.verb == engine.Partition {
			fate = "partition.host"
		} else if r.host {
			name = w.Say("condition.host", "name", name)
		}
		if slices.ContainsFunc(rows, func(other *row) bool { return r.name != "" && other.name == r.name && other.verb != r.verb }) {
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
		clauses = append(clauses, w.Say("condition."+fate, "who", who, "leader", leaderOf(d.cluster.Protocol)))
	}
	return strings.Join(clauses, w.Say("condition.or"))
}
