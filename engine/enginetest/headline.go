package enginetest

import (
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/text"
)

// Told is the headline, its detail and each answer to "Why not?", a line for each.
func Told(sim *engine.Sim, lang string) string {
	scene, printer := sim.Model().Scene(), sim.Config.Printer(lang)
	var lines []string
	for _, sentence := range append([]text.Text{scene.Headline.Text, scene.Detail}, scene.Missing...) {
		lines = append(lines, printer.Print(sentence))
	}
	return strings.Join(lines, "\n")
}
