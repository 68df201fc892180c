//go:build linux

package main

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gomodule/redigo/redis"

	"quorumlab/engine"
	"quorumlab/engine/sentinel/setup"
)

var logLine = regexp.MustCompile(`(?m)^\d+:\w (\d\d \w+ \d+ [\d:.]+) . (.+)$`)

// observe gathers what the logs, the servers and the clients say happened.
func (d *deployment) observe() (observation, error) {
	o := observation{lost: map[string]int{}, refused: map[string]int{}}
	for id := range d.processes {
		events, err := d.readLog(id)
		if err != nil {
			return o, err
		}
		o.events = append(o.events, events...)
	}
	master, err := d.finalMaster()
	if err != nil {
		return o, err
	}
	kept := map[string]bool{}
	if master != engine.Nobody {
		o.master = d.config.Nodes[master].Name
		keys, err := redis.Strings(d.ask(master, "KEYS", "*"))
		if err != nil {
			return o, err
		}
		for _, key := range keys {
			kept[key] = true
		}
	}
	first := address(d.config.OfKind(setup.KindMaster).First())
	for _, w := range d.writers {
		o.refused[w.name] = w.refused
		if i := slices.IndexFunc(w.acks, func(a ack) bool { return a.by != first }); i >= 0 {
			o.events = append(o.events, event{at: w.acks[i].at.Sub(d.zero), name: firstWrite})
		}
		o.lost[w.name] = len(slices.DeleteFunc(w.acks, func(a ack) bool { return kept[a.key] }))
	}
	o.settle(d.config)
	return o, nil
}

// finalMaster is the one in the newest configuration, if it serves.
func (d *deployment) finalMaster() (engine.NodeID, error) {
	master, newest := d.config.OfKind(setup.KindMaster).First(), 0
	for id := range d.config.OfKind(setup.KindSentinel).All() {
		if !d.processes[id].running() {
			continue
		}
		record, err := d.masterRecord(id)
		if err != nil {
			return engine.Nobody, err
		}
		named, err := redis.Strings(d.ask(id, "SENTINEL", "get-master-addr-by-name", record["name"]))
		if err != nil {
			return engine.Nobody, err
		}
		if epoch, _ := strconv.Atoi(record["config-epoch"]); epoch > newest {
			master, newest = d.nodeAt(named[0]), epoch
		}
	}
	if !d.processes[master].running() {
		return engine.Nobody, nil
	}
	if role, err := roleOf(d.ask(master, "ROLE")); role != "master" {
		return engine.Nobody, err
	}
	return master, nil
}

func (d *deployment) nodeAt(ip string) engine.NodeID {
	for id := range d.processes {
		if address(id) == ip {
			return id
		}
	}
	return engine.Nobody
}

func (d *deployment) readLog(id engine.NodeID) ([]event, error) {
	var events []event
	for _, match := range logLine.FindAllStringSubmatch(d.processes[id].log(), -1) {
		stamp, err := time.Parse("02 Jan 2006 15:04:05.000", match[1])
		if err != nil {
			return nil, err
		}
		e := d.readMessage(match[2])
		e.at = stamp.Sub(d.zero)
		if e.name != "" && e.at >= 0 && e.at <= realTime(d.config.Duration) {
			events = append(events, e)
		}
	}
	return events, nil
}

func (d *deployment) readMessage(message string) event {
	if words := strings.Fields(message); strings.ContainsAny(message[:1], "+-") {
		e := event{name: words[0]}
		if i := slices.IndexFunc(words, func(word string) bool { return d.nodeAt(word) != engine.Nobody }); i >= 0 {
			e.subject = d.config.Nodes[d.nodeAt(words[i])].Name
		}
		return e
	}
	for _, sign := range [][2]string{
		{"became-master", "MASTER MODE enabled"}, {"became-replica", "REPLICAOF "}, {"master-link-lost", "Connection with master lost"},
		{"partial-resync", "Successful partial resync"}, {"full-resync", "MASTER <-> REPLICA sync: Finished"},
	} {
		if strings.HasPrefix(message, sign[1]) {
			return event{name: sign[0]}
		}
	}
	return event{}
}
