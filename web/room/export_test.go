package room

import "quorumlab/web/room/store"

var Words = words

// failingStore refuses the changes for which fail returns an error.
type failingStore struct {
	storage
	fail func() error
}

func (s failingStore) Write(c store.Change) func() error {
	if err := s.fail(); err != nil {
		return func() error { return err }
	}
	return s.storage.Write(c)
}

// FailWrites asks before every write whether it should fail.
func (h *Registry) FailWrites(fail func() error) { h.store = failingStore{h.store, fail} }
