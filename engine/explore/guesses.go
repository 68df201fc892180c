package explore

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/scenario"
)

// guess is one of a review's guesses, as a report follows it.
type guess struct {
	engine.Guess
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
func guessesOf(c *engine.Config, review engine.Review, answered []string) []guess {
	var guesses []guess
	taken := map[string]int{}
	for _, g := range review.Guesses {
		id := lastPart(g.Text.Key)
		if node, named := g.Text.Arg("node").(engine.NodeID); named {
			id += ":" + c.Nodes[node].Name
		}
		taken[id]++
		if taken[id] > 1 {
			id += ":" + strconv.Itoa(taken[id])
		}
		guesses = append(guesses, guess{Guess: g, id: id, open: !slices.Contains(answered, id)})
	}
	otherwise := map[string][]engine.Edit{} // by kind of guess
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
		other, err := c.Edited(edits)
		decisive := err == nil && isStopped(reviewOf(other)) != isStopped(review)
		for i, g := range guesses {
			if g.open && g.Text.Key == kind {
				guesses[i].decisive = decisive
			}
		}
	}
	return guesses
}

func isStopped(review engine.Review) bool {
	return slices.ContainsFunc(review.Problems, func(p engine.Problem) bool { return p.Severity == engine.Stops })
}

// Corrections are what a person knows better than the files did.
type Corrections struct {
	// Answers are each GUESS=CHOICE, or a bare GUESS to say that it is right.
	Answers []string
	// Hosts are each NODE=HOST. With an empty HOST, the node has a machine of its own.
	Hosts []string
	// Down names nodes that are dead: each a node, a host, or a host with a port.
	Down []string
}

// Apply gives the corrected cluster, with the guesses that are now settled and the nodes that are down.
func (k Corrections) Apply(protocols scenario.Protocols, c engine.Config) (engine.Config, DeploymentOptions, error) {
	var options DeploymentOptions
	c = Retuned(c)
	cluster := studied(c)
	guesses := guessesOf(&cluster, reviewOf(cluster), nil)
	var edits []engine.Edit
	for _, answer := range k.Answers {
		id, choice, _ := strings.Cut(answer, "=")
		more, err := editsOfAnswer(guesses, id, choice)
		if err != nil {
			return c, options, err
		}
		edits = append(edits, more...)
		// A guess that loses a node may still be wrong about the rest.
		if !slices.ContainsFunc(more, func(e engine.Edit) bool { return e.Option == engine.EditRemove }) {
			options.Answered = append(options.Answered, id)
		}
	}
	var placed engine.NodeSet
	for _, entry := range k.Hosts {
		node, host, found := strings.Cut(entry, "=")
		if !found {
			return c, options, words.Error("error.host", "value", entry)
		}
		edits = append(edits, engine.Edit{Node: node, Option: engine.EditHost, Value: strings.TrimSpace(host)})
		placed |= c.Where(func(n engine.NodeSpec) bool { return strings.EqualFold(n.Name, node) })
	}
	c, err := edited(protocols, c, edits)
	if err != nil {
		return c, options, err
	}
	if options.Down, err = findAll(&c, k.Down); err != nil {
		return c, options, err
	}
	deaths := deathsOf(&c, options.Down)
	for _, g := range guesses {
		isDeath := func(choice engine.Choice) bool {
			return len(choice.Edits) == 1 && slices.Contains(deaths, choice.Edits[0])
		}
		if slices.ContainsFunc(g.Choices, isDeath) || g.Hosts != 0 && g.Hosts&^placed == 0 {
			options.Answered = append(options.Answered, g.id)
		}
	}
	c, err = edited(protocols, c, deaths)
	return c, options, err
}

func editsOfAnswer(guesses []guess, id, answer string) ([]engine.Edit, error) {
	var ids, names []string
	for _, g := range guesses {
		ids = append(ids, g.id)
	}
	i := slices.Index(ids, id)
	switch {
	case len(ids) == 0:
		return nil, words.Error("error.no-guess", "name", id)
	case i < 0:
		return nil, words.Error("error.guess", "name", id, "known", ids)
	case answer == "":
		return nil, nil
	}
	for _, choice := range guesses[i].Choices {
		if lastPart(choice.Label.Key) == answer {
			return choice.Edits, nil
		}
		names = append(names, id+"="+lastPart(choice.Label.Key))
	}
	return nil, words.Error("error.answer", "name", id, "value", answer, "known", append(names, id))
}

// deathsOf marks nodes as down, as far as their kinds have the option.
func deathsOf(c *engine.Config, nodes engine.NodeSet) []engine.Edit {
	var edits []engine.Edit
	for id := range nodes.All() {
		if _, declared := c.Nodes[id].Options[engine.OptionDown]; declared {
			edits = append(edits, engine.Edit{Node: c.Nodes[id].Name, Option: engine.OptionDown, Value: "true"})
		}
	}
	return edits
}

// edited reads the edited cluster back from its file, which holds it to every rule of a scenario.
func edited(protocols scenario.Protocols, c engine.Config, edits []engine.Edit) (engine.Config, error) {
	if len(edits) == 0 {
		return c, nil
	}
	next, err := c.Edited(edits)
	if err != nil {
		return c, err
	}
	next, err = protocols.Parse(scenario.Format(next))
	if located, is := errors.AsType[*engine.Error](err); is {
		located.Line = 0 // of a file that nobody has seen
	}
	return next, err
}

func findAll(c *engine.Config, names []string) (all engine.NodeSet, err error) {
	for _, name := range names {
		nodes, err := find(c, name)
		if err != nil {
			return 0, err
		}
		all |= nodes
	}
	return all, nil
}

// find is the nodes, other than clients, that a name or an address stands for.
func find(c *engine.Config, name string) (engine.NodeSet, error) {
	servers := c.All() &^ c.Clients()
	if id := c.ID(name); servers.Has(id) {
		return engine.SetOf(id), nil
	}
	if nodes := c.OnHost(name) & servers; nodes != 0 {
		return nodes, nil
	}
	var nodes engine.NodeSet
	if colon := strings.LastIndex(name, ":"); colon > 0 {
		nodes = c.OnHost(strings.Trim(name[:colon], "[]")) & servers
	}
	switch nodes.Len() {
	case 0:
		return 0, words.Error("error.down", "name", name, "known", c.Names(servers))
	case 1:
		return nodes, nil
	default:
		return 0, words.Error("error.down.port", "name", name, "known", c.Names(nodes))
	}
}

// Fixed is a cluster with the fix of one of its problems, by that problem's ReportProblem.Number.
func Fixed(protocols scenario.Protocols, c engine.Config, number int) (engine.Config, error) {
	problems := reviewOf(studied(c)).Problems
	if number < 1 || number > len(problems) || len(problems[number-1].Edits) == 0 {
		return c, words.Error("error.fix")
	}
	return edited(protocols, Retuned(c), problems[number-1].Edits)
}
