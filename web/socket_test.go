package web_test

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"nhooyr.io/websocket"
	"nhooyr.io/websocket/wsjson"

	"quorumlab/web/api"
	"quorumlab/web/room"
)

func TestTheSocketRefusesByNameAndSaysGoodbye(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	serving, stop := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() { stopped <- site(nil).Serve(serving, listener) }()
	address := "ws://" + listener.Addr().String() + "/ws"

	foreign := &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {"https://elsewhere.example"}}}
	if _, response, _ := websocket.Dial(t.Context(), address, foreign); response.StatusCode != http.StatusForbidden { //nolint:bodyclose // Dial closes it.
		t.Errorf("a page of another site got %s", response.Status)
	}
	conn, _, err := websocket.Dial(t.Context(), address, nil) //nolint:bodyclose // Dial closes it.
	if err != nil {
		t.Fatal(err)
	}
	next := func() (reply api.Reply) {
		if err := wsjson.Read(t.Context(), conn, &reply); err != nil {
			t.Fatal(err)
		}
		return reply
	}
	for _, c := range [][2]string{{"\xff{", "malformed"}, {strings.Repeat(" ", 2*api.MaxMessage), "limit"}, {`{"op":"play"}`, "no run"}} {
		if err := conn.Write(t.Context(), websocket.MessageBinary, []byte(c[0])); err != nil {
			t.Fatal(err)
		}
		if reply := next(); !strings.Contains(reply.Error, c[1]) {
			t.Errorf("got %q, want %q", reply.Error, c[1])
		}
	}
	stop()
	if reply := next(); !strings.Contains(reply.Bye, "restarting") {
		t.Errorf("at shutdown: %+v", reply)
	}
	_ = conn.CloseNow()
	if err := <-stopped; err != nil {
		t.Error(err)
	}
}

func TestAFloodIsRefusedByNameAndThenSentAway(t *testing.T) {
	page := newLectureHall(t, io.Discard, nil).dial(nil, "/ws")
	go func() {
		for page.conn.Write(t.Context(), websocket.MessageText, []byte(`{"id":7}`)) == nil {
		}
	}()
	if news := page.until(func(news room.News) bool { return news.Retry > 0 }); news.ID != 7 || !strings.Contains(news.Error, "limit of 60 requests a second") {
		t.Errorf("%+v", news.Reply)
	}
	if news := page.until(func(news room.News) bool { return news.Bye != "" }); !strings.Contains(news.Bye, "limit of 60") {
		t.Errorf("%+v", news.Reply)
	}
	page.hangUp()
}

func TestARequestThatComesWithTheHandshakeIsAnswered(t *testing.T) {
	server := httptest.NewServer(site(nil).Handler())
	defer server.Close()
	conn, err := net.Dial("tcp", server.Listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(10 * time.Second))
	const handshake = "GET /ws HTTP/1.1\r\nHost: lab.test\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n" +
		"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n"
	const frame = "\x81\x88\x00\x00\x00\x00" + `{"id":7}` // a text of 8 bytes, masked with zeros
	if _, err := io.WriteString(conn, handshake+frame); err != nil {
		t.Fatal(err)
	}
	for heard, in := "", bufio.NewReader(conn); !strings.Contains(heard, `{"id":7,`); {
		more, err := in.ReadString(',')
		if err != nil {
			t.Fatalf("after %q: %v", heard+more, err)
		}
		heard += more
	}
}
