package live

// HasStory reports whether a cluster's story has been told before, so that its next page needs no replay from the start.
func (p *Player) HasStory(cluster int) bool {
	return cluster >= 0 && cluster < len(p.run) && p.tellers[cluster] != nil
}
