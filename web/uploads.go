package web

import (
	"bytes"
	"io"
	"net/http"
	"strconv"
	"time"

	"golang.org/x/sync/semaphore"

	"quorumlab/web/api"
	"quorumlab/web/templates"
)

const (
	// smallUpload is the size of a message or a body that needs no permission.
	// A page's own rarely pass it.
	smallUpload = 16 << 10
	// uploadBudget is the memory of all the larger ones that are under way.
	uploadBudget = 64 << 20
	uploadRetry  = time.Second
)

// uploads bounds the memory of what visitors are sending.
type uploads struct{ *semaphore.Weighted }

func newUploads() uploads { return uploads{semaphore.NewWeighted(uploadBudget)} }

// read takes in up to a byte past a limit, so that its caller can refuse by name.
// The caller must call done when it no longer needs the bytes, even after an error.
func (u uploads) read(r io.Reader, limit int64) (content []byte, done func(), err error) {
	done = func() {}
	if content, err = io.ReadAll(io.LimitReader(r, smallUpload)); err != nil || len(content) < smallUpload {
		return content, done, err
	}
	if !u.TryAcquire(limit) {
		return content, done, &api.Wait{Cause: templates.Words.Error("socket.uploads", "max", uploadBudget>>20), For: uploadRetry}
	}
	content, err = io.ReadAll(io.LimitReader(io.MultiReader(bytes.NewReader(content), r), limit+1))
	return content, func() { u.Release(limit) }, err
}

// advise tells a browser when to ask again, and gives the status for that.
func advise(w http.ResponseWriter, wait *api.Wait) int {
	w.Header().Set("Retry-After", strconv.Itoa(1+int(wait.For/time.Second)))
	return http.StatusServiceUnavailable
}
