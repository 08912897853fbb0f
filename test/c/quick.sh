#!/bin/sh
# The C tests of `npm test`: the layers, every bound proof, and all other tests on three curves that
# between them have both families, both twists, both signs of u, every kernel and the most carries.
set -eu
cd "$(dirname "$0")/../.."
npx tsx scripts/interfaces.ts --check
npx tsx scripts/check-layers.ts
exec test/c/run.sh quick -DPAIRKIT_INSECURE=ON '-DPAIRKIT_CURVES=bn256;bls12-381;bn446' \
  "-DCMAKE_C_FLAGS=${CI:+-Werror}"
