"""SARIF from the real binary, in two validators that each miss faults the other finds."""

from __future__ import annotations

import json
import os
import shutil
import unittest
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import jsonschema

from integrations.support import BINARY, FAULTY_RULES, ROOT, ScratchTest, run, write

SCHEMA = os.environ.get("POLICYLINT_SARIF_SCHEMA", "")
ODD_NAMES = ["a b", "100%", "a#b?c", "é𝄞", "[x](y) {0}", "c:d", "line\nbreak", "back\\slash"]


class Sarif(ScratchTest):
    def setUp(self) -> None:
        super().setUp()
        self.clean = self.report()
        self.demo = self.report(
            "testdata/demo", "--requirements", "testdata/demo/deploy/requirements.toml", cwd=ROOT
        )
        write(self.project, {f"{name}/.codex/rules/a.rules": FAULTY_RULES for name in ODD_NAMES})
        write(self.project, {".codex/config.toml": '"{0} [a](1) \\\\" = 1\n'})
        write(self.scratch, {"home/.codex/config.toml": 'sandbox_mode = "danger-full-access"\n'})
        self.odd = self.report("--home", "../home", "--trust", "yes")

    def report(self, *arguments: str, cwd: Path | None = None) -> Any:
        options = ["--format", "sarif", "--fail-on", "never", *arguments]
        return json.loads(run(BINARY, *options, cwd=cwd or self.project).stdout)

    def multitool_errors(self, *reports: Any) -> list[str]:
        files = {f"{index}.sarif": json.dumps(report) for index, report in enumerate(reports)}
        write(self.scratch, files)
        verdict = self.scratch / "verdict.json"
        options = ["--rule-kind", "Sarif;Gh", "--log", "ForceOverwrite", "-o", str(verdict)]
        # It exits 0 whatever it finds. The variable spares it the need for libicu.
        env = {"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1"}
        run("Sarif.Multitool", "validate", *files, *options, cwd=self.scratch, env=env)
        results = json.loads(verdict.read_text())["runs"][0]["results"]
        return [f"{r['ruleId']} {r['message']}" for r in results if r.get("level") == "error"]

    def test_odd_names_lead_back_to_their_files(self) -> None:
        results = self.odd["runs"][0]["results"]
        uris = [r["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] for r in results]
        self.assertLessEqual(set(ODD_NAMES), {unquote(uri).split("/")[0] for uri in uris})

    @unittest.skipUnless(SCHEMA, "POLICYLINT_SARIF_SCHEMA does not name the OASIS JSON Schema")
    def test_json_schema(self) -> None:
        schema = json.loads(Path(SCHEMA).read_text())
        for report in (self.clean, self.demo, self.odd):
            jsonschema.validate(report, schema)
        self.demo["runs"][0]["results"][0]["level"] = "fatal"
        with self.assertRaises(jsonschema.ValidationError):
            jsonschema.validate(self.demo, schema)

    @unittest.skipUnless(shutil.which("Sarif.Multitool"), "the SARIF Multitool is not installed")
    def test_multitool(self) -> None:
        self.assertEqual(self.multitool_errors(self.clean, self.demo, self.odd), [])
        self.demo["runs"][0]["results"][0]["ruleIndex"] = 1000
        self.assertNotEqual(self.multitool_errors(self.demo), [])
