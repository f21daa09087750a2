#!/bin/sh
# run.sh [MESON OPTION...]: builds everything and runs the tests, in build/ or in the folder that BUILD names.
set -eu
cd "$(dirname "$0")/.."
folder=${BUILD:-build}
sh examples/setup.sh "$folder" "$@"
ninja -C "$folder"
meson test -C "$folder" --print-errorlogs
