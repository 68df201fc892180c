// Package measure plays one Case under one seed, and tallies the metrics of many such runs in
// bounded memory. The packages stats and deployment build on it. It imports explore and outcome.
package measure
