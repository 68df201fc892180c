package raft_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/enginetest"
)

var outcomeSeeds = flag.Int("seeds", 200, "how many seeds TestOutcomes plays for each set-up")

// setup is one line of testdata/outcomes.json, which says where its figures come from.
type setup struct {
	ID         string
	Nodes      int
	Cold       bool
	Settings   map[string]string
	Script     []string
	Duration   engine.Time `json:"duration_ms"`
	WonShare   float64     `json:"won_share"`
	FirstWin   float64     `json:"first_win_ms"`
	StepDown   float64     `json:"step_down_ms"`
	TermGrowth float64     `json:"term_growth"`
}

func median(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(values))[(len(values)-1)/2]
}

func within(t *testing.T, what string, got, wanted, share float64) {
	t.Helper()
	if math.Abs(got-wanted) > share*wanted {
		t.Errorf("%s is %.1f, want within %.0f%% of %.1f", what, got, 100*share, wanted)
	}
}

// runToEvent plays on until the next event with this name, and reports whether one came by the limit.
func runToEvent(sim *engine.Sim, name string, limit engine.Time) bool {
	for seen := len(sim.Events); sim.Step(limit); {
		for ; seen < len(sim.Events); seen++ {
			if sim.Events[seen].Name() == name {
				return true
			}
		}
	}
	return false
}

// settling is how long a first leader is left in peace: 200 ms, plus a random
// part of the cycle of heartbeats and quorum checks.
func settling(seed int64) engine.Time {
	random := engine.NewRandom(seed, 1<<32)
	return random.In(engine.Range{Min: 200 * ms, Max: 350 * ms})
}

func warmUp(sim *engine.Sim) {
	for sim.Leader() == engine.Nobody {
		runToEvent(sim, "elected", engine.Minute)
		sim.RunUntil(sim.Now() + settling(sim.Config.Seed))
	}
}

func highestTerm(sim *engine.Sim) int {
	term := 0
	for id := range sim.Config.Members().All() {
		term = max(term, sim.Status(id).Term)
	}
	return term
}

// measured is one run of a setup. A time is 0 if the thing never happened.
type measured struct{ firstWin, stepDown, termGrowth float64 }

// play runs a setup to its end, or if toEnd is false, only to its first win.
func (s setup) play(t *testing.T, c engine.Config, toEnd bool) (o measured) {
	sim := engine.New(c)
	if !s.Cold {
		warmUp(sim)
	}
	zero, seen, term, old := sim.Now(), len(sim.Events), highestTerm(sim), sim.Leader()
	roles := []string{"L", strings.Join(c.Names(engine.SetOf(old)), "")}
	for i, name := range c.Names(c.All().Without(old)) {
		roles = append(roles, fmt.Sprint("F", i+1), name)
	}
	names := strings.NewReplacer(roles...)
	for _, line := range s.Script {
		word, command, _ := strings.Cut(line, " ")
		at, _ := engine.ParseTime(word)
		if runToEvent(sim, "elected", zero+at) && !toEnd {
			return measured{firstWin: (sim.Now() - zero).Milliseconds()}
		}
		sim.RunUntil(zero + at)
		enginetest.Do(t, sim, names.Replace(command))
	}
	if runToEvent(sim, "elected", zero+s.Duration*ms); toEnd {
		sim.RunUntil(zero + s.Duration*ms)
	}
	for _, e := range slices.Backward(sim.Events[seen:]) {
		if e.Name() == "elected" {
			o.firstWin = (e.At - zero).Milliseconds()
		} else if e.Name() == "stepped-down" && e.Node == old {
			o.stepDown = (e.At - zero).Milliseconds()
		}
	}
	o.termGrowth = float64(highestTerm(sim) - term)
	// That includes lease reads, which the measured library answers stale.
	wantPromisesKept(t, sim)
	return o
}

func TestOutcomes(t *testing.T) {
	t.Parallel()
	var file struct{ Setups []setup }
	src, err := os.ReadFile("testdata/outcomes.json")
	if err == nil {
		err = json.Unmarshal(src, &file)
	}
	if err != nil || len(file.Setups) != 70 {
		t.Fatalf("read %d set-ups: %v", len(file.Setups), err)
	}
	for _, s := range file.Setups {
		t.Run(s.ID, func(t *testing.T) {
			t.Parallel()
			s.check(t)
		})
	}
}

func (s setup) check(t *testing.T) {
	c := config(t, "nodes: %d", s.Nodes)
	for name, value := range s.Settings {
		c = with(t, c, name, value)
	}
	// Only the time to a winner needs many seeds, so most runs stop there.
	seeds, whole := *outcomeSeeds, *outcomeSeeds/8
	if s.WonShare == 0 {
		seeds = whole
	}
	var wins, stepDowns, growths []float64
	for seed := range seeds {
		c.Seed = int64(seed + 1)
		o := s.play(t, c, seed < whole)
		if o.firstWin > 0 {
			wins = append(wins, o.firstWin)
		}
		if seed < whole {
			stepDowns = append(stepDowns, o.stepDown)
			growths = append(growths, o.termGrowth)
		}
	}
	t.Logf("| %s | first win %.0f (%.0f) | step-down %.0f (%.0f) | term growth %.0f (%.0f) |",
		s.ID, median(wins), s.FirstWin, median(stepDowns), s.StepDown, median(growths), s.TermGrowth)
	within(t, "the share of runs with a winner", float64(len(wins))/float64(seeds), s.WonShare, 0)
	within(t, "the median time to a winner", median(wins), s.FirstWin, 0.1)
	within(t, "the median time until the old leader steps down", median(stepDowns), s.StepDown, 0.25)
	if got := median(growths); math.Abs(got-s.TermGrowth) > math.Ceil(s.TermGrowth/8) {
		t.Errorf("the term grew by %.0f, want about %.0f", got, s.TermGrowth)
	}
}
