#!/bin/sh
# Builds one configuration in build/NAME, from the repository's root:
# build.sh NAME TARGET [CMAKE OPTION...]
set -eu
folder=build/$1
target=$2
shift 2
cmake -S core_c -B "$folder" --log-level=WARNING -DCMAKE_RULE_MESSAGES=OFF \
  -DCMAKE_TARGET_MESSAGES=OFF "$@"
cmake --build "$folder" --target "$target" --parallel "$(getconf _NPROCESSORS_ONLN)"
