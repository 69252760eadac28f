#!/usr/bin/env bash
# Usage: python-tools.sh NAME REQUIREMENTS
# Installs a requirements file into the environment build/NAME, and prints where its programs are.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
environment=$root/build/$1

if ! cmp --silent "$2" "$environment/installed.txt"; then
  echo "Installing $2 into $environment" >&2
  "$root/scripts/need.sh" python3-venv
  python3 -m venv --clear "$environment"
  "$environment/bin/pip" install --quiet --no-compile --requirement "$2" >&2
  cp "$2" "$environment/installed.txt"
fi
echo "$environment/bin"
