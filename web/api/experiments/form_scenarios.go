package experiments

import (
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/explore/deployment"
	"quorumlab/engine/live"
	"quorumlab/engine/scenario"
)

// choose finds the scenario that an address names, and offers all the others.
// It is ?scenario=PROTOCOL or PROTOCOL/SLUG, or else the run of ?run=LINK.
func (f *formBuilder) choose() (engine.Config, error) {
	f.clusters = deployment.Clusters(f.Protocols)
	for _, name := range []string{"run", "scenario"} {
		if value := f.query.Get(name); value != "" {
			f.Kept[name] = value
		}
	}
	field := ExperimentField{Name: "scenario", Label: f.say("field.scenario"), Value: f.Kept["scenario"], Resets: "fault setting values property break answered kept"}
	var c engine.Config
	if f.Kept["run"] != "" {
		run, err := live.ReadLink(f.Protocols, f.Kept["run"])
		if err != nil {
			return c, err
		}
		c = run[0]
		field.Options = append(field.Options, f.ownScenario(c))
	} else if field.Value == "" {
		field.Value = f.usual(f.Plan.Kind)
	}
	var err error
	if field.Value != "" {
		c, field.Help, err = f.ready(field.Value, f.lang)
		if err != nil {
			return c, err
		}
	}
	field.Groups = f.gallery()
	f.Fields = append(f.Fields, field)
	f.Plan.Link, err = scenario.Link(c)
	return c, err
}

func (f *formBuilder) ownScenario(c engine.Config) ExperimentOption {
	return ExperimentOption{Label: f.say("field.scenario.own", "protocol", c.Printer(f.lang).Say("title"))}
}

// usual is the scenario on which an experiment has most to show.
func (f *formBuilder) usual(kind ExperimentKind) string {
	switch {
	case kind == ExperimentSearch:
		// The course starts with the protocol that is easiest to break.
		return f.Protocols[0].Name
	case kind == ExperimentDeployment && len(f.clusters) > 0:
		return f.clusters[0].Config.Protocol.Name + "/" + f.clusters[0].Slug
	default:
		return f.Protocols.Featured().Name
	}
}

func (f *formBuilder) ready(name, lang string) (c engine.Config, about string, err error) {
	name, slug, _ := strings.Cut(name, "/")
	protocol, err := f.Protocols.Find(name)
	if err != nil {
		return c, "", err
	}
	if slug == "" {
		return live.Opening(protocol, 1, false), protocol.Printer(lang).Say("summary"), nil
	}
	for _, cluster := range f.clusters {
		if cluster.Config.Protocol == protocol && cluster.Slug == slug {
			return cluster.Config, deployment.Printer(lang).Say("cluster." + slug + ".about"), nil
		}
	}
	c, err = scenario.Ready(protocol, slug)
	return c, protocol.Printer(lang).Say("scenario." + slug + ".about"), err
}

func (f *formBuilder) gallery() []ExperimentGroup {
	var groups []ExperimentGroup
	for _, protocol := range f.Protocols {
		printer := protocol.Printer(f.lang)
		group := ExperimentGroup{Label: printer.Say("title")}
		offer := func(value, label string) {
			label = f.say("field.scenario.ready", "protocol", group.Label, "title", label)
			group.Options = append(group.Options, ExperimentOption{Value: value, Label: label})
		}
		offer(protocol.Name, f.say("field.scenario.usual"))
		for _, cluster := range f.clusters {
			if cluster.Config.Protocol == protocol {
				offer(protocol.Name+"/"+cluster.Slug, deployment.Printer(f.lang).Say("cluster."+cluster.Slug))
			}
		}
		for _, slug := range scenario.Gallery(protocol) {
			offer(protocol.Name+"/"+slug, printer.Say("scenario."+slug))
		}
		groups = append(groups, group)
	}
	return groups
}
