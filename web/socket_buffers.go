package web

import (
	"bufio"
	"net"
	"net/http"
)

// socketBufferBytes holds a short message whole. A longer one passes the buffer by.
const socketBufferBytes = 512

// smallBuffers is a response that gives a socket small buffers. Those that net/http would
// hand over take 8 KB for as long as the socket is open, and it is idle nearly all of that time.
type smallBuffers struct{ http.ResponseWriter }

func (s smallBuffers) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(s.ResponseWriter).Hijack()
	if err != nil || buffers.Reader.Buffered() > 0 {
		// A client that has sent early keeps the buffers, since its bytes are in them.
		return conn, buffers, err
	}
	return conn, bufio.NewReadWriter(bufio.NewReaderSize(conn, socketBufferBytes), bufio.NewWriterSize(conn, socketBufferBytes)), nil
}
