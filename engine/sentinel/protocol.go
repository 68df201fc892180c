// Package sentinel is Redis Sentinel: the sentinels, the Redis servers that they
// watch, and clients that write. It follows the mechanism of Redis itself, with
// Redis's names for settings and events. It imports only the engine and outcome.
package sentinel

import (
	"embed"

	"quorumlab/engine"
	"quorumlab/engine/view"
)

//go:embed scenarios
var gallery embed.FS

// The kinds of node. A master or a replica is only what a data node starts as.
const (
	KindMaster   = "master"
	KindReplica  = "replica"
	KindSentinel = "sentinel"
	KindClient   = "client"
)

const (
	roleMaster engine.RoleID = iota
	roleReplica
	roleSentinel
	roleClient
)

const (
	timerTick engine.Timer = iota // every node's periodic work
	timerWait                     // a sentinel's disk, a client's patience, or the timeout of WAIT
	timerCount
)

// Protocol describes Redis Sentinel.
func Protocol() *engine.Protocol {
	const most = engine.MaxNodes - 1
	return &engine.Protocol{
		Name: "sentinel", Revision: 3, UnchangedSince: unchangedSince, Words: words, Gallery: gallery,
		Kinds: []engine.NodeKind{
			{Name: KindMaster, Prefix: "m", Count: 1, Min: 1, Max: 1, Member: true, Row: 1, Options: ServerOptions()},
			{Name: KindReplica, Prefix: "r", Count: 2, Max: most, Member: true, Row: 1, Options: ServerOptions()},
			{Name: KindSentinel, Prefix: "s", Count: 3, Min: 1, Max: most, Options: sentinelOptions()},
			{Name: KindClient, Prefix: "c", Count: 1, Max: most, Client: true, Row: 1, Options: clientOptions()},
		},
		Roles: []engine.Role{
			roleMaster:   {Name: KindMaster, Shape: view.Box, Tone: view.Lead, Leads: true},
			roleReplica:  {Name: KindReplica, Shape: view.Box, Tone: view.Follow},
			roleSentinel: {Name: KindSentinel, Shape: view.Hexagon, Tone: view.Elect},
			roleClient:   {Name: KindClient, Shape: view.Dot},
		},
		Messages: messageKinds(),
		Timers:   int(timerCount),
		Events:   eventKinds(),
		Settings: clusterSettings(),
		Properties: []engine.Property{
			{Name: engine.PropertySingleLeader, Lasting: true},
			{Name: engine.PropertyNoLostWrite},
			{Name: engine.PropertyElectsInTime, Lasting: true},
		},
		Pseudocode: []engine.Procedure{
			{Name: "watch", Lines: []string{"sdown", "odown", "stand", "tilt"}},
			{Name: "vote", Lines: []string{"grant", "win", "lose"}},
			{Name: "failover", Lines: []string{"select", "promote", "announce", "repoint"}},
			{Name: "hello", Lines: []string{"adopt"}},
			{Name: "info", Lines: []string{"repair"}},
		},
		Delay: "0.1ms..0.5ms", Duration: engine.Minute, Cruise: engine.Second,
		// Long enough for every link to count as old, and one INFO period wide.
		Warmup:   engine.Range{Min: youngLink + startSpread, Max: youngLink + startSpread + infoPeriod},
		NewModel: newModel, Validate: validate, Questions: questions, LogLine: logLine,
	}
}

// unchangedSince knows that revision 3 only gave a data node's console REPLICAOF and WAIT.
func unchangedSince(c *engine.Config) int {
	for _, command := range c.Script {
		if command.Verb == engine.Ask && among("replicaof slaveof wait", command.Words[0]) {
			return 3
		}
	}
	return 2
}

