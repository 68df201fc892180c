package web_test

import (
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"quorumlab/engine/catalog"
	"quorumlab/lessons"
	"quorumlab/web"
	"quorumlab/web/api/coursework"
)

func TestLogsAndMetricsHoldNothingOfAVisitors(t *testing.T) {
	var log strings.Builder
	load := func() (*lessons.Course, error) { return &lessons.Course{}, nil }
	handler := web.New(web.Config{
		Protocols: catalog.Protocols(), Data: t.TempDir(), Log: slog.New(slog.NewTextHandler(&log, nil)),
		Course: coursework.Course{Load: func() (*lessons.Course, error) { return load() }},
	}).Handler()
	var cookie *http.Cookie
	send := func(method, path, body string) *http.Response {
		r, w := httptest.NewRequest(method, path, strings.NewReader(body)), httptest.NewRecorder()
		if r.RemoteAddr = "192.0.2.77:4242"; cookie != nil {
			r.AddCookie(cookie)
		}
		handler.ServeHTTP(w, r)
		return w.Result()
	}
	started := send(http.MethodPost, "/teach", "")
	defer started.Body.Close()
	cookie = started.Cookies()[0]
	code := strings.TrimPrefix(started.Header.Get("Location"), "/teach/")

	const private = "private"
	load = func() (*lessons.Course, error) { panic(errors.New("a bug in the loader")) }
	for _, r := range [][3]string{
		{http.MethodGet, "/teach/" + code + "?student=" + private},
		{http.MethodGet, "/join/" + code + "/ws/" + private},
		{http.MethodGet, "/challenges/" + private + "?run=" + private},
		{http.MethodGet, "/" + private},
		{http.MethodGet, "/lab?run=" + strings.Repeat(private, 10_000)},
		{strings.ToUpper(private), "/"},
		{http.MethodPost, "/course", `{"op":"` + private + `"}`},
		{http.MethodPost, "/course", `{"op":"course","link":"` + private + `","course":{"op":"vary","student":"` + private + `"}}`},
	} {
		_ = send(r[0], r[1], r[2]).Body.Close()
	}
	_, _, metrics := fetch(handler, "/metrics")
	told := log.String() + metrics
	for _, want := range []string{
		`msg="a request panicked" route=/teach/{code}`, `msg="a run panicked"`, "go_goroutines", "quorumlab_rooms 1\n", `quorumlab_refusals_total{limit="size"} 1`,
		`quorumlab_message_duration_seconds_count{op="unknown"} 1`, `quorumlab_http_request_duration_seconds_count{code="303",route="/teach"} 1`,
	} {
		if !strings.Contains(told, want) {
			t.Errorf("%s is missing", want)
		}
	}
	for _, secret := range []string{code, cookie.Value, private, strings.ToUpper(private), "192.0.2.77"} {
		if i := strings.Index(told, secret); i >= 0 {
			t.Errorf("%s is given away in %s", secret, told[max(0, i-100):i])
		}
	}
}

func TestOtherSitesCanNeitherPostNorOpenASocket(t *testing.T) {
	handler := site(&url.URL{Scheme: "https", Host: "example.com", Path: "/quorum"}).Handler()
	for path, method := range map[string]string{
		"/course": http.MethodPost, "/teach": http.MethodPost, "/teach/marks": http.MethodPost, "/teach/bank": http.MethodPost,
		"/ws": http.MethodGet, "/teach/X/ws": http.MethodGet, "/join/X/ws/0": http.MethodGet,
	} {
		for origin, refused := range map[string]bool{"https://example.com": false, "https://elsewhere.example": true, "null": true} {
			r, w := httptest.NewRequest(method, "/quorum"+path, nil), httptest.NewRecorder()
			r.Header = http.Header{
				"Origin": {origin}, "Connection": {"Upgrade"}, "Upgrade": {"websocket"},
				"Sec-Websocket-Version": {"13"}, "Sec-Websocket-Key": {"AAAAAAAAAAAAAAAAAAAAAA=="},
			}
			if handler.ServeHTTP(w, r); (w.Code == http.StatusForbidden) != refused {
				t.Errorf("%s from %s: status %d", path, origin, w.Code)
			}
		}
	}
}
