package main

import (
	"bytes"
	"context"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"quorumlab/engine"
	"quorumlab/engine/live"
	"quorumlab/engine/scenario"
	"quorumlab/web/api"
)

// badClient is one way to misbehave. Whatever the server does to it is no failure.
type badClient struct {
	count int
	stay  time.Duration
	do    func(ctx context.Context, s *server) error
}

func (b badClient) visit(ctx context.Context, s *server, _ *delays) error {
	_ = b.do(ctx, s)
	<-ctx.Done()
	return nil
}

func badClients() []badClient {
	const heavy = "protocol: raft\nnodes: 64\nsettings: {write-every: 1ms}"
	const upgrade = "GET /ws HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
	open := func(src string, clusters int, at engine.Time) []byte {
		c, err := scenario.Protocols(protocols).Parse([]byte(src))
		if err != nil {
			panic(err)
		}
		link, _ := live.Run{c, c, c}[:clusters].Link() // it is far below the limit
		return api.Encode(api.Request{ID: 1, Op: api.OpOpen, Link: link, Position: live.Position{At: at, Known: -1}})
	}
	light := open("protocol: raft", 1, engine.Second)
	huge := open(heavy, live.MaxClusters, engine.Hour)
	return []badClient{
		{20, time.Minute, stall("")},
		{20, time.Minute, stall(upgrade)},
		{20, time.Minute, stall("POST /course HTTP/1.1\r\nHost: x\r\nContent-Length: 900000\r\n\r\n" + strings.Repeat(" ", 100_000))},
		{20, time.Minute, onSocket(func(ctx context.Context, s *socket) error { return s.sendPart(ctx, make([]byte, 500_000)) })},
		{5, time.Minute, onSocket(repeat(light, 50*time.Millisecond, false))},
		{3, 5 * time.Second, onSocket(repeat(light, 0, true))},
		{3, 5 * time.Second, onSocket(repeat([]byte("{"), 0, false))},
		{1, 5 * time.Second, onSocket(repeat(bytes.Repeat([]byte("["), 2*api.MaxMessage), time.Second, true))},
		{2, time.Minute, onSocket(repeat(huge, time.Second, true))},
		{2, 2 * time.Second, onSocket(repeat(huge, time.Second, false))},
		{2, 10 * time.Second, request(http.MethodGet, "/embed/lab?t=1h&yaml="+url.QueryEscape(heavy), nil)},
		{2, 10 * time.Second, request(http.MethodPost, "/course", huge)},
	}
}

// stall sends the start of a request, and never finishes it.
func stall(start string) func(context.Context, *server) error {
	return func(ctx context.Context, s *server) error {
		conn, err := net.Dial("tcp", s.address)
		if err != nil {
			return err
		}
		context.AfterFunc(ctx, func() { _ = conn.Close() })
		_, err = conn.Write([]byte(start))
		return err
	}
}

func request(method, path string, body []byte) func(context.Context, *server) error {
	return func(ctx context.Context, s *server) error {
		_, err := fetch(ctx, http.DefaultClient, method, s.url(path), bytes.NewReader(body))
		return err
	}
}

func onSocket(do func(context.Context, *socket) error) func(context.Context, *server) error {
	return func(ctx context.Context, s *server) error {
		socket, err := dial(ctx, s.url("/ws"), nil)
		if err != nil {
			return err
		}
		return do(ctx, socket)
	}
}

// repeat sends a message again and again, whatever the answers.
func repeat(message []byte, every time.Duration, reads bool) func(context.Context, *socket) error {
	return func(ctx context.Context, s *socket) (err error) {
		if reads {
			go func() {
				for err := error(nil); err == nil; {
					_, err = s.next(ctx)
				}
			}()
		}
		for ; err == nil; sleep(ctx, every) {
			err = s.send(ctx, message)
		}
		return err
	}
}
