package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/cookiejar"
	"path"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	soakPages    = 200
	soakRooms    = 3
	soakStudents = 40 // in each room, and a few who do not read
	// noticeable is the delay that 99% of a good client's requests must stay under.
	noticeable = 250 * time.Millisecond
	// arrival is how long the clients take to come.
	arrival = 10 * time.Second
	// recovery covers the server's timeouts, and the two minutes after which Go collects an idle heap.
	recovery = 5 * time.Minute
	// heapSlack, in MB, is for the rooms, which stay, and for what is built on first use.
	heapSlack = 8
)

type soakCommand struct {
	Binary   string        `arg:"" help:"The server to start."`
	Duration time.Duration `default:"10m" help:"How long the clients keep coming."`
}

// visit is one client's stay, which lasts until ctx ends.
type visit func(ctx context.Context, s *server, d *delays) error

func (c *soakCommand) Run(ctx context.Context) error {
	s, err := startServer(ctx, c.Binary)
	if err != nil {
		return err
	}
	defer s.stop()
	before, err := s.read()
	if err != nil {
		return err
	}
	var d delays
	if err := c.soak(ctx, s, &d); err != nil {
		return fmt.Errorf("a well-behaved client failed: %w", err)
	}
	var problems []error
	for kind, tail := range d.flush() {
		if tail > noticeable {
			problems = append(problems, fmt.Errorf("1%% of well-behaved clients' %q requests took over %v", kind, tail))
		}
	}
	return errors.Join(append(problems, s.recovers(ctx, before))...)
}

func (c *soakCommand) soak(ctx context.Context, s *server, d *delays) error {
	clients, ctx := errgroup.WithContext(ctx)
	ctx, stop := context.WithTimeout(ctx, c.Duration)
	defer stop()
	for range soakPages {
		clients.Go(func() error { return comeAndGo(ctx, s, d, time.Minute, learn) })
	}
	for range soakRooms {
		clients.Go(func() error { return comeAndGo(ctx, s, d, 3*time.Minute, teach) })
	}
	for _, bad := range badClients() {
		for range bad.count {
			clients.Go(func() error { return comeAndGo(ctx, s, d, bad.stay, bad.visit) })
		}
	}
	for ctx.Err() == nil && s.measure(ctx, "Soaking", time.Minute, &delays{}) == nil {
	}
	return clients.Wait()
}

// comeAndGo repeats a visit, cutting each off without a goodbye.
func comeAndGo(ctx context.Context, s *server, d *delays, longest time.Duration, v visit) error {
	for sleep(ctx, rand.N(arrival)); ctx.Err() == nil; sleep(ctx, rand.N(time.Second)) {
		stay, leave := context.WithTimeout(ctx, longest/2+rand.N(longest/2))
		err := v(stay, s, d)
		end, _ := stay.Deadline()
		leave()
		if err != nil && time.Now().Before(end) && ctx.Err() == nil {
			return err
		}
	}
	return nil
}

func fetch(ctx context.Context, browser *http.Client, method, url string, body io.Reader) (landed string, err error) {
	request, err := http.NewRequestWithContext(ctx, method, url, body)
	if err != nil {
		return "", err
	}
	request.Close = true
	response, err := browser.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	_, err = io.Copy(io.Discard, response.Body)
	if response.StatusCode != http.StatusOK {
		err = errors.New(response.Status)
	}
	return response.Request.URL.Path, err
}

func learn(ctx context.Context, s *server, d *delays) error {
	began := time.Now()
	if _, err := fetch(ctx, http.DefaultClient, http.MethodGet, s.url([]string{"/", "/compare", "/lessons"}[rand.N(3)]), nil); err != nil {
		return err
	}
	d.add("page", time.Since(began))
	socket, err := dial(ctx, s.url("/ws"), nil)
	if err != nil {
		return err
	}
	return play(ctx, ctx.Done(), socket, rand.Uint64(), crowd{Age: time.Minute}, d)
}

// teach starts a room and plays in it, to students who come and go.
func teach(ctx context.Context, s *server, d *delays) error {
	jar, _ := cookiejar.New(nil) // it fails only on options
	browser := &http.Client{Jar: jar}
	room, err := fetch(ctx, browser, http.MethodPost, s.url("/teach"), nil)
	if err != nil {
		return err
	}
	class, ctx := errgroup.WithContext(ctx)
	for device := range soakStudents {
		attend := func(ctx context.Context, s *server, _ *delays) error {
			socket, err := dial(ctx, s.url(fmt.Sprintf("/join/%s/ws/%016x", path.Base(room), device)), nil)
			if device%10 == 0 {
				<-ctx.Done()
			}
			for err == nil {
				_, err = socket.next(ctx)
			}
			return err
		}
		class.Go(func() error { return comeAndGo(ctx, s, d, time.Minute, attend) })
	}
	class.Go(func() error {
		socket, err := dial(ctx, s.url(room+"/ws"), browser)
		if err != nil {
			return err
		}
		return play(ctx, ctx.Done(), socket, rand.Uint64(), crowd{}, d)
	})
	return class.Wait()
}

// recovers waits for the server to be as it was.
func (s *server) recovers(ctx context.Context, before reading) error {
	describe := func(r reading) string {
		return fmt.Sprintf("%.0f goroutines, %.0f open files, %.1f MB of heap, %.0f MB resident", r.goroutines, r.files, r.heap, r.resident)
	}
	fmt.Println("Before:", describe(before))
	for began := time.Now(); ; sleep(ctx, time.Second) {
		now, err := s.read()
		switch {
		case err != nil:
			return err
		// Answering this very request starts a goroutine or two.
		case now.goroutines <= before.goroutines+2 && now.files <= before.files && now.heap <= before.heap+heapSlack && now.cached == 0:
			fmt.Printf("%v after the last client: %s\n", time.Since(began).Round(time.Second), describe(now))
			return nil
		case time.Since(began) > recovery:
			return fmt.Errorf("the server has not returned to its baseline: %s", describe(now))
		}
	}
}
