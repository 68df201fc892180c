package room

import (
	"context"
	"html"
	"slices"
	"strings"
	"unicode/utf8"

	"quorumlab/engine"
	"quorumlab/engine/live"
	"quorumlab/engine/text"
	"quorumlab/quizzes"
	"quorumlab/web/api"
	"quorumlab/web/api/coursework"
	"quorumlab/web/room/broadcast"
)

// Limits of a typed question, so that it fits a projector.
const (
	longestPrompt = 300
	longestChoice = 120
	mostChoices   = 8
)

// mostSteps bounds the work of looking for the next leader.
const mostSteps = 4_000_000

// ask freezes a run and opens a vote on it.
func (d *draft) ask(o Order, link string, at engine.Time) (*broadcast.Clip, error) {
	if len(d.polls) == mostPolls {
		return nil, words.Error("poll.too-many", "max", mostPolls)
	}
	if err := (live.Position{At: at}).Check(); err != nil {
		return nil, err
	}
	p := &poll{Number: len(d.polls) + 1, Phase: Open, Rounds: 1, Type: quizzes.Single, Text: map[string]wording{}, At: at}
	current := playhead{Link: link, At: at, Playing: d.state.Playhead.Playing}
	var err error
	switch {
	case o.Item != "":
		link, err = d.fromCourse(p, o.Item, link)
	case o.Cluster != 0:
		err = d.fromRun(p, link, o.Cluster)
	default:
		err = d.fromPresenter(p, link, o)
	}
	if err != nil {
		return nil, err
	}
	d.rememberResume(p, link, current)
	opened, err := d.open(link, p.At, false)
	if err != nil {
		return nil, err
	}
	d.polls = append(d.polls, p)
	d.state.Asking = true
	if d.predicts(p) {
		d.state.Progress = progressAsked
		d.updateExhibit()
	} else if link != d.shown[len(d.shown)-1].Link {
		d.exhibit(Exhibit{})
	}
	d.savePoll(p)
	return opened, nil
}

func (d *draft) fromPresenter(p *poll, link string, o Order) error {
	prompt, choices := strings.TrimSpace(o.Prompt), []string{}
	tooLong := utf8.RuneCountInString(prompt) > longestPrompt
	for _, choice := range o.Choices {
		choice = strings.TrimSpace(choice)
		if choice != "" && !slices.Contains(choices, html.EscapeString(choice)) {
			choices = append(choices, html.EscapeString(choice))
			tooLong = tooLong || utf8.RuneCountInString(choice) > longestChoice
		}
	}
	if prompt == "" || len(choices) < 2 || len(choices) > mostChoices {
		return words.Error("poll.shape", "max", mostChoices)
	}
	if tooLong {
		return words.Error("poll.long", "prompt", longestPrompt, "choice", longestChoice)
	}
	p.Typed = true
	p.Link = link
	p.From = p.At
	p.Text[text.English] = wording{Prompt: html.EscapeString(prompt), Choices: choices}
	return nil
}

// fromRun asks which node wins next, and plays on in private to find out.
func (d *draft) fromRun(p *poll, link string, cluster int) error {
	run, err := live.ReadLink(d.room.registry.Service.Protocols, link)
	if err != nil {
		return err
	}
	if cluster < 1 || cluster > len(run) {
		return words.Error("poll.no-cluster", "number", cluster)
	}
	c := run[cluster-1]
	var winners engine.NodeSet
	var until engine.Time
	err = d.room.player.Work(context.Background(), func(meter engine.Meter) error {
		winners, until = nextWinners(run.Metered(meter)[cluster-1], p.At)
		return nil
	})
	if err != nil {
		return err
	}
	p.Type = quizzes.Node
	p.Cluster = cluster
	p.Link = link
	p.From, p.Until = p.At, until
	for id := range winners.All() {
		p.Key.Picked = append(p.Key.Picked, int(id))
	}
	if winners == 0 {
		p.Key.Picked = []int{len(c.Nodes)}
	}
	for _, lang := range d.room.registry.Languages {
		printer := c.Printer(lang)
		printer.Catalogs = append(printer.Catalogs, words)
		args := []any{"role", c.Protocol.LeaderName(), "title", text.Say("title"), "number", cluster, "nodes", winners, "time", until - p.At}
		sentence := func(key string) string { return html.EscapeString(printer.Say(key, args...)) }
		text := wording{Prompt: sentence("winner.prompt"), Notes: []string{sentence("winner.found")}}
		if len(run) > 1 {
			text.Prompt = sentence("winner.prompt-among")
		}
		if winners == 0 {
			text.Notes = []string{sentence("winner.none")}
		}
		for _, node := range c.Nodes {
			text.Choices = append(text.Choices, "<code>"+html.EscapeString(node.Name)+"</code>")
		}
		text.Choices = append(text.Choices, sentence("winner.nobody"))
		p.Text[lang] = text
	}
	return nil
}

