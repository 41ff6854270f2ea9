# Kinds of word in a command pattern. The first two show when its brackets are not nested as meant.

# Programs that take no subcommand and start no other program. Two of them in a row are a list of
# programs, not a command.
plain_programs: [awk, cat, chgrp, chmod, chown, cp, curl, dd, echo, fdisk, find, ftp, grep, halt,
                 head, kill, killall, ln, ls, mkdir, mkfs, mv, nc, ncat, netcat, pkill, poweroff,
                 pwd, reboot, rg, rm, rmdir, rsync, scp, sed, sftp, shred, shutdown, socat, tail,
                 telnet, touch, unlink, wc, wget]

# Subcommands that are no program of their own.
subcommands: [add, apply, build, checkout, clean, commit, delete, deploy, destroy, fetch, log,
              merge, pr, publish, pull, push, rebase, run, status, uninstall]

# Commands that exist only inside a shell.
shell_builtins: [., alias, eval, exec, export, history, set, source, trap, ulimit, umask, unset]
