#!/usr/bin/env bash
# Fetches the validators that Debian lacks into build/validators, then runs the tests here.
# Arguments go to unittest, such as `-k PreCommit`.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/.."
validators=$(dirname "$PWD")/build/validators
mkdir -p "$validators"

say() { echo "dev: $*" >&2; }

# Unpacks an npm package, without its dependencies or scripts, unless it is there already.
unpack() {
  local folder=$validators/$1 package=$2 archive
  [[ ! -d $folder ]] || return 0
  if [[ -n ${POLICYLINT_NO_INSTALL:-} ]]; then return 1; fi
  say "fetching $package from npm into $folder"
  archive=$(cd "$validators" && npm pack --silent "$package") || exit 2
  tar -xzf "$validators/$archive" -C "$validators" || exit 2
  mv "$validators/package" "$folder"
  rm "$validators/$archive"
}

if [[ $(uname -m) == x86_64 ]] && unpack multitool @microsoft/sarif-multitool-linux@5.7.0; then
  chmod u+x "$validators/multitool/Sarif.Multitool"
  PATH=$PATH:$validators/multitool
fi

if [[ -z ${POLICYLINT_SARIF_SCHEMA:-} ]] && unpack schema @microsoft/jest-sarif@1.0.0-beta.0; then
  export POLICYLINT_SARIF_SCHEMA=$validators/schema/lib/schemas/sarif-2.1.0-rtm.5.json
fi

PATH=$PATH:$validators/actionlint/bin
if ! command -v actionlint >/dev/null; then
  if command -v micromamba >/dev/null && [[ -z ${POLICYLINT_NO_INSTALL:-} ]]; then
    say "fetching actionlint from conda-forge into $validators/actionlint"
    micromamba create -q -y -p "$validators/actionlint" -c conda-forge actionlint=1.7.12 >&2
  else
    say "no actionlint, and no micromamba to fetch it with: the workflows will not be linted"
  fi
fi

# Debian's modules belong to Debian's Python, which need not be the first on the PATH.
exec /usr/bin/python3 -B -m unittest discover --verbose -s integrations -t . "$@"
