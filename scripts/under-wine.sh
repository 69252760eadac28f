#!/usr/bin/env bash
# Usage: under-wine.sh WINDOWS-PROGRAMS NATIVE-PROGRAMS
# Runs the two commands for Windows as a user would, and exchanges files with the native ones.
set -euo pipefail

windows=$(realpath "$1") native=$(realpath "$2")
work=$(mktemp -d)
export WINEPREFIX=$work/prefix WINEDEBUG=-all
trap 'wineserver --kill --wait || true; rm -rf "$work"' EXIT

wineboot --init 2>/dev/null
x86_64-w64-mingw32-gcc -shared -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" \
  "$(dirname "$0")/process-prng.c"
cd "$work"

WINEPATH=$(winepath --windows "$windows")
export WINEPATH
bike() { wine bike.exe "$@"; }
plugin() { wine age-plugin-bike.exe "$@"; }
# Wine's shell does not pass the status on, so any message is a failure.
in_shell() {
  wine cmd /c "$1" 2>log
  [ ! -s log ] || { cat log >&2 && exit 1; }
}

# Usage: modes MODE FILE...
# Wine keeps no access lists. It turns one that names this user alone into mode 770, and a file with no
# list of its own gets what the umask gives.
umask 022
modes() {
  for file in "${@:2}"; do
    [[ $(stat -c %a "$file") == "$1" ]] || { stat -c "%n has mode %a, not $1." "$file" >&2 && exit 1; }
  done
}

bike selftest --full

for level in 1 3 5; do
  bike --force keygen --level $level --secret-key alice.key --public-key alice.pub
  "$native/bike" --force encaps --public-key alice.pub --ciphertext message.ct >sent
  rm -f received
  in_shell 'bike decaps --secret-key alice.key --ciphertext message.ct >received'
  cmp sent received
  bike --force encaps --public-key alice.pub --ciphertext message.ct --shared-secret sent.bin
  "$native/bike" --force decaps --secret-key alice.key --ciphertext message.ct --shared-secret received.bin
  cmp sent.bin received.bin
  modes 770 alice.key received sent.bin
  modes 644 alice.pub message.ct
done
echo "Keys and ciphertexts pass both ways, and only their owner can read the secrets."

cp alice.key kept
if bike keygen --secret-key alice.key --public-key new.pub 2>log; then exit 1; fi
grep 'already exists' log
cmp alice.key kept

bike keygen --count 9 --out-dir keys
bike encaps --in-dir keys --out-dir out
bike decaps --in-dir keys --in-dir out --out-dir in
diff -r --exclude '*.ct' out in
modes 750 keys # Here Wine applies the umask too.
modes 770 keys/*.key in/*
[ -z "$(find . -name prefix -prune -o -name '.bike*' -print)" ]
echo "Batches agree, and nothing is left behind."

plugin --generate --output age.key
in_shell 'age-plugin-bike --generate >shell.key'
modes 770 age.key shell.key
for key in age.key shell.key; do
  plugin --recipient $key | grep '^age1bike' | cmp - <("$native/age-plugin-bike" --recipient $key)
done
echo "The plugin's identities are private, and give the native recipient."
