package room

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/live"
	"quorumlab/lessons"
	"quorumlab/web/api"
	"quorumlab/web/room/broadcast"
	"quorumlab/web/room/store"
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
	markup, text := r.registry.Service.Course, c.Text.In(lang)
	contest := &Contest{
		Item: r.state.Item, Title: markup.Inline(text.Title), Body: markup.Block(text.Body),
		Rules: markup.Inline(r.registry.Rules(c, lang)), Verbs: c.Rules.Verbs, Par: c.Par, Look: c.Scene.Look,
	}
	for _, condition := range c.Conditions {
		contest.Goals = append(contest.Goals, markup.Inline(condition.Text.In(lang).Title))
	}
	return contest
}

// challengeSet finds a challenge that this class has been set, or with no item the
// one on show. A student may finish after the class has moved on.
func (r *Room) challengeSet(item string) (*lessons.Challenge, string) {
	if item == "" || item == r.state.Item {
		return r.onShow().Challenge, r.state.Item
	}
	if !slices.ContainsFunc(r.shown, func(e Exhibit) bool { return e.Item == item }) {
		return nil, item
	}
	return r.course().Locate(item).Challenge, item
}

// solvedBy is the fewest moves in which a device has solved each challenge.
func (r *Room) solvedBy(device string) (moves map[string]int) {
	for item, solvers := range r.solutions {
		if s, solved := solvers[device]; solved {
			if moves == nil {
				moves = map[string]int{}
			}
			moves[item] = s.Moves
		}
	}
	return moves
}

// submit judges a student's run. The replay holds no lock, so the class goes on meanwhile.
func (s *Seat) submit(ctx context.Context, item, link string) error {
	r, device := s.room, s.device
	var challenge *lessons.Challenge
	r.locked(func() { challenge, item = r.challengeSet(item) })
	if challenge == nil {
		return words.Error("contest.none")
	}
	if len(link) > longestSolution {
		return words.Error("contest.long")
	}
	run, err := live.ReadLink(r.registry.Service.Protocols, link)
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
	link, err = run.Until(verdict.At).Link()
	if err != nil {
		return err
	}
	return r.recordSolution(device, item, verdict.Moves, link)
}

// recordSolution stores a device's solution, unless it has one that is as short.
func (r *Room) recordSolution(device, item string, moves int, link string) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.checkInSession(); err != nil {
		return err
	}
	solvers := r.solutions[item]
	best, solvedBefore := solvers[device]
	if !solvedBefore && len(solvers) >= mostBallots {
		return words.Error("poll.full", "max", mostBallots)
	}
	if solvedBefore && best.Moves <= moves {
		return nil
	}
	better := solution{Solution{cmp.Or(best.Number, lastNumber(solvers)+1), moves}, link}
	if err := r.writeAndWait(store.Records{fmt.Sprintf(solutionKey, device, item): api.Encode(better)}); err != nil {
		return err
	}
	r.solversOf(item)[device] = better
	r.refreshDesk()
	return nil
}

func lastNumber(solvers map[string]solution) (number int) {
	for _, s := range solvers {
		number = max(number, s.Number)
	}
	return number
}

func (r *Room) shortest() (list []Solution) {
	for _, s := range r.solutions[r.state.Item] {
		list = append(list, s.Solution)
	}
	slices.SortFunc(list, func(a, b Solution) int { return cmp.Or(a.Moves-b.Moves, a.Number-b.Number) })
	return list[:min(len(list), listedSolutions)]
}

func (d *draft) project(number int) (*broadcast.Clip, error) {
	var solvers map[string]solution
	d.room.locked(func() { solvers = maps.Clone(d.room.solutions[d.state.Item]) })
	for _, s := range solvers {
		if challenge := d.onShow().Challenge; s.Number == number && challenge != nil {
			opened, err := d.open(s.Link, challenge.Scene.Start, true)
			if err == nil {
				d.changeTopic()
				d.exhibit(Exhibit{Item: d.state.Item, Solution: true})
			}
			return opened, err
		}
	}
	return nil, words.Error("contest.no-solution", "number", number)
}
