#!/usr/bin/env python3
"""Keeps schemas/codex/ in step with Codex. docs/codex-releases.md says how to use it."""

from __future__ import annotations

import argparse
import sys

from key_table import json_schema, table
from key_table.real_codex import RealCodex
from key_table.refresh import refresh


def write_schemas(keys: table.Node, only_check: bool) -> int:
    status = 0
    for name, text in json_schema.all_schemas(keys).items():
        path = table.FOLDER / name
        if not only_check:
            path.write_text(text, encoding="utf-8")
        elif not path.exists() or path.read_text(encoding="utf-8") != text:
            print(f"{path} is out of date: run tools/codex_keys.py schemas", file=sys.stderr)
            status = 1
    return status


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    schemas = commands.add_parser("schemas", help="generate the JSON Schemas from the key table")
    schemas.add_argument("--check", action="store_true", help="only say whether they are current")
    compare = commands.add_parser("refresh", help="show how a release differs from the key table")
    compare.add_argument("release", help="a version of @openai/codex on npm, such as 0.177.3")
    compare.add_argument("--write", action="store_true", help="update the table and the schemas")
    arguments = parser.parse_args()

    keys = table.load()
    if arguments.command == "schemas":
        return write_schemas(keys, arguments.check)
    survey = refresh(keys, RealCodex(arguments.release))
    print("\n".join(survey.changes or [f"the key table agrees with {arguments.release}"]))
    for path in sorted(survey.untested):
        print(f"not tested, as no sample loads: {path}", file=sys.stderr)
    if arguments.write:
        keys["release"] = arguments.release
        (table.FOLDER / "keys.yaml").write_text(table.dump(keys), encoding="utf-8")
        write_schemas(keys, only_check=False)
    return 0


if __name__ == "__main__":
    sys.exit(main())
