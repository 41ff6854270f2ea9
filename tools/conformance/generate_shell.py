"""Shell text near a policy's rules. None of it ever runs: a stand-in takes the shell's place."""

from __future__ import annotations

import re

from policy_case import Dice

# For each word of a prefix, its alternatives.
Pattern = list[list[str]]

PROGRAMS = ["git", "git", "npm", "rm", "ls", "make", "Make", "curl", "env", "sudo", "café", "cd"]
ARGUMENTS = ["push", "status", "run", "PUSH", "-f", "-rf", "--force", "-r", "--", "a b", "É", "*"]
PROGRAM_FOLDERS = ["/usr/bin/", "/bin/", "./", "bin/", "{root}/repo/bin/", "/usr/lib/../bin/"]
ODD_ARGUMENTS = [
    *("a=b", "--m='a b'", '"a\\nb"', "''", '""', "'$x'", "%", "@", "+x", "a,b", "a:b", "!", "1"),
    *("\\\n x", "'a\nb'", '"a #b"', "done", "if", "'it'\"'\"'s'", "\\ x", "''\"\"", "a!b"),
    *("HEAD~1", "HEAD^", "*.c", "{}", "{a,b}", "~/x", "$x", '"$x"', "a\\ b", "\\;", "=x", "a#b"),
    *('"a\\"b"', "$'a'", "$((1))", "[a]", "x?", '"a$"', "=="),
]
REMOVALS = [
    *("rm -f x", "rm -rf x", "rm x --force", "/bin/rm -vf x", '"rm" -f x', "rm '-f' $x"),
    *("rm -r x", "rm -- -f", "rm --forc x", "\\rm -f x", "rm -$f x", "rm 2>/dev/null -f x"),
]
# Each @ stands for a command.
JOINERS = [
    *("@ && @", "@ || @", "@; @", "@ | @", "@\n@", "@ &&\n  @", "@;", "\n@\n", "@\r\n@"),
    *("@ \\\n  && @", "@\n\\\n@"),
]
WRAPPERS = [
    *("env @", "env A=1 @", "env -i -- @", "env -u A @", "sudo @", "sudo -u x @", "time @"),
    *("command @", "exec @", "xargs @", "timeout 5 @", "nohup @", "eval @", "/usr/bin/env @"),
]
SCRIPT_WRAPPERS = ["bash -c @", "sh -c @", "/bin/zsh -lc @", "bash -ec @", "dash -c @", "trap @ 0"]
UNSPLITTABLE = [
    *("@ > f", "@ 2>&1", "@ < f", "@ <<< s", "@ <<E\na\nE", "@ <<'E'\na\nE", "A=1 @", "A=1; @"),
    *("export A=1; @", "@ # note", "@ &", "@ |& @", "( @ )", "{ @; }", "! @", "[ -f x ] && @"),
    *("if @; then @; fi", "for x in a b; do @; done", "while @; do @; done", "f() { @; }"),
    *("case a in a) @;; esac", "echo $(@)", 'echo "$(@)"', "echo `@`", "cat <(@)", "@ &&", "@ '"),
    *("[[ -n $x ]] || @", "@ \\\n"),
]


def quoted(dice: Dice, word: str) -> str:
    if re.fullmatch(r"[\w./-]+", word) and dice.chance(85):
        return word
    return dice.choice([f"'{word}'", f'"{word}"', f"'{word[0]}'\"{word[1:]}\""])


def program(dice: Dice, name: str) -> str:
    if dice.chance(20):
        return dice.choice(["", *PROGRAM_FOLDERS]) + name.rpartition("/")[2]
    if dice.chance(3):
        return dice.choice([f'"{name}"', f"\\{name}", f"{name}''"])
    return name


def simple_command(dice: Dice, patterns: list[Pattern]) -> str:
    if dice.chance(14):
        return dice.choice(REMOVALS)
    near = dice.choice(patterns) if dice.chance(88) else [PROGRAMS]
    name, *arguments = (dice.choice(alternatives) for alternatives in near)
    if arguments and dice.chance(10):
        arguments.pop(dice.randrange(len(arguments)))
    if dice.chance(8):
        arguments.insert(0, dice.choice(ARGUMENTS))
    arguments += dice.some(ARGUMENTS, 0, 2)
    if dice.chance(10):
        arguments = [word.swapcase() for word in arguments]
    if dice.chance(5) and "/" not in name:
        name = name.swapcase()
    words = [program(dice, name), *(quoted(dice, word) for word in arguments)]
    if dice.chance(18):
        words.append(dice.choice(ODD_ARGUMENTS))
    return dice.choice([" "] * 20 + ["  ", "\t", " \\\n  ", "\\\n"]).join(words)


def shell_text(dice: Dice, patterns: list[Pattern], depth: int = 0) -> str:
    if dice.chance([50, 85, 100][depth]):
        return simple_command(dice, patterns)
    if dice.chance(10):
        script = shell_text(dice, patterns, depth + 1).replace("'", "'\"'\"'")
        return dice.choice(SCRIPT_WRAPPERS).replace("@", f"'{script}'")
    form = dice.choice(dice.choice([JOINERS] * 3 + [UNSPLITTABLE] * 2 + [WRAPPERS]))
    return re.sub("@", lambda _: shell_text(dice, patterns, depth + 1), form)
