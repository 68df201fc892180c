package api

import (
	"quorumlab/engine/live"
	"quorumlab/web/api/experiments"
	"quorumlab/web/api/runcache"
)

// cached is what a session keeps between requests, so as not to replay its run or restart its experiment.
type cached struct {
	revised    bool
	player     *live.Player
	experiment experiments.Runner
}

// Footprint estimates its memory, in bytes.
func (c cached) Footprint() int {
	size := c.experiment.Footprint()
	if c.player != nil {
		size += c.player.Footprint()
	}
	return size
}

// checkOut takes what the session kept out of the run cache, for the length of a request.
func (s *Session) checkOut() {
	entry := s.Cache.Take(s)
	s.link = entry.Link
	s.cached, _ = entry.Run.(cached) // it is empty if the run was dropped
}

// checkIn hands it back. The session holds on to nothing, so that the cache can free it.
func (s *Session) checkIn() {
	s.Cache.Put(s, runcache.Entry{Link: s.link, Run: s.cached})
	s.forget()
}

func (s *Session) forget() {
	s.link = ""
	s.cached = cached{}
}
