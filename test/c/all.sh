#!/bin/sh
# The C tests in every configuration, on an x86-64 host: all.sh [CONFIGURATION...]
# docs/native.md says what each covers, and lists the tools that they need.
set -eu
cd "$(dirname "$0")/../.."

# The proofs do not depend on the compiler or the target, and quick.sh has them.
NO_PROOFS=-DPAIRKIT_PROOFS=OFF
# Where the tests are slow, curves that between them reach all of the code.
FEW_CURVES='-DPAIRKIT_CURVES=bn256;bls12-381'

run() {
  test/c/run.sh "$configuration" -DCMAKE_C_FLAGS=-Werror "$@"
}

# qemu is slow, so the second curve has only the tests of its arithmetic.
emulated() {
  export ONLY_TESTS='bn256|^(oracle|kernel|constants|scalar_lists)[.]|known_answers'
  run "-DCMAKE_TOOLCHAIN_FILE=$PWD/core_c/cmake/$configuration.cmake" $NO_PROOFS "$FEW_CURVES" "$@"
}

family() {
  FAMILY=$(npx tsx -e "import { UNSHIPPED } from './core_c/generator/definitions.ts';
    console.log(UNSHIPPED.join(' '))")
  # shellcheck disable=SC2086 # a list of names
  npx tsx core_c/generator/main.ts --out build/family/curves $FAMILY
  export ONLY_TESTS='^(proof|constants|oracle|encodings|hashing)[.]'
  run "-DPAIRKIT_CURVE_DIR=$PWD/build/family/curves" '-DPAIRKIT_BACKENDS=sse2;avx2' \
    "-DPAIRKIT_CURVES=$(printf %s "$FAMILY" | tr ' ' ';')" -DPAIRKIT_KERNEL_TESTS=OFF
}

if [ $# -eq 0 ]; then set -- gcc clang sanitizers aarch64 arm32 family; fi
for configuration; do
  echo "== $configuration"
  case $configuration in
  gcc)
    # What quick.sh leaves out.
    run -DCMAKE_C_COMPILER=gcc $NO_PROOFS '-DPAIRKIT_CURVES=bn254;bn254n;bn638' -DPAIRKIT_BENCH=ON
    ;;
  clang) run -DCMAKE_C_COMPILER=clang -DPAIRKIT_INSECURE=ON $NO_PROOFS ;;
  sanitizers)
    # With these flags GCC mistakes a union's array for its first member, and warns.
    run -DCMAKE_C_COMPILER=gcc $NO_PROOFS "$FEW_CURVES" -DPAIRKIT_KERNEL_TESTS=OFF \
      -DPAIRKIT_OPTIMIZE=-O1 \
      '-DCMAKE_C_FLAGS=-fsanitize=address,undefined -fno-sanitize-recover=all -DNO_UNROLLING -w'
    ;;
  # The long lists would only repeat what other configurations show, in minutes.
  aarch64) (export NO_LONG_TESTS=1 && emulated -DPAIRKIT_INSECURE=ON) ;;
  arm32) (emulated) ;;
  family) (family) ;;
  *)
    echo "There is no configuration $configuration." >&2
    exit 2
    ;;
  esac
done
