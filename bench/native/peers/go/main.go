// Times gnark-crypto and cloudflare/bn256 for main.ts, in the protocol of timers.ts.
// All points are affine.
package main

import (
	"fmt"
	"math/big"
	"runtime"

	"github.com/cloudflare/bn256"
	bls12381 "github.com/consensys/gnark-crypto/ecc/bls12-381"
	"github.com/consensys/gnark-crypto/ecc/bn254"
	"golang.org/x/sys/unix"
)

const listPairs = 20

// A product multiplies the pairings of the first so many pairs.
type product func(pairs int)

type baseMultiple[Point any] interface {
	*Point
	ScalarMultiplicationBase(*big.Int) *Point
}

func multiples[Point any, Pointer baseMultiple[Point]]() []Point {
	points := make([]Point, listPairs)
	for k := range points {
		Pointer(&points[k]).ScalarMultiplicationBase(big.NewInt(int64(k + 2)))
	}
	return points
}

func gnark[G1, G2, GT any](pair func([]G1, []G2) (GT, error), p []G1, q []G2) product {
	return func(pairs int) {
		if _, err := pair(p[:pairs], q[:pairs]); err != nil {
			panic(err)
		}
	}
}

// This package does not share squarings between pairs.
func cloudflare() product {
	p, q := new(bn256.G1).ScalarBaseMult(big.NewInt(2)), new(bn256.G2).ScalarBaseMult(big.NewInt(3))
	p.Marshal() // makes the point affine
	q.Marshal()
	return func(pairs int) {
		total := bn256.Miller(p, q)
		for range pairs - 1 {
			total.Add(total, bn256.Miller(p, q))
		}
		total.Finalize()
	}
}

func nanoseconds() int64 {
	var now unix.Timespec
	if err := unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now); err != nil {
		panic(err)
	}
	return now.Nano()
}

func main() {
	runtime.LockOSThread()
	products := map[string]product{
		"bls12-381/gnark-crypto": gnark(bls12381.Pair, multiples[bls12381.G1Affine](), multiples[bls12381.G2Affine]()),
		"bn254/gnark-crypto":     gnark(bn254.Pair, multiples[bn254.G1Affine](), multiples[bn254.G2Affine]()),
		"bn256/cloudflare":       cloudflare(),
	}
	for name := range products {
		fmt.Print(name, " ")
	}
	fmt.Println()
	for {
		var curve, contender, operation string
		var count int
		if _, err := fmt.Scan(&curve, &contender, &operation, &count); err != nil {
			return
		}
		run, pairs := products[curve+"/"+contender], 1
		if operation == "product" {
			pairs = listPairs
		}
		start := nanoseconds()
		for range count {
			run(pairs)
		}
		fmt.Println(nanoseconds() - start)
	}
}
