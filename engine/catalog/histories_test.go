package catalog_test

import (
	"testing"

	"quorumlab/engine/catalog"
	"quorumlab/engine/enginetest"
)

func TestHistoriesChangeOnlyWithTheRevision(t *testing.T) {
	for _, p := range catalog.Protocols() {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			enginetest.Histories(t, p)
		})
	}
}
