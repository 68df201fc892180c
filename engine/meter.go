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
)

// metering is what a Sim has not yet told its Meter.
type metering struct{ calls, footprint int }

func (s *Sim) meter() {
	s.metering.calls++
	if s.metering.calls < meterEvery {
		return
	}
	before := s.metering.footprint
	s.metering = metering{footprint: s.Footprint()}
	if !s.Config.Meter.Spend(meterEvery + max(0, s.metering.footprint-before)/bytesPerStep) {
		s.halt = text.Say("event.halted.metered")
	}
}

// Footprint estimates the run's memory, in bytes.
func (s *Sim) Footprint() int {
	// What the engine cannot see: arguments, messages, nodes and a protocol's own log.
	const perEvent, perMessage, perNode, perLink, perLogEntry = 160, 128, 1024, 256, 128
	size := s.Writes.footprint() + cap(s.Changes)*int(unsafe.Sizeof(Change{})) +
		cap(s.Events)*int(unsafe.Sizeof(Event{})) + len(s.Events)*perEvent +
		s.network.inFlight*perMessage + len(s.envs)*perNode + len(s.network.links)*perLink
	if !s.holding {
		size += s.Writes.Len() * perLogEntry
	}
	return size
}
