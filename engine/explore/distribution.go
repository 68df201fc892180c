package explore

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// maxBuckets bounds a distribution's memory.
const maxBuckets = 1024

// distribution holds any number of values in bounded memory. It is exact until
// it has maxBuckets different ones, and then groups them by ever fewer leading
// digits. Whatever it reports is the value of a real run, with that run's ID.
type distribution struct {
	buckets     map[int64]bucket
	digits      int // kept of each value; 0 keeps all
	count       int
	sum         float64 // of the values other than never
	least, most sample
	sorted      []bucket // a cache
}

// sample is one run's value.
type sample struct {
	value int64
	runID
}

// bucket is runs with nearly the same value, and the first of them.
type bucket struct {
	sample
	count int
}

func (d *distribution) add(s sample) {
	if s.value == absent {
		return
	}
	if d.count == 0 {
		d.buckets, d.least, d.most = map[int64]bucket{}, s, s
	}
	if s.value < d.least.value {
		d.least = s
	}
	if s.value > d.most.value {
		d.most = s
	}
	if s.value != never {
		d.sum += float64(s.value)
	}
	d.count, d.sorted = d.count+1, nil
	d.merge(bucket{s, 1})
	for len(d.buckets) > maxBuckets {
		d.coarsen()
	}
}

func (d *distribution) merge(b bucket) {
	key := b.value - b.value%d.grain(b.value)
	d.buckets[key] = b.with(d.buckets[key])
}

// with joins two buckets, of which either may be empty.
func (b bucket) with(other bucket) bucket {
	if b.count == 0 || other.count > 0 && other.seed < b.seed {
		b.sample = other.sample
	}
	b.count += other.count
	return b
}

// grain is the width of the bucket that holds a value.
func (d *distribution) grain(value int64) int64 {
	grain := int64(1)
	if d.digits > 0 && value != never {
		for limit := int64(math.Pow10(d.digits)); value >= limit; value /= 10 {
			grain *= 10
		}
	}
	return grain
}

func (d *distribution) coarsen() {
	const digitsOfAnHour = 10
	old := d.buckets
	d.buckets, d.digits = map[int64]bucket{}, cmp.Or(d.digits, digitsOfAnHour)-1
	for _, b := range old {
		d.merge(b)
	}
}

// ordered lists the buckets from the least value to the most.
func (d *distribution) ordered() []bucket {
	if d.sorted == nil {
		d.sorted = slices.SortedFunc(maps.Values(d.buckets), func(a, b bucket) int { return cmp.Compare(a.value, b.value) })
	}
	return d.sorted
}

// nevers counts the runs that were still waiting when they ended.
func (d *distribution) nevers() int { return d.buckets[never].count }

// positives counts the runs with a value above zero.
func (d *distribution) positives() int { return d.count - d.buckets[0].count }

// percentile is the run that this share of the runs did not exceed (nearest rank).
func (d *distribution) percentile(percent int) sample {
	rank := (d.count*percent + 99) / 100
	for _, b := range d.ordered() {
		if rank -= b.count; rank <= 0 {
			return b.sample
		}
	}
	return sample{value: absent}
}

// statistic is one number that stands for a distribution, named by the entry "statistic.NAME".
type statistic string

const (
	best   statistic = "best"
	median statistic = "median"
	mean   statistic = "mean"
	p90    statistic = "p90"
	p99    statistic = "p99"
	worst  statistic = "worst"
)

// figure is a statistic's value, and the run that shows it best.
type figure struct {
	sample
	exact float64 // the value, or the mean that it is nearest to
}

func (d *distribution) figure(s statistic) figure {
	if d.count == 0 {
		return figure{sample: sample{value: absent}}
	}
	run := d.most
	switch s {
	case best:
		run = d.least
	case median:
		run = d.percentile(50)
	case p90:
		run = d.percentile(90)
	case p99:
		run = d.percentile(99)
	case mean:
		// With a run that never ended, there is no mean.
		if d.nevers() == 0 {
			return d.mean()
		}
	case worst:
	}
	return figure{run, float64(run.value)}
}

// mean comes with the first run at or above it, so that a rare event is shown and not its absence.
func (d *distribution) mean() figure {
	f := figure{d.most, d.sum / float64(d.count)}
	if i := slices.IndexFunc(d.ordered(), func(b bucket) bool { return float64(b.value) >= f.exact }); i >= 0 {
		f.sample = d.sorted[i].sample
	}
	return f
}
