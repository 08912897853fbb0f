#!/bin/sh
# Builds one configuration in build/NAME and runs its tests: run.sh NAME [CMAKE OPTION...]
# ONLY_TESTS, if set, is a regular expression for the tests' names.
set -eu
cd "$(dirname "$0")/../.."
name=$1
shift
core_c/cmake/build.sh "$name" all -DPAIRKIT_TESTS=ON "$@"
cd "build/$name"
ctest --parallel "$(getconf _NPROCESSORS_ONLN)" --output-on-failure --no-tests=error \
  --tests-regex "${ONLY_TESTS:-.}"
