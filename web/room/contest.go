package room

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/live"
	"quorumlab/lessons"
)

const (
	// listedSolutions is how many the presenter is offered.
	listedSolutions = 4
	// longestSolution bounds a stored link. It leaves room for hundreds of moves.
	longestSolution = 4 << 10
)

// solution is a device's shortest way to a challenge's goal.
type solution struct {
	Solution
	Link string `json:"link"`
}

func (r *Room) solversOf(item string) map[string]solution {
	if r.solutions[item] == nil {
		r.solutions[item] = map[string]solution{}
	}
	return r.solutions[item]
}

func (r *Room) contest(c *lessons.Challenge, lang string) *Contest {
	if c == nil {
		return nil
	}
	markup, text := r.hall.Service.Course, c.Text.In(lang)
	contest := &Contest{
		Item: r.state.Item, Title: markup.Inline(text.Title), Body: markup.Block(text.Body),
		Rules: markup.Inline(r.hall.Rules(c, lang)), Verbs: c.Rules.Verbs, Par: c.Par, Details: c.Scene.Details,
	}
	for _, condition := range c.Conditions {
		contest.Goals = append(contest.Goals, markup.Inline(condition.Text.In(lang).Title))
	}
	return contest
}

// submit judges a student's run. The replay holds no lock, so the class goes on meanwhile.
func (s *Seat) submit(ctx context.Context, link string) error {
	r, device := s.room, s.device
	var challenge *lessons.Challenge
	var item string
	r.locked(func() { challenge, item = r.onShow().challenge, r.state.Item })
	if challenge == nil {
		return words.Error("contest.none")
	}
	if len(link) > longestSolution {
		return words.Error("contest.long")
	}
	run, _, err := live.Open(r.hall.Service.Protocols, link)
	if err != nil {
		return err
	}
	var verdict lessons.Verdict
	err = s.session.Work(ctx, func(meter engine.Meter) error {
		verdict = challenge.Judge(run.Metered(meter))
		return nil
	})
	if err != nil {
		return err
	}
	if !verdict.Solved {
		return words.Error("contest.unsolved")
	}
	// The judge ignores what came after the goal, and the projector should too.
	if link, err = run.Until(verdict.At).Link(); err != nil {
		return err
	}
	return r.commit(func() error {
		solvers := r.solversOf(item)
		best, solvedBefore := solvers[device]
		if !solvedBefore && len(solvers) >= mostBallots {
			return words.Error("poll.full", "max", mostBallots)
		}
		if solvedBefore && best.Moves <= verdict.Moves {
			return nil
		}
		solvers[device] = solution{Solution{cmp.Or(best.Number, len(solvers)+1), verdict.Moves}, link}
		r.save(fmt.Sprintf(solutionKey, device, item), solvers[device])
		r.nudge()
		return nil
	})
}

func (r *Room) shortest() (list []Solution) {
	for _, s := range r.solutions[r.state.Item] {
		list = append(list, s.Solution)
	}
	slices.SortFunc(list, func(a, b Solution) int { return cmp.Or(a.Moves-b.Moves, a.Number-b.Number) })
	return list[:min(len(list), listedSolutions)]
}

func (r *Room) project(number int) (outcome, error) {
	for _, s := range r.solutions[r.state.Item] {
		if challenge := r.onShow().challenge; s.Number == number && challenge != nil {
			staged, err := r.cut(s.Link, challenge.Scene.Start, true)
			if err == nil {
				r.state.Asking = false
				r.exhibit(Exhibit{Item: r.state.Item, Solution: true})
			}
			return staged, err
		}
	}
	return nil, words.Error("contest.no-solution", "number", number)
}
