//go:build linux

package main

import (
	"context"
	"embed"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"golang.org/x/sync/errgroup"

	"quorumlab/engine"
	"quorumlab/engine/scenario"
	"quorumlab/engine/sentinel"
)

//go:embed scenarios
var extras embed.FS

// trial is one scenario, with what Redis did in each run of it.
type trial struct {
	name   string
	config engine.Config
	redis  []observation
}

func main() {
	runs := flag.Int("runs", 1, "runs on Redis for each scenario")
	jobs := flag.Int("jobs", 4, "runs at the same time")
	seeds := flag.Int("seeds", 100, "simulated runs for each scenario")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := conform(ctx, flag.Args(), max(1, *runs), max(1, *jobs), max(1, *seeds))
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "conformance:", err)
		os.Exit(1)
	}
}

func conform(ctx context.Context, names []string, runs, jobs, seeds int) error {
	trials, err := load(names)
	if err != nil {
		return err
	}
	if os.Geteuid() != 0 {
		return errors.New("making network namespaces needs root")
	}
	version, err := exec.CommandContext(ctx, "redis-server", "--version").Output()
	if err != nil {
		return err
	}
	fmt.Printf("%s", version)
	if err := playAll(ctx, trials, runs, jobs); err != nil {
		return err
	}
	// Simulating comes last, so that it cannot slow the real servers down.
	var differing []string
	for _, t := range trials {
		if !printTable(os.Stdout, t.name, compare(t.redis, simulate(t.config, seeds))) {
			differing = append(differing, t.name)
		}
	}
	fmt.Printf("\n%d of %d scenarios agree\n", len(trials)-len(differing), len(trials))
	if differing != nil {
		return fmt.Errorf("the simulator differs from Redis in %s", strings.Join(differing, ", "))
	}
	return nil
}

func playAll(ctx context.Context, trials []*trial, runs, jobs int) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(jobs)
	for _, t := range trials {
		t.redis = make([]observation, runs)
		for run := range runs {
			group.Go(func() (err error) {
				if ctx.Err() != nil {
					return ctx.Err()
				}
				fmt.Fprintf(os.Stderr, "playing %s (%d of %d)\n", t.name, run+1, runs)
				if t.redis[run], err = play(ctx, t.config); err != nil {
					return fmt.Errorf("%s: %w", t.name, err)
				}
				return nil
			})
		}
	}
	return group.Wait()
}

// load reads files, or ready scenarios by their slug. With no names it reads every ready one that has a script.
func load(names []string) ([]*trial, error) {
	protocol := sentinel.Protocol()
	ready := map[string]fs.FS{}
	var slugs []string
	for _, folder := range []fs.FS{protocol.Gallery, extras} {
		entries, err := fs.ReadDir(folder, "scenarios")
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			slug := strings.TrimSuffix(entry.Name(), ".yaml")
			ready[slug], slugs = folder, append(slugs, slug)
		}
	}
	everything := len(names) == 0
	if everything {
		names = slugs
	}
	var trials []*trial
	for _, name := range names {
		folder, path := ready[name], "scenarios/"+name+".yaml"
		if folder == nil {
			folder, path = os.DirFS(filepath.Dir(name)), filepath.Base(name)
		}
		src, err := fs.ReadFile(folder, path)
		if err != nil {
			return nil, err
		}
		c, err := scenario.Protocols{protocol}.Parse(src)
		if err == nil {
			err = playable(&c)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		trials = append(trials, &trial{name: name, config: c})
	}
	return slices.DeleteFunc(trials, func(t *trial) bool { return everything && len(t.config.Script) == 0 }), nil
}
