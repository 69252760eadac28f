#!/bin/busybox sh
# shellcheck shell=dash
# The guest's first process. It gives the card a driver, runs /command, and reports its status.
# If it ends early the kernel panics, and bike-sim shows the console.
set -eu

/bin/busybox mkdir -p /dev /etc /proc /sys /tmp
/bin/busybox --install -s /bin
export PATH=/bin
mount -t proc proc /proc
mount -t sysfs sysfs /sys
mount -t devtmpfs devtmpfs /dev
ln -s /proc/self/fd /dev/fd
chmod 755 /
chmod 1777 /tmp
printf 'root:x:0:0::/:/bin/sh\nuser:x:1000:1000::/home/user:/bin/sh\n' >/etc/passwd
printf 'root:x:0:\nuser:x:1000:\n' >/etc/group
chown -R user:user /home/user

depmod
for module in virtio_pci virtio_console vfio_iommu_type1; do modprobe $module; done
if [ -e /xdma.ko ]; then
  insmod /xdma.ko
  chown user /dev/xdma*
else
  modprobe vfio-pci
  # Without an IOMMU there is no group, which is for the command to find out.
  find /dev/vfio -name '[0-9]*' -exec chown user {} +
  chmod 666 /dev/vfio/vfio
fi

# The ports appear a moment after their module.
until [ -e /dev/vport0p4 ] || [ -e /dev/vport1p4 ]; do sleep 0.1; done
number=0
for name in output errors control removals; do
  number=$((number + 1))
  ln -s /dev/vport?p$number /dev/$name
done
chmod 666 /dev/control

# As the controller of a slot does when its card is pulled.
while read -r address; do
  echo 1 >"/sys/bus/pci/devices/$address/remove"
done </dev/removals &

bike-card begin
status=0
su "$(cat /account)" /command </dev/null >/dev/output 2>/dev/errors || status=$?

# A write to freed memory is otherwise found only when that memory is used again.
for cache in /sys/kernel/slab/kmalloc-*; do echo 1 >"$cache/validate"; done
bike-card exit $status
poweroff -f
