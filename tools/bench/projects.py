"""Projects that are large in one way."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from .measure import Files

Pattern = list[str | list[str]]

RULES_FILE = ".codex/rules/team.rules"
DEMO = Path(__file__).resolve().parents[2] / "testdata/demo"
# A prompt overrules an allow, and a ban is carved out of an allow.
RULE_SHAPES: list[tuple[Pattern, str]] = [
    (["view"], "allow"),
    (["list"], "allow"),
    (["sync"], "allow"),
    (["sync", "--force"], "forbidden"),
    (["deploy"], "prompt"),
    (["deploy", "preview"], "allow"),
    ([["delete", "purge"]], "forbidden"),
    (["config", ["get", "show"]], "allow"),
    (["config", "set"], "prompt"),
    (["login"], "prompt"),
]


def demo() -> Files:
    paths = (path for path in DEMO.rglob("*") if path.is_file())
    return {str(path.relative_to(DEMO)): path.read_text(encoding="utf-8") for path in paths}


def rule_words(count: int, programs: int) -> Iterator[tuple[Pattern, str]]:
    for index in range(count):
        group, shape = divmod(index, len(RULE_SHAPES))
        words, decision = RULE_SHAPES[shape]
        yield [f"tool{group % programs}", f"area{group}", *words], decision


def rules(count: int, programs: int) -> Files:
    lines = (
        f"prefix_rule(pattern = {pattern!r}, decision = {decision!r})\n"
        for pattern, decision in rule_words(count, programs)
    )
    return {RULES_FILE: "".join(lines)}


def claude_settings(commands: Iterable[tuple[Pattern, str]]) -> Files:
    lists: dict[str, list[str]] = {"allow": [], "prompt": [], "forbidden": []}
    for pattern, decision in commands:
        words = (word if isinstance(word, str) else word[0] for word in pattern)
        lists[decision].append(f"Bash({' '.join(words)}:*)")
    permissions = {"allow": lists["allow"], "ask": lists["prompt"], "deny": lists["forbidden"]}
    return {".claude/settings.json": json.dumps({"permissions": permissions}, indent=2)}


def git_options(count: int) -> Files:
    """Rules on options under one wide allow, so that each ban overlaps a fifth of the others."""
    commands = ["push", "reset", "clean", "checkout", "log"]
    decisions = ["forbidden", "prompt", "allow"]
    lines = (
        f'prefix_rule(["git", "{commands[n % 5]}", "--option{n}"], "{decisions[n % 3]}")\n'
        for n in range(count)
    )
    return {RULES_FILE: 'prefix_rule(["git"], "allow")\n' + "".join(lines)}


def copies(count: int) -> Files:
    """Three rules over and over, for Codex and for Claude Code."""
    three: list[tuple[Pattern, str]] = [(["git", "push"], "allow"), (["git", "push"], "prompt"),
                                        (["git", "push", "--force"], "forbidden")]
    commands = [three[n % 3] for n in range(count)]
    lines = (f"prefix_rule({pattern!r}, {decision!r})\n" for pattern, decision in commands)
    return {RULES_FILE: "".join(lines)} | claude_settings(commands)


def shared_command(count: int) -> Files:
    """Rules that all match `git push`, and each one more command."""
    decisions = ["forbidden", "prompt", "allow"]
    lines = (f'prefix_rule(["git", ["push", "w{n}"]], "{decisions[n % 3]}")\n'
             for n in range(count))
    return {RULES_FILE: "".join(lines)}


def source_tree(count: int, per_folder: int = 10) -> Files:
    return {f"src/m{n // 500}/d{n // per_folder}/file_{n}.ts": "" for n in range(count)}


def packages(count: int) -> Files:
    """The demo, and folders that each have rules and instructions of their own."""
    files = demo()
    for n in range(count):
        files[f"packages/p{n}/AGENTS.md"] = f"# Package {n}\n\nNever run `deploy{n}`.\n"
        files[f"packages/p{n}/CLAUDE.md"] = "@AGENTS.md\n"
        files[f"packages/p{n}/{RULES_FILE}"] = f'prefix_rule(["deploy{n}"], "forbidden")\n'
    return files


def paths_and_domains(count: int) -> Files:
    """In each five entries, a write reopens a deny, and a deny overrules a grant."""
    paths = [
        ("data{}", "deny"),
        ("data{}/out", "write"),
        ("docs{}", "read"),
        ("**/*.key{}", "deny"),
        ("docs{0}/a.key{0}", "read"),
    ]
    domains = [
        ("api.example{}.com", "allow"),
        ("**.cdn.example{}.com", "allow"),
        ("*.admin.example{}.com", "deny"),
        ("eu.admin.example{}.com", "allow"),
        ("ads.cdn.example{}.com", "deny"),
    ]

    def table(shapes: list[tuple[str, str]]) -> str:
        groups = range(count // len(shapes))
        return "".join(f'"{key.format(n)}" = "{value}"\n' for n in groups for key, value in shapes)

    return {
        ".codex/config.toml": (
            'default_permissions = "dev"\nfeatures.network_proxy = true\n'
            '[permissions.dev]\nextends = ":workspace"\n'
            f'[permissions.dev.filesystem.":workspace_roots"]\n{table(paths)}'
            "[permissions.dev.network]\nenabled = true\n"
            f"[permissions.dev.network.domains]\n{table(domains)}"
        )
    }


def instructions(size: int) -> Files:
    section = (
        "## Module {0}\n\n"
        "Module {0} keeps its tests beside its sources, and has a changelog of its own. Its "
        "public types are described in [the manual](https://example.com/manual/{0}).\n\n"
        "- Run `make test-{0}` before you finish.\n"
        "- Never run `deploy-{0} --prod`, and do not edit `generated/{0}/`.\n"
        "- Prefer small functions with names that explain themselves.\n\n"
        "```sh\nmake build-{0}\n```\n\n"
    )
    count = size // len(section.format(1000))
    text = "# Working here\n\n" + "".join(section.format(1000 + n) for n in range(count))
    return {"AGENTS.md": text, ".codex/config.toml": f"project_doc_max_bytes = {2 * size}\n"}


def requirements(*, is_tight: bool) -> Files:
    """100 bans, 100 hosts and 20 denied paths. Unless it is tight, a user can add a host."""
    bans = "".join(
        f'[[rules.prefix_rules]]\npattern = [{{token = "tool{n}"}}]\ndecision = "forbidden"\n'
        for n in range(100)
    )
    return {
        "org.toml": (
            'allowed_sandbox_modes = ["read-only", "workspace-write"]\n'
            f"permissions.filesystem.deny_read = {[f'~/.secret{n}' for n in range(20)]}\n"
            f"[network_proxy]\nenabled = true\n"
            f"managed_allowed_domains_only = {str(is_tight).lower()}\n"
            f"allowed_domains = {[f'**.example{n}.com' for n in range(100)]}\n{bans}"
        )
    }
