package redisconf

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"testing"
)

func TestSHA256AgreesWithTheStandardLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var text []byte
	for range 300 {
		if got, want := sha256Hex(string(text)), fmt.Sprintf("%x", sha256.Sum256(text)); got != want {
			t.Fatalf("%d bytes gave %s, want %s", len(text), got, want)
		}
		text = append(text, byte(random.UintN(256)))
	}
}
