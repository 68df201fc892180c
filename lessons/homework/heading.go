package homework

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"quorumlab/lessons/sheet"
)

// Headings are matched as plainHeading gives them. They cover what Moodle, Canvas, Google Forms
// and Microsoft Forms write, and what teachers ask, in English and Chinese.
const (
	asking   = `^(\d+ )?(what is |please enter |enter )?(your )?(请填写|请输入)?(你的|您的)?`
	accounts = `e ?mail( address)?|user ?name|login( id)?|sis (user |login )?id|(电子)?(邮件|邮箱)(地址)?|用户名|账号|帐号`
	ids      = `(student |user )?(id|id number|number|no)|student|学号|学生(学号|编号| ?id)?`
	others   = `identifier|(full |first |last |sur)?name|timestamp|link|url|run|solution|(online )?text|姓名|名称|全名|链接|(在线)?文本`
)

var (
	// accountHeading names who was signed in, which a student cannot choose.
	accountHeading = regexp.MustCompile(asking + `(` + accounts + `)$`)
	// ownHeading names something that identifies the row's own student.
	ownHeading = regexp.MustCompile(asking + `(` + accounts + `|` + ids + `)$`)
	// partnerHeading names somebody other than the row's student.
	partnerHeading = regexp.MustCompile(`\b(partner|team ?mate|classmate|buddy|peer|friend|collaborator|reviewer|(work|worked|working|paired) with)s?\b|` +
		`搭档|同伴|伙伴|队友|合作者|同组|同桌|互评`)
	knownHeading = regexp.MustCompile(asking + `(` + accounts + `|` + ids + `|` + others + `)$`)
	// headingWord is usual in a heading, but a student may write it too.
	headingWord = regexp.MustCompile(`\b(id|student|name|e ?mail|link|url|run|solution|text)\b|学号|姓名|链接|文本`)
	// identifier is a student's number or mail address.
	identifier = regexp.MustCompile(`^\s*(\pL*\d{3,}\pL*|\S+@\S+)\s*$`)

	camelCase = regexp.MustCompile(`(\p{Ll})(ID|Id)\b`)
)

// maxHeading is how much of a cell is read as a heading, in bytes.
const maxHeading = 300

// plainHeading is a cell's words, in lower case and without punctuation.
func plainHeading(cell string) string {
	text := width.Fold.String(cell[:min(len(cell), maxHeading)])
	text = strings.ToLower(camelCase.ReplaceAllString(text, "$1 $2"))
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), " ")
}

// findHeader picks among the rows up to the first link, where titles and students
// who handed in nothing may also be. sample is a student's row. It is -1 if none will do.
func findHeader(rows []row, sample row) int {
	column := slices.IndexFunc(sample.Cells, func(cell string) bool { return linksIn(cell) != nil })
	below := make([]string, len(sample.Cells))
	for i, cell := range sample.Cells {
		below[i] = plainHeading(cell)
	}
	at, best := -1, 0
	for i, r := range rows {
		if column >= len(r.Cells) {
			continue
		}
		if score := headerScore(r, sample, below, column); score > best {
			at, best = i, score
		}
	}
	return at
}

// headerScore is how much a row looks like the header over sample, whose link is in column and whose
// plain cells are below. It is 0 without evidence, since a student taken for the header would get no mark.
func headerScore(r, sample row, below []string, column int) int {
	var known, worded, titled, alike, filled int
	for i, cell := range r.Cells[:min(len(r.Cells), len(sample.Cells))] {
		if !sheet.Filled(cell) {
			continue
		}
		filled++
		overID := identifier.MatchString(sample.Cells[i])
		switch plain := plainHeading(cell); {
		case overID && identifier.MatchString(cell):
			alike++
		case knownHeading.MatchString(plain) && plain != "no" && plain != below[i]:
			known++
		case overID && !strings.ContainsFunc(cell, unicode.IsDigit) && strings.ContainsFunc(cell, unicode.IsLetter):
			titled++
		case headingWord.MatchString(plain) && (i == column || !headingWord.MatchString(below[i])):
			worded++
		}
	}
	if marksIn(r.Cells) >= 0 {
		known += len(r.Cells)
	}
	// Headings that we do not know must at least include one for the links.
	unknown := sheet.Filled(r.Cells[column]) && alike == 0 && (titled > 0 || worded > 1)
	if known <= alike && !unknown {
		return 0
	}
	return 3*(known+titled+worded) + filled
}

// marksIn is where a header has the headings of an earlier marking, or -1.
func marksIn(header []string) int {
	for lang := range words {
		own := headings(lang)
		for i := range len(header) - len(own) + 1 {
			if slices.Equal(header[i:i+len(own)], own) {
				return i
			}
		}
	}
	return -1
}

func headings(lang string) []string { return strings.Split(words.Say(lang, "head"), ",") }
