# Decisions about commands.

- name: labels under on-request
  files:
    .codex/rules/a.rules: &rules |
      prefix_rule(["nproc"], "allow")
      prefix_rule(["helm"], "prompt")
      prefix_rule(["git", "push"], "forbidden")
  run:
    nproc --all: runs-unsandboxed
    nproc && nproc: runs-unsandboxed
    nproc && pwd: runs-sandboxed
    ls | helm list: asks
    helm list; git push: refused
    git push 2>&1: runs-sandboxed
    git -C . push: runs-sandboxed
    /tmp/x/git push: refused
    ./nproc: runs-unsandboxed
    rm -rf x: asks
    rm -r x: runs-sandboxed
  escalate: {nproc: runs-unsandboxed, ls: asks, helm: asks, git push: refused}

- name: never refuses what would ask
  files:
    .codex/rules/a.rules: *rules
    .codex/config.toml: approval_policy = "never"
  run: {nproc: runs-unsandboxed, helm: refused, rm -f x: refused, ls: runs-sandboxed}
  escalate: {nproc: refused, ls: refused}

- name: granular flags refuse and never approve
  files:
    .codex/rules/a.rules: *rules
    .codex/config.toml: |
      [approval_policy.granular]
      sandbox_approval = true
      rules = false
      mcp_elicitations = false
  run: {helm: refused, rm -f x: asks}
  escalate: {nproc: runs-unsandboxed, ls: asks, helm: refused}

- name: full access leaves nothing to escalate
  files:
    .codex/rules/a.rules: *rules
    .codex/config.toml: sandbox_mode = "danger-full-access"
  run: {ls: runs-unsandboxed, helm: asks, git push: refused}
  escalate: {ls: runs-unsandboxed, rm -f x: asks}

- name: an untrusted project asks and loses its rules
  files:
    .codex/rules/a.rules: *rules
    ~/.codex/config.toml: projects."{repo}".trust_level = "untrusted"
  trust: entries
  run: {ls: asks, git push: asks}
  findings: [warning unread-file .codex/rules/a.rules:1]

- name: a trust entry must be exact
  files:
    .codex/rules/a.rules: *rules
    ~/.codex/config.toml: projects."{repo}/".trust_level = "trusted"
  trust: entries
  run: {git push: runs-sandboxed}
  write: {a: refused}

- name: a denied path keeps allowed commands in the sandbox
  files:
    .codex/rules/a.rules: *rules
    /etc/codex/requirements.toml: permissions.filesystem.deny_read = ["~/.ssh"]
  run: {nproc: runs-sandboxed}

- name: a model reviews an allowed command that asks to leave a shut sandbox
  files:
    .codex/rules/a.rules: *rules
    .codex/config.toml: approvals_reviewer = "auto_review"
    /etc/codex/requirements.toml: permissions.filesystem.deny_read = ["~/.ssh"]
  run: {nproc: runs-sandboxed}
  escalate: {nproc: asks}

- name: without the shell tool nothing runs
  files:
    .codex/rules/a.rules: *rules
    .codex/config.toml: features.shell_tool = false
  run: {nproc: refused, ls: refused, helm: refused}
  findings: []

- name: a last word that the grammar takes for an operator hides a forced rm
  files: {}
  run:
    rm -f x ==: runs-sandboxed
    echo $(ls =~); rm -f x: runs-sandboxed
    echo $(rm -f == x): asks

- name: rules of every layer add up
  files:
    /etc/codex/requirements.toml: |
      [[rules.prefix_rules]]
      pattern = [{ token = "a" }, { any_of = ["x", "y"] }]
      decision = "prompt-user"
    /etc/codex/rules/s.rules: prefix_rule(["b"], "forbidden")
    ~/.codex/rules/.u.rules: prefix_rule(["c"], "forbidden")
    .codex/rules/p.rules: prefix_rule([["a", "b", "c"]], "allow")
    sub/.codex/rules/p.rules: prefix_rule(["d"], "forbidden")
  run: {a y: asks, a z: runs-unsandboxed, b: refused, c: refused, d: runs-sandboxed}

