// Package ids numbers nodes and roles. It stands apart so that text and view can use it
// without importing the engine, which gives it to everyone else as engine.NodeID and so on.
package ids

import (
	"iter"
	"math/bits"
)

// NodeID is a node's position in Config.Nodes.
type NodeID int16

// Nobody stands where there is no node.
const Nobody NodeID = -1

// NodeSet is a set of nodes. Its width is the limit on a cluster's size.
type NodeSet uint64

// SetOf builds a set, leaving out Nobody.
func SetOf(ids ...NodeID) NodeSet {
	var s NodeSet
	for _, id := range ids {
		s = s.With(id)
	}
	return s
}

// Has reports whether id is in the set.
func (s NodeSet) Has(id NodeID) bool { return s>>uint(id)&1 != 0 }

// With is the set plus id.
func (s NodeSet) With(id NodeID) NodeSet { return s | 1<<uint(id) }

// Without is the set minus id.
func (s NodeSet) Without(id NodeID) NodeSet { return s &^ (1 << uint(id)) }

// Below is the members whose ID is lower than id.
func (s NodeSet) Below(id NodeID) NodeSet { return s & (1<<uint(id) - 1) }

// Above is the members whose ID is higher than id.
func (s NodeSet) Above(id NodeID) NodeSet { return (s &^ s.Below(id)).Without(id) }

// Len counts the members.
func (s NodeSet) Len() int { return bits.OnesCount64(uint64(s)) }

// First is the lowest member, or Nobody.
func (s NodeSet) First() NodeID {
	if s == 0 {
		return Nobody
	}
	return NodeID(bits.TrailingZeros64(uint64(s)))
}

// All yields the members in rising order.
func (s NodeSet) All() iter.Seq[NodeID] {
	return func(yield func(NodeID) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(NodeID(bits.TrailingZeros64(uint64(rest)))) {
				return
			}
		}
	}
}

// RoleID is an index into a protocol's roles.
type RoleID uint8
