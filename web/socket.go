package web

// This is the only file that imports the WebSocket library.

import (
	"bytes"
	"context"
	"errors"
	"io"
	"iter"
	"log/slog"
	"net/http"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"nhooyr.io/websocket"

	"quorumlab/web/api"
	"quorumlab/web/limit"
	"quorumlab/web/room"
	"quorumlab/web/templates"
)

const (
	// backlog is how many requests may wait while one is answered. Reading on
	// meanwhile is how the server learns that a page has gone.
	backlog = 4
	// Proxies cut a socket that is silent for a minute.
	keepAlive = 20 * time.Second
	// messageTimeout is for one message, sent or received, once it has begun.
	messageTimeout = 10 * time.Second
	// The library's closing handshake loses its reason in browsers, so the page
	// is told in a message and given this long to hang up.
	byeGrace = time.Second
)

// sockets serves the open connections, which http.Server forgets once upgraded.
type sockets struct {
	count   limit.Sockets
	closing chan struct{}
	open    sync.WaitGroup
	uploads limit.Uploads
	metrics *metrics
	log     *slog.Logger
}

func newSockets(uploads limit.Uploads, m *metrics, log *slog.Logger) *sockets {
	return &sockets{closing: make(chan struct{}), uploads: uploads, metrics: m, log: log}
}

// dismiss says goodbye to every page.
func (s *sockets) dismiss() { close(s.closing) }

// wait returns when they have gone.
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

// partner answers one page's socket: it is a session, or a seat in a room. Its messages are encoded.
type partner interface {
	Answer(ctx context.Context, request []byte, reply *bytes.Buffer)
	// Wake signals that Take has messages which the page did not ask for.
	Wake() <-chan struct{}
	Take() [][]byte
	Leave()
}

// visitor is the partner of a page that is on its own, and only ever asks.
type visitor struct{ *api.Session }

func (v visitor) Answer(ctx context.Context, request []byte, reply *bytes.Buffer) {
	api.EncodeTo(reply, v.Handle(ctx, request))
}

func (visitor) Wake() <-chan struct{} { return nil }
func (visitor) Take() [][]byte        { return nil }
func (v visitor) Leave()              { v.Close() }

// seated is the partner of a page in a room.
type seated struct{ *room.Seat }

func (s seated) Answer(ctx context.Context, request []byte, reply *bytes.Buffer) {
	reply.Write(s.Handle(ctx, request))
}

