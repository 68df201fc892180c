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
	"regexp"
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

// options is what the flags say.
type options struct {
	program           string // redis-server
	runs, jobs, seeds int
	sets, record      bool
	folder            string // of the sets
}

func main() {
	var o options
	bin := flag.String("bin", "", "the `folder` of redis-server, if it is not to be found on PATH")
	flag.IntVar(&o.runs, "runs", 1, "runs on Redis for each scenario or set")
	flag.IntVar(&o.jobs, "jobs", 4, "runs at the same time")
	flag.IntVar(&o.seeds, "seeds", 100, "simulated runs for each scenario or set")
	flag.BoolVar(&o.sets, "sets", false, "play sets of configuration files, and not scenarios")
	flag.StringVar(&o.folder, "folder", "engine/sentinel/redisconf/testdata/deployments", "the `folder` of sets.yaml")
	flag.BoolVar(&o.record, "record", false, "save what the server did on the sets in that folder, for the tests")
	flag.Parse()
	o.program = filepath.Join(*bin, "redis-server")
	o.runs = max(1, o.runs)
	o.jobs = max(1, o.jobs)
	o.seeds = max(1, o.seeds)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := conform(ctx, o, flag.Args())
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "conformance:", err)
		os.Exit(1)
	}
}

func conform(ctx context.Context, o options, names []string) error {
	if os.Geteuid() != 0 {
		return errors.New("making network namespaces needs root")
	}
	path, err := exec.LookPath(o.program)
	if err != nil {
		return err
	}
	// Each server runs in a folder of its own.
	o.program, err = filepath.Abs(path)
	if err != nil {
		return err
	}
	server, err := identify(ctx, o.program)
	if err != nil {
		return err
	}
	fmt.Println(server)
	if o.sets {
		return conformSets(ctx, o, server, names)
	}
	return conformScenarios(ctx, o, names)
}

var versionLine = regexp.MustCompile(`^(\w+) server v=([\d.]+)`)

// identify names a server by its product and version, as in "redis-8.8.0".
func identify(ctx context.Context, program string) (string, error) {
	output, err := exec.CommandContext(ctx, program, "--version").Output()
	if err != nil {
		return "", err
	}
	match := versionLine.FindStringSubmatch(string(output))
	if match == nil {
		return "", fmt.Errorf("%s gives its version as %q", program, output)
	}
	return strings.ToLower(match[1]) + "-" + match[2], nil
}

func conformScenarios(ctx context.Context, o options, names []string) error {
	trials, err := load(names)
	if err != nil {
		return err
	}
	if err := playAll(ctx, o, trials); err != nil {
		return err
	}
	// Simulating comes last, so that it cannot slow the real servers down.
	var differing []string
	for _, t := range trials {
		if !printTable(os.Stdout, t.name, compare(t.redis, simulate(t.config, o.seeds))) {
			differing = append(differing, t.name)
		}
	}
	fmt.Printf("\n%d of %d scenarios agree\n", len(trials)-len(differing), len(trials))
	if differing != nil {
		return fmt.Errorf("the simulator differs from Redis in %s", strings.Join(differing, ", "))
	}
	return nil
}

func playAll(ctx context.Context, o options, trials []*trial) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(o.jobs)
	for _, t := range trials {
		t.redis = make([]observation, o.runs)
		for run := range o.runs {
			group.Go(func() (err error) {
				if ctx.Err() != nil {
					return ctx.Err()
				}
				fmt.Fprintf(os.Stderr, "playing %s (%d of %d)\n", t.name, run+1, o.runs)
				t.redis[run], err = play(ctx, o.program, t.config)
				if err != nil {
					return fmt.Errorf("%s: %w", t.name, err)
				}
				return nil
			})
		}
	}
	return group.Wait()
}

// load reads files, or ready scenarios by their slug. With no names it reads every ready one that has a script and no wiring.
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
			ready[slug] = folder
			slugs = append(slugs, slug)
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
		if everything && errors.Is(err, errWired) {
			continue
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		trials = append(trials, &trial{name: name, config: c})
	}
	return slices.DeleteFunc(trials, func(t *trial) bool { return everything && len(t.config.Script) == 0 }), nil
}
