package measure

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// maxBuckets bounds a distribution's memory.
const maxBuckets = 1024

// Distribution holds any number of values in bounded memory. It is exact until
// it has maxBuckets different ones, and then groups them by ever fewer leading
// digits. Whatever it reports is the value of a real run, with that run's ID.
type Distribution struct {
	buckets     map[int64]Bucket
	digits      int // kept of each value; 0 keeps all
	Count       int
	sum         float64 // of the values other than never
	Least, Most sample
	sorted      []Bucket // a cache
}

// sample is one run's value.
type sample struct {
	Value int64
	RunID
}

// Bucket is runs with nearly the same value, and the first of them.
type Bucket struct {
	sample
	Count int
}

func (d *Distribution) add(s sample) {
	if s.Value == Absent {
		return
	}
	if d.Count == 0 {
		d.buckets, d.Least, d.Most = map[int64]Bucket{}, s, s
	}
	if s.Value < d.Least.Value {
		d.Least = s
	}
	if s.Value > d.Most.Value {
		d.Most = s
	}
	if s.Value != Never {
		d.sum += float64(s.Value)
	}
	d.Count++
	d.sorted = nil
	d.merge(Bucket{s, 1})
	for len(d.buckets) > maxBuckets {
		d.coarsen()
	}
}

func (d *Distribution) merge(b Bucket) {
	key := b.Value - b.Value%d.Grain(b.Value)
	d.buckets[key] = b.With(d.buckets[key])
}

// With joins two buckets, of which either may be empty.
func (b Bucket) With(other Bucket) Bucket {
	if b.Count == 0 || other.Count > 0 && other.Seed < b.Seed {
		b.sample = other.sample
	}
	b.Count += other.Count
	return b
}

// Grain is the width of the bucket that holds a value.
func (d *Distribution) Grain(value int64) int64 {
	grain := int64(1)
	if d.digits > 0 && value != Never {
		for limit := int64(math.Pow10(d.digits)); value >= limit; value /= 10 {
			grain *= 10
		}
	}
	return grain
}

func (d *Distribution) coarsen() {
	const digitsOfAnHour = 10
	old := d.buckets
	d.buckets, d.digits = map[int64]Bucket{}, cmp.Or(d.digits, digitsOfAnHour)-1
	for _, b := range old {
		d.merge(b)
	}
}

// Ordered lists the buckets from the least value to the most.
func (d *Distribution) Ordered() []Bucket {
	if d.sorted == nil {
		d.sorted = slices.SortedFunc(maps.Values(d.buckets), func(a, b Bucket) int { return cmp.Compare(a.Value, b.Value) })
	}
	return d.sorted
}

// Nevers counts the runs that were still waiting when they ended.
func (d *Distribution) Nevers() int { return d.buckets[Never].Count }

// Positives counts the runs with a value above zero.
func (d *Distribution) Positives() int { return d.Count - d.buckets[0].Count }

// Percentile is the run that this share of the runs did not exceed (nearest rank).
func (d *Distribution) Percentile(percent int) sample {
	rank := (d.Count*percent + 99) / 100
	for _, b := range d.Ordered() {
		rank -= b.Count
		if rank <= 0 {
			return b.sample
		}
	}
	return sample{Value: Absent}
}

// Statistic is one number that stands for a distribution, named by the entry "statistic.NAME".
type Statistic string

// The statistics.
const (
	Best   Statistic = "best"
	Median Statistic = "median"
	Mean   Statistic = "mean"
	P90    Statistic = "p90"
	P99    Statistic = "p99"
	Worst  Statistic = "worst"
)

// figure is a statistic's value, and the run that shows it best.
type figure struct {
	sample
	Exact float64 // the value, or the mean that it is nearest to
}

// FigureOf is a single value as a figure.
func FigureOf(value int64) figure { return figure{sample{Value: value}, float64(value)} }

// Figure computes a statistic.
func (d *Distribution) Figure(s Statistic) figure {
	if d.Count == 0 {
		return figure{sample: sample{Value: Absent}}
	}
	run := d.Most
	switch s {
	case Best:
		run = d.Least
	case Median:
		run = d.Percentile(50)
	case P90:
		run = d.Percentile(90)
	case P99:
		run = d.Percentile(99)
	case Mean:
		// With a run that never ended, there is no mean.
		if d.Nevers() == 0 {
			return d.mean()
		}
	case Worst:
	}
	return figure{run, float64(run.Value)}
}

// mean comes with the first run at or above it, so that a rare event is shown and not its absence.
func (d *Distribution) mean() figure {
	f := figure{d.Most, d.sum / float64(d.Count)}
	if i := slices.IndexFunc(d.Ordered(), func(b Bucket) bool { return float64(b.Value) >= f.Exact }); i >= 0 {
		f.sample = d.sorted[i].sample
	}
	return f
}
