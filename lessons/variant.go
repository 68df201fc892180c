package lessons

import (
	"hash/fnv"
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"quorumlab/engine"
	"quorumlab/engine/live"
)

// Student is a student's ID in normal form, so that two ways of typing it are equal.
type Student string

const (
	maxIDLength = 100 // characters, as it was typed
	// maxSeeds is how many seeds are a student's own. A solution that works on
	// one seed in ten leaves about one ID in 10¹¹ without a variant.
	maxSeeds = 256
	// seedBits leaves a seed exact in JavaScript, and two students no seed in common.
	seedBits = 52
)

// A spreadsheet that takes an ID for a number may give it decimals.
var decimals = regexp.MustCompile(`^(\d+)[.,]00?$`)

// ParseStudent keeps an ID's letters and digits. It drops their case and width,
// leading zeros, and the domain of a mail address.
func ParseStudent(typed string) (Student, error) {
	if utf8.RuneCountInString(typed) <= maxIDLength {
		name, _, _ := strings.Cut(strings.TrimLeft(width.Fold.String(typed), "@"), "@")
		id := strings.Map(func(r rune) rune {
			if unicode.In(r, unicode.L, unicode.M, unicode.Nd) {
				return unicode.ToLower(r)
			}
			return -1
		}, decimals.ReplaceAllString(strings.TrimSpace(name), "$1"))
		if id != "" {
			return Student(strings.TrimLeft(id[:len(id)-1], "0") + id[len(id)-1:]), nil
		}
	}
	return "", words.Error("student.bad", "max", maxIDLength)
}

// seeds is the student's own seeds, in the order that they are tried. Links that
// were handed in depend on it, so it must never change.
func (s Student) seeds() iter.Seq[int64] {
	return func(yield func(int64) bool) {
		sum := fnv.New64a()
		_, _ = sum.Write([]byte(s)) // a hash takes everything
		random := engine.NewRandom(int64(sum.Sum64()), 0)
		for range maxSeeds {
			if !yield(int64(random.Uint64() >> (64 - seedBits))) {
				return
			}
		}
	}
}

// Owns reports whether a seed is one of the student's own. It takes no replay,
// and stays true when a revised model makes For pick another of them.
func (s Student) Owns(seed int64) bool {
	for own := range s.seeds() {
		if own == seed {
			return true
		}
	}
	return false
}

// For is a student's variant: the challenge under the first of their seeds on
// which the solution works at par, and neither the near miss nor doing nothing does.
func (c *Challenge) For(student Student) (*Challenge, error) {
	for seed := range student.seeds() {
		variant := c.Seeded(seed)
		if v := variant.Judge(variant.Solution); v.Solved && v.Moves == c.Par &&
			!variant.Judge(variant.Scene.Run).Solved && !variant.Judge(variant.NearMiss).Solved {
			return variant, nil
		}
	}
	return nil, words.Error("student.no-variant", "count", maxSeeds)
}

// Seeded is the challenge under another seed.
func (c *Challenge) Seeded(seed int64) *Challenge {
	return c.withRuns(func(run live.Run) live.Run {
		run = slices.Clone(run)
		run[0].Seed = seed
		return run
	})
}

// Metered is the challenge with a Meter on its own runs.
func (c *Challenge) Metered(m engine.Meter) *Challenge {
	return c.withRuns(func(run live.Run) live.Run { return run.Metered(m) })
}

func (c *Challenge) withRuns(change func(live.Run) live.Run) *Challenge {
	variant, scene := *c, *c.Scene
	scene.Run = change(scene.Run)
	variant.Scene = &scene
	variant.Solution = change(c.Solution)
	variant.NearMiss = change(c.NearMiss)
	return &variant
}
