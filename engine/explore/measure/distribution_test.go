package measure

import (
	"math"
	"slices"
	"testing"

	"quorumlab/engine"
)

func TestPercentilesAreExactAndThenCloseInBoundedMemory(t *testing.T) {
	for count, tolerance := range map[int]float64{1: 0, 7: 0, 1000: 0, 50_000: 0.01} {
		var (
			d      Distribution
			values []int64
			random = engine.NewRandom(1, 0)
		)
		for seed := range int64(count) {
			values = append(values, 150_000+int64(random.Below(1+random.Below(900_000))))
			d.add(sample{values[seed], RunID{Seed: seed}})
		}
		sorted := slices.Sorted(slices.Values(values))
		for _, percent := range []int{50, 90, 99} {
			got, want := d.Percentile(percent), sorted[int(math.Ceil(float64(count*percent)/100))-1]
			if math.Abs(float64(got.Value-want)) > tolerance*float64(want) || values[got.Seed] != got.Value {
				t.Errorf("p%d of %d is %+v, want %d", percent, count, got, want)
			}
		}
		if len(d.buckets) > maxBuckets || d.Least.Value != sorted[0] || d.Most.Value != sorted[count-1] {
			t.Errorf("%d values: %d buckets from %v to %v", count, len(d.buckets), d.Least, d.Most)
		}
	}
}
