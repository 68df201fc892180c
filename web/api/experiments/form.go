package experiments

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/explore"
	"quorumlab/engine/explore/deployment"
	"quorumlab/engine/explore/measure"
	"quorumlab/engine/explore/stats"
	"quorumlab/engine/outcome"
	"quorumlab/engine/scenario"
	"quorumlab/engine/setting"
)

// formBuilder fills in the form that an address asks for.
type formBuilder struct {
	Protocols scenario.Protocols
	ExperimentForm
	query    url.Values
	lang     string
	clusters []deployment.Cluster
}

func (f *formBuilder) say(key string, args ...any) string {
	return words.Say(f.lang, key, args...)
}

func kinds() []ExperimentKind {
	return []ExperimentKind{ExperimentRuns, ExperimentSweep, ExperimentSearch, ExperimentDeployment}
}

func pathOf(kind ExperimentKind) string {
	return strings.TrimSuffix("/experiments/"+string(kind), "/"+string(ExperimentRuns))
}

func presetPath(slug string) string { return pathOf(ExperimentSweep) + "/" + slug }

// Paths lists the pages of the experiments.
func Paths(protocols scenario.Protocols) (paths []string) {
	for _, kind := range kinds() {
		paths = append(paths, pathOf(kind))
	}
	for _, slug := range stats.Presets(protocols) {
		paths = append(paths, presetPath(slug))
	}
	return paths
}

// NewForm builds the form of one of the Paths, given as what follows /experiments/.
func NewForm(protocols scenario.Protocols, path string, query url.Values, lang string) (_ *ExperimentForm, err error) {
	name, preset, _ := strings.Cut(path, "/")
	name = cmp.Or(name, string(ExperimentRuns))
	f := &formBuilder{Protocols: protocols, query: query, lang: lang}
	f.Plan = ExperimentPlan{Kind: ExperimentKind(name), Preset: preset}
	f.Kept = map[string]string{}
	f.Title = f.say(name + ".title")
	f.Question = f.say(name + ".question")
	f.About = f.say(name + ".about")
	if preset == "" {
		err = f.offerScenario()
	} else {
		f.Plan.Runs, err = f.runsIn(0)
	}
	f.offerOthers()
	return &f.ExperimentForm, err
}

// offerOthers links to the other experiments. The sweeps open on a preset until a scenario is chosen.
func (f *formBuilder) offerOthers() {
	presets := stats.Presets(f.Protocols)
	for _, kind := range kinds() {
		tab := ExperimentLink{Label: f.say(string(kind) + ".title"), Path: pathOf(kind), Current: kind == f.Plan.Kind}
		if kind == ExperimentSweep && len(f.Kept) == 0 && len(presets) > 0 {
			tab.Path = presetPath(presets[0])
		}
		f.Tabs = append(f.Tabs, tab)
	}
	if f.Plan.Kind != ExperimentSweep {
		return
	}
	for _, slug := range presets {
		link := ExperimentLink{Label: stats.Printer(f.lang).Say("preset." + slug + ".about"), Path: presetPath(slug), Current: slug == f.Plan.Preset}
		f.Presets = append(f.Presets, link)
		if link.Current {
			f.Title = link.Label
		}
	}
	if f.Plan.Preset != "" {
		f.Presets = append(f.Presets, ExperimentLink{Label: f.say("sweep.own"), Path: pathOf(ExperimentSweep)})
	}
}

// offerScenario fills in the form of an experiment on a scenario of the visitor's choice.
func (f *formBuilder) offerScenario() error {
	c, err := f.choose()
	if err != nil {
		return err
	}
	switch f.Plan.Kind {
	case ExperimentRuns:
		f.offerFaults(c)
		return f.offerRuns(1000, 100, 1000, MaxRuns)
	case ExperimentSearch:
		f.offerProperties(explore.Retuned(c))
		return nil
	case ExperimentSweep:
		f.offerFaults(c)
		f.offerKnobs(c)
	case ExperimentDeployment:
		return f.offerReport(c)
	}
	return f.offerRuns(explore.UsualRuns, 20, explore.UsualRuns, 1000)
}

