#!/bin/sh
# The proof must not compile with a formula that has no claim, however that is declared:
# unclaimed.sh COMPILER
set -eu
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp -R core_c/. "$copy"

compile() {
  "$1" -c -DKERNEL_PLAIN -I"$copy/curves/bn254" "$copy/proof/prove.c" -o /dev/null 2>"$copy/errors"
}

compile "$1"
for qualifier in OUTLINE INLINE static 'static inline'; do
  cp core_c/formulas/field.h "$copy/formulas"
  echo "$qualifier void unclaimed(duo *r) { FOR_LIMBS(i) r->limb[i] = times(r->limb[i], 9, 0); }" \
    >>"$copy/formulas/field.h"
  if compile "$1" || ! grep -q unclaimed "$copy/errors"; then
    echo "An unclaimed $qualifier formula went unnoticed." >&2
    exit 1
  fi
done
