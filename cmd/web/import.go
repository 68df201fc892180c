package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/review"
	"quorumlab/engine/scenario"
	"quorumlab/engine/text"
)

type importCommand struct {
	Files  []string `arg:"" name:"file" help:"sentinel.conf and redis.conf files, a Compose file, a ConfigMap or the output of redis-cli, or - for standard input."`
	Master string   `placeholder:"NAME" help:"The master to import, if the sentinels monitor several."`
}

func (i *importCommand) Run(a *app) error {
	files, err := a.readTexts(i.Files)
	if err != nil {
		return err
	}
	imported, err := a.importFiles(files, i.Master)
	if err != nil {
		return err
	}
	printer := imported.Config.Printer(text.English)
	notes := comments(printer, "Assumed", imported.Assumed) + comments(printer, "Ignored", imported.Ignored)
	_, err = io.WriteString(a.stdout, notes+string(scenario.Format(imported.Config)))
	return err
}

// readCluster reads one scenario file, or else imports the configuration files of a deployment.
func (a *app) readCluster(paths []string, master string) (engine.Config, error) {
	files, err := a.readTexts(paths)
	if err != nil {
		return engine.Config{}, err
	}
	if len(files) == 1 && !a.isConfiguration(files[0]) {
		c, err := a.protocols.Parse([]byte(files[0].Content))
		if err == nil && master != "" {
			return c, fmt.Errorf("--master chooses among the masters in configuration files, but %s is a scenario", paths[0])
		}
		return c, text.Locate(err, paths[0], 0)
	}
	imported, err := a.importFiles(files, master)
	if err != nil {
		return engine.Config{}, err
	}
	return imported.Config, nil
}

func (a *app) readTexts(paths []string) ([]review.File, error) {
	var files []review.File
	for _, path := range paths {
		content, err := a.readText(path)
		if err != nil {
			return nil, err
		}
		if len(content) > scenario.MaxBytes {
			return nil, fmt.Errorf("%s: past the limit of %d KB", path, scenario.MaxBytes>>10)
		}
		files = append(files, review.File{Name: path, Content: string(content)})
	}
	return files, nil
}

func (a *app) importFiles(files []review.File, master string) (*review.Imported, error) {
	reader := slices.IndexFunc(a.protocols, func(p *engine.Protocol) bool { return review.ToolsOf(p).Import != nil })
	if reader < 0 {
		return nil, failure{errors.New("no protocol reads configuration files")}
	}
	return review.ToolsOf(a.protocols[reader]).Import(files, master)
}

// isConfiguration reports whether a file is one for the import command, even a faulty one.
func (a *app) isConfiguration(file review.File) bool {
	_, err := a.importFiles([]review.File{file}, "")
	return file.IsConfiguration(err)
}

// comments writes a list as YAML comments, so that the output is still a scenario.
func comments(printer text.Printer, heading string, notes []text.Text) string {
	if len(notes) == 0 {
		return ""
	}
	text := "# " + heading + ":\n"
	for _, note := range notes {
		text += "#   " + strings.Join(strings.Fields(printer.Print(note)), " ") + "\n"
	}
	return text
}
