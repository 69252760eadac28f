#!/usr/bin/env bash
# Fails unless the committed bitstream is the one in its manifest, built from the committed sources.
set -euo pipefail

cd "$(dirname "$0")/../.."

# Usage: expect FIELD COMPLAINT <CONTENT
expect() {
  grep --quiet --line-regexp "$1_sha256: $(sha256sum | cut -d ' ' -f 1)" bitstreams/ulx3s.manifest || {
    echo "hw/bitstreams/ulx3s.bit.gz $2. Run 'make bitstream BOARD=ulx3s' and commit the result." >&2
    exit 1
  }
}

gzip --decompress <bitstreams/ulx3s.bit.gz | expect bitstream "is not the one in its manifest"
expect verilog "was built from other Verilog" <generated/ulx3s.v
expect constraints "was built for other pins" <boards/ulx3s/pins.lpf
echo "The ULX3S's bitstream is current."
