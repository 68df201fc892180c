package stats

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/explore"
	"quorumlab/engine/scenario"
	"quorumlab/engine/setting"
	"quorumlab/engine/text"
)

// Parameter is something that a sweep can vary: a setting, or how many nodes there are of a kind.
type Parameter struct {
	Name string `json:"name"`
	Help string `json:"help"`
	// Values suggests some around the cluster's own, with commas between them.
	Values string `json:"values"`
}

// countName is the parameter that counts a kind of node: "nodes", "replicas".
func countName(kind *engine.NodeKind) string { return kind.Name + "s" }

// Parameters lists what can be swept in a cluster, the protocol's own settings first.
func Parameters(c engine.Config, lang string) []Parameter {
	var parameters []Parameter
	c = explore.Retuned(c)
	w := formatterOf(&c, lang)
	for _, s := range slices.Concat(c.Protocol.Settings, c.Protocol.NetworkSettings()) {
		values := slices.DeleteFunc(around(s, c.Settings), func(raw string) bool {
			_, err := s.Parse(raw)
			return err != nil
		})
		values = slices.Compact(values)
		if len(values) > 1 && !s.Hidden {
			parameters = append(parameters, Parameter{Name: s.Name, Help: w.Say("setting." + s.Name), Values: strings.Join(values, ", ")})
		}
	}
	for i := range c.Protocol.Kinds {
		if kind := &c.Protocol.Kinds[i]; kind.Max > 1 {
			values := "3, 4, 5, 7, 9"
			if kind.Count < 3 {
				values = "1, 2, 3, 4"
			}
			parameters = append(parameters, Parameter{Name: countName(kind), Help: w.Say("parameter.count"), Values: values})
		}
	}
	return parameters
}

// around suggests values near a setting's present one.
func around(s setting.Setting, now setting.Values) []string {
	var values []string
	switch s.Type {
	case setting.TypeBool:
		return []string{"false", "true"}
	case setting.TypeChoice:
		return slices.Clone(s.Choices)
	case setting.TypePercent:
		return []string{"0%", "5%", "10%", "20%", "30%"}
	case setting.TypeInt:
		if now.Int(s.Name) < 4 {
			return []string{"0", "1", "2", "3"}
		}
		for _, halves := range [...]int{1, 2, 3, 4, 6} {
			values = append(values, strconv.Itoa(now.Int(s.Name)*halves/2))
		}
	case setting.TypeDuration, setting.TypeRange:
		span := now.Range(s.Name)
		if span.Max == 0 {
			return []string{"10ms", "20ms", "50ms", "100ms"}
		}
		for _, halves := range [...]engine.Time{1, 2, 3, 4, 6} {
			value := (span.Min * halves / 2).String()
			if span.Max > span.Min {
				value += ".." + (span.Max * halves / 2).String()
			}
			values = append(values, value)
		}
	default:
	}
	return values
}

// withParameter gives a cluster's parameter a value.
func withParameter(c engine.Config, parameter, value string) (engine.Config, error) {
	i := slices.IndexFunc(c.Protocol.Kinds, func(k engine.NodeKind) bool { return countName(&k) == parameter })
	if i < 0 {
		return withSetting(c, parameter, value)
	}
	kind := &c.Protocol.Kinds[i]
	count, err := setting.Setting{Name: parameter, Type: setting.TypeInt, Default: "0", Min: int64(kind.Min), Max: int64(kind.Max)}.Parse(value)
	if err != nil {
		return c, err
	}
	c.Resize(kind, setting.Values{parameter: count}.Int(parameter))
	// Reading it back checks the script against the new cluster, as any file's is.
	c, err = scenario.Protocols{c.Protocol}.Parse(scenario.Format(c))
	if refusal, ok := errors.AsType[*text.Error](err); ok {
		refusal.Line = 0 // of a file that nobody saw
	}
	return c, err
}

// withSetting holds a setting at one value, whatever the script would set it to.
func withSetting(c engine.Config, name, value string) (engine.Config, error) {
	setting, err := setting.Find(c.Protocol.AllSettings(), name)
	if err != nil {
		return c, err
	}
	parsed, err := setting.Parse(value)
	if err != nil {
		return c, err
	}
	c = explore.WithoutSets(explore.WithValue(c, setting.Name, parsed), func(name string) bool { return name == setting.Name })
	return c, c.Validate()
}
