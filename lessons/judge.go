package lessons

import (
	"bytes"
	"context"
	"slices"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/live"
	"quorumlab/engine/scenario"
	"quorumlab/lessons/fact"
	"quorumlab/lessons/source"
)

// Task is a scene with something to bring about in it.
type Task struct {
	Scene      *source.Scene
	Conditions []Condition
	// Hold is how long the conditions must hold together.
	Hold engine.Time
	// Solution is the scene's run with the author's moves.
	Solution live.Run
	// Acts is set when it takes moves, and not only watching.
	Acts bool
	// Rules is nil when any move will do.
	Rules *Rules
}

// Condition is one part of a goal, with the words that state it.
type Condition struct {
	fact.Expr
	Text source.Text
}

// Foul is why a run cannot count.
type Foul string

// The fouls.
const (
	FoulScene Foul = "scene" // another cluster, or a move before the start
	FoulMove  Foul = "move"
	FoulSpare Foul = "spare"
	FoulCount Foul = "count"
)

// Verdict is what comes of a run if its learner makes no further move. A page
// reveals it as its clock gets there, and so asks only once for each move.
type Verdict struct {
	Solved bool `json:"solved"`
	// At is when the goal is reached, or else how far the judge looked.
	At      engine.Time `json:"at"`
	Moves   int         `json:"moves"`
	Foul    Foul        `json:"foul,omitzero"`
	Command string      `json:"command,omitzero"` // the one at fault
	Marks   []Mark      `json:"marks"`
}

// Mark says which conditions hold from a moment on.
type Mark struct {
	At  engine.Time `json:"at"`
	Met []bool      `json:"met"`
}

// Bounds on the work of one verdict.
const (
	maxSteps  = 4_000_000
	maxEvents = 10_000
	maxTicks  = 1000
)

func readTask(r *source.Reader, fields source.Fields, scene *source.Scene) Task {
	return Task{Scene: scene, Hold: r.Time(fields["hold"]), Solution: r.With(scene, fields["solution"]), Acts: fields["solution"] != nil}
}

// Judge replays a learner's run. It looks at what the run reaches, and at the
// moves only to count them and to hold them to the rules.
func (t *Task) Judge(run live.Run) Verdict { return t.JudgeWithin(context.Background(), run) }

// JudgeWithin is Judge, cut short when ctx ends. The verdict then means nothing.
//
// It plays the run twice. The first pass counts the moves and finds the first foul. The second
// looks for a moment, before any foul, at which the conditions have held for long enough. If the
// learner made more moves after that moment, they are counted again, without those.
func (t *Task) JudgeWithin(ctx context.Context, run live.Run) Verdict {
	v := Verdict{Marks: []Mark{}}
	if !slices.EqualFunc(run, t.Scene.Run, sameCluster) {
		v.Foul = FoulScene
		return v
	}
	if t.Rules != nil {
		t.checkMoves(ctx, run[0], &v)
	}
	if v.Foul != "" && v.At == 0 || ctx.Err() != nil {
		return v
	}
	from, last := t.Scene.Start, t.Scene.Start
	for i, c := range run {
		if moves := c.Script[commonPrefix(c.Script, t.Scene.Run[i].Script):]; len(moves) > 0 {
			from = min(from, moves[0].At)
			last = max(last, moves[len(moves)-1].At)
		}
	}
	// After the last move, the run gets as long as the scene itself lasts.
	until := min(engine.MaxDuration, last+t.Scene.End()-t.Scene.Start)
	if v.Foul != "" {
		until = v.At - engine.Microsecond
	}
	t.checkGoal(ctx, fact.Play(run, from), until, &v)
	if v.Solved && t.Rules != nil && last > v.At {
		// What was done after the goal was reached is neither counted nor held against it.
		counted := Verdict{}
		t.checkMoves(ctx, run.Until(v.At)[0], &counted)
		v.Moves = counted.Moves
		v.Foul, v.Command = "", ""
	}
	return v
}

