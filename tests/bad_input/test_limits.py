"""Each limit of src/text/limits.h is in the manual, and an input past it is refused by name."""

import json
import os
import re

from harness import (CLAUDE, COMMANDS, CONFIG, KINDS, RULES, SETTINGS, SKILL, SOURCE, CheckoutTest,
                     front_matter, hooks, numbered, sparse)

MIB = 1 << 20
PROFILE = 'default_permissions = "p0"\n[permissions.p0]\nextends = ":workspace"\n'
BELOW_ROOTS = '[permissions.p0.filesystem.":workspace_roots"]\n'
HEADER = "policylint-baseline 1\n"
ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(50))


def limits_in_source():
    text = (SOURCE / "src/text/limits.h").read_text()
    found = re.findall(r'constexpr Limit k(\w+)\{([\d\']+),\s*"([^"]+)"', text)
    assert len(found) == text.count("constexpr Limit ")
    return {name: words.format(count.replace("'", ",")) for name, count, words in found}


LIMITS = limits_in_source()


def with_catalog(content):
    return {**KINDS["catalog.yaml"], "catalog.yaml": content}


def denying(glob):
    return {CONFIG: PROFILE + BELOW_ROOTS + f'"{glob}" = "deny"\n'}


def permissions(name, **lists):
    return {name: json.dumps({"permissions": lists})}


