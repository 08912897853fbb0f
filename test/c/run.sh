#!/bin/sh
# Builds one configuration in build/NAME and runs its tests: run.sh NAME [CMAKE OPTION...]
# ONLY_TESTS, if set, is a regular expression for the tests' names.
set -eu
cd "$(dirname "$0")/../.."
folder=build/$1
shift
jobs=$(getconf _NPROCESSORS_ONLN)

cmake -S core_c -B "$folder" --log-level=WARNING -DPAIRKIT_TESTS=ON -DCMAKE_RULE_MESSAGES=OFF \
  -DCMAKE_TARGET_MESSAGES=OFF "$@"
cmake --build "$folder" --parallel "$jobs"
cd "$folder"
ctest --parallel "$jobs" --output-on-failure --no-tests=error --tests-regex "${ONLY_TESTS:-.}"
