package redisconf

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"quorumlab/engine"
	"quorumlab/engine/review"
	"quorumlab/engine/text"
)

// composeFile is read after all other files, since it may mount them.
type composeFile struct {
	yamlFile
	root *yaml.Node
}

// service is one entry of a Compose file.
type service struct {
	composeFile
	node  *yaml.Node
	name  string
	image string // without its registry and tag
	at    review.Place
	env   variables
	envAt map[string]review.Place
	// written has the files that its command makes, by their path in the container.
	written map[string][]directive
	remarks []remark
}

var (
	serverImage   = regexp.MustCompile(`^(?:redis|valkey)(?:-sentinel|-stack|-stack-server|-bundle)?$`)
	serverProgram = regexp.MustCompile(`(?:^|/)(?:redis|valkey)-(?:server|sentinel)$`)
	// serverName is that of a service that builds its own image, and so shows nothing else.
	serverName = regexp.MustCompile(`(?i)^(?:(?:redis|valkey|sentinel|master|primary|replica|slave)s?[-_.]?\d*)+$`)
	shellName  = regexp.MustCompile(`(?:^|/)(?:ba|a|da)?sh$`)
)

func (f composeFile) read() error {
	var others []string
	before := len(f.processes)
	for _, entry := range f.entries(f.field(f.root, "services")) {
		s := f.newService(entry)
		isServer, err := s.addProcesses()
		err = cmp.Or(f.spend(0), err)
		if err != nil {
			return text.Locate(err, s.at.File, s.at.Line)
		}
		if !isServer && len(others) < mostLeftOut {
			others = append(others, shorten(s.name))
		}
	}
	if len(f.processes) == before {
		return text.Locate(words.Error("import.no-service"), f.name, 0)
	}
	if others != nil {
		f.ignore("services", "file", f.name, "names", others, "count", len(others))
	}
	f.assume("containers")
	f.complete = true
	return nil
}

// value is a scalar with Compose's variables filled in. $$ is a dollar sign that is left for the shell.
func (f composeFile) value(node *yaml.Node) string {
	parts := strings.Split(f.scalar(node), "$$")
	for i, part := range parts {
		parts[i] = f.values.fill(part)
	}
	filled := strings.Join(parts, "$")
	f.spent += len(filled) / 4
	return filled
}

func (f composeFile) newService(entry yamlEntry) *service {
	s := &service{
		composeFile: f, node: entry.value, name: entry.key.Value, at: f.placeOf(entry.key),
		env: variables{}, envAt: map[string]review.Place{}, written: map[string][]directive{},
	}
	s.image, _, _ = strings.Cut(path.Base(s.text("image")), ":")
	s.image, _, _ = strings.Cut(s.image, "@")
	environment := s.field(s.node, "environment")
	for _, e := range s.entries(environment) {
		s.setVariable(e.key.Value, s.value(e.value), e.value.Tag != "!!null", e.key)
	}
	for _, item := range s.items(environment) {
		name, value, given := strings.Cut(s.value(item), "=")
		s.setVariable(name, value, given, item)
	}
	return s
}

// setVariable sets one of a container's. One with no value is passed on from outside.
func (s *service) setVariable(name, value string, given bool, node *yaml.Node) {
	if !given {
		value = s.values.fill("${" + name + "}")
	}
	s.env[name] = value
	s.envAt[name] = s.placeOf(node)
}

func (s *service) text(keys ...string) string { return s.value(s.field(s.node, keys...)) }

func (s *service) remark(key string, at review.Place) {
	s.remarks = addRemark(s.remarks, remark{key: key, at: at})
}

// addProcesses adds one for each of the service's containers, if it runs a server.
func (s *service) addProcesses() (isServer bool, err error) {
	command, at := s.serverCommand()
	isBuilt := s.field(s.node, "build") != nil && serverName.MatchString(s.name)
	if command == nil && !isBuilt {
		return false, nil
	}
	s.valkey = s.valkey || strings.Contains(s.image+strings.Join(command[:min(1, len(command))], ""), "valkey")
	start := s.startup(command, at)
	count, err := s.scale()
	if err != nil {
		return true, err
	}
	for i := range count {
		p := newProcess(s.yamlFile.name, start.isSentinel)
		p.opaque = start.opaque
		p.noRewrite = start.noRewrite
		p.inImage = true
		p.container = s.container(i, count)
		p.remarks = slices.Clone(s.remarks)
		if err := s.load(p, start.directives); err != nil {
			return true, err
		}
		s.processes = append(s.processes, p)
	}
	return true, nil
}

func (s *service) scale() (int, error) {
	text := cmp.Or(s.text("deploy", "replicas"), s.text("scale"), "1")
	if name, isVariable := unfilledIn(text); isVariable {
		s.remarks = addRemark(s.remarks, remark{key: remarkVariable, subject: name, at: s.at})
		text = "1"
	}
	count, _ := atoi(text)
	if count > int64(engine.MaxNodes-len(s.processes)) {
		return 0, tooManyNodes()
	}
	return int(count), nil
}

// container is one of a service's. Where there are several, the service's name leads to any of them.
func (s *service) container(index, count int) *container {
	const most = 16
	names := []string{s.name, s.text("container_name"), s.text("hostname")}
	if count > 1 {
		names = slices.Insert(names, 0, s.name+"-"+strconv.Itoa(index+1))
	}
	for _, network := range s.entries(s.field(s.node, "networks")) {
		names = append(names, s.value(s.field(network.value, "ipv4_address")), s.value(s.field(network.value, "ipv6_address")))
		for _, alias := range s.items(s.field(network.value, "aliases")) {
			names = append(names, s.value(alias))
		}
	}
	c := &container{}
	for _, name := range names {
		if name != "" && len(c.names) < most {
			c.names = append(c.names, plainHost(name))
		}
	}
	for _, port := range s.items(s.field(s.node, "ports")) {
		published := s.value(s.field(port, "published"))
		if parts := strings.Split(s.value(port), ":"); len(parts) > 1 {
			published = parts[len(parts)-2]
		}
		if number, whole := atoi(published); whole && len(c.published) < most {
			c.published = append(c.published, int(number))
		}
	}
	// On the network of the Docker host or of another service, it has no address of its own.
	if mode := s.text("network_mode"); mode == "host" {
		c.names = nil
	} else if other, shares := strings.CutPrefix(mode, "service:"); shares {
		c.names = []string{plainHost(other)}
	}
	return c
}
