package engine

import "math/bits"

// Random is one seeded stream (SplitMix64). Shared links replay its exact
// output, so it is fixed here and not left to the Go release.
type Random struct{ state uint64 }

// NewRandom derives an independent stream from a run's seed.
func NewRandom(seed int64, stream uint64) Random {
	return Random{state: Scramble(Scramble(uint64(seed)) + stream)}
}

// Scramble is SplitMix64's finalizer: each bit of the result depends on every bit of z.
func Scramble(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Uint64 draws 64 random bits.
func (r *Random) Uint64() uint64 {
	r.state += 0x9e3779b97f4a7c15
	return Scramble(r.state)
}

// Below draws from 0 to n-1.
func (r *Random) Below(n int) int {
	high, _ := bits.Mul64(r.Uint64(), uint64(n))
	return int(high)
}

// In draws a length from the range.
func (r *Random) In(span Range) Time {
	high, _ := bits.Mul64(r.Uint64(), uint64(span.Max-span.Min+1))
	return span.Min + Time(high)
}

// Chance is true with probability p.
func (r *Random) Chance(p float64) bool { return float64(r.Uint64()>>11) < p*(1<<53) }
