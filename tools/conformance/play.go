//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/gomodule/redigo/redis"

	"quorumlab/engine"
	"quorumlab/engine/scenario"
	"quorumlab/engine/sentinel/setup"
)

// patience is how long the tool itself waits for a server's answer.
const patience = 3 * time.Second

// deployment is a scenario's cluster, made of real processes.
type deployment struct {
	config *engine.Config
	network
	processes map[engine.NodeID]*process
	writers   []*writer
	links     *engine.Sim    // never played; it only keeps track of which links are cut
	dark      engine.NodeSet // nodes whose host is dead
	zero      time.Time
}

// errWired refuses a scenario with the labels that stand for a deployment's passwords, addresses and the like.
var errWired = errors.New("only a set of files can play this option on real Redis")

// playable refuses what only a simulator can do.
func playable(c *engine.Config) error {
	verbs := []engine.Verb{
		engine.Kill, engine.Restart, engine.Pause, engine.Resume, engine.Partition,
		engine.Isolate, engine.Cut, engine.Mend, engine.Heal, engine.Ask,
	}
	clients := c.OfKind(setup.KindClient)
	for _, command := range c.Script {
		names := slices.Concat(command.Groups...)
		onProcess := slices.Contains(verbs[:4], command.Verb) || command.Verb == engine.Ask
		unfit := func(name string) bool { return named(c, name) == 0 || onProcess && named(c, name)&clients != 0 }
		if !slices.Contains(verbs, command.Verb) || slices.ContainsFunc(names, unfit) {
			return fmt.Errorf("%q cannot be played on real Redis", scenario.FormatCommand(command))
		}
	}
	for _, s := range c.Protocol.NetworkSettings() {
		if c.Settings[s.Name].Raw != s.Default {
			return fmt.Errorf("network.%s cannot be set on real Redis", s.Name)
		}
	}
	for _, n := range c.Nodes {
		for _, option := range n.Kind.Options {
			if option.Hidden && n.Options[option.Name].Raw != n.Kind.Defaults()[option.Name].Raw {
				return fmt.Errorf("%w: %s", errWired, option.Name)
			}
		}
	}
	if c.Where(func(n engine.NodeSpec) bool { return n.Options.Word("discovery") == "subscribe" }) != 0 {
		return errors.New("a client that subscribes cannot be played on real Redis")
	}
	return nil
}

func named(c *engine.Config, name string) engine.NodeSet { return c.OnHost(name).With(c.ID(name)) }

func play(ctx context.Context, program string, c engine.Config) (observation, error) {
	root, err := os.MkdirTemp("", "conformance-")
	if err != nil {
		return observation{}, err
	}
	defer os.RemoveAll(root)
	d := &deployment{config: &c, processes: map[engine.NodeID]*process{}, links: engine.New(c)}
	defer d.dismantle()
	if err := d.install(program, root); err != nil {
		return observation{}, err
	}
	if err := d.warmUp(ctx); err != nil {
		return observation{}, err
	}
	if err := d.runScript(ctx); err != nil {
		return observation{}, err
	}
	return d.observe()
}

func (d *deployment) install(program, root string) error {
	if err := d.build(len(d.config.Nodes)); err != nil {
		return err
	}
	for id := range d.config.All().All() {
		spec := d.config.Nodes[id]
		if spec.Kind.Name == setup.KindClient {
			d.writers = append(d.writers, newWriter(d.config, id, d.nodes[id]))
			continue
		}
		p := &process{
			program: program, space: d.nodes[id], dir: filepath.Join(root, spec.Name), file: configFile,
			sentinel: spec.Kind.Name == setup.KindSentinel, diskless: savePoints(d.config, id) == "",
		}
		d.processes[id] = p
		if err := os.Mkdir(p.dir, 0o700); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(p.dir, configFile), []byte(configuration(d.config, id)), 0o600); err != nil {
			return err
		}
	}
	return nil
}

func (d *deployment) dismantle() {
	for _, p := range d.processes {
		p.kill()
	}
	d.close()
}

