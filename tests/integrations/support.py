"""Scratch projects, and a git remote that holds this checkout as it is now."""

from __future__ import annotations

import atexit
import functools
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
BINARY = BUILD / "policylint"

RULES = ".codex/rules/git.rules"
# `git push origin main --force` gets past the ban: an error.
FAULTY_RULES = (
    'prefix_rule(pattern = ["git", "push"], decision = "allow")\n'
    'prefix_rule(pattern = ["git", "push", "--force"], decision = "forbidden")\n'
)
SOUND_RULES = 'prefix_rule(pattern = ["git", "push"], decision = "prompt")\n'

Finished = subprocess.CompletedProcess[str]


@functools.cache
def environment() -> dict[str, str]:
    """Free of the user's git settings, and with the main build's flags so that ccache hits."""
    cache = dict(re.findall(r"^(\w+):\w+=(.*)$", (BUILD / "CMakeCache.txt").read_text(), re.M))
    variables = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    for role in ("AUTHOR", "COMMITTER"):
        variables |= {f"GIT_{role}_NAME": "test", f"GIT_{role}_EMAIL": "test@example.invalid"}
    return variables | {
        "GIT_CONFIG_GLOBAL": os.devnull,
        "CXX": cache["CMAKE_CXX_COMPILER"],
        "CXXFLAGS": cache["CMAKE_CXX_FLAGS"],
    }


def run(
    *words: str | Path, cwd: Path = ROOT, env: Mapping[str, str] = {}, status: int | None = 0
) -> Finished:
    """Fails the test unless the exit status is `status`; None takes any."""
    finished = subprocess.run(
        words,
        cwd=cwd,
        env={**environment(), **env},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        check=False,
    )
    if status is not None and finished.returncode != status:
        raise AssertionError(
            f"{words} gave {finished.returncode}, not {status}\n{finished.stdout}{finished.stderr}"
        )
    return finished


def write(folder: Path, files: Mapping[str, str]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


@functools.cache
def remote() -> tuple[str, str]:
    """The URL and the revision. Changes that are not yet committed are in it."""
    folder = Path(tempfile.mkdtemp(prefix="policylint-remote-"))
    atexit.register(shutil.rmtree, folder)
    listing = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").stdout
    for name in filter(None, listing.split("\0")):
        if os.path.lexists(ROOT / name):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name, follow_symlinks=False)
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run("git", "commit", "-m", "Snapshot", cwd=folder)
    return folder.as_uri(), run("git", "rev-parse", "HEAD", cwd=folder).stdout.strip()


def as_published(text: str) -> str:
    """Points an example from the docs at `remote()`."""
    url, revision = remote()
    text = text.replace("https://github.com/OWNER/policylint.git", url)
    return re.sub(r"\bREVISION\b", revision, text)


def code_blocks(page: str, language: str) -> list[str]:
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text(), re.M | re.S)


class ScratchTest(unittest.TestCase):
    """Each test has a folder outside the checkout, with an empty git project in it."""

    def setUp(self) -> None:
        self.scratch = Path(tempfile.mkdtemp(prefix="policylint-test-")).resolve()
        self.addCleanup(shutil.rmtree, self.scratch)
        self.project = self.scratch / "a project"
        run("git", "init", self.project)

    def clone(self) -> Path:
        run("git", "clone", remote()[0], self.scratch / "clone")
        return self.scratch / "clone"

    def path_with(self, scripts: Mapping[str, str]) -> dict[str, str]:
        """An environment in which these shell scripts come first on the PATH."""
        folder = self.scratch / "first on path"
        write(folder, {name: f"#!/bin/sh\n{text}\n" for name, text in scripts.items()})
        for name in scripts:
            (folder / name).chmod(0o755)
        return {"PATH": f"{folder}:{os.environ['PATH']}"}

    def path_with_policylint(self) -> dict[str, str]:
        return self.path_with({"policylint": f'exec "{BINARY}" "$@"'})

    def assert_checks_policies(self, *command: str | Path) -> None:
        """The main job: `command` fails a faulty project and passes a sound one."""
        write(self.project, {RULES: FAULTY_RULES})
        self.assertIn("deny-bypassed", run(*command, cwd=self.project, status=1).stdout)
        write(self.project, {RULES: SOUND_RULES})
        run(*command, cwd=self.project)
