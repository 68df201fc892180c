package explore

// Histogram is the spread of one metric. Its numbers are in the unit of its Axis.
type Histogram struct {
	Metric string `json:"metric"`
	Title  string `json:"title"`
	About  string `json:"about"`
	Axis   string `json:"axis"`
	// Reading is the histogram in a sentence.
	Reading string `json:"reading"`
	Median  string `json:"median"`
	// The bars stand side by side from From, each Width wide. When Whole is set,
	// each holds one whole number.
	From  float64        `json:"from"`
	Width float64        `json:"width"`
	Whole bool           `json:"whole"`
	Bars  []HistogramBar `json:"bars"`
	// Beyond holds the runs that are off the scale: far out, or never finished.
	Beyond []HistogramBar  `json:"beyond"`
	Marks  []HistogramMark `json:"marks"`
}

// HistogramBar is some runs with like values, and the first of them.
type HistogramBar struct {
	Range string   `json:"range"`
	Count int      `json:"count"`
	Run   *RunLink `json:"run,omitzero"`
}

// HistogramMark is a percentile on the scale.
type HistogramMark struct {
	At    float64 `json:"at"`
	Name  string  `json:"name"`
	Value string  `json:"value"`
}

// SweepPlot is one or more lines over the values of a parameter.
type SweepPlot struct {
	Title string `json:"title"`
	// Across and Up name the axes, with their units.
	Across string `json:"across"`
	Up     string `json:"up"`
	Log    bool   `json:"log"`
	// Reading is the plot in words.
	Reading string      `json:"reading"`
	Stops   []SweepStop `json:"stops"`
	Lines   []SweepLine `json:"lines"`
	// Published is other people's figures, to be drawn beside the lines.
	Published *SweepLine `json:"published,omitzero"`
}

// SweepStop is a value of the parameter, and its place on the axis.
type SweepStop struct {
	Label string  `json:"label"`
	Place float64 `json:"place"`
}

// SweepLine is one statistic at each value.
type SweepLine struct {
	Name   string       `json:"name"`
	Points []SweepPoint `json:"points"`
}

// SweepPoint is one figure, in the unit of its plot.
type SweepPoint struct {
	Stop  int     `json:"stop"`
	Value float64 `json:"value"`
	// Never is set when the run was still waiting at its end, and has no Value.
	Never bool     `json:"never,omitzero"`
	Text  string   `json:"text"`
	Run   *RunLink `json:"run,omitzero"`
}
