package redisconf

import (
	"quorumlab/engine"
	"quorumlab/engine/review"
	"quorumlab/engine/sentinel/audit"
	"quorumlab/engine/text"
)

// importer puts one cluster together from the processes that were read.
type importer struct {
	*intake
	name    string   // of the chosen master
	masters []string // all that could have been chosen
	// address is where the newest configuration has the master. It is zero if no file says.
	address endpoint

	master             *node
	servers, sentinels []*node
	// oneMachine is set when the whole cluster talks over loopback.
	oneMachine bool
	labels     labels
}

func importFiles(p *engine.Protocol, files []review.File, master string) (*review.Imported, error) {
	in, err := readFiles(files)
	if err != nil {
		return nil, err
	}
	if in.isEmpty() {
		return nil, words.Error("import.foreign.empty")
	}
	im := &importer{intake: in, labels: labels{}}
	if err := im.chooseMaster(master); err != nil {
		return nil, err
	}
	if err := im.findNodes(); err != nil {
		return nil, err
	}
	im.wireAddresses()
	im.wireLogins()
	im.wireCommands()
	im.wireFileless()
	im.wireSightings()
	c, err := im.scenario(p)
	if err != nil {
		return nil, err
	}
	return im.withNotes(c), nil
}

func (in *intake) isEmpty() bool {
	hasLines := func(doc *document) bool { return len(doc.directives) > 0 && !doc.isACLFile() }
	return !in.complete && in.observers == nil && in.sightings == nil && firstWhere(in.documents, hasLines) == nil
}

// withNotes adds what was assumed and ignored. The guesses are those of the report, so that the two never differ.
func (im *importer) withNotes(c engine.Config) *review.Imported {
	imported := &review.Imported{Config: c, Masters: im.masters, Master: im.name, Assumed: im.assumed, Ignored: im.ignored}
	for _, guess := range append(remarksIn(&c), audit.Guesses(&c)...) {
		imported.Assumed = append(imported.Assumed, guess.Text)
	}
	imported.Assumed = append(imported.Assumed, text.Say("assumed.client"))
	for _, s := range im.skipped {
		imported.Ignored = append(imported.Ignored, s.notes()...)
	}
	return imported
}
