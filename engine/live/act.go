package live

import (
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/scenario"
)

// Act is a command of a viewer's, in the command language.
type Act struct {
	Command string `json:"command"`
	// Cluster limits it to one cluster of a comparison, counted from 1.
	Cluster int `json:"cluster,omitzero"`
}

// parse reads the acts for each cluster, so that a bad one is refused before anything changes.
func (r Run) parse(acts []Act) ([][]engine.Command, error) {
	commands := make([][]engine.Command, len(r))
	for _, act := range acts {
		if act.Cluster < 0 || act.Cluster > len(r) {
			return nil, words.Error("no-cluster", "number", act.Cluster)
		}
		for i := range r {
			if act.Cluster != 0 && act.Cluster != i+1 {
				continue
			}
			if len(r[i].Script)+len(commands[i]) >= engine.MaxCommands {
				return nil, words.Error("too-many-commands", "max", engine.MaxCommands)
			}
			command, err := scenario.ParseCommand(&r[i], act.Command)
			if err != nil {
				return nil, err
			}
			commands[i] = append(commands[i], command)
		}
	}
	return commands, nil
}

// Act adds commands to the run at a moment, and carries them out. They keep their
// roles, such as "leader", so that they mean the same in a redesigned cluster.
// Whatever the script held after that moment is dropped, unless the commands
// only look. On an error the run is as it was.
func (p *Player) Act(pos Position, acts []Act) (Recording, error) {
	past := p.run.Until(pos.At)
	commands, err := past.parse(acts)
	if err != nil {
		return Recording{}, err
	}
	p.moveTo(pos)
	if rest := p.rest(); rest.Key != "" {
		return Recording{}, words.Error(rest.Key)
	}
	looking := p.onlyLook(commands)
	run := slices.Clone(past)
	for i := range run {
		c := &run[i]
		for j := range commands[i] {
			commands[i][j].At = p.now
		}
		var later []engine.Command
		if looking {
			later = p.run[i].Script[len(c.Script):]
		}
		c.Script = slices.Concat(c.Script, commands[i], later) // Concat leaves no spare capacity, which saves memory in a long run
		if len(c.Script) > engine.MaxCommands {
			return Recording{}, words.Error("too-many-commands", "max", engine.MaxCommands)
		}
		c.Duration = min(engine.MaxDuration, max(c.Duration, p.now+c.Protocol.Duration))
	}
	p.run = run
	p.forkReplays()
	for i, t := range p.tracks {
		t.sim.Config.Script = run[i].Script
		t.sim.RunUntil(p.now)
	}
	p.resetPace()
	p.pacer.unread = actWall
	return p.record(p.now, min(pos.Known, p.now-engine.Microsecond), nil), nil
}

// Consult answers questions at a moment, and leaves no trace of them in the run.
// It gives no answers if any of the commands would do more than look.
func (p *Player) Consult(pos Position, acts []Act, lang string) (answers []Event, err error) {
	commands, err := p.run.Until(pos.At).parse(acts)
	if err != nil {
		return nil, err
	}
	p.moveTo(pos)
	if !p.onlyLook(commands) {
		return nil, nil
	}
	for i, t := range p.tracks {
		printer := newPrinter(t.sim.Config.Protocol, t.painter.english.Nodes, lang)
		t.sim.Foresee(func() {
			for _, command := range commands[i] {
				t.sim.Apply(command)
			}
			for _, e := range t.sim.Events {
				answers = append(answers, printer.event(t.painter.event(e)))
			}
		})
	}
	return answers, nil
}

// onlyLook reports whether none of each cluster's commands would change anything now.
func (p *Player) onlyLook(commands [][]engine.Command) bool {
	for i, t := range p.tracks {
		for _, command := range commands[i] {
			if !t.sim.OnlyLooks(command) {
				return false
			}
		}
	}
	return true
}
