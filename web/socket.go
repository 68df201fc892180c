package web

// This is the only file that imports the WebSocket library.

import (
	"context"
	"errors"
	"io"
	"iter"
	"net/http"
	"sync"
	"time"

	"nhooyr.io/websocket"

	"quorumlab/web/api"
	"quorumlab/web/limit"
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
}

func newSockets(uploads limit.Uploads, m *metrics) *sockets {
	return &sockets{closing: make(chan struct{}), uploads: uploads, metrics: m}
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
	Handle(ctx context.Context, request []byte) (reply []byte)
	// Wake signals that Take has messages which the page did not ask for.
	Wake() <-chan struct{}
	Take() [][]byte
	Leave()
}

// visitor is the partner of a page that is on its own, and only ever asks.
type visitor struct{ *api.Session }

func (v visitor) Handle(ctx context.Context, request []byte) []byte {
	return api.Encode(v.Session.Handle(ctx, request))
}

func (visitor) Wake() <-chan struct{} { return nil }
func (visitor) Take() [][]byte        { return nil }
func (v visitor) Leave()              { v.Close() }

// serve upgrades a request, and connects the socket to its partner. If there
// is none, findPartner gives the message that says why.
func (s *sockets) serve(findPartner func(r *http.Request, lang string) (p partner, refusal any)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		s.open.Add(1)
		defer s.open.Done()
		conn, err := websocket.Accept(w, r, nil)
		if err != nil {
			return // Accept has answered
		}
		defer func() { _ = conn.CloseNow() }()
		ctx, cancel := context.WithCancel(r.Context())
		lang, _ := negotiate(r)
		c := &client{sockets: s, conn: conn, requests: make(chan request, backlog), lang: lang}
		go c.read(ctx, cancel)
		defer func() {
			cancel()
			for unanswered := range c.requests {
				unanswered.done()
			}
		}()
		if err := s.count.Open(); err != nil {
			c.bye(ctx, api.Reply{Bye: c.refuse(err).Error})
			return
		}
		defer s.count.Close()
		p, refusal := findPartner(r, lang)
		if refusal != nil {
			c.bye(ctx, refusal)
			return
		}
		defer p.Leave()
		c.respond(ctx, p)
	}
}

// client is one connection, with one reader and one writer.
type client struct {
	*sockets
	conn     *websocket.Conn
	requests chan request
	lang     string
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
func (c *client) read(ctx context.Context, hangUp func()) {
	defer close(c.requests)
	// A message somewhat too large is read to its end, so that it can be refused by name.
	c.conn.SetReadLimit(16 * api.MaxMessage)
	rate := limit.NewRequestRate()
	hurryPrevious := func() {}
	for {
		r, err := c.receive(ctx, hangUp)
		hurryPrevious()
		if err != nil {
			r.done()
			hangUp()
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

func (c *client) receive(ctx context.Context, hangUp func()) (r request, err error) {
	_, reader, err := c.conn.Reader(ctx)
	if err != nil {
		return request{done: func() {}}, err
	}
	defer time.AfterFunc(messageTimeout, hangUp).Stop()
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

func (c *client) answer(p partner, r request) []byte {
	defer r.done()
	if r.refusal == nil {
		return p.Handle(r.ctx, r.message)
	}
	reply := c.refuse(r.refusal)
	reply.ID = api.IDOf(r.message)
	if r.last {
		reply.Bye = reply.Error
	}
	return api.Encode(reply)
}

// respond is the socket's only writer. It sends the answers, a room's news and the signs of life.
func (c *client) respond(ctx context.Context, p partner) {
	quiet := time.NewTimer(keepAlive)
	defer quiet.Stop()
	for {
		var messages [][]byte
		select {
		case r, open := <-c.requests:
			if !open {
				c.linger(ctx)
				return
			}
			messages = [][]byte{onOwnStack(func() []byte { return c.answer(p, r) })}
		case <-p.Wake():
			messages = p.Take()
		case <-quiet.C:
			messages = [][]byte{api.Encode(api.Reply{})}
		case <-c.closing:
			c.bye(ctx, api.Reply{Bye: templates.Words.Say(c.lang, "socket.restarting")})
			return
		case <-ctx.Done():
			return
		}
		for _, message := range messages {
			if c.write(ctx, message) != nil {
				return
			}
			quiet.Reset(keepAlive)
		}
	}
}

// onOwnStack does work on a short-lived stack, so that thousands of waiting sockets do not each keep a deep one.
// Unlike a go statement, iter.Pull hands a panic to the caller.
func onOwnStack(work func() []byte) []byte {
	next, stop := iter.Pull(func(yield func([]byte) bool) { yield(work()) })
	defer stop()
	result, _ := next()
	return result
}

func (c *client) write(ctx context.Context, message []byte) error {
	ctx, cancel := context.WithTimeout(ctx, messageTimeout)
	defer cancel()
	return c.conn.Write(ctx, websocket.MessageText, message)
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
