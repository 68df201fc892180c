// Package audit finds what is wrong with a Sentinel deployment, and what had to be guessed about it. It
// reads a scenario and never files, so it also serves one that was written or corrected by hand.
//
//	access.go    nodes that cannot connect, log in or run a command, and the edits that would let them
//	cluster.go   shared IDs, quorums, unfit replicas, and ways to lose writes
//	trial.go     kills the master in a simulated run, to see whether the cluster really fails over
//	guesses.go   questions about what the files could not show
//
// It imports the engine, review, and sentinel with its setup and access. Its tests are those of
// redisconf, which start from real files.
package audit

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/review"
	"quorumlab/engine/sentinel/setup"
	"quorumlab/engine/setting"
	"quorumlab/engine/text"
)

// reviewer collects the problems and guesses of one scenario.
type reviewer struct {
	*engine.Config
	review.Review
	master                       engine.NodeID
	servers, replicas, sentinels engine.NodeSet // those that run
	unsynced                     []unsynced
	halted                       bool // a trial hit the engine's limits, and so shows nothing
}

func newReviewer(c *engine.Config) *reviewer {
	live := c.All() &^ c.StartsDown()
	return &reviewer{
		Config: c, master: c.OfKind(setup.KindMaster).First(),
		servers: live & c.Members(), replicas: live & c.OfKind(setup.KindReplica), sentinels: live & c.OfKind(setup.KindSentinel),
	}
}

// Guesses is the guesses of Review, without the runs that it makes to find problems.
func Guesses(c *engine.Config) []review.Guess {
	r := newReviewer(c)
	r.listGuesses()
	return r.Guesses
}

// Review lists a deployment's problems, the worst first, and its guesses.
func Review(c *engine.Config) review.Review {
	r := newReviewer(c)
	r.listGuesses()
	r.checkAccess()
	r.checkIdentities()
	r.checkVoters()
	r.checkReplicas()
	r.checkByTrial()
	r.checkLosses()
	order := []review.Severity{review.Stops, review.Loses, review.Weakens}
	slices.SortStableFunc(r.Problems, func(a, b review.Problem) int {
		return cmp.Compare(slices.Index(order, a.Severity), slices.Index(order, b.Severity))
	})
	return r.Review
}

// setting is a node's own value of a setting, or else the cluster's.
func (r *reviewer) setting(id engine.NodeID, name string) setting.Values {
	if r.Nodes[id].Options[name].Raw != "" {
		return r.Nodes[id].Options
	}
	return r.Settings
}

func (r *reviewer) number(id engine.NodeID, name string) int { return r.setting(id, name).Int(name) }

func (r *reviewer) option(id engine.NodeID, name string) string {
	return r.Nodes[id].Options.Word(name)
}

func (r *reviewer) where(nodes engine.NodeSet, keep func(engine.NodeID) bool) (kept engine.NodeSet) {
	for id := range nodes.All() {
		if keep(id) {
			kept = kept.With(id)
		}
	}
	return kept
}

// edits gives some nodes one value of an option.
func (r *reviewer) edits(nodes engine.NodeSet, option, value string) []review.Edit {
	var edits []review.Edit
	for _, name := range r.Names(nodes) {
		edits = append(edits, review.Edit{Node: name, Option: option, Value: value})
	}
	return edits
}

// report adds a problem, with the entries "problem.KEY" and "fix.KEY". Killing the master shows it.
func (r *reviewer) report(severity review.Severity, key string, edits []review.Edit, args ...any) *review.Problem {
	r.Problems = append(r.Problems, review.Problem{
		Severity: severity, Text: text.Say("problem."+key, args...), Fix: text.Say("fix."+key, args...),
		Edits: edits, Places: r.placesOf(edits),
		Script: []engine.Command{r.command(engine.Second, engine.Kill, r.master)}, Duration: r.afterFailover(),
	})
	return &r.Problems[len(r.Problems)-1]
}

func (r *reviewer) command(at engine.Time, verb engine.Verb, id engine.NodeID) engine.Command {
	return engine.Command{At: at, Verb: verb, Groups: [][]string{{r.Nodes[id].Name}}}
}

// afterFailover is a moment by which a failover that began at the start has succeeded, or lost its election.
func (r *reviewer) afterFailover() engine.Time {
	var downAfter engine.Time
	for id := range r.sentinels.All() {
		downAfter = max(downAfter, engine.Time(r.number(id, setup.SettingDownAfter))*engine.Millisecond)
	}
	return min(downAfter+15*engine.Second, engine.MaxDuration/2)
}

// placesOf is where the options that some edits change stand in the files.
func (r *reviewer) placesOf(edits []review.Edit) []review.Place {
	var places []review.Place
	for _, edit := range edits {
		place := PlaceOf(r.Nodes[r.ID(edit.Node)], edit.Option)
		if place.File != "" && !slices.Contains(places, place) {
			places = append(places, place)
		}
	}
	// A file with a line to point at needs no second mention for what it lacks.
	return slices.DeleteFunc(slices.Clone(places), func(p review.Place) bool {
		return p.Line == 0 && slices.ContainsFunc(places, func(other review.Place) bool { return other.File == p.File && other.Line > 0 })
	})
}

// PlaceOf reads a node's setup.OptionSource: its own file, and then OPTION@FILE:LINE for
// each option that a line gave it. File names are escaped as in a query. FILE is left out if it is the node's own.
func PlaceOf(n engine.NodeSpec, option string) review.Place {
	source := n.Options.Words(setup.OptionSource)
	if len(source) == 0 {
		return review.Place{}
	}
	file, line := source[0], 0
	for _, entry := range source[1:] {
		if place, found := strings.CutPrefix(entry, option+"@"); found {
			other, number, _ := strings.Cut(place, ":")
			file = cmp.Or(other, source[0])
			line, _ = strconv.Atoi(number) // anything else is no line
		}
	}
	name, _ := url.QueryUnescape(file) // a name that is not escaped right is left out
	return review.Place{File: name, Line: line}
}
