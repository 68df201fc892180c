package engine

import (
	"slices"
	"strconv"
	"strings"
)

// SettingType says how a setting's value is written.
type SettingType string

// The types of setting, each with an example.
const (
	TypeBool     SettingType = "bool"     // true
	TypeInt      SettingType = "int"      // 3000
	TypeInts     SettingType = "ints"     // 1 1 4
	TypeBytes    SettingType = "bytes"    // 16384, 16kb or 1mb
	TypeDuration SettingType = "duration" // 50ms, or off
	TypeRange    SettingType = "range"    // 150ms..300ms
	TypePercent  SettingType = "percent"  // 10%
	TypeWord     SettingType = "word"     // mymaster
	TypeWords    SettingType = "words"    // watcher=a default=b
	TypeChoice   SettingType = "choice"   // one of Choices
	TypeChoices  SettingType = "choices"  // any of Choices
	TypeNode     SettingType = "node"     // n3, or nothing
	TypeNodes    SettingType = "nodes"    // s1 s2
)

// Setting declares a value of a cluster or of one node. Its help is the catalog
// entry "setting.NAME".
type Setting struct {
	Name    string
	Aliases []string
	Type    SettingType
	Default string // with none, the setting may be left empty
	// Min and Max bound numbers, lengths (in Time) and percentages. A duration
	// whose Default is "off" may also be off.
	Min, Max int64
	Choices  []string
	// Fixed settings shape the start of a run, so the set command refuses them.
	Fixed bool
	// Hidden settings are for scenario files. No form offers them, and they need no help.
	Hidden bool
}

// Names of the settings that the simulator itself acts on.
const (
	SettingDelay      = "delay"
	SettingLoss       = "loss"
	SettingBreak      = "break"
	SettingWriteEvery = "write-every"
	SettingReadEvery  = "read-every"
)

// OptionDown is a node's option, where its kind declares it: the node has been dead since before the run.
const OptionDown = "down"

// IsList reports whether the setting takes any number of values.
func (s Setting) IsList() bool {
	return s.Type == TypeInts || s.Type == TypeWords || s.Type == TypeChoices || s.Type == TypeNodes
}

// Breakable declares the setting that switches rules off.
func Breakable(rules []Rule) Setting {
	setting := Setting{Name: SettingBreak, Type: TypeChoices}
	for _, rule := range rules {
		setting.Choices = append(setting.Choices, rule.Name)
	}
	return setting
}

// Workload declares SettingWriteEvery or SettingReadEvery: the simulator then
// offers a request to every node that calls itself leader, at that interval.
func Workload(name string) Setting {
	return Setting{Name: name, Type: TypeDuration, Default: "off", Min: int64(Millisecond), Max: int64(Hour)}
}

// Value is a setting's value.
type Value struct {
	Raw   string // as a scenario file gives it
	ints  []int64
	real  float64
	words []string
}

