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
func (p *Player) Act(pos Position, acts []Act) (Frame, error) {
	past := p.run.Until(pos.At)
	commands, err := past.parse(acts)
	if err != nil {
		return Frame{}, err
	}
	p.moveTo(pos)
	if rest := p.rest(); rest.Key != "" {
		return Frame{}, words.Error(rest.Key)
	}
	looking, run := p.onlyLook(commands), slices.Clone(past)
	for i := range run {
		c := &run[i]
		for j := range commands[i] {
			commands[i][j].At = p.now
		}
		var later []engine.Command
		if looking {
			later = p.run[i].Script[len(c.Script):]
		}
		c.Script = slices.Concat(c.Script, commands[i], later) // with no spare room, which a long run would pay for
		if len(c.Script) > engine.MaxCommands {
			return Frame{}, words.Error("too-many-commands", "max", engine.MaxCommands)
		}
		c.Duration = min(engine.MaxDuration, max(c.Duration, p.now+c.Protocol.Duration))
	}
	p.run = run
	for i, t := range p.tracks {
		t.sim.Config.Script = run[i].Script
		t.sim.RunUntil(p.now)
	}
	p.repace()
	p.pacer.unread = actWall
	return p.frame(p.now, min(pos.Known, p.now-engine.Microsecond), nil), nil
}

// Consult answers questions at a moment, and leaves no trace of them in the run.
// It gives no answers if any of the commands would do more than look.
func (p *Player) Consult(pos Position, acts []Act) (answers []Event, err error) {
	commands, err := p.run.Until(pos.At).parse(acts)
	if err != nil {
		return nil, err
	}
	p.moveTo(pos)
	if !p.onlyLook(commands) {
		return nil, nil
	}
	for i, t := range p.tracks {
		t.sim.Foresee(func() {
			for _, command := range commands[i] {
				t.sim.Apply(command)
			}
			answers = append(answers, each(t.sim.Events, t.painter.event)...)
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
