package explore

import (
	"slices"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/view"
)

func (d *Deployment) title(w wording, r *row) string {
	key := "row." + string(r.verb)
	if r.host {
		key += ".host"
	}
	return w.Say(key, "name", d.shortName(r.name), "leader", leaderOf(d.cluster.Protocol))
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

// typical is the run with the median outage or, if nothing wrote, with the median count of messages.
func (t *tally) typical() runID {
	if f := t.metrics[outage].figure(median); f.value != absent {
		return f.runID
	}
	return t.metrics[messages].figure(median).runID
}

// failoverCell is green only if writes came back in every run, and they also do when the leader crashes.
func (d *Deployment) failoverCell(w wording, r *row) DigestCell {
	counts := []any{"count", w.count(r.failovers), "runs", w.count(r.runs)}
	fine := view.Good
	if d.neverRecovers() {
		fine = view.Muted
	}
	switch loss := d.lossOf(r); {
	case r.failovers == r.runs && r.stuck():
		return DigestCell{Text: w.Say("failover.in-vain"), Tone: view.Bad}
	case r.failovers == r.runs:
		return DigestCell{Text: w.Say("failover.always"), Tone: fine}
	case r.failovers > 0 && r.stuck():
		return DigestCell{Text: w.Say("failover.sometimes", counts...), Tone: view.Bad}
	case r.failovers > 0:
		return DigestCell{Text: w.Say("failover.when-needed", counts...), Tone: fine}
	case r.stuck(), loss == total, loss == rolledBack:
		return DigestCell{Text: w.Say("failover.never"), Tone: view.Bad}
	default:
		return DigestCell{Text: w.Say("failover.needless"), Tone: view.Muted}
	}
}

func (t *tally) outageCell(w wording, s statistic) DigestCell {
	cell := t.cell(w, outage, s)
	if t.metrics[outage].figure(s).value == never {
		cell.Text, cell.Tone = w.Say("deployment.endless"), view.Bad
	}
	return cell
}

func (d *Deployment) lostCell(w wording, r *row) DigestCell {
	cell := r.cell(w, lostWrites, worst)
	switch loss := d.lossOf(r); loss {
	case lossless:
		return DigestCell{Text: cell.Text, Tone: view.Muted}
	case limited:
		cell.Tone = view.Warn
	default:
		cell.Text, cell.Tone = w.Say("deployment.lost."+loss.String(), "count", cell.Text), view.Bad
		if loss == forked {
			cell.Run = r.link(r.harm.run)
		}
	}
	return cell
}
