// Package explore is what the experiments share. An experiment asks a question that one run cannot
// answer: stats plays many seeds or sweeps a setting, search looks for faults that break a property,
// and deployment tries every fault on one cluster. This package has the pool of workers that plays
// their trials, and the Digest in which each reports. It imports the engine and scenario, and none of the three.
package explore
