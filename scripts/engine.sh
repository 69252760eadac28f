#!/usr/bin/env bash
# Writes one engine as stand-alone Verilog. `scripts/engine.sh --help` lists the options.
set -euo pipefail

hw=$(cd "$(dirname "$0")/../hw" && pwd)
if ! command -v mvn >/dev/null; then
  echo "Maven is missing; 'make hw-tools' installs it." >&2
  exit 1
fi

mvn --batch-mode --quiet --file "$hw/pom.xml" compile dependency:build-classpath@libraries >&2
exec java -Xss16m -classpath "$hw/target/classes:$(cat "$hw/target/libraries.txt")" \
  bike.generator.Generator "$@"
