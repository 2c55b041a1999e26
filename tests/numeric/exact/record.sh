#!/bin/sh
# Records the digests that test_exact.py expects. Needs NVIDIA's own nvcc and a GPU.
set -eu
cd "$(dirname "$0")"
built=$(mktemp)
trap 'rm -f "$built"' EXIT
for source in *.cu; do
  nvcc -arch=native "$source" -o "$built"
  for rounds in 2 256; do
    "$built" $rounds >"nvcc/${source%.cu}.$rounds.txt"
  done
done
