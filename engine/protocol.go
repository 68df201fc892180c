package engine

import (
	"io/fs"
	"slices"
	"sync"

	"quorumlab/engine/setting"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

// Protocol describes an algorithm to the simulator and to the page, neither of
// which knows any by name.
//
// Its catalog has "title", "summary" and "action.kill" (the main button), and
// an entry for each thing declared here; each type names its keys. It comes first
// when a sentence is printed, so it may reword one of the engine's that does not suit it.
type Protocol struct {
	Name string
	// Revision rises with every change that alters the history of some run.
	Revision int
	Words    text.Catalogs

	Kinds      []NodeKind // the first is the default
	Roles      []Role
	Messages   []MessageKind
	Timers     int                  // how many each node has
	Events     map[string]EventKind // by the key given to Env.Note
	Chapters   []ChapterKind
	Settings   []setting.Setting
	Properties []Property
	Rules      []Rule // those of its Breakable setting
	Pseudocode []Procedure
	Chips      bool // whether its nodes need room for view.Node.Chips

	Delay    string // the default of network.delay
	Duration Time   // the default length of a run
	// Warmup is how long the cluster runs before time zero, unrecorded and on
	// its default network. Clocks read below zero meanwhile.
	Warmup Range
	// Cruise is the virtual time shown per second while nothing is happening.
	Cruise Time

	// NewModel builds the protocol's side of one run.
	NewModel func(*Sim) Model

	// The rest is optional.

	// Decision is set on a protocol that has no leader.
	Decision *Decision
	// Validate refuses a cluster or a combination of settings that makes no sense.
	Validate func(*Config) error
	// UnchangedSince is the earliest revision under which a run had the history that
	// it has now, so that a link is flagged only if a later one concerns it.
	UnchangedSince func(*Config) int
	// Ordered is set if the order in which a file lists its nodes matters, so that n1, n2 and so on are not sorted.
	Ordered bool
	// Gallery holds ready scenarios as scenarios/SLUG.yaml, described by the entries
	// "scenario.SLUG" and "scenario.SLUG.about".
	Gallery fs.FS
	// Questions are examples of what its nodes' consoles answer.
	Questions func(*Config, NodeSpec) []string
	// LogLine is an event as the real system would log it, or "".
	LogLine func(*Config, Event) string
	// Extension is for packages above the engine, which never reads it. A protocol
	// that models a real system keeps its review.Tools here.
	Extension any
	// Featured is set by the catalog on the protocol that a visitor sees first.
	Featured bool
}

// NetworkSettings declares the settings of a scenario's network.
func (p *Protocol) NetworkSettings() []setting.Setting {
	return []setting.Setting{
		{Name: setting.Delay, Type: setting.TypeRange, Default: p.Delay, Max: int64(Minute)},
		{Name: setting.Loss, Type: setting.TypePercent, Default: "0%", Max: 100},
		{Name: setting.Links, Type: setting.TypeLinks},
	}
}

// AllSettings is the network's settings followed by the protocol's.
func (p *Protocol) AllSettings() []setting.Setting { return append(p.NetworkSettings(), p.Settings...) }

var protocolDefaults sync.Map // by *Protocol

// Defaults is the settings of a scenario that gives none. All such runs share it, so it must not be changed.
func (p *Protocol) Defaults() setting.Values {
	known, ok := protocolDefaults.Load(p)
	if !ok {
		known, _ = protocolDefaults.LoadOrStore(p, setting.Defaults(p.AllSettings()))
	}
	return known.(setting.Values)
}

// Printer prints the protocol's text that names no node.
func (p *Protocol) Printer(lang string) text.Printer {
	return text.Printer{Lang: lang, Catalogs: []text.Catalogs{p.Words, Words}}
}

// LeaderRole is the role that leads or, in a Leaderless protocol, the one that proposes.
func (p *Protocol) LeaderRole() Role {
	if p.Leaderless() {
		return p.Roles[p.Decision.Proposer]
	}
	return p.Roles[slices.IndexFunc(p.Roles, func(r Role) bool { return r.Leads })]
}

// LeaderName is the protocol's own word for its leader.
func (p *Protocol) LeaderName() text.Text { return text.Say("role." + p.LeaderRole().Name) }

// NodeKind is a kind of process, with the entry "kind.NAME" as its plural.
type NodeKind struct {
	Name string
	// Prefix starts the names of such nodes: n1, n2. When Max is 1 it is the name.
	Prefix          string
	Count, Min, Max int // in a default cluster, and the bounds
	// Member nodes can be leader or follower, in the sense of a script's roles.
	Member bool
	// Client nodes make writes of their own, as often as their option setting.WriteEvery says.
	Client bool
	// Apart nodes stand in a band of their own on the stage, away from the data path. The entry "band.NAME" labels it.
	Apart   bool
	Options []setting.Setting
}

var kindDefaults sync.Map // by *NodeKind

// Defaults is the options of a node that sets none. All such nodes share it, so it must not be changed.
func (k *NodeKind) Defaults() setting.Values {
	known, ok := kindDefaults.Load(k)
	if !ok {
		known, _ = kindDefaults.LoadOrStore(k, setting.Defaults(k.Options))
	}
	return known.(setting.Values)
}

// Role is a part that a node can play, with the entry "role.NAME".
type Role struct {
	Name  string
	Shape view.Shape
	Tone  view.Tone
	Leads bool
}

// RoleDown is the role of a dead node, in reports and on the page.
const RoleDown = "down"

// Prominence says how much attention a kind of message gets on the page.
type Prominence uint8

// From the least attention to the most.
const (
	Hidden   Prominence = iota // drawn only when asked for
	Faint                      // drawn, but time does not slow for it
	Decisive                   // time slows while it is on its way
)

// MessageKind is a kind of message, explained by the entry "message.NAME".
// Kinds may share a name, so that one message can be routine or decisive.
type MessageKind struct {
	Name       string
	Tone       view.Tone
	Prominence Prominence
	// Uncounted is set on a kind that is Decisive only for the viewer's sake. SentDecisive leaves it out.
	Uncounted bool
}

// Weight says how much attention an event gets.
type Weight uint8

// From the least attention to the most.
const (
	Minor     Weight = iota // listed
	Major                   // takes the headline; the player slows for it and steps to it
	Milestone               // also labelled on the timeline, by the entry "mark.NAME"
)

// EventKind describes the events noted under one key, told by the entry "event.KEY".
type EventKind struct {
	Weight Weight
	Line   string // the line of pseudocode being executed, as "PROCEDURE.LINE"
	// Commentary only explains what the messages already show. It is no part of a run's history, so it needs no new Revision.
	Commentary bool
}

// Procedure is a few lines of pseudocode: the entry "code.NAME" is its heading
// and "code.NAME.LINE" each line.
type Procedure struct {
	Name  string
	Lines []string
}

// Property is something that should hold, stated by the entry "property.NAME".
// When it does not, the Model reports a Finding.
type Property struct {
	Name string
	// Promised is set when no fault but a lost disk may break it under the default settings.
	Promised bool
	// Lasting is set when it stays broken for a while, until the Model calls
	// Sim.Restore. The simulator does so itself for the StallProperty.
	Lasting bool
}

// Rule is a part of a protocol that a scenario can switch off, stated by the entry "rule.NAME".
type Rule struct {
	Name string
	// Guards is the property that breaks most plainly without it, if there is one.
	Guards string
	// Spares lists the properties whose proofs do not use it.
	Spares []string
	// Idle, if set, reports whether a cluster is of a size at which the rule makes
	// no difference to any property. The entry "rule.NAME.idle" says why.
	Idle func(*Config) bool
}

// Breakable declares the setting that switches rules off.
func Breakable(rules []Rule) setting.Setting {
	declared := setting.Setting{Name: setting.Break, Type: setting.TypeChoices}
	for _, rule := range rules {
		declared.Choices = append(declared.Choices, rule.Name)
	}
	return declared
}

// Model is a protocol's side of one run. It builds the nodes, and watches them
// from outside with a knowledge that none of them has.
type Model interface {
	// Configure is called before the first node is built and after each set command.
	Configure(setting.Values)
	NewNode(*Env) Node
	// Check is called after every step of a node and every fault on it. It
	// reports broken properties with Sim.Found.
	Check(NodeID)
	// Stalled is asked whenever a Status or a link changes. It returns the
	// nodes that are able to have a working leader, or a decision, but have none,
	// and how long that may last before it breaks the StallProperty.
	Stalled() (NodeSet, Time)
	// Fate says what has become of an acknowledged write. A Model that calls Hold
	// must go by the holders alone.
	Fate(write WriteID, holders NodeSet) Fate
	// Horizon is how far ahead the player should look for an event to hurry
	// to: 0 when the cluster is at rest.
	Horizon() Time
	// Quorate reports whether these nodes, if they run and reach each other, can choose a leader by themselves.
	Quorate(NodeSet) bool
	// Side labels one side of a partition.
	Side(NodeSet) view.Label
	Scene() view.Scene
	// Panels is the tables beside the stage.
	Panels() []view.Panel
}

// Forecaster is a Model whose Horizon is mostly far longer than the wait for its
// next Major event. Looking ahead for that is what a live run costs most.
type Forecaster interface {
	// Outlook is how long that wait can be, if such an event is coming without a command.
	Outlook() Time
}

// Arbiter is a Model that knows better than the simulator's defaults who the
// rightful leader is, and which nodes a bare partition command should cut off.
type Arbiter interface {
	Leader() NodeID
	Minority() NodeSet
}

// Saver is a Model whose leader may save its data only now and then.
type Saver interface {
	// SavesEvery is the time between two saves under the steady writes. It is 0 if the leader saves every write, or none.
	SavesEvery() Time
}

// Refuser is a Model that can say why a node refuses writes, naming the setting behind it.
type Refuser interface {
	// Refusal is a whole sentence, or empty if no setting is the cause.
	Refusal(NodeID) text.Text
}
