"""Stands in for GitHub's runner: it runs the `run` steps of action.yml and notes the others."""

from __future__ import annotations

import dataclasses
import re
import tempfile
from collections.abc import Mapping
from pathlib import Path

import yaml

from integrations.support import run


@dataclasses.dataclass
class Job:
    # Such as "inputs.paths" and "steps.check.outputs.sarif-file".
    context: dict[str, str]
    status: int = 0
    log: str = ""
    # The inputs given to each other action that was reached, by its name.
    used: dict[str, dict[str, str]] = dataclasses.field(default_factory=dict)

    def fill(self, values: Mapping[str, str]) -> dict[str, str]:
        def look_up(expression: re.Match[str]) -> str:
            return self.context.get(expression[1], "")

        return {name: re.sub(r"\$\{\{ (\S+) \}\}", look_up, text) for name, text in values.items()}

    def reaches(self, condition: str) -> bool:
        """Knows `!cancelled()` and comparisons with a string, joined by `&&`."""
        terms = condition.removeprefix("${{ ").removesuffix(" }}").split(" && ")
        if self.status != 0 and "!cancelled()" not in terms:
            return False
        for term in set(terms) - {"", "!cancelled()"}:
            name, operator, text = term.split()
            if (self.context.get(name, "") == text.strip("'")) != (operator == "=="):
                return False
        return True


def run_action(
    action: Path, project: Path, inputs: Mapping[str, str], env: Mapping[str, str]
) -> Job:
    definition = yaml.safe_load((action / "action.yml").read_text())
    defaults = {name: entry["default"] for name, entry in definition["inputs"].items()}
    job = Job({f"inputs.{name}": value for name, value in {**defaults, **inputs}.items()})
    for step in definition["runs"]["steps"]:
        if not job.reaches(step.get("if", "")):
            continue
        if "uses" in step:
            job.used[step["uses"].partition("@")[0]] = job.fill(step["with"])
            continue
        with tempfile.NamedTemporaryFile("r") as outputs:
            runner = {"GITHUB_ACTION_PATH": str(action), "GITHUB_OUTPUT": outputs.name}
            step_env = {**env, **runner, **job.fill(step.get("env", {}))}
            finished = run("bash", "-ec", step["run"], cwd=project, env=step_env, status=None)
            for name, _, value in (line.rstrip("\n").partition("=") for line in outputs):
                job.context[f"steps.{step['id']}.outputs.{name}"] = value
        job.context[f"steps.{step['id']}.outcome"] = "failure" if finished.returncode else "success"
        job.status = job.status or finished.returncode
        job.log += finished.stdout + finished.stderr
    return job
