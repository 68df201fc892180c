package redisconf

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/review"
	"quorumlab/engine/text"
)

// Limits of one import.
const (
	mostFiles = 2 * engine.MaxNodes
	mostBytes = 4 << 20
)

// intake sorts what was passed by its form, and turns it into processes.
type intake struct {
	library
	observations
	composeFiles []composeFile
	mounted      map[string]*document // by its path on the Docker host
	processes    []*process
	// complete is set when the files list every node there is, as a Compose file does.
	complete bool
}

var (
	newlines = strings.NewReplacer("\uFEFF", "", "\u200B", "", "\r\n", "\n", "\r", "\n")
	logLine  = regexp.MustCompile(`(?m)^(?:\S+\s+\|\s*)?(?:\d+:[XMSC]|\[\d+\]) \d+ \w{3} `)
)

func readFiles(files []review.File) (*intake, error) {
	in := &intake{library: library{values: variables{}, found: map[[2]string][]*document{}}, mounted: map[string]*document{}}
	texts, err := in.unpack(files)
	if err != nil {
		return nil, err
	}
	for _, t := range texts {
		if t.isEnv() {
			in.values.read(t.text)
		}
	}
	for _, t := range texts {
		if err := in.read(t); err != nil {
			return nil, text.Locate(err, t.name, 0)
		}
	}
	if err := in.link(); err != nil {
		return nil, err
	}
	for _, f := range in.composeFiles {
		if err := f.read(); err != nil {
			return nil, err
		}
	}
	if err := in.loadDocuments(); err != nil {
		return nil, err
	}
	in.admitObservers()
	return in, nil
}

// passedText is a file, or a section of one.
type passedText struct {
	section
	path    string
	inImage bool
}

func (t passedText) isEnv() bool { return path.Ext(t.path) == ".env" }

func (t passedText) isNamedConf() bool {
	return slices.Contains([]string{".conf", ".acl"}, path.Ext(t.path))
}

