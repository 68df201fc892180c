package redisconf

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"quorumlab/engine/review"
	"quorumlab/engine/text"
)

// document is one configuration file: a file that was passed, a part of a pasted text, or an entry of a ConfigMap.
type document struct {
	path       string // with the folders that were given, by which it is found and placed
	name       string // as it is shown
	directives []directive
	parts      []*document
	isSentinel bool // it has a "sentinel" line of its own
	inImage    bool
	isPart     bool // another file includes or mounts it, so it is no process of its own
}

// library is all that was passed, and what was noted while reading it.
type library struct {
	documents []*document
	values    variables
	valkey    bool
	spent     int

	assumed, ignored []text.Text
	skipped          []*skipped
	found            map[[2]string][]*document
}

// skipped is the lines of one file that the model has no use for.
type skipped struct {
	file    string
	names   []string
	unknown map[int]bool // by line
}

func (lib *library) assume(key string, args ...any) {
	lib.assumed = append(lib.assumed, text.Say("assumed."+key, args...))
}

func (lib *library) ignore(key string, args ...any) {
	lib.ignored = append(lib.ignored, text.Say("ignored."+key, args...))
}

// spend counts work against a limit, because includes and YAML aliases can make a small input very expensive.
func (lib *library) spend(work int) error {
	const most = 2_000_000
	lib.spent += work
	if lib.spent > most {
		return words.Error("import.too-much")
	}
	return nil
}

func (lib *library) skippedIn(file string) *skipped {
	s := firstWhere(lib.skipped, func(s *skipped) bool { return s.file == file })
	if s == nil {
		s = &skipped{file: file, unknown: map[int]bool{}}
		lib.skipped = append(lib.skipped, s)
	}
	return s
}

func (lib *library) noteIgnored(file, name string) {
	if s := lib.skippedIn(file); !slices.Contains(s.names, name) {
		s.names = append(s.names, name)
	}
}

func (lib *library) noteUnknown(at review.Place) { lib.skippedIn(at.File).unknown[at.Line] = true }

func (s *skipped) notes() []text.Text {
	const mostListed = 20
	var notes []text.Text
	if s.names != nil {
		notes = append(notes, text.Say("ignored.directives", "file", s.file, "names", s.names))
	}
	if len(s.unknown) == 0 {
		return notes
	}
	var numbers []int
	for number := range s.unknown {
		numbers = append(numbers, number)
	}
	slices.Sort(numbers)
	var lines []string
	for _, number := range numbers[:min(len(numbers), mostListed)] {
		lines = append(lines, strconv.Itoa(number))
	}
	return append(notes, text.Say("ignored.unknown", "file", s.file, "count", len(numbers), "lines", lines))
}

// find is the documents that a path in a file names, and marks them as parts. Files seldom lie where
// they did on the server, so the longest common ending decides, and then the nearest folder.
func (lib *library) find(pattern, fromName string) []*document {
	key := [2]string{pattern, fromName}
	if found, asked := lib.found[key]; asked {
		return found
	}
	from := fromName
	if doc := firstWhere(lib.documents, func(doc *document) bool { return doc.name == fromName }); doc != nil {
		from = doc.path
	}
	// A pattern such as conf.d/*.conf would take every file, so its folder must match too.
	leastEnding := 1
	if strings.HasPrefix(path.Base(pattern), "*") {
		leastEnding = 2
	}
	var found []*document
	best := 0
	for _, doc := range lib.documents {
		ending := commonEnding(pattern, doc.path)
		if ending < leastEnding || doc.path == from {
			continue
		}
		const endingWeight = 1 << 16
		score := ending*endingWeight + commonFolders(from, doc.path)
		if score > best {
			best = score
			found = nil
		}
		if score == best && (found == nil || strings.ContainsAny(pattern, "*?[")) {
			found = append(found, doc)
		}
	}
	slices.SortStableFunc(found, func(a, b *document) int { return strings.Compare(a.path, b.path) })
	for _, doc := range found {
		doc.isPart = true
	}
	lib.spent += len(lib.documents) * (1 + len(pattern)/16)
	lib.found[key] = found
	return found
}

// commonEnding counts the last parts of a path that match those of a pattern.
func commonEnding(pattern, name string) int {
	count := 0
	for pattern != "" && name != "" {
		patternFolder, patternLast := path.Split(pattern)
		folder, last := path.Split(name)
		if matches, _ := path.Match(patternLast, last); !matches { // a malformed pattern matches nothing
			break
		}
		count++
		pattern = strings.TrimSuffix(patternFolder, "/")
		name = strings.TrimSuffix(folder, "/")
	}
	return count
}

// commonFolders counts the first folders that two paths share.
func commonFolders(a, b string) int {
	first, second := strings.Split(path.Dir(a), "/"), strings.Split(path.Dir(b), "/")
	count := 0
	for count < min(len(first), len(second)) && first[count] == second[count] {
		count++
	}
	return count
}

// link finds the documents that each one includes or takes its users from, and refuses includes that form a ring.
func (lib *library) link() error {
	for _, doc := range lib.documents {
		for _, d := range doc.directives {
			if d.name != "include" && d.name != "aclfile" || len(d.args) == 0 {
				continue
			}
			found := lib.find(d.args[0], d.at.File)
			if err := lib.spend(len(found)); err != nil {
				return err
			}
			for _, part := range found {
				if slices.Contains(doc.parts, part) {
					continue
				}
				if slices.Contains(part.withParts(nil), doc) {
					return text.Locate(words.Error("import.loop"), d.at.File, d.at.Line)
				}
				doc.parts = append(doc.parts, part)
			}
		}
	}
	return nil
}

// withParts adds a document to a list, and all that it includes.
func (doc *document) withParts(list []*document) []*document {
	if slices.Contains(list, doc) {
		return list
	}
	list = append(list, doc)
	for _, part := range doc.parts {
		list = part.withParts(list)
	}
	return list
}
