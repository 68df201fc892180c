// Package engine is the deterministic simulator: virtual time, the network,
// faults, the Node contract and the record of what happened. A run's history is
// a pure function of its Config.
//
// A Sim takes the next thing from its queue. The network owns the links, connections and packets,
// each Env owns one node's process, and clients owns the writes that wait for an answer.
//
// It imports text, setting, view and its internal packages, and does no I/O.
package engine
