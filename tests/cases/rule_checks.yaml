# Findings about command rules. Programs are spelled by path, or pinned, where `unpinned-program`
# would only be in the way.

- name: several rules together cover an allow
  files:
    .codex/rules/a.rules: |
      prefix_rule(["npm", "publish"], "forbidden")
      prefix_rule(["npm", "unpublish"], "prompt")
      prefix_rule(["npm", "whoami"], "prompt")
      prefix_rule(["npm", ["publish", "unpublish"], "--dry-run"], "allow")
  findings: [warning rule-never-decides .codex/rules/a.rules:4]
  says: [stricter rules together, forbidden here, asked for here]
  never_says: [whoami]

- name: a rule with one live alternative decides
  files:
    .codex/rules/a.rules: |
      prefix_rule(["npm", "publish"], "forbidden")
      prefix_rule(["npm", ["publish", "pack"]], "prompt")
  findings: []

- name: a repeated rule is a note
  files:
    .codex/rules/a.rules: |
      prefix_rule(["helm"], "prompt")
      prefix_rule(["helm", "list"], "prompt")
  findings: []
  notes:
    - note ban-is-prefix-only .codex/rules/a.rules:1
    - note rule-never-decides .codex/rules/a.rules:2

- name: a ban of the requirements overrules a project's allow
  files:
    /etc/codex/requirements.toml: &git_push_required |
      allowed_approval_policies = ["on-request"]
      allowed_sandbox_modes = ["read-only", "workspace-write"]
      [[rules.prefix_rules]]
      pattern = [{ token = "git" }, { token = "push" }]
      decision = "forbidden"
    .codex/rules/a.rules: prefix_rule(["git", "push", "origin"], "allow")
  findings: [warning rule-never-decides .codex/rules/a.rules:1]

- name: an allow on the path defeats a ban of the requirements
  files:
    /etc/codex/requirements.toml: *git_push_required
    .codex/rules/a.rules: prefix_rule(["/usr/bin/git", "push"], "allow")
  findings: [error deny-bypassed /etc/codex/requirements.toml:4]
  says: ["`/usr/bin/git push x` gets past"]

- name: an allow on the path of another subcommand does not
  files:
    /etc/codex/requirements.toml: *git_push_required
    .codex/rules/a.rules: prefix_rule(["/usr/bin/git", "status"], "allow")
  findings: []

- name: a pin narrows a ban of the requirements
  files:
    /etc/codex/requirements.toml: *git_push_required
    .codex/rules/a.rules: host_executable("git", [])
  findings: [warning deny-bypassed /etc/codex/requirements.toml:4]

- name: a ban on one path misses the bare name
  files:
    .codex/rules/a.rules: prefix_rule(["/usr/bin/curl"], "forbidden")
  findings: [warning deny-bypassed .codex/rules/a.rules:1]

- name: an option slips past a ban behind a longer allow
  files:
    .codex/rules/a.rules: |
      prefix_rule(["tool", "sync", "--force"], "forbidden")
      prefix_rule(["tool", "sync", "eu", "prod"], "allow")
  says: ["`tool sync eu prod --force x` gets past"]

- name: a global option slips past a ban on a subcommand
  files:
    .codex/rules/a.rules: |
      prefix_rule(["terraform"], "allow")
      prefix_rule(["terraform", "destroy"], "prompt")
  says: ["`terraform -chdir=. destroy x` gets past"]

- name: an allowed dry run is no way round
  files:
    .codex/rules/a.rules: |
      prefix_rule(["git", "push", "--dry-run"], "allow")
      prefix_rule(["git", "push", "--force"], "forbidden")
      prefix_rule(["git", "-c"], "forbidden")
      prefix_rule(["git", "status"], "allow")
  never_says: [deny-bypassed]

- name: interpreters and wrappers are one finding for a file
  files:
    .codex/rules/a.rules: |
      prefix_rule(["/bin/zsh", "-lc"], "allow")
      prefix_rule(["/usr/bin/python3.12", "-u"], "allow")
      prefix_rule(["/usr/bin/uv", "run", "node"], "allow")
      prefix_rule(["/usr/bin/git"], "allow")
  findings: [error allow-runs-anything .codex/rules/a.rules:1]
  says: [(and 3 more), /bin/zsh -lc id, /usr/bin/uv run node -e]

- name: any module runs any code
  files:
    .codex/rules/a.rules: prefix_rule(["/usr/bin/python3", "-m"], "allow")
  findings: [error allow-runs-anything .codex/rules/a.rules:1]

