package web

// A page is silent nearly all of the time, and a server has thousands. So only one goroutine waits for
// a page, in reading its socket. Whatever writes to the socket gets a short-lived goroutine, and these take turns.

import (
	"bytes"
	"context"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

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
	// The library's closing handshake loses its reason in browsers, so the page
	// is told in a message and given this long to hang up.
	byeGrace = time.Second
)

// client is one page's connection.
type client struct {
	*sockets
	wire
	lang string
	// counted is set if it has one of the server's places.
	counted bool
	// partner is nil if there is a refusal.
	partner partner
	refusal any

	hangUp func()
	// turn is held while the partner is used and what it gave is sent.
	turn sync.Mutex
	// quiet runs out when nothing has been sent for a while.
	quiet *time.Timer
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

// run serves the connection until it ends.
func (c *client) run() {
	ctx, hangUp := context.WithCancel(context.Background())
	c.hangUp = hangUp
	c.receiving, c.sending = stoppedTimer(hangUp), stoppedTimer(hangUp)
	defer c.hangUpOnPanic()
	defer c.close()
	defer hangUp()
	if c.counted {
		defer c.count.Close()
	}
	if c.refusal != nil {
		go c.read(ctx, func(unanswered request) { unanswered.done() })
		c.bye(ctx, c.refusal)
	} else if c.partner != nil {
		c.converse(ctx)
	}
}

// hangUpOnPanic is deferred, so that a panic ends its connection and nothing else.
func (c *client) hangUpOnPanic() {
	if cause := recover(); cause != nil {
		c.log.Error("a socket panicked", "cause", cause, "stack", string(debug.Stack()))
		c.hangUp()
	}
}

func stoppedTimer(expire func()) *time.Timer {
	timer := time.AfterFunc(messageTimeout, expire)
	timer.Stop()
	return timer
}

// converse sends the answers, a room's news and the signs of life, until the page leaves or is sent away.
func (c *client) converse(ctx context.Context) {
	c.quiet = stoppedTimer(func() {
		c.inTurn(ctx, func() { c.send(ctx, signOfLife) })
	})
	c.quiet.Reset(keepAlive)
	defer c.leave()
	stopWaiting := context.AfterFunc(c.closing, func() {
		c.inTurn(ctx, func() { c.bye(ctx, api.Reply{Bye: templates.Words.Say(c.lang, "socket.restarting")}) })
	})
	defer stopWaiting()
	if wake := c.partner.Wake(); wake != nil {
		go c.forwardNews(ctx, wake)
	}

	var answers sync.WaitGroup
	requests := make(chan *request, backlog)
	c.read(ctx, func(r request) {
		requests <- &r
		answers.Go(func() { c.answerOldest(ctx, requests) })
	})
	answers.Wait()
	c.linger(ctx)
}

var signOfLife = api.Encode(api.Reply{})

// read hands over each of the page's messages, until the page leaves or is sent away.
func (c *client) read(ctx context.Context, handle func(request)) {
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
		handle(r)
		if r.last {
			return
		}
	}
}

// inTurn does some work when no other is under way, unless the connection has ended by then.
func (c *client) inTurn(ctx context.Context, work func()) {
	c.turn.Lock()
	defer c.turn.Unlock()
	defer c.hangUpOnPanic()
	if ctx.Err() == nil {
		work()
	}
}

// replyBuffers holds the memory of replies that have been sent.
var replyBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// answerOldest takes its request only when its turn has come, so that the answers leave in the order of the requests.
func (c *client) answerOldest(ctx context.Context, requests <-chan *request) {
	growStack()
	c.turn.Lock()
	defer c.turn.Unlock()
	defer c.hangUpOnPanic()
	r := <-requests
	if ctx.Err() != nil {
		r.done()
		return
	}
	out := replyBuffers.Get().(*bytes.Buffer)
	defer replyBuffers.Put(out)
	out.Reset()
	c.answer(r, out)
	c.send(ctx, out.Bytes())
}

// growStack makes a new stack large enough for most requests. The runtime grows a stack by
// copying it, which costs little while it is empty, and much when it doubles again and again in use.
//
//go:noinline
func growStack() {
	var filler [16 << 10]byte
	runtime.KeepAlive(&filler)
}

func (c *client) answer(r *request, out *bytes.Buffer) {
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

func (c *client) refuse(err error) api.Reply {
	c.metrics.refused(err)
	return api.Refusal(err, c.lang)
}

func (c *client) forwardNews(ctx context.Context, wake <-chan struct{}) {
	for {
		select {
		case <-wake:
			c.inTurn(ctx, func() { c.send(ctx, c.partner.Take()...) })
		case <-ctx.Done():
			return
		}
	}
}

// send needs the turn. It hangs up if a message cannot be written.
func (c *client) send(ctx context.Context, messages ...[]byte) {
	if c.write(ctx, messages...) != nil {
		c.hangUp()
	} else if len(messages) > 0 {
		c.quiet.Reset(keepAlive)
	}
}

func (c *client) bye(ctx context.Context, last any) {
	if c.write(ctx, api.Encode(last)) == nil {
		c.linger(ctx)
	}
	c.hangUp()
}

// linger gives the page time to hang up.
func (c *client) linger(ctx context.Context) {
	select {
	case <-ctx.Done():
	case <-time.After(byeGrace):
	}
}

// leave takes the last turn.
func (c *client) leave() {
	c.hangUp()
	c.turn.Lock()
	defer c.turn.Unlock()
	c.quiet.Stop()
	c.partner.Leave()
}