// checkMoves counts the moves up to the first foul, whose time it leaves in At.
func (t *Task) checkMoves(ctx context.Context, c engine.Config, v *Verdict) {
	given := t.Scene.Run[0].Script
	moves := c.Script[commonPrefix(c.Script, given):]
	if len(c.Script)-len(moves) < len(given) || len(moves) > 0 && moves[0].At < t.Scene.Start {
		v.Foul = FoulScene
		return
	}
	c.Script = given
	sim := engine.New(c)
	for _, move := range moves {
		for sim.Steps() < maxSteps && ctx.Err() == nil && sim.Step(move.At) {
		}
		count, foul := t.Rules.check(sim, move)
		v.Moves += count
		if foul == "" && t.Rules.Most > 0 && v.Moves > t.Rules.Most {
			foul = FoulCount
		}
		if foul != "" {
			v.Foul = foul
			v.Command = scenario.FormatCommand(move)
			v.At = move.At
			return
		}
		sim.Apply(move)
	}
}

// checkGoal tests the conditions after every event of the first cluster, and at
// even ticks for what changes without one.
func (t *Task) checkGoal(ctx context.Context, world *fact.World, until engine.Time, v *Verdict) {
	first := world.Sims[0]
	since := engine.Never // when the conditions last began to hold together
	tick := max(engine.Millisecond, (until-first.Now())/maxTicks)
	for first.Now() <= until {
		v.At = first.Now()
		met := make([]bool, len(t.Conditions))
		for i, condition := range t.Conditions {
			met[i] = condition.In(world).Truth
		}
		if len(v.Marks) == 0 || !slices.Equal(met, v.Marks[len(v.Marks)-1].Met) {
			v.Marks = append(v.Marks, Mark{v.At, met})
		}
		if slices.Contains(met, false) {
			since = engine.Never
		} else if since == engine.Never {
			since = v.At
		}
		v.Solved = since != engine.Never && v.At-since >= t.Hold
		if v.Solved || v.At == until || ctx.Err() != nil || slices.ContainsFunc(world.Sims, isExhausted) {
			return
		}
		limit := min(until, v.At+tick)
		stepToNextEvent(ctx, first, limit)
		for _, sim := range world.Sims {
			sim.RunUntil(first.Now())
		}
	}
}

// stepToNextEvent runs until the simulator records an event or a change, or reaches the limit.
func stepToNextEvent(ctx context.Context, sim *engine.Sim, limit engine.Time) {
	recorded := len(sim.Events) + len(sim.Changes)
	for ctx.Err() == nil && sim.Step(limit) {
		if len(sim.Events)+len(sim.Changes) != recorded {
			return
		}
	}
}

// isExhausted reports whether a run has halted, or is past the bounds on a verdict's work.
func isExhausted(sim *engine.Sim) bool {
	return sim.Halted().Key != "" || sim.Steps() > maxSteps || len(sim.Events) > maxEvents
}

func sameCluster(a, b engine.Config) bool {
	a.Script, b.Script = nil, nil
	a.Duration = b.Duration
	return bytes.Equal(scenario.Format(a), scenario.Format(b))
}

// commonPrefix is how many commands two scripts start with in common.
func commonPrefix(a, b []engine.Command) (n int) {
	for n < min(len(a), len(b)) && a[n].At == b[n].At && scenario.FormatCommand(a[n]) == scenario.FormatCommand(b[n]) {
		n++
	}
	return n
}

// verify plays the solution, and reports at a line of the YAML file what it does not bear out.
func (t *Task) verify(line int) []error {
	problems := t.Scene.Verify(t.Solution)
	if len(t.Conditions) == 0 {
		return problems
	}
	fail := func(format string, args ...any) {
		problems = append(problems, source.Problem(t.Scene.File, line, format, args...))
	}
	if v := t.Judge(t.Solution); v.Foul != "" {
		fail("the solution breaks a rule (%s %s)", v.Foul, v.Command)
	} else if !v.Solved {
		var told []string
		world := fact.Play(t.Solution, v.At)
		for _, condition := range t.Conditions {
			told = append(told, condition.Evidence(world)...)
		}
		fail("the goal is not reached by %v (%s)", v.At, strings.Join(told, "; "))
	}
	if v := t.Judge(t.Scene.Run); v.Solved && (t.Acts || v.At == t.Scene.Start) {
		fail("the goal is reached at %v by doing nothing", v.At)
	}
	return problems
}
