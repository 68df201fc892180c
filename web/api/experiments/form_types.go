package experiments

// ExperimentForm is an experiment's question, and the ways to change it.
type ExperimentForm struct {
	Plan     ExperimentPlan `json:"plan"`
	Title    string         `json:"title"`
	Question string         `json:"question"`
	About    string         `json:"about"`
	// Kept is what the address chose: a run or a scenario. The other tabs keep it.
	Kept    map[string]string `json:"kept"`
	Tabs    []ExperimentLink  `json:"tabs"`
	Presets []ExperimentLink  `json:"presets,omitzero"`
	Fields  []ExperimentField `json:"fields,omitzero"`
	// Importer is the lab in which a real system's files can be imported.
	Importer string             `json:"importer,omitzero"`
	Rules    []ExperimentOption `json:"rules,omitzero"` // that can be switched off
	Fix      *ExperimentFix     `json:"fix,omitzero"`
}

// ExperimentFix is a second report, of the cluster with one of its problems fixed.
type ExperimentFix struct {
	Number int            `json:"number"`
	Plan   ExperimentPlan `json:"plan"`
}

// ExperimentLink leads to another experiment.
type ExperimentLink struct {
	Label   string `json:"label"`
	Path    string `json:"path"`
	Current bool   `json:"current,omitzero"`
}

// ExperimentField is one parameter of the address: a choice, or else a text.
type ExperimentField struct {
	Name    string             `json:"name"`
	Label   string             `json:"label"`
	Value   string             `json:"value"`
	Help    string             `json:"help,omitzero"`
	Options []ExperimentOption `json:"options,omitzero"`
	Groups  []ExperimentGroup  `json:"groups,omitzero"`
	// Resets names the parameters that go back to their defaults when this one changes.
	Resets string `json:"resets,omitzero"`
}

// ExperimentOption is one choice.
type ExperimentOption struct {
	Value string `json:"value"`
	Label string `json:"label"`
}

// ExperimentGroup is choices under a heading.
type ExperimentGroup struct {
	Label   string             `json:"label"`
	Options []ExperimentOption `json:"options"`
}
