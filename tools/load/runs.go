package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

type runsCommand struct {
	Binary string `arg:"" help:"The server to start."`
	Pages  int    `default:"1000" help:"How many runs play at once."`
	crowd
	Arrival  time.Duration `default:"10s" help:"How long the pages take to come. After a restart they are all back within about a second."`
	Duration time.Duration `default:"3m" help:"How long to measure."`
	Pause    time.Duration `default:"25s" help:"How long to measure with every run paused. The default takes in each socket's sign of life."`
	Seed     uint64        `help:"Repeat the runs of an earlier measurement. By default they are new."`
}

func (c *runsCommand) Run(ctx context.Context) error {
	s, err := startServer(ctx, c.Binary)
	if err != nil {
		return err
	}
	defer s.stop()
	if c.Seed == 0 {
		c.Seed = uint64(rand.Uint32())
	}
	fmt.Printf("%d pages, %v to %v old, %d%% grown, %d%% with the story, seed %d\n", c.Pages, c.Youngest, c.Age, c.Grown, c.Story, c.Seed)
	var d delays
	pages := make([]*page, c.Pages)
	for i := range pages {
		pages[i], err = newPage(c.Seed+uint64(i), c.crowd, &d)
		if err != nil {
			return err
		}
	}
	group, ctx := errgroup.WithContext(ctx)
	arriving, allArrived := context.WithCancel(ctx)
	defer allArrived()
	playing, pauseAll := context.WithCancel(ctx)
	defer pauseAll()
	var arrived atomic.Int64
	for i, p := range pages {
		group.Go(func() error {
			sleep(ctx, c.Arrival*time.Duration(i)/time.Duration(c.Pages))
			socket, err := dial(ctx, s.url("/ws"), nil)
			if err == nil {
				err = p.open(ctx, socket)
			}
			if arrived.Add(1) == int64(c.Pages) {
				allArrived()
			}
			if err == nil {
				err = p.playOn(ctx, playing.Done())
			}
			// A run that rests is started afresh.
			fresh := crowd{Grown: c.Grown, Story: c.Story, Protocols: c.Protocols}
			for err == nil && playing.Err() == nil {
				err = play(ctx, playing.Done(), socket, c.Seed+uint64(i), fresh, &d)
			}
			return err
		})
	}
	group.Go(func() error { return sendNewcomers(ctx, arriving, s, c.crowd, &d) })
	group.Go(func() error {
		err := s.measure(arriving, "Arriving", time.Hour, &d)
		for left := c.Duration; err == nil && left > 0; left -= time.Minute {
			err = s.measure(ctx, "Playing", min(left, time.Minute), &d)
		}
		pauseAll()
		if err != nil {
			return err
		}
		sleep(ctx, time.Second)
		return s.measure(ctx, "Paused", c.Pause, &delays{})
	})
	return group.Wait()
}

// measure watches the server for a while, or until ctx ends, and prints what it took.
func (s *server) measure(ctx context.Context, title string, length time.Duration, d *delays) error {
	began := time.Now()
	first, err := s.read()
	last, peak := first, first.resident
	for err == nil && ctx.Err() == nil && time.Since(began) < length {
		sleep(ctx, time.Second)
		last, err = s.read()
		peak = max(peak, last.resident)
	}
	seconds := time.Since(began).Seconds()
	fmt.Printf("%s for %.1fs: %.3f cores (the host withheld %.2f), at most %.0f MB resident, %.0f MB of runs cached, refusals so far %v\n",
		title, seconds, (last.cpuSeconds-first.cpuSeconds)/seconds, (last.stolen-first.stolen)/seconds, peak, last.cached, last.refusals)
	d.flush()
	return err
}
