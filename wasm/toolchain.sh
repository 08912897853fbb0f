#!/usr/bin/env bash
# Runs a command with the pinned Emscripten, which it first installs under build/ with micromamba:
#   wasm/toolchain.sh npm run build:wasm
set -euo pipefail
tools=$(cd "$(dirname "$0")/.." && pwd)/build/toolchain

if [ ! -x "$tools/emscripten/bin/emcc" ]; then
  micromamba create --yes --quiet --prefix "$tools/emscripten" --channel conda-forge \
    emscripten=4.0.9 clang=21.1.8 lld=21.1.8
fi
# The Binaryen that comes with that package is too old to optimise this code.
if [ ! -d "$tools/node_modules/binaryen" ]; then
  npm install --silent --prefix "$tools" binaryen@123.0.0
fi

# Only emcc goes on the path: the package also brings a Node and a Clang of its own.
mkdir -p "$tools/bin"
printf '#!/bin/sh\nPATH="%s:%s" exec emcc "$@"\n' "$tools/emscripten/bin" "$PATH" >"$tools/bin/emcc"
chmod +x "$tools/bin/emcc"
PATH=$tools/bin:$PATH EM_BINARYEN_ROOT=$tools/node_modules/binaryen exec "$@"
