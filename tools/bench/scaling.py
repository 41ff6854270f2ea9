"""What ten times the input costs, in time and in memory."""

import statistics
from collections.abc import Callable
from functools import partial

from . import projects
from .measure import Benchmark, Figure, Files, peak_mb, project_of, run_ms, was_checked

RUNS = 5
MOST_GROWTH = 12

# Each starts where the start-up of a run no longer hides the growth.
SHAPES: dict[str, tuple[Callable[[int], Files], int]] = {
    "rules": (partial(projects.rules, programs=50), 1000),
    "rules-one-program": (partial(projects.rules, programs=1), 1000),
    "rules-overlapping": (projects.git_options, 200),
    "rules-copies": (projects.copies, 500),
    "rules-shared": (projects.shared_command, 500),
    "rules-claude": (lambda count: projects.claude_settings(projects.rule_words(count, 1)), 200),
    "paths": (projects.paths_and_domains, 1000),
    "prose": (projects.instructions, 500_000),
    "folders": (projects.packages, 50),
    "files": (lambda count: projects.demo() | projects.source_tree(count), 10_000),
}


def growth(name: str, binary: str) -> list[Figure]:
    files, size = SHAPES[name]
    with project_of(files(size)) as small, project_of(files(10 * size)) as large:
        # In turns, so that a slow spell of the machine falls on both.
        turns = [[run_ms([binary], each, was_checked) for each in (small, large)]
                 for _ in range(RUNS)]
        short, long = (statistics.median(times) for times in zip(*turns))
        low, high = (peak_mb([binary], each) for each in (small, large))
    return [
        Figure(f"{name} {size:,}", short, "ms"),
        Figure(f"{name} {10 * size:,}", long, "ms", 500 if name == "files" else None),
        Figure(f"{name}, growth of time", long / short, "times", MOST_GROWTH),
        Figure(f"{name}, growth of memory", high / low, "times", MOST_GROWTH),
    ]


BENCHMARKS: dict[str, Benchmark] = {f"scale-{name}": partial(growth, name) for name in SHAPES}
