//go:build linux

package main

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"

	"quorumlab/engine"
	"quorumlab/engine/sentinel/setup"
)

const configFile = "node.conf"

// process is one redis-server, as a data node or as a sentinel.
type process struct {
	program   string
	space     space
	dir, file string
	sentinel  bool
	diskless  bool      // it loses any snapshot when it starts
	command   *exec.Cmd // nil while it is dead
	paused    bool
}

// configuration is a node's file. Scenarios use Redis's own names, so most lines are copied.
func configuration(c *engine.Config, id engine.NodeID) string {
	spec, group := c.Nodes[id], c.Settings.Word("master-name")
	value := func(name string) string { return cmp.Or(spec.Options[name].Raw, c.Settings[name].Raw) }
	yesOrNo := map[string]string{"true": "yes", "false": "no"}
	master := address(c.OfKind(setup.KindMaster).First()) + " " + port
	lines := []string{"bind " + address(id), "port " + port, "protected-mode no"}
	switch spec.Kind.Name {
	case setup.KindSentinel:
		lines = append(lines, "sentinel monitor "+group+" "+master+" "+value("quorum"))
	case setup.KindReplica:
		lines = append(lines, "replicaof "+master)
	}
	for _, option := range spec.Kind.Options {
		switch name := option.Name; {
		case name == "quorum", option.Hidden:
		case spec.Kind.Name == setup.KindSentinel:
			lines = append(lines, "sentinel "+name+" "+group+" "+value(name))
		case name == "persistence":
			lines = append(lines, "appendonly "+yesOrNo[value(name)])
		case name == setup.SettingDiskless:
			lines = append(lines, name+" "+yesOrNo[value(name)])
		case name == setup.SettingSave:
			lines = append(lines, "save "+cmp.Or(savePoints(c, id), `""`))
		default:
			lines = append(lines, name+" "+value(name))
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

func savePoints(c *engine.Config, id engine.NodeID) string {
	return cmp.Or(c.Nodes[id].Options[setup.SettingSave].Raw, c.Settings[setup.SettingSave].Raw)
}

func (p *process) logPath() string { return filepath.Join(p.dir, p.file+".log") }

// log is all that it has printed, through every restart.
func (p *process) log() string {
	text, _ := os.ReadFile(p.logPath()) // there is none before its first start
	return string(text)
}

func (p *process) start() error {
	// A full resync leaves a snapshot behind, which would be persistence by accident.
	if p.diskless {
		if err := os.Remove(filepath.Join(p.dir, "dump.rdb")); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	log, err := os.OpenFile(p.logPath(), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer log.Close()
	command := exec.Command(p.program, p.file)
	command.Stdout, command.Stderr = log, log
	if p.sentinel {
		command.Args = append(command.Args, "--sentinel")
	}
	command.Dir = p.dir
	command.Env = append(os.Environ(), "TZ=UTC", "LC_ALL=C")
	command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	if err := p.space.inside(command.Start); err != nil {
		return err
	}
	p.command = command
	return nil
}

func (p *process) kill() {
	if p.command != nil {
		// It was killed on purpose, or had ended already; either way it is gone.
		_ = p.command.Process.Kill()
		_ = p.command.Wait()
	}
	p.command = nil
	p.paused = false
}

func (p *process) freeze(paused bool) error {
	if p.command == nil {
		return nil
	}
	p.paused = paused
	return p.command.Process.Signal(map[bool]syscall.Signal{true: syscall.SIGSTOP, false: syscall.SIGCONT}[paused])
}

func (p *process) running() bool { return p.command != nil && !p.paused }
