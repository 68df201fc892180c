//go:build linux

package main

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"time"

	"github.com/gomodule/redigo/redis"
	"github.com/vishvananda/netns"

	"quorumlab/engine"
)

// port is the same for every server, since each has an address of its own.
const port = "6379"

// space is a network namespace. Having no name, it vanishes with its last user.
type space struct{ netns.NsHandle }

// visit runs f on a thread that is put back in its own namespace afterwards.
func visit(f func() error) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	home, err := netns.Get()
	if err != nil {
		return err
	}
	defer home.Close()
	err = f()
	if stuck := netns.Set(home); stuck != nil {
		panic(stuck)
	}
	return err
}

func newSpace() (s space, err error) {
	err = visit(func() error {
		s.NsHandle, err = netns.New()
		return err
	})
	return s, err
}

// inside runs f so that the sockets and processes it makes belong to the namespace.
func (s space) inside(f func() error) error {
	return visit(func() error {
		if err := netns.Set(s.NsHandle); err != nil {
			return err
		}
		return f()
	})
}

// feed gives a script to ip or nft.
func (s space) feed(script string, program string, args ...string) error {
	return s.inside(func() error {
		command := exec.Command(program, args...)
		command.Stdin = strings.NewReader(script)
		if output, err := command.CombinedOutput(); err != nil {
			return fmt.Errorf("%s: %w: %s", program, err, output)
		}
		return nil
	})
}

func (s space) dial(address string, timeout time.Duration) (conn redis.Conn, err error) {
	err = s.inside(func() error {
		conn, err = redis.Dial("tcp", address+":"+port, redis.DialConnectTimeout(timeout), redis.DialReadTimeout(timeout))
		return err
	})
	return conn, err
}

// ask sends one command on a connection of its own.
func (s space) ask(address string, timeout time.Duration, words ...string) (any, error) {
	conn, err := s.dial(address, timeout)
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	return conn.Do(words[0], redis.Args{}.AddFlat(words[1:])...)
}

// network is a namespace for each node, joined by a bridge in one more. The
// tool watches from that hub, which no cut affects.
type network struct {
	hub   space
	nodes []space
}

func address(id engine.NodeID) string { return fmt.Sprint("192.0.2.", int(id)+1) }

func (n *network) build(size int) error {
	for range size + 1 {
		s, err := newSpace()
		if err != nil {
			return err
		}
		n.nodes = append(n.nodes, s)
	}
	n.hub = n.nodes[size]
	wiring := "link add hub up type bridge\naddress add 192.0.2.200/24 dev hub\n"
	for id, s := range n.nodes[:size] {
		wiring += fmt.Sprintf("link add leg%d up master hub type veth peer name wire netns /proc/%d/fd/%d\n", id, os.Getpid(), s.NsHandle)
	}
	if err := n.hub.feed(wiring, "ip", "-batch", "-"); err != nil {
		return err
	}
	for id, s := range n.nodes[:size] {
		if err := s.feed("address add "+address(engine.NodeID(id))+"/24 dev wire\nlink set wire up\nlink set lo up\n", "ip", "-batch", "-"); err != nil {
			return err
		}
	}
	return nil
}

// filter replaces the hub's rules, so that it silently drops what may not pass.
func (n *network) filter(nodes engine.NodeSet, passes func(from, to engine.NodeID) bool) error {
	rules := "flush ruleset\ntable bridge faults {\nchain links {\ntype filter hook forward priority 0\n"
	for from := range nodes.All() {
		for to := range nodes.Without(from).All() {
			if !passes(from, to) {
				rules += "ip saddr " + address(from) + " ip daddr " + address(to) + " drop\n"
			}
		}
	}
	return n.hub.feed(rules+"}\n}\n", "nft", "-f", "-")
}

func (n *network) close() {
	for _, s := range n.nodes {
		s.Close()
	}
}
