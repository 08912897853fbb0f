module kyber

go 1.26.8

require (
	github.com/drand/kyber v1.3.3
	github.com/drand/kyber-bls12381 v0.3.5
)

require (
	github.com/kilic/bls12-381 v0.1.0 // indirect
	golang.org/x/crypto v0.57.0 // indirect
	golang.org/x/sys v0.48.0 // indirect
)
