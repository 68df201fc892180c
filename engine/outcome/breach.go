package outcome

import (
	"cmp"
	"slices"

	"quorumlab/engine"
)

// Breach is a stretch of time in which some property was broken. One that
// has not ended runs to engine.MaxDuration.
type Breach struct{ From, To engine.Time }

// Breaches lists them in order, with those that overlap joined. The breach of a Lasting
// property goes on until that is restored. Any other covers its finding's evidence, such
// as the time from a write to its loss.
func Breaches(sim *engine.Sim) []Breach {
	var breaches []Breach
	for _, property := range sim.Config.Protocol.Properties {
		breaches = append(breaches, breachesOf(sim, property)...)
	}
	slices.SortFunc(breaches, func(a, b Breach) int { return cmp.Compare(a.From, b.From) })
	var joined []Breach
	for _, b := range breaches {
		last := len(joined) - 1
		if last >= 0 && b.From <= joined[last].To {
			joined[last].To = max(joined[last].To, b.To)
		} else {
			joined = append(joined, b)
		}
	}
	return joined
}

func breachesOf(sim *engine.Sim, property engine.Property) []Breach {
	var breaches []Breach
	for i, f := range sim.Findings {
		if f.Property != property.Name {
			continue
		}
		b := Breach{From: f.Since, To: f.At}
		if property.Lasting {
			b.To = restoredAfter(sim, i)
		}
		breaches = append(breaches, b)
	}
	return breaches
}

// restoredAfter is when the property of a finding held again.
func restoredAfter(sim *engine.Sim, finding int) engine.Time {
	first, _ := slices.BinarySearchFunc(sim.Restored, finding+1, func(r engine.Restoration, found int) int { return cmp.Compare(r.Findings, found) })
	for _, r := range sim.Restored[first:] {
		if r.Property == sim.Findings[finding].Property {
			return r.At
		}
	}
	return engine.MaxDuration
}
