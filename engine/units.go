package engine

import (
	"quorumlab/engine/internal/ids"
	"quorumlab/engine/internal/vtime"
)

// Time is an instant or a length of virtual time, in microseconds.
type Time = vtime.Time

// Range is the lengths from Min to Max, both included.
type Range = vtime.Range

// Units of Time.
const (
	Microsecond = vtime.Microsecond
	Millisecond = vtime.Millisecond
	Second      = vtime.Second
	Minute      = vtime.Minute
	Hour        = vtime.Hour
)

// ParseTime reads a length such as "150ms" or "1m30s".
func ParseTime(s string) (Time, bool) { return vtime.ParseTime(s) }

// NodeID is a node's place in Config.Nodes.
type NodeID = ids.NodeID

// Nobody stands where there is no node.
const Nobody = ids.Nobody

// NodeSet is a set of nodes. Its width is the limit on a cluster's size.
type NodeSet = ids.NodeSet

// SetOf builds a set, leaving out Nobody.
func SetOf(nodes ...NodeID) NodeSet { return ids.SetOf(nodes...) }

// RoleID is an index into Protocol.Roles.
type RoleID = ids.RoleID
