package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/scenario"
)

type importCommand struct {
	Files []string `arg:"" name:"file" help:"sentinel.conf and redis.conf files, or - for standard input."`
}

func (i *importCommand) Run(a *app) error {
	reader := slices.IndexFunc(a.protocols, func(p *engine.Protocol) bool { return p.Import != nil })
	if reader < 0 {
		return failure{errors.New("no protocol reads configuration files")}
	}
	var files []engine.File
	for _, path := range i.Files {
		content, err := a.readFile(path, scenario.MaxBytes)
		if err != nil {
			return err
		}
		if len(content) > scenario.MaxBytes {
			return fmt.Errorf("%s: past the limit of %d KB", path, scenario.MaxBytes>>10)
		}
		files = append(files, engine.File{Name: path, Content: string(content)})
	}
	imported, err := a.protocols[reader].Import(files, "")
	if err != nil {
		return err
	}
	printer := imported.Config.Printer(engine.English)
	notes := comments(printer, "Assumed", imported.Assumed) + comments(printer, "Ignored", imported.Ignored)
	_, err = io.WriteString(a.stdout, notes+string(scenario.Format(imported.Config)))
	return err
}

// comments writes a list as YAML comments, so that the output is still a scenario.
func comments(printer engine.Printer, heading string, notes []engine.Text) string {
	if len(notes) == 0 {
		return ""
	}
	text := "# " + heading + ":\n"
	for _, note := range notes {
		text += "#   " + strings.Join(strings.Fields(printer.Print(note)), " ") + "\n"
	}
	return text
}
