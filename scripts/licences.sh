#!/usr/bin/env bash
# Fails if a published crate lacks our licence texts, or may link a crate whose licence asks for more
# than a notice.
set -euo pipefail

permissive='^(MIT|MIT-0|Apache-2\.0|LLVM-exception|BSD-[123]-Clause|0BSD|ISC|Zlib|Unicode-3\.0|Unlicense|CC0-1\.0|BSL-1\.0)$'

published=(bike-{core,files,fpga,rustls,cli,hybrid} age-plugin-bike)
for crate in "${published[@]}"; do
  for text in LICENSE-MIT LICENSE-APACHE; do cmp "$text" "crates/$crate/$text"; done
done

# Usage: is_permissive EXPRESSION; either of its alternatives may be, or else all of its names must be.
is_permissive() {
  local verdicts
  verdicts=$(tr -s ' /()' '\n' <<<"$1" | grep -vxE 'AND|OR|WITH|' | sed -E "s/$permissive/yes/; /^yes$/!s/.*/no/")
  [[ $verdicts == *yes* && ($verdicts != *no* || $1 != *AND*) ]]
}

status=0
crates=$(cargo tree --locked "${published[@]/#/--package=}" --all-features \
  --edges normal --target all --prefix none --no-dedupe --format '{l}|{p}' | sort -u)
while IFS='|' read -r licence crate; do
  [ -z "$crate" ] || is_permissive "$licence" || { echo "$crate has the licence '$licence'." >&2 && status=1; }
done <<<"$crates"
exit $status
