package scenario_test

import (
	"errors"
	"regexp"
	"strings"
	"testing"

	"quorumlab/engine/enginetest"
	"quorumlab/engine/scenario"
	"quorumlab/engine/text"
)

func TestPastedSpacesReadAsPlainOnes(t *testing.T) {
	for _, space := range []string{"\u00a0", "\u202f", "\u3000", "\u2002", " \u200b", "\ufeff ", " \u200e"} {
		pasted := []string{strings.ReplaceAll(clean, " ", space), strings.ReplaceAll(clean, "\n", space+"\n"+space+"\n")}
		for i, r := range clean {
			if r == ' ' {
				pasted = append(pasted, clean[:i]+space+clean[i+1:])
			}
		}
		for _, src := range pasted {
			if c, err := protocols().Parse([]byte(src)); err != nil || string(scenario.Format(c)) != clean {
				t.Fatalf("%q: %v", src, err)
			}
		}
	}
}

const spelledOut = `protocol: raft
seed: 7
nodes:
  a:
    host: east
    kind: node
    term: 2
  b: {host: west}
  c: {}
network:
  delay: 5ms..20ms
  loss: 1%
settings:
  heartbeat: 40ms
  leader: a
  pre-vote: true
  break:
    - log-check
script:
  - 1s kill a
  - 2s restart a
  - 3s heal
duration: 4s
`

// Each protocol's ready files, as Share saves them, with one value left out at a time.
func TestAnEmptyValueIsRefusedAtItsOwnLine(t *testing.T) {
	value := regexp.MustCompile(`: ([^,{}\[\n]+)`)
	for _, p := range protocols() {
		for _, slug := range scenario.Gallery(p) {
			file := string(scenario.Format(enginetest.Ready(t, p, slug)))
			for _, m := range value.FindAllStringSubmatchIndex(file, -1) {
				_, err := protocols().Parse([]byte(file[:m[2]] + file[m[3]:]))
				if e, refused := errors.AsType[*text.Error](err); refused && e.Line != 1+strings.Count(file[:m[2]], "\n") {
					t.Errorf("%s/%s without the value after %q: %v", p.Name, slug, file[max(0, m[2]-20):m[2]], err)
				}
			}
		}
	}
}

// A slip on one line is either harmless or refused at that line.
func TestASlipIsRefusedAtItsOwnLine(t *testing.T) {
	if _, err := protocols().Parse([]byte(spelledOut)); err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.TrimSpace(spelledOut), "\n")
	for _, slip := range [][2]string{
		{`(:|-) .*`, "$1"}, {`(:|-) .*`, "$1 # later"}, {`(:|-) .*`, `$1 ""`}, {`(:|-) .*`, "$1 ~"}, {`(:|-) .*`, "$1 ???"}, {`(:|-) .*`, "$1 {x: y}"},
		{`(:|-) `, `$1 "`}, {`(:|-) `, "$1 ["}, {`(:|-) `, "$1 *"}, {`(:|-) `, "$1 @"}, {`(:|-) (.*)`, "$1 “$2”"},
		{`: `, ":"}, {`: `, " "}, {`: `, "："}, {`:$`, ""}, {`:$`, "："}, {`- `, "-"}, {`- `, "– "}, {`- `, ""},
		{`^ +`, "\t"}, {`^ ( b| c| loss| leader)`, "$1"}, {`^(  [bcl]|seed)`, " $1"}, {`$`, " # \xe9"}, {`$`, "\x01"}, {`([^:])$`, "$1: x"},
	} {
		for i, line := range lines {
			slipped := regexp.MustCompile(slip[0]).ReplaceAllString(line, slip[1])
			for _, end := range []string{"\n", "\r", "\r\n\r\n"} {
				src := strings.Join(lines[:i], end) + strings.Repeat(end, min(i, 1)) + slipped + end + strings.Join(lines[i+1:], end)
				_, err := protocols().Parse([]byte(src))
				want := 1 + i*max(1, strings.Count(end, "\n"))
				if e, refused := errors.AsType[*text.Error](err); refused && e.Line != want {
					t.Errorf("%q on line %d, ended by %q: %.110v", slipped, want, end, err)
					break
				}
			}
		}
	}
}

func TestRefusalsFarFromTheirCause(t *testing.T) {
	for src, want := range map[string]string{
		" protocol: raft\nseed: 7":                                            "line 2: a second YAML document",
		"protocol raft\n# note\n\nseed: 7":                                    "line 1: expected lines of the form",
		"protocol: raft\nscript:\n  - 1s kill n1\n   - 2s heal":               "line 3: this line runs on into the next",
		"protocol: sentinel\nsettings:\n  quorum: 2\n  master-name:\nseed: 1": "line 4: ",
		"seed: 1\nprotocol:\nnodes: 3":                                        `line 2: "protocol" has no value`,
		"protocol: raft\n---\nseed: [":                                        "line 3: a second YAML document",
		"protocol: raft\n---\n---\nseed: 1":                                   "line 3: a second YAML document",
		"protocol: raft\nnodes:\n  a: {}\n  b: {log: [2, 1]}":                 "line 4: ",
		"protocol: raft\nscript: |-\n\n  1s heal\n  # x\n  2s kil":            "line 6: unknown command",
		"protocol: raft\nscript: &a !!str |\n  1s heal\n  2s kil":             "line 4: unknown command",
		"protocol: raft\nscript:\n  - 1s heal\n  -2s heal\nseed: 1":           "line 4: ",
	} {
		if _, err := protocols().Parse([]byte(src)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q\n got %v\nwant %s", src, err, want)
		}
	}
}
