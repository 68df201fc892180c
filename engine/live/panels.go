package live

import (
	"hash/maphash"

	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

// paintPanels paints the tables if they have changed. It keeps only their digest,
// since the tables themselves would be a large part of a player's memory.
func (p *painter) paintPanels(out *patch) {
	panels := p.sim.Model().Panels()
	if sum := digest(panels); sum != p.panels {
		p.panels = sum
		out.panels = append([]view.Panel{}, panels...) // never nil, which would mean "unchanged"
	}
}

var digestSeed = maphash.MakeSeed()

func digest(panels []view.Panel) uint64 {
	var h maphash.Hash
	h.SetSeed(digestSeed)
	for _, panel := range panels {
		digestTexts(&h, panel.Title, panel.Note)
		digestTexts(&h, panel.Head...)
		for _, row := range panel.Rows {
			maphash.WriteComparable(&h, len(row))
			for _, cell := range row {
				digestTexts(&h, cell.Text)
				maphash.WriteComparable(&h, cell.Tone)
				for _, chip := range cell.Chips {
					maphash.WriteComparable(&h, chip)
				}
			}
		}
	}
	return h.Sum64()
}

func digestTexts(h *maphash.Hash, texts ...text.Text) {
	for _, sentence := range texts {
		maphash.WriteComparable(h, sentence.Key)
		for _, arg := range sentence.Args {
			switch arg := arg.(type) {
			case text.Text:
				digestTexts(h, arg)
			case []string:
				for _, word := range arg {
					maphash.WriteComparable(h, word)
				}
			default:
				maphash.WriteComparable(h, arg)
			}
		}
	}
}
