package fileset

import (
	"fmt"
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/review"
)

// Disagreements imports a set and simulates it on some seeds. It lists where the runs and the review differ from a real outcome.
func (s Set) Disagreements(real Outcome, seeds int) []string {
	c, err := s.Import()
	if err != nil {
		return []string{err.Error()}
	}
	runs := make([]Outcome, seeds)
	for i := range runs {
		c.Seed = int64(i) + 1
		runs[i], err = s.Simulate(c)
		if err != nil {
			return []string{err.Error()}
		}
	}
	return slices.Concat(s.compareRuns(real, runs), s.compareReview(real, review.Of(&c)))
}

// compareRuns wants the real verdict on four seeds in five, since an election can split. On those seeds,
// each real event must occur at least once, and an event that occurs every time must be real.
func (s Set) compareRuns(real Outcome, runs []Outcome) []string {
	agreeing := slices.DeleteFunc(slices.Clone(runs), func(o Outcome) bool { return o.Verdict != real.Verdict })
	if len(agreeing)*5 < len(runs)*4 {
		other := runs[slices.IndexFunc(runs, func(o Outcome) bool { return o.Verdict != real.Verdict })]
		return []string{fmt.Sprintf("only %d of %d seeds have the verdict; another gives %s", len(agreeing), len(runs), other)}
	}
	var faults []string
	compare := func(when string, events func(Outcome) []string) {
		for _, event := range telling() {
			if slices.Contains(s.Unmodelled, event) {
				continue
			}
			count := len(slices.DeleteFunc(slices.Clone(agreeing), func(o Outcome) bool { return !slices.Contains(events(o), event) }))
			if logged := slices.Contains(events(real), event); logged && count == 0 || !logged && count == len(agreeing) {
				faults = append(faults, fmt.Sprintf("%d of %d seeds have %s %s the fault", count, len(agreeing), event, when))
			}
		}
	}
	// A simulated run begins in a steady state, so of the time before the fault only what lasts is compared.
	compare("before", func(o Outcome) []string {
		return slices.DeleteFunc(slices.Clone(o.Before), func(event string) bool { return !slices.Contains(lasting(), event) })
	})
	compare("after", func(o Outcome) []string { return o.After })
	return faults
}

// compareReview wants a problem that Stops exactly when the real cluster takes no write or does not fail over.
// It also wants some problem that shows a restart, where an old master does not rejoin or a restart loses writes.
func (s Set) compareReview(real Outcome, reviewed review.Review) []string {
	var stopping []string
	restarts := map[review.Severity]bool{}
	for _, problem := range reviewed.Problems {
		if problem.Severity == review.Stops {
			stopping = append(stopping, problem.Text.Key)
		}
		if slices.ContainsFunc(problem.Script, func(c engine.Command) bool { return c.Verb == engine.Restart }) {
			restarts[problem.Severity] = true
		}
	}
	switch works := real.Writes && (s.Fault == Restart || real.Promoted != 0); {
	case works && stopping != nil:
		return []string{fmt.Sprint("the review raises a false alarm: ", stopping)}
	case !works && stopping == nil:
		return []string{"the review has no problem that stops the cluster"}
	case works && s.Fault == Return && restarts[review.Weakens] == real.Rejoins:
		return []string{"the review is wrong about the old master's return"}
	case s.Fault == Restart && restarts[review.Loses] == (real.Kept == KeptAll):
		return []string{"the review is wrong about what a restart loses"}
	default:
		return nil
	}
}
