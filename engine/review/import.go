package review

import (
	"errors"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/text"
)

// File is a file that a person handed in.
type File struct {
	Name    string
	Content string
}

// IsConfiguration reports whether a file is a real system's, even a faulty one, given what its import returned.
// An import refuses a file of a kind that it does not know with an entry "import.foreign.KIND".
func (f File) IsConfiguration(refusal error) bool {
	e, isWorded := errors.AsType[*text.Error](refusal)
	return refusal == nil || strings.HasSuffix(f.Name, ".conf") || isWorded && !strings.HasPrefix(e.Text.Key, "import.foreign.")
}

// Imported is a cluster read from configuration files.
type Imported struct {
	Config engine.Config
	// Masters names the clusters that the files describe, and Master the one that was read.
	Masters []string
	Master  string
	Assumed []text.Text
	Ignored []text.Text
}
