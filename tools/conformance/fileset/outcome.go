package fileset

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// How much of what was written before a Restart is there afterwards.
const (
	KeptAll  = "all"
	KeptSome = "some"
	KeptNone = "none"
)

// Verdict is what a client and an operator would say happened. Nodes are given by their machine, and 0 is none.
type Verdict struct {
	Master   int    `yaml:"master"`             // before the fault, by the first sentinel that answers
	Writes   bool   `yaml:"writes"`             // before the fault
	Promoted int    `yaml:"promoted,omitempty"` // the new master, if it takes the client's write
	Rejoins  bool   `yaml:"rejoins,omitempty"`  // after a Return, the old master copies the new
	Kept     string `yaml:"kept,omitempty"`     // after a Restart
}

// Outcome is a verdict with the Telling events that led to it, in alphabetical order.
type Outcome struct {
	Verdict `yaml:",inline"`
	Before  []string `yaml:"before,omitempty"`
	After   []string `yaml:"after,omitempty"`
}

// Telling lists the events in some sentinels' logs that an Outcome keeps.
func Telling(logs string) []string {
	return slices.DeleteFunc(telling(), func(event string) bool { return !strings.Contains(logs, " "+event+" ") })
}

// lasting lists the events that tell of a state, and not of a step on the way to it.
func lasting() []string {
	return []string{"+sdown master", "+sdown sentinel", "+sdown slave", "+sentinel-address-switch"}
}

func telling() []string {
	return []string{
		"+convert-to-slave", "+odown master", "+reboot master", "+sdown master", "+sdown sentinel", "+sdown slave",
		"+sentinel-address-switch", "+switch-master",
		"-failover-abort-no-good-slave", "-failover-abort-not-elected", "-failover-abort-slave-timeout",
	}
}

// KeptOf words how many of some writes are left.
func KeptOf(left, written int) string {
	switch left {
	case 0:
		return KeptNone
	case written:
		return KeptAll
	default:
		return KeptSome
	}
}

func (o Outcome) String() string {
	var node yaml.Node
	if err := node.Encode(o); err != nil {
		panic(err) // it holds only numbers and text
	}
	node.Style = yaml.FlowStyle
	text, err := yaml.Marshal(&node)
	if err != nil {
		panic(err)
	}
	return strings.TrimSpace(string(text))
}

// Common is the verdict of several runs, with the events that all of them had. It is false if their verdicts differ.
func Common(runs []Outcome) (Outcome, bool) {
	common := Outcome{runs[0].Verdict, slices.Clone(runs[0].Before), slices.Clone(runs[0].After)}
	for _, run := range runs[1:] {
		if run.Verdict != common.Verdict {
			return Outcome{}, false
		}
		common.Before = slices.DeleteFunc(common.Before, func(event string) bool { return !slices.Contains(run.Before, event) })
		common.After = slices.DeleteFunc(common.After, func(event string) bool { return !slices.Contains(run.After, event) })
	}
	return common, true
}

// Recording is what one server did, by the name of the set.
type Recording map[string]Outcome

// Recordings reads those of a folder, by the name of the server.
func Recordings(folder string) (map[string]Recording, error) {
	paths, err := filepath.Glob(filepath.Join(folder, "*-[0-9]*.yaml"))
	if err != nil {
		return nil, err
	}
	recordings := map[string]Recording{}
	for _, path := range paths {
		var recording Recording
		if err := decode(path, &recording); err != nil {
			return nil, err
		}
		recordings[strings.TrimSuffix(filepath.Base(path), ".yaml")] = recording
	}
	return recordings, nil
}

// Save writes the recording of a server, such as "redis-8.8.0", into a folder.
func (r Recording) Save(folder, server string) error {
	text := "# What " + server + " did on the sets of sets.yaml. Written by the conformance tool's -record.\n"
	for _, name := range slices.Sorted(maps.Keys(r)) {
		text += fmt.Sprintf("%s: %s\n", name, r[name])
	}
	return os.WriteFile(filepath.Join(folder, server+".yaml"), []byte(text), 0o600)
}
