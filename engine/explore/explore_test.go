package explore

import (
	"encoding/json"
	"strings"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/catalog"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/scenario"
	"quorumlab/engine/text"
)

func protocols() scenario.Protocols { return append(catalog.Protocols(), enginetest.Ring()) }

func parse(t testing.TB, src string) engine.Config {
	t.Helper()
	c, err := protocols().Parse([]byte(src))
	if err != nil {
		t.Fatalf("%v\n%s", err, src)
	}
	return c
}

// must unwraps a constructor's result.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func paced(t testing.TB, c engine.Config) Pace {
	return must(NewPool(Limits{Workers: 1}).Pace(t.Context(), c))
}

// finish plays an experiment, and checks that its digest can be sent and lacks no word.
func finish(t testing.TB, e Digester, workers int) Digest {
	t.Helper()
	if err := NewPool(Limits{Workers: workers}).Finish(t.Context(), e, func() error { return nil }); err != nil {
		t.Fatal(err)
	}
	d := e.Digest(text.English)
	if encoded := string(must(json.Marshal(d))); strings.Contains(encoded, text.Missing) || !e.Progress().Finished {
		t.Fatalf("%+v %s", e.Progress(), encoded)
	}
	return d
}

// open plays the run that a result links to.
func open(t *testing.T, run *RunLink) *engine.Sim {
	t.Helper()
	c, _, err := protocols().Open(run.Link)
	if err != nil {
		t.Fatal(err)
	}
	return engine.Run(c)
}

func TestTranslations(t *testing.T) { enginetest.Translated(t, words) }
