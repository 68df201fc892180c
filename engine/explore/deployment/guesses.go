package deployment

import (
	"slices"
	"strconv"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/review"
)

// guess is one of a review's guesses, as a report follows it.
type guess struct {
	review.Guess
	id   string
	open bool // nobody has settled it
	// decisive is set if other answers to the open guesses of its kind change whether a problem stops the cluster.
	decisive bool
}

// lastPart is a catalog key without its heading.
func lastPart(key string) string {
	_, name, _ := strings.Cut(key, ".")
	return name
}

// guessesOf names each guess by its kind and its node, as in "alive:s4", so that the name survives a correction.
func guessesOf(c *engine.Config, reviewed review.Review, answered []string) []guess {
	var guesses []guess
	taken := map[string]int{}
	for _, g := range reviewed.Guesses {
		id := lastPart(g.Text.Key)
		if node, named := g.Text.Arg("node").(engine.NodeID); named {
			id += ":" + c.Nodes[node].Name
		}
		taken[id]++
		if taken[id] > 1 {
			id += ":" + strconv.Itoa(taken[id])
		}
		// What was guessed about dead nodes changes nothing.
		nodes, named := g.Text.Arg("nodes").(engine.NodeSet)
		moot := named && nodes&^c.StartsDown() == 0
		guesses = append(guesses, guess{Guess: g, id: id, open: !moot && !slices.Contains(answered, id)})
	}
	return guesses
}

// markDecisive gives all the open guesses of one kind their other answer, and reviews the cluster again.
func markDecisive(c *engine.Config, reviewed review.Review, guesses []guess) {
	otherwise := map[string][]review.Edit{} // by kind of guess
	for _, g := range guesses {
		if g.open && len(g.Choices) == 2 {
			other := g.Choices[0]
			if other.Chosen {
				other = g.Choices[1]
			}
			otherwise[g.Text.Key] = append(otherwise[g.Text.Key], other.Edits...)
		}
	}
	for kind, edits := range otherwise {
		other, err := review.Edited(*c, edits)
		decisive := err == nil && isStopped(reviewOf(other)) != isStopped(reviewed)
		for i, g := range guesses {
			if g.open && g.Text.Key == kind {
				guesses[i].decisive = decisive
			}
		}
	}
}

func isStopped(reviewed review.Review) bool {
	return slices.ContainsFunc(reviewed.Problems, func(p review.Problem) bool { return p.Severity == review.Stops })
}