// unpack cuts the files into their sections, and names those.
func (in *intake) unpack(files []review.File) ([]passedText, error) {
	var texts []passedText
	size := 0
	for _, file := range files {
		size += len(file.Content)
		if size > mostBytes {
			return nil, words.Error("import.too-big", "max", mostBytes>>20)
		}
		if strings.ContainsRune(file.Content, 0) {
			return nil, text.Locate(words.Error("import.foreign.not-text"), file.Name, 0)
		}
		for _, s := range sections(newlines.Replace(file.Content)) {
			name := file.Name
			if s.name != "" {
				name = s.name
				s.line = 1
			}
			texts = append(texts, passedText{section: s, path: path.Clean(strings.ReplaceAll(name, `\`, "/"))})
		}
		if len(texts) > mostFiles {
			return nil, words.Error("import.too-many-files", "max", mostFiles)
		}
	}
	for i := range texts {
		texts[i].name = shortName(texts, i)
	}
	return texts, nil
}

// shortName is the shortest ending of a path that no other path has. Files with one path are numbered.
func shortName(texts []passedText, index int) string {
	const mostFolders = 8
	own := texts[index].path
	parts := strings.Split(own, "/")
	name := ""
	for count := 1; count <= min(len(parts), mostFolders); count++ {
		name = strings.Join(parts[len(parts)-count:], "/")
		if !slices.ContainsFunc(texts, func(t passedText) bool { return t.path != own && strings.HasSuffix("/"+t.path, "/"+name) }) {
			break
		}
	}
	name = shorten(name)
	isNamesake := func(t passedText) bool { return t.path == own && t.line == 1 }
	if earlier := len(filter(texts[:index], isNamesake)); earlier > 0 && isNamesake(texts[index]) {
		name += " (" + strconv.Itoa(earlier+1) + ")"
	}
	return name
}

// shorten keeps the end of a long name.
func shorten(name string) string {
	const longest = 64
	if len(name) <= longest {
		return name
	}
	return "…" + strings.ToValidUTF8(name[len(name)-longest:], "")
}

func (in *intake) read(t passedText) error {
	first := firstContent(t.text)
	switch {
	case t.isEnv():
		return nil
	case t.prompt != "", outputStart.MatchString(t.text):
		return in.readOutput(t)
	case yamlStart.MatchString(first) && !t.isNamedConf():
		return in.readYAML(t)
	case strings.HasPrefix(t.text, "#!"), strings.HasPrefix(first, "FROM "):
		return words.Error("import.script")
	case logLine.MatchString(t.text):
		return words.Error("import.log")
	default:
		return in.readConf(t)
	}
}

func (in *intake) readConf(t passedText) error {
	if at := templateLogic.FindStringIndex(t.text); at != nil {
		return text.Locate(words.Error("import.logic"), t.name, t.line+strings.Count(t.text[:at[0]], "\n"))
	}
	directives := readDirectives(t.text, review.Place{File: t.name, Line: t.line}, in.values)
	if err := checkRecognised(directives, t.isNamedConf()); err != nil {
		return err
	}
	isValkeys := func(d directive) bool {
		return slices.Contains([]string{"dir", "logfile", "pidfile"}, d.name) && strings.Contains(strings.Join(d.args, ""), "valkey")
	}
	in.valkey = in.valkey || strings.Contains(path.Base(t.path), "valkey") || slices.ContainsFunc(directives, isValkeys)
	files := [][]directive{directives}
	if holdsSeveral(directives, t.isNamedConf()) {
		files = cutApart(directives, mostFiles)
	}
	var starts []string
	for _, file := range files {
		isSentinel := slices.ContainsFunc(file, func(d directive) bool { return d.name == "sentinel" })
		in.documents = append(in.documents, &document{path: t.path, name: t.name, directives: file, isSentinel: isSentinel, inImage: t.inImage})
		if len(files) > 1 {
			starts = append(starts, strconv.Itoa(file[0].at.Line))
		}
	}
	if len(in.documents) > mostFiles {
		return words.Error("import.too-many-files", "max", mostFiles)
	}
	if starts != nil {
		in.assume("pasted", "file", t.name, "count", len(starts), "lines", starts)
	}
	return nil
}

// checkRecognised refuses a text that is mostly something else. An empty file is a server with every default.
func checkRecognised(directives []directive, isNamedConf bool) error {
	known := len(filter(directives, func(d directive) bool {
		_, isOption := sentinelOptions[d.modernName()]
		isModules := isNamedConf && (strings.Contains(d.name, ".") || strings.HasPrefix(d.name, "search-"))
		return d.isKnown() || isOption || isModules || d.option().name == "monitor"
	}))
	switch {
	case len(directives) == 0 && !isNamedConf:
		return words.Error("import.foreign.empty")
	case 2*known < len(directives):
		return words.Error("import.foreign.unrecognised", "known", known, "count", len(directives))
	default:
		return nil
	}
}

// loadDocuments makes a process of each document that is no part of another.
func (in *intake) loadDocuments() error {
	for _, doc := range in.documents {
		if doc.isPart {
			continue
		}
		if doc.isACLFile() {
			in.ignore("acl-file", "file", doc.name)
			continue
		}
		if in.complete {
			in.ignore("unmounted", "file", doc.name)
			continue
		}
		p := newProcess(doc.name, doc.describesSentinel())
		p.path = doc.path
		p.inImage = doc.inImage
		if err := in.load(p, doc.directives); err != nil {
			return err
		}
		if p.isSentinel && p.watches == nil && len(in.documents) == 1 && in.observers == nil {
			return text.Locate(words.Error("import.no-monitor"), doc.name, 0)
		}
		in.processes = append(in.processes, p)
	}
	return nil
}

func (doc *document) isACLFile() bool {
	onlyUsers := !slices.ContainsFunc(doc.directives, func(d directive) bool { return d.name != "user" })
	return onlyUsers && path.Ext(doc.path) == ".acl"
}

// describesSentinel also takes a file for a sentinel's if its port says so, as it does before SENTINEL MONITOR is first run.
func (doc *document) describesSentinel() bool {
	hasOwner := func(owner lineOwner) bool {
		return slices.ContainsFunc(doc.directives, func(d directive) bool { return d.owner() == owner })
	}
	isNamedSo := strings.Contains(path.Base(doc.path), "sentinel")
	return slices.ContainsFunc(doc.withParts(nil), func(part *document) bool { return part.isSentinel }) ||
		isNamedSo && hasOwner(sentinelOwner) && !hasOwner(serverOwner)
}
