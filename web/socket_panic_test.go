package web

import (
	"bytes"
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"testing"

	"nhooyr.io/websocket"
)

// fragileEcho answers a message with itself, and panics at the message "panic".
type fragileEcho struct{ left chan<- struct{} }

func (fragileEcho) Answer(_ context.Context, request []byte, reply *bytes.Buffer) {
	if string(request) == "panic" {
		panic("as asked")
	}
	reply.Write(request)
}

func (fragileEcho) Wake() <-chan struct{} { return nil }
func (fragileEcho) Take() [][]byte        { return nil }
func (e fragileEcho) Leave()              { e.left <- struct{}{} }

func TestAPanicEndsItsOwnSocketAndNoOther(t *testing.T) {
	left := make(chan struct{}, 2)
	sockets := New(Config{Log: slog.New(slog.DiscardHandler)}).sockets
	server := httptest.NewServer(sockets.serve(func(*http.Request, string) (partner, any) { return fragileEcho{left}, nil }))
	defer server.Close()
	dial := func() *websocket.Conn {
		conn, _, err := websocket.Dial(t.Context(), server.URL, nil) //nolint:bodyclose // Dial closes the body
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = conn.CloseNow() })
		return conn
	}
	ask := func(conn *websocket.Conn, message string) (string, error) {
		if err := conn.Write(t.Context(), websocket.MessageText, []byte(message)); err != nil {
			t.Fatal(err)
		}
		_, reply, err := conn.Read(t.Context())
		return string(reply), err
	}

	doomed, other := dial(), dial()
	if reply, err := ask(doomed, "panic"); err == nil {
		t.Errorf("the socket stays open, and answers %q", reply)
	}
	<-left
	if reply, err := ask(other, "hello"); reply != "hello" {
		t.Errorf("the other socket answers %q, with the error %v", reply, err)
	}
}