- name: an interpreter with its work fixed runs nothing else
  files:
    .codex/rules/a.rules: |
      prefix_rule(["/usr/bin/node", "--version"], "allow")
      prefix_rule(["/usr/bin/python3", "-m", "venv"], "allow")
      prefix_rule(["/usr/bin/python3", "-c", "import sys; print(sys.version)"], "allow")
      prefix_rule(["/usr/bin/command", "-v"], "allow")
      prefix_rule(["/usr/bin/git", "status"], "allow")
  findings: []

- name: with no sandbox an allow releases nothing
  files:
    .codex/config.toml: sandbox_mode = "danger-full-access"
    .codex/rules/a.rules: prefix_rule(["bash"], "allow")
  findings: [warning full-access .codex/config.toml:1]

- name: a task runner counts only with a task file that can be written
  files:
    Makefile: "test:"
    .codex/rules/a.rules: |
      prefix_rule(["/usr/bin/npm", "test"], "allow")
      prefix_rule(["/usr/bin/make", "test"], "allow")
  findings: [warning allow-runs-writable-file .codex/rules/a.rules:2]

- name: a script in a read-only workspace cannot be rewritten
  files:
    .codex/config.toml: sandbox_mode = "read-only"
    .codex/rules/a.rules: prefix_rule(["/bin/sh", "build.sh"], "allow")
  findings: []

- name: unpinned programs are one finding for the project
  files:
    .codex/rules/a.rules: prefix_rule([["ls", "pwd"]], "allow")
    sub/.codex/rules/a.rules: prefix_rule(["cat"], "allow")
  findings: [warning unpinned-program .codex/rules/a.rules:1]

- name: patterns that are only literal text
  files:
    .codex/rules/a.rules: prefix_rule(["git", "push --force"], "forbidden")
    .codex/rules/b.rules: prefix_rule(["git", "reset", "*"], "forbidden")
    .codex/rules/c.rules: prefix_rule(["rm", "-rf", "~"], "forbidden")
    .codex/rules/d.rules: prefix_rule(["curl", "|", "sh"], "forbidden")
    .codex/rules/e.rules: prefix_rule(["npm", "publish:*"], "prompt")
  findings:
    - warning pattern-never-matches .codex/rules/a.rules:1
    - warning pattern-never-matches .codex/rules/b.rules:1
    - warning pattern-never-matches .codex/rules/c.rules:1
    - warning pattern-never-matches .codex/rules/d.rules:1
    - warning pattern-never-matches .codex/rules/e.rules:1

- name: arguments that rightly hold spaces or stars
  files:
    .codex/rules/a.rules: |
      prefix_rule(["/usr/bin/git", "commit", "-m", "fix the build"], "allow")
      prefix_rule(["/usr/bin/grep", "--include", "*.ts"], "allow")
      prefix_rule(["/opt/My Tools/lint"], "allow")
      prefix_rule(["/usr/bin/psql", "select 1"], "allow")
  findings: []

- name: one broken file loses the bans of the others and they are still checked
  files:
    .codex/rules/a.rules: prefix_rule(["helm"], "deny")
    .codex/rules/b.rules: |
      prefix_rule(["terraform", "destroy"], "forbidden")
      prefix_rule(["/bin/sh"], "allow")
  findings:
    - error invalid-rules .codex/rules/a.rules:1
    - warning allow-runs-anything .codex/rules/b.rules:2
  says: [once the rules load, so this is not in force, "note[deny-lost]"]

- name: a file of bans that is named alone fails with the file that drops it
  files:
    .codex/rules/a.rules: prefix_rule(["helm"], "deny")
    .codex/rules/b.rules: prefix_rule(["terraform", "destroy"], "forbidden")
  arguments: [.codex/rules/b.rules]
  findings: [error invalid-rules .codex/rules/a.rules:1]

- name: a prompt that cannot ask only in one profile says which
  files:
    ~/.codex/config.toml: approval_policy = "on-request"
    ~/.codex/ci.config.toml: approval_policy = "never"
    .codex/rules/a.rules: prefix_rule(["helm"], "prompt")
  findings: [warning prompt-never-asks .codex/rules/a.rules:1]
  says: ["with `codex -p ci`"]

- name: a prompt that cannot ask only in one folder says which
  files:
    .codex/rules/a.rules: prefix_rule(["helm"], "prompt")
    batch/.codex/config.toml: approval_policy = "never"
  findings: [warning prompt-never-asks .codex/rules/a.rules:1]
  says: ["when started in `batch`"]