func (f *formBuilder) runsIn(usual int) (int, error) {
	if f.query.Get("runs") == "" {
		return usual, nil
	}
	runs, err := strconv.Atoi(f.query.Get("runs"))
	if err != nil || runs < 1 || runs > MaxRuns {
		return 0, words.Error("bad-runs", "value", f.query.Get("runs"), "max", MaxRuns)
	}
	return runs, nil
}

func (f *formBuilder) offerRuns(usual int, counts ...int) (err error) {
	f.Plan.Runs, err = f.runsIn(usual)
	field := ExperimentField{Name: "runs", Label: f.say("field.runs." + string(f.Plan.Kind))}
	for _, count := range slices.Compact(slices.Sorted(slices.Values(append(counts, f.Plan.Runs)))) {
		option := ExperimentOption{Value: strconv.Itoa(count), Label: strconv.Itoa(count)}
		if count == 0 {
			option = ExperimentOption{Label: f.say("field.runs.budget", "most", explore.UsualRuns)}
		}
		if count == f.Plan.Runs {
			field.Value = option.Value
		}
		field.Options = append(field.Options, option)
	}
	f.Fields = append(f.Fields, field)
	return err
}

// offerFaults strikes the leader of a scenario whose script has no fault, or nothing would happen in it.
// A ready scenario's script is its point, whatever is in it.
func (f *formBuilder) offerFaults(c engine.Config) {
	const scripted = "script"
	own := ExperimentOption{Value: scripted, Label: f.say("field.fault.script", "count", len(c.Script))}
	field := ExperimentField{Name: "fault", Label: f.say("field.fault"), Value: cmp.Or(f.query.Get("fault"), scripted)}
	if len(c.Script) == 0 {
		own.Label = f.say("field.fault.none")
	}
	if ready := f.Kept["scenario"] != "" && len(c.Script) > 0; !ready && !slices.ContainsFunc(c.Script, outcome.IsFault) {
		field.Value = cmp.Or(f.query.Get("fault"), string(engine.Kill))
	}
	field.Options = append(field.Options, own)
	for _, verb := range measure.Faults() {
		field.Options = append(field.Options, ExperimentOption{Value: string(verb), Label: measure.FaultName(c, verb, f.lang)})
	}
	if field.Value != scripted {
		f.Plan.Fault = engine.Verb(field.Value)
	}
	f.Fields = append(f.Fields, field)
}

func (f *formBuilder) offerKnobs(c engine.Config) {
	knobs := stats.Parameters(c, f.lang)
	field := ExperimentField{Name: "setting", Label: f.say("field.setting"), Value: cmp.Or(f.query.Get("setting"), knobs[0].Name), Resets: "values"}
	f.Plan.Setting = field.Value
	f.Plan.Values = f.query.Get("values")
	for _, knob := range knobs {
		field.Options = append(field.Options, ExperimentOption{Value: knob.Name, Label: knob.Name})
		if knob.Name == field.Value {
			field.Help = knob.Help
			f.Plan.Values = cmp.Or(f.Plan.Values, knob.Values)
		}
	}
	f.Fields = append(f.Fields, field, ExperimentField{Name: "values", Label: f.say("field.values"), Value: f.Plan.Values})
}

func (f *formBuilder) offerProperties(c engine.Config) {
	printer := c.Printer(f.lang)
	field := ExperimentField{Name: "property", Label: f.say("field.property"), Value: f.query.Get("property")}
	for _, property := range c.Protocol.Properties {
		field.Options = append(field.Options, ExperimentOption{Value: property.Name, Label: printer.Say("property." + property.Name)})
		field.Value = cmp.Or(field.Value, property.Name)
	}
	f.Plan.Property = field.Value
	f.Fields = append(f.Fields, field)

	rules, err := setting.Find(c.Protocol.Settings, setting.Break)
	if err != nil {
		return // the protocol has no rule to switch off
	}
	f.Plan.Break = c.Settings[rules.Name].Raw
	if f.query.Has(rules.Name) {
		f.Plan.Break = strings.TrimSpace(strings.Join(f.query[rules.Name], " "))
	}
	for _, rule := range rules.Choices {
		f.Rules = append(f.Rules, ExperimentOption{Value: rule, Label: printer.Say("rule." + rule)})
	}
}
