#!/bin/sh
# setup.sh FOLDER [MESON OPTION...]: installs what a build needs and is missing, and configures FOLDER.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
folder=$1
shift

has() { command -v "$1" >/dev/null 2>&1; }

missing=
has meson || missing="$missing meson"
has ninja || missing="$missing ninja"
[ -n "${CXX:-}" ] || has c++ || has g++ || has clang++ || missing="$missing g++"

if [ -n "$missing" ]; then
  sudo=
  [ "$(id -u)" = 0 ] || sudo="sudo "
  renamed() { echo "$missing" | sed "$1"; }
  if has apt-get; then
    install="${sudo}apt-get update -qq && ${sudo}apt-get install -y -qq$(renamed 's/ninja/ninja-build/')"
  elif has dnf; then
    install="${sudo}dnf install -y$(renamed 's/ninja/ninja-build/; s/g++/gcc-c++/')"
  elif has pacman; then
    install="${sudo}pacman -S --needed --noconfirm$(renamed 's/g++/gcc/')"
  elif has apk; then
    install="${sudo}apk add$(renamed 's/ninja/samurai/')"
  elif has brew; then
    install="brew install$(renamed 's/g++/gcc/')"
  else
    echo "Please install:$missing" >&2
    exit 1
  fi
  echo "Missing:$missing. Installing with: $install"
  if ! DEBIAN_FRONTEND=noninteractive sh -c "$install"; then
    echo "That failed. Please install:$missing" >&2
    exit 1
  fi
fi

if [ ! -f "$folder/build.ninja" ]; then
  meson setup "$@" "$folder" "$root"
elif [ $# -gt 0 ]; then
  meson configure "$@" "$folder"
fi
