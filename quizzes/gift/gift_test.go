package gift_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"quorumlab/engine/catalog"
	"quorumlab/engine/enginetest"
	"quorumlab/lessons"
	"quorumlab/lessons/markup"
	"quorumlab/quizzes/gift"
)

// e2e/gift.spec.ts parses the file back with an independent parser.

func TestTranslations(t *testing.T) { enginetest.Translated(t, gift.Words) }

func export(ctx context.Context, seed int, slug string) (string, error) {
	course, _ := lessons.Builtin(catalog.Protocols())
	list, _ := course.QuizzesNamed(slug)
	bank, err := gift.Exporter{Lang: "en", Count: 5, Seed: seed, Block: markup.HTML, Inline: markup.Inline}.Export(ctx, list)
	if err != nil {
		return "", err
	}
	return string(bank.File), nil
}

func TestTheSeedDecidesTheDraws(t *testing.T) {
	first, _ := export(t.Context(), 1, "who-votes")
	again, _ := export(t.Context(), 1, "who-votes")
	other, _ := export(t.Context(), 2, "who-votes")
	if first != again || first == other {
		t.Errorf("the same seed gives the same file: %v; another seed does: %v", first == again, first == other)
	}
}

func TestAStemCarriesItsFigureAndNoVerdict(t *testing.T) {
	file, _ := export(t.Context(), 1, "majorities")
	_, question, _ := strings.Cut(file, "::majorities/who-can-commit::")
	stem, _, _ := strings.Cut(question, "\n")
	for _, want := range []string{`<code>n2</code>\: leader · term 2`, `<code>n5</code>\: leader · term 1`, "n4 and n5 | n1, n2 and n3"} {
		if !strings.Contains(stem, want) || strings.Contains(stem, "stale") {
			t.Errorf("want %q and no verdict in %s", want, stem)
		}
	}
}

func TestAnExportCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := export(ctx, 1, "who-votes"); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}
