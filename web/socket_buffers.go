package web

import (
	"bufio"
	"net"
	"net/http"
	"sync/atomic"
)

const (
	// readBufferBytes holds a short request whole. A longer one passes the buffer by.
	readBufferBytes = 512
	// writeBufferBytes need hold no more than a frame's header.
	writeBufferBytes = 16
)

// smallBuffers is a response that gives a socket small buffers. Those that net/http would
// hand over take 8 KB for as long as the socket is open, and it is idle nearly all of that time.
type smallBuffers struct {
	http.ResponseWriter
	frames *frameWriter
}

func (s smallBuffers) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(s.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	reader := buffers.Reader
	// A client that has sent early keeps its buffer, since its bytes are in it.
	if reader.Buffered() == 0 {
		reader = bufio.NewReaderSize(conn, readBufferBytes)
	}
	s.frames.conn = conn
	return conn, bufio.NewReadWriter(reader, bufio.NewWriterSize(s.frames, writeBufferBytes)), nil
}

// frameWriter sends a message in one system call. The WebSocket library writes
// the header apart from the rest, which would also put it in a packet of its own.
type frameWriter struct {
	conn net.Conn
	// due is how many bytes are sure to be written still. It is atomic because the reader may write a pong at any time.
	due  atomic.Int64
	held []byte
}

// expect says that a message of this length is about to be written.
func (w *frameWriter) expect(length int) { w.due.Store(int64(length)) }

// Write holds its bytes back while more are sure to follow.
func (w *frameWriter) Write(p []byte) (int, error) {
	if w.due.Add(-int64(len(p))) > 0 {
		w.held = append(w.held, p...)
		return len(p), nil
	}
	pieces := net.Buffers{w.held, p}
	w.held = w.held[:0]
	if _, err := pieces.WriteTo(w.conn); err != nil {
		return 0, err
	}
	return len(p), nil
}
