// kyber's side of an exchange of threshold shares. It reads a dealing of pairkit's with signature
// shares, and prints what it makes of that and of a dealing of its own. record.ts runs it.
package main

import (
	"encoding/json"
	"os"

	"github.com/drand/kyber"
	bls12381 "github.com/drand/kyber-bls12381"
	"github.com/drand/kyber/share"
	"github.com/drand/kyber/sign/tbls"
)

// Lists are in the order of kyber's indexes, which count from 0. JSON has bytes as base64.
type dealing struct {
	Commitments [][]byte `json:"commitments"`
	Shares      [][]byte `json:"shares"`
	// Two bytes of index, then the signature.
	Partials  [][]byte `json:"partials"`
	Recovered []byte   `json:"recovered"`
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func main() {
	var request struct {
		Message, SignatureGroup string
		Dealing                 dealing
	}
	check(json.NewDecoder(os.Stdin).Decode(&request))
	suite := bls12381.NewBLS12381Suite()
	scheme, keys := tbls.NewThresholdSchemeOnG1(suite), suite.G2()
	if request.SignatureGroup == "G2" {
		scheme, keys = tbls.NewThresholdSchemeOnG2(suite), suite.G1()
	}
	message, received := []byte(request.Message), request.Dealing
	t, n := len(received.Commitments), len(received.Shares)

	var points []kyber.Point
	for _, bytes := range received.Commitments {
		point := keys.Point()
		check(point.UnmarshalBinary(bytes))
		points = append(points, point)
	}
	public := share.NewPubPoly(keys, nil, points)
	for i, bytes := range received.Shares {
		if !public.Check(&share.PriShare{I: i, V: keys.Scalar().SetBytes(bytes)}) {
			panic("a share does not fit the commitments")
		}
		check(scheme.VerifyPartial(public, message, received.Partials[i]))
	}
	received.Recovered = must(scheme.Recover(public, message, received.Partials, t, n))
	check(scheme.VerifyRecovered(public.Commit(), message, received.Recovered))

	var dealt dealing
	private := share.NewPriPoly(keys, t, nil, suite.RandomStream())
	public = private.Commit(nil)
	_, points = public.Info()
	for _, point := range points {
		dealt.Commitments = append(dealt.Commitments, must(point.MarshalBinary()))
	}
	for _, each := range private.Shares(n) {
		dealt.Shares = append(dealt.Shares, must(each.V.MarshalBinary()))
		dealt.Partials = append(dealt.Partials, must(scheme.Sign(each, message)))
	}
	dealt.Recovered = must(scheme.Recover(public, message, dealt.Partials, t, n))
	check(json.NewEncoder(os.Stdout).Encode(map[string]dealing{"pairkit": received, "kyber": dealt}))
}
