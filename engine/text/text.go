// Package text holds sentences before and after translation: a Text is a key with arguments,
// a Catalog has one language's wording, and a Printer puts the two together. An Error is a
// refusal that can be shown in any language. It imports only the types of time and nodes.
package text

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"quorumlab/engine/internal/ids"
	"quorumlab/engine/internal/vtime"
)

// Text is a sentence before translation: a catalog key and its arguments.
type Text struct {
	Key string
	// Args alternate between a name and its value: a number, a string, a
	// NodeID, a NodeSet, a Time, a []string or another Text.
	Args []any
}

// Say builds a Text from a key and name, value pairs.
func Say(key string, args ...any) Text { return Text{Key: key, Args: args} }

// Literal is a value that needs no translation, such as a number or a node.
func Literal(value any) Text { return Say("literal", "value", value) }

// Arg is the value of the named argument, or nil.
func (t Text) Arg(name string) any {
	for i := 0; i+1 < len(t.Args); i += 2 {
		if t.Args[i] == name {
			return t.Args[i+1]
		}
	}
	return nil
}

// Catalog holds one language's sentences by key. In a sentence, {name} is an
// argument and {name|one|many} picks a word by that argument's count.
type Catalog map[string]string

// Catalogs holds a package's Catalog for each language.
type Catalogs map[string]Catalog

// Say prints one of these catalogs' sentences that names no node.
func (c Catalogs) Say(lang, key string, args ...any) string {
	return Printer{Lang: lang, Catalogs: []Catalogs{c}}.Say(key, args...)
}

// English is the language every catalog has, and the fallback for the others.
const English = "en"

// Chinese is Simplified Chinese.
const Chinese = "zh"

// Marks in printed text: around a node's name when Printer.MarkNodes is set,
// and before a key or argument that is missing.
const (
	NodeOpen  = "⟦"
	NodeClose = "⟧"
	Missing   = "⁇"
)

// longestList is how many nodes a sentence names before it counts the rest.
const longestList = 7

// Printer turns Text into sentences of one language.
type Printer struct {
	Lang      string
	Catalogs  []Catalogs // searched in order, before Common
	Nodes     []string   // their names, by ID
	MarkNodes bool
}

// Say prints the sentence with this key and these name, value pairs.
func (p Printer) Say(key string, args ...any) string { return p.Print(Say(key, args...)) }

// Print renders t. The zero Text prints as nothing.
func (p Printer) Print(t Text) string {
	if t.Key == "" {
		return ""
	}
	template := p.template(t.Key)
	if !strings.Contains(template, "{") {
		return template
	}
	draft := drafts.Get().(*[]byte)
	defer drafts.Put(draft)
	*draft = p.appendTemplate((*draft)[:0], template, t)
	return string(*draft)
}

// drafts holds the memory in which sentences are put together.
var drafts = sync.Pool{New: func() any { return new([]byte) }}

func (p *Printer) appendText(out []byte, t Text) []byte {
	if t.Key == "" {
		return out
	}
	return p.appendTemplate(out, p.template(t.Key), t)
}

func (p *Printer) appendTemplate(out []byte, rest string, t Text) []byte {
	start := len(out)
	for rest != "" {
		before, after, found := strings.Cut(rest, "{")
		seam := len(out)
		out = closeUp(append(out, before...), start, seam)
		if !found {
			break
		}
		var slot string
		slot, rest, _ = strings.Cut(after, "}")
		seam = len(out)
		out = closeUp(p.appendSlot(out, slot, t), start, seam)
	}
	return out
}

// closeUp looks at the seam between two pieces of the sentence that begins at start. Chinese has a space
// around an argument in Latin letters, so that space is dropped where the argument turns out to be Chinese too.
func closeUp(out []byte, start, seam int) []byte {
	left := bytes.TrimSuffix(out[start:seam], []byte(" "))
	right := bytes.TrimPrefix(out[seam:], []byte(" "))
	last, _ := utf8.DecodeLastRune(left)
	first, _ := utf8.DecodeRune(right)
	if isHan(last) && isHan(first) {
		return append(out[:start+len(left)], right...)
	}
	return out
}

func isHan(r rune) bool { return r >= utf8.RuneSelf && unicode.Is(unicode.Han, r) }

// Has reports whether any catalog knows the key.
func (p Printer) Has(key string) bool { return !strings.HasPrefix(p.template(key), Missing) }

func (p *Printer) template(key string) string {
	for _, lang := range [...]string{p.Lang, English} {
		for _, catalogs := range p.Catalogs {
			if s, ok := catalogs[lang][key]; ok {
				return s
			}
		}
		if s, ok := Common[lang][key]; ok {
			return s
		}
	}
	return Missing + key
}

func (p *Printer) appendSlot(out []byte, slot string, t Text) []byte {
	name, forms, plural := strings.Cut(slot, "|")
	value := t.Arg(name)
	if value == nil {
		return append(out, Missing+name...)
	}
	if !plural {
		return p.appendValue(out, value)
	}
	if set, ok := value.(ids.NodeSet); ok {
		value = set.Len()
	}
	one, many, _ := strings.Cut(forms, "|")
	if count := p.appendValue(out, value)[len(out):]; string(count) == "1" {
		return append(out, one...)
	}
	return append(out, many...)
}

func (p *Printer) appendValue(out []byte, value any) []byte {
	switch v := value.(type) {
	case string:
		return append(out, v...)
	case int:
		return strconv.AppendInt(out, int64(v), 10)
	case Text:
		return p.appendText(out, v)
	case vtime.Time:
		return p.appendText(out, duration(v))
	case ids.NodeID:
		return p.appendNode(out, v)
	case ids.NodeSet:
		return p.appendNodes(out, v)
	case []string:
		return append(out, strings.Join(v, p.template("list.comma"))...)
	default:
		return append(out, fmt.Sprint(v)...)
	}
}

func (p *Printer) appendNode(out []byte, id ids.NodeID) []byte {
	switch {
	case id == ids.Nobody:
		return append(out, p.template("nobody")...)
	case p.MarkNodes:
		return append(out, NodeOpen+p.Nodes[id]+NodeClose...)
	default:
		return append(out, p.Nodes[id]...)
	}
}

func (p *Printer) appendNodes(out []byte, set ids.NodeSet) []byte {
	if set.Len() <= 1 {
		return p.appendNode(out, set.First())
	}
	names := make([]string, 0, set.Len())
	for id := range set.All() {
		names = append(names, string(p.appendNode(nil, id)))
	}
	if len(names) > longestList {
		const named = 3
		return p.appendText(out, Say("list.more", "first", names[:named], "count", len(names)-named))
	}
	return p.appendText(out, Say("list.and", "first", names[:len(names)-1], "last", names[len(names)-1]))
}

// duration rounds to three figures or so, in the unit that a person would use.
func duration(t vtime.Time) Text {
	round := func(unit, step vtime.Time) string {
		return strconv.FormatFloat(float64((t+step/2)/step*step)/float64(unit), 'f', -1, 64)
	}
	switch {
	case t < 10*vtime.Millisecond:
		return Say("time.ms", "n", round(vtime.Millisecond, vtime.Millisecond/10))
	case t < vtime.Second:
		return Say("time.ms", "n", round(vtime.Millisecond, vtime.Millisecond))
	case t < 2*vtime.Minute:
		return Say("time.s", "n", round(vtime.Second, vtime.Second/10))
	default:
		return Say("time.min", "n", round(vtime.Minute, vtime.Minute/10))
	}
}
