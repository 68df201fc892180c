package explore

import (
	"slices"
	"strconv"

	"quorumlab/engine"
)

// Deployment tries the loss and the isolation of each node and each host, a restart of the leader, and a split.
type Deployment struct {
	study
	mishaps []mishap      // by case
	intact  engine.Model  // of the cluster before any fault
	given   engine.Config // with the settings that the report names
}

// mishap is one row of the report.
type mishap struct {
	verb  engine.Verb
	name  string // of the node or the host
	host  bool
	nodes engine.NodeSet
	// left is the protocol's own word on the nodes that remain.
	left engine.Label
	// fragile is set when they are too few to replace a leader, and the whole was not.
	fragile bool
}

// NewDeployment takes only the settings from the scenario's script, and plays each mishap this many times.
func NewDeployment(c engine.Config, pace Pace, runs int) (*Deployment, error) {
	given := Retuned(c)
	c = withWriter(given)
	c.Script = nil
	if c.Where(func(n engine.NodeSpec) bool { return n.Kind.Client && n.Host == "" }) == 0 && hostsOfClients(&c) == 1 {
		// The clients would go down with their one host, and leave nobody to measure the outage.
		addClient(&c)
	}
	d := &Deployment{mishaps: mishapsOf(&c), intact: engine.New(c).Model(), given: given}
	var cases []Case
	for i := range d.mishaps {
		m := &d.mishaps[i]
		m.left = d.intact.Side(c.All() &^ m.nodes)
		m.fragile = d.intact.Quorate(c.All()) && !d.intact.Quorate(c.All()&^m.nodes)
		// Long enough for slow guards, such as a limit on replication lag, to show.
		cases = append(cases, m.strike(c, pace, max(2*pace.Recovery, c.Protocol.Duration/2)))
	}
	var err error
	d.study, err = newStudy(cases, runs)
	return d, err
}

func (m mishap) strike(c engine.Config, pace Pace, watched engine.Time) Case {
	fault := engine.Command{Verb: m.verb}
	switch m.verb {
	case engine.Restart:
		fault.Groups = [][]string{{engine.RoleLeader}}
	case engine.Partition:
		c = withClientsOnBothSides(c)
	default:
		fault.Groups = [][]string{{m.name}}
	}
	next := struck(c, pace, fault, watched)
	next.cutOff = m.nodes
	// What the old leader tells its own side is no service, so the outage is measured on the other.
	next.disownsOldSide = m.verb == engine.Partition
	return next
}

func hostsOfClients(c *engine.Config) int {
	hosts := map[engine.NodeSet]bool{}
	for id := range c.Clients().All() {
		hosts[c.OnHost(c.Nodes[id].Host)] = true
	}
	return len(hosts)
}

// mishapsOf lists the hosts first, since a real fault most often takes a whole one.
func mishapsOf(c *engine.Config) []mishap {
	var hosts, nodes []mishap
	for id, n := range c.Nodes {
		for _, verb := range [...]engine.Verb{engine.Kill, engine.Isolate} {
			if on := c.OnHost(n.Host); on.First() == engine.NodeID(id) && on != on&c.Clients() {
				hosts = append(hosts, mishap{verb: verb, name: n.Host, host: true, nodes: on})
			}
			if !n.Kind.Client {
				nodes = append(nodes, mishap{verb: verb, name: n.Name, nodes: engine.SetOf(engine.NodeID(id))})
			}
		}
	}
	// These two are how writes are lost: a leader comes back empty before anyone
	// misses it, or is replaced while a client can still reach it.
	return slices.Concat(hosts, nodes, []mishap{{verb: engine.Restart}, {verb: engine.Partition, host: hasHosts(c)}})
}

func (m mishap) text(p *engine.Protocol) engine.Text {
	key := "mishap." + string(m.verb)
	if m.host {
		key += ".host"
	}
	return engine.Say(key, "name", m.name, "leader", leaderOf(p))
}

