// Package live plays runs for a viewer: it paces them, seeks and forks by
// replay, and records their history in no language. A Recording becomes a Frame
// when it is printed. The package knows no socket and keeps no clock: the viewer
// asks for each frame. It imports the engine, outcome and scenario.
package live

import (
	"slices"
	"sort"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/scenario"
)

// MaxClusters is how many clusters one run can show side by side.
const MaxClusters = 3

// linkSeparator joins the links of a comparison's clusters.
const linkSeparator = "~"

// Run is one cluster, or several that share a clock and one set of controls.
type Run []engine.Config

// Open decodes a run's link. revised is set when a protocol's model has changed
// since the link was made.
func Open(protocols scenario.Protocols, link string) (run Run, revised bool, err error) {
	return OpenMetered(protocols, link, nil)
}

// OpenMetered is Open for a shared machine. The run gets a Meter, which also hears of any playing that it takes to tell whether it is revised.
func OpenMetered(protocols scenario.Protocols, link string, meter engine.Meter) (run Run, revised bool, err error) {
	run, revisions, err := readLinks(protocols, link)
	if err != nil {
		return nil, false, err
	}
	run = run.Metered(meter)
	for i, c := range run {
		revised = revised || scenario.Revised(c, revisions[i])
	}
	return run, revised, nil
}

// ReadLink decodes a run's link, and plays nothing.
func ReadLink(protocols scenario.Protocols, link string) (Run, error) {
	run, _, err := readLinks(protocols, link)
	return run, err
}

func readLinks(protocols scenario.Protocols, link string) (run Run, revisions []int, err error) {
	if strings.Count(link, linkSeparator) >= MaxClusters {
		return nil, nil, words.Error("too-many-clusters", "max", MaxClusters)
	}
	for part := range strings.SplitSeq(link, linkSeparator) {
		c, revision, err := protocols.ReadLink(part)
		if err != nil {
			return nil, nil, err
		}
		run = append(run, c)
		revisions = append(revisions, revision)
	}
	return run, revisions, nil
}

// Named is a run of clusters, each PROTOCOL for its opening under a seed, or PROTOCOL/SLUG for a ready scenario.
func Named(protocols scenario.Protocols, names []string, seed int64) (run Run, err error) {
	if len(names) > MaxClusters {
		return nil, words.Error("too-many-clusters", "max", MaxClusters)
	}
	for _, name := range names {
		name, slug, ready := strings.Cut(name, "/")
		protocol, err := protocols.Find(name)
		if err != nil {
			return nil, err
		}
		c := Opening(protocol, seed, len(names) > 1)
		if ready {
			c, err = scenario.Ready(protocol, slug)
			if err != nil {
				return nil, err
			}
		}
		run = append(run, c)
	}
	return run, nil
}

// Link encodes the run for an address.
func (r Run) Link() (string, error) { return NewPlayer(r).Link() }

// Metered is the run with a Meter on every cluster.
func (r Run) Metered(m engine.Meter) Run {
	metered := slices.Clone(r)
	for i := range metered {
		metered[i].Meter = m
	}
	return metered
}

// Until is the run without its commands after time t.
func (r Run) Until(t engine.Time) Run {
	past := slices.Clone(r)
	for i := range past {
		script := past[i].Script
		past[i].Script = slices.Clip(script[:len(script)-len(commandsAfter(script, t))])
	}
	return past
}

// Settled is when every cluster first has a leader and is at rest, or 0 if one
// has a script or is not at rest by its end.
func (r Run) Settled() engine.Time {
	var latest engine.Time
	for _, c := range r {
		if len(c.Script) > 0 {
			return 0
		}
		sim := engine.New(c)
		for sim.Leader() == engine.Nobody && !c.Protocol.Leaderless() || sim.Model().Horizon() > 0 {
			sim.RunUntil(sim.Now() + c.Protocol.Cruise)
			if sim.Now() > c.Duration || sim.Halted().Key != "" {
				return 0
			}
		}
		latest = max(latest, sim.Now())
	}
	return latest
}

// mostComing is how many commands a frame announces.
const mostComing = 50

// coming is when a script's first commands after time t are due.
func coming(script []engine.Command, t engine.Time) (moments []engine.Time) {
	later := commandsAfter(script, t)
	for _, command := range later[:min(len(later), mostComing)] {
		moments = append(moments, command.At)
	}
	return moments
}

func commandsAfter(script []engine.Command, t engine.Time) []engine.Command {
	return script[sort.Search(len(script), func(i int) bool { return script[i].At > t }):]
}

// LastCommand is the moment of the run's last command, or 0.
func (r Run) LastCommand() (at engine.Time) {
	for _, c := range r {
		if n := len(c.Script); n > 0 {
			at = max(at, c.Script[n-1].At)
		}
	}
	return at
}
