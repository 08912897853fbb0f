// The operations of ../../lists.c. gnark-crypto has separate packages for each curve, and no tables
// for fixed points. Its scalars stay in Montgomery form, and its FFT has its roots made in advance.
package main

import (
	"github.com/consensys/gnark-crypto/ecc"
	bls12381 "github.com/consensys/gnark-crypto/ecc/bls12-381"
	blsFr "github.com/consensys/gnark-crypto/ecc/bls12-381/fr"
	blsFft "github.com/consensys/gnark-crypto/ecc/bls12-381/fr/fft"
	"github.com/consensys/gnark-crypto/ecc/bn254"
	bnFr "github.com/consensys/gnark-crypto/ecc/bn254/fr"
	bnFft "github.com/consensys/gnark-crypto/ecc/bn254/fr/fft"
	"github.com/consensys/gnark-crypto/utils"
)

var listCalls = map[string]func(call string, size int) func(){"bls12-381": blsList, "bn254": bnList}

func msm[Point, Scalar any](sum func([]Point, []Scalar, ecc.MultiExpConfig) (*Point, error), points []Point, scalars []Scalar) func() {
	return func() {
		if _, err := sum(points, scalars, ecc.MultiExpConfig{NbTasks: 1}); err != nil {
			panic(err)
		}
	}
}

func blsList(call string, size int) func() {
	a, out := make(blsFr.Vector, size), make(blsFr.Vector, size)
	a.MustSetRandom()
	out.MustSetRandom()
	_, _, g1, g2 := bls12381.Generators()
	switch call {
	case "fr_multiply":
		return func() { out[0].Mul(&out[0], &a[0]) }
	case "fr_invert":
		return func() { out[0].Inverse(&a[0]) }
	case "multiply":
		return func() { out.Mul(a, a) }
	case "invert":
		return func() { blsFr.BatchInvert(a) }
	case "fft":
		domain := blsFft.NewDomain(uint64(size))
		return func() {
			domain.FFT(out, blsFft.DIF, blsFft.WithNbTasks(1))
			utils.BitReverse(out)
		}
	case "g1_msm", "g1_msm_precomputed":
		return msm(g1.MultiExp, bls12381.BatchScalarMultiplicationG1(&g1, out), a)
	case "g2_msm":
		return msm(g2.MultiExp, bls12381.BatchScalarMultiplicationG2(&g2, out), a)
	}
	return nil
}

func bnList(call string, size int) func() {
	a, out := make(bnFr.Vector, size), make(bnFr.Vector, size)
	a.MustSetRandom()
	out.MustSetRandom()
	_, _, g1, g2 := bn254.Generators()
	switch call {
	case "fr_multiply":
		return func() { out[0].Mul(&out[0], &a[0]) }
	case "fr_invert":
		return func() { out[0].Inverse(&a[0]) }
	case "multiply":
		return func() { out.Mul(a, a) }
	case "invert":
		return func() { bnFr.BatchInvert(a) }
	case "fft":
		domain := bnFft.NewDomain(uint64(size))
		return func() {
			domain.FFT(out, bnFft.DIF, bnFft.WithNbTasks(1))
			utils.BitReverse(out)
		}
	case "g1_msm", "g1_msm_precomputed":
		return msm(g1.MultiExp, bn254.BatchScalarMultiplicationG1(&g1, out), a)
	case "g2_msm":
		return msm(g2.MultiExp, bn254.BatchScalarMultiplicationG2(&g2, out), a)
	}
	return nil
}
