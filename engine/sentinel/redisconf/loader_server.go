package redisconf

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
	"sync"

	"quorumlab/engine/sentinel/setup"
	"quorumlab/engine/setting"
)

// declared has the settings and options of the model that an import gives values, by name.
var declared = sync.OnceValue(func() map[string]setting.Setting {
	byName := map[string]setting.Setting{}
	for _, s := range append(setup.ServerOptions(), setup.WatchSettings()...) {
		byName[s.Name] = s
	}
	return byName
})

// readServer reads a directive that only a data node acts on.
func (l *loader) readServer(d directive) error {
	switch name := d.modernName(); name {
	case setup.OptionReplicaOf:
		return l.readReplicaOf(d)
	case setup.SettingSave:
		return l.readSave(d)
	case "replica-announce-ip":
		return readOne(d, l.readAnnouncedHost)
	case "replica-announce-port":
		return readOne(d, l.readAnnouncedPort)
	case "appendonly":
		return readOne(d, func(arg string) error { return l.readSwitch(setup.SettingPersistence, arg) })
	case setup.SettingDiskless:
		return readOne(d, func(arg string) error { return l.readSwitch(name, arg) })
	case setup.OptionMasterAuth, setup.OptionMasterUser:
		l.places[name] = l.at
		return readOne(d, func(arg string) error {
			l.masterLogin.set(name == setup.OptionMasterUser, arg)
			return nil
		})
	case setup.OptionPriority, setup.SettingMinReplicas, setup.SettingMaxLag, setup.SettingReplTimeout,
		setup.SettingReplPing, setup.SettingSyncDelay, setup.SettingBacklog:
		return readOne(d, func(arg string) error { return l.readNumber(declared()[name], arg) })
	case "rdb-del-sync-files":
		l.deletesSyncFiles = len(d.args) > 0 && strings.EqualFold(d.args[0], "yes")
		return nil
	case "cluster-enabled":
		if strings.EqualFold(strings.Join(d.args, ""), "yes") {
			l.remark(remarkCluster, "")
		}
	}
	return l.skip(d)
}

func (g *login) set(isUser bool, arg string) {
	if isUser {
		g.user = arg
	} else {
		g.password = newSecret(arg)
	}
}

func (l *loader) readSwitch(name, arg string) error {
	return l.readFlag(name, arg, func(on bool) {
		l.settings[name], _ = declared()[name].Parse(strconv.FormatBool(on)) // either is a valid value
	})
}

// readNumber does not repeat a value that it refuses, as Setting.Parse would.
func (l *loader) readNumber(s setting.Setting, arg string) error {
	if l.isUnfilled(arg) {
		return nil
	}
	value, err := s.Parse(beforeComment(arg))
	if err != nil || value.Raw == "" {
		return words.Error("import.value", "name", s.Name, "wanted", s.Wanted())
	}
	l.settings[s.Name] = value
	l.places[s.Name] = l.at
	return nil
}

func (l *loader) readReplicaOf(d directive) error {
	args := d.args
	if len(args) == 1 {
		args = strings.Fields(args[0])
	}
	d.args = args
	args, err := d.exactly(2)
	if err != nil {
		return err
	}
	l.places[setup.OptionReplicaOf] = l.at
	if strings.EqualFold(args[0], "no") && strings.EqualFold(args[1], "one") {
		l.follows = endpoint{}
		return nil
	}
	l.follows, err = l.readEndpoint(args[0], args[1], dataPort)
	return err
}

// readSave adds to the save points of earlier lines. After an include, each line replaces
// them instead, because config.c then no longer knows that it is reading a file.
func (l *loader) readSave(d directive) error {
	const mostPoints = 64
	numbers, err := d.list()
	if err != nil || l.isUnfilled(strings.Join(numbers, " ")) {
		return err
	}
	points := strings.Join(numbers, " ")
	if points != "" && !l.afterInclude {
		points = l.settings.Word(setup.SettingSave) + " " + points
	}
	value, err := declared()[setup.SettingSave].Parse(points)
	l.settings[setup.SettingSave] = value
	count := len(l.settings.Ints(setup.SettingSave))
	switch {
	case err != nil || count%2 != 0:
		return words.Error("import.save")
	case count > 2*mostPoints:
		return words.Error("import.too-long", "name", d.name, "max", 2*mostPoints)
	}
	l.places[setup.SettingSave] = l.at
	l.places[setup.SettingPersistence] = cmp.Or(l.places[setup.SettingPersistence], l.at)
	return nil
}

// dropSyncFiles applies rdb-del-sync-files, which acts only with neither snapshots nor an append-only
// file. A full copy is then sent at once and leaves nothing on the master's disk, like a diskless one with no delay.
func (l *loader) dropSyncFiles() {
	points, hasSaveLine := l.settings[setup.SettingSave]
	keepsNothing := hasSaveLine && points.Raw == "" && !l.settings.Bool(setup.SettingPersistence)
	if l.deletesSyncFiles && keepsNothing && l.settings.Word(setup.SettingDiskless) == "false" {
		delete(l.settings, setup.SettingDiskless)
		l.settings[setup.SettingSyncDelay], _ = declared()[setup.SettingSyncDelay].Parse("0") // it is in range
	}
}

// atoi reads the digits that a word starts with, as C does, and reports whether that is all of the word.
func atoi(word string) (number int64, whole bool) {
	unsigned := strings.TrimLeft(word, "+-")
	rest := strings.TrimLeft(unsigned, "0123456789")
	number, err := strconv.ParseInt(word[:len(word)-len(rest)], 10, 64)
	return number, rest == "" && !errors.Is(err, strconv.ErrSyntax)
}
