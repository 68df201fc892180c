package redisconf

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/review"
	"quorumlab/engine/sentinel/audit"
	"quorumlab/engine/sentinel/setup"
	"quorumlab/engine/text"
)

// remark is an assumption about one line. It is kept in the node's source, as KEY=SUBJECT@FILE:LINE,
// so that the report of a saved scenario or a link can still tell of it.
type remark struct {
	key     string // with the entry "remark.KEY"
	subject string // the name of a variable or of a setting, if it is about one
	at      review.Place
}

const (
	remarkVariable     = "variable"
	remarkHostVariable = "host-variable"
	remarkInclude      = "include"
	remarkACLFile      = "aclfile"
	remarkMount        = "mount"
	remarkScript       = "script"
	remarkDigits       = "digits"
	remarkRange        = "range"
	remarkReboot       = "reboot"
	remarkCluster      = "cluster"
	remarkSameMaster   = "same-master"
	remarkUnlinked     = "unlinked"
	remarkClosed       = "closed"
)

// addRemark keeps a list short enough for a scenario. The first of each kind always finds room.
func addRemark(remarks []remark, r remark) []remark {
	const most = 6
	isNewKind := !slices.ContainsFunc(remarks, func(other remark) bool { return other.key == r.key })
	if !isNewKind && (len(remarks) >= most || slices.Contains(remarks, r)) {
		return remarks
	}
	return append(remarks, r)
}

func (r remark) text() text.Text {
	return text.Say("remark."+r.key, "file", r.at.File, "line", r.at.Line, "name", r.subject)
}

// sourceEntry writes what audit.PlaceOf reads.
func sourceEntry(key string, at review.Place, ownFile string) string {
	file := url.QueryEscape(at.File)
	if at.File == ownFile {
		file = ""
	}
	return key + "@" + file + ":" + strconv.Itoa(at.Line)
}

// remarksIn reads back the remarks of a scenario's nodes, each once.
func remarksIn(c *engine.Config) []review.Guess {
	var remarks []remark
	var guesses []review.Guess
	for _, n := range c.Nodes {
		for _, entry := range n.Options.Words(setup.OptionSource) {
			head, _, _ := strings.Cut(entry, "@")
			key, subject, isRemark := strings.Cut(head, "=")
			if !isRemark || english["remark."+key] == "" {
				continue
			}
			r := remark{key: key, subject: subject, at: audit.PlaceOf(n, head)}
			if !slices.Contains(remarks, r) {
				remarks = append(remarks, r)
				guesses = append(guesses, review.Guess{Text: r.text()})
			}
		}
	}
	return guesses
}

// reviewWithRemarks adds the remarks to the guesses of a review.
func reviewWithRemarks(c *engine.Config) review.Review {
	result := audit.Review(c)
	result.Guesses = append(remarksIn(c), result.Guesses...)
	return result
}