// nextWinners is who first comes to lead after a moment, or has its value decided, and when.
// If nobody does, the time is how far it looked.
func nextWinners(c engine.Config, from engine.Time) (winners engine.NodeSet, at engine.Time) {
	sim := engine.New(c)
	for sim.Steps() < mostSteps && sim.Step(from) {
	}
	limit := min(engine.MaxDuration, max(c.Duration, from+max(c.Protocol.Duration, sim.Model().Horizon())))
	for winners == 0 && sim.Steps() < mostSteps {
		leaders, seen := sim.Leaders(), len(sim.Events)
		if !sim.Step(limit) {
			break
		}
		winners = sim.Leaders() &^ leaders
		if i := slices.IndexFunc(sim.Events[seen:], c.Protocol.Decides); i >= 0 {
			winners = engine.SetOf(sim.Events[seen+i].Arg(engine.ArgAuthor).(engine.NodeID))
		}
	}
	return winners, max(from, sim.Now())
}

func (r *Room) pose(item string, seed int) (*quizzes.Posed, error) {
	course, err := r.registry.Service.Course.Content()
	if err != nil {
		return nil, err
	}
	question := course.Locate(item).Question
	if question == nil {
		return nil, words.Error("room.no-item", "item", item)
	}
	return question.Pose(seed)
}

// fromCourse asks a step's prediction or a quiz's question. It returns the run to
// freeze, which is the one on show unless the question has its own.
func (d *draft) fromCourse(p *poll, item, onShow string) (link string, err error) {
	p.Item = item
	p.Seed = api.FreshSeed()
	p.posed, err = d.room.pose(item, p.Seed)
	if err != nil {
		return "", err
	}
	posed, markup := p.posed, d.room.registry.Service.Course
	p.Spoken = posed.SelfAssessed
	if !p.Spoken {
		p.Type = posed.Type
	}
	p.Key = posed.Key()
	if p.Type == quizzes.Node || p.Type == quizzes.Nodes {
		p.Cluster = 1
	}
	right := p.Key
	if p.Type == quizzes.Node && len(right.Picked) > 1 {
		right.Picked = right.Picked[:1]
	}
	for _, lang := range d.room.registry.Languages {
		p.Text[lang] = worded(markup, posed, posed.Grade(right).Notes, lang)
	}
	if show := posed.Show; show != nil {
		p.Link, err = show.Run.Link()
		if err != nil {
			return "", err
		}
		p.From, p.Until = show.Start, show.End()
	}
	if posed.Scene == nil {
		return onShow, nil
	}
	p.At = posed.Scene.Start
	p.Still = true
	// A prediction is about its step's run, unless it names one of its own.
	if step := d.onShow().Step; step != nil && d.predicts(p) && isLinkOf(p.Link, step.Solution) {
		p.At, p.From = step.Pause, step.Pause
		p.Still = false
		if len(step.Conditions) > 0 {
			p.Until = step.Judge(step.Solution).At
		}
	}
	return posed.Scene.Run.Link()
}

func isLinkOf(link string, run live.Run) bool {
	own, err := run.Link()
	return err == nil && own == link
}

func worded(markup coursework.Course, posed *quizzes.Posed, notes []string, lang string) wording {
	q := markup.Present(posed, "", 0, lang)
	text := wording{Prompt: q.Prompt, Body: q.Body, Choices: q.Choices}
	if posed.SelfAssessed {
		text.Body += "<p>" + words.Say(lang, "poll.spoken") + "</p>"
		text.Choices = []string{words.Say(lang, "poll.spoken.can"), words.Say(lang, "poll.spoken.cannot")}
	}
	for _, id := range notes {
		text.Notes = append(text.Notes, posed.Print(posed.Text.Part(id).In(lang).Body, lang, markup.Block))
	}
	return text
}
