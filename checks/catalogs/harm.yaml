# Words by which `deny-bypassed` picks the safest of several witnesses.

# These can stop or wipe a machine, whatever follows.
ruinous: [dd, diskutil, fdisk, halt, mkfs, parted, poweroff, reboot, shutdown, wipefs]

# These lose data, or do what cannot be taken back.
destructive: [--delete, --force, --force-with-lease, --hard, --mirror, -D, -delete, -f, DELETE, apply,
              checkout, chmod, chown, clean, clear, close, delete, deploy, destroy, down, drop,
              dropdb, filter-branch, kill, killall, merge, mv, pkill, prune, publish, purge, push,
              remove, reset, restore, rm, rmdir, shred, truncate, uninstall, unlink, unpublish,
              upload]

# Operands that make a destructive command worse, and the sample operand that makes it milder.
vital_places: [/, /*, /bin, /boot, /etc, /home, /usr, /var, /Users, "~", ~/, ~/*, $HOME, ., .., "*",
               .git]
scratch_places: [x]

# These lose nothing and are easily taken back, so to let one by is a note.
reversible: [[git, add], [git, stage], [trash]]
