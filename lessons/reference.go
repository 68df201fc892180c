package lessons

import (
	"slices"

	"quorumlab/lessons/source"
)

// Entry is a term of the glossary, or a misconception with the run that refutes it.
type Entry struct {
	ID    string
	Text  source.Text
	Scene *source.Scene
}

func readGlossary(r *source.Reader, f source.Folder) (entries []*Entry) {
	r.Top(f.Root)
	for _, id := range f.Text.IDs() {
		r.Only(f.Text.Part(id))
		entries = append(entries, &Entry{ID: id, Text: f.Text.Part(id)})
	}
	return entries
}

func readMisconceptions(r *source.Reader, f source.Folder) (entries []*Entry) {
	top := r.Top(f.Root, "misconceptions")
	if !r.Require(f.Root, top, "misconceptions") {
		return nil
	}
	var ids []string
	for _, pair := range r.Entries(top["misconceptions"]) {
		id := pair.Key.Value
		ids = append(ids, id)
		if fields := r.Fields(pair.Value, source.SceneKeys()...); r.Require(pair.Key, fields, "run", "claims") {
			entries = append(entries, &Entry{id, r.Section(pair.Key, f.Text, id), r.Scene(pair.Key, fields, nil)})
			r.Only(f.Text.Part(id))
		}
	}
	r.Only(f.Text, ids...)
	return entries
}

// merge adds one folder's entries to a page, replacing any with the same id.
func merge(page, entries []*Entry) []*Entry {
	return append(slices.DeleteFunc(slices.Clone(page), func(old *Entry) bool {
		return slices.ContainsFunc(entries, func(e *Entry) bool { return e.ID == old.ID })
	}), entries...)
}
