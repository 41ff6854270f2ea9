"""Network policies, and hosts around their patterns. Every name leads to the runner's loopback."""

from __future__ import annotations

import generate_modes as modes
from policy_case import REQUIREMENTS, SYSTEM, Case, Dice, Policy, Request, Table, literal

REQUESTS_PER_POLICY = 12
HOSTS = [
    *("a.test", "api.a.test", "x.api.a.test", "api2.a.test", "xa.test", "A.Test", "a.test."),
    *("a.test:8080", "b.test", "www.b.test", "b.test.c.test", "c.test", "cd.test", "b.example"),
]
# None matches an address, as names that resolve to a denied address are blocked too.
PATTERNS = [
    *("a.test", "a.test", "*.a.test", "**.a.test", "api.a.test", "api*.a.test", "*a.test"),
    *("A.TEST", "a.test.", "a.test:443", " a.test", ".a.test", "b.test", "**.b.test", "b.*"),
    *("*.b.test", "c.test", "c?.test", "?.test", "*.test", "**.test", "*.api.a.test"),
]
BAD_PATTERNS = ["https://a.test", "a.test/x", "{a,b}.test", "a.**.test", "*"]


def domains(dice: Dice) -> Table:
    table = {key: dice.choice(["allow", "allow", "deny"]) for key in dice.some(PATTERNS, 1, 5)}
    if dice.chance(10):
        table["*"] = "allow"
    if dice.chance(3):
        table[dice.choice(BAD_PATTERNS)] = dice.choice(["allow", "deny"])
    return table


def add_profiles(policy: Policy) -> list[str]:
    dice = policy.dice
    file, profile = modes.define_profile(policy, "work")
    tables = modes.with_parent(policy, file, profile)
    tables[-1]["extends"] = dice.choice([":workspace", ":read-only"])
    # Stands in for public addresses, which the runner does not have.
    tables[-1]["network"] = {"enabled": dice.chance(88), "allow_local_binding": True}
    if dice.chance(8):
        profile["filesystem"] = {":root": "write"}
    if file != REQUIREMENTS and dice.chance(30):
        tables.append(policy.table(policy.any_config(), "permissions", "work"))
    for table in tables:
        network = table.setdefault("network", {})
        if dice.chance(85):
            network["domains"] = domains(dice)
        if dice.chance(8):
            network["enabled"] = dice.chance(50)
        if dice.chance(8):
            network["mode"] = "limited"
    return ["work"]


def add_legacy(policy: Policy) -> None:
    modes.add_sandbox_mode(policy)
    table = policy.table(policy.any_config(), "sandbox_workspace_write")
    table["network_access"] = policy.dice.chance(85)


def add_proxy_feature(policy: Policy) -> None:
    dice = policy.dice
    lowest = policy.table(f"{SYSTEM}/config.toml", "features", "network_proxy")
    lowest["allow_local_binding"] = True
    if dice.chance(70):
        lowest["enabled"] = True
    for _ in range(dice.choice([0, 1, 1, 2])):
        features = policy.table(policy.any_config(), "features")
        if "network_proxy" not in features and dice.chance(40):
            features["network_proxy"] = dice.chance(80)
        elif isinstance(table := features.setdefault("network_proxy", {}), dict):
            table["domains"] = domains(dice)
            if dice.chance(50):
                table["enabled"] = dice.chance(85)
    if dice.chance(6):
        policy.table(REQUIREMENTS, "features")["network_proxy"] = dice.chance(60)


def add_managed_lists(policy: Policy) -> None:
    dice = policy.dice
    table = policy.table(REQUIREMENTS, dice.choice(["network_proxy", "experimental_network"]))
    table["allow_local_binding"] = True
    if dice.chance(70):
        table["enabled"] = dice.chance(85)
    if dice.chance(50):
        table["domains"] = domains(dice)
    else:
        for key in dice.some(["allowed_domains", "denied_domains"], 0, 2):
            table[key] = dice.some(PATTERNS, 0, 3)
    if dice.chance(30):
        table["managed_allowed_domains_only"] = dice.chance(85)
    if dice.chance(25):
        table["review_domains"] = dice.some(PATTERNS, 1, 2)


def network_rule(dice: Dice) -> str:
    host = dice.choice(["a.test", "A.test", "api.a.test", "b.test", "c.test", "a.test:443"])
    protocol = dice.choice(["http", "https", "socks5_tcp"])
    decision = dice.choice(["allow", "allow", "deny", "forbidden", "prompt"])
    return f"network_rule({literal(host)}, {literal(protocol)}, {literal(decision)})"


def generate(dice: Dice) -> Case:
    policy = Policy(dice)
    profiles = add_profiles(policy) if dice.chance(75) else []
    if not profiles or dice.chance(8):
        add_legacy(policy)
    add_proxy_feature(policy)
    if dice.chance(40):
        add_managed_lists(policy)
    for _ in range(dice.choice([0, 0, 1, 2, 4])):
        policy.add_rule(f"{policy.any_layer()}/rules/net.rules", network_rule(dice))
    if dice.chance(50):
        modes.constrain_sandbox(policy, profiles)
    if dice.chance(35):
        modes.add_approvals(policy)
    return policy.case([Request("connect", h) for h in dice.sample(HOSTS, REQUESTS_PER_POLICY)])
