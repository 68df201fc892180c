package deployment

import (
	"slices"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/explore"
	"quorumlab/engine/explore/measure"
	"quorumlab/engine/view"
)

func (d *Deployment) title(w explore.Formatter, r *row) string {
	key := "row." + string(r.verb)
	if r.host {
		key += ".host"
	}
	return w.Say(key, "name", d.shortName(r.name), "leader", d.cluster.Protocol.LeaderName())
}

// shortName leaves out the last labels of a long host name, as far as no other host begins alike.
func (d *Deployment) shortName(name string) string {
	const longest = 40
	if len(name) <= longest {
		return name
	}
	for end := range len(name) {
		alike := func(n engine.NodeSpec) bool {
			return !strings.EqualFold(n.Host, name) && strings.HasPrefix(n.Host+".", name[:end+1])
		}
		if name[end] == '.' && !slices.ContainsFunc(d.cluster.Nodes, alike) {
			return name[:end] + "…"
		}
	}
	return name
}

// failoverCell is green only if writes came back in every run, and they also do when the leader crashes.
func (d *Deployment) failoverCell(w explore.Formatter, r *row) explore.DigestCell {
	counts := []any{"count", w.Count(r.Failovers), "runs", w.Count(r.Runs)}
	fine := view.Good
	if d.neverRecovers() {
		fine = view.Muted
	}
	switch loss := d.lossOf(r); {
	case r.Failovers == r.Runs && r.stuck():
		return explore.DigestCell{Text: w.Say("failover.in-vain"), Tone: view.Bad}
	case r.Failovers == r.Runs:
		return explore.DigestCell{Text: w.Say("failover.always"), Tone: fine}
	case r.Failovers > 0 && r.stuck():
		return explore.DigestCell{Text: w.Say("failover.sometimes", counts...), Tone: view.Bad}
	case r.Failovers > 0:
		return explore.DigestCell{Text: w.Say("failover.when-needed", counts...), Tone: fine}
	case r.stuck(), loss == measure.TotalLoss, loss == measure.RolledBack:
		return explore.DigestCell{Text: w.Say("failover.never"), Tone: view.Bad}
	default:
		return explore.DigestCell{Text: w.Say("failover.needless"), Tone: view.Muted}
	}
}

func (r *row) outageCell(w explore.Formatter, s measure.Statistic) explore.DigestCell {
	cell := r.Cell(w, measure.Outage, s)
	if r.Metrics[measure.Outage].Figure(s).Value == measure.Never {
		cell.Text, cell.Tone = w.Say("deployment.endless"), view.Bad
	}
	return cell
}

func (d *Deployment) lostCell(w explore.Formatter, r *row) explore.DigestCell {
	cell := r.Cell(w, measure.LostWrites, measure.Worst)
	switch loss := d.lossOf(r); loss {
	case measure.Lossless:
		return explore.DigestCell{Text: cell.Text, Tone: view.Muted}
	case measure.LimitedLoss:
		cell.Tone = view.Warn
	default:
		cell.Text, cell.Tone = w.Say("deployment.lost."+loss.String(), "count", cell.Text), view.Bad
		if loss == measure.Forked {
			cell.Run = r.Link(r.Harm.Run)
		}
	}
	return cell
}
