#!/bin/sh
# run.sh list|image|database [SECONDS]: fuzzes one parser with libFuzzer, ASan and UBSan, in build-fuzz/.
# Needs clang, with its runtime (Debian: clang and libclang-rt-dev). Make a test of whatever it finds.
set -eu
cd "$(dirname "$0")/../.."
target=${1:?which parser: list, image or database}
work=build-fuzz
checks='-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS -O1 -gline-tables-only'

CC=clang CXX=clang++ sh examples/setup.sh $work --buildtype=plain -Db_lundef=false \
  "-Dcpp_args=$checks -fsanitize=fuzzer-no-link" >/dev/null
ninja -C $work lib/libasterism.a
# shellcheck disable=SC2086
clang++ -std=c++17 $checks -fsanitize=fuzzer -Ilib -Ilib/include -Itests "tests/fuzz/$target.cpp" \
  tests/support/scenes.cpp $work/lib/libasterism.a -o "$work/fuzz_$target"

corpus=$work/corpus_$target
mkdir -p "$corpus"
case $target in
list) printf 'Title\r\nImage;object;azimuth;elevation\r\n"a ""b"".jpg";mug;12,5;-1e1\r\n' >"$corpus/seed" ;;
image)
  cp tests/tool/fixtures/*.jpg "$corpus"
  printf 'P6 #\n1 1 999\nabcdef' >"$corpus/ppm"
  ;;
esac
"$work/fuzz_$target" -max_total_time="${2:-600}" -max_len=1024 -timeout=20 -artifact_prefix=$work/ "$corpus"
