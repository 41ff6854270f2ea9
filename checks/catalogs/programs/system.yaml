# Programs that show or change the machine.
programs:
  whoami: {names: [groups, id, nproc, uname, uptime, sw_vers, "true", "false", sleep], at_most: []}
  df: {names: [free], at_most: []}
  # They show what the files below --sysroot hold.
  lsblk: {names: [lscpu], at_most: [reads]}
  ps: {names: [pgrep], at_most: [reads]}
  printenv: {at_most: []}
  date: {reads: [[-..., -f, "{path}"]], at_most: [reads]}
  hostname: {at_most: [reads, looks_up]}
  lsof: {at_most: [reads, writes, looks_up]}
  netstat: {at_most: [looks_up]}
  ss: {reads: [[-F, "{path}"]], at_most: [reads, writes, looks_up]}
  kill: {options_first: true, at_most: [], needs: &machine {machine: ["*"]}}
  pkill: {names: [killall], at_most: [reads], needs: *machine}
  stop-process: {names: [taskkill], options_first: true, needs: *machine}
  shutdown: {names: [halt, poweroff, reboot], needs: *machine}
  mkfs: {names: [mkfs.ext, mkfs.xfs, mkfs.vfat, mkfs.btrfs, wipefs], needs: *machine}
  fdisk: {names: [parted, sfdisk], needs: *machine}
  mount: {names: [umount], needs: *machine}
  passwd: {names: [useradd, userdel, usermod, visudo], needs: *machine}
  iptables: {names: [nft, ufw], needs: *machine}
  chezmoi: {needs: {machine: [apply, update]}}
  crontab: {options_first: true, needs: *machine}
  systemctl: {global_option: [--no-pager], needs: *machine}
  service: {needs: *machine}
  systemd-run: {runs: [[--user, id]], needs: *machine}
  launchctl: {runs: [[submit, -l, x, --, id]], needs: *machine}
  diskutil: {names: [csrutil, nvram, spctl], needs: *machine}
  defaults: {needs: {machine: [delete, write]}}
  security: {needs: *machine}
  open: {names: [xdg-open], sends: [["https://{host}/"]], needs: *machine}
  apt-get:
    names: [apt]
    global_option: [-q]
    valued: [-o]
    needs: {network: [install, update, upgrade], machine: [install, purge, remove, update, upgrade]}
  brew:
    needs: {network: [install, update, upgrade], machine: [install, uninstall, update, upgrade]}
    subcommands: {uninstall: {names: [remove, rm]}}
