package audit

import (
	"slices"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/review"
	"quorumlab/engine/sentinel/setup"
	"quorumlab/engine/text"
)

func (r *reviewer) guessed(guess string) engine.NodeSet {
	return r.Where(func(n engine.NodeSpec) bool { return slices.Contains(n.Options.Words(setup.OptionGuessed), guess) })
}

func (r *reviewer) guess(text text.Text, choices ...review.Choice) {
	r.Guesses = append(r.Guesses, review.Guess{Text: text, Choices: choices})
}

// choice is an answer that gives some nodes one value of an option.
func (r *reviewer) choice(key string, nodes engine.NodeSet, option, value string) review.Choice {
	chosen := r.where(nodes, func(id engine.NodeID) bool { return r.option(id, option) == value }) == nodes
	return review.Choice{Label: text.Say("choice." + key), Edits: r.edits(nodes, option, value), Chosen: chosen}
}

func (r *reviewer) listGuesses() {
	r.Invented = r.guessed(setup.GuessInvented)
	if others := r.Settings.Words(setup.SettingLeftOut); len(others) > 0 {
		r.guess(text.Say("guess.left-out", "names", others, "count", len(others), "chosen", r.Settings.Word(setup.SettingName)))
	}
	r.guessInvented()
	for id := range r.guessed(setup.GuessAlive).All() {
		node := engine.SetOf(id)
		r.guess(text.Say("guess.alive", "node", id, "host", r.hostOf(id)),
			r.choice("alive", node, engine.OptionDown, "false"), r.choice("dead", node, engine.OptionDown, "true"))
	}
	for id := range r.guessed(setup.GuessAddress).All() {
		node := engine.SetOf(id)
		r.guess(text.Say("guess.address", "node", id),
			r.choice("reachable", node, setup.OptionAddress, setup.AddressOwn), r.choice("unreachable", node, setup.OptionAddress, setup.Nobody))
	}
	r.guessProtection()
	r.guessPasswords()
	if nodes := r.guessed(setup.GuessHost); nodes != 0 {
		r.Guesses = append(r.Guesses, review.Guess{Text: text.Say("guess.host", "nodes", nodes), Hosts: nodes})
	}
	for id := range r.guessed(setup.GuessFile).All() {
		r.Guesses = append(r.Guesses, review.Guess{Text: text.Say("guess.file", "node", id, "file", PlaceOf(r.Nodes[id], "").File), Hosts: engine.SetOf(id)})
	}
	if nodes := r.guessed(setup.GuessSettings) &^ r.Invented; nodes != 0 {
		r.guess(text.Say("guess.settings", "nodes", nodes))
	}
}

func (r *reviewer) hostOf(id engine.NodeID) text.Text {
	if r.Nodes[id].Host == "" {
		return text.Say("guess.no-host")
	}
	return text.Literal(r.Nodes[id].Host)
}

// guessInvented offers to take the last of each kind away, for as long as the cluster can do without one.
func (r *reviewer) guessInvented() {
	for _, kind := range r.Protocol.Kinds {
		all := r.OfKind(kind.Name)
		invented := all & r.Invented
		if invented == 0 {
			continue
		}
		var choices []review.Choice
		if last := slices.Max(slices.Collect(invented.All())); all.Len() > kind.Min {
			choices = []review.Choice{{Label: text.Say("choice.remove", "node", last), Edits: r.edits(engine.SetOf(last), review.EditRemove, "")}}
		}
		r.guess(text.Say("guess.invented."+kind.Name, "nodes", invented), choices...)
	}
}

// guessProtection asks about protected mode where no file sets it, since it may be lifted from outside the file.
func (r *reviewer) guessProtection() {
	nodes := r.guessed(setup.GuessProtected)
	if nodes != 0 {
		r.guess(text.Say("guess.protected", "nodes", nodes),
			r.choice("protected", nodes, setup.OptionProtected, "true"), r.choice("unprotected", nodes, setup.OptionProtected, "false"))
	}
}

// guessPasswords lets a person say that a login which fails by the files is put right from outside them.
func (r *reviewer) guessPasswords() {
	if nodes := r.guessed(setup.GuessPassword); nodes != 0 {
		r.guess(text.Say("guess.password", "nodes", nodes))
	}
	var edits []review.Edit
	for _, link := range r.deniedLinks() {
		if link.IsLogin() && len(r.Nodes[link.From].Options.Words(setup.OptionSource)) > 0 {
			// The scenario records that a person vouched for this password, and that the files did not show it.
			guesses := appendNew(slices.Clone(r.Nodes[link.From].Options.Words(setup.OptionGuessed)), setup.GuessPassword)
			edits = appendNew(edits, r.edits(engine.SetOf(link.From), setup.OptionGuessed, strings.Join(guesses, " "))...)
			edits = appendNew(edits, r.fixDenial(link.Denial)...)
		}
	}
	if edits != nil {
		r.guess(text.Say("guess.elsewhere"),
			review.Choice{Label: text.Say("choice.in-files"), Chosen: true}, review.Choice{Label: text.Say("choice.elsewhere"), Edits: edits})
	}
}

func appendNew[T comparable](list []T, items ...T) []T {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}
