package main

import (
	"context"
	"io"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"
)

// newcomerEvery is how often somebody new comes while the crowd arrives.
const newcomerEvery = 200 * time.Millisecond

// sendNewcomers times new visitors until the context arriving ends.
func sendNewcomers(ctx, arriving context.Context, s *server, c crowd, d *delays) error {
	var visits errgroup.Group
	for seed := uint64(0); arriving.Err() == nil; seed++ {
		sleep(arriving, newcomerEvery)
		visits.Go(func() error {
			began := time.Now()
			err := visitLab(ctx, s, seed, c)
			d.add("newcomer", time.Since(began))
			return err
		})
	}
	return visits.Wait()
}

// visitLab fetches the lab's page, opens a socket and waits for the first frame of a new run.
func visitLab(ctx context.Context, s *server, seed uint64, c crowd) error {
	ctx, leave := context.WithCancel(ctx)
	defer leave()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, s.url("/lab"), nil)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if _, err := io.Copy(io.Discard, response.Body); err != nil {
		return err
	}
	socket, err := dial(ctx, s.url("/ws"), nil)
	if err != nil {
		return err
	}
	p, err := newPage(seed, crowd{Protocols: c.Protocols}, &delays{})
	if err != nil {
		return err
	}
	return p.open(ctx, socket)
}
