package web

// What people paste into the forms of /teach and /join.

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"quorumlab/engine"
	"quorumlab/engine/text"
	"quorumlab/web/api"
	"quorumlab/web/room"
	"quorumlab/web/templates"
)

// bareLink is a run's link without an address around it: its format, its revision and its data.
var bareLink = regexp.MustCompile(`^\d+\.\d+\.[\w-]{8,}[^/?]*$`)

// opener reads the form of /teach: a pasted address, or else an item of the menu.
func (s *Server) opener(r *http.Request) (room.Opener, error) {
	if err := r.ParseForm(); err != nil {
		return room.Opener{}, errBadAddress()
	}
	pasted := strings.TrimSpace(r.FormValue("address"))
	if pasted == "" {
		return room.Opener{Item: cmp.Or(r.FormValue("show"), "lab/"+s.service.Featured().Name)}, nil
	}
	if bareLink.MatchString(pasted) {
		return room.Opener{Link: pasted}, nil
	}
	pasted, _, _ = strings.Cut(pasted, "#")
	path, rawQuery, _ := strings.Cut(pasted, "?")
	query, _ := url.ParseQuery(rawQuery) // a damaged parameter is left out, as in the lab
	if link := query.Get("run"); link != "" {
		at, _ := engine.ParseTime(query.Get("t")) // without a moment it opens at the start
		return room.Opener{Link: link, At: at}, nil
	}
	return s.openerOfPage(r, path, query)
}

// openerOfPage opens on what a page shows. The address may be another instance's,
// or an embed's, so whatever comes before the page's own path is ignored.
func (s *Server) openerOfPage(r *http.Request, path string, query url.Values) (room.Opener, error) {
	parts := strings.Split(strings.TrimSuffix(path, "/"), "/")
	for i, part := range slices.Backward(parts) {
		page := strings.Join(parts[i:], "/")
		switch part {
		case "lessons", "challenges":
			if page == part {
				return room.Opener{}, errBadAddress() // the list of them all
			}
			return room.Opener{Item: page}, nil
		case "lab", "compare":
			start, err := s.service.Visit(r.Context(), page, query, text.English)
			if errors.Is(err, api.ErrNoPage) {
				return room.Opener{}, errBadAddress()
			}
			if err != nil {
				return room.Opener{}, err
			}
			return room.Opener{Link: start.Opening.Link, At: start.Opening.Frames[0].From}, nil
		}
	}
	return room.Opener{}, errBadAddress()
}

func errBadAddress() error { return templates.ClassroomWords.Error("teach.bad-address") }

// codeInAddress finds the code in the address of a room's page, or of the form that leads to it.
var codeInAddress = regexp.MustCompile(`(?i)^(?:.*/)?(?:join|teach)(?:/|/?\?(?:.*&)?code=)([a-z0-9-]+)`)

// notOfCode is what no code holds, and what could lead the form's redirect to another page.
var notOfCode = regexp.MustCompile(`[^\pL\pN]`)

// typedCode is the code in what was typed at /join, which may be the room's whole address.
func typedCode(typed string) string {
	if found := codeInAddress.FindStringSubmatch(width.Fold.String(strings.TrimSpace(typed))); found != nil {
		typed = found[1]
	}
	return notOfCode.ReplaceAllString(room.Canonical(typed), "")
}
