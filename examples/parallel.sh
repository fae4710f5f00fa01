#!/usr/bin/env bash
# Annotates one file in shards with GNU parallel, and prints the games in their order.
#
#     examples/parallel.sh games.pgn 16 --effort fast > annotated.pgn
#
# For several machines that see the file at the same path, set PARALLEL='--sshloginfile hosts'.
set -euo pipefail
input=$1
shards=$2
shift 2

seq "$shards" |
  parallel --keep-order --quote \
    "${KIBITZER:-kibitzer}" annotate "$input" --shard "{}/$shards" --jobs 1 "$@"