// warmUp reaches the steady state that a simulated run starts in.
func (d *deployment) warmUp(ctx context.Context) error {
	c := d.config
	for id := range c.Members().All() {
		if err := d.processes[id].start(); err != nil {
			return err
		}
	}
	if err := d.await(ctx, c.OfKind(setup.KindReplica), "sync with the master", d.inSync); err != nil {
		return err
	}
	for id := range c.OfKind(setup.KindSentinel).All() {
		// Out of step with each other, as separate machines would be.
		if err := errors.Join(sleepUntil(ctx, time.Now().Add(rand.N(time.Second))), d.processes[id].start()); err != nil {
			return err
		}
	}
	warmup := c.Protocol.Warmup
	if err := sleepUntil(ctx, time.Now().Add(realTime(warmup.Min+rand.N(warmup.Max-warmup.Min)))); err != nil {
		return err
	}
	return d.await(ctx, c.OfKind(setup.KindSentinel), "find the whole cluster", d.knowsEveryone)
}

func (d *deployment) await(ctx context.Context, nodes engine.NodeSet, what string, ready func(engine.NodeID) bool) error {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	for id := range nodes.All() {
		for !ready(id) {
			if err := sleepUntil(ctx, time.Now().Add(200*time.Millisecond)); err != nil {
				return fmt.Errorf("%s did not %s: %w", d.config.Nodes[id].Name, what, err)
			}
		}
	}
	return nil
}

func (d *deployment) ask(id engine.NodeID, words ...string) (any, error) {
	return d.hub.ask(address(id), patience, words...)
}

func (d *deployment) inSync(id engine.NodeID) bool {
	info, err := redis.String(d.ask(id, "INFO", "replication"))
	return err == nil && strings.Contains(info, "master_link_status:up")
}

func (d *deployment) masterRecord(id engine.NodeID) (map[string]string, error) {
	return redis.StringMap(d.ask(id, "SENTINEL", "master", d.config.Settings.Word("master-name")))
}

func (d *deployment) knowsEveryone(id engine.NodeID) bool {
	record, err := d.masterRecord(id)
	return err == nil && record["config-epoch"] == "0" && record["num-slaves"] == strconv.Itoa(d.config.Members().Len()-1) &&
		record["num-other-sentinels"] == strconv.Itoa(d.config.OfKind(setup.KindSentinel).Len()-1)
}

func (d *deployment) runScript(ctx context.Context) error {
	var writing sync.WaitGroup
	defer writing.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	d.zero = time.Now()
	for _, w := range d.writers {
		writing.Go(func() { w.run(ctx) })
	}
	for _, command := range d.config.Script {
		if command.At > d.config.Duration {
			break
		}
		if err := sleepUntil(ctx, d.zero.Add(realTime(command.At))); err != nil {
			return err
		}
		if err := d.apply(command); err != nil {
			return fmt.Errorf("%s: %w", scenario.FormatCommand(command), err)
		}
	}
	return sleepUntil(ctx, d.zero.Add(realTime(d.config.Duration)))
}

func (d *deployment) apply(command engine.Command) error {
	switch command.Verb {
	case engine.Partition, engine.Isolate, engine.Cut, engine.Mend, engine.Heal:
		d.links.Apply(command)
		return d.refilter()
	default:
	}
	nodes, dark := engine.NodeSet(0), d.dark
	for _, name := range command.Groups[0] {
		nodes |= named(d.config, name)
		if command.Verb == engine.Kill {
			d.dark |= d.config.OnHost(name)
		}
	}
	for id := range nodes.All() {
		if command.Verb == engine.Restart {
			d.dark &^= d.config.OnHost(d.config.Nodes[id].Host)
		}
	}
	if d.dark != dark {
		if err := d.refilter(); err != nil {
			return err
		}
	}
	for id := range nodes.All() {
		if err := d.applyToProcess(command, id); err != nil {
			return err
		}
	}
	return nil
}

func (d *deployment) applyToProcess(command engine.Command, id engine.NodeID) error {
	switch p := d.processes[id]; {
	case command.Verb == engine.Kill:
		p.kill()
	case command.Verb == engine.Restart:
		p.kill()
		return p.start()
	case command.Verb != engine.Ask:
		return p.freeze(command.Verb == engine.Pause)
	case p.running():
		_, err := d.ask(id, command.Words...)
		if _, answered := errors.AsType[redis.Error](err); !answered {
			return err
		}
	}
	return nil
}

func (d *deployment) refilter() error {
	return d.filter(d.config.All(), func(from, to engine.NodeID) bool {
		return d.links.Reaches(from, to) && !d.dark.Has(from) && !d.dark.Has(to)
	})
}
