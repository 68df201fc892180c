package engine

import "math/bits"

// WriteSet is a set of writes, with a bit for each. Its zero value is empty.
type WriteSet struct{ words []uint64 }

const wordBits = 64

// Add adds some writes. It returns how many of them are new to the set and, if any are, the first of those.
func (s *WriteSet) Add(writes Stretch) (count int, first WriteID) {
	for from := writes.First(); from < writes.End(); from += wordBits - from%wordBits {
		word, offset := int(from/wordBits), from%wordBits
		for len(s.words) <= word {
			s.words = append(s.words, 0)
		}
		length := min(writes.End()-from, wordBits-offset)
		mask := (uint64(1)<<length - 1) << offset
		added := mask &^ s.words[word]
		s.words[word] |= added
		if count == 0 && added != 0 {
			first = from - offset + WriteID(bits.TrailingZeros64(added))
		}
		count += bits.OnesCount64(added)
	}
	return count, first
}
