package scenario_test

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"io"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"quorumlab/engine"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/scenario"
)

func fileIn(t *testing.T, link string) []byte {
	t.Helper()
	r, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(link[strings.LastIndex(link, ".")+1:])))
	if err != nil {
		t.Fatal(err)
	}
	file, err := io.ReadAll(r)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// rewritten is a file as the YAML library would write the whole of it.
func rewritten(t *testing.T, file []byte) []byte {
	t.Helper()
	var document yaml.Node
	if err := yaml.Unmarshal(file, &document); err != nil {
		t.Fatalf("%v in\n%s", err, file)
	}
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	if err := encoder.Encode(&document); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestALinkerGivesTheLinkOfAnyScriptOfItsCluster(t *testing.T) {
	all := protocols()
	for _, p := range all {
		for seed, slug := range scenario.Gallery(p) {
			ready := enginetest.Ready(t, p, slug)
			linker := scenario.NewLinker(ready)
			c := enginetest.RandomFaults(t, ready, int64(seed))
			ready.Script, ready.Duration = c.Script, c.Duration
			if words := []string{"#:'", "场景", "\x01", "😀"}; p.Name == "sentinel" {
				asked := engine.Command{Verb: engine.Ask, Groups: [][]string{{ready.Nodes[0].Name}}, Words: []string{"GET", words[seed%len(words)]}}
				ready.Script = append([]engine.Command{asked}, ready.Script...)
			}
			link, err := linker.Link(ready)
			if err != nil {
				t.Fatal(err)
			}
			if file := fileIn(t, link); !bytes.Equal(file, rewritten(t, file)) {
				t.Errorf("%s/%s is written as\n%s\nand not as\n%s", p.Name, slug, file, rewritten(t, file))
			}
			opened, _, err := all.Open(link)
			if err != nil || !bytes.Equal(scenario.Format(opened), scenario.Format(ready)) {
				t.Errorf("%s/%s does not open as it was: %v", p.Name, slug, err)
			}
		}
	}
}
