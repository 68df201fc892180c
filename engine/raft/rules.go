package raft

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/setting"
)

// The rules that a scenario can break.
const (
	ruleMajority          = "majority"
	ruleSavedVote         = "saved-vote"
	ruleLogCheck          = "log-check"
	ruleCurrentTermCommit = "current-term-commit"
	ruleRandomTimeout     = "random-timeout"
	ruleNoOp              = "no-op"
)

func breakable() []engine.Rule {
	// Votes alone give the first two. The log's rules add the next three.
	ofVotes := []string{PropertyOneLeaderPerTerm, PropertyLogMatching}
	ofLogs := slices.Concat(ofVotes, []string{PropertyLeaderCompleteness, PropertyCommittedStays, engine.PropertyNoLostWrite})
	return []engine.Rule{
		{Name: ruleMajority, Guards: PropertyOneLeaderPerTerm, Idle: hasOddSize},
		{Name: ruleSavedVote, Guards: PropertyOneLeaderPerTerm, Idle: needsEveryone},
		{Name: ruleLogCheck, Guards: PropertyCommittedStays, Spares: ofVotes, Idle: needsEveryone},
		{Name: ruleCurrentTermCommit, Guards: PropertyCommittedStays, Spares: ofVotes, Idle: needsEveryone},
		{Name: ruleRandomTimeout, Guards: engine.PropertyElectsInTime, Spares: slices.Concat(ofLogs, []string{engine.PropertyNoStaleRead})},
		{Name: ruleNoOp, Guards: engine.PropertyNoStaleRead, Spares: ofLogs},
	}
}

func hasOddSize(c *engine.Config) bool { return c.Members().Len()%2 == 1 }

func needsEveryone(c *engine.Config) bool {
	return readRules(c, c.Settings).quorum == c.Members().Len()
}

// The ways to answer a read.
const (
	readLocal    = "local"
	readMajority = "majority"
	readLease    = "lease"
)

func settings() []setting.Setting {
	length := func(name string, kind setting.Type, value string) setting.Setting {
		return setting.Setting{Name: name, Type: kind, Default: value, Min: int64(engine.Millisecond), Max: int64(engine.Minute)}
	}
	return []setting.Setting{
		length("election-timeout", setting.TypeRange, "150ms..300ms"),
		length("heartbeat", setting.TypeDuration, "50ms"),
		{Name: "pre-vote", Type: setting.TypeBool, Default: "false"},
		{Name: "check-quorum", Type: setting.TypeBool, Default: "false"},
		{Name: "reads", Type: setting.TypeChoice, Default: readMajority, Choices: []string{readLocal, readMajority, readLease}},
		{Name: "drift-bound", Type: setting.TypePercent, Default: "10%", Max: 1000},
		setting.Workload(setting.WriteEvery),
		setting.Workload(setting.ReadEvery),
		{Name: "fencing", Type: setting.TypeBool, Default: "true"},
		length("store-every", setting.TypeDuration, "50ms"),
		{Name: "max-entries", Type: setting.TypeInt, Default: "0", Max: 1_000_000},
		{Name: "leader", Type: setting.TypeNode, Fixed: true},
		engine.Breakable(breakable()),
	}
}

// rules is the settings in force, shared by every node of a run.
type rules struct {
	members engine.NodeSet
	quorum  int
	size    int           // of the run, storage included
	storage engine.NodeID // or Nobody

	timeout     engine.Range
	heartbeat   engine.Time
	preVote     bool
	checkQuorum bool
	reads       string
	leases      bool
	driftRatio  float64 // how many times faster than another a clock may run
	fencing     bool
	storeEvery  engine.Time
	maxEntries  int // 0: no cap

	savedVote, logCheck, currentTermCommit, noOp bool
}

func readRules(c *engine.Config, s setting.Values) rules {
	r := rules{
		members:           c.Members(),
		size:              len(c.Nodes),
		storage:           c.OfKind(kindStorage).First(),
		timeout:           s.Range("election-timeout"),
		heartbeat:         s.Duration("heartbeat"),
		preVote:           s.Bool("pre-vote"),
		reads:             s.Word("reads"),
		driftRatio:        1 + s.Fraction("drift-bound"),
		fencing:           s.Bool("fencing"),
		storeEvery:        s.Duration("store-every"),
		maxEntries:        s.Int("max-entries"),
		savedVote:         !s.Broken(ruleSavedVote),
		logCheck:          !s.Broken(ruleLogCheck),
		currentTermCommit: !s.Broken(ruleCurrentTermCommit),
		noOp:              !s.Broken(ruleNoOp),
	}
	r.leases = r.reads == readLease
	r.checkQuorum = s.Bool("check-quorum") || r.leases
	// Dead members count too: that is what makes any two majorities overlap.
	r.quorum = r.members.Len()/2 + 1
	if s.Broken(ruleMajority) {
		r.quorum = (r.members.Len() + 1) / 2
	}
	if s.Broken(ruleRandomTimeout) {
		r.timeout.Max = r.timeout.Min
	}
	return r
}
