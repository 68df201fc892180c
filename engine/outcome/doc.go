// Package outcome says what a run amounts to: its faults, its failover, its outage,
// its lost writes and how long each property was broken. The scoreboard, the report,
// the experiments and the graders all take their figures from here, so they agree.
// It reads what the simulator has recorded, and imports only the engine.
package outcome
