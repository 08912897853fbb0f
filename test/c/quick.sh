#!/bin/sh
# The C tests of `npm test`: every bound proof, and all other tests on three curves that between
# them have both families, both twists, both signs of u, every kernel and the most carries.
exec "$(dirname "$0")/run.sh" quick -DPAIRKIT_INSECURE=ON '-DPAIRKIT_CURVES=bn256;bls12-381;bn446'
