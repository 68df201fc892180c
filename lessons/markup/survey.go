package markup

import (
	"html"
	"net/url"
	"regexp"
)

var (
	reference = regexp.MustCompile(`<(a href|img src)="([^"]*)"`)
	code      = regexp.MustCompile(`(?s)<code.*?</code>`)
)

// Contents is what rendered text refers to, and what it says outside of code.
type Contents struct {
	Links, Images []string
	Prose         string
}

// Survey reads what HTML or Inline rendered. Addresses come back as an author writes them.
func Survey(rendered string) Contents {
	c := Contents{Prose: html.UnescapeString(tag.ReplaceAllString(code.ReplaceAllString(rendered, ""), ""))}
	for _, m := range reference.FindAllStringSubmatch(rendered, -1) {
		address := html.UnescapeString(m[2])
		if plain, err := url.PathUnescape(address); err == nil {
			address = plain
		}
		if m[1] == "a href" {
			c.Links = append(c.Links, address)
		} else {
			c.Images = append(c.Images, address)
		}
	}
	return c
}
