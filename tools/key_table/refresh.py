"""Compares the key table with a release of Codex, and changes it to match."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from key_table.real_codex import Probe, RealCodex
from key_table.sites import CONNECTING, Site, sample, sites
from key_table.table import Node, resolve, spelled_out

NONSENSE = "policylint_probe"
# No key takes this: a list is not of mixed kinds, and a struct does not start with a list of lists.
MISFIT = [[[0.5]], *[True] * 64]
KINDS: list[tuple[Any, Node | str]] = [
    (True, "boolean"), (0.5, "number"), (1, "integer"), ("a", "string"), (["a"], "strings"),
]


def read_alike(refusal: str, name: str, control: str) -> bool:
    """Whether two refusals differ only in the key's name, which in `control` is NONSENSE."""

    def gist(text: str) -> str:
        reason = text.replace(NONSENSE, name).split("TOML parse error")[0]
        return re.sub(r"[\d^ ]", "", reason)

    return gist(refusal) == gist(control)


class Survey:
    def __init__(self, table: Node, codex: RealCodex) -> None:
        self.table = table
        self.codex = codex
        self.sites = list(sites(table))
        self.changes: list[str] = []
        # Tables that do not load with sample values, so that a lost key would go unseen.
        self.untested: set[str] = set()

    def refresh_flags(self) -> None:
        known: Node = self.table["types"]["features"]["keys"]
        listed = self.codex.flags()
        for name, key in list(known.items()):
            if "stage" in key and name not in listed:
                self.changes.append(f"- config.features.{name}")
                del known[name]
        for name, flag in listed.items():
            if name not in known:
                self.changes.append(f"+ config.features.{name}: {flag.stage}")
                known[name] = {"type": "boolean", **flag._asdict()}
            for attribute, value in flag._asdict().items():
                if (old := known[name].get(attribute)) != value:
                    self.changes.append(f"~ config.features.{name}: {attribute} {old} -> {value}")
                    known[name][attribute] = value

    def recognised(self, keys: list[tuple[Site, str]]) -> list[bool]:
        """Whether Codex treats a bad value under each name otherwise than under a made-up one."""
        places = list({site.path: site for site, _ in keys}.values())
        refusals = self.codex.refusals([site.probe(NONSENSE, MISFIT) for site in places])
        control = {site.path: text for site, text in zip(places, refusals)}
        refusals = self.codex.refusals([site.probe(name, MISFIT) for site, name in keys])
        return [
            not read_alike(text, name, control[site.path])
            for (site, name), text in zip(keys, refusals)
        ]

    def is_lost(self, suspects: list[tuple[Site, str]]) -> Iterator[bool]:
        """Where unknown keys are fatal, any two refusals can read alike. A good value tells."""
        probes = []
        for site, name in suspects:
            good = sample(self.table, site.node["keys"][name])
            empty = {} if "enum" in site.node else site.base
            probes += [site.wrap(empty), site.probe(name, good), site.probe(NONSENSE, good)]
        refusals = iter(self.codex.refusals(probes))
        for site, name in suspects:
            bare, with_key, control = next(refusals), next(refusals), next(refusals)
            if bare and "enum" not in site.node:
                self.untested.add(site.path)
            yield site.path not in self.untested and read_alike(with_key, name, control)

    def drop_lost_keys(self) -> None:
        keys = [
            (site, name)
            for site in self.sites
            for name, key in site.node["keys"].items()
            if name not in CONNECTING and is_testable(site, resolve(self.table, key))
        ]
        suspects = [key for key, is_known in zip(keys, self.recognised(keys)) if not is_known]
        lost: list[str] = []
        for (site, name), is_lost in zip(suspects, list(self.is_lost(suspects))):
            if is_lost and not any(is_below(site.path, path) for path in lost):
                lost.append(f"{site.path}.{name}")
                forget(site, name)
        self.changes += [f"- {path}" for path in lost]
        self.sites = list(sites(self.table))
        self.untested &= {site.path for site in self.sites}

    def add_new_keys(self) -> None:
        lists = self.codex.field_lists()
        keys = [(site, name) for site in self.sites for name in neighbours(site, lists)]
        found = [key for key, is_known in zip(keys, self.recognised(keys)) if is_known]
        probes = [site.probe(name, value) for site, name in found for value, _ in KINDS]
        refusals = iter(self.codex.refusals(probes))
        for site, name in found:
            answers = [next(refusals) for _ in KINDS]
            loading = [kind for (_, kind), refusal in zip(KINDS, answers) if not refusal]
            words = expected_words(" ".join(answers))
            node = {"enum": words} if words else loading[0] if loading else "any"
            self.changes.append(f"+ {site.path}.{name}: {node}")
            site.node["keys"][name] = node

    def enums(self) -> Iterator[tuple[Site, str, Node, bool]]:
        """Each list of words once, and whether it is that of an array's items."""
        seen: set[int] = set()
        for site in self.sites:
            for name, key in site.node["keys"].items():
                full = resolve(self.table, key)
                node = resolve(self.table, full["items"]) if "items" in full else full
                if "enum" in node and id(node["enum"]) not in seen:
                    seen.add(id(node["enum"]))
                    yield site, name, node, "items" in full

    def refresh_enums(self) -> None:
        def probe(site: Site, name: str, in_array: bool, word: str) -> Probe:
            return site.probe(name, [word] if in_array else word)

        enums = list(self.enums())
        listings = self.codex.refusals([probe(s, k, array, NONSENSE) for s, k, _, array in enums])
        trials = [
            (site, name, node, in_array, word)
            for (site, name, node, in_array), listing in zip(enums, listings)
            if (listed := expected_words(listing))
            for word in sorted({*listed, *node["enum"]} - set(node.get("value_aliases", {})))
        ]
        refusals = self.codex.refusals([probe(s, k, array, w) for s, k, _, array, w in trials])
        for (site, name, node, _, word), refusal in zip(trials, refusals):
            if word in node["enum"] and f"unknown variant `{word}`" in refusal:
                self.changes.append(f"- {site.path}.{name} = {word}")
                node["enum"].remove(word)
            elif word not in node["enum"] and not refusal:
                self.changes.append(f"+ {site.path}.{name} = {word}")
                node["enum"].append(word)
                node.get("refused", {}).pop(word, None)


