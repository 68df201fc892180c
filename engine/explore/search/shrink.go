package search

import (
	"slices"

	"quorumlab/engine"
)

// edit makes a simpler script out of a copy of one.
type edit func([]engine.Command) []engine.Command

// simplifications lists every way to simplify a script, the boldest first. Each
// leaves fewer commands, fewer names or a rounder time, so they cannot go on for ever.
func simplifications(script []engine.Command) []edit {
	return slices.Concat(omissions(len(script)), narrowings(script), roundings(script))
}

// omissions drop ever shorter stretches, down to each single command, and then
// pairs: a fault and its repair can often go only together.
func omissions(length int) []edit {
	var edits []edit
	for size := length; size > 0; size /= 2 {
		for from := 0; from < length; from += size {
			edits = append(edits, func(s []engine.Command) []engine.Command { return slices.Delete(s, from, min(from+size, length)) })
		}
	}
	for second := range min(length, fewMoves/2) {
		for first := range second {
			edits = append(edits, func(s []engine.Command) []engine.Command {
				return slices.Delete(slices.Delete(s, second, second+1), first, first+1)
			})
		}
	}
	return edits
}

// narrowings leave one node out of a command on several.
func narrowings(script []engine.Command) []edit {
	var edits []edit
	for i, c := range script {
		if len(c.Groups) != 1 || len(c.Groups[0]) == 1 {
			continue
		}
		for n := range c.Groups[0] {
			edits = append(edits, func(s []engine.Command) []engine.Command {
				s[i].Groups = [][]string{slices.Delete(slices.Clone(c.Groups[0]), n, n+1)}
				return s
			})
		}
	}
	return edits
}

// roundings move one command to a rounder time, without passing its neighbours.
func roundings(script []engine.Command) []edit {
	var edits []edit
	for i, c := range script {
		for unit := engine.Second; c.At%unit != 0; unit /= 10 {
			for _, at := range [...]engine.Time{c.At - c.At%unit + unit, c.At - c.At%unit} {
				if i > 0 && at < script[i-1].At || i+1 < len(script) && at > script[i+1].At {
					continue
				}
				edits = append(edits, func(s []engine.Command) []engine.Command {
					s[i].At = at
					return s
				})
			}
		}
	}
	return edits
}

// namesAreKnown reports whether every alias that a script uses is still defined before it.
func namesAreKnown(c *engine.Config) bool {
	var aliases []string
	for _, command := range c.Script {
		for _, word := range slices.Concat(command.Groups...) {
			role := word == engine.RoleLeader || engine.FollowerNumber(word) > 0
			if !role && c.ID(word) == engine.Nobody && c.OnHost(word) == 0 && !slices.Contains(aliases, word) {
				return false
			}
		}
		aliases = append(aliases, command.As)
	}
	return true
}
