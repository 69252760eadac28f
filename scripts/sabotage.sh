#!/usr/bin/env bash
# Usage: sabotage.sh [FAULT...]
# Puts each fault into a copy of the source, and succeeds if the check meant for it then fails.
# shellcheck disable=SC2016 # The dollars in the faults are Perl's.
set -euo pipefail

root=$PWD
copy=$root/target/sabotage/source
core=crates/bike-core/src
# In the usual directory, Cargo would later take a broken build for that of the real source.
export CARGO_TARGET_DIR=$root/target/sabotage/builds

fresh_copy() {
  rm -rf "$copy"
  mkdir -p "$copy"
  git -C "$root" ls-files -z | tar -C "$root" --null --files-from - -c | tar -C "$copy" -xm
  cd "$copy"
}

# Usage: edit FILE PERL-SUBSTITUTION
edit() {
  perl -0pi -e "$2 or die qq(the fault no longer fits $1\\n)" "$1"
}

# Usage: must_fail PATTERN COMMAND...
# The pattern tells the check's own verdict from a copy that does not build.
must_fail() {
  local pattern=$1 log=$copy/log
  shift
  if "$@" >"$log" 2>&1 || ! grep -m 3 -E "$pattern" "$log"; then
    tail -n 30 "$log"
    echo "MISSED by: $*" >&2
    exit 1
  fi
  echo "caught by: $*"
}

both_tools_fail() {
  must_fail '^FAILED' scripts/evidence.sh 3 valgrind --levels 1 "$@"
  must_fail '^FAILED' scripts/evidence.sh 3 trace --levels 1 "$@"
}

no_barrier() {
  grep -rlF '"/* {0' $core | while read -r file; do
    edit "$file" 's{core::arch::asm!\(\s*"/\* \{0.*?\n\s*\);}{}gs'
  done
  both_tools_fail --only 'mask barrier'
}

secret_branch() {
  edit $core/kem/mod.rs 's{(\n\s*let accepted = .*?;)}{$1 if accepted.word() == 0 { core::hint::black_box(&m[i]); }}s'
  both_tools_fail --only decaps
}

no_wiping() {
  edit $core/scratch.rs 's{ct::wipe\(self\.0\);}{}'
  must_fail '^FAILED' scripts/evidence.sh 3 wiping --levels 1 --only keygen,encaps,decaps
}

no_reencryption() {
  edit $core/kem/mod.rs 's{(\n\s*let accepted = .*?;)}{$1 let accepted = crate::ct::Mask::odd(1);}s'
  must_fail '^test .* FAILED' cargo test --locked -p bike-core --test edge_vectors
}

no_comparison() {
  edit crates/bike-fpga/src/dispatch/call.rs 's{!self\.sends_all\(\) \|\| agrees}{true || agrees}'
  must_fail '^test .*every_lie.* FAILED' cargo test --locked -p bike-fpga --test scheduler secrets::under_always
}

[ $# -gt 0 ] || set -- no_barrier secret_branch no_wiping no_reencryption no_comparison
for fault in "$@"; do
  echo "== sabotage: $fault"
  fresh_copy
  case $fault in
    no_barrier) no_barrier ;;
    secret_branch) secret_branch ;;
    no_wiping) no_wiping ;;
    no_reencryption) no_reencryption ;;
    no_comparison) no_comparison ;;
    *) echo "There is no fault called $fault." >&2 && exit 2 ;;
  esac
done
