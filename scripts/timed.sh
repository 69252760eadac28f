#!/usr/bin/env bash
# Usage: timed.sh TIMES TARGET...
# Makes each target in turn until one fails, and appends its time to the file TIMES.
set -euo pipefail

times=$1
shift
for target in "$@"; do
  SECONDS=0 verdict=ok
  make --no-print-directory "$target" || verdict=FAILED
  printf '%5d s  %-6s  %s\n' "$SECONDS" "$verdict" "$target" >>"$times"
  [ "$verdict" = ok ]
done
