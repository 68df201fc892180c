package search

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/explore"
	"quorumlab/engine/scenario"
	"quorumlab/engine/text"
)

// advise looks at each rule that is switched off. It warns at once of one that cannot matter.
// Once the search has failed, it also points to what each of the others is there for.
func (s *Search) advise(w explore.Formatter, failed bool) []explore.Advice {
	var advice []explore.Advice
	for _, rule := range s.config.Protocol.Rules {
		if !s.config.Settings.Broken(rule.Name) {
			continue
		}
		args := []any{"rule", text.Say("rule." + rule.Name), "count", s.config.Members().Len(), "claim", text.Say("property." + s.property)}
		var sentence string
		switch {
		case isIdle(rule, &s.config):
			sentence = w.Say("advice.idle", append(args, "why", text.Say("rule."+rule.Name+".idle"))...)
		case slices.Contains(rule.Spares, s.property):
			sentence = w.Say("advice.spared", args...)
		case failed && rule.Guards != "" && rule.Guards != s.property:
			sentence = w.Say("advice.elsewhere", args...)
		default:
			continue
		}
		advice = append(advice, explore.Advice{Text: sentence, Offer: offerFor(w, rule, s.config)})
	}
	return advice
}

func isIdle(rule engine.Rule, c *engine.Config) bool { return rule.Idle != nil && rule.Idle(c) }

// offerFor is a search for what a rule guards, in a cluster of a size at which the rule
// matters. It is nil if there is no such size, or the cluster does not fit in a link.
func offerFor(w explore.Formatter, rule engine.Rule, c engine.Config) *explore.Offer {
	const smallestOffered, largestOffered = 3, 5
	key := "advice.offer"
	c.Script = nil
	for size := smallestOffered; size <= largestOffered && isIdle(rule, &c); size++ {
		c.Resize(c.Nodes[c.Members().First()].Kind, size)
		key = "advice.offer.resized"
	}
	if rule.Guards == "" || isIdle(rule, &c) || c.Validate() != nil {
		return nil
	}
	link, err := scenario.Link(c)
	if err != nil {
		return nil
	}
	text := w.Say(key, "count", c.Members().Len(), "name", rule.Guards, "claim", text.Say("property."+rule.Guards))
	return &explore.Offer{Text: text, Link: link, Property: rule.Guards}
}