// serve upgrades a request, and connects the socket to its partner. If there
// is none, findPartner gives the message that says why.
func (s *sockets) serve(findPartner func(r *http.Request, lang string) (p partner, refusal any)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		s.open.Add(1)
		defer s.open.Done()
		conn, err := websocket.Accept(smallBuffers{w}, r, nil)
		if err != nil {
			return // Accept has answered
		}
		lang, _ := negotiate(r)
		c := &client{sockets: s, conn: conn, requests: make(chan request, backlog), lang: lang}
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

// client is one connection, with one reader and one writer.
type client struct {
	*sockets
	conn     *websocket.Conn
	requests chan request
	lang     string
	// counted is set if it has one of the server's places.
	counted bool
	// partner is nil if there is a refusal.
	partner partner
	refusal any

	hangUp func()
	// These hang up when a message takes too long.
	receiving, sending *time.Timer
}

// run serves the connection until it ends. A panic ends that connection and nothing else.
func (c *client) run() {
	defer func() {
		if cause := recover(); cause != nil {
			c.log.Error("a socket panicked", "cause", cause, "stack", string(debug.Stack()))
		}
	}()
	defer func() { _ = c.conn.CloseNow() }()
	ctx, hangUp := context.WithCancel(context.Background())
	c.hangUp = hangUp
	c.receiving, c.sending = stoppedTimer(hangUp), stoppedTimer(hangUp)
	go c.read(ctx)
	defer func() {
		hangUp()
		for unanswered := range c.requests {
			unanswered.done()
		}
	}()
	if c.counted {
		defer c.count.Close()
	}
	if c.refusal != nil {
		c.bye(ctx, c.refusal)
	} else if c.partner != nil {
		defer c.partner.Leave()
		c.respond(ctx)
	}
}

func stoppedTimer(expire func()) *time.Timer {
	timer := time.AfterFunc(messageTimeout, expire)
	timer.Stop()
	return timer
}

// request is a message that has been read, or the start of one that is refused.
type request struct {
	message []byte
	ctx     context.Context
	// done gives the message's memory back to the budget for uploads.
	done    func()
	refusal error
	// last is set when the page has ignored too many refusals.
	last bool
}

// read passes the page's messages on to respond, until the page leaves or is sent away.
func (c *client) read(ctx context.Context) {
	defer close(c.requests)
	// A message somewhat too large is read to its end, so that it can be refused by name.
	c.conn.SetReadLimit(16 * api.MaxMessage)
	rate := limit.NewRequestRate()
	hurryPrevious := func() {}
	for {
		r, err := c.receive(ctx)
		hurryPrevious()
		if err != nil {
			r.done()
			c.hangUp()
			return
		}
		r.ctx, hurryPrevious = limit.WithHurry(ctx)
		if err := rate.Admit(); err != nil {
			r.refusal = err
		}
		if r.refusal != nil {
			r.last = rate.Refused()
		}
		c.requests <- r
		if r.last {
			return
		}
	}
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

func (c *client) refuse(err error) api.Reply {
	c.metrics.refused(err)
	return api.Refusal(err, c.lang)
}

func (c *client) answer(r request, out *bytes.Buffer) {
	defer r.done()
	if r.refusal == nil {
		c.partner.Answer(r.ctx, r.message, out)
		return
	}
	reply := c.refuse(r.refusal)
	reply.ID = api.IDOf(r.message)
	if r.last {
		reply.Bye = reply.Error
	}
	api.EncodeTo(out, reply)
}

// replyBuffers holds the memory of replies that have been sent.
var replyBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (c *client) reply(ctx context.Context, r request) error {
	out := replyBuffers.Get().(*bytes.Buffer)
	defer replyBuffers.Put(out)
	out.Reset()
	c.answer(r, out)
	return c.write(ctx, out.Bytes())
}

// respond is the socket's only writer. It sends the answers, a room's news and the signs of life.
func (c *client) respond(ctx context.Context) {
	quiet := time.NewTimer(keepAlive)
	defer quiet.Stop()
	for {
		var err error
		select {
		case r, open := <-c.requests:
			if !open {
				c.linger(ctx)
				return
			}
			err = onOwnStack(func() error { return c.reply(ctx, r) })
		case <-c.partner.Wake():
			news := c.partner.Take()
			if len(news) == 0 {
				continue
			}
			err = c.write(ctx, news...)
		case <-quiet.C:
			err = c.write(ctx, signOfLife)
		case <-c.closing:
			c.bye(ctx, api.Reply{Bye: templates.Words.Say(c.lang, "socket.restarting")})
			return
		case <-ctx.Done():
			return
		}
		if err != nil {
			return
		}
		quiet.Reset(keepAlive)
	}
}

var signOfLife = api.Encode(api.Reply{})

// onOwnStack does work on a short-lived stack, so that thousands of waiting sockets do not each keep a deep one.
// Unlike a go statement, iter.Pull hands a panic to the caller.
func onOwnStack(work func() error) error {
	next, stop := iter.Pull(func(yield func(error) bool) {
		growStack()
		yield(work())
	})
	defer stop()
	err, _ := next()
	return err
}

// growStack makes a new stack large enough for most requests. The runtime grows a stack by
// copying it, which costs little while it is empty, and much when it doubles again and again in use.
//
//go:noinline
func growStack() {
	var filler [16 << 10]byte
	runtime.KeepAlive(&filler)
}

func (c *client) write(ctx context.Context, messages ...[]byte) error {
	defer c.sending.Stop()
	for _, message := range messages {
		c.sending.Reset(messageTimeout)
		if err := c.conn.Write(ctx, websocket.MessageText, message); err != nil {
			return err
		}
	}
	return nil
}

func (c *client) bye(ctx context.Context, last any) {
	if c.write(ctx, api.Encode(last)) == nil {
		c.linger(ctx)
	}
}

// linger gives the page time to hang up.
func (c *client) linger(ctx context.Context) {
	select {
	case <-ctx.Done():
	case <-time.After(byeGrace):
	}
}
