package deployment

import (
	"slices"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/explore"
	"quorumlab/engine/explore/measure"
	"quorumlab/engine/review"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

// A report's problems have two sources. The protocol's review knows causes and fixes, and the
// rows know what happened and how often. A symptom that a problem explains is added to it as
// its measurement. Any other becomes a problem of its own, with the cause that its runs gave.

// symptom is one thing that went wrong in some rows, with the entry "symptom.KIND".
type symptom struct {
	kind     string
	severity review.Severity
	grave    bool   // as in ReportProblem
	cause    string // a sentence, or empty
	detail   string // an argument of its entry
	rows     []*row
	count    int // of the runs that had it
	// most is the writes that one run lost, or the outage that it had, and worst is that run's row.
	most  int
	run   measure.RunID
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
func (d *Deployment) problems(w explore.Formatter) []explore.ReportProblem {
	crowded := d.crowdedHosts()
	problems := d.reviewed(w)
	for _, r := range crowded {
		problems = append(problems, d.describeCrowded(w, r))
	}
	for _, s := range d.symptoms(w, crowded) {
		runs := 0
		for _, r := range s.rows {
			runs += r.Runs
		}
		text := w.Say("symptom."+s.kind, "condition", d.condition(w, s.rows), "count", w.Count(s.count), "runs", w.Count(runs),
			"most", w.Count(s.most), "detail", s.detail, "leader", d.cluster.Protocol.LeaderName())
		if s.owner >= 0 {
			problems[s.owner].Measured = w.Sentences(problems[s.owner].Measured, text)
			continue
		}
		problems = append(problems, explore.ReportProblem{
			Kind: s.kind, Severity: s.severity, Grave: s.grave, Text: w.Sentences(text, s.cause), Run: s.worst.Link(s.run),
		})
	}
	ordered := []explore.ReportProblem{}
	for _, severity := range [...]review.Severity{review.Stops, review.Loses, review.Weakens} {
		for _, p := range problems {
			if p.Severity == severity {
				p.Label = w.Say("severity." + string(severity))
				p.Places = append([]review.Place{}, p.Places...)
				p.Tone = view.Warn
				if p.Grave {
					p.Tone = view.Bad
				}
				ordered = append(ordered, p)
			}
		}
	}
	return ordered
}

func (d *Deployment) reviewed(w explore.Formatter) []explore.ReportProblem {
	var problems []explore.ReportProblem
	for i, p := range d.review.Problems {
		problem := explore.ReportProblem{
			Kind: lastPart(p.Text.Key), Severity: p.Severity, Grave: p.Severity != review.Weakens,
			Text: w.Print(p.Text), Places: p.Places, Fix: w.Print(p.Fix), Edits: p.Edits, Run: d.examples[i],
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
		return r.Runs == 0 || !r.host || r.verb != engine.Kill || !d.breaksQuorum(r) || !r.stuck() && slices.ContainsFunc(d.rows, asBad)
	})
}

func (d *Deployment) describeCrowded(w explore.Formatter, r *row) explore.ReportProblem {
	c, kind := &d.cluster, "crowded"
	for _, k := range c.Protocol.Kinds {
		all := c.OfKind(k.Name) & d.live()
		if all.Len() > 2 && !k.Client && 2*(all&r.nodes).Len() > all.Len() && d.intact.Model().Quorate(all) {
			kind = "crowded.majority"
		}
	}
	problem := explore.ReportProblem{
		Kind: "crowded", Severity: review.Weakens, Fix: w.Say("crowded.fix"), Run: r.Link(r.Typical()),
		Text: w.Say(kind, "name", d.shortName(r.name), "nodes", r.nodes&d.live(), "left", d.remainder(r)),
	}
	if r.stuck() {
		problem.Severity, problem.Grave = review.Stops, true
	}
	return problem
}

// symptoms joins the rows that have the same thing wrong for the same reason.
func (d *Deployment) symptoms(w explore.Formatter, crowded []*row) []*symptom {
	var all []*symptom
	for _, find := range [...]func(explore.Formatter, *row) *symptom{d.stoppage, d.loss, d.lostReserve, d.delay} {
		for _, r := range append([]*row{d.control}, d.rows...) {
			if r.Runs == 0 {
				continue
			}
			s := find(formatterOf(&r.Config, w.Lang), r) // a row may have a client of its own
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
		return slices.IndexFunc(d.review.Problems, func(p review.Problem) bool {
			return p.Severity == review.Loses && p.Script[len(p.Script)-1].Verb == verb
		})
	}
	switch {
	case s.severity == review.Loses && r.verb == engine.Restart:
		return shownBy(engine.Restart)
	case s.kind == measure.GrowingLoss.String():
		return shownBy(engine.Partition)
	case s.severity != review.Stops:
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
func (d *Deployment) stoppage(w explore.Formatter, r *row) *symptom {
	if !r.stuck() || r != d.control && d.control.stuck() {
		return nil
	}
	gap := &r.Metrics[measure.Outage]
	s := &symptom{kind: "stops", severity: review.Stops, grave: true, cause: w.Print(r.Harm.Obstacle), count: gap.Nevers(), run: gap.Most.RunID}
	if r == d.control {
		s.kind = "no-writes"
	} else if s.count < r.Runs {
		s.kind = "stops.sometimes"
	}
	return s
}

// loss finds acknowledged writes that are gone.
func (d *Deployment) loss(w explore.Formatter, r *row) *symptom {
	loss, lost := d.lossOf(r), &r.Metrics[measure.LostWrites]
	if loss == measure.Lossless {
		return nil
	}
	s := &symptom{kind: loss.String(), severity: review.Loses, grave: true, count: lost.Positives(), most: int(lost.Most.Value), run: lost.Most.RunID}
	cause := "cause." + s.kind
	switch {
	case loss == measure.LimitedLoss:
		s.grave = false
		if r.Harm.Fence.Key != "" {
			cause = "cause.fenced"
		}
	case loss == measure.Forked:
		s.run = r.Harm.Run
	case loss == measure.RolledBack:
		s.detail = w.Print(text.Literal(d.savesEvery))
	case loss == measure.TotalLoss && r.verb == engine.Restart:
		cause = "cause.restart"
	}
	s.cause = w.Say(cause, "leader", d.cluster.Protocol.LeaderName(), "why", r.Harm.Fence)
	return s
}

// lostReserve finds a fault that is survived, but leaves nothing in reserve.
func (d *Deployment) lostReserve(w explore.Formatter, r *row) *symptom {
	s := &symptom{severity: review.Weakens, run: r.Typical()}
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
func (d *Deployment) delay(w explore.Formatter, r *row) *symptom {
	gap := &r.Metrics[measure.Outage]
	usual, slowest := gap.Figure(measure.Median), gap.Figure(measure.Worst)
	s := &symptom{severity: review.Weakens, run: slowest.RunID}
	switch {
	case slowest.Value == measure.Never || usual.Value == measure.Absent:
		return nil
	case r == d.control && r.Failovers > 0 && d.cluster.Clients() != 0:
		s.kind, s.detail = "slow-start", measure.Outage.Format(w, slowest)
	case r.Failovers == r.Runs && slowest.Value > 3*usual.Value:
		s.kind, s.cause, s.most = drags, w.Say("cause.drags"), int(slowest.Value)
		s.detail = w.Say("symptom.drags.detail", "usual", measure.Outage.Format(w, usual), "slowest", measure.Outage.Format(w, slowest))
	default:
		return nil
	}
	return s
}

// condition words any of some faults: "host beta or r1 is lost or isolated".
func (d *Deployment) condition(w explore.Formatter, rows []*row) string {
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
		clauses = append(clauses, w.Say("condition."+fate, "who", who, "leader", d.cluster.Protocol.LeaderName()))
	}
	return strings.Join(clauses, w.Say("condition.or"))
}
