#!/usr/bin/env bash
# The pre-commit hook `policylint`: builds in pre-commit's clone on first use, then runs.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# It also stops working, and is built again, when an upgrade takes away a library.
if ! "$root/build/policylint" --version >/dev/null 2>&1; then
  # pre-commit holds back a hook's output until the hook ends.
  { echo "policylint: building once, which takes a few minutes" >/dev/tty; } 2>/dev/null || true
  if ! log=$(POLICYLINT_NO_INSTALL=1 "$root/dev" run --version 2>&1); then
    tail -n 30 <<<"$log" >&2
    echo "policylint: cannot build. With policylint installed, use the hook policylint-system." >&2
    exit 2
  fi
fi
exec "$root/build/policylint" "$@"
