package engine

// Service is how one client's writes have been answered so far. The Ledger keeps
// no times of answers, so the simulator measures them as they come.
type Service struct {
	// LongestWait is the longest that the client went without an acknowledgement
	// before one came. The time in which it did not want to write is no wait.
	LongestWait Time
	// WaitingSince is when the wait that is still open began, or Never.
	WaitingSince Time
	// TriesUntil is how long the client is known to go on trying. That is
	// MaxDuration while its newest write has no answer.
	TriesUntil Time
	// LastGood is when its newest acknowledged write was made, or Never.
	LastGood Time
	// Slowest is the longest that any of its writes took to be acknowledged.
	Slowest Time

	lastMade, lastAck Time
}

func newService() Service { return Service{WaitingSince: Never, LastGood: Never, lastAck: Never} }

// Service is how a client has been served. Nobody stands for the outside client.
func (s *Sim) Service(client NodeID) Service {
	if s.services == nil {
		return newService()
	}
	return s.services[client+1]
}

// serviceOf is a client's Service, ready to be changed.
func (c *clients) serviceOf(client NodeID) *Service {
	for len(c.sim.services) <= len(c.sim.envs) {
		c.sim.services = append(c.sim.services, newService())
	}
	return &c.sim.services[client+1]
}

// WriteInterval is the time between a client's writes, or 0 if it writes only when told to.
func (s *Sim) WriteInterval(client NodeID) Time {
	if client == Nobody {
		return s.clients.writeEvery
	}
	return s.envs[client].writeEvery
}

// startWaiting records that a client makes a write. A client that writes steadily
// has been waiting since its last acknowledgement, and any other from now.
func (c *clients) startWaiting(client NodeID) {
	service := c.serviceOf(client)
	service.lastMade, service.TriesUntil = c.sim.now, MaxDuration
	if service.WaitingSince != Never {
		return
	}
	service.WaitingSince = c.sim.now
	if c.sim.now-service.lastAck <= c.sim.WriteInterval(client) {
		service.WaitingSince = service.lastAck
	}
}

// recordAnswer records that a write has got its outcome.
func (c *clients) recordAnswer(client, node NodeID, made Time, outcome Outcome) {
	service := c.serviceOf(client)
	if made == service.lastMade {
		service.TriesUntil = c.sim.now + c.sim.WriteInterval(client)
	}
	if outcome != Acknowledged {
		return
	}
	service.endWait(c.sim.now)
	service.lastAck = c.sim.now
	service.LastGood = max(service.LastGood, made)
	service.Slowest = max(service.Slowest, c.sim.now-made)
	if service.lastMade > service.LastGood {
		service.WaitingSince = c.sim.now
	}
	if by := &c.sim.envs[node]; !by.acknowledged {
		by.acknowledged = true
		c.sim.FirstAcks = append(c.sim.FirstAcks, FirstAck{At: c.sim.now, Node: node, RoleSince: by.since})
	}
}

// stopWaiting records that a client's own process has stopped, which is no fault of the cluster's.
func (c *clients) stopWaiting(client NodeID) {
	if c.sim.services != nil {
		c.serviceOf(client).endWait(c.sim.now)
	}
}

func (service *Service) endWait(now Time) {
	if service.WaitingSince != Never {
		service.LongestWait = max(service.LongestWait, now-service.WaitingSince)
		service.WaitingSince = Never
	}
}
