"""Times policylint beside other linters, project by project, with no network."""

import json
import os
import random
import shutil
import statistics
import subprocess
import sys
from dataclasses import asdict, dataclass
from pathlib import Path

from .measure import RUNS, Done, Figure, peak_mb, project_of, run_ms, write_files
from .projects import demo
from .typical import CONFIGS, checkout

PROJECT_COUNT = 41
PEERS = Path(__file__).resolve().parents[2] / "build/peers"
TAPLO = "taplo=0.10.0"
NPM_PACKAGES = ["agentlinter@0.3.3", "ecc-agentshield@1.6.0"]


@dataclass
class Times:
    """Of one project, in milliseconds."""

    policylint: float
    taplo: float
    agentlinter: float
    agentshield: float
    megabytes: float
    asks_z3: bool


def install() -> None:
    if not (PEERS / "conda/bin/taplo").exists():
        if not shutil.which("micromamba"):
            sys.exit("bench: taplo comes from conda-forge; install micromamba")
        create = ["micromamba", "create", "-q", "-y", "-p", str(PEERS / "conda")]
        subprocess.run([*create, "--override-channels", "-c", "conda-forge", TAPLO], check=True)
    if not (PEERS / "node_modules/.bin/agentshield").exists():
        options = ["--prefix", str(PEERS), "--ignore-scripts", "--silent"]
        subprocess.run(["npm", "install", *options, *NPM_PACKAGES], check=True)


def has_ended(done: Done) -> bool:
    """Each of these linters gives 1 or 2 for findings, so its output has to show that it ran."""
    has_output = bool(done.stdout or b"taplo:lint" in done.stderr)
    # taplo now and then succeeds without its log.
    return done.returncode == 0 or (0 < done.returncode <= 2 and has_output)


def asks_z3(binary: str, folder: Path) -> bool:
    """The loader binds a function at its first call, and tells of it."""
    environment = {**os.environ, "LD_DEBUG": "bindings"}
    done = subprocess.run([binary], cwd=folder, env=environment, capture_output=True, check=False)
    own = f"binding file {binary} ".encode()
    return any(own in line and b"`Z3_solver_push'" in line for line in done.stderr.splitlines())


def time_project(binary: str, folder: Path, spare_config: Path) -> Times:
    config = folder / ".codex/config.toml"
    taplo = [str(PEERS / "conda/bin/taplo"), "lint", "--no-auto-config"]
    taplo.append(str(config if config.is_file() else spare_config))
    turns = [[run_ms(each, folder, has_ended) for each in ([binary], taplo)] for _ in range(RUNS)]
    own, other = (statistics.median(times) for times in zip(*turns))
    scripts = PEERS / "node_modules/.bin"
    return Times(
        policylint=own,
        taplo=other,
        agentlinter=run_ms([str(scripts / "agentlinter"), "--local", "."], folder, has_ended),
        agentshield=run_ms([str(scripts / "agentshield"), "scan"], folder, has_ended),
        megabytes=peak_mb([binary], folder),
        asks_z3=asks_z3(binary, folder),
    )


def projects_in(scratch: Path) -> list[Path]:
    if given := os.environ.get("POLICYLINT_BENCH_PROJECTS"):
        return sorted(path for path in Path(given).resolve().iterdir() if path.is_dir())
    chance = random.Random(1)
    folders = [scratch / str(index) for index in range(PROJECT_COUNT)]
    for folder in folders:
        write_files(folder, checkout(chance))
    return folders


def time_projects(binary: str) -> list[Times]:
    with project_of(demo()) as hard, project_of({".git/HEAD": ""}) as empty:
        if not asks_z3(binary, hard) or asks_z3(binary, empty):
            sys.exit("bench: the loader does not tell which runs ask Z3")
    with project_of({"config.toml": CONFIGS[0]}) as scratch:
        os.environ["HOME"] = str(scratch)
        spare_config = scratch / "config.toml"
        return [time_project(binary, each, spare_config) for each in projects_in(scratch)]


def figures(times: list[Times]) -> list[Figure]:
    median = statistics.median
    plain = [each for each in times if not each.asks_z3]
    shown = [
        Figure(name, median(getattr(each, name) for each in times), "ms")
        for name in ("policylint", "taplo", "agentlinter", "agentshield")
    ] + [
        Figure("policylint / taplo", median(t.policylint / t.taplo for t in times), "times", 4),
        Figure("agentlinter / policylint", median(t.agentlinter / t.policylint for t in times),
               "times", 6, is_least=True),
        Figure("agentshield / policylint", median(t.agentshield / t.policylint for t in times),
               "times", 20, is_least=True),
        Figure("memory", median(each.megabytes for each in times), "MB", 60),
        Figure("memory, most", max(each.megabytes for each in times), "MB"),
        Figure("projects that do not ask Z3", 100 * len(plain) / len(times), "%"),
    ]
    if plain:
        ratio = median(each.policylint / each.taplo for each in plain)
        shown.append(Figure("policylint / taplo, in those", ratio, "times", 1))
    return shown


def side_by_side(binary: str) -> list[Figure]:
    install()
    unshare = ["unshare", "--net"] + (["--map-root-user"] if os.geteuid() else [])
    command = [*unshare, sys.executable, "-B", "-m", __name__, binary]
    output = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    return figures([Times(**each) for each in json.loads(output)])


if __name__ == "__main__":
    json.dump([asdict(each) for each in time_projects(sys.argv[1])], sys.stdout)
