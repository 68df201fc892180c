//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/gomodule/redigo/redis"

	"quorumlab/engine"
	"quorumlab/engine/sentinel/setup"
)

// writer is a real client that behaves as a scenario's client does.
type writer struct {
	name, group    string
	space          space
	every, timeout time.Duration
	cached         bool
	sentinels      []engine.NodeID

	master  string
	conn    redis.Conn
	acks    []ack
	refused int
}

type ack struct {
	key, by string
	at      time.Time
}

func realTime(t engine.Time) time.Duration { return time.Duration(t) * time.Microsecond }

func newWriter(c *engine.Config, id engine.NodeID, s space) *writer {
	options := c.Nodes[id].Options
	w := &writer{
		name: c.Nodes[id].Name, group: c.Settings.Word("master-name"), space: s, cached: options.Word("discovery") == "cached",
		every: realTime(options.Duration("write-every")), timeout: realTime(options.Duration("timeout")),
	}
	for _, name := range options.Words("sentinels") {
		w.sentinels = append(w.sentinels, c.ID(name))
	}
	if w.sentinels == nil {
		w.sentinels = slices.Collect(c.OfKind(setup.KindSentinel).All())
	}
	return w
}

func (w *writer) run(ctx context.Context) {
	defer w.hangUp()
	for serial := 0; sleepUntil(ctx, time.Now().Truncate(w.every).Add(w.every)) == nil; serial++ {
		key := fmt.Sprint(w.name, ":", serial)
		if w.conn == nil && !w.connect() {
			w.hangUp()
			continue
		}
		_, err := w.conn.Do("SET", key, 1)
		if err == nil {
			w.acks = append(w.acks, ack{key, w.master, time.Now()})
			continue
		}
		if _, refused := errors.AsType[redis.Error](err); refused {
			w.refused++
		}
		w.hangUp()
	}
}

func (w *writer) connect() bool {
	trusting := w.cached && w.master != ""
	if !trusting && !w.findMaster() {
		return false
	}
	conn, err := w.space.dial(w.master, w.timeout)
	if err != nil {
		return false
	}
	w.conn = conn
	role, err := roleOf(conn.Do("ROLE"))
	return err == nil && (trusting || role == "master")
}

func (w *writer) findMaster() bool {
	for range w.sentinels {
		reply, err := redis.Strings(w.space.ask(address(w.sentinels[0]), w.timeout, "SENTINEL", "get-master-addr-by-name", w.group))
		if err == nil {
			w.master = reply[0]
			return true
		}
		w.sentinels = append(w.sentinels[1:], w.sentinels[0])
	}
	return false
}

func (w *writer) hangUp() {
	if w.conn != nil {
		w.conn.Close()
		w.conn = nil
	}
}

func roleOf(reply any, err error) (string, error) {
	values, err := redis.Values(reply, err)
	if err != nil {
		return "", err
	}
	return redis.String(values[0], nil)
}

func sleepUntil(ctx context.Context, t time.Time) error {
	select {
	case <-ctx.Done():
	case <-time.After(time.Until(t)):
	}
	return ctx.Err()
}
