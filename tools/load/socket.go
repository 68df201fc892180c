package main

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"nhooyr.io/websocket"

	"quorumlab/engine"
	"quorumlab/engine/live"
	"quorumlab/web/api"
)

// socket is a page's connection.
type socket struct {
	conn    *websocket.Conn
	id      int
	replies chan reply
	failure error // why replies was closed
	// overhear, if set, gets the other replies that come while ask waits for its own.
	overhear func(reply)
}

// reply is the part of an api.Reply that steers a page.
type reply struct {
	ID, Retry        int
	Error, Link, Bye string
	Frame            *struct {
		From, To, Known engine.Time
		Pace            []live.Stride
		Rest            string
		Clusters        []struct{ Events []struct{ At engine.Time } }
	}
	Story *storyPage
}

// dial opens a socket that is closed when ctx ends.
func dial(ctx context.Context, url string, browser *http.Client) (*socket, error) {
	conn, _, err := websocket.Dial(ctx, url, &websocket.DialOptions{HTTPClient: browser}) //nolint:bodyclose // Dial closes it.
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(-1)
	context.AfterFunc(ctx, func() { _ = conn.CloseNow() })
	return &socket{conn: conn}, nil
}

func (s *socket) send(ctx context.Context, message []byte) error {
	return s.conn.Write(ctx, websocket.MessageText, message)
}

// sendPart begins a message, and never ends it.
func (s *socket) sendPart(ctx context.Context, part []byte) error {
	w, err := s.conn.Writer(ctx, websocket.MessageText)
	if err == nil {
		_, err = w.Write(part)
	}
	return err
}

func (s *socket) next(ctx context.Context) (r reply, err error) {
	_, message, err := s.conn.Read(ctx)
	if err == nil {
		err = json.Unmarshal(message, &r)
	}
	if err == nil && r.Bye != "" {
		err = errors.New(r.Bye)
	}
	return r, err
}

// listen reads replies until ctx or the socket ends.
func (s *socket) listen(ctx context.Context) {
	defer close(s.replies)
	for {
		var r reply
		r, s.failure = s.next(ctx)
		if s.failure != nil {
			return
		}
		select {
		case s.replies <- r:
		case <-ctx.Done():
			s.failure = ctx.Err()
			return
		}
	}
}

// errOvertaken ends the wait for an answer that the page no longer needs.
var errOvertaken = errors.New("overtaken")

// post sends a request, and returns its ID.
func (s *socket) post(ctx context.Context, request api.Request) (int, error) {
	if s.replies == nil {
		s.replies = make(chan reply)
		go s.listen(ctx)
	}
	s.id++
	request.ID = s.id
	return s.id, s.send(ctx, api.Encode(request))
}

// ask waits for the answer, unless it is overtaken, and asks again when it is told to.
func (s *socket) ask(ctx context.Context, request api.Request, link string, overtaken <-chan time.Time) (r reply, err error) {
	for {
		var id int
		id, err = s.post(ctx, request)
		for err == nil && r.ID != id {
			open := true
			select {
			case r, open = <-s.replies:
				if r.ID != id && s.overhear != nil {
					s.overhear(r)
				}
			case <-overtaken:
				err = errOvertaken
			}
			if !open {
				err = s.failure
			}
		}
		if err != nil || r.Retry == 0 {
			return r, err
		}
		request.Link = link
		sleep(ctx, time.Duration(r.Retry)*time.Millisecond)
	}
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}
