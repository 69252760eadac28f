#!/usr/bin/env bash
# Checks the files under system/: the unit and the group with systemd's tools, and the udev rule and the
# module's options on a guest's kernel. Run it from the top, after building the programs.
set -euo pipefail

programs=${CARGO_TARGET_DIR:-$PWD/target}/debug
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# A setting that systemd does not know gives only a message.
sed "s|/usr/local/bin|$programs|" system/systemd/system/bike.service >"$work/bike.service"
systemd-analyze verify "$work/bike.service" 2>&1 | diff /dev/null -

mkdir "$work/etc"
systemd-sysusers --root "$work" "$PWD/system/sysusers.d/bike.conf"
grep '^bike:' "$work/etc/group"

cat >"$work/in-guest.sh" <<'SCRIPT'
set -eux
grep -x Y /sys/module/vfio_pci/parameters/disable_idle_d3
echo bike:x:1500:user >>/etc/group
mkdir -p /etc/udev/rules.d /run/udev
node=$(ls /sys/class/vfio)
chown root "/dev/vfio/$node"
after_rule() {
  sed "$1" 60-bike.rules >/etc/udev/rules.d/60-bike.rules
  udevadm test "/sys/class/vfio/$node" >/dev/null 2>&1
  stat -c '%G %a' "/dev/vfio/$node"
}
[ "$(after_rule s/B1CE/0007/)" = 'root 600' ]
[ "$(after_rule '')" = 'bike 660' ]
su user -c 'ulimit -l 1024; ./bike --backend fpga devices'
SCRIPT
"$programs/bike-sim" guest --root --with udevadm --with system/udev/rules.d/60-bike.rules \
  --with "$programs/bike" --with "$work/in-guest.sh" -- sh in-guest.sh
