package engine

import (
	"unsafe"

	"quorumlab/engine/text"
)

// Meter lets a shared machine bound what a run takes of it.
type Meter interface {
	// Spend is told of work as it is done, in steps or their worth of memory. It
	// may make the run wait. If it reports false the run halts, and means nothing.
	Spend(work int) bool
}

const (
	meterEvery   = 256 // calls of Step
	bytesPerStep = 16

	changeBytes = int(unsafe.Sizeof(Change{}))
	eventBytes  = int(unsafe.Sizeof(Event{}))
)

// metering is what a Sim has not yet told its Meter.
type metering struct{ calls, bytesInUse int }

func (s *Sim) meter() {
	s.metering.calls++
	if s.metering.calls < meterEvery {
		return
	}
	before := s.metering.bytesInUse
	s.metering = metering{bytesInUse: s.bytesInUse()}
	if !s.Config.Meter.Spend(meterEvery + max(0, s.metering.bytesInUse-before)/bytesPerStep) {
		s.halt = text.Say("event.halted.metered")
	}
}

// Footprint estimates the run's memory, in bytes.
func (s *Sim) Footprint() int {
	spareChanges, spareEvents := cap(s.Changes)-len(s.Changes), cap(s.Events)-len(s.Events)
	return s.bytesInUse() + spareChanges*changeBytes + spareEvents*eventBytes
}

// bytesInUse leaves out the spare room in the history's lists. Foresee borrows
// lists that another run may have made long, and this run must not pay for that.
func (s *Sim) bytesInUse() int {
	// What the engine cannot see: arguments, messages, nodes and a protocol's own log.
	const perEvent, perMessage, perNode, perLink, perLogEntry = 160, 128, 1024, 256, 128
	size := s.Writes.footprint() + len(s.Changes)*changeBytes + len(s.Events)*(eventBytes+perEvent) +
		s.network.inFlight*perMessage + len(s.envs)*perNode + len(s.network.links)*perLink
	if !s.holding {
		size += s.Writes.Len() * perLogEntry
	}
	return size
}
