package web

import (
	"bytes"
	"context"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"nhooyr.io/websocket"
)

// fragileEcho answers a message with itself, and panics at the message "panic".
type fragileEcho struct{ left chan struct{} }

func (fragileEcho) Answer(_ context.Context, request []byte, reply *bytes.Buffer) {
	if string(request) == "panic" {
		panic("as asked")
	}
	reply.Write(request)
}

func (fragileEcho) Wake() <-chan struct{} { return nil }
func (fragileEcho) Take() [][]byte        { return nil }
func (e fragileEcho) Leave()              { close(e.left) }

// pipeListener accepts connections that are made in memory, so that a test can run on synctest's clock.
type pipeListener chan net.Conn

func (l pipeListener) Accept() (net.Conn, error) {
	if conn, open := <-l; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (pipeListener) Close() error   { return nil }
func (pipeListener) Addr() net.Addr { return &net.UnixAddr{} }

// echoSocket is a page's end of a socket whose partner is a fragileEcho.
type echoSocket struct {
	*websocket.Conn
	t *testing.T
	// left is closed when the partner has been told that the page has gone.
	left chan struct{}
}

func quietSockets() *sockets { return New(Config{Log: slog.New(slog.DiscardHandler)}).sockets }

func dialEcho(t *testing.T, s *sockets) echoSocket {
	t.Helper()
	left := make(chan struct{})
	near, far := net.Pipe()
	listener := make(pipeListener, 1)
	listener <- far
	close(listener)
	_ = http.Serve(listener, s.serve(func(*http.Request, string) (partner, any) { return fragileEcho{left}, nil })) // it ends with the listener
	transport := &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) { return near, nil }}
	conn, _, err := websocket.Dial(t.Context(), "ws://lab.test", &websocket.DialOptions{HTTPClient: &http.Client{Transport: transport}}) //nolint:bodyclose // Dial closes the body
	if err != nil {
		t.Fatal(err)
	}
	conn.SetReadLimit(-1)
	t.Cleanup(func() { _ = conn.CloseNow() })
	return echoSocket{conn, t, left}
}

func (e echoSocket) say(message string) {
	if err := e.Write(e.t.Context(), websocket.MessageText, []byte(message)); err != nil {
		e.t.Error(err)
	}
}

func (e echoSocket) hear() (string, error) {
	_, reply, err := e.Read(e.t.Context())
	return string(reply), err
}

func TestAPanicEndsItsOwnSocketAndNoOther(t *testing.T) {
	sockets := quietSockets()
	doomed, other := dialEcho(t, sockets), dialEcho(t, sockets)
	doomed.say("panic")
	if reply, err := doomed.hear(); err == nil {
		t.Errorf("the socket stays open, and answers %q", reply)
	}
	<-doomed.left
	other.say("hello")
	if reply, err := other.hear(); reply != "hello" {
		t.Errorf("the other socket answers %q, with the error %v", reply, err)
	}
}

// The lengths are those around the size of the write buffer, and around each change in the size of a frame's header.
func TestAnswersOfAnyLengthLeaveWholeAndInOrder(t *testing.T) {
	var messages []string
	for _, from := range []int{0, writeBufferBytes, 2 * writeBufferBytes, 120, 1<<16 - 8} {
		for length := from; length < from+writeBufferBytes; length++ {
			messages = append(messages, strings.Repeat("x", length))
		}
	}
	page := dialEcho(t, quietSockets())
	go func() {
		for _, message := range messages {
			page.say(message)
		}
	}()
	for _, want := range messages {
		if got, err := page.hear(); got != want || err != nil {
			t.Fatalf("got %d bytes for %d, with the error %v", len(got), len(want), err)
		}
	}
}

func TestASignOfLifeFollowsEachSilence(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		page := dialEcho(t, quietSockets())
		time.Sleep(keepAlive / 2)
		page.say("hello")
		_, _ = page.hear()
		for range 2 {
			silentSince := time.Now()
			if got, _ := page.hear(); got != string(signOfLife) || time.Since(silentSince) != keepAlive {
				t.Errorf("got %q after %v", got, time.Since(silentSince))
			}
		}
	})
}

func TestAPageThatStopsReadingIsLetGo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		page := dialEcho(t, quietSockets())
		askedAt := time.Now()
		page.say("hello")
		<-page.left
		if waited := time.Since(askedAt); waited != messageTimeout {
			t.Errorf("it was let go after %v", waited)
		}
	})
}
