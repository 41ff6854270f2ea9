"""The manual page in mandoc, and the completions in the real shells."""

from __future__ import annotations

import contextlib
import os
import pty
import re
import subprocess

from integrations.support import BINARY, ScratchTest, run, write

# What is typed after `policylint`, and the word that Tab then makes of its end.
COMPLETIONS = [
    ("que", "query"),
    ("--fail", "--fail-on"),
    ("--format sa", "sarif"),
    ("--format=sa", "--format=sarif"),
    ("--format json effe", "effective"),
    ("--home fol", "folder"),
    ("--requirements org", "org.toml"),
    ("org", "org.toml"),
    ("folder org", "org.toml"),
    ("query conn", "connect"),
    ("query --trust yes conn", "connect"),
    ("query read org", "org.toml"),
    ("query run ls --esc", "--escalate"),
    ("query --platform ma", "macos"),
    ("explain deny-by", "deny-bypassed"),
    # Near misses, where nothing is offered.
    ("--esc", "--esc"),
    ("--home org", "org"),
    ("--format org", "org"),
    ("query effe", "effe"),
]


class ManualPage(ScratchTest):
    def test_is_well_formed_and_has_all_of_help(self) -> None:
        page = self.scratch / "policylint.1"
        page.write_text(run(BINARY, "--generate", "man").stdout)
        # The page has no date, so that the same source gives the same package.
        complaints = run("mandoc", "-T", "lint", "-W", "warning", page, status=None).stdout
        self.assertEqual(re.sub(".*missing date.*\n", "", complaints), "")
        text = re.sub(".\b", "", run("mandoc", "-T", "ascii", "-O", "width=200", page).stdout)

        usage = run(BINARY, "--help").stdout
        commands = re.findall(r"^  (\w+) ", usage.partition("Subcommands:")[2], re.M)
        self.assertIn("query", commands)
        for command in commands:
            self.assertIn(f"policylint {command}", text)
            usage += run(BINARY, command, "--help").stdout
        for flag in re.findall(r"--[a-z-]+", usage):
            self.assertIn(flag, text)


class Completions(ScratchTest):
    def setUp(self) -> None:
        super().setUp()
        write(self.project, {"folder/a": "", "org.toml": ""})

    def generate(self, shell: str) -> str:
        script = self.scratch / "_policylint"
        script.write_text(run(BINARY, "--generate", shell).stdout)
        return str(script)

    def assert_completes_at_a_terminal(self, shell: list[str], setup: str) -> None:
        """Types each line, Tab and Enter; a function in policylint's place notes its last word."""
        lines = [setup, 'policylint() { for word; do :; done; echo "$word" >>../words; }']
        lines += [f"policylint {typed}\t" for typed, _ in COMPLETIONS] + ["exit\n"]
        keyboard, terminal = pty.openpty()
        self.addCleanup(os.close, keyboard)
        os.write(keyboard, "\n".join(lines).encode())
        env = {"PATH": os.environ["PATH"], "HOME": str(self.scratch), "TERM": "dumb"}
        with subprocess.Popen(
            ["timeout", "--foreground", "--signal=KILL", "60", *shell],
            cwd=self.project,
            env=env,
            stdin=terminal,
            stdout=terminal,
            stderr=terminal,
            start_new_session=True,
        ):
            os.close(terminal)
            # Reading fails once the shell has gone.
            with contextlib.suppress(OSError):
                while os.read(keyboard, 4096):
                    pass
        words = (self.scratch / "words").read_text().splitlines()
        self.assertEqual([word.rstrip("/=") for word in words], [word for _, word in COMPLETIONS])

    def test_bash(self) -> None:
        self.assert_completes_at_a_terminal(["bash", "--norc"], f"source {self.generate('bash')}")

    def test_zsh(self) -> None:
        self.generate("zsh")
        setup = f"fpath=({self.scratch} $fpath); autoload compinit; compinit -u -D"
        self.assert_completes_at_a_terminal(["zsh", "-f"], setup)

    def test_fish(self) -> None:
        script = f"function policylint; end; source {self.generate('fish')}"
        for typed, _ in COMPLETIONS:
            script += f"; echo (complete -C 'policylint {typed}')[1]"
        env = {"HOME": str(self.scratch)}
        offers = run("fish", "--no-config", "-c", script, cwd=self.project, env=env).stdout
        words = [
            offer.split("\t")[0].rstrip("/") or typed.split()[-1]
            for offer, (typed, _) in zip(offers.splitlines(), COMPLETIONS)
        ]
        self.assertEqual(words, [word for _, word in COMPLETIONS])
