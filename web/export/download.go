package export

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"path"
	"slices"

	"github.com/andybalholm/brotli"

	"quorumlab/web/templates"
)

// pieceSize is the most that one file of a download holds. A browser keeps only the files that have
// arrived whole, so a reader who turns the page, or whose line drops, loses a piece or two and not all.
const pieceSize = 128 << 10

// The levels of Brotli. An export has hundreds of recordings, so a higher level for those would make it take seconds longer.
const (
	courseQuality    = 11
	recordingQuality = 5
)

// pack compresses a download. Few static hosts would, and a learning platform never does.
func pack(content []byte, quality int) []byte {
	var packed bytes.Buffer
	w := brotli.NewWriterLevel(&packed, quality)
	_, _ = w.Write(content) // a bytes.Buffer takes everything
	_ = w.Close()
	return packed.Bytes()
}

// addDownload adds packed content in pieces, under a path that changes when it does, so that no cache mixes two
// exports. The names do not end in .br, which some hosts would send as an encoding for the browser to undo.
func (files Files) addDownload(name string, packed []byte) templates.Download {
	sum := sha256.Sum256(packed)
	name = path.Join("static", hex.EncodeToString(sum[:5]), name)
	for i, piece := range slices.Collect(slices.Chunk(packed, pieceSize)) {
		files[fmt.Sprintf("%s.%d.bin", name, i)] = piece
	}
	return templates.Download{Path: name, Size: len(packed), PieceSize: pieceSize}
}
