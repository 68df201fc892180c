// Package search looks for a schedule of faults that breaks a property, and shrinks what it finds.
// It imports explore and scenario, and knows no protocol.
package search