def is_testable(site: Site, key: Node) -> bool:
    """Not if any other name would take the same values. Flags come from `features list`."""
    other = site.node.get("each", site.node.get("unknown_type"))
    return "stage" not in key and key.get("type", "") not in ("any", other)


def is_below(path: str, parent: str) -> bool:
    return re.match(rf"{re.escape(parent)}($|[.\[(])", path) is not None


def forget(site: Site, name: str) -> None:
    del site.node["keys"][name]
    others = map(spelled_out, site.node["keys"].values())
    for holder in (site.node, *others):
        for attribute in ("required", "positional", "conflicts", "displaces"):
            if name in holder.get(attribute, []):
                holder[attribute].remove(name)


def neighbours(site: Site, lists: list[list[str]]) -> list[str]:
    """The names that the binary keeps beside the known keys of a table."""
    known = set(site.node["keys"])
    closest = max(lists, key=lambda names: (len(known.intersection(names)), -len(names)))
    places = [index for index, name in enumerate(closest) if name in known]
    if len(places) < 2 or "enum" in site.node:
        return []
    reach = 3
    near = {name for at in places for name in closest[max(at - reach, 0):at + reach + 1]}
    return sorted(near - known - CONNECTING - set(site.base))


def expected_words(refusal: str) -> list[str]:
    """The words of serde's "unknown variant `x`, expected one of `a`, `b`"."""
    listing = re.search(r"unknown variant `[^`]*`, expected (.*)", refusal)
    return re.findall(r"`([^`]*)`", listing[1].split(" in `")[0]) if listing else []


def refresh(table: Node, codex: RealCodex) -> Survey:
    """Changes `table` to match the release."""
    survey = Survey(table, codex)
    survey.refresh_flags()
    survey.drop_lost_keys()
    survey.add_new_keys()
    survey.refresh_enums()
    survey.changes.sort(key=lambda line: line[2:])
    return survey
