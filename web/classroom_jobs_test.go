package web

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"quorumlab/lessons"
	"quorumlab/lessons/homework"
	"quorumlab/web/templates"
)

func post(ctx context.Context, handler http.Handler, path, body string) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	handler.ServeHTTP(w, httptest.NewRequestWithContext(ctx, http.MethodPost, path, strings.NewReader(body)))
	return w
}

func TestJobsTakeTurnsAndEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		running := make(chan struct{}, 1)
		endless := New(Config{}).serveJob(newJobQueue(), func(ctx context.Context, _ *http.Request, _ []byte, _ *lessons.Course) (templates.Handout, error) {
			select {
			case running <- struct{}{}:
			default:
				t.Error("two jobs ran at once")
			}
			<-ctx.Done()
			<-running
			return templates.Handout{}, ctx.Err()
		})
		start, took := time.Now(), make(chan time.Duration)
		for range jobQueue + 2 {
			go func() {
				if w := post(t.Context(), endless, "/", ""); w.Code != http.StatusServiceUnavailable {
					t.Errorf("status %d", w.Code)
				}
				took <- time.Since(start)
			}()
		}
		counts := map[time.Duration]int{}
		for range jobQueue + 2 {
			counts[<-took]++
		}
		if counts[0] != 1 || counts[jobWait] != jobQueue || counts[jobLimit] != 1 {
			t.Errorf("on the test's own clock they ended after %v", counts)
		}

		leaving, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		start = time.Now()
		if post(leaving, endless, "/", ""); time.Since(start) != time.Second {
			t.Errorf("a job outlived its visitor, by %v", time.Since(start)-time.Second)
		}
	})
}

func TestJobRefusals(t *testing.T) {
	site := New(Config{}).Handler()
	for _, c := range [][3]string{
		{"/teach/marks", strings.Repeat("a", 2*homework.MaxBytes), "limit of 4 MB"},
		{"/teach/marks?lang=zh", "a,b", "解答链接"},
		{"/teach/marks?challenge=none", "a,b", "no challenge"},
		{"/teach/bank?count=101", "", "from 0 to 100"},
		{"/teach/bank?count=1&quiz=none", "", "no quiz"},
	} {
		w := post(t.Context(), site, c[0], c[1])
		if body, _ := io.ReadAll(w.Body); w.Code != http.StatusBadRequest || !strings.Contains(string(body), c[2]) {
			t.Errorf("%s: %d %s", c[0], w.Code, body)
		}
	}
}
