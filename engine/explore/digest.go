package explore

import (
	"encoding/csv"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/scenario"
	"quorumlab/engine/view"
)

// Digester is an Experiment that can say what it has found so far.
type Digester interface {
	Experiment
	Digest(lang string) Digest
}

// Digest is an experiment's result in one language, for a page or a terminal.
type Digest struct {
	Headline string `json:"headline"`
	// Method says how the result was got, and how far it can be trusted.
	Method         string          `json:"method,omitzero"`
	Histograms     []Histogram     `json:"histograms,omitzero"`
	Plots          []SweepPlot     `json:"plots,omitzero"`
	Table          *DigestTable    `json:"table,omitzero"`
	Remarks        []Remark        `json:"remarks,omitzero"`
	Counterexample *Counterexample `json:"counterexample,omitzero"`
	Report         *Report         `json:"report,omitzero"`
	// Advice is about the rules that a search has switched off.
	Advice []Advice `json:"advice,omitzero"`
	// Tried is the last schedule of a search that has found nothing.
	Tried []StoryLine `json:"tried,omitzero"`
	CSV   string      `json:"csv,omitzero"`
}

// DigestTable is rows of figures. The first cell of each row is its heading.
type DigestTable struct {
	Head []string       `json:"head"`
	Rows [][]DigestCell `json:"rows"`
}

// DigestCell is one figure, with a run that shows it.
type DigestCell struct {
	Text string    `json:"text"`
	Tone view.Tone `json:"tone,omitzero"`
	Run  *RunLink  `json:"run,omitzero"`
}

// Remark is a conclusion in plain words, with a run that shows it.
type Remark DigestCell

// RunLink opens one run in the lab, a moment before its first fault.
type RunLink struct {
	Seed int64 `json:"-"`
	// Struck is set if the experiment put a fault in place of the scenario's script.
	Struck bool   `json:"-"`
	Link   string `json:"link"`
	At     string `json:"at"`
}

// LinkTo is nil for a run too large for a link.
func LinkTo(c engine.Config, fault engine.Time) *RunLink {
	link, err := scenario.Link(c)
	if err != nil {
		return nil
	}
	return &RunLink{Seed: c.Seed, Link: link, At: max(0, fault-c.Protocol.Cruise).String()}
}

// CSV writes records as CSV. A cell that a spreadsheet would take for a
// formula gets a leading apostrophe, which keeps it text.
func CSV(records ...[]string) string {
	var out strings.Builder
	for _, record := range records {
		for i, cell := range record {
			if cell != "" && strings.ContainsRune("=+-@\t\r", rune(cell[0])) {
				record[i] = "'" + cell
			}
		}
	}
	_ = csv.NewWriter(&out).WriteAll(records) // a strings.Builder takes everything
	return out.String()
}
