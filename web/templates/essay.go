package templates

import (
	"slices"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/live"
	"quorumlab/engine/text"
	"quorumlab/lessons"
	"quorumlab/lessons/markup"
	"quorumlab/lessons/source"
)

// EssayWords is the catalog of an essay's page. It loads its figures as the home page does, with the same words.
var EssayWords = text.Catalogs{
	text.English: joined(exhibitEnglish, essayEnglish),
	text.Chinese: joined(exhibitChinese, essayChinese),
}

// EssayFigure is what the script needs to show a passage's runs. Rule, Label, Notes and Verdict are HTML.
type EssayFigure struct {
	Look source.Look `json:"look"`
	// Runs is the run without the rule and the run with it, or else the one that the reader commands freely.
	Runs  []EssayRun  `json:"runs"`
	Moves []EssayMove `json:"moves"`
	Rule  string      `json:"rule"`
	End   engine.Time `json:"end"`
}

// EssayRun is one of a figure's runs.
type EssayRun struct {
	// Address opens the run in the lab, at its start.
	Address string `json:"address"`
	// Notes tells what each move does in this run.
	Notes []string `json:"notes"`
	// Lost is whether the engine finds the loss at the end of the run, and Verdict says so in the author's words.
	Lost    bool   `json:"lost"`
	Verdict string `json:"verdict"`
}

// EssayMove is one of a figure's buttons.
type EssayMove struct {
	Label string      `json:"label"`
	At    engine.Time `json:"at"`
}

// InlineRuns is the figure's runs, for a Playlist. Each waits just before each move.
func (f EssayFigure) InlineRuns() (runs []InlineRun) {
	var stops []engine.Time
	for _, move := range f.Moves {
		stops = append(stops, move.At-engine.Microsecond)
	}
	for _, run := range f.Runs {
		runs = append(runs, InlineRun{Address: run.Address, End: f.End, Stops: stops})
	}
	return runs
}

// EssayFigures gives the figure of each passage that has one, by the passage's id.
func EssayFigures(p CoursePage, essay *lessons.Essay) (map[string]EssayFigure, error) {
	figures := map[string]EssayFigure{}
	for _, passage := range essay.Passages {
		if passage.Scene == nil {
			continue
		}
		figure, err := p.essayFigure(passage)
		if err != nil {
			return nil, err
		}
		figures[passage.ID] = figure
	}
	return figures, nil
}

func (p CoursePage) essayFigure(passage *lessons.Passage) (EssayFigure, error) {
	scene := passage.Scene
	title := func(t source.Text) string { return p.rebased(markup.Inline(t.In(p.Lang).Title)) }
	body := func(t source.Text) string { return p.rebased(markup.HTML(t.In(p.Lang).Body)) }
	figure := EssayFigure{Look: scene.Look, Moves: []EssayMove{}, Rule: title(passage.Text.Part(lessons.RuleID)), End: scene.End()}
	if passage.Trials == nil {
		address, err := figureAddress(scene.Run, scene)
		figure.Runs = []EssayRun{{Address: address, Notes: []string{}}}
		return figure, err
	}
	for _, move := range passage.Moves {
		figure.Moves = append(figure.Moves, EssayMove{title(move.Text), move.At})
	}
	for i, state := range []string{lessons.OffID, lessons.OnID} {
		trial := passage.Trials[i]
		address, err := figureAddress(trial.Run, scene)
		if err != nil {
			return EssayFigure{}, err
		}
		verdict := passage.Text.Part(lessons.SafeID)
		if trial.Lost() {
			verdict = passage.Text.Part(lessons.LossID)
		}
		run := EssayRun{Address: address, Lost: trial.Lost(), Verdict: "<strong>" + title(verdict) + "</strong>" + body(verdict)}
		for _, move := range passage.Moves {
			run.Notes = append(run.Notes, body(move.Text)+body(move.Text.Part(state)))
		}
		figure.Runs = append(figure.Runs, run)
	}
	return figure, nil
}

// figureAddress opens a run of a scene in the lab. It names the logs if the scene shows them, so that its first frames have them.
func figureAddress(run live.Run, scene *source.Scene) (string, error) {
	address, err := labAddress(run, scene.Start)
	if slices.Contains(scene.Look.Open, "logs") {
		address += "&open=logs"
	}
	return address, err
}

// summary is the first paragraph of a text, without its marks.
func (p CoursePage) summary(t source.Text) string {
	first, _, _ := strings.Cut(t.In(p.Lang).Body, "\n\n")
	return markup.Plain(first)
}
