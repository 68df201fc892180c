// Package templates is the site's pages, and the catalog of the interface's
// words. Edit the .templ files; `make generate` rewrites the Go beside them.
package templates

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"quorumlab/engine"
	"quorumlab/engine/text"
	"quorumlab/web/api"
)

// Page is what every page knows of its request.
type Page struct {
	Lang string
	// LangChosen is set when the address chose the language, so that links keep it.
	LangChosen bool
	Base       string // the site's path prefix
	// Site is the whole address, with Base. An exported page does not know it.
	Site    string
	Assets  string
	Preload []string // scripts under Assets/dist
	URL     *url.URL
	// Path is the page's path on the site, without /embed.
	Path string
	// Embed is set for a page that is to be framed.
	Embed bool
	// Style is the style sheets of the site and the section, if the page is to carry them.
	Style string
	// Export is set for a page that is written to a file.
	Export *Export
	// Playlist is for an export to record. The layout fills in its Opening.
	Playlist  Playlist
	Protocols []*engine.Protocol
	Section   Section
}

// Policy is every page's Content-Security-Policy, but for who may frame it and for Page.Style.
var Policy = "default-src 'self'; base-uri 'none'; form-action 'self'; object-src 'none'; script-src 'self' " + HashSource(fetchCheck)

// Section is a part of the site with its own script, style sheet and words, so
// that no page downloads another's. The zero Section is the lab's.
type Section struct {
	// Name stands for NAME.tsx and NAME.css in web/client/sections.
	Name  string
	Words text.Catalogs
}

// Script is the name of the section's script.
func (s Section) Script() string { return cmp.Or(s.Name, "lab") + ".js" }

// Say prints one of the interface's sentences.
func (p Page) Say(key string, args ...any) string {
	return text.Printer{Lang: p.Lang, Catalogs: []text.Catalogs{p.Section.Words, Words}}.Say(key, args...)
}

// Href is the address of one of the site's paths, which may have a query. It is
// empty for a page that an export leaves out.
func (p Page) Href(address string) templ.SafeURL {
	path, query, _ := strings.Cut(address, "?")
	if p.Export != nil {
		if !p.Export.Has(path) {
			return ""
		}
		path = strings.TrimSuffix(path, "/") + "/" + FileName(p.Lang)
	}
	if p.LangChosen {
		query = strings.TrimPrefix(query+"&"+p.langParameter()+"="+p.Lang, "&")
	}
	return templ.URL(strings.TrimSuffix(p.Base+path+"?"+query, "?"))
}

// langParameter is the parameter by which an address chooses its language. An export has one of its own,
// because Moodle changes its own language to any ?lang= on a file that it serves.
func (p Page) langParameter() string {
	if p.Export != nil {
		return "language"
	}
	return "lang"
}

// sitePart is a link of the masthead, with the other pages that belong to it. The menu lists those that have a key.
type sitePart struct {
	path, key string
	pages     []sitePart
}

var siteParts = []sitePart{
	{"/lessons", "nav.learn", []sitePart{
		{path: "/challenges", key: "nav.challenges"}, {path: "/quizzes", key: "nav.quizzes"},
		{path: "/paths"}, {path: "/review"}, {path: "/glossary"}, {path: "/misconceptions"},
	}},
	{"/lab", "nav.lab", []sitePart{{path: "/compare", key: "nav.compare"}}},
	{"/experiments", "nav.experiments", nil},
	{"/teach", "nav.teach", nil},
}

// isIn reports whether the page belongs to a part of the site.
func (p Page) isIn(part sitePart) bool {
	within := func(page sitePart) bool { return strings.HasPrefix(p.Path+"/", page.path+"/") }
	return within(part) || slices.ContainsFunc(part.pages, within)
}

// otherLanguages lists the languages that the page can switch to.
func (p Page) otherLanguages() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(Words)), func(lang string) bool { return lang == p.Lang })
}

// inLanguage is this page's address in another language.
func (p Page) inLanguage(lang string) templ.SafeURL {
	query := p.URL.Query()
	query.Del("lang")
	query.Set(p.langParameter(), lang)
	return templ.URL("?" + query.Encode())
}

func labTitle(p Page, opening *api.Opening) string {
	if len(opening.Setups) > 1 {
		return p.Say("nav.compare")
	}
	return p.Say("lab.title", "protocol", opening.Setups[0].Title)
}
