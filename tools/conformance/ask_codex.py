#!/usr/bin/env python3
"""Asks the real Codex what it does with shell commands, without running them.

CASE is a folder as real_codex.sh takes it; TRUST and CODEX_VERSION apply. Prints a JSON line for
each command: its `decision`; with `asks`, the `approver` and what happens `if_approved`; with
`refused`, the `reason`. The case's MCP servers and trusted hooks do run, inside the runner.
"""

from __future__ import annotations

import argparse
import dataclasses
import hashlib
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from policy_case import SYSTEM, USER, Case, Request, fill

Json = dict[str, Any]

HERE = Path(__file__).resolve().parent
RUNNER_ROOT = "/case"


def observe(folder: Path, cwd: str, requests: list[Request], generated: bool = False) -> Json:
    """The report of observe.py. A generated case has its own trust entry, or none on purpose."""
    script = f"exec python3 -BS /opt/conformance/observe.py {requests[0].kind}"
    job = {
        "cwd": f"{RUNNER_ROOT}/{cwd}",
        "app_server_only": not generated,
        "requests": [dataclasses.asdict(request) for request in requests],
    }
    done = subprocess.run(
        [HERE / "real_codex.sh", folder, "--shell", script],
        input=fill(json.dumps(job), RUNNER_ROOT),
        stdout=subprocess.PIPE,
        env=os.environ | ({"TRUST": "0"} if generated else {}),
        text=True,
        check=False,
    )
    if done.returncode != 0:
        print("conformance: could not run Codex", file=sys.stderr)
        sys.exit(2)
    report: Json = json.loads(done.stdout)
    return report


def observe_case(case: Case) -> Json:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        case.write(folder / "root", RUNNER_ROOT)
        for place, layer in ((USER, "home"), (SYSTEM, "system")):
            (folder / "root" / place).rename(folder / layer)
        return observe(folder, case.cwd, case.requests, generated=True)


def ask_codex(case: Case, cache: Path | None) -> Json:
    if cache is None:
        return observe_case(case)
    key = repr((case, os.environ.get("CODEX_VERSION"))).encode()
    for tool in ("real_codex.sh", "observe.py", "codex_session.py", "mock_servers.py"):
        key += (HERE / tool).read_bytes()
    file = cache / f"{hashlib.sha256(key).hexdigest()}.json"
    if not file.exists():
        cache.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(observe_case(case)))
    report: Json = json.loads(file.read_text())
    return report


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--escalate", action="store_true", help="ask to leave the sandbox")
    parser.add_argument("case", type=Path, metavar="CASE")
    parser.add_argument("commands", nargs="+", metavar="COMMAND")
    args = parser.parse_args()
    if not args.case.is_dir():
        parser.error(f"{args.case} is not a folder")
    if any(re.search("apply_?patch", command) for command in args.commands):
        parser.error("Codex carries out apply_patch itself, so it cannot be tried harmlessly")

    report = observe(args.case, "repo", [Request("run", c, args.escalate) for c in args.commands])
    if "answers" not in report:
        sys.exit(f"Codex gave no decision: {report.get('will_not_start') or report['broken']}")
    for warning in report["warnings"]:
        print(f"codex warning: {warning}", file=sys.stderr)
    for command, answer in zip(args.commands, report["answers"]):
        print(json.dumps({"command": command, **answer}))


if __name__ == "__main__":
    main()