func eventKinds() map[string]engine.EventKind {
	const minor, major, milestone = engine.Minor, engine.Major, engine.Milestone
	kinds := map[string]engine.EventKind{
		"+sdown.master":  {Weight: milestone, Line: "watch.sdown"},
		"+sdown.alone":   {Weight: milestone, Line: "watch.sdown"},
		"+sdown.too":     {Weight: minor, Line: "watch.sdown"},
		"+sdown.demoted": {Weight: major, Line: "watch.sdown"},
		"+sdown.replica": {Weight: major, Line: "watch.sdown"},
		"+sdown.still":   {Weight: minor, Line: "watch.sdown"},
		"+sdown.peer":    {Weight: minor, Line: "watch.sdown"},
		"-sdown.master":  {Weight: major, Line: "watch.sdown"},
		"-sdown":         {Weight: minor, Line: "watch.sdown"},
		"+odown":         {Weight: milestone, Line: "watch.odown"},
		"+odown.barred":  {Weight: minor, Line: "watch.odown"},
		"-odown":         {Weight: minor, Line: "watch.odown"},
		"+tilt":          {Weight: major, Line: "watch.tilt"},
		"-tilt":          {Weight: major, Line: "watch.tilt"},

		"+new-epoch.own":              {Weight: minor, Line: "watch.stand"},
		"+new-epoch":                  {Weight: minor},
		"+try-failover":               {Weight: minor, Line: "watch.stand"},
		"+try-failover.again":         {Weight: major, Line: "watch.stand"},
		"+try-failover.forced":        {Weight: major},
		"+vote-for-leader":            {Weight: minor, Line: "vote.grant"},
		"+vote-for-leader.self":       {Weight: minor, Line: "watch.stand"},
		"+elected-leader":             {Weight: milestone, Line: "vote.win"},
		"+elected-leader.forced":      {Weight: milestone},
		"-failover-abort-not-elected": {Weight: major, Line: "vote.lose"},

		"+failover-state-select-slave":       {Weight: minor, Line: "failover.select"},
		"+selected-slave":                    {Weight: major, Line: "failover.select"},
		"-failover-abort-no-good-slave":      {Weight: major, Line: "failover.select"},
		"+failover-state-send-slaveof-noone": {Weight: minor, Line: "failover.promote"},
		"+failover-state-wait-promotion":     {Weight: minor, Line: "failover.promote"},
		"-failover-abort-slave-timeout":      {Weight: major, Line: "failover.promote"},
		"+promoted-slave":                    {Weight: milestone, Line: "failover.announce"},
		"+failover-state-reconf-slaves":      {Weight: minor, Line: "failover.repoint"},
		"+slave-reconf-sent":                 {Weight: minor, Line: "failover.repoint"},
		"+slave-reconf-inprog":               {Weight: minor, Line: "failover.repoint"},
		"+slave-reconf-done":                 {Weight: minor, Line: "failover.repoint"},
		"-slave-reconf-sent-timeout":         {Weight: minor, Line: "failover.repoint"},
		"+slave-reconf-sent-be":              {Weight: minor, Line: "failover.repoint"},
		"+failover-end-for-timeout":          {Weight: major, Line: "failover.repoint"},
		"+failover-end":                      {Weight: major, Line: "failover.repoint"},

		"+config-update-from": {Weight: minor, Line: "hello.adopt"},
		"+switch-master":      {Weight: minor, Line: "hello.adopt"},
		"+switch-master.late": {Weight: major, Line: "hello.adopt"},
		"+convert-to-slave":   {Weight: major, Line: "info.repair"},
		"+fix-slave-config":   {Weight: major, Line: "info.repair"},
		"+slave":              {Weight: minor},
		"+sentinel":           {Weight: minor},
		"+reboot":             {Weight: minor},
		"+monitor":            {Weight: minor},
		"+reset-master":       {Weight: major},
		"+set":                {Weight: minor},

		"became-master":            {Weight: major},
		"became-replica":           {Weight: minor},
		"became-replica.demoted":   {Weight: minor},
		"master-link-lost":         {Weight: minor},
		"master-link-lost.timeout": {Weight: major},
		"master-link-lost.told":    {Weight: minor},
		"partial-resync":           {Weight: minor},
		"full-resync":              {Weight: major},
		"writes-stopped":           {Weight: major},
		"writes-resumed":           {Weight: minor},
		"writes-lost":              {Weight: major},
		"write-acknowledged":       {Weight: major},
		"write-refused.readonly":   {Weight: major},
		"write-refused.noreplicas": {Weight: major},
		"read-answered":            {Weight: major},
		EventClientMoved:           {Weight: major},

		"+sdown.before":            {Weight: minor, Line: "watch.sdown"},
		"+sentinel-address-switch": {Weight: minor},
		"hello-ignored.myid":       {Weight: major},
		"hello-ignored.name":       {Weight: major},
		"loopback-address":         {Weight: major},
		"became-master.console":    {Weight: major},
		"became-replica.console":   {Weight: major},
		"snapshot":                 {Weight: minor},
		"snapshot.sent":            {Weight: minor},
		"snapshot.received":        {Weight: minor},
		"snapshot-loaded":          {Weight: major},
	}
	for _, reason := range reasons() {
		kinds[string(reason)] = engine.EventKind{Weight: major}
	}
	return kinds
}
