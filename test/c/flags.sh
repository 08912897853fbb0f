#!/bin/sh
# Under each flag that changes floating point, the bare sources must refuse to build or be right:
# flags.sh FOLDER KERNEL EMULATOR COMPILER...
set -eu
core=$(dirname "$0")/../../core_c
program=$1/flags
kernel=$2
emulator=$3
shift 3

# Prints what becomes of the flags.
try() {
  # shellcheck disable=SC2086 # an emulator has arguments, or is empty
  if ! "$@" -w -DNO_UNROLLING "-DKERNEL_$kernel" "-I$core" "-I$core/curves/bn254" \
    "$(dirname "$0")/core/flags.c" -lm -o "$program" 2>"$program.log"; then
    if grep -q 'pairkit needs exact floating point' "$program.log"; then echo refused; else cat "$program.log"; fi
  elif $emulator "$program"; then echo right; else echo wrong; fi
}

test "$(try "$@" -O2)" = right
while read -r flags; do
  # shellcheck disable=SC2086 # a list of flags
  outcome=$(try "$@" $flags)
  echo "$flags: $outcome"
  [ "$outcome" = right ] || [ "$outcome" = refused ]
done <<END
-Ofast
-O2 -ffast-math
-O2 -ffast-math -fno-finite-math-only
-O2 -funsafe-math-optimizations
-O0 -funsafe-math-optimizations
-O2 -funsafe-math-optimizations -fno-associative-math
-O2 -funsafe-math-optimizations -fsigned-zeros
-O2 -fassociative-math -fno-signed-zeros -fno-trapping-math
-O2 -fsingle-precision-constant
-O2 -ffinite-math-only -ffp-contract=fast $(if [ -z "$emulator" ]; then echo -march=native; fi)
END
