"""The settings that every suite varies: approvals, the sandbox, and requirements on both."""

from __future__ import annotations

from policy_case import MANAGED_CONFIG, REQUIREMENTS, SYSTEM, USER, Dice, Policy, Table

SANDBOX_MODES = ["read-only", "workspace-write", "danger-full-access"]
BUILT_IN_PROFILES = [":read-only", ":workspace", ":danger-full-access"]


def granular(dice: Dice) -> Table:
    flags = {key: dice.chance(50) for key in ("sandbox_approval", "rules")}
    return {"granular": flags | {"mcp_elicitations": True}}


def approval_policy(dice: Dice) -> str | Table:
    if dice.chance(35):
        return granular(dice)
    return dice.choice(["on-request"] * 4 + ["never"] * 4 + ["on-failure"])


def add_approvals(policy: Policy) -> None:
    dice = policy.dice
    for _ in range(dice.choice([0, 1, 1, 2])):
        policy.table(policy.any_config())["approval_policy"] = approval_policy(dice)
    if dice.chance(15):
        allowed = dice.some(["on-request", "never", "untrusted", granular(dice)], 1, 3)
        policy.table(REQUIREMENTS)["allowed_approval_policies"] = allowed
    if dice.chance(6):
        policy.table(MANAGED_CONFIG)["approval_policy"] = approval_policy(dice)


def add_model(policy: Policy) -> None:
    """Requirements that hold for some models only."""
    dice = policy.dice
    policy.table(policy.any_config())["model"] = dice.choice(["a", "a", "a", "b", "maker/a"])
    for key in dice.some(["ignore_rules", "required_on_models"], 1, 2):
        policy.table(REQUIREMENTS, "auto_review")[key] = ["a"]


def add_sandbox_mode(policy: Policy) -> None:
    mode = policy.dice.choice([*SANDBOX_MODES, "workspace-write", "workspace-write"])
    policy.table(policy.any_config())["sandbox_mode"] = mode


def choose_profile(policy: Policy, name: str) -> str:
    """Selects the profile, and returns a file that loads whenever the selection does."""
    file = policy.any_config()
    policy.table(file)["default_permissions"] = name
    return policy.dice.choice([file, file, f"{USER}/config.toml", f"{SYSTEM}/config.toml"])


def define_profile(policy: Policy, name: str) -> tuple[str, Table]:
    """Selects a new profile, and returns the file that defines it and its table."""
    file = choose_profile(policy, name)
    if policy.dice.chance(8):
        file = REQUIREMENTS
    if not {"sandbox_mode", "default_permissions"} & policy.table(file).keys():
        # Profiles that nothing selects stop Codex, as when the selecting project is untrusted.
        policy.table(f"{SYSTEM}/config.toml").setdefault("default_permissions", name)
    return file, policy.table(file, "permissions", name)


def with_parent(policy: Policy, file: str, profile: Table) -> list[Table]:
    """The profile, and now and then a new one called `base` that it extends."""
    if not policy.dice.chance(30):
        return [profile]
    profile["extends"] = "base"
    return [profile, policy.table(file, "permissions", "base")]


def constrain_sandbox(policy: Policy, profiles: list[str]) -> None:
    """`profiles` are the names that the policy defines."""
    dice = policy.dice
    if dice.chance(15):
        allowed = ["read-only", *dice.some(SANDBOX_MODES[1:], 0, 2)]
        policy.table(REQUIREMENTS)["allowed_sandbox_modes"] = allowed
    if dice.chance(10):
        names = dice.some(BUILT_IN_PROFILES + profiles, 1, 4)
        listed = {name: name == names[0] or dice.chance(80) for name in names}
        policy.table(REQUIREMENTS)["allowed_permission_profiles"] = listed
        if dice.chance(85):
            policy.table(REQUIREMENTS)["default_permissions"] = names[0]
    if dice.chance(6):
        policy.table(MANAGED_CONFIG)["sandbox_mode"] = dice.choice(SANDBOX_MODES)
    if dice.chance(8):
        add_model(policy)
