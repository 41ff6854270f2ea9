"""Filesystem policies, and reads and writes around their entries."""

from __future__ import annotations

import generate_modes as modes
from policy_case import REQUIREMENTS, Case, Dice, Policy, Request, Table

REQUESTS_PER_POLICY = 60
# Folders and files of the workspace, of home, and of a place that is neither.
WORKSPACE_FOLDERS = ["src", "src/gen", "secrets", "secrets/open", ".git", ".git/hooks", ".codex"]
WORKSPACE_FILES = [
    *("a.txt", ".env", "a.key", "src/a.c", "src/.env", "src/gen/a.key", "src/gen/b.txt"),
    *("secrets/a.txt", "secrets/open/a.txt", "secrets/open/b.key", "secretsx/a.txt", "src/A.KEY"),
    *(".git/description", ".git/hooks/a", ".codex/a.txt", ".agents/a.txt", ".aws/a", "src/.git/a"),
]
HOME_FOLDERS = ["", "/.ssh", "/data", "/data/in", "/data/in/deep", "/.aws", "/.codex"]
HOME_FILES = [
    *(".bashrc", ".ssh/id", ".ssh/a.key", ".aws/a", ".codex/a.txt", "data/a.txt", "data/.env"),
    *("data/in/a.key", "data/in/deep/a.txt", "data/.git/a", "datax/a.txt"),
]
OTHER_FOLDERS = ["{root}", "{root}/other", "{root}/other/in", "/tmp", "/tmp/in"]
OTHER_FILES = ["{root}/other/a.txt", "{root}/other/in/a.key", "/tmp/a.txt", "/tmp/in/a.key"]
GLOBS = [
    *("**/*.key", "*.key", "**/.env", "**/secrets", "**/secrets/**", "secrets/*", "*/*.txt"),
    *("**/a.{key,txt}", "**/[ab].txt", "**/[!a].*", "src/**/?.key", "**/*", "in/**", "data*/*"),
]
ACCESSES = ["read", "write", "write", "deny", "deny"]


def folder(dice: Dice) -> str:
    """A folder in one of the spellings that a key may have."""
    place = dice.randrange(10)
    if place < 4:
        path = dice.choice(["~", "~", "{root}/home"]) + dice.choice(HOME_FOLDERS)
    elif place < 8:
        path = "{root}/repo/" + dice.choice(WORKSPACE_FOLDERS)
    else:
        path = dice.choice(OTHER_FOLDERS)
    return path + dice.choice([""] * 12 + ["/", "/x/.."])


def absolute_glob(dice: Dice) -> str:
    base = dice.choice(["{root}/repo", "~/data", "~/.ssh", "{root}/other"])
    return f"{base}/{dice.choice(GLOBS)}"


def workspace_entry(dice: Dice) -> Table:
    kind = dice.randrange(10)
    if kind < 2:
        return {".": dice.choice(["read", "write", "write"])}
    if kind < 5:
        return {dice.choice(GLOBS): "deny"}
    if kind < 6:
        return {dice.choice(WORKSPACE_FILES): dice.choice(["read", "deny"])}
    return {dice.choice(WORKSPACE_FOLDERS) + dice.choice(["", "", "/**"]): dice.choice(ACCESSES)}


def add_entry(dice: Dice, filesystem: Table) -> None:
    kind = dice.randrange(20)
    if kind < 7:
        key = ":project_roots" if dice.chance(10) else ":workspace_roots"
        filesystem.setdefault(key, {}).update(workspace_entry(dice))
    elif kind < 14:
        path, access = folder(dice), dice.choice([*ACCESSES, "none"])
        hides_cwd = path.startswith("{root}") and path.removesuffix("/x/..").rstrip("/") == "{root}"
        filesystem[path] = "read" if hides_cwd and access != "write" else access
    elif kind < 16:
        filesystem[absolute_glob(dice)] = "deny"
    elif kind < 17:
        filesystem["~/data"] = {dice.choice([".", "in", "in/deep"]): dice.choice(ACCESSES)}
    elif kind < 19:
        special = dice.choice([":slash_tmp", ":tmpdir", ":minimal", ":home"])
        filesystem[special] = "read" if special == ":minimal" else dice.choice(["read", "write"])
    else:
        filesystem["glob_scan_max_depth"] = dice.randint(1, 3)


