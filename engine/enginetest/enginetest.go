// Package enginetest holds what the protocols' tests share: scripts with golden
// transcripts, recorded histories, the conformance suite and a toy protocol. Only tests import it.
package enginetest

import (
	"cmp"
	"flag"
	"os"
	"path/filepath"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/outcome"
	"quorumlab/engine/scenario"
	"quorumlab/engine/text"
)

var update = flag.Bool("update", false, "rewrite the golden files, and add to the recorded histories")

// Config reads a scenario for this protocol; the source need not name it.
func Config(t testing.TB, p *engine.Protocol, src string) engine.Config {
	t.Helper()
	c, err := scenario.Protocols{p}.Parse([]byte(src + "\nprotocol: " + p.Name))
	if err != nil {
		t.Fatalf("%v\n%s", err, src)
	}
	return c
}

// Ready loads one of the protocol's ready scenarios.
func Ready(t testing.TB, p *engine.Protocol, slug string) engine.Config {
	t.Helper()
	c, err := scenario.Ready(p, slug)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// Do carries out commands on a run, now.
func Do(t testing.TB, sim *engine.Sim, commands ...string) {
	t.Helper()
	for _, text := range commands {
		command, err := scenario.ParseCommand(&sim.Config, text)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		sim.Apply(command)
	}
}

// Named lists a run's events that have this name.
func Named(sim *engine.Sim, name string) []engine.Event {
	var events []engine.Event
	for _, e := range sim.Events {
		if e.Name() == name {
			events = append(events, e)
		}
	}
	return events
}

// Golden compares text with testdata/NAME, or rewrites that under -update.
func Golden(t *testing.T, name, got string) {
	t.Helper()
	path := filepath.Join("testdata", name)
	if *update {
		writeFile(t, path, got)
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if got != string(want) {
		t.Errorf("%s changed. If that is meant, run with -update; if a history changed, raise the protocol's Revision.\n%s", path, got)
	}
}

func writeFile(t *testing.T, path, content string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

// Transcripts holds the narration of each ready scenario to its golden file.
func Transcripts(t *testing.T, p *engine.Protocol) {
	t.Helper()
	for _, slug := range scenario.Gallery(p) {
		Golden(t, "transcripts/"+slug+".txt", outcome.Narrate(engine.Run(Ready(t, p, slug)), text.English))
	}
}

// Sized is the protocol's default cluster, grown or shrunk to this many nodes
// through the kinds that it has several of.
func Sized(p *engine.Protocol, size int) engine.Config {
	c := engine.DefaultConfig(p)
	for i := 0; len(c.Nodes) != size; i++ {
		kind := &p.Kinds[i%len(p.Kinds)]
		if kind.Count > 1 {
			c.Resize(kind, c.OfKind(kind.Name).Len()+cmp.Compare(size, len(c.Nodes)))
		}
	}
	return c
}
