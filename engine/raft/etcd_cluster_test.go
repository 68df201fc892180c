package raft_test

import (
	"io"
	"log"
	"testing"

	etcd "go.etcd.io/raft/v3"
	"go.etcd.io/raft/v3/raftpb"

	"quorumlab/engine"
)

// etcdCluster runs real go.etcd.io/raft nodes in virtual time, on the default
// timeouts and network. It is kept lean, since the benchmark counts it against etcd.
type etcdCluster struct {
	t      testing.TB
	tick   engine.Time
	random engine.Random
	nodes  []*etcdNode
	agenda []etcdEvent // latest first
	now    engine.Time

	leader    int // who won last, or -1
	committed uint64
	sent      int
}

type etcdNode struct {
	*etcd.RawNode
	storage *etcd.MemoryStorage
	dead    bool
	arrives []engine.Time // of its newest message to each node, as links keep order
}

// etcdEvent is a delivery, or with no message a tick.
type etcdEvent struct {
	at      engine.Time
	to      int
	message *raftpb.Message
}

// etcdStart is a node's disk at time zero.
type etcdStart struct {
	term int
	log  []int
}

func newEtcdCluster(t testing.TB, seed int64, tick engine.Time, starts []etcdStart) *etcdCluster {
	c := &etcdCluster{t: t, tick: tick, random: engine.NewRandom(seed, 0), leader: -1}
	voters := make([]uint64, len(starts))
	for i := range voters {
		voters[i] = uint64(i + 1)
	}
	logger := quiet{&etcd.DefaultLogger{Logger: log.New(io.Discard, "", 0)}}
	for i, start := range starts {
		storage := etcd.NewMemoryStorage()
		var entries []*raftpb.Entry
		for index, term := range start.log {
			entries = append(entries, &raftpb.Entry{Index: new(uint64(index + 1)), Term: new(uint64(term))})
		}
		c.must(storage.Append(entries))
		c.must(storage.SetHardState(&raftpb.HardState{Term: new(uint64(start.term))}))
		raw, err := etcd.NewRawNode(&etcd.Config{
			ID: voters[i], Storage: configured{storage, voters}, Logger: logger, MaxSizePerMsg: 1 << 20, MaxInflightMsgs: 256,
			ElectionTick: int(150 * ms / tick), HeartbeatTick: int(50 * ms / tick),
		})
		c.must(err)
		c.nodes = append(c.nodes, &etcdNode{RawNode: raw, storage: storage, arrives: make([]engine.Time, len(starts))})
		c.schedule(etcdEvent{at: c.random.In(engine.Range{Max: tick}), to: i})
	}
	return c
}

// configured gives a storage its members without an entry or a snapshot.
type configured struct {
	*etcd.MemoryStorage
	voters []uint64
}

func (c configured) InitialState() (*raftpb.HardState, *raftpb.ConfState, error) {
	state, _, err := c.MemoryStorage.InitialState()
	return state, &raftpb.ConfState{Voters: c.voters}, err
}

// quiet spares etcd the cost of formatting its log.
type quiet struct{ etcd.Logger }

func (quiet) Infof(string, ...any) {}

func (c *etcdCluster) must(err error) {
	if err != nil {
		c.t.Fatal(err)
	}
}

// schedule inserts in order, which for a dozen events is faster than a heap.
func (c *etcdCluster) schedule(e etcdEvent) {
	c.agenda = append(c.agenda, e)
	i := len(c.agenda) - 1
	for ; i > 0 && c.agenda[i-1].at <= e.at; i-- {
		c.agenda[i] = c.agenda[i-1]
	}
	c.agenda[i] = e
}

func (c *etcdCluster) step() {
	e := c.agenda[len(c.agenda)-1]
	c.agenda = c.agenda[:len(c.agenda)-1]
	c.now = e.at
	switch n := c.nodes[e.to]; {
	case n.dead:
		return
	case e.message == nil:
		n.Tick()
		c.schedule(etcdEvent{at: c.now + c.tick, to: e.to})
	default:
		c.must(n.Step(e.message))
	}
	c.drain(e.to)
}

func (c *etcdCluster) drain(id int) {
	for n := c.nodes[id]; n.HasReady(); {
		ready := n.Ready()
		c.must(n.storage.Append(ready.Entries))
		if ready.HardState != nil {
			c.must(n.storage.SetHardState(ready.HardState))
			c.committed = max(c.committed, ready.GetCommit())
		}
		if ready.SoftState != nil && ready.RaftState == etcd.StateLeader {
			c.leader = id
		}
		for _, m := range ready.Messages {
			to := int(m.GetTo() - 1)
			n.arrives[to] = max(n.arrives[to], c.now+c.random.In(engine.Range{Min: 5 * ms, Max: 10 * ms}))
			c.schedule(etcdEvent{at: n.arrives[to], to: to, message: m})
			c.sent++
		}
		n.Advance(ready)
	}
}

func (c *etcdCluster) runFor(length engine.Time) {
	end := c.now + length
	for c.agenda[len(c.agenda)-1].at <= end {
		c.step()
	}
	c.now = end
}

func (c *etcdCluster) runToWin() {
	for c.leader < 0 {
		c.step()
	}
}

// etcdFailover starts five nodes cold, kills their leader, and plays on to its
// successor's first commit. It returns the time from the kill to the win.
func etcdFailover(t testing.TB, seed int64, tick engine.Time) engine.Time {
	c := newEtcdCluster(t, seed, tick, make([]etcdStart, 5))
	c.runToWin()
	c.runFor(settling(seed))
	killed, committed := c.now, c.committed
	c.nodes[c.leader].dead = true
	c.leader = -1
	c.runToWin()
	won := c.now
	for c.committed == committed {
		c.step()
	}
	return won - killed
}
