package engine_test

import (
	"reflect"
	"slices"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/scenario"
	"quorumlab/engine/sentinel"
)

// playTraced plays a run to its end, and calls a function after each step.
func playTraced(c engine.Config, afterStep func(*engine.Sim)) (*engine.Sim, []engine.Flight) {
	var flights []engine.Flight
	sim := engine.New(c)
	sim.Trace = func(f engine.Flight) { flights = append(flights, f) }
	for sim.Step(c.Duration) {
		afterStep(sim)
	}
	return sim, flights
}

func sameJourney(a, b engine.Flight) bool {
	sameKind := a.Message.Kind() == b.Message.Kind()
	a.Message, b.Message = nil, nil
	return sameKind && a == b
}

func TestReusingMemoryChangesNoMessage(t *testing.T) {
	t.Parallel()
	p := sentinel.Protocol()
	runs := []engine.Config{
		enginetest.Config(t, p, "duration: 35s\nscript: [1s partition, 9s heal, 10s isolate s1, 12s pause m, 17s heal, 19s resume m, 21s delay s2 -> m 3s]"),
		enginetest.Config(t, p, "duration: 20s\nscript: [1s kill m, 2s pause s1, 4s isolate s2, 6s heal, 8s resume s1, 12s restart m]"),
		enginetest.Config(t, p, "duration: 70s\nscript: [1s isolate r1, 2s pause r2, 30s heal, 40s pause r1, 55s resume r2, 60s resume r1]"),
		// The master's host dies while its packets are under way.
		// Their connections end, and others are busy when those packets would have been due.
		enginetest.Config(t, p, `
duration: 12s
nodes: {m: {kind: master, host: a}, r1: {kind: replica}, s1: {kind: sentinel}, s2: {kind: sentinel}, s3: {kind: sentinel}}
script: [1s link m -> s1 5s, 1s link m -> s2 5s, 1s link m -> s3 5s, 3s kill a, 3s link m s1 reset, 3s link m s2 reset, 3s link m s3 reset,
  3100ms restart a, 3100ms restart s1 s2 s3, 4s restart s1 s2 s3, 4100ms set delay 900ms]`),
	}
	// This cut holds up more connections than there are loans.
	large := enginetest.Config(t, p, "duration: 12s\nscript: [1s partition, 9s heal]")
	large.Resize(&p.Kinds[2], 15) // the sentinels
	runs = append(runs, large)
	for seed := range int64(4) {
		runs = append(runs, enginetest.RandomFaults(t, engine.DefaultConfig(p), seed))
	}
	variants := map[string]func(*engine.Sim){
		"played straight": func(*engine.Sim) {},
		// The first runs are in the middle of a cut or a pause by then, so they have lists on loan.
		"with another run borrowing after a checkpoint": func(sim *engine.Sim) {
			if sim.Steps() == 1300 {
				sim.Checkpoint()
				engine.Run(runs[2])
			}
		},
		"looking ahead": func(sim *engine.Sim) {
			if sim.Steps()%1000 == 0 {
				sim.Foresee(func() {
					sim.Trace = nil
					sim.RunUntil(sim.Now() + 3*engine.Second)
				})
			}
		},
	}
	for _, c := range runs {
		plain, want := playTraced(c, (*engine.Sim).DropSpares)
		for name, afterStep := range variants {
			reusing, got := playTraced(c, afterStep)
			if !slices.EqualFunc(got, want, sameJourney) || !reflect.DeepEqual(reusing.Events, plain.Events) {
				t.Errorf("%s, this run differs:\n%s", name, scenario.Format(c))
			}
		}
	}
}