def add_base(dice: Dice, profile: Table) -> None:
    """Enough for a shell to start: it must be able to read the system and Codex itself."""
    filesystem = profile.setdefault("filesystem", {})
    if dice.chance(55):
        profile["extends"] = dice.choice([":workspace", ":workspace", ":read-only"])
        if dice.chance(10):
            filesystem[":root"] = "write"
    elif dice.chance(60):
        filesystem[dice.choice([":root", ":root", "/"])] = dice.choice(["read", "read", "write"])
    else:
        filesystem |= {":minimal": "read", "/opt/codex": "read"}
        filesystem[":workspace_roots"] = {".": dice.choice(["read", "write"])}


def add_profiles(policy: Policy) -> list[str]:
    dice = policy.dice
    file, profile = modes.define_profile(policy, "work")
    tables = modes.with_parent(policy, file, profile)
    add_base(dice, tables[-1])
    if file != REQUIREMENTS and dice.chance(30):
        tables.append(policy.table(policy.any_config(), "permissions", "work"))
    for _ in range(dice.randint(1, 7)):
        add_entry(dice, dice.choice(tables).setdefault("filesystem", {}))
    if dice.chance(25):
        roots = dice.some(["~/data", "{root}/other", "src", "../other", "{root}/repo"], 1, 2)
        dice.choice(tables)["workspace_roots"] = {root: dice.chance(85) for root in roots}
    return ["work"]


def add_legacy(policy: Policy) -> None:
    dice = policy.dice
    if dice.chance(75):
        modes.add_sandbox_mode(policy)
    for _ in range(dice.randint(1, 2)):
        table = policy.table(policy.any_config(), "sandbox_workspace_write")
        if dice.chance(80):
            odd = [".", "..", "../src", "/", "$HOME/data", "~/data/**"]
            count = dice.randint(0, 3)
            roots = [dice.choice(odd) if dice.chance(25) else folder(dice) for _ in range(count)]
            table["writable_roots"] = roots
        for key in ("exclude_slash_tmp", "exclude_tmpdir_env_var"):
            if dice.chance(20):
                table[key] = dice.chance(80)


def add_deny_read(policy: Policy) -> None:
    dice = policy.dice
    exact = ["~/.ssh", "~/data/in", "{root}/repo/secrets", "{root}/repo/.env", "{root}/other"]
    items = [*exact, absolute_glob(dice), absolute_glob(dice), "./.env", "**/*.key"]
    policy.table(REQUIREMENTS, "permissions", "filesystem")["deny_read"] = dice.some(items, 1, 3)


def generate(dice: Dice) -> Case:
    policy = Policy(dice)
    profiles = add_profiles(policy) if dice.chance(70) else []
    if not profiles or dice.chance(15):
        add_legacy(policy)
    if dice.chance(6):
        modes.choose_profile(policy, dice.choice(modes.BUILT_IN_PROFILES))
    modes.constrain_sandbox(policy, profiles)
    if dice.chance(20):
        add_deny_read(policy)
    if dice.chance(10):
        variables = policy.table(policy.any_config(), "shell_environment_policy", "set")
        variables["TMPDIR"] = dice.choice(["{root}/other", "{root}/home/data", "/tmp/in"])
    if dice.chance(15):
        modes.add_approvals(policy)

    files = [f"{{root}}/{policy.cwd}/{name}" for name in WORKSPACE_FILES]
    files = [file for file in files if "/sub/.git/" not in file]  # That would be another project.
    files += [f"{{root}}/repo/{name}" for name in WORKSPACE_FILES]
    files += [f"{{root}}/home/{name}" for name in HOME_FILES] + OTHER_FILES
    # An entry on a missing path acts differently, so every file exists, whether asked about or not.
    policy.texts |= {file.removeprefix("{root}/"): "" for file in files if "{root}" in file}
    requests = [Request(kind, file) for file in dict.fromkeys(files) for kind in ("read", "write")]
    in_tmp = Request("read", OTHER_FILES[-1])
    return policy.case([in_tmp, *dice.sample(requests, REQUESTS_PER_POLICY - 1)])
