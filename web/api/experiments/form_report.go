package experiments

import (
	"slices"
	"strconv"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/explore"
	"quorumlab/engine/explore/deployment"
	"quorumlab/engine/review"
	"quorumlab/engine/scenario"
)

// maxAnswers bounds the work of one visit, since each answer has the cluster reviewed again. A page sends one at a time.
const maxAnswers = 8

// offerReport reads the parameters that only the deployment report has.
func (f *formBuilder) offerReport(c engine.Config) error {
	if i := slices.IndexFunc(f.Protocols, func(p *engine.Protocol) bool { return review.ToolsOf(p).Import != nil }); i >= 0 {
		f.Importer = "/lab/" + f.Protocols[i].Name
	}
	if err := f.offerRuns(0, 0, 20, explore.UsualRuns, 1000); err != nil {
		return err
	}
	c, err := f.correct(c)
	if err != nil || !f.query.Has("fix") {
		return err
	}
	number, _ := strconv.Atoi(f.query.Get("fix")) // anything else is no fix's number
	fixed, err := deployment.Fixed(f.Protocols, c, number)
	if err != nil {
		return err
	}
	f.Fix = &ExperimentFix{Number: number, Plan: f.Plan}
	f.Fix.Plan.Link, err = scenario.Link(fixed)
	return err
}

// correct applies ?answer=GUESS=CHOICE and ?host=NODE=HOST. The corrected cluster is the visitor's own, with a new link.
func (f *formBuilder) correct(c engine.Config) (engine.Config, error) {
	f.Plan.Answered = f.query.Get("answered")
	if !f.query.Has("answer") && !f.query.Has("host") {
		return c, nil
	}
	if len(f.query["answer"]) > maxAnswers {
		return c, words.Error("answers", "max", maxAnswers)
	}
	c, options, err := deployment.Corrections{Answers: f.query["answer"], Hosts: f.query["host"]}.Apply(f.Protocols, c)
	if err != nil {
		return c, err
	}
	answered := append(strings.Fields(f.Plan.Answered), options.Answered...)
	slices.Sort(answered)
	f.Plan.Answered = strings.Join(slices.Compact(answered), " ")
	link, err := scenario.Link(c)
	if err != nil {
		return c, err
	}
	f.Plan.Link = link
	f.Kept = map[string]string{"run": link}
	choice := &f.Fields[0]
	choice.Value, choice.Help = "", ""
	choice.Options = []ExperimentOption{f.ownScenario(c)}
	return c, nil
}