// Parse reads a value. Names of nodes are checked by Config.CheckNodes.
func (s Setting) Parse(raw string) (Value, error) {
	fields := strings.FieldsFunc(raw, func(r rune) bool { return strings.ContainsRune(" \t\r\n,[]", r) })
	v, ok := Value{Raw: strings.Join(fields, " ")}, true
	if v.Raw == "" && s.Default == "" {
		return v, nil
	}
	joined := strings.ToLower(strings.Join(fields, ""))
	switch s.Type {
	case TypeBool:
		on := slices.Contains([]string{"true", "yes", "on"}, joined)
		ok = on || slices.Contains([]string{"false", "no", "off"}, joined)
		v.Raw = strconv.FormatBool(on)
	case TypeInt, TypeInts:
		ok = s.Type == TypeInts || len(fields) == 1
		for _, field := range fields {
			n, err := strconv.ParseInt(field, 10, 64)
			v.ints, ok = append(v.ints, n), ok && err == nil
		}
	case TypeBytes:
		digits := strings.TrimRight(joined, "kmgb")
		unit := map[string]int64{"": 1, "b": 1, "k": 1e3, "kb": 1 << 10, "m": 1e6, "mb": 1 << 20, "g": 1e9, "gb": 1 << 30}[joined[len(digits):]]
		n, err := strconv.ParseInt(digits, 10, 64)
		v.Raw, v.ints, ok = joined, []int64{n * unit}, err == nil && unit > 0 && n >= 0 && n <= s.Max/unit
	case TypeDuration, TypeRange:
		if s.Default == "off" && slices.Contains([]string{"off", "false", "0", "0s", "0ms"}, joined) {
			return Value{Raw: "off", ints: []int64{0, 0}}, nil
		}
		low, high, isRange := strings.Cut(joined, "..")
		if !isRange {
			high = low
		}
		from, okFrom := ParseTime(low)
		to, okTo := ParseTime(high)
		v.Raw, v.ints = joined, []int64{int64(from), int64(to)}
		ok = okFrom && okTo && from <= to && (s.Type == TypeRange || !isRange)
	case TypePercent:
		number, hasSign := strings.CutSuffix(joined, "%")
		percent, err := strconv.ParseFloat(number, 64)
		v.Raw, v.real = number+"%", percent/100
		ok = err == nil && (hasSign || percent == 0) && percent >= float64(s.Min) && percent <= float64(s.Max)
	case TypeChoice, TypeChoices:
		v.Raw = strings.ToLower(v.Raw)
		v.words = strings.Fields(v.Raw)
		for _, word := range v.words {
			if !slices.Contains(s.Choices, word) {
				return Value{}, Unknown("choice", word, s.Choices)
			}
		}
		ok = s.Type == TypeChoices || len(fields) == 1
	case TypeWord, TypeNode:
		v.words, ok = fields, len(fields) <= 1
	case TypeWords, TypeNodes:
		v.words = fields
	}
	if !ok || slices.ContainsFunc(v.ints, func(n int64) bool { return n < s.Min || n > s.Max }) {
		return Value{}, Words.Error("error.value", "name", s.Name, "value", raw, "wanted", s.Wanted())
	}
	return v, nil
}

// Wanted describes the values that Parse accepts.
func (s Setting) Wanted() Text {
	if s.Type == TypeDuration || s.Type == TypeRange {
		return Say("wanted."+string(s.Type), "min", Time(s.Min).String(), "max", Time(s.Max).String())
	}
	return Say("wanted."+string(s.Type), "min", s.Min, "max", s.Max, "choices", s.Choices)
}

// FindSetting looks a setting up by its name or an alias, in any letter case
// and with _ for -.
func FindSetting(declared []Setting, name string) (Setting, error) {
	plain := strings.ReplaceAll(strings.ToLower(name), "_", "-")
	var known []string
	for _, s := range declared {
		if s.Name == plain || slices.Contains(s.Aliases, plain) {
			return s, nil
		}
		known = append(known, s.Name)
	}
	return Setting{}, Unknown("setting", name, known)
}

// Settings holds a value for every declared setting.
type Settings map[string]Value

// Defaults gives each declared setting its default.
func Defaults(declared []Setting) Settings {
	values := make(Settings, len(declared))
	for _, s := range declared {
		v, err := s.Parse(s.Default)
		if err != nil {
			panic("engine: a protocol declares a bad default: " + err.Error())
		}
		values[s.Name] = v
	}
	return values
}

// Bool reads a TypeBool.
func (s Settings) Bool(name string) bool { return s[name].Raw == "true" }

// Int reads a TypeInt or a TypeBytes.
func (s Settings) Int(name string) int { return int(s[name].ints[0]) }

// Ints reads a TypeInts.
func (s Settings) Ints(name string) []int64 { return s[name].ints }

// Duration reads a TypeDuration; off is 0.
func (s Settings) Duration(name string) Time { return Time(s[name].ints[0]) }

// WriteEvery reads SettingWriteEvery. It is 0 when that is off, or not declared.
func (s Settings) WriteEvery() Time {
	if _, declared := s[SettingWriteEvery]; !declared {
		return 0
	}
	return s.Duration(SettingWriteEvery)
}

// Range reads a TypeRange.
func (s Settings) Range(name string) Range {
	ints := s[name].ints
	return Range{Time(ints[0]), Time(ints[1])}
}

// Fraction reads a TypePercent: 10% is 0.1.
func (s Settings) Fraction(name string) float64 { return s[name].real }

// Word reads a TypeWord, TypeChoice or TypeNode.
func (s Settings) Word(name string) string { return s[name].Raw }

// Words reads a TypeWords, TypeChoices or TypeNodes.
func (s Settings) Words(name string) []string { return s[name].words }

// Broken reports whether the named rule is switched off.
func (s Settings) Broken(rule string) bool { return slices.Contains(s.Words(SettingBreak), rule) }
