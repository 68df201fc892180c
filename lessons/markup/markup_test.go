package markup_test

import (
	"sync"
	"testing"

	"quorumlab/lessons/markup"
)

func TestHTML(t *testing.T) {
	for markdown, want := range map[string]string{
		"<script>alert(1)</script>": "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>",
		"a <b>tag</b>":              "<p>a &lt;b&gt;tag&lt;/b&gt;</p>",
		"[x](javascript:alert(1))":  `<p><a href="">x</a></p>`,
		"**注意：**任期\n很重要":            "<p><strong>注意：</strong>任期很重要</p>",
	} {
		if got := markup.HTML(markdown); got != want {
			t.Errorf("%q rendered as %q, want %q", markdown, got, want)
		}
	}
}

func TestOneLine(t *testing.T) {
	if got := markup.Inline("1. `n1` **wins**"); got != "1. <code>n1</code> <strong>wins</strong>" {
		t.Errorf("Inline gave %q", got)
	}
	if got := markup.Plain("`a` < b"); got != "a < b" {
		t.Errorf("Plain gave %q", got)
	}
}

func TestRebaseTouchesOnlyTheSitesLinks(t *testing.T) {
	got := markup.Rebase(markup.Inline("[a](/glossary#term) [b](/lab?a=1&b=2) [c](//example.org/) [d](#here)"), func(path string) string { return "/base" + path })
	want := `<a href="/base/glossary#term">a</a> <a href="/base/lab?a=1&amp;b=2">b</a> <a href="//example.org/">c</a> <a href="#here">d</a>`
	if got != want {
		t.Errorf("got %s", got)
	}
}

// All calls share one parser and one renderer, so the race detector has to see them at work together.
func TestTextsAreRenderedSideBySide(t *testing.T) {
	const source = "# One\n\n> *a* `b` [c](/d) <https://example.org>\n\n1. e\n   - f\n\n| g | h |\n| - | -: |\n| 1 | 2 |\n\n```\ni\n```\n\n---"
	want := markup.HTML(source)
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			if got := markup.HTML(source); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		})
	}
	group.Wait()
}
