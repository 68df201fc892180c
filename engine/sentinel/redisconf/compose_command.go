package redisconf

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"quorumlab/engine/review"
)

// This file works out how a container starts its server: with which configuration file, and which flags.

// startup is the configuration that a server is started with.
type startup struct {
	directives                    []directive
	isSentinel, opaque, noRewrite bool
}

// serverCommand is the command line of a service's server, or nil if it runs none.
func (s *service) serverCommand() ([]string, review.Place) {
	var line []string
	at := s.at
	for _, key := range []string{"entrypoint", "command"} {
		node := s.field(s.node, key)
		if node == nil {
			continue
		}
		at = s.placeOf(node)
		if node.Kind == yaml.ScalarNode {
			line = append(line, shellWords(s.value(node))...)
			continue
		}
		for _, item := range s.items(node) {
			line = append(line, s.value(item))
		}
	}
	if len(line) > 2 && shellName.MatchString(line[0]) && strings.HasSuffix(line[1], "c") {
		line = s.runScript(line[2], at)
	}
	if start := slices.IndexFunc(line, serverProgram.MatchString); start >= 0 {
		return line[start:], at
	}
	switch {
	case !serverImage.MatchString(s.image):
		return nil, at
	case line == nil || strings.HasPrefix(line[0], "-") || path.Ext(line[0]) == ".conf":
		return slices.Insert(line, 0, "redis-server"), at // as the image's entrypoint does
	case s.isBitnami() && path.Base(line[0]) == "run.sh":
		return line, at
	case strings.HasSuffix(line[0], "-cli") || strings.HasSuffix(line[0], "-benchmark"):
		return nil, at
	default:
		return []string{unknownProgram}, at
	}
}

// unknownProgram stands for a script that starts a server in a way that we cannot see.
const unknownProgram = "?"

// runScript follows a script up to its server, and returns that command, or else its last.
func (s *service) runScript(script string, at review.Place) (last []string) {
	filled := s.env.fill(script)
	if s.spend(len(filled)) != nil {
		return nil
	}
	for _, c := range parseScript(filled) {
		if len(c.words) == 0 {
			continue
		}
		last = c.words
		if c.output != "" && !c.appends {
			delete(s.written, c.output)
		}
		text, isPrinted := c.printed()
		switch program := c.words[0]; {
		case isPrinted && c.output != "":
			s.write(c.output, text, c.appends, at)
		case isPrinted:
		case slices.ContainsFunc(c.words, serverProgram.MatchString):
			return c.words
		case program == "cp" && len(c.words) > 2:
			s.copyFile(c.words[len(c.words)-2], c.words[len(c.words)-1])
		case program == "cat" && len(c.words) == 2 && c.output != "" && !c.appends:
			s.copyFile(c.words[1], c.output)
		case program == "sed" || program == "envsubst":
			s.remark(remarkScript, at)
		}
	}
	return last
}

func (s *service) write(target, text string, appends bool, at review.Place) {
	directives, isWritten := s.written[target]
	if appends && !isWritten {
		directives, _, _ = s.open(target)
		directives = slices.Clone(directives)
	}
	for _, d := range readDirectives(text, at, nil) {
		d.at = at
		directives = append(directives, d)
	}
	s.written[target] = directives
}

func (s *service) copyFile(source, target string) {
	if directives, found, _ := s.open(source); found && s.spend(len(directives)) == nil {
		s.written[target] = slices.Clone(directives)
	}
}

