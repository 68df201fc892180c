package web_test

import (
	"io"
	"io/fs"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"regexp"
	"strings"
	"testing"

	"quorumlab/engine/catalog"
	"quorumlab/engine/enginetest"
	"quorumlab/web"
	"quorumlab/web/templates"
)

func fetch(handler http.Handler, path string) (int, http.Header, string) {
	recorder := httptest.NewRecorder()
	handler.ServeHTTP(recorder, httptest.NewRequest(http.MethodGet, path, nil))
	body, _ := io.ReadAll(recorder.Body)
	return recorder.Code, recorder.Header(), string(body)
}

func site(base *url.URL) *web.Server {
	return web.New(web.Config{Protocols: catalog.Protocols(), BaseURL: base, Log: slog.New(slog.DiscardHandler)})
}

func TestPagesAndTheirRefusals(t *testing.T) {
	handler := site(nil).Handler()
	for _, c := range []struct {
		path   string
		status int
		want   string
	}{
		{"/healthz", 200, "ok"},
		{"/", 200, `"frames":[`},
		{"/lab/bully?scenario=split-brain&t=400ms", 200, "Two leaders accept writes"},
		{"/compare?with=raft/rejoin,raft/rejoin-pre-vote", 200, "pre-vote: true"},
		{"/embed/lab?yaml=%20%20protocol:+bully%0A%20%20nodes:+3", 200, `"protocol":"bully"`},
		{"/embed/lab/?yaml=protocol:+bully%0Anodes:+many", 400, "scenario:2:"},
		{"/embed/teach", 404, "no such page"},
		{"/embed.js", 200, "quorum-lab"},
		{"/lab/zab", 404, "no such page"},
		{"/static/x/dist", 404, "not found"},
		{"/lab/raft?run=1.1.eJzzzz", 400, "the link is damaged"},
		{"/lab/raft?run=" + strings.Repeat("A", 70_000), 400, "limit of 64 KB"},
		{"/lab/raft?t=2h", 400, "one hour"},
		{"/lab/raft?t=%3Cb%3E", 400, "not &#34;&lt;b&gt;&#34;"},
		{"/lab/raft?scenario=nope", 400, "unknown scenario"},
		{"/compare?with=raft,raft,raft,raft", 400, "3 clusters"},
	} {
		status, header, body := fetch(handler, c.path)
		if status != c.status || !strings.Contains(body, c.want) || !strings.Contains(header.Get("Content-Security-Policy"), "default-src 'self'") {
			t.Errorf("%.60s: status %d, want %d with %q", c.path, status, c.status, c.want)
		}
	}
}

func TestEveryAddressCarriesTheBasePath(t *testing.T) {
	handler := site(&url.URL{Scheme: "https", Host: "example.edu", Path: "/quorum/"}).Handler()
	_, _, body := fetch(handler, "/quorum/lab/raft")
	addresses := regexp.MustCompile(`(?:href|src)="(/[^"]*)"`).FindAllStringSubmatch(body, -1)
	if len(addresses) < 5 {
		t.Fatalf("found only %v", addresses)
	}
	for _, match := range addresses {
		if !strings.HasPrefix(match[1], "/quorum/") {
			t.Errorf("%s is outside the base path", match[1])
		}
		if !strings.Contains(match[1], "/static/") {
			continue
		}
		if status, header, _ := fetch(handler, match[1]); status != http.StatusOK || !strings.Contains(header.Get("Cache-Control"), "immutable") {
			t.Errorf("%s: status %d, Cache-Control %q", match[1], status, header.Get("Cache-Control"))
		}
	}
}

func TestABasePathMayHaveAnyLetters(t *testing.T) {
	handler := site(&url.URL{Scheme: "https", Host: "example.edu", Path: "/my 课"}).Handler()
	for _, path := range []string{"", "/", "/lab/raft"} {
		if status, _, body := fetch(handler, "/my%20%E8%AF%BE"+path); status != http.StatusOK || !strings.Contains(body, `href="/my%20%E8%AF%BE/lessons"`) {
			t.Errorf("%q: status %d", path, status)
		}
	}
}

