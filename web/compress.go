package web

import (
	"io"
	"net/http"

	"github.com/andybalholm/brotli"
	"github.com/andybalholm/brotli/flate"
	"github.com/andybalholm/brotli/matchfinder"
	"github.com/go-chi/chi/v5/middleware"
)

// newGzip searches harder than compress/gzip does. That takes 3 ms for a page, and saves 3% of it.
// Over plain http, as in many classrooms, a browser takes nothing better than gzip.
func newGzip(w io.Writer) io.WriteCloser {
	const window = 32 << 10 // the format's limit
	return &matchfinder.Writer{
		Dest: w, Encoder: flate.NewGZIPEncoder(), BlockSize: window,
		MatchFinder: &matchfinder.Pathfinder{MaxDistance: window, ChainLength: 256, HashLen: 4, MinLength: 3},
	}
}

// newBrotli has a window of 256 KB, which holds any of the site's files. The default one takes 32 MB to search.
func newBrotli(w io.Writer) io.WriteCloser {
	const windowBits = 18
	return brotli.NewWriterOptions(w, brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: windowBits})
}

// gzipLevel is the standard library's default.
const gzipLevel = 6

// compressPages is the middleware that makes pages as small as it can.
func compressPages() func(http.Handler) http.Handler {
	compressor := middleware.NewCompressor(gzipLevel)
	compressor.SetEncoder("gzip", func(w io.Writer, _ int) io.Writer { return newGzip(w) })
	return compressor.Handler
}

// compressLongPages is the middleware for the course's pages. With those, newGzip would take longer than a slow line takes for the bytes that it saves.
func compressLongPages() func(http.Handler) http.Handler { return middleware.Compress(gzipLevel) }
