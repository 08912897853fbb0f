// Times the pairings of gnark-crypto and cloudflare/bn256 in the protocol of timers.ts.
// All points are affine.
package main

import (
	"fmt"
	"math/big"
	"runtime"
	"strconv"
	"strings"

	"github.com/cloudflare/bn256"
	bls12381 "github.com/consensys/gnark-crypto/ecc/bls12-381"
	"github.com/consensys/gnark-crypto/ecc/bn254"
	"golang.org/x/sys/unix"
)

const (
	listPairs = 20
	// Longer lists repeat their points.
	distinctPoints = 256
)

// A product sets up a call that multiplies the pairings of so many pairs.
type product func(pairs int) func()

type baseMultiple[Point any] interface {
	*Point
	ScalarMultiplicationBase(*big.Int) *Point
}

func multiples[Point any, Pointer baseMultiple[Point]](count int) []Point {
	points := make([]Point, count)
	for k := range points {
		if k < distinctPoints {
			Pointer(&points[k]).ScalarMultiplicationBase(big.NewInt(int64(k + 2)))
		}
		points[k] = points[k%distinctPoints]
	}
	return points
}

func gnark[G1, G2, GT any, P1 baseMultiple[G1], P2 baseMultiple[G2]](pair func([]G1, []G2) (GT, error)) product {
	return func(pairs int) func() {
		p, q := multiples[G1, P1](pairs), multiples[G2, P2](pairs)
		return func() {
			if _, err := pair(p, q); err != nil {
				panic(err)
			}
		}
	}
}

// This package does not share squarings between pairs.
func cloudflare() product {
	p, q := new(bn256.G1).ScalarBaseMult(big.NewInt(2)), new(bn256.G2).ScalarBaseMult(big.NewInt(3))
	p.Marshal() // makes the point affine
	q.Marshal()
	return func(pairs int) func() {
		return func() {
			total := bn256.Miller(p, q)
			for range pairs - 1 {
				total.Add(total, bn256.Miller(p, q))
			}
			total.Finalize()
		}
	}
}

// shape gives the number of products in an operation and the pairs in each, or zeros.
func shape(operation string) (products, pairs int) {
	call, text, _ := strings.Cut(operation, ":")
	size, _ := strconv.Atoi(text)
	switch call {
	case "pairing", "GT.pairing":
		return 1, 1
	case "product":
		return 1, listPairs
	case "GT.pairing_product", "GT.pairing_check":
		return 1, size
	case "GT.pairing_each":
		return size, 1
	}
	return 0, 0
}

func nanoseconds() int64 {
	var now unix.Timespec
	if err := unix.ClockGettime(unix.CLOCK_PROCESS_CPUTIME_ID, &now); err != nil {
		panic(err)
	}
	return now.Nano()
}

func main() {
	runtime.GOMAXPROCS(1) // an MSM starts goroutines
	lists := map[string]func(){}
	products := map[string]product{
		"bls12-381/gnark-crypto": gnark(bls12381.Pair),
		"bn254/gnark-crypto":     gnark(bn254.Pair),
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
		repeats, pairs := shape(operation)
		var run func()
		if name, isList := strings.CutPrefix(operation, "list."); isList {
			if lists[curve+name] == nil {
				call, text, _ := strings.Cut(name, ":")
				size, _ := strconv.Atoi(text)
				lists[curve+name] = listCalls[curve](call, size)
			}
			repeats, run = 1, lists[curve+name]
		} else if repeats > 0 {
			run = products[curve+"/"+contender](pairs)
		}
		if run == nil {
			fmt.Println("NaN")
			continue
		}
		start := nanoseconds()
		for range count * repeats {
			run()
		}
		fmt.Println(nanoseconds() - start)
	}
}
