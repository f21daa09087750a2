#!/bin/sh
# Builds the tool, teaches it four pictures, and finds them in a fifth.
set -eu
cd "$(dirname "$0")/.."
sh examples/setup.sh build
ninja -C build examples/asterism

show() {
  printf '\n$ %s\n' "$*"
  "$@"
}

mkdir -p build/demo
rm -f build/demo/samples.db build/demo/desk.jpg
show build/examples/asterism enroll build/demo/samples.db examples/samples/objects
show build/examples/asterism query build/demo/samples.db examples/samples/desk.jpg --draw build/demo
printf '\nOpen %s to see the outlines.\n' "$PWD/build/demo/desk.jpg"
