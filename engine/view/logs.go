package view

import (
	"slices"
	"strconv"

	"quorumlab/engine/internal/ids"
	"quorumlab/engine/text"
)

// LogKeeper is a model whose nodes keep logs. A dead node's log is what its disk holds.
type LogKeeper interface {
	// Logs lines the logs up, at no more than so many indexes.
	Logs(mostIndexes int) Logs
	// LogChips is the end of one node's log, as it is drawn under the node.
	LogChips(ids.NodeID) []Chip
}

// Logs is a grid with a row for each node that keeps a log, and a column for each index.
type Logs struct {
	// Indexes are the columns, ascending and counted from 1. Long logs have stretches left out.
	Indexes  []int
	Rows     []Log
	Pointers []Pointer
}

// Log is one node's row of the grid.
type Log struct {
	Node ids.NodeID
	Term int // the node's own
	// Last is the index of its last entry, and Commit of the last that it knows to be committed.
	Last, Commit int
	// Entries has one entry for each of the grid's indexes up to Last. Rows with the same log may share the list.
	Entries []Entry
}

// Entry is one cell of the grid.
type Entry struct {
	Term  int
	Value text.Text // in about five characters; it may be empty
}

// Pointer is an index that a leader keeps for each of the other logs, such as Raft's nextIndex.
type Pointer struct {
	Name   string
	Leader ids.NodeID
	// Indexes has a value for each row, or NoIndex.
	Indexes []int
	// Marked asks for a mark on the cells that it points at.
	Marked bool
}

// NoIndex stands where a Pointer has no value, as in its leader's own row.
const NoIndex = -1

// IndexesAround chooses at most so many of the indexes from 1 to last: those nearest to the
// points of interest, of which the most important comes first. Each point comes with the index before it.
func IndexesAround(points []int, last, most int) []int {
	chosen := make([]int, 0, min(last, most))
	for distance := 0; len(chosen) < cap(chosen); distance++ {
		for _, point := range points {
			for _, index := range [...]int{point + distance, point - distance - 1} {
				if index >= 1 && index <= last && len(chosen) < cap(chosen) && !slices.Contains(chosen, index) {
					chosen = append(chosen, index)
				}
			}
		}
		if len(points) == 0 {
			break
		}
	}
	slices.Sort(chosen)
	return chosen
}

// MoreChip stands at the start of a shortened row of chips, and counts those that are left out.
func MoreChip(count int) Chip {
	if count >= 1000 {
		return Chip{Label: "+" + strconv.Itoa(count/1000) + "k", More: true}
	}
	return Chip{Label: "+" + strconv.Itoa(count), More: true}
}
