// Package deployment tries the loss of each node and host of one cluster, and reports what stops
// or loses writes. It imports explore and measure, and names a protocol only in its ready clusters.
package deployment
