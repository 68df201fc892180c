package story

import (
	"slices"
	"sort"
	"sync"

	"quorumlab/engine"
)

// post is the messages that are under way.
type post struct {
	// messages is in order of ID, which is that of sending. Those that have ended are cleared out now and then.
	messages []*message
	ended    int
	// doomed is those that will be lost, in order of arrival. The simulator takes no step for them.
	doomed []loss
	// sweepAt is the number of messages at which to look for those that will never be heard of again.
	sweepAt int
}

// spareMessages holds those that have been cleared out. Nothing else points to a post's messages: a record has a copy.
var spareMessages = sync.Pool{New: func() any { return new(message) }}

// clone copies the messages that are under way.
func (p *post) clone() post {
	c := post{messages: make([]*message, 0, len(p.messages)-p.ended), doomed: slices.Clone(p.doomed), sweepAt: p.sweepAt}
	for m := range p.underWay {
		c.messages = append(c.messages, new(*m))
	}
	return c
}

// loss is when a message will be lost.
type loss struct {
	id uint64
	at engine.Time
}

// underWay yields the messages that have not ended.
func (p *post) underWay(yield func(*message) bool) {
	for _, m := range p.messages {
		if !m.ended && !yield(m) {
			return
		}
	}
}

// find is a message that is under way, or nil. It is good only until the end of the step.
func (p *post) find(id uint64) *message {
	n := len(p.messages)
	if n == 0 || p.messages[n-1].ID < id {
		return nil
	}
	m := p.messages[sort.Search(n, func(i int) bool { return p.messages[i].ID >= id })]
	if m.ID != id || m.ended {
		return nil
	}
	return m
}

// take finds a message, and ends its journey. It returns nil for one that was sent during the warm-up.
func (p *post) take(id uint64) *message {
	m := p.find(id)
	if m != nil {
		m.ended = true
		p.ended++
	}
	return m
}

// clearOut drops the messages that have ended, once they are the most, and frees the room that a storm has left.
func (p *post) clearOut() {
	const least, slack = 8, 256
	if p.ended < least || 2*p.ended < len(p.messages) {
		return
	}
	live := 0
	for _, m := range p.messages {
		if m.ended {
			spareMessages.Put(m)
		} else {
			p.messages[live] = m
			live++
		}
	}
	p.messages = slices.Delete(p.messages, live, len(p.messages))
	p.ended = 0
	if cap(p.messages) > 4*len(p.messages)+slack {
		p.messages = slices.Clone(p.messages)
	}
}

// recall finds a message that is under way or in the log.
func (m *memory) recall(id uint64) (engine.Flight, bool) {
	if underWay := m.post.find(id); underWay != nil {
		return underWay.Flight, true
	}
	for _, rec := range m.log {
		if rec.via != nil && rec.via.ID == id {
			return rec.via.Flight, true
		}
	}
	return engine.Flight{}, false
}

// sent is the messages of the step under way.
func (r *recorder) sent() []*message { return r.post.messages[len(r.post.messages)-r.sends:] }

func (r *recorder) Traced(f engine.Flight) {
	switch earlier := r.post.find(f.ID); {
	case earlier != nil && earlier.Landing != engine.Delivered:
		return
	case earlier != nil:
		earlier.Flight = f
		earlier.shown = r.isShown(&f)
	case f.Sent < r.sim.Now():
		return
	default:
		m := spareMessages.Get().(*message)
		*m = message{Flight: f, surplus: r.isSurplus(&f), shown: r.isShown(&f)}
		r.post.messages = append(r.post.messages, m)
		r.sends++
	}
	if f.Landing != engine.Delivered {
		doomed := r.post.doomed
		i := sort.Search(len(doomed), func(i int) bool { return doomed[i].at > f.Arrives })
		r.post.doomed = slices.Insert(doomed, i, loss{f.ID, f.Arrives})
	}
}

// In a cluster of more than crowd nodes, a page shows only mostLosses of the messages that one step sends in vain.
const crowd, mostLosses = 9, 3

// isSurplus reports whether a new message will be lost like enough others of its step.
func (r *recorder) isSurplus(f *engine.Flight) bool {
	if f.Landing == engine.Delivered || r.size <= crowd || r.whole != nil {
		return false
	}
	losses := 0
	for _, m := range r.sent() {
		if m.From == f.From && m.Landing == f.Landing {
			losses++
		}
	}
	return losses >= mostLosses
}

func (r *recorder) prominence(f *engine.Flight) engine.Prominence {
	return r.sim.Config.Protocol.Messages[f.Message.Kind()].Prominence
}

// isShown reports whether a message is in the story whatever it leads to.
func (r *recorder) isShown(f *engine.Flight) bool {
	return r.prominence(f) == engine.Decisive || r.whole != nil && r.whole.Routine && f.Arrives >= r.whole.From
}

// askedBy is the nodes to which one has sent such messages in the step under way.
func (r *recorder) askedBy(id engine.NodeID) (asked engine.NodeSet) {
	for _, m := range r.sent() {
		if m.From == id && m.shown {
			asked = asked.With(m.To)
		}
	}
	return asked
}

// landLosses records the messages that were lost before the present instant.
func (r *recorder) landLosses() {
	landed := 0
	for ; landed < len(r.post.doomed) && r.post.doomed[landed].at < r.sim.Now(); landed++ {
		if m := r.post.take(r.post.doomed[landed].id); m != nil {
			r.recordLoss(m)
		}
	}
	if landed > 0 {
		r.post.doomed = slices.Delete(r.post.doomed, 0, landed)
	}
}

// recordLoss keeps a lost message if it is decisive, or if it is the first that a fault has kept from its receiver.
func (r *recorder) recordLoss(m *message) {
	r.faults.lost[r.link(m.From, m.To)] = m.Arrives
	if m.surplus {
		return
	}
	fault := r.faults.cut[r.link(m.From, m.To)].active()
	if m.Landing == engine.Unheard || fault == nil {
		fault = r.faults.down[m.To].active()
	}
	// That a follower's answer finds its leader dead adds nothing to the leader's death.
	telling := m.Landing == engine.Stopped || r.sim.Config.Protocol.Roles[m.sender.Role].Leads
	first := fault != nil && telling && r.prominence(&m.Flight) > engine.Hidden && r.faults.witnessed[m.To] != fault
	if !first && !m.shown {
		return
	}
	r.faults.witnessed[m.To] = fault
	lost := record{r.newMoment(m.Arrives, m.To), new(*m)}
	causes := []*moment{m.departure.moment(), fault}
	lost.follow(causes)
	r.assign(lost.moment, causes)
	r.keepWithSender(lost)
}

// sweep forgets the messages that ended with no word: on a connection that stalled or closed, or at a paused node that died.
func (r *recorder) sweep() {
	const least = 64
	p := &r.post
	if len(p.messages)-p.ended < p.sweepAt {
		return
	}
	for m := range p.underWay {
		if r.hasVanished(m) {
			p.take(m.ID)
		}
	}
	p.sweepAt = least + 2*(len(p.messages)-p.ended)
}

func (r *recorder) hasVanished(m *message) bool {
	if m.Landing != engine.Delivered || m.Arrives >= r.sim.Now() {
		return false
	}
	// A node that has just resumed is still catching up.
	resumed := r.faults.down[m.To].mended
	return r.sim.State(m.To) != engine.Paused && (resumed == nil || resumed.At+engine.Microsecond < r.sim.Now())
}
