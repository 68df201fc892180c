package web

// This is the only file that imports the WebSocket library.

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"nhooyr.io/websocket"

	"quorumlab/web/api"
	"quorumlab/web/limit"
)

// messageTimeout is for one message, sent or received, once it has begun.
const messageTimeout = 10 * time.Second

// sockets serves the open connections, which http.Server forgets once upgraded.
type sockets struct {
	count limit.Sockets
	// closing ends when dismiss is called, and every page is then told goodbye.
	closing context.Context
	dismiss func()
	open    sync.WaitGroup
	uploads limit.Uploads
	metrics *metrics
	log     *slog.Logger
}

func newSockets(uploads limit.Uploads, m *metrics, log *slog.Logger) *sockets {
	closing, dismiss := context.WithCancel(context.Background())
	return &sockets{closing: closing, dismiss: dismiss, uploads: uploads, metrics: m, log: log}
}

// wait returns when every page has gone.
func (s *sockets) wait(ctx context.Context) {
	gone := make(chan struct{})
	go func() {
		s.open.Wait()
		close(gone)
	}()
	select {
	case <-gone:
	case <-ctx.Done():
	}
}

// serve upgrades a request, and connects the socket to its partner. If there
// is none, findPartner gives the message that says why.
func (s *sockets) serve(findPartner func(r *http.Request, lang string) (p partner, refusal any)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		s.open.Add(1)
		defer s.open.Done()
		frames := new(frameWriter)
		conn, err := websocket.Accept(smallBuffers{w, frames}, r, nil)
		if err != nil {
			return // Accept has answered
		}
		// A message somewhat too large is read to its end, so that it can be refused by name.
		conn.SetReadLimit(16 * api.MaxMessage)
		lang, _ := negotiate(r)
		c := &client{sockets: s, wire: wire{conn: conn, frames: frames}, lang: lang}
		// The socket goes on after this handler, so that it keeps neither the request nor the router's deep stack.
		defer s.open.Go(c.run)
		if err := s.count.Open(); err != nil {
			c.refusal = api.Reply{Bye: c.refuse(err).Error}
			return
		}
		c.counted = true
		c.partner, c.refusal = findPartner(r, lang)
	}
}

// wire is a connection, as far as it carries whole messages.
type wire struct {
	conn   *websocket.Conn
	frames *frameWriter
	// These hang up when a message takes too long.
	receiving, sending *time.Timer
}

func (c *client) receive(ctx context.Context) (r request, err error) {
	_, reader, err := c.conn.Reader(ctx)
	if err != nil {
		return request{done: func() {}}, err
	}
	c.receiving.Reset(messageTimeout)
	defer c.receiving.Stop()
	r.message, r.done, err = c.uploads.Read(reader, api.MaxMessage)
	if _, waits := errors.AsType[*api.Wait](err); waits {
		r.refusal = err
	} else if err != nil || len(r.message) <= api.MaxMessage {
		return r, err
	}
	_, err = io.Copy(io.Discard, reader)
	return r, err
}

func (c *client) write(ctx context.Context, messages ...[]byte) error {
	defer c.sending.Stop()
	for _, message := range messages {
		c.sending.Reset(messageTimeout)
		c.frames.expect(len(message))
		if err := c.conn.Write(ctx, websocket.MessageText, message); err != nil {
			return err
		}
	}
	return nil
}

func (c *client) close() { _ = c.conn.CloseNow() }