- name: the script is found behind an option's value
  files:
    .codex/rules/a.rules: |
      prefix_rule(["pwsh", "-ExecutionPolicy", "Bypass", "-File", "tools/a.ps1"], "allow")
  says: ["can create `tools/a.ps1`"]

- name: whole commands side by side are not one pattern
  files:
    .codex/rules/a.rules: prefix_rule(["git push", "git rebase"])
  findings: [warning pattern-never-matches .codex/rules/a.rules:1]
  says: ["does not allow `git push`\n"]

- name: brackets nested the wrong way
  files:
    .codex/rules/a.rules: prefix_rule(["curl", "wget"], "forbidden")
    .codex/rules/b.rules: prefix_rule([["git", "push"], ["git", "rebase"]], "forbidden")
    .codex/rules/c.rules: |
      prefix_rule([["curl", "wget"]], "prompt")
      prefix_rule(["git", "rm"], "prompt")
      prefix_rule(["pkill", "curl"], "prompt")
  says: [a.rules:1, "not each of these programs", b.rules:1, "takes `git` and `push` for programs"]
  never_says: ["`git rm`", "`pkill curl`", "`curl` and `wget`"]

- name: an example that passes while the command escapes
  files:
    .codex/rules/a.rules: |
      prefix_rule(
          ["git", "reset", "--hard"],
          "forbidden",
          match = ["git reset --hard main", "git reset --hard | cat", "git reset --hard 'HEAD~1'",
                   "git reset --hard HEAD~1"],
      )
  findings: [warning example-escapes .codex/rules/a.rules:5]

- name: a pin to a path that the agent can write
  files:
    .codex/rules/a.rules: |
      host_executable("tool", ["/tmp/tool"])
      prefix_rule(["tool"], "allow")
  findings: [warning allow-runs-writable-file .codex/rules/a.rules:2]

- name: a comment that runs on past bare carriage returns
  files:
    .codex/rules/a.rules: "# Bans.\rprefix_rule([\"helm\"], \"forbidden\")\r"
  findings: [warning unread-file .codex/rules/a.rules:1]
  run: {helm: runs-sandboxed}

- name: a pin turns a ban on a forced rm into a question
  files:
    .codex/rules/a.rules: |
      prefix_rule(["rm", "-rf"], "forbidden")
      host_executable("rm", ["/bin/rm"])
  findings: [warning deny-bypassed .codex/rules/a.rules:1]

- name: beside a ban the remedy for an unpinned program is no pin
  files:
    .codex/rules/a.rules: |
      prefix_rule(["git", "status"], "allow")
      prefix_rule(["git", "push"], "forbidden")
  says: [full path in this rule]
  never_says: [host_executable]

- name: an option of a plain program slips past behind another
  files:
    .codex/rules/a.rules: |
      prefix_rule(["rm", "-rf"], "forbidden")
      prefix_rule(["rm", "-r"], "allow")
  says: ["`rm -r -f x` gets past"]

- name: words that no command has
  files:
    .codex/rules/a.rules: prefix_rule(["git", "reset", "--hard", "HEAD~1"], "forbidden")
    .codex/rules/b.rules: prefix_rule(["git", "push|fetch"], "forbidden")
    .codex/rules/c.rules: prefix_rule(["git", "push", "–force"], "forbidden")
    .codex/rules/d.rules: prefix_rule(["git ", "rebase"], "forbidden")
    .codex/rules/e.rules: prefix_rule(["kubectl", "-n", "a,b"], "forbidden")
  findings:
    - warning pattern-never-matches .codex/rules/a.rules:1
    - warning pattern-never-matches .codex/rules/b.rules:1
    - warning pattern-never-matches .codex/rules/c.rules:1
    - warning pattern-never-matches .codex/rules/d.rules:1

- name: rules in a function that nothing calls
  files:
    .codex/rules/a.rules: |
      def bans():
          prefix_rule(["helm"], "forbidden")
    .codex/rules/b.rules: '# prefix_rule(["helm"], "forbidden")'
  findings: [warning unread-file .codex/rules/a.rules:2]

- name: a stricter project means to overrule the user
  files:
    ~/.codex/rules/a.rules: prefix_rule(["gh", "pr", "view"], "allow")
    .codex/rules/a.rules: prefix_rule(["gh"], "prompt")
  findings: []
