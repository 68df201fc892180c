package web_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"path"
	"strings"
	"testing"

	"nhooyr.io/websocket"

	"quorumlab/engine/catalog"
	"quorumlab/web"
	"quorumlab/web/room"
)

// lectureHall is a real server on loopback, with a presenter's browser.
type lectureHall struct {
	tb      testing.TB
	url     string
	browser *http.Client
	code    string
}

func newLectureHall(tb testing.TB, log io.Writer, form url.Values) *lectureHall {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		tb.Fatal(err)
	}
	server := web.New(web.Config{Protocols: catalog.Protocols(), Data: tb.TempDir(), Log: slog.New(slog.NewTextHandler(log, nil))})
	stopped := make(chan error)
	go func() { stopped <- server.Serve(tb.Context(), listener) }()
	jar, _ := cookiejar.New(nil)
	h := &lectureHall{tb: tb, url: "http://" + listener.Addr().String(), browser: &http.Client{Jar: jar, Transport: &http.Transport{}}}
	tb.Cleanup(func() {
		h.browser.CloseIdleConnections()
		if err := <-stopped; err != nil {
			tb.Error(err)
		}
	})
	response, err := h.browser.PostForm(h.url+"/teach", form)
	if err != nil || response.StatusCode != http.StatusOK {
		tb.Fatal(response, err)
	}
	defer response.Body.Close()
	h.code = path.Base(response.Request.URL.Path)
	return h
}

// line is a page's socket.
type line struct {
	tb   testing.TB
	conn *websocket.Conn
}

func (h *lectureHall) dial(browser *http.Client, path string) line {
	conn, _, err := websocket.Dial(h.tb.Context(), h.url+path, &websocket.DialOptions{HTTPClient: browser}) //nolint:bodyclose // Dial closes it.
	if err != nil {
		panic(err) // callers may be on other goroutines than the test's
	}
	conn.SetReadLimit(-1)
	context.AfterFunc(h.tb.Context(), func() { _ = conn.CloseNow() })
	return line{h.tb, conn}
}

func (h *lectureHall) presenter() line { return h.dial(h.browser, "/teach/"+h.code+"/ws") }

// student takes a seat. Every other one reads Chinese.
func (h *lectureHall) student(device int) line {
	return h.dial(nil, fmt.Sprintf("/join/%s/ws/%016x?lang=%s", strings.ToLower(h.code), device, []string{"en", "zh"}[device%2]))
}

// skip reads a message without decoding it, and reports whether there was one.
func (l line) skip() bool {
	_, reader, err := l.conn.Reader(context.Background())
	if err == nil {
		_, err = io.Copy(io.Discard, reader)
	}
	return err == nil
}

// until reads up to the first news that is wanted.
func (l line) until(wanted func(room.News) bool) room.News {
	for {
		var news room.News
		_, message, err := l.conn.Read(context.Background())
		if err == nil {
			err = json.Unmarshal(message, &news)
		}
		if err != nil {
			l.tb.Error(err)
		}
		if err != nil || wanted(news) {
			return news
		}
	}
}

func (l line) next() room.News { return l.until(func(room.News) bool { return true }) }

func (l line) send(call room.Call) {
	call.ID = 1
	message, _ := json.Marshal(call)
	if err := l.conn.Write(context.Background(), websocket.MessageText, message); err != nil {
		l.tb.Error(err)
	}
}

func (l line) reply() room.News {
	news := l.until(func(news room.News) bool { return news.ID == 1 })
	if news.Error != "" {
		l.tb.Error(news.Error)
	}
	return news
}

func (l line) order(o room.Order) room.News {
	call := room.Call{Order: o}
	call.Op = room.OpOrder
	l.send(call)
	return l.reply()
}

func (l line) hangUp() { _ = l.conn.CloseNow() }