func TestAssetsComeInAnEncodingThatIsAcceptedAndOnlyOnce(t *testing.T) {
	handler := site(nil).Handler()
	for accepted, want := range map[string]string{"gzip, deflate, br": "br", "gzip;q=0.5, br;q=0": "gzip", "": ""} {
		request, first, second := httptest.NewRequest(http.MethodGet, "/embed.js", nil), httptest.NewRecorder(), httptest.NewRecorder()
		request.Header.Set("Accept-Encoding", accepted)
		handler.ServeHTTP(first, request)
		request.Header.Set("If-None-Match", first.Header().Get("ETag"))
		handler.ServeHTTP(second, request)
		if got := first.Header().Get("Content-Encoding"); got != want || second.Code != http.StatusNotModified {
			t.Errorf("%q: encoding %q, and then status %d", accepted, got, second.Code)
		}
	}
}

func TestOnlyEmbedPagesCanBeFramed(t *testing.T) {
	open := site(nil).Handler()
	listed := web.New(web.Config{Protocols: catalog.Protocols(), Framers: []string{"https://lms.example.edu"}}).Handler()
	for _, path := range []string{"/", "/lab/raft", "/compare", "/lessons", "/quizzes", "/teach", "/join", "/experiments", "/embedded"} {
		if _, header, _ := fetch(open, path); !strings.Contains(header.Get("Content-Security-Policy"), "frame-ancestors 'none'") {
			t.Errorf("%s can be framed", path)
		}
		_, header, _ := fetch(open, "/embed"+path)
		if policy := header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, templates.Policy) || strings.Contains(policy, "frame-ancestors") || header.Get("Set-Cookie") != "" {
			t.Errorf("/embed%s has the policy %q", path, policy)
		}
		if _, header, _ := fetch(listed, "/embed"+path); !strings.HasSuffix(header.Get("Content-Security-Policy"), "frame-ancestors 'self' https://lms.example.edu") {
			t.Errorf("/embed%s ignores the operator's list", path)
		}
	}
}

func TestTranslations(t *testing.T) { enginetest.Translated(t, templates.Words) }

func TestTheBrowserCodeNamesNoProtocol(t *testing.T) {
	client, read := os.DirFS("client"), 0
	_ = fs.WalkDir(client, ".", func(path string, _ fs.DirEntry, _ error) error {
		source, _ := fs.ReadFile(client, path)
		read += len(source)
		for _, p := range catalog.Protocols() {
			if regexp.MustCompile(`(?i)\b` + p.Name + `\b`).Match(source) {
				t.Errorf("%s names %s", path, p.Name)
			}
		}
		return nil
	})
	if read == 0 {
		t.Error("no source was read")
	}
}

func TestOnlyAVisitorFromElsewhereGetsTheStyleSheetInThePage(t *testing.T) {
	for referer, inline := range map[string]bool{"": true, "https://lms.example.edu/": true, "http://example.com/lessons": false} {
		request, response := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/lab/raft", nil), httptest.NewRecorder()
		request.Header.Set("Referer", referer)
		site(nil).Handler().ServeHTTP(response, request)
		if page := response.Body.String(); strings.Contains(page, "<style>") != inline || strings.Contains(page, "dist/site.css") == inline {
			t.Errorf("from %q the style sheet should be inline: %t", referer, inline)
		}
	}
}

func TestAPageCarriesItsSectionsStyleToo(t *testing.T) {
	_, header, page := fetch(site(nil).Handler(), "/")
	_, rest, _ := strings.Cut(page, "<style>")
	style, _, _ := strings.Cut(rest, "</style>")
	if !strings.Contains(style, ".hero") || strings.Contains(page, `rel="stylesheet"`) {
		t.Error("the home page should carry all its styles")
	}
	if policy := header.Get("Content-Security-Policy"); !strings.Contains(policy, templates.HashSource(style)) {
		t.Errorf("the policy %q does not allow them", policy)
	}
}
