// Package fileset holds sets of Redis configuration files with what real servers did on them,
// and plays a set in the simulator. It serves the conformance tool and the tests of redisconf.
package fileset

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"
)

// Machines is how many a set has. Each runs a data node and a sentinel.
const Machines = 3

// MasterName is what the client asks the sentinels for.
const MasterName = "shop"

// The faults.
const (
	Kill    = "kill"    // the master's process
	Return  = "return"  // the same, and it starts again after the failover
	Restart = "restart" // at once, before the sentinels miss it
)

// Address is that of a machine. They are counted from 1.
func Address(machine int) string { return fmt.Sprint("192.0.2.", machine) }

// DataFile is the name of the file of a machine's data node.
func DataFile(machine int) string { return fmt.Sprintf("redis-%d.conf", machine) }

// SentinelFile is the name of the file of a machine's sentinel.
func SentinelFile(machine int) string { return fmt.Sprintf("sentinel-%d.conf", machine) }

// Set is a deployment and a fault. The head of sets.yaml describes the fields.
type Set struct {
	Name       string            `yaml:"name"`
	Like       string            `yaml:"like"`
	Lines      yaml.Node         `yaml:"lines"`
	Fault      string            `yaml:"fault"`
	Writes     int               `yaml:"writes"`
	Wait       time.Duration     `yaml:"wait"`
	Late       int               `yaml:"late"`
	Answer     string            `yaml:"answer"`
	Unmodelled []string          `yaml:"unmodelled"`
	Files      map[string]string `yaml:"-"` // by name
}

// Load reads the sets.yaml of a folder.
func Load(folder string) ([]Set, error) {
	var sets []Set
	if err := decode(filepath.Join(folder, "sets.yaml"), &sets); err != nil {
		return nil, err
	}
	for i := range sets {
		if err := sets[i].build(sets[:i]); err != nil {
			return nil, fmt.Errorf("set %s: %w", sets[i].Name, err)
		}
	}
	return sets, nil
}

func decode(path string, into any) error {
	src, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	decoder := yaml.NewDecoder(bytes.NewReader(src))
	decoder.KnownFields(true)
	if err := decoder.Decode(into); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// build fills in the defaults, and makes the files from those of an earlier set.
func (s *Set) build(earlier []Set) error {
	s.Fault = cmp.Or(s.Fault, Kill)
	s.Writes = cmp.Or(s.Writes, 10)
	s.Wait = cmp.Or(s.Wait, 8*time.Second)
	s.Files = map[string]string{}
	if !slices.Contains([]string{Kill, Return, Restart}, s.Fault) {
		return fmt.Errorf("there is no fault %q", s.Fault)
	}
	if slices.ContainsFunc(earlier, func(other Set) bool { return other.Name == s.Name }) {
		return fmt.Errorf("the name %q is taken", s.Name)
	}
	if len(earlier) > 0 {
		like := cmp.Or(s.Like, earlier[0].Name)
		i := slices.IndexFunc(earlier, func(other Set) bool { return other.Name == like })
		if i < 0 {
			return fmt.Errorf("no earlier set is named %q", like)
		}
		maps.Copy(s.Files, earlier[i].Files)
	}
	for entry := range slices.Chunk(s.Lines.Content, 2) {
		var lines []string
		if err := entry[1].Decode(&lines); err != nil {
			return err
		}
		files := filesNamed(entry[0].Value)
		if len(files) == 0 {
			return fmt.Errorf("%q names no file", entry[0].Value)
		}
		for file, machine := range files {
			if err := s.change(file, machine, lines); err != nil {
				return err
			}
		}
	}
	return nil
}

// filesNamed reads a key of lines, and gives the machine of each file. A shared file has none.
func filesNamed(key string) map[string]int {
	files := map[string]int{}
	for word := range strings.FieldsSeq(key) {
		for machine := 1; machine <= Machines; machine++ {
			if word == "data" || word == fmt.Sprint("d", machine) {
				files[DataFile(machine)] = machine
			}
			if word == "sentinels" || word == fmt.Sprint("s", machine) {
				files[SentinelFile(machine)] = machine
			}
		}
		if strings.Contains(word, ".") {
			files[word] = 0
		}
	}
	return files
}

func (s *Set) change(file string, machine int, lines []string) error {
	for _, line := range lines {
		line = strings.ReplaceAll(line, "$self", Address(machine))
		old, replacement, replaces := strings.Cut(line, " =>")
		switch {
		case !replaces:
			s.Files[file] += line + "\n"
		case !strings.Contains(s.Files[file], old):
			return fmt.Errorf("%s has no %q", file, old)
		default:
			s.Files[file] = strings.ReplaceAll(s.Files[file], old, strings.TrimSpace(replacement))
		}
	}
	return nil
}
