"""The policies that `policylint init` writes, and requests that they speak of."""

from __future__ import annotations

import subprocess
import tempfile
from pathlib import Path

from policy_case import REQUIREMENTS, USER, Case, Dice, Request

PRESETS = ["balanced", "strict"]
COMMANDS = ["ls", "git status", "git push origin --force", "git reset --hard", "sudo ls", "rm -f a"]
FILES = ["repo/a.txt", "repo/.env", "repo/src/.env", "home/.bashrc", "home/.ssh/id", "home/.netrc"]


def initial_files(binary: Path, *options: str) -> dict[str, str]:
    with tempfile.TemporaryDirectory() as name:
        command = [str(binary.resolve()), "init", "-C", name, *options]
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        paths = [path for path in Path(name).rglob("*") if path.is_file()]
        return {f"repo/{path.relative_to(name)}": path.read_text() for path in paths}


def generate(binary: Path, dice: Dice) -> Case:
    files = dict.fromkeys(FILES, "")
    files[f"{USER}/config.toml"] = '[projects."{root}/repo"]\ntrust_level = "trusted"\n'
    has_project = dice.chance(75)
    if has_project:
        files |= initial_files(binary, "--preset", dice.choice(PRESETS))
    if not has_project or dice.chance(50):
        written = initial_files(binary, "--org", "--preset", dice.choice(PRESETS))
        files[REQUIREMENTS] = written["repo/deploy/requirements.toml"]
    if dice.chance(50):
        requests = [Request("run", text, up) for text in COMMANDS for up in (False, True)]
    else:
        requests = [Request(kind, f"{{root}}/{to}") for to in FILES for kind in ("read", "write")]
    return Case(dict(sorted(files.items())), "repo", requests)