// open finds a file by its path in the container. A server can rewrite it only in a folder that is
// mounted for writing, because a rewrite renames a new file over the old.
func (s *service) open(file string) (directives []directive, found, writable bool) {
	if directives, found := s.written[file]; found {
		return directives, true, false
	}
	for _, item := range s.items(s.field(s.node, "configs")) {
		name := cmp.Or(s.value(s.field(item, "source")), s.value(item))
		if cmp.Or(s.value(s.field(item, "target")), "/"+name) != file {
			continue
		}
		if content := s.field(s.root, "configs", name, "content"); content != nil {
			start := s.placeOf(content)
			start.Line++
			return readDirectives(s.value(content), start, nil), true, false
		}
		directives, found = s.passedFile(s.value(s.field(s.root, "configs", name, "file")))
		return directives, found, false
	}
	for _, item := range s.items(s.field(s.node, "volumes")) {
		source, target, readOnly := s.mount(item)
		if rest, inside := strings.CutPrefix(file, path.Clean(target)); inside && (rest == "" || rest[0] == '/') {
			directives, found = s.passedFile(source + rest)
			if found {
				return directives, true, rest != "" && !readOnly
			}
		}
	}
	if s.field(s.node, "build") == nil {
		return nil, false, false
	}
	directives, found = s.passedFile(path.Base(file))
	return directives, found, true
}

func (s *service) mount(item *yaml.Node) (source, target string, readOnly bool) {
	if short := s.value(item); short != "" {
		source, rest, _ := strings.Cut(short, ":")
		target, mode, _ := strings.Cut(rest, ":")
		return source, target, slices.Contains(strings.Split(mode, ","), "ro")
	}
	return s.value(s.field(item, "source")), s.value(s.field(item, "target")), s.value(s.field(item, "read_only")) == "true"
}

// passedFile finds the file at a path on the Docker host. A browser gives no folders, so where
// several fit, the first that no service has yet is taken.
func (s *service) passedFile(source string) (directives []directive, found bool) {
	source = path.Clean("/" + source)
	s.spent += len(s.documents)
	fitting := filter(s.documents, func(doc *document) bool {
		own := path.Clean("/" + doc.path)
		return strings.HasSuffix(own, source) || strings.HasSuffix(source, own)
	})
	if fitting == nil {
		return nil, false
	}
	doc := cmp.Or(s.mounted[source], firstWhere(fitting, func(doc *document) bool { return !doc.isPart }), fitting[0])
	doc.isPart = true
	s.mounted[source] = doc
	return doc.directives, true
}

func (s *service) startup(command []string, at review.Place) startup {
	start := startup{noRewrite: true, isSentinel: strings.Contains(s.image, "sentinel")}
	if command == nil || command[0] == unknownProgram {
		s.remark(remarkScript, at)
		start.opaque = true
		start.isSentinel = start.isSentinel || strings.Contains(strings.ToLower(s.name), "sentinel")
		return start
	}
	args := command[1:]
	start.isSentinel = start.isSentinel || strings.HasSuffix(command[0], "sentinel") || slices.Contains(args, "--sentinel")
	// The file may also follow --sentinel.
	if len(args) > 1 && args[0] == "--sentinel" && path.Ext(args[1]) == ".conf" {
		args = args[1:]
	}
	flags := args
	switch {
	case len(args) > 0 && !strings.HasPrefix(args[0], "-"):
		directives, found, writable := s.open(args[0])
		flags = args[1:]
		start.directives = slices.Clone(directives)
		// A restart applies --replicaof again, so rewriting the file cannot change this server's role.
		start.noRewrite = !writable || slices.Contains(flags, "--replicaof") || slices.Contains(flags, "--slaveof")
		start.opaque = !found
		if start.opaque {
			s.remark(remarkMount, at)
		}
	case s.isBitnami():
		start.directives = s.bitnami(start.isSentinel)
	}
	start.directives = append(start.directives, readFlags(flags, at)...)
	return start
}

// readFlags turns the flags of redis-server into directives, as its main does.
func readFlags(args []string, at review.Place) []directive {
	var directives []directive
	for _, arg := range args {
		if flag, isFlag := strings.CutPrefix(arg, "--"); isFlag && strings.TrimSpace(flag) != "" {
			fields, _ := splitArgs(flag) // one argument may hold a flag with its values
			directives = append(directives, newDirective(at, fields[0], fields[1:]...))
		} else if last := len(directives) - 1; last >= 0 {
			directives[last].args = append(directives[last].args, arg)
		}
	}
	return directives
}
