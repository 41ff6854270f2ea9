"""The hooks, run by the real pre-commit on real commits, as docs/ci.md sets them up."""

from __future__ import annotations

from integrations.support import (
    BINARY,
    FAULTY_RULES,
    ROOT,
    RULES,
    SOUND_RULES,
    ScratchTest,
    as_published,
    code_blocks,
    run,
    write,
)

# The rule can ask only while the nearer config overrides the outer one.
NEARER_CONFIG = "app/.codex/config.toml"
LAYERS = {
    ".codex/config.toml": 'approval_policy = "never"\n',
    NEARER_CONFIG: 'approval_policy = "on-request"\n',
    "app/.codex/rules/helm.rules": 'prefix_rule(pattern = ["helm"], decision = "prompt")\n',
}


class PreCommit(ScratchTest):
    def install(self, hook: str, env: dict[str, str]) -> None:
        config = as_published(code_blocks("docs/ci.md", "yaml")[0])
        config = config.replace("id: policylint", f"id: {hook}")
        write(self.project, {".pre-commit-config.yaml": config})
        self.install_configured(env)

    def install_configured(self, env: dict[str, str]) -> None:
        self.env = env | {"PRE_COMMIT_HOME": str(self.scratch / "pre-commit home")}
        run("pre-commit", "install", cwd=self.project, env=self.env)

    def commit(self, status: int) -> str:
        run("git", "add", "--all", cwd=self.project)
        return run("git", "commit", "-m", "x", cwd=self.project, env=self.env, status=status).stderr

    def assert_guards_commits(self) -> None:
        write(self.project, {RULES: FAULTY_RULES})
        refusal = self.commit(status=1)
        self.assertIn("deny-bypassed", refusal)
        self.assertNotIn("Building", refusal)
        write(self.project, {RULES: SOUND_RULES})
        self.assertIn("Passed", self.commit(status=0))

        # A commit that only deletes one file breaks another, which it does not touch.
        (self.project / RULES).unlink()
        write(self.project, LAYERS)
        self.commit(status=0)
        (self.project / NEARER_CONFIG).unlink()
        self.assertIn("prompt-never-asks", self.commit(status=1))

    def test_manifest_is_valid(self) -> None:
        env = {"PRE_COMMIT_HOME": str(self.scratch)}
        run("pre-commit", "validate-manifest", ROOT / ".pre-commit-hooks.yaml", env=env)

    def test_hook_builds_once(self) -> None:
        self.install("policylint", {})
        self.assert_guards_commits()
        self.env |= self.path_with({"cmake": "exit 1"})
        self.assertIn("prompt-never-asks", self.commit(status=1))

    def test_hook_names_what_is_missing_and_installs_nothing(self) -> None:
        trace = self.scratch / "tried to install"
        without_z3 = '/usr/bin/dpkg-query "$@" | sed s/libz3-dev=installed//'
        spy = f'touch "{trace}"'
        self.install(
            "policylint", self.path_with({"dpkg-query": without_z3, "apt-get": spy, "sudo": spy})
        )
        self.assertIn("sudo apt-get install libz3-dev\n", self.commit(status=1))
        self.assertFalse(trace.exists())

    def test_system_hook(self) -> None:
        self.install("policylint-system", self.path_with_policylint())
        self.assert_guards_commits()

    def test_hook_that_init_writes(self) -> None:
        run(BINARY, "init", cwd=self.project)
        self.install_configured(self.path_with_policylint())
        self.assertIn("Passed", self.commit(status=0))
        write(self.project, {".codex/rules/broken.rules": "prefix_rule("})
        self.assertIn("broken.rules", self.commit(status=1))