class Limits(CheckoutTest):
    def refuses(self, limit, *checkouts, arguments=()):
        for files in checkouts:
            with self.subTest(files=list(files)[-1]):
                self.checkout(files)
                done = self.lint(*arguments)
                self.assert_refused(done, "over policylint's limit: " + LIMITS[limit])

    def test_each_is_in_the_manual_and_has_a_test(self):
        page = (SOURCE / "docs/limits.md").read_text()
        paths = [*SOURCE.glob("tests/bad_input/*.py"), *SOURCE.glob("tests/verify/*.cpp")]
        tests = "".join(path.read_text() for path in paths)
        for name, words in LIMITS.items():
            self.assertIn(f"| {words} |", page)
            self.assertTrue(f'"{name}"' in tests or f"limits::k{name}" in tests, name)

    def test_each_command_refuses(self):
        for arguments in COMMANDS:
            self.refuses("Nesting", {CONFIG: "a = " + "[" * 201}, arguments=arguments)

    def test_an_input_at_a_limit_is_checked(self):
        self.checkout({CLAUDE: '{"a": ' * 200 + "1" + "}" * 200, **denying("{a,b}" * 10 + "*")})
        self.assertLess(self.lint().returncode, 2)

    def test_a_gigabyte_in_each_kind_of_file(self):
        own = {SETTINGS: "SettingsSize", "catalog.yaml": "CatalogSize"}
        huge = sparse(1024 * MIB, "---\n")
        for name, others in KINDS.items():
            self.refuses(own.get(name, "FileSize"), {**others, name: huge})
        self.refuses("BaselineSize", {"known": huge}, arguments=["--baseline", "known"])

    def test_many_files_each_under_the_limit(self):
        # These are read one after the other, and none is parsed.
        files = {f".codex/rules/{n}.rules": sparse(15 * MIB) for n in range(100)}
        self.refuses("TextInAll", files)

    def test_lines(self):
        lines = "\n" * 1_000_001
        self.refuses("FileLines", {CONFIG: lines})
        self.refuses("FileLines", {"known": HEADER + lines}, arguments=["--baseline", "known"])

    def test_deep_folders(self):
        self.refuses("FolderDepth", {"a/" * 100 + CONFIG: ""})

    def test_nesting_in_each_format(self):
        deep = 5000
        toml = ["a = " + "[" * deep, "a = " + "{a = " * deep, "a." * deep + "a = 1",
                "[" + "a." * deep + "a]"]
        for name in (CONFIG, ".codex/agents/a.toml", "policies/a.toml", SETTINGS):
            self.refuses("Nesting", *({**KINDS[name], name: text} for text in toml))
        for name in KINDS:
            if name.endswith(".json"):
                self.refuses("Nesting", {name: '{"a": [' * deep})
        for text in ("a: " + "[" * deep, "a:\n" + "- " * deep + "x"):
            self.refuses("Nesting", {SKILL: front_matter(text)}, with_catalog(text))
        self.refuses("Nesting", *({RULES: "x = " + it * deep} for it in ("(", "-", "lambda:")))
        self.refuses("ShellNesting", {CLAUDE: hooks("$(" * deep)})

    def test_values(self):
        self.refuses("Values", {CONFIG: "a = [" + "1," * 500_000 + "]"},
                     {CLAUDE: "{" + '"a":1,' * 250_000 + '"b":1}'})

    def test_yaml_aliases(self):
        self.refuses("YamlAliases", {SKILL: front_matter(ALIAS_BOMB)}, with_catalog(ALIAS_BOMB))

    def test_markdown(self):
        self.refuses("TableColumns", {"AGENTS.md": "|a" * 201 + "\n" + "|---" * 201 + "\n"})
        self.refuses("LinkTargets", {"CLAUDE.md": "[a]: " + "x" * 10_000 + "\n\n" + "[a] " * 9000})

    def test_starlark(self):
        line = "x = " + "(" * 50 + "1" + ")" * 50 + "\n"
        self.refuses("StarlarkTokens", {RULES: line * 20_000})
        self.refuses("StarlarkSteps", {RULES: "x = 'a' * 100000\ny = x.find(x + 'b')"})
        self.refuses("StarlarkMemory", {RULES: "s = 'a'\n" + "s = s + s\n" * 60})
        self.refuses("StarlarkHeight", {RULES: "x = 1" + " + 1" * 600})
        self.refuses("StarlarkDepth", {RULES: "x = []\nfor a in range(2000): x = [x]\nrepr(x)"})

    def test_starlark_files_each_under_the_limits(self):
        line = "x = " + "(" * 50 + "1" + ")" * 50 + "\n"
        for limit, text in (("StarlarkTokensInAll", line * 2000),
                            ("StarlarkStepsInAll", "x = 'a' * 40000\ny = x.find(x + 'b')"),
                            ("StarlarkMemoryInAll", "s = 'a'\n" + "s = s + s\n" * 25)):
            self.refuses(limit, {f"d{n}/{RULES}": text for n in range(40)})

    def test_alternatives(self):
        words = "a = [str(n) for n in range(1000)]\n"
        self.refuses("PatternAlternatives", {RULES: words + "prefix_rule([a, a, a])"})
        self.refuses("AlternativesInAll",
                     {RULES: words + "for n in range(101): prefix_rule([str(n), a])"})
        # Whether a rule ever decides hangs on all the others.
        overlapping = "for n in range(90): prefix_rule(['p', a + ['z' + str(n)], 'q'])"
        self.refuses("AlternativesCompared", {RULES: words + overlapping})

    def test_rules(self):
        globs = numbered(99, '"*#' + "{,}" * 10 + '" = "deny"\n')
        self.refuses("Rules", {RULES: "for a in range(100001): prefix_rule(['a'])"},
                     {CONFIG: PROFILE + BELOW_ROOTS + globs})
        self.refuses("PatternWords", {RULES: "prefix_rule(['a'] * 1001)"})

    def test_globs(self):
        for limit, glob in (("GlobAlternatives", "*" + "{a,b}" * 40), ("GlobSize", "*a" * 3000)):
            self.refuses(limit, denying(glob), permissions(CLAUDE, deny=[f"Read({glob})"]),
                         permissions(".cursor/cli.json", deny=[f"Read(/{glob})"]),
                         {SETTINGS: f'version = 1\nexclude = ["{glob}"]'})

    def test_profiles(self):
        chain = "".join(f'[permissions.p{n}]\nextends = "p{n + 1}"\n' for n in range(300))
        self.refuses("ProfileChain", {CONFIG: 'default_permissions = "p0"\n' + chain})
        files = {f"../home/.codex/p{n}.config.toml": "" for n in range(150)}
        files |= {f"d{n}/{CONFIG}": "" for n in range(150)}
        self.refuses("Contexts", files, arguments=["--home", "../home"])

    def test_exceptions(self):
        comment = "# policylint: ignore[" + "unknown-key," * 99 + "syntax-error] a reason\n"
        self.refuses("Exceptions", {CONFIG: comment * 101 + 'model = "o3"\n'})

    def test_bans_to_enforce(self):
        self.refuses("BansToEnforce", {"AGENTS.md": numbered(501, "- Never run `helm x#`.\n")},
                     arguments=["enforce"])

    def test_automata(self):
        glob = "**/*a" + "?" * 30
        self.refuses("AutomatonStates",
                     permissions(CLAUDE, deny=[f"Read({glob}*)"], allow=[f"Read({glob}b*)"]))

    def test_many_path_regexes_are_checked(self):
        patterns = ['"file_path":"src/m#/', '"file_path":".*/d#/.*"', r"secret#\.txt", "/p#/"]
        rules = (f"[[rule]]\ntoolName = 'write_file'\npriority = {n % 11}\n"
                 f"argsPattern = '{patterns[n % 4].replace('#', str(n))}'\n"
                 f"decision = '{['allow', 'ask_user', 'deny'][n % 3]}'\n" for n in range(500))
        self.write({**KINDS["policies/a.toml"], "policies/a.toml": "".join(rules)})
        done = self.lint()
        self.assertLess(done.returncode, 2, done.out)
        self.assertIn("`replace` changes files too", done.out)

    def diff_refuses(self, limit, before, after):
        self.checkout(before)
        self.refuses(limit, after, arguments=["diff", str(self.root), "."])

    def test_diff_names_its_bound(self):
        # Each choice of words leaves another set of rules that can still match.
        rules = "for n in range(24): prefix_rule(['p'] + [['a', 'b']] * n + ['a'] + "
        rules += "[['a', 'b']] * (24 - n), 'prompt')"
        self.diff_refuses("WordDiffSteps", {RULES: rules}, {RULES: rules + "\nprefix_rule(['q'])"})

        def commands(end):
            rule = f"toolName = 'run_shell_command'\ncommandRegex = '.*a.{{30}}{end}'"
            return {**KINDS["policies/a.toml"],
                    "policies/a.toml": f"[[rule]]\n{rule}\ndecision = 'deny'\npriority = 1\n"}

        self.diff_refuses("AutomatonStates", commands("b"), commands("[bc]"))
        glob = "**/*a" + "?" * 30
        self.diff_refuses("AutomatonStates", denying(glob + "b"), denying(glob + "*"))

    def test_prove_names_its_bound(self):
        rule = "prefix_rule(['true'] + [['a', 'b']] * 13)"
        self.refuses("PrefixesToTry",
                     {RULES: rule + "\nhost_executable('true', ['/usr/bin/true'])"},
                     arguments=["prove", "never", "connect", "example.com"])
        org = 'allowed_sandbox_modes = ["read-only"]\npermissions.filesystem.deny_read = ["/s"]'
        self.refuses("EntriesToTry", {"org.toml": org},
                     arguments=["prove", "never", "read", "/s" * 260, "--any-config",
                                "--requirements", "org.toml"])

    def test_comparisons(self):
        text = numbered(1500, "- Never run `helm a b#`.\n- Always run `helm a c#`.\n")
        self.refuses("Comparisons", {".cursorrules": text})

    def test_a_script_that_differs_only_past_the_limit(self):
        files = {CLAUDE: hooks("./run.sh"), "run.sh": sparse(257 * MIB)}
        self.checkout(files)
        self.refuses("ScriptSize", files, arguments=["diff", str(self.root), "."])

    def test_a_few_git_objects_that_make_a_vast_tree(self):
        self.commit()
        blob = self.git("hash-object", "-w", os.devnull)
        tree = self.git("mktree", input=numbered(1000, f"100644 blob {blob}\t#\n"))
        for _ in range(4):
            tree = self.git("mktree", input=numbered(100, f"040000 tree {tree}\t#\n"))
        self.assert_refused(self.lint("diff", "HEAD", tree), LIMITS["RevisionFiles"])


