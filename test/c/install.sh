#!/bin/sh
# Installs a build into a folder of its own, and builds the example against it through pkg-config:
# install.sh BUILD CC CURVE
set -eu
prefix=$1/installed
compiler=$2
example=$(dirname "$0")/../../core_c/native/example.c
if ! command -v pkg-config >/dev/null; then
  echo 'Skipped: there is no pkg-config'
  if [ -n "${CI:-}" ]; then exit 1; else exit 77; fi
fi

rm -rf "$prefix"
cmake --install "$1" --prefix "$prefix"
PKG_CONFIG_PATH=$(dirname "$(find "$prefix" -name pairkit.pc)")
export PKG_CONFIG_PATH
libraries=$(pkg-config --variable=libdir pairkit)

# shellcheck disable=SC2046 # pkg-config prints several arguments
"$compiler" -std=c99 -Wall -Wextra -Wpedantic -Werror "$example" -o "$prefix/shared" \
  $(pkg-config --cflags --libs pairkit)
echo "A program may have macros of its own with the names of the core's."
# shellcheck disable=SC2046
"$compiler" -Werror -fsyntax-only -DPAIRKIT_API= -DPAIRKIT_BUILD=1 -DPAIRKIT_API_H "$example" \
  $(pkg-config --cflags pairkit)
LD_LIBRARY_PATH=$libraries "$prefix/shared" "$3"
# shellcheck disable=SC2046
"$compiler" -static "$example" -o "$prefix/static" $(pkg-config --static --cflags --libs pairkit)
"$prefix/static" "$3"

echo "The shared library exports the headers' functions and nothing else."
header=$(find "$prefix" -name pairkit_lists.h)
"$compiler" -E -P "$header" | grep -o 'pairkit_[a-z_]*(' | tr -d '(' | sort >"$prefix/declared"
nm -D --defined-only "$libraries/libpairkit.so" | cut -d ' ' -f 3 | sort | diff "$prefix/declared" -
