package experiments

import (
	"testing"

	"quorumlab/engine/enginetest"
)

func TestTranslations(t *testing.T) { enginetest.Translated(t, words) }