class LastResort(CheckoutTest):
    """`ulimit` takes the place of these limits, which keeps the tests short."""

    # The rules and the folders are within their limits, and each folder has all the rules.
    SLOW = {RULES: "for n in range(20000): prefix_rule([str(n)], 'forbidden')",
            **{f"d{n}/.codex/rules/a.rules": "prefix_rule(['a'])" for n in range(500)}}

    def test_time(self):
        self.write(self.SLOW)
        done = self.lint(ulimit="-t 1")
        self.assert_refused(done, LIMITS["ProcessorTime"].replace("30", "1"))

    def test_memory(self):
        self.write({RULES: "s = 'a'\n" + "s = s + s\n" * 26 + "for a in range(2000000): pass"})
        done = self.lint(ulimit="-m 102400")
        self.assert_refused(done, LIMITS["Memory"].replace("2,048", "100"))

    def test_a_fleet_goes_on(self):
        self.write(self.SLOW)
        done = self.lint("fleet", ".", "../empty", "--format", "jsonl", ulimit="-t 1")
        self.assert_refused(done, "over policylint's limit on processor time or memory")
        self.assertIn("../empty", done.out)

    def test_git_waiting_on_a_fifo(self):
        self.commit()
        self.write({".git/more": os.mkfifo})
        self.git("config", "include.path", "more")
        done = self.lint("diff", "HEAD", ulimit="-t 2")
        self.assert_refused(done, LIMITS["GitSilence"].replace("30", "2"))
