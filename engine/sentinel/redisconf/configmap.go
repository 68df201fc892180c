package redisconf

import (
	"encoding/base64"
	"path"

	"go.yaml.in/yaml/v3"

	"quorumlab/engine/text"
)

// readManifests takes the configuration files out of ConfigMaps and Secrets. Each stands for one node.
func (f yamlFile) readManifests(roots []*yaml.Node) error {
	var files []passedText
	var others []string
	for _, root := range roots {
		for _, object := range append(f.items(f.field(root, "items")), root) {
			for _, t := range f.filesIn(object) {
				if t.isNamedConf() {
					files = append(files, t)
				} else if len(others) < mostLeftOut {
					others = append(others, shorten(path.Base(t.path)))
				}
			}
		}
	}
	switch err := f.spend(0); {
	case err != nil:
		return err
	case files == nil:
		return words.Error("import.manifest")
	case len(files) > mostFiles:
		return words.Error("import.too-many-files", "max", mostFiles)
	}
	for i, t := range files {
		t.name = shortName(files, i)
		if err := f.readConf(t); err != nil {
			return text.Locate(err, t.name, 0)
		}
	}
	if others != nil {
		f.ignore("entries", "file", f.name, "names", others, "count", len(others))
	}
	return nil
}

// filesIn is the entries of a ConfigMap or a Secret, in a folder of its name.
func (f yamlFile) filesIn(object *yaml.Node) []passedText {
	kind := f.scalar(f.field(object, "kind"))
	if kind != "ConfigMap" && kind != "Secret" {
		return nil
	}
	folder := shorten(f.scalar(f.field(object, "metadata", "name")))
	var files []passedText
	for _, field := range []string{"data", "stringData"} {
		for _, entry := range f.entries(f.field(object, field)) {
			text := f.scalar(entry.value)
			if kind == "Secret" && field == "data" {
				decoded, _ := base64.StdEncoding.DecodeString(text) // what is not base64 is no configuration
				text = f.scalar(&yaml.Node{Value: string(decoded)})
			}
			files = append(files, passedText{section: section{line: 1, text: newlines.Replace(text)}, path: path.Join(folder, entry.key.Value), inImage: true})
		}
	}
	return files
}
