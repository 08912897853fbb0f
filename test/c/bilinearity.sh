#!/bin/sh
# bilinearity.sh COUNT [SEED [CURVE [BACKEND]]]
set -eu
cd "$(dirname "$0")/../.."
core_c/cmake/build.sh bilinearity bilinearity -DPAIRKIT_TESTS=ON "-DPAIRKIT_CURVES=${3:-bn256}"
exec build/bilinearity/test/bilinearity "$@"
