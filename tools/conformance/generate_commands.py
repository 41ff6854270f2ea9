"""Command policies, and commands near their rules."""

from __future__ import annotations

import generate_modes as modes
from generate_shell import ARGUMENTS, PROGRAMS, PROGRAM_FOLDERS, Pattern, shell_text
from policy_case import MANAGED_CONFIG, REQUIREMENTS, Case, Dice, Policy, Request, Table, literal

COMMANDS_PER_POLICY = 16
SHELL_PATTERNS: list[Pattern] = [
    [["bash"]],
    [["bash"], ["-lc"]],
    [["bash"], ["-c"]],
    [["bash", "zsh", "sh"]],
    [["/bin/bash"]],
    [["/bin/bash"], ["-lc", "-c"]],
    [["/usr/bin/bash"]],
]
BROKEN_RULES = [
    'prefix_rule(pattern=["ls"], decision="deny")',
    'prefix_rule(pattern=["ls"]',
    "prefix_rule(pattern=[])",
    'prefix_rule(pattern=["ls"], match=["pwd"])',
    'prefix_rule(pattern=["ls"], not_match=["ls -l"])',
    'host_executable(name="git", paths=["git"])',
    'load("other.star", "x")',
]
UNLOADED_RULES_FILES = ["rules/sub/a.rules", "rules/a.rule", "a.rules"]


def pattern(dice: Dice, earlier: list[Pattern]) -> Pattern:
    if dice.chance(10):
        return dice.choice(SHELL_PATTERNS)
    if earlier and dice.chance(45):  # Overlaps are where rules get interesting.
        words = dice.choice(earlier)[: dice.randint(1, 3)]
    else:
        words = [dice.some(PROGRAMS, 1, 2 if dice.chance(25) else 1)]
    if dice.chance(15):
        words = [[dice.choice(PROGRAM_FOLDERS) + words[0][0].rpartition("/")[2]], *words[1:]]
    extra = dice.choice([0, 0, 1, 1, 2])
    return words + [dice.some(ARGUMENTS, 1, 3 if dice.chance(30) else 1) for _ in range(extra)]


def starlark_rule(dice: Dice, words: Pattern) -> str:
    arguments = [f"pattern={literal([w[0] if len(w) == 1 else w for w in words])}"]
    decision = dice.choice([None, "allow", "allow", "prompt", "prompt", "forbidden", "forbidden"])
    if decision:
        arguments.append(f"decision={literal(decision)}")
    if dice.chance(15):
        arguments.append("canonical_matching=True")
    return f"prefix_rule({', '.join(arguments)})"


def required_rule(dice: Dice, words: Pattern) -> Table:
    rule: Table = {
        "pattern": [{"token": w[0]} if len(w) == 1 else {"any_of": w} for w in words],
        "decision": dice.choice(["prompt", "prompt-user", "forbidden"]),
    }
    return rule | {"canonical_matching": True} if dice.chance(15) else rule


def host_executable(dice: Dice, patterns: list[Pattern]) -> str:
    name = dice.choice(patterns)[0][0].rpartition("/")[2]
    folders = dice.some(["/usr/bin", "/bin", "{root}/repo", "{root}/repo/bin"], 0, 2)
    return f"host_executable({literal(name)}, {literal([f'{f}/{name}' for f in folders])})"


def rules_file(policy: Policy) -> str:
    names = UNLOADED_RULES_FILES if policy.dice.chance(4) else ["rules/a.rules", "rules/b.rules"]
    return f"{policy.any_layer()}/{policy.dice.choice(names)}"


def add_rules(policy: Policy) -> list[Pattern]:
    dice = policy.dice
    patterns: list[Pattern] = []
    for _ in range(dice.randint(2, 8)):
        patterns.append(pattern(dice, patterns))
        if dice.chance(15):
            required = policy.table(REQUIREMENTS, "rules").setdefault("prefix_rules", [])
            required.append(required_rule(dice, patterns[-1]))
        else:
            policy.add_rule(rules_file(policy), starlark_rule(dice, patterns[-1]))
    for _ in range(dice.choice([0, 0, 0, 1, 2])):
        policy.add_rule(rules_file(policy), host_executable(dice, patterns))
    if dice.chance(6):
        policy.add_rule(rules_file(policy), dice.choice(BROKEN_RULES))
    return patterns


def add_profile(policy: Policy) -> None:
    dice = policy.dice
    _, profile = modes.define_profile(policy, "work")
    if dice.chance(70):
        profile["extends"] = dice.choice([":workspace", ":read-only"])
    profile["filesystem"] = {":root": "write" if dice.chance(25) else "read"}
    extras: list[Table] = [
        {"~/.ssh": "deny"},
        {":workspace_roots": {"**/*.key": "deny"}},
        {"~/notes": "read"},
        {"~/cache": "write"},
    ]
    for extra in dice.some(extras, 0, 2):
        profile["filesystem"] |= extra
    if dice.chance(30):
        profile["network"] = {"enabled": True}


def add_sandbox(policy: Policy) -> None:
    dice = policy.dice
    for _ in range(dice.choice([0, 1, 1])):
        modes.add_sandbox_mode(policy)
    if dice.chance(12):
        modes.choose_profile(policy, dice.choice(modes.BUILT_IN_PROFILES))
    profiles = ["work"] if dice.chance(30) else []
    if profiles:
        add_profile(policy)
    modes.constrain_sandbox(policy, profiles)
    if dice.chance(8):
        denied = dice.some(["~/.ssh", "{root}/repo/**/*.key"], 0, 2)
        policy.table(REQUIREMENTS, "permissions", "filesystem")["deny_read"] = denied


def add_reviewer(policy: Policy) -> None:
    dice = policy.dice
    reviewers = ["user", "auto_review"]
    if dice.chance(15):
        file = MANAGED_CONFIG if dice.chance(15) else policy.any_config()
        policy.table(file)["approvals_reviewer"] = dice.choice([*reviewers, "guardian_subagent"])
    if dice.chance(6):
        policy.table(REQUIREMENTS)["allowed_approvals_reviewers"] = dice.some(reviewers, 1, 2)


def generate(dice: Dice) -> Case:
    policy = Policy(dice)
    patterns = add_rules(policy)
    modes.add_approvals(policy)
    add_sandbox(policy)
    add_reviewer(policy)
    if dice.chance(8):
        file = REQUIREMENTS if dice.chance(30) else policy.any_config()
        policy.table(file)["allow_login_shell"] = False
    if dice.chance(2):
        policy.table(policy.any_config())["approval_policy"] = dice.choice(["untrusted", "always"])
    for name in ("home/.ssh/id", "home/notes/a", "home/cache/a"):
        policy.texts[name] = ""
    texts = [shell_text(dice, patterns) for _ in range(COMMANDS_PER_POLICY)]
    return policy.case([Request("run", text, escalate=dice.chance(30)) for text in texts])
