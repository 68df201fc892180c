package sentinel

import (
	"quorumlab/engine"
	"quorumlab/engine/outcome"
	"quorumlab/engine/sentinel/setup"
	"quorumlab/engine/text"
	"quorumlab/engine/view"
)

func (m *model) Side(side engine.NodeSet) view.Label {
	running := side & m.sim.Running()
	args := []any{"count", (running & m.sentinelSet).Len(), "total", m.sentinelSet.Len(), "needs", m.sentinelsNeeded(side)}
	if m.Quorate(running) {
		return label(view.Good, "side.enough", args...)
	}
	return label(view.Muted, "side", args...)
}

func (m *model) Panels() []view.Panel { return []view.Panel{m.choicePanel(), m.settingsPanel()} }

func (m *model) Scene() view.Scene {
	scene := view.Scene{Verdicts: m.verdicts()}
	scene.Gates, scene.Waiting = m.progress()
	if stale := m.replaced(); stale != 0 {
		scene.Captions = map[engine.NodeID]view.Label{}
		for id := range (stale & m.accepting).All() {
			scene.Captions[id] = label(view.Bad, "caption.replaced")
		}
	}
	return scene
}

// replaced is the masters that no longer are, but do not know it.
func (m *model) replaced() engine.NodeSet {
	stale := m.sim.Leaders().Without(m.rightful)
	if a := m.running(); a != nil && a.promoted != nil {
		return stale.Without(a.promoted.id)
	}
	return stale
}

func (m *model) verdicts() []view.Label {
	verdicts := []view.Label{label(view.Bad, "verdict.many", "count", m.accepting.Len())}
	switch m.accepting.Len() {
	case 0:
		verdicts[0] = label(view.Warn, pick(m.sim.Leaders()&m.sim.Running() == 0, "verdict.none", "verdict.refusing"))
	case 1:
		verdicts[0] = pick(m.barsEveryClient(m.accepting.First()), label(view.Warn, "verdict.barred"), label(view.Good, "verdict.one"))
	case 2:
		verdicts[0] = label(view.Bad, "verdict.two")
	}
	writes := outcome.Total(outcome.Tallies(m.sim))
	if count := writes.Endangered(); count > 0 {
		verdicts = append(verdicts, label(pick(writes.Doomed > 0, view.Bad, view.Warn), "verdict.at-risk", "count", count))
	}
	if writes.Erased > 0 {
		verdicts = append(verdicts, label(view.Bad, "verdict.lost", "count", writes.Erased))
	}
	return verdicts
}

func cell(value any) view.Cell { return view.TextCell(text.Literal(value)) }

// choicePanel explains the latest choice of a replica, from what the leader knew when it chose.
func (m *model) choicePanel() view.Panel {
	a := m.latest
	if a == nil || a.ranking == nil {
		return m.replicasPanel()
	}
	rule := a.ranking.rule()
	panel := view.Panel{
		Title: text.Say("panel.why-none"), Note: text.Say("panel.why." + rule),
		Head: []text.Text{{}, text.Say("column.priority"), text.Say("column.offset"), text.Say("column.run-id")},
	}
	if a.promoted != nil {
		panel.Title = text.Say("panel.why", "replica", a.promoted.id)
	}
	for _, c := range a.ranking {
		row := []view.Cell{cell(c.id), cell(c.seen.priority), cell(c.seen.offset), cell(shortID(c.seen.runID))}
		if c.excluded != "" {
			row[0].Tone = view.Muted
			row[2], row[3] = view.Cell{Label: label(view.Bad, "excluded."+c.excluded)}, view.Cell{}
		}
		if c.seen == (info{}) {
			row[1] = view.Cell{}
		}
		panel.Rows = append(panel.Rows, row)
	}
	if a.promoted != nil {
		panel.Rows[0][map[string]int{byDefault: 0, byPriority: 1, byOffset: 2, byRunID: 3}[rule]].Tone = view.Lead
	}
	return panel
}

func (m *model) replicasPanel() view.Panel {
	panel := view.Panel{
		Title: text.Say("panel.replicas"), Note: text.Say("panel.replicas.note"),
		Head: []text.Text{{}, text.Say("column.priority"), text.Say("column.run-id")},
	}
	for id := range m.serverSet.Without(m.rightful).All() {
		panel.Rows = append(panel.Rows, []view.Cell{cell(id), cell(m.configs[id].priority), cell(shortID(m.servers[id].runID))})
	}
	return panel
}

// settingsPanel shows the values in force, as a range where nodes differ.
func (m *model) settingsPanel() view.Panel {
	panel := view.Panel{Title: text.Say("panel.settings")}
	row := func(name string, nodes engine.NodeSet, read func(*config) int) int {
		low := read(&m.configs[nodes.First()])
		high := low
		for id := range nodes.All() {
			low, high = min(low, read(&m.configs[id])), max(high, read(&m.configs[id]))
		}
		value := pick(low == high, text.Literal(low), text.Say("from-to", "low", low, "high", high))
		panel.Rows = append(panel.Rows, []view.Cell{cell(name), view.TextCell(value)})
		return high
	}
	row(setup.SettingQuorum, m.sentinelSet, func(c *config) int { return c.quorum })
	row(setup.SettingDownAfter, m.sentinelSet, func(c *config) int { return milliseconds(c.downAfter) })
	row(setup.SettingFailoverTimeout, m.sentinelSet, func(c *config) int { return milliseconds(c.failoverTimeout) })
	row(setup.SettingParallelSyncs, m.sentinelSet, func(c *config) int { return c.parallelSyncs })
	if row(setup.SettingMinReplicas, m.serverSet, func(c *config) int { return c.minReplicas }) > 0 {
		row(setup.SettingMaxLag, m.serverSet, func(c *config) int { return c.maxLag })
	}
	return panel
}

func milliseconds(t engine.Time) int { return int(t / engine.Millisecond) }
