package deployment

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/explore"
	"quorumlab/engine/explore/measure"
	"quorumlab/engine/view"
)

func (d *Deployment) covered() bool {
	return !slices.ContainsFunc(d.rows, func(r *row) bool { return r.Runs == 0 })
}

// headline tells the worst that the rows show, and whether that rests on guesses.
func (d *Deployment) headline(w explore.Formatter, problems []explore.ReportProblem) (string, view.Tone) {
	if !d.covered() {
		return w.Say("deployment.trying", "total", len(d.rows)), view.Muted
	}
	tone := view.Good
	if slices.ContainsFunc(problems, isGrave) {
		tone = view.Bad
	} else if len(problems) > 0 || d.caveat(w) != "" {
		tone = view.Warn
	}
	return w.Sentences(d.verdict(w, len(problems)), d.caveat(w)), tone
}

func isGrave(p explore.ReportProblem) bool { return p.Grave }

// verdict tells of a limited loss only when there is no graver one.
func (d *Deployment) verdict(w explore.Formatter, problems int) string {
	// These count the rows in which writes stop, are lost without a bound, are lost within a short window, or go back to a snapshot.
	var stopping, bleeding, losing, rolling int
	most := 0 // writes lost in one short window
	for _, r := range d.rows {
		if r.stuck() {
			stopping++
		}
		switch d.lossOf(r) {
		case measure.Lossless:
		case measure.LimitedLoss:
			losing++
			most = max(most, int(r.Metrics[measure.LostWrites].Most.Value))
		case measure.RolledBack:
			rolling++
		default:
			bleeding++
		}
	}
	irreplaceable := d.neverRecovers() && d.crashes().Replaced == 0
	key := "sound"
	switch {
	case d.control.stuck() && irreplaceable:
		key = "no-writes-or-failover"
	case d.control.stuck():
		key = "no-writes"
	case irreplaceable:
		key = "no-failover"
	case stopping > 0 && bleeding > 0:
		key = "stops-and-bleeds"
	case bleeding > 0 && d.crashes().Replaced > 0:
		key = "fails-over-and-bleeds"
	case bleeding > 0:
		key = "bleeds"
	case stopping > 0 && rolling > 0:
		key = "stops-and-rolls-back"
	case stopping > 0 && losing > 0:
		key = "stops-and-loses"
	case stopping > 0:
		key = "stops"
	case rolling > 0:
		key = "rolls-back"
	case losing > 0:
		key = "loses"
	case problems > 0:
		key = "weak"
	}
	verdict := w.Say("deployment."+key, "total", len(d.rows), "stopping", stopping, "bleeding", bleeding, "losing", losing, "rolling", rolling,
		"most", w.Count(most), "problems", problems, "leader", d.cluster.Protocol.LeaderName())
	if bleeding > 0 && rolling > 0 && !irreplaceable && !d.control.stuck() {
		return w.Sentences(verdict, w.Say("deployment.also-rolls-back", "rolling", rolling))
	}
	return verdict
}

func (d *Deployment) caveat(w explore.Formatter) string {
	key, open := "deployment.guessed", 0
	for _, g := range d.guesses {
		if g.open {
			open++
		}
		if g.decisive {
			key = "deployment.guessed.decisive"
		}
	}
	if open == 0 {
		return ""
	}
	return w.Say(key, "count", open)
}

// Overruns tells of each fault that had a longer outage than the limit in some run.
func (d *Deployment) Overruns(limit engine.Time, lang string) []string {
	w := formatterOf(&d.cluster, lang)
	var overruns []string
	for _, r := range d.rows {
		switch longest := r.Metrics[measure.Outage].Figure(measure.Worst); {
		case longest.Value == measure.Never:
			overruns = append(overruns, w.Say("overrun.endless", "fault", d.title(w, r)))
		case longest.Value > int64(limit):
			overruns = append(overruns, w.Say("overrun", "fault", d.title(w, r), "outage", measure.Outage.Format(w, longest)))
		}
	}
	return overruns
}