// Digest has a row for each mishap, and says what is fragile.
func (d *Deployment) Digest(lang string) Digest {
	first := d.cases[0]
	w := wordingOf(&first.Config, lang)
	digest := Digest{
		Method: w.Say("deployment.method", "runs", w.count(d.cases[len(d.cases)-1].runs), "watched", w.length(first.Config.Duration-first.faultTime())),
		Table:  &DigestTable{}, Settings: w.settings(&d.given),
	}
	for _, column := range [...]string{"fault", "failover", "median", "p99", "lost"} {
		digest.Table.Head = append(digest.Table.Head, w.Say("deployment."+column))
	}
	records := [][]string{{"fault", "target", "runs", "failovers", "never_recovered", "outage_median_ms", "outage_p99_ms", "lost_writes_median", "lost_writes_worst"}}
	for i, t := range d.cases {
		if t.runs == 0 {
			continue
		}
		m, gap, lost := d.mishaps[i], &t.metrics[outage], &t.metrics[lostWrites]
		digest.Table.Rows = append(digest.Table.Rows, []DigestCell{
			{Text: w.Print(m.text(t.Config.Protocol)), Run: t.link(t.typical())},
			t.failoverCell(w), t.outageCell(w, median), t.outageCell(w, p99), t.lostCell(w),
		})
		records = append(records, []string{
			string(m.verb), m.name, strconv.Itoa(t.runs), strconv.Itoa(t.failovers), strconv.Itoa(gap.nevers()),
			gap.figure(median).field(outage), gap.figure(p99).field(outage),
			lost.figure(median).field(lostWrites), lost.figure(worst).field(lostWrites),
		})
	}
	digest.CSV = csvOf(records...)
	digest.Headline, digest.Remarks = d.judge(w)
	return digest
}

// typical is the run with the median outage or, if nothing wrote, with the median count of messages.
func (t *tally) typical() runID {
	if f := t.metrics[outage].figure(median); f.value != absent {
		return f.runID
	}
	return t.metrics[messages].figure(median).runID
}

func (t *tally) failoverCell(w wording) DigestCell {
	switch count, stuck := t.failovers, t.metrics[outage].nevers() > 0; {
	case count == t.runs:
		return DigestCell{Text: w.Say("failover.always"), Tone: engine.Good}
	case count > 0 && !stuck:
		return DigestCell{Text: w.Say("failover.when-needed", "count", w.count(count), "runs", w.count(t.runs)), Tone: engine.Good}
	case count > 0:
		return DigestCell{Text: w.Say("failover.sometimes", "count", w.count(count), "runs", w.count(t.runs)), Tone: engine.Warn}
	case stuck, t.harm.extent == total:
		return DigestCell{Text: w.Say("failover.never"), Tone: engine.Bad}
	default:
		return DigestCell{Text: w.Say("failover.needless"), Tone: engine.Muted}
	}
}

func (t *tally) outageCell(w wording, s statistic) DigestCell {
	cell := t.cell(w, outage, s)
	if t.metrics[outage].figure(s).value == never {
		cell.Text, cell.Tone = w.Say("deployment.endless"), engine.Bad
	}
	return cell
}

func (t *tally) lostCell(w wording) DigestCell {
	cell := t.cell(w, lostWrites, worst)
	if t.metrics[lostWrites].most.value <= 0 && t.harm.extent == limited {
		return DigestCell{Text: cell.Text, Tone: engine.Muted}
	}
	cell.Tone = engine.Bad
	switch t.harm.extent {
	case limited:
		cell.Tone = engine.Warn
	case forked:
		cell.Text, cell.Run = w.Say("deployment.lost.forked"), t.link(t.harm.run)
	case growing:
		cell.Text = w.Say("deployment.lost.growing", "count", cell.Text)
	case total:
		cell.Text = w.Say("deployment.lost.total")
	}
	return cell
}
