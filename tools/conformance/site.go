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
	"strings"
	"time"

	"quorumlab/tools/conformance/fileset"
)

// site is a set of files at work: three machines, and a client on the hub between them.
type site struct {
	set fileset.Set
	network
	client          siteClient
	data, sentinels map[int]*process // by machine
	faultAt         map[*process]int // how long each sentinel's log was then
}

func playSet(ctx context.Context, program string, set fileset.Set) (fileset.Outcome, error) {
	root, err := os.MkdirTemp("", "conformance-")
	if err != nil {
		return fileset.Outcome{}, err
	}
	defer os.RemoveAll(root)
	s := &site{set: set, data: map[int]*process{}, sentinels: map[int]*process{}, faultAt: map[*process]int{}}
	defer s.dismantle()
	if err := s.install(program, root); err != nil {
		return fileset.Outcome{}, err
	}
	if err := s.warmUp(ctx); err != nil {
		return fileset.Outcome{}, err
	}
	var o fileset.Outcome
	o.Master, _ = s.client.findMaster()
	o.Writes = s.client.write("before") != 0
	o.Before = s.events(withoutRecoveries)
	if set.Fault == fileset.Restart {
		err = s.restartMaster(ctx, &o.Verdict)
	} else {
		err = s.killMaster(ctx, &o.Verdict)
	}
	o.After = s.events(s.sinceFault)
	return o, errors.Join(err, ctx.Err())
}

// install gives each machine a folder with every file, and puts the certificate above them.
func (s *site) install(program, root string) error {
	if err := s.build(fileset.Machines); err != nil {
		return err
	}
	secure, err := makeCertificate(root)
	if err != nil {
		return err
	}
	s.client = siteClient{space: s.hub, tls: secure}
	for machine := 1; machine <= fileset.Machines; machine++ {
		dir := filepath.Join(root, fmt.Sprint(machine))
		if err := os.Mkdir(dir, 0o700); err != nil {
			return err
		}
		for name, text := range s.set.Files {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
				return err
			}
		}
		s.data[machine] = &process{program: program, space: s.nodes[machine-1], dir: dir, file: fileset.DataFile(machine)}
		s.sentinels[machine] = &process{program: program, space: s.nodes[machine-1], dir: dir, file: fileset.SentinelFile(machine), sentinel: true}
	}
	return nil
}

func (s *site) dismantle() {
	for machine := range s.data {
		s.data[machine].kill()
		s.sentinels[machine].kill()
	}
	s.close()
}

// warmUp waits a fixed time, since a broken set never reaches a state that could be waited for.
func (s *site) warmUp(ctx context.Context) error {
	for machine := 1; machine <= fileset.Machines; machine++ {
		if machine != s.set.Late {
			if err := boot(ctx, s.data[machine]); err != nil {
				return err
			}
		}
	}
	rest(ctx, 2*time.Second)
	for machine := 1; machine <= fileset.Machines; machine++ {
		rest(ctx, rand.N(time.Second)) // out of step, as separate machines would be
		if err := boot(ctx, s.sentinels[machine]); err != nil {
			return err
		}
	}
	rest(ctx, fileset.Settling)
	return ctx.Err()
}

// boot starts a process, and waits until it says that it is up.
func boot(ctx context.Context, p *process) error {
	before := len(p.log())
	if err := p.start(); err != nil {
		return err
	}
	up := func() bool {
		log := p.log()[before:]
		return strings.Contains(log, "Ready to accept connections") || strings.Contains(log, "+monitor master")
	}
	if !eventually(ctx, 15*time.Second, up) {
		return fmt.Errorf("%s did not start:\n%s", p.file, p.log()[before:])
	}
	return nil
}

func rest(ctx context.Context, d time.Duration) {
	_ = sleepUntil(ctx, time.Now().Add(d)) // playSet reports an interruption
}

func eventually(ctx context.Context, limit time.Duration, holds func() bool) bool {
	for end := time.Now().Add(limit); !holds(); rest(ctx, 200*time.Millisecond) {
		if ctx.Err() != nil || time.Now().After(end) {
			return false
		}
	}
	return true
}

// events lists the telling ones in some part of the sentinels' logs.
func (s *site) events(part func(*process) string) []string {
	var logs string
	for _, p := range s.sentinels {
		logs += part(p)
	}
	return fileset.Telling(logs)
}

func (s *site) sinceFault(p *process) string { return p.log()[s.faultAt[p]:] }

// withoutRecoveries is a log without each SDOWN that has ended, such as that of a peer which started late.
func withoutRecoveries(p *process) string {
	log := p.log()
	for line := range strings.Lines(log) {
		if _, subject, recovered := strings.Cut(line, " -sdown "); recovered {
			log = strings.Replace(log, " +sdown "+subject, "\n", 1)
		}
	}
	return log
}

// crash kills the master. If no sentinel names one, that is the first machine's.
func (s *site) crash(v *fileset.Verdict) *process {
	for _, p := range s.sentinels {
		s.faultAt[p] = len(p.log())
	}
	master := s.data[max(1, v.Master)]
	master.kill()
	return master
}

func (s *site) killMaster(ctx context.Context, v *fileset.Verdict) error {
	old := s.crash(v)
	eventually(ctx, fileset.FailoverLimit, func() bool {
		if slices.Contains(s.events(s.sinceFault), "+switch-master") {
			v.Promoted = s.client.write("after")
		}
		return v.Promoted != 0
	})
	if v.Promoted == 0 || s.set.Fault != fileset.Return {
		return nil
	}
	if err := boot(ctx, old); err != nil {
		return err
	}
	v.Rejoins = eventually(ctx, fileset.ResyncLimit, func() bool { return s.client.follows(v.Master, v.Promoted) })
	return nil
}

// restartMaster writes a batch, waits, and then writes a few keys that are too late for a snapshot.
func (s *site) restartMaster(ctx context.Context, v *fileset.Verdict) error {
	const lateWrites = 10
	var keys []string
	for i := range s.set.Writes + lateWrites {
		keys = append(keys, fmt.Sprint("key:", i))
	}
	written := s.client.write(keys[:s.set.Writes]...) != 0
	if s.set.Late != 0 {
		if err := boot(ctx, s.data[s.set.Late]); err != nil {
			return err
		}
	}
	rest(ctx, s.set.Wait)
	for _, key := range keys[s.set.Writes:] {
		rest(ctx, 50*time.Millisecond)
		written = written && s.client.write(key) != 0
	}
	if !written {
		return errors.New("a write before the restart was refused")
	}
	if err := boot(ctx, s.crash(v)); err != nil {
		return err
	}
	rest(ctx, fileset.RebootLimit)
	master, _ := s.client.findMaster()
	if master != v.Master {
		v.Promoted = master
	}
	left, err := s.client.count(master, keys)
	if err != nil {
		return err
	}
	v.Kept = fileset.KeptOf(left, len(keys))
	for machine := range s.data {
		copied := func() bool {
			count, err := s.client.count(machine, keys)
			return err == nil && count == left && (machine == master || s.client.follows(machine, master))
		}
		if !eventually(ctx, fileset.ResyncLimit, copied) {
			return fmt.Errorf("machine %d did not copy the master", machine)
		}
	}
	return nil
}