- name: a start folder adds its own rules
  files:
    .codex/rules/p.rules: prefix_rule(["c"], "forbidden")
    sub/.codex/rules/p.rules: prefix_rule(["d"], "forbidden")
  options: [-C, sub]
  run: {c: refused, d: refused}

- name: only the requirements' rules survive a broken file
  files:
    /etc/codex/requirements.toml: |
      rules.prefix_rules = [{ pattern = [{ token = "a" }], decision = "forbidden" }]
    /etc/codex/rules/s.rules: prefix_rule(["b"], "forbidden")
    .codex/rules/p.rules: prefix_rule(["c"], "deny")
  run: {a: refused, b: runs-sandboxed}

- name: a caseless rule passes the pins of both spellings
  files:
    .codex/rules/a.rules: |
      host_executable("a", ["/y/a"])
      host_executable("B", ["/y/B"])
      prefix_rule([["a", "b"]], "forbidden", canonical_matching = True)
  run: {/y/a: refused, /y/A: runs-sandboxed, A: refused, /y/B: refused, /z/B: runs-sandboxed,
        /z/b: refused}

- name: a config that Codex refuses gives no decision
  files:
    .codex/config.toml: approval_policy = "sometimes"
  run: {ls: unknown}
  arguments: [query, run, ls]
  exit: 0
  says: [.codex/config.toml:1]

- name: managed config replaces the requirements' list
  files:
    /etc/codex/requirements.toml: allowed_approval_policies = ["on-request"]
    /etc/codex/managed_config.toml: approval_policy = "never"
  run: {rm -f x: refused}

- name: text in brackets is one command
  run: {'[ -f a,b ]': runs-sandboxed, '[[ -n a ]] || rm -f [b]': asks}

- name: without a login shell the flag is -c
  files:
    .codex/config.toml: allow_login_shell = false
    .codex/rules/a.rules: prefix_rule(["bash", "-lc"], "forbidden")
  run: {ls > a: runs-sandboxed, bash -lc ls: refused}

- name: a model answers in the person's place
  files:
    .codex/config.toml: approvals_reviewer = "auto_review"
  arguments: [query, run, ls, --escalate, --format, json]
  says: ['"approver": "model"', '"if_approved": "runs-unsandboxed"']

- name: in an untrusted project the person answers
  trust: entries
  files:
    ~/.codex/config.toml: |
      approvals_reviewer = "auto_review"
      projects."{repo}".trust_level = "untrusted"
  arguments: [query, run, ls, --format, json]
  says: ['"approver": "person"', '"if_approved": "runs-sandboxed"']

- name: requirements void allow rules and full access for a model
  files:
    /etc/codex/requirements.toml: &for_model |
      auto_review = {ignore_rules = ["a"], required_on_models = ["a"]}
    .codex/config.toml: |
      model = "a"
      sandbox_mode = "danger-full-access"
    .codex/rules/a.rules: *rules
  run: {nproc: runs-sandboxed, ls: runs-sandboxed, git push: refused}
  write: {a: allowed, ~/a: refused}

- name: requirements for a model leave another alone
  files:
    /etc/codex/requirements.toml: *for_model
    .codex/config.toml: model = "b"
    .codex/rules/a.rules: *rules
  run: {nproc: runs-unsandboxed}

- name: a required reviewer that is not allowed stops Codex
  files:
    /etc/codex/requirements.toml: |
      allowed_approvals_reviewers = ["user"]
      auto_review.required_on_models = ["a"]
    .codex/config.toml: model = "maker/a"
  run: {ls: unknown}

- name: prompt-user is refused where only a model may review
  files:
    /etc/codex/requirements.toml: |
      allowed_approvals_reviewers = ["auto_review"]
      rules.prefix_rules = [
        {pattern = [{token = "helm"}], decision = "prompt-user"},
        {pattern = [{token = "nproc"}], decision = "prompt"},
      ]
  run: {helm: refused, nproc: asks}

- name: prompt-user asks past a reviewer that the user chose
  files:
    /etc/codex/requirements.toml: |
      rules.prefix_rules = [{pattern = [{token = "helm"}], decision = "prompt-user"}]
    .codex/config.toml: approvals_reviewer = "auto_review"
  run: {helm: asks}
