//go:build linux

package main

import (
	"context"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"quorumlab/tools/conformance/fileset"
)

// conformSets plays sets of configuration files on a real server, and then their imports in the simulator.
func conformSets(ctx context.Context, o options, server string, names []string) error {
	sets, err := loadSets(o.folder, names)
	if err != nil {
		return err
	}
	runs, failures := playSets(ctx, o, sets)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	recording := fileset.Recording{}
	var differing []string
	for i, set := range sets {
		real, steady := fileset.Common(runs[i])
		var faults []string
		switch {
		case failures[i] != nil:
			faults = []string{failures[i].Error()}
		case !steady:
			faults = []string{fmt.Sprint("the real runs differ: ", runs[i])}
		default:
			recording[set.Name] = real
			faults = set.Disagreements(real, o.seeds)
		}
		fmt.Printf("%s: %s\n", set.Name, real)
		for _, fault := range faults {
			fmt.Println("  DIFFERS:", fault)
		}
		if faults != nil {
			differing = append(differing, set.Name)
		}
	}
	if o.record {
		if err := record(o.folder, server, recording); err != nil {
			return err
		}
	}
	fmt.Printf("\n%d of %d sets agree\n", len(sets)-len(differing), len(sets))
	if differing != nil {
		return fmt.Errorf("the simulator differs from %s in %s", server, strings.Join(differing, ", "))
	}
	return nil
}

// loadSets reads the named sets, or with no names all.
func loadSets(folder string, names []string) ([]fileset.Set, error) {
	sets, err := fileset.Load(folder)
	if err != nil || len(names) == 0 {
		return sets, err
	}
	var chosen []fileset.Set
	for _, name := range names {
		i := slices.IndexFunc(sets, func(set fileset.Set) bool { return set.Name == name })
		if i < 0 {
			return nil, fmt.Errorf("%s has no set named %q", folder, name)
		}
		chosen = append(chosen, sets[i])
	}
	return chosen, nil
}

// playSets gives each set's runs, and the failure of any of them. One set's failure does not stop the rest.
func playSets(ctx context.Context, o options, sets []fileset.Set) (runs [][]fileset.Outcome, failures []error) {
	var group errgroup.Group
	group.SetLimit(o.jobs)
	runs, failures = make([][]fileset.Outcome, len(sets)), make([]error, len(sets))
	for i, set := range sets {
		runs[i] = make([]fileset.Outcome, o.runs)
		group.Go(func() error {
			for run := 0; run < o.runs && failures[i] == nil && ctx.Err() == nil; run++ {
				fmt.Fprintf(os.Stderr, "playing %s (%d of %d)\n", set.Name, run+1, o.runs)
				runs[i][run], failures[i] = playSet(ctx, o.program, set)
			}
			return nil
		})
	}
	_ = group.Wait() // no job returns an error
	return runs, failures
}

// record adds to what is on file for a server.
func record(folder, server string, fresh fileset.Recording) error {
	recordings, err := fileset.Recordings(folder)
	if err != nil {
		return err
	}
	all := fileset.Recording{}
	maps.Copy(all, recordings[server])
	maps.Copy(all, fresh)
	return all.Save(folder, server)
}
