package live

import (
	"hash/maphash"

	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

// paintPanels prints the tables only if they have changed, which they seldom have.
func (p *painter) paintPanels(patch *Patch) {
	panels := p.sim.Model().Panels()
	before := p.panels
	if p.panels = digest(panels); p.panels == before {
		return
	}
	cell := func(c view.Cell) Cell { return Cell{Text: p.Print(c.Text), Tone: c.Tone, Chips: chips(c.Chips)} }
	patch.Panels = each(panels, func(panel view.Panel) Panel {
		return Panel{
			Title: p.Print(panel.Title), Head: each(panel.Head, p.Print), Note: p.Print(panel.Note),
			Rows: each(panel.Rows, func(row []view.Cell) []Cell { return each(row, cell) }),
		}
	})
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
