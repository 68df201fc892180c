package redisconf

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/bits"
	"sync"
)

// SHA-256 of FIPS 180-4. It only compares a password with the hash in an ACL, and protects nothing.
// crypto/sha256 would bring the whole FIPS module, with its ciphers, into the WebAssembly.

// sha256Constants is the first 32 bits of the fractions of the square roots and the cube roots of the first primes.
var sha256Constants = sync.OnceValues(func() (start [8]uint32, rounds [64]uint32) {
	fraction := func(root float64) uint32 { return uint32((root - math.Floor(root)) * (1 << 32)) }
	var primes []int
	for n := 2; len(primes) < len(rounds); n++ {
		if firstWhere(primes, func(p int) bool { return n%p == 0 }) == 0 {
			primes = append(primes, n)
		}
	}
	for i := range start {
		start[i] = fraction(math.Sqrt(float64(primes[i])))
	}
	for i := range rounds {
		rounds[i] = fraction(math.Cbrt(float64(primes[i])))
	}
	return start, rounds
})

func sha256Hex(text string) string {
	const blockSize, lengthSize = 64, 8
	state, rounds := sha256Constants()
	message := append([]byte(text), 0x80)
	for len(message)%blockSize != blockSize-lengthSize {
		message = append(message, 0)
	}
	message = binary.BigEndian.AppendUint64(message, uint64(len(text))*8)
	for ; len(message) > 0; message = message[blockSize:] {
		for i, word := range sha256Compress(state, &rounds, message[:blockSize]) {
			state[i] += word
		}
	}
	var sum []byte
	for _, word := range state {
		sum = binary.BigEndian.AppendUint32(sum, word)
	}
	return fmt.Sprintf("%x", sum)
}

func sha256Compress(state [8]uint32, rounds *[64]uint32, block []byte) [8]uint32 {
	right := func(x uint32, by int) uint32 { return bits.RotateLeft32(x, -by) }
	var w [64]uint32
	for i := range w {
		if i < 16 {
			w[i] = binary.BigEndian.Uint32(block[4*i:])
		} else {
			x, y := w[i-15], w[i-2]
			w[i] = w[i-16] + (right(x, 7) ^ right(x, 18) ^ x>>3) + w[i-7] + (right(y, 17) ^ right(y, 19) ^ y>>10)
		}
		a, b, c, d, e, f, g, h := state[0], state[1], state[2], state[3], state[4], state[5], state[6], state[7]
		t1 := h + (right(e, 6) ^ right(e, 11) ^ right(e, 25)) + (e&f ^ ^e&g) + rounds[i] + w[i]
		t2 := (right(a, 2) ^ right(a, 13) ^ right(a, 22)) + (a&b ^ a&c ^ b&c)
		state = [8]uint32{t1 + t2, a, b, c, d + t1, e, f, g}
	}
	return state
}
