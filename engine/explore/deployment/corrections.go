package deployment

import (
	"errors"
	"slices"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/explore"
	"quorumlab/engine/review"
	"quorumlab/engine/scenario"
	"quorumlab/engine/text"
)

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
func (k Corrections) Apply(protocols scenario.Protocols, c engine.Config) (engine.Config, Options, error) {
	e := &corrector{protocols: protocols, Config: explore.Retuned(c)}
	for _, answer := range k.Answers {
		if err := e.answer(answer); err != nil {
			return c, e.options, err
		}
	}
	if err := e.place(k.Hosts); err != nil {
		return c, e.options, err
	}
	err := e.markDown(k.Down)
	return e.Config, e.options, err
}

// corrector is a cluster in the middle of its corrections.
type corrector struct {
	engine.Config
	protocols scenario.Protocols
	options   Options
}

func (e *corrector) guesses() []guess {
	cluster := studied(e.Config)
	return guessesOf(&cluster, reviewOf(cluster), nil)
}

// apply makes some edits, and notes the guesses that they settle.
func (e *corrector) apply(edits []review.Edit, settles func(guess) bool) (err error) {
	if len(edits) == 0 {
		return nil
	}
	for _, g := range e.guesses() {
		if settles(g) {
			e.options.Answered = append(e.options.Answered, g.id)
		}
	}
	e.Config, err = edited(e.protocols, e.Config, edits)
	return err
}

func (e *corrector) answer(answer string) error {
	id, choice, _ := strings.Cut(answer, "=")
	edits, err := editsOfAnswer(e.guesses(), id, choice)
	if err != nil {
		return err
	}
	// A guess that loses one node may still be wrong about the rest.
	if !slices.ContainsFunc(edits, func(edit review.Edit) bool { return edit.Option == review.EditRemove }) {
		e.options.Answered = append(e.options.Answered, id)
	}
	e.Config, err = edited(e.protocols, e.Config, edits)
	return err
}

func (e *corrector) place(entries []string) error {
	var (
		edits  []review.Edit
		placed engine.NodeSet
	)
	for _, entry := range entries {
		node, host, found := strings.Cut(entry, "=")
		if !found {
			return words.Error("error.host", "value", entry)
		}
		edits = append(edits, review.Edit{Node: node, Option: review.EditHost, Value: strings.TrimSpace(host)})
		placed |= e.Where(func(n engine.NodeSpec) bool { return strings.EqualFold(n.Name, node) })
	}
	return e.apply(edits, func(g guess) bool { return g.Hosts != 0 && g.Hosts&^placed == 0 })
}

func (e *corrector) markDown(names []string) error {
	for _, name := range names {
		nodes, err := find(&e.Config, name)
		if err != nil {
			return err
		}
		e.options.Down |= nodes
	}
	if e.All()&^e.Clients()&^e.StartsDown()&^e.options.Down == 0 {
		return words.Error("error.all-down")
	}
	deaths := deathsOf(&e.Config, e.options.Down)
	isDeath := func(choice review.Choice) bool {
		return len(choice.Edits) == 1 && slices.Contains(deaths, choice.Edits[0])
	}
	return e.apply(deaths, func(g guess) bool { return slices.ContainsFunc(g.Choices, isDeath) })
}

func editsOfAnswer(guesses []guess, id, answer string) ([]review.Edit, error) {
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
func deathsOf(c *engine.Config, nodes engine.NodeSet) []review.Edit {
	var edits []review.Edit
	for id := range nodes.All() {
		if _, declared := c.Nodes[id].Options[engine.OptionDown]; declared {
			edits = append(edits, review.Edit{Node: c.Nodes[id].Name, Option: engine.OptionDown, Value: "true"})
		}
	}
	return edits
}

// edited reads the edited cluster back from its file, which holds it to every rule of a scenario.
func edited(protocols scenario.Protocols, c engine.Config, edits []review.Edit) (engine.Config, error) {
	if len(edits) == 0 {
		return c, nil
	}
	next, err := review.Edited(c, edits)
	if err != nil {
		return c, err
	}
	next, err = protocols.Parse(scenario.Format(next))
	if located, is := errors.AsType[*text.Error](err); is {
		located.Line = 0 // of a file that nobody has seen
	}
	return next, err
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
		if usual := usuallyOn(c, name[colon+1:]); usual != 0 {
			nodes &= usual
		}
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

// usuallyOn is the nodes whose kind has this port as its entry "port.KIND". A scenario itself keeps no ports.
func usuallyOn(c *engine.Config, port string) engine.NodeSet {
	printer := c.Printer(text.English)
	return c.Where(func(n engine.NodeSpec) bool { return printer.Say("port."+n.Kind.Name) == port })
}

// Fixed is a cluster with the fix of one of its problems, by that problem's ReportProblem.Number.
func Fixed(protocols scenario.Protocols, c engine.Config, number int) (engine.Config, error) {
	problems := reviewOf(studied(c)).Problems
	if number < 1 || number > len(problems) || len(problems[number-1].Edits) == 0 {
		return c, words.Error("error.fix")
	}
	return edited(protocols, explore.Retuned(c), problems[number-1].Edits)
}
