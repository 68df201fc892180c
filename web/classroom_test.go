package web_test

import (
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"strings"
	"testing"

	qr "github.com/piglig/go-qr"

	"quorumlab/engine/catalog"
	"quorumlab/engine/enginetest"
	"quorumlab/web"
	"quorumlab/web/room"
	"quorumlab/web/templates"
)

func TestClassroomTranslations(t *testing.T) { enginetest.Translated(t, templates.ClassroomWords) }

func get(tb testing.TB, browser *http.Client, address string) (int, string) {
	response, err := browser.Get(address)
	if err != nil {
		tb.Error(err)
		return 0, ""
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(body)
}

func TestOnlyTheSecretPresentsAndItIsNeverShown(t *testing.T) {
	t.Parallel()
	var log strings.Builder
	h := newLectureHall(t, &log, nil)
	teach, _ := url.Parse(h.url + "/teach")
	secret := h.browser.Jar.Cookies(teach)[0].Value
	stranger := &http.Client{Transport: h.browser.Transport}
	for _, path := range []string{"", "/results.csv", "/qr.svg"} {
		if status, _ := get(t, stranger, h.url+"/teach/"+h.code+path); status != http.StatusForbidden {
			t.Errorf("%s without the secret: status %d", path, status)
		}
		if status, body := get(t, h.browser, h.url+"/teach/"+h.code+path); status != http.StatusOK || strings.Contains(body, secret) {
			t.Errorf("%s: status %d, or it shows the secret", path, status)
		}
	}
	if news := h.dial(stranger, "/teach/"+h.code+"/ws").next(); news.Over == "" || news.Desk != nil {
		t.Errorf("a socket without the secret got %+v", news)
	}
	if _, page := get(t, h.browser, h.url+"/teach"); !strings.Contains(page, "--addr :"+teach.Port()) || !strings.Contains(page, h.code) {
		t.Error("/teach does not give the flag for phones, or lists no room")
	}

	presenter, student := h.presenter(), h.student(0)
	student.next()
	link := presenter.order(room.Order{Verb: room.Ask, Cluster: 1}).Link
	if news := student.until(func(news room.News) bool { return news.Board != nil && news.Board.Poll != nil }); news.Board.Forkable {
		t.Error("forking is on during a vote")
	}
	_, page := get(t, stranger, h.url+"/join?code="+strings.ToLower(h.code))
	if !strings.Contains(page, "becomes leader next") || strings.Contains(page, link) || strings.Contains(page+log.String(), secret) {
		t.Error("a student's page lacks the question, or has the run's link or the secret")
	}
	presenter.order(room.Order{Verb: room.End})
	if _, page := get(t, stranger, h.url+"/join/"+h.code); !strings.Contains(page, link) || strings.Contains(page, "results.csv") {
		t.Error("the recap lacks the run, or offers the results to a student")
	}
}

func post(handler http.Handler, address string, form url.Values, header ...string) *httptest.ResponseRecorder {
	r := httptest.NewRequest(http.MethodPost, address, strings.NewReader(form.Encode()))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for i := 0; i < len(header); i += 2 {
		r.Header.Set(header[i], header[i+1])
	}
	w := httptest.NewRecorder()
	handler.ServeHTTP(w, r)
	return w
}

func TestARoomBehindAProxy(t *testing.T) {
	t.Parallel()
	handler := web.New(web.Config{
		Protocols: catalog.Protocols(), Data: t.TempDir(), Log: slog.Default(),
		BaseURL: &url.URL{Scheme: "https", Host: "example.edu", Path: "/quorum/"},
		Proxies: []netip.Prefix{netip.MustParsePrefix("192.0.2.0/24")},
	}).Handler()
	started := post(handler, "/quorum/teach?lang=zh", url.Values{"show": {"lab/bully,raft"}})
	cookie, err := http.ParseSetCookie(started.Header().Get("Set-Cookie"))
	if err != nil || !cookie.HttpOnly || cookie.Path != "/quorum/teach" {
		t.Fatalf("cookie %v, %v", cookie, err)
	}
	code := strings.TrimPrefix(cookie.Name, "room-")
	if location := started.Header().Get("Location"); location != "/quorum/teach/"+code+"?lang=zh" {
		t.Errorf("sent to %s", location)
	}
	visit := func(path, from string) *httptest.ResponseRecorder {
		r, w := httptest.NewRequest(http.MethodGet, "/quorum"+path, nil), httptest.NewRecorder()
		r.AddCookie(cookie)
		r.Header.Set("X-Forwarded-For", from)
		handler.ServeHTTP(w, r)
		return w
	}
	want, _ := qr.EncodeText("https://example.edu/quorum/join/"+code, qr.Low)
	if svg, _ := want.ToSVGBytes(qr.NewQrCodeImgConfig(1, 4, qr.WithOptimalSVG())); visit("/teach/"+code+"/qr.svg", "198.51.100.1").Body.String() != string(svg) {
		t.Error("the QR code holds something other than the public address")
	}
	guesses := 0
	for guesses < 1000 && visit("/join/AAAAAA", "2001:db8::1").Code == http.StatusNotFound {
		guesses++
	}
	if same, other := visit("/join/"+code, "2001:db8::2").Code, visit("/join/"+code, "198.51.100.2").Code; same != http.StatusTooManyRequests || other != http.StatusOK {
		t.Errorf("after %d guesses the guesser's network got %d, and another %d", guesses, same, other)
	}
}

func TestStartingARoomIsRefusedWithTheCause(t *testing.T) {
	t.Parallel()
	stored := web.New(web.Config{Protocols: catalog.Protocols(), Data: t.TempDir(), Log: slog.Default()}).Handler()
	for _, c := range []struct {
		got    *httptest.ResponseRecorder
		status int
		want   string
	}{
		{post(site(nil).Handler(), "/teach", nil), http.StatusServiceUnavailable, "--data"},
		{post(stored, "/teach", url.Values{"address": {"<b>"}}), http.StatusBadRequest, "not the address of a run"},
		{post(stored, "/teach", url.Values{"address": {"/lab?run=1.1.x"}}), http.StatusBadRequest, "damaged"},
		{post(stored, "/teach", url.Values{"address": {strings.Repeat("x", 2<<20)}}), http.StatusBadRequest, "limit of 1024 KB"},
		{post(stored, "/teach", url.Values{"show": {"<b>"}}), http.StatusBadRequest, "&lt;b&gt;"},
		{post(stored, "/teach", nil, "Origin", "https://elsewhere.example"), http.StatusForbidden, "cross-origin"},
	} {
		if body := c.got.Body.String(); c.got.Code != c.status || !strings.Contains(body, c.want) || strings.Contains(body, "<b>") {
			t.Errorf("status %d, want %d with %q", c.got.Code, c.status, c.want)
		}
	}
}
