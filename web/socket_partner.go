package web

import (
	"bytes"
	"context"

	"quorumlab/web/api"
	"quorumlab/web/room"
)

// partner answers one page's socket: it is a session, or a seat in a room. Its messages are encoded.
type partner interface {
	Answer(ctx context.Context, request []byte, reply *bytes.Buffer)
	// Wake signals that Take has messages which the page did not ask for. It is nil if there are never any.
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
