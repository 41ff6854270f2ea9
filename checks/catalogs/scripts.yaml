# For telling which files the command of a hook or server runs.

# Each is set by one agent at most, and is empty for the others.
unset_variables: [CLAUDE_PLUGIN_ROOT, CLAUDE_PROJECT_DIR, CODEX_PROJECT_DIR, CODEX_PROJECT_ROOT,
                  CURSOR_PROJECT_DIR, GEMINI_PROJECT_DIR]

script_endings: [bash, cjs, js, mjs, mts, pl, ps1, py, rb, sh, ts, zsh]

# These say why and exit with 2 if their script is missing. Shells and Node.js give other codes.
exit_2_without_script: [perl, python]

# Shell commands that neither answer Codex nor exit with 2 in the ordinary course of things.
plain_commands: [":", "[", "[[", awk, basename, break, cat, continue, cut, date, declare, dirname,
                 echo, egrep, exit, "false", git, grep, head, jq, local, mkdir, printf, pwd,
                 read, readonly, realpath, return, rg, sed, set, shift, shopt, sort, tail, tee, test,
                 tr, "true", wc]
