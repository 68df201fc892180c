package homework

import (
	"html"
	"net/url"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// link is a run's code, with what the address around it says.
type link struct {
	code string
	slug string // of the challenge in its path
	// student is the ID that it claims. Only the run's seed proves one.
	student string
}

// maxLinks bounds the codes that are opened for one row.
const maxLinks = 8

var (
	tag = regexp.MustCompile(`<[^<>]*>`)
	// A code may be wrapped anywhere, so it is read with any words after it, which
	// opening it ignores. In base64, zlib's header is eA, eF, eJ or eN.
	inAddress = regexp.MustCompile(`run=(\d+\.\d+\.[\w-]*)`)
	bare      = regexp.MustCompile(`\b\d+\.\d+\.e[AFJN][\w\s-]{16,}`)
	slug      = regexp.MustCompile(`/challenges/([\w-]+)`)
	student   = regexp.MustCompile(`[?&]student=([^&#"<>]+)`)
	// Mail scanners wrap an address in another, and so escape its punctuation.
	unwrap = strings.NewReplacer("%3A", ":", "%2F", "/", "%3F", "?", "%3D", "=", "%26", "&")
)

// linksIn finds the links in a cell, which may be HTML or a sentence.
func linksIn(cell string) (links []link) {
	if strings.Count(cell, ".") < 2 && !strings.Contains(cell, "．") {
		return nil
	}
	text := tag.ReplaceAllStringFunc(cell, func(found string) string {
		if strings.Contains(found, "run") {
			return found
		}
		return " "
	})
	text = unwrap.Replace(width.Fold.String(html.UnescapeString(html.UnescapeString(text))))
	for address := range strings.SplitSeq(squeeze(text), "://") {
		if code := firstGroup(inAddress, address); code != "" {
			claimed, _ := url.QueryUnescape(firstGroup(student, address)) // what does not unescape claims nothing
			links = append(links, link{code, strings.ToLower(firstGroup(slug, address)), claimed})
		}
	}
	if links == nil {
		for _, code := range bare.FindAllString(text, maxLinks) {
			links = append(links, link{code: squeeze(code)})
		}
	}
	return links[:min(len(links), maxLinks)]
}

// squeeze removes spaces, line ends and the invisible marks at which editors wrap.
func squeeze(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || r > unicode.MaxASCII && unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, text)
}

func firstGroup(pattern *regexp.Regexp, text string) string {
	if m := pattern.FindStringSubmatch(text); m != nil {
		return m[1]
	}
	return ""
}
