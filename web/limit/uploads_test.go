package limit

import (
	"errors"
	"strings"
	"testing"

	"quorumlab/web/api"
)

func TestLargeUploadsShareABudgetAndSmallOnesPass(t *testing.T) {
	u, large := NewUploads(), strings.Repeat("x", smallUpload+5)
	content, done, err := u.Read(strings.NewReader(large), uploadBudget)
	if string(content) != large || err != nil {
		t.Fatalf("read %d bytes: %v", len(content), err)
	}
	if _, _, err := u.Read(strings.NewReader(large), api.MaxMessage); !errors.As(err, new(*api.Wait)) {
		t.Errorf("past the budget: %v", err)
	}
	if _, _, err := u.Read(strings.NewReader("small"), api.MaxMessage); err != nil {
		t.Error(err)
	}
	done()
	if _, _, err := u.Read(strings.NewReader(large), api.MaxMessage); err != nil {
		t.Error(err)
	}
}
