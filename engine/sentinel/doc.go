// Package sentinel is Redis Sentinel: the sentinels, the Redis servers that they watch, and clients that
// write. It follows the mechanism of Redis itself, with Redis's names for settings and events.
//
// The algorithm is in the files rules_*.go, which cite the functions of Redis's sentinel.c. Start with
// rules_timer.go. The rest of the package is what surrounds it:
//
//	sentinel*.go    a sentinel's state, its records of other nodes, and which rule takes which message
//	server*.go      a Redis server: replication, data, persistence, WAIT and the hello channel
//	client.go       an application that finds the master and writes
//	messages*.go    what the nodes send each other
//	guard.go        turns away the commands that package access denies
//	narration*.go   which sentence an event gets, which messages are worth watching, and Redis's log lines
//	console_*.go    the replies of redis-cli
//	check_*.go      the properties, and how long to wait for a cluster to settle
//	view_*.go       what is drawn, and why a failover is stuck
//	words_*.go      every sentence, in each language
//	protocol.go     what the engine is told of all this, with validate.go for a scenario's errors
//	model.go        builds the nodes, gives each its config.go, and knows the true state of the cluster
//
// Checks and views read the nodes' state and never change it. They stay in this package so that
// the state need not be exported.
//
// Packages setup and access, below this one, hold the settings and the rules of who can talk to whom.
// It imports only those and the engine, with its text, setting, view and outcome.
package sentinel
