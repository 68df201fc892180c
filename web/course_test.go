package web_test

import (
	"encoding/json"
	"html"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"testing"

	"quorumlab/engine/catalog"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/text"
	"quorumlab/lessons"
	"quorumlab/lessons/markup"
	"quorumlab/web"
	"quorumlab/web/api"
	"quorumlab/web/api/coursework"
	"quorumlab/web/templates"
)

// builtinCourse is loaded once, because that takes seconds under the race detector.
var builtinCourse = sync.OnceValues(func() (*lessons.Course, []error) { return lessons.Builtin(catalog.Protocols()) })

func courseSite(t *testing.T) (http.Handler, *lessons.Course) {
	t.Helper()
	t.Parallel()
	course, problems := builtinCourse()
	if problems != nil {
		t.Fatal(problems)
	}
	return web.New(web.Config{
		Protocols: catalog.Protocols(), Log: slog.Default(), BaseURL: &url.URL{Path: "/class"},
		Course: coursework.Course{Load: func() (*lessons.Course, error) { return course, nil }, Block: markup.HTML, Inline: markup.Inline},
	}).Handler(), course
}

func askSite(site http.Handler, method, path, body string) (int, string) {
	w := httptest.NewRecorder()
	site.ServeHTTP(w, httptest.NewRequest(method, path, strings.NewReader(body)))
	return w.Code, w.Body.String()
}

func TestCourseWordsAreTranslated(t *testing.T) { enginetest.Translated(t, templates.CourseWords) }

func TestEveryLinkOfTheCourseLeadsSomewhere(t *testing.T) {
	site, course := courseSite(t)
	link := regexp.MustCompile(`<a [^>]*?href="(/[^"#]*)(?:#([^"]*))?"`)
	// A lesson's page holds all of its steps, so one visit reads them all.
	step := regexp.MustCompile(`^/class/lessons/([\w-]+)/([\w.-]+)$`)
	pages, queue := map[string]string{}, []string{"/class/lessons", "/class/challenges", "/class/quizzes"}
	visit := func(path string) (page string, first bool) {
		if page, seen := pages[path]; seen {
			return page, false
		}
		status, page := askSite(site, http.MethodGet, path, "")
		if pages[path] = page; status != http.StatusOK || strings.Contains(page, text.Missing) || strings.Contains(page, "prose problem") {
			t.Errorf("%s: status %d, or a missing word, or a problem", path, status)
		}
		return page, true
	}
	for ; len(queue) > 0; queue = queue[1:] {
		page, _ := visit(queue[0])
		masthead, main, _ := strings.Cut(page, "<main")
		for _, m := range link.FindAllStringSubmatch(main, -1) {
			path := html.UnescapeString(m[1])
			if !strings.HasPrefix(path, "/class/") {
				t.Errorf("%s links to %s, outside the site's prefix", queue[0], path)
			}
			if strings.Contains(masthead, `href="`+m[1]+`"`) && m[2] == "" {
				continue // the other sections test their own front pages
			}
			if at := step.FindStringSubmatch(path); at != nil && course.Lesson(at[1]) != nil && course.Lesson(at[1]).Step(at[2]) != nil {
				continue
			}
			target, first := visit(path)
			if m[2] != "" && !strings.Contains(target, `id="`+m[2]+`"`) {
				t.Errorf("%s links to %s#%s, which has no such place", queue[0], path, m[2])
			}
			if first && strings.Contains(target, "course.css") {
				queue = append(queue, path)
			}
		}
	}
}

func TestCourseRefusals(t *testing.T) {
	site, course := courseSite(t)
	item := "challenges/" + course.Challenges[0].Slug
	for body, want := range map[string]string{
		`{`: "malformed",
		`{"op":"course","course":{"op":"cheat","item":"` + item + `"}}`:                "cheat",
		`{"op":"course","course":{"op":"pose","item":"quizzes/none/such"}}`:            "quizzes/none/such",
		`{"op":"course","link":"1.1.x","course":{"op":"judge","item":"` + item + `"}}`: "damaged",
	} {
		if status, reply := askSite(site, http.MethodPost, "/course", body); status != http.StatusBadRequest || !strings.Contains(reply, want) {
			t.Errorf("%s: %d %s", body, status, reply)
		}
	}
	for _, path := range []string{"/lessons/none", "/lessons/" + course.Lessons[0].Slug + "/none", "/challenges/none", "/quizzes/none", "/misconceptions/none"} {
		if status, _ := askSite(site, http.MethodGet, path, ""); status != http.StatusNotFound {
			t.Errorf("%s: %d", path, status)
		}
	}
}

func TestAQuestionStandsBesideAClusterOfItsOwn(t *testing.T) {
	site, course := courseSite(t)
	pose := func(item string) coursework.CourseReply {
		_, body := askSite(site, http.MethodPost, "/course", `{"op":"course","course":{"op":"pose","seed":1,"item":"`+item+`"}}`)
		var reply api.Reply
		if err := json.Unmarshal([]byte(body), &reply); err != nil || reply.Course == nil || reply.Course.Question == nil {
			t.Fatalf("%s: %v: %s", item, err, body)
		}
		return *reply.Course
	}
	protocols := func(figure *coursework.Figure) string {
		var names []string
		if figure != nil {
			for _, setup := range figure.Opening.Setups {
				names = append(names, setup.Protocol)
			}
		}
		return strings.Join(names, " ")
	}
	for item, want := range map[string][2]string{
		"quizzes/bully/who-wins":                 {"bully", ""},
		"quizzes/bully/what-wins":                {"", "bully"},
		"quizzes/sdown-and-odown/the-difference": {"", "sentinel"},
		"quizzes/choosing/ledger":                {"", "bully raft"},
		"quizzes/choosing/github":                {"", ""},
	} {
		reply := pose(item)
		if got := [2]string{protocols(reply.Figure), protocols(reply.Backdrop)}; got != want {
			t.Errorf("%s: its figure and backdrop are %q, want %q", item, got, want)
		}
	}

	_, review := askSite(site, http.MethodGet, "/review", "")
	for _, lesson := range course.Lessons {
		origin := regexp.MustCompile(`data-origin="quizzes/` + lesson.Slug + `"[^>]*>[^<]*<a href="/class/lessons/` + lesson.Slug + `"`)
		if !origin.MatchString(review) {
			t.Errorf("the review cannot name the lesson %s", lesson.Slug)
		}
	}
}

func TestASiteWithoutACourseServes(t *testing.T) {
	site := web.New(web.Config{Protocols: catalog.Protocols(), Log: slog.Default()}).Handler()
	for _, path := range []string{"/lessons", "/challenges", "/quizzes", "/review", "/glossary", "/misconceptions"} {
		if status, _ := askSite(site, http.MethodGet, path, ""); status != http.StatusOK {
			t.Errorf("%s: %d", path, status)
		}
	}
}
