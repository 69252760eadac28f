#!/usr/bin/env bash
# Prints the path of age 1.2 or later, installing it if there is none.
# Older ones know no labels, so the plugin does not encrypt for them.
set -euo pipefail

module=filippo.io/age/cmd/age@v1.2.1
root=$(cd "$(dirname "$0")/.." && pwd)
prefix=$root/build/age

# Ends the script if the program is a recent age. Some builds give no version, so this looks for the
# command by which age offers labels to a plugin.
offer() {
  local path
  if path=$(command -v "$1") && grep -qF extension-labels "$path"; then
    realpath --no-symlinks "$path"
    exit 0
  fi
}

if [ -n "${AGE:-}" ]; then
  offer "$AGE"
  echo "AGE is set to $AGE, which is not age 1.2 or later." >&2
  exit 1
fi

offer age
offer "$prefix/bin/age"

if [[ $(LC_ALL=C apt-cache policy age 2>/dev/null) =~ Candidate:\ ([0-9][^[:space:]]*) ]] &&
  dpkg --compare-versions "${BASH_REMATCH[1]}" ge 1.2; then
  "$root/scripts/need.sh" age && offer age
fi

for conda in micromamba mamba conda; do
  command -v "$conda" >/dev/null || continue
  echo "Installing age from conda-forge into $prefix" >&2
  "$conda" create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge \
    'age>=1.2' >&2 && offer "$prefix/bin/age"
done

# This release still builds with Debian 12's Go.
echo "Building $module into $prefix" >&2
if command -v go >/dev/null || "$root/scripts/need.sh" golang-go; then
  GOBIN=$prefix/bin go install "$module" >&2 && offer "$prefix/bin/age"
fi

echo "Could not install age 1.2 or later. Install it yourself and set AGE to its path." >&2
exit 1
