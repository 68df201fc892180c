package story

import "unsafe"

// footprint estimates the memory of all that a recorder holds, in bytes.
func (m *memory) footprint() int {
	// A record leads to a moment, and mostly to a message and some events.
	const perRecord = int(unsafe.Sizeof(moment{})+unsafe.Sizeof(message{})) + 160
	// A chapter has its wordings. A node remembers moments from before the log, with their chapters and commands.
	const perChapter, perNode = 1000, 6000
	return len(m.log)*perRecord + m.countChapters()*perChapter + len(m.nodes)*perNode + m.listsFootprint()
}

// listsFootprint estimates what a clone takes.
func (m *memory) listsFootprint() int {
	const perLink = 48
	handlings := len(m.post.messages) + len(m.armed)
	for _, h := range m.heard {
		if h != nil {
			handlings++
		}
	}
	return cap(m.log)*int(unsafe.Sizeof(record{})) + handlings*int(unsafe.Sizeof(handling{})) + len(m.heard)*perLink
}
