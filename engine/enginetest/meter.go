package enginetest

// StepCounter is a Meter that adds up the work and counts the reports of it. It never halts a run.
type StepCounter struct{ Work, Reports int }

// Spend implements engine.Meter.
func (c *StepCounter) Spend(work int) bool {
	c.Work += work
	c.Reports++
	return true
}
