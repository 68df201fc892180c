package web_test

import (
	"html"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"quorumlab/engine/catalog"
	"quorumlab/engine/live"
	"quorumlab/lessons"
	"quorumlab/lessons/markup"
	"quorumlab/web"
	"quorumlab/web/api/coursework"
)

func siteWithRooms(t *testing.T) http.Handler {
	load := func() (*lessons.Course, error) {
		course, _ := builtinCourse()
		return course, nil
	}
	course := coursework.Course{Load: load, Block: markup.HTML, Inline: markup.Inline}
	return web.New(web.Config{Protocols: catalog.Protocols(), Course: course, Data: t.TempDir(), Log: slog.Default()}).Handler()
}

// visitAfter gets a page with the cookies of earlier responses.
func visitAfter(site http.Handler, address string, earlier ...*httptest.ResponseRecorder) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest(http.MethodGet, address, nil), httptest.NewRecorder()
	for _, response := range earlier {
		pair, _, _ := strings.Cut(response.Header().Get("Set-Cookie"), ";")
		r.Header.Add("Cookie", pair)
	}
	site.ServeHTTP(w, r)
	return w
}

func TestARoomOpensOnAnyAddressThatShowsARun(t *testing.T) {
	t.Parallel()
	site := siteWithRooms(t)
	run, err := live.Named(catalog.Protocols(), []string{"raft/figure-7"}, 1)
	if err != nil {
		t.Fatal(err)
	}
	link, _ := run.Link()
	for address, want := range map[string]string{
		"/lab/raft?scenario=figure-7":                              link,
		"https://example.edu/lab/embed/lab/raft?scenario=figure-7": link,
		"localhost:8080/lab?run=" + link + "#top":                  link,
		link:                          link,
		"/lab/sentinel/":              `"protocol":"sentinel"`,
		"/compare?with=raft,sentinel": `"protocol":"sentinel"`,
		"/lab?yaml=" + url.QueryEscape("protocol: bully\nnodes: {zebra: {}}"): "zebra",
		"/lessons/majorities/one-vote?lang=zh":                                `"item":"lessons/majorities/one-vote"`,
		"http://example.edu/q/challenges/stop-raft?student=":                  `"item":"challenges/stop-raft"`,
	} {
		started := post(site, "/teach", url.Values{"address": {address}})
		if started.Code != http.StatusSeeOther {
			t.Errorf("%s: status %d", address, started.Code)
		} else if !strings.Contains(visitAfter(site, started.Header().Get("Location"), started).Body.String(), want) {
			t.Errorf("%s: the room lacks %s", address, want)
		}
	}
	for address, cause := range map[string]string{
		"/lab/raft?scenario=figure-77": "figure-77", "/lab/zab": "not the address", "/lessons": "not the address", "/lessons/none": "has no",
	} {
		got := post(site, "/teach", url.Values{"address": {address}})
		if _, refusal, _ := strings.Cut(got.Body.String(), `role="alert"`); got.Code != http.StatusBadRequest || !strings.Contains(refusal[:300], cause) {
			t.Errorf("%s: status %d, want a refusal with %q", address, got.Code, cause)
		}
	}
}

func TestJoinTakesACodeOrAnAddress(t *testing.T) {
	t.Parallel()
	site := siteWithRooms(t)
	for _, typed := range []string{
		" cdf-346", "https://example.edu/join/quorum/join/CDF346?lang=zh", "192.0.2.1:8080/JOIN/cdf346/", "/teach/CDF346",
		"http://example.edu/join?lang=zh&code=cdf346", "example.edu／join／ＣＤＦ３４６", "example.edu/join/CDF346#x", "CDF346。",
	} {
		if got := visitAfter(site, "/join?code="+url.QueryEscape(typed)).Header().Get("Location"); got != "/join/CDF346" {
			t.Errorf("%q leads to %q", typed, got)
		}
	}
	next := visitAfter(site, "/join?code="+url.QueryEscape("http://example.edu/join/")).Header().Get("Location")
	if !strings.Contains(visitAfter(site, next).Body.String(), `name="code"`) {
		t.Errorf("an address without a code leads to %q, which does not ask again", next)
	}
}

func TestTeachTellsItsEntriesAndRoomsApart(t *testing.T) {
	t.Parallel()
	site := siteWithRooms(t)
	older := post(site, "/teach", url.Values{"show": {"lab/sentinel"}})
	newer := post(site, "/teach", url.Values{"show": {"lessons/majorities"}})
	_, rooms, _ := strings.Cut(visitAfter(site, "/teach", older, newer).Body.String(), "Your rooms")
	if !regexp.MustCompile(`(?s)Raft: elections, majorities and terms</span>.*?<time datetime="2.*?Sentinel</span>.*?<time datetime="2`).MatchString(rooms) {
		t.Errorf("the rooms lack their subjects or dates, or the newest is not first: %.600s", rooms)
	}
	for _, lang := range []string{"en", "zh"} {
		menu, _, _ := strings.Cut(visitAfter(site, "/teach?lang="+lang).Body.String(), "</select>")
		seen := map[string]bool{}
		for _, option := range regexp.MustCompile(`<option[^>]*>([^<]*)`).FindAllStringSubmatch(menu, -1) {
			if seen[option[1]] {
				t.Errorf("two entries are called %s", html.UnescapeString(option[1]))
			}
			seen[option[1]] = true
		}
		if !seen["Bully"] {
			t.Errorf("the lesson has lost its name in %s", lang)
		}
	}
}
