// Package markup turns the course's Markdown into HTML. It alone imports
// goldmark, so that a program which only judges and grades does not link it.
package markup

import (
	"html"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
	render "github.com/yuin/goldmark/v2/renderer/html"
	"github.com/yuin/goldmark/v2/util"

	"quorumlab/lessons/markup/formula"
)

// HTML renders Markdown with tables, formulas and the content's own images.
func HTML(markdown string) string {
	return withFormulas(withOwnImages(scrollingTables.Replace(commonMark(markdown))))
}

// scrollingTables puts each table in a box of its own, which scrolls sideways if the table is wider than the page.
var scrollingTables = strings.NewReplacer("<table>", `<div class="table-box" tabindex="0"><table>`, "</table>", "</table></div>")

// markdownParser reads Markdown with tables. The parsers of raw HTML are left out, so
// that a tag stays on the page as text. Building it takes longer than most texts do, so all share it.
var markdownParser = parser.New(
	parser.WithDefaultParsers(false),
	parser.WithBlockParsers(
		util.Prioritized(parser.NewThematicBreakParser(), 200),
		util.Prioritized(parser.NewListParser(), 300),
		util.Prioritized(parser.NewListItemParser(), 400),
		util.Prioritized(parser.NewCodeBlockParser(), 500),
		util.Prioritized(parser.NewATXHeadingParser(), 600),
		util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
		util.Prioritized(parser.NewBlockquoteParser(), 800),
		util.Prioritized(parser.NewParagraphParser(), 1000),
	),
	parser.WithInlineParsers(
		util.Prioritized(parser.NewCodeSpanParser(), 100),
		util.Prioritized(parser.NewLinkParser(), 200),
		util.Prioritized(parser.NewAutoLinkParser(), 300),
		// CommonMark's own rule leaves the asterisks in beside Chinese punctuation.
		util.Prioritized(parser.NewEmphasisParser(parser.WithParseDelimiterFunc(parser.ParseDelimiterSimple)), 500),
	),
	parser.WithExtensions(extension.NewTableParser()),
)

var markdownRenderer = render.New(
	render.WithLineBreakStrategy(render.SimpleEastAsianLineBreakStrategy),
	// Alignment by style attribute would break the content security policy.
	render.WithExtensions(extension.NewTableHTMLRenderer(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute))),
)

func commonMark(markdown string) string {
	src := []byte(markdown)
	var out strings.Builder
	_ = markdownRenderer.Render(&out, src, markdownParser.Parse(src)) // a strings.Builder takes everything
	return strings.TrimSpace(out.String())
}

// Inline renders one line without a paragraph around it.
func Inline(markdown string) string {
	// The letter in front keeps "1. " or "- " from starting a list.
	return strings.TrimSuffix(strings.TrimPrefix(strings.TrimPrefix(HTML("x "+markdown), "<p>x"), " "), "</p>")
}

var (
	siteLink = regexp.MustCompile(`<a href="(/(?:[^/"#][^"#]*)?)(#[^"]*)?"`)
	tag      = regexp.MustCompile(`<[^>]*>`)
)

// Plain is one line of Markdown as bare text, for a page's title.
func Plain(markdown string) string {
	return html.UnescapeString(tag.ReplaceAllString(formula.AsText(Inline(markdown)), ""))
}

// Rebase passes rendered links to the site's own paths through href. One that it empties is no longer a link.
func Rebase(rendered string, href func(path string) string) string {
	return siteLink.ReplaceAllStringFunc(rendered, func(link string) string {
		m := siteLink.FindStringSubmatch(link)
		address := href(html.UnescapeString(m[1]))
		if address == "" {
			return "<a"
		}
		return `<a href="` + html.EscapeString(address) + m[2] + `"`
	})
}
