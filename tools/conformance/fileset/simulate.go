package fileset

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"quorumlab/engine"
	"quorumlab/engine/outcome"
	"quorumlab/engine/review"
	"quorumlab/engine/sentinel/access"
	"quorumlab/engine/sentinel/redisconf"
	"quorumlab/engine/sentinel/setup"
	"quorumlab/engine/setting"
)

// How long a run waits, on real servers and in the simulator alike.
const (
	Settling      = 9 * time.Second  // after the sentinels start
	FailoverLimit = 20 * time.Second // for a write on a new master
	RebootLimit   = 11 * time.Second // for a sentinel to see a restart in its next INFO
	ResyncLimit   = 30 * time.Second // for a node to copy the master
)

func simulated(d time.Duration) engine.Time { return engine.Time(d.Microseconds()) }

// Import reads a set's files as a person's would be, and gives the set's answer to the report's questions.
func (s Set) Import() (engine.Config, error) {
	var files []review.File
	for _, name := range slices.Sorted(maps.Keys(s.Files)) {
		files = append(files, review.File{Name: name, Content: s.Files[name]})
	}
	imported, err := review.ToolsOf(redisconf.Protocol()).Import(files, MasterName)
	if err != nil {
		return engine.Config{}, err
	}
	c := imported.Config
	if s.Answer == "" {
		return c, nil
	}
	var edits []review.Edit
	for _, guess := range review.Of(&c).Guesses {
		for _, choice := range guess.Choices {
			if choice.Label.Key == "choice."+s.Answer {
				edits = append(edits, choice.Edits...)
			}
		}
	}
	if edits == nil {
		return c, fmt.Errorf("the report asks no question with the answer %q", s.Answer)
	}
	return review.Edited(c, edits)
}

// run is one simulated play of a set.
type run struct {
	*engine.Sim
	client engine.NodeID
	seen   int // events that are already in the outcome
}

// Simulate does to an imported set what the conformance tool does to its real servers.
func (s Set) Simulate(c engine.Config) (Outcome, error) {
	client := c.Clients().First()
	every := min(50*time.Millisecond, s.Wait/time.Duration(s.Writes))
	c, err := review.Edited(c, []review.Edit{{Node: c.Nodes[client].Name, Option: setting.WriteEvery, Value: every.String()}})
	if err != nil {
		return Outcome{}, err
	}
	c.Duration = engine.MaxDuration
	r := &run{Sim: engine.New(c), client: client}
	r.RunUntil(3 * engine.Second)
	var o Outcome
	o.Master = r.givenMaster()
	o.Writes = r.tally().Acknowledged > 0
	o.Before = r.events()
	if s.Fault == Restart {
		r.restartMaster(s, &o.Verdict)
	} else {
		r.killMaster(s, &o.Verdict)
	}
	o.After = r.events()
	return o, nil
}

func (r *run) tally() outcome.Tally { return outcome.Total(outcome.Tallies(r.Sim)) }

// dataNode is the one that has a machine's file.
func (r *run) dataNode(machine int) engine.NodeID {
	return r.Config.Where(func(n engine.NodeSpec) bool {
		return n.Kind.Member && slices.Index(n.Options.Words(setup.OptionSource), DataFile(machine)) == 0
	}).First()
}

func (r *run) machineOf(id engine.NodeID) int {
	for machine := 1; machine <= Machines; machine++ {
		if id != engine.Nobody && r.dataNode(machine) == id {
			return machine
		}
	}
	return 0
}

// givenMaster is the machine at the address that the client was last given, or 0.
func (r *run) givenMaster() int {
	master := r.Status(r.client).Leader
	if master == engine.Nobody || access.Deny(&r.Config, r.client, master, access.CommandData).Reason == access.WrongAddress {
		return 0
	}
	return r.machineOf(master)
}

// do applies a command to a machine's data node.
func (r *run) do(verb engine.Verb, machine int) {
	r.Apply(engine.Command{At: r.Now(), Verb: verb, Groups: [][]string{r.Config.Names(engine.SetOf(r.dataNode(machine)))}})
}

func (r *run) eventually(limit time.Duration, holds func() bool) bool {
	for end := r.Now() + simulated(limit); !holds(); r.RunUntil(r.Now() + 200*engine.Millisecond) {
		if r.Now() >= end || r.Halted().Key != "" {
			return false
		}
	}
	return true
}

// happened reports whether there has been some event since the outcome last took any.
func (r *run) happened(matches func(engine.Event) bool) bool {
	return slices.ContainsFunc(r.Events[r.seen:], matches)
}

// events reads the sentinels' logs, as the conformance tool does.
func (r *run) events() []string {
	var logs strings.Builder
	for _, e := range r.Events[r.seen:] {
		logs.WriteString(r.Config.Protocol.LogLine(&r.Config, e) + "\n")
	}
	r.seen = len(r.Events)
	return Telling(logs.String())
}

func (r *run) killMaster(s Set, v *Verdict) {
	old := max(1, v.Master)
	r.do(engine.Kill, old)
	r.RunUntil(r.Now() + engine.Second)
	acknowledged := r.tally().Acknowledged
	if !r.eventually(FailoverLimit-time.Second, func() bool {
		return r.happened(func(e engine.Event) bool { return e.Name() == "+switch-master" }) && r.tally().Acknowledged > acknowledged
	}) {
		return
	}
	promoted := r.Status(r.client).Leader
	v.Promoted = r.machineOf(promoted)
	if s.Fault != Return {
		return
	}
	r.do(engine.Restart, old)
	id := r.dataNode(old)
	v.Rejoins = r.eventually(ResyncLimit, func() bool {
		return r.happened(func(e engine.Event) bool {
			return e.Node == id && strings.HasSuffix(e.Name(), "-resync") && e.Arg("master") == promoted
		})
	})
}

func (r *run) restartMaster(s Set, v *Verdict) {
	if s.Late != 0 {
		r.do(engine.Restart, s.Late) // it has no snapshot yet, so it asks for a full copy, as at its first start
	}
	r.RunUntil(r.Now() + simulated(s.Wait))
	written := r.tally().Acknowledged
	r.do(engine.Restart, v.Master)
	r.RunUntil(r.Now() + simulated(RebootLimit))
	if master := r.givenMaster(); master != v.Master {
		v.Promoted = master
	}
	v.Kept = KeptOf(written-min(written, r.tally().Lost()), written)
}
