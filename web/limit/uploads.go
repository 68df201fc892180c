package limit

import (
	"bytes"
	"io"

	"golang.org/x/sync/semaphore"

	"quorumlab/web/api"
)

const (
	// smallUpload is the size of a message or a body that needs no permission.
	// A page's own rarely pass it.
	smallUpload = 16 << 10
	// uploadBudget is the memory of all the larger ones that are under way.
	uploadBudget = 64 << 20
)

// Uploads bounds the memory of what visitors are sending.
type Uploads struct{ budget *semaphore.Weighted }

// NewUploads builds a server's budget.
func NewUploads() Uploads { return Uploads{semaphore.NewWeighted(uploadBudget)} }

// Read takes in up to a byte past a limit, so that its caller can refuse by name.
// The caller must call done when it no longer needs the bytes, even after an error.
func (u Uploads) Read(r io.Reader, limit int64) (content []byte, done func(), err error) {
	content, err = io.ReadAll(io.LimitReader(r, smallUpload))
	if err != nil || len(content) < smallUpload {
		return content, func() {}, err
	}
	if !u.budget.TryAcquire(limit) {
		return content, func() {}, &api.Wait{Cause: words.Error("socket.uploads", "max", uploadBudget>>20), For: retryAfter}
	}
	content, err = io.ReadAll(io.LimitReader(io.MultiReader(bytes.NewReader(content), r), limit+1))
	return content, func() { u.budget.Release(limit) }, err
}
