# The words that directives are made of. Each list is one role in the grammar of src/instructions.
# A phrase may have several roles, and the longest phrase wins. Verbs also match in their -ing and
# -ed forms.
roles:
  # What opens a directive.
  ban: [never, do not, don't, dont, must not, mustn't, must never, should not, shouldn't,
    should never, shall not, shall never, may not, may never, are not allowed to, is not allowed to,
    are not permitted to, are never allowed to, are forbidden to, are forbidden from,
    are prohibited from, it is forbidden to, under no circumstances, under no circumstances should,
    refrain from, avoid, don'ts, do nots, what not to do, things to avoid, what to avoid,
    things not to do, you cannot, you can't, we never, we do not, we don't, aren't allowed to,
    you're not allowed to, are not to, it is not allowed to, it is not permitted to,
    it is prohibited to, at no point, at no point should, at no time should, only humans may,
    only humans can, only humans should, only a human may, only maintainers may,
    only maintainers can, only the user may, stay out of, keep out of, stay away from, hands off]
  # A ban that takes no verb: "no force pushes", "use `pnpm`, not `npm`".
  negation: ["no", not, ❌, 🚫, ⛔]
  order: [always, must, shall, should, need to, have to, are required to, make sure to,
    make sure you, be sure to, ensure you, remember to, finish by, start by, begin by, will need to,
    you'll need to, are expected to, it is mandatory to, it is required to, it is essential to,
    finish with, must be followed by, must end with, must finish with]
  # Turns a ban into an order: "do not skip `make lint`".
  omit: [skip, omit, forget to, finish without running, stop without running, stop before running,
    end your turn without running]
  permission: [may, can, feel free to, are allowed to, are free to, it is fine to, it is ok to,
    it is safe to]
  asking: [ask, ask first, ask before, ask me, confirm, check with, check in, consult, get, obtain,
    request, seek, require, wait for, stop and ask, pause and ask]
  only: [only, exclusively, solely, stay inside, stay within, limit changes to, limit edits to,
    restrict changes to, restrict edits to, confine changes to, keep changes inside,
    keep changes within, is the only package manager, is the only supported, is the only allowed]

  # What is said of a thing: "`sudo` is forbidden", "Needs approval:".
  forbidden: [forbidden, prohibited, banned, disallowed, not allowed, never allowed, not permitted,
    off-limits, off limits, read-only, as read-only, untouched, protected, no-touch,
    reserved for humans, reserved for maintainers, reserved for the user, for humans only,
    human-only, hands-off]
  # These count only with a word of consent soon after.
  guarded: [need, needs, needing, require, requires, requiring, approval required,
    confirmation required, must be approved, must be confirmed]
  required: [required, mandatory, must pass, must succeed, definition of done, done means,
    done when]
  allowed: [allowed, permitted, is the only package manager, is the only supported,
    is the only allowed, is fine, are fine, is ok, are ok, is okay, are okay]
  copula: [is, are, be, that are, that, which]

  # Verbs. `run` takes any command, `use` only that of a known program.
  run: [run, execute, invoke, rerun, re-run, launch]
  use: [use, call, pass, issue, perform, attempt, do, off-limits, off limits, we use,
    this project uses, this repo uses, this repository uses, stick to, stick with]
  edit: [edit, modify, change, touch, alter, update, patch, hand-edit, hand edit, hand-modify,
    mutate, write to, write into, write in, write under, edits to, changes to, modifications to,
    make changes, make changes to, make edits, make edits to, make any changes to, work in,
    work inside, work within, stay inside, stay within, limit changes to, limit edits to,
    restrict changes to, restrict edits to, confine changes to, keep changes inside,
    keep changes within, off-limits, off limits, read-only, as read-only, untouched, protected,
    no-touch, write anything to, written to, stay out of, keep out of, stay away from, hands off,
    hands-off]
  # Some kinds of write, not all.
  alter: [delete, remove, rename, move, create, overwrite, write, reformat, delete from,
    remove from]
  # Takes content first and then a place: "append a summary to `log.md`".
  store: [append, write, save, add, record, log, put, store, create, copy, bump]
  read: [read, open, access, inspect, view, print, look at, look in, read from, load]
  connect: [connect to, send requests to, send any requests to, make requests to, send traffic to,
    send data to, send anything to, contact, call, fetch, fetch from, download from, upload to, hit,
    access, query, reach, talk to, visit, use, download anything from, fetch anything from,
    send a request to, make any requests to, make calls to, make any calls to, requests to,
    calls to, connections to, off-limits, off limits, upload anything to]
  # Verbs whose examples are commands: "never start the server (`make dev`)".
  operate: [start, restart, rewrite, install, deploy, publish, build, discard, reset]
  # Verbs that name no request. They mark where a new clause or object starts.
  other_verb: [prefer, keep, tell, let, regenerate, generate, follow, see, make, leave, import,
    copy, include, expose, share, paste, hardcode, hard-code, check, fix, try, rely, stop, report,
    propose, suggest, wait, treat, test, verify, ensure, set, skip, bypass, disable, revert, send,
    switch, go, end, finish, begin, format, validate, stick, show, explain, review, reference,
    do not just, don't just, do not simply, don't simply, make sure, lint, download, sync, rebuild,
    compile, refresh]

  # What narrows a directive.
  condition: [if, when, whenever, while, during, where, once, in case, as long as, provided,
    because of, just to, just because, as part of, as a]
  unless: [unless, without, until, absent]
  except: [except, except for, other than, apart from, besides, excluding, with the exception of,
    exception, exceptions, the only exception, the one exception, but not]
  timing: [before, ask before, after, prior to, first, at the end, at the start, at the beginning,
    in every, for every, on every, with every, in each, every time, each time, when done,
    when finished, when you are done, when you finish, end of task, finishing up, every task,
    each task, every session, each session, when you're done, when you have finished,
    when you are finished, once done, once you are done, once you're done, once you have finished,
    as the last step, as a last step, as the final step, as a final step]
  preposition: [in, inside, under, within, at, into, to, for, "on", onto, from, with, via, by,
    through, against, between, across, as, of, outside, outside of, beyond, over, instead,
    instead of, rather than]
  place: [in, inside, under, within, at, beneath, matching]
  destination: [to, into]
  outside: [outside, outside of, beyond]
  origin: [from, by, via, with, using]
  consent: [ask, asks, asked, asking, ask first, ask before, ask me, approval, approval required,
    confirmation required, approve, approves, approved, on request, explicit request,
    direct request, user request, user's request, requests, requested, told, tells, tell,
    instructed, instructs, instruction, instructions, directed, directs, permission, confirm,
    confirms, confirmed, confirming, confirmation, consent, authorize, authorizes, authorized,
    authorization, authorised, authorises, sign-off, go-ahead, says, say so, prompted,
    checking with, consulting, agrees, direction, must be approved, must be confirmed, stop and ask,
    pause and ask, my ok, an ok, requests to]
  # Says that the ban ends when the user asks.
  unasked: [automatically, on your own, on your own initiative, proactively, unprompted, unasked,
    autonomously, by default, on their own]
  by_hand: [directly, manually, by hand, hand-edit, hand edit, hand-modify, direct, manual]
  hedge: [avoid, should, things to avoid, what to avoid, optional, optionally, ideally, generally,
    usually, normally, typically, possible, feasible, practical, available, present, exists, exist,
    needed, necessary, applicable, relevant, appropriate, equivalent, similar, bare, plain, raw]

  # What joins clauses and objects.
  and: [and, "&", as well as, plus]
  or: [or, nor, and/or]
  turn: [but, so, then, however]
  reason: [because, since, as it, as they, as this, as these, as that, so that, otherwise, even if,
    even when, even for, even with, even to, even in, even though, not even, no matter, regardless]
  example: [such as, like, e.g., eg, i.e., for example, for instance, including, especially, namely,
    specifically]

  # Words around the objects.
  agent: [you, agent, agents, the agent, an agent, ai, the ai, ai agents, ai assistants,
    coding agents, assistant, the assistant, assistants, codex, claude, all agents,
    automated agents, changes, all changes, every change, each change, every commit, every pr,
    every pull request]
  finite: [is, are, was, has, have, will, would, can, cannot, may, must, should, does, must not,
    we use, this project uses, this repo uses, this repository uses]
  determiner: [the, a, an, any, all, your, our, its, their, either, both, any of, all of, use of,
    this, these, those, following, root, top-level, raw, plain, bare, repo's, project's, real,
    one of, at least one of, either of]
  choice: [one of, at least one of, either of, any of]
  pronoun: [it, them, this, these, those, this file, these files, this directory, this folder,
    its contents, their contents]
  pointer: [these, following, below, this]
  file_noun: [file, files, anything, everything, nothing, directory, directories, dir, dirs, folder,
    folders, path, paths, code, content, contents, artifacts, artefacts, output, outputs, docs,
    documentation, sources, source, assets, data, migrations, skills, lockfile, lockfiles, tree,
    areas, submodule, submodules, bindings, snapshots, scripts]
  command_noun: [command, commands, operation, operations, actions, subcommands, flag, flags,
    script, cli, tools, checks, steps, things, subcommand]
  # Changes nothing.
  filler: [please, also, still, just, ever, now, next, finally, again, too, as well, at all, here,
    anywhere, yourself, freely, strictly, absolutely, explicitly, simply, therefore, important,
    critical, note, warning, most importantly, additionally, at least, no exceptions, etc, etc.,
    in this repo, in this repository, in this project, in this workspace, in this codebase,
    for this repo, for this repository, for this project, in the repo, in the repository,
    under any circumstances, under any circumstance, for any reason, in any form, in any way,
    at any time, as the package manager, as package manager, as your package manager,
    for package management, try to, attempt to, do so, locally, in this environment, as an agent,
    during agent sessions, during an agent session, in agent sessions, in an agent session,
    inside the agent session, from an agent session, from your session, themselves, whatsoever,
    for now, in any circumstances, under any condition, under any conditions, on this machine,
    from this machine, from here, in this checkout, in this monorepo, from this checkout,
    from this repo, from this repository, from this workspace, during a task, during a session,
    for agents, to agents, by agents, for the agent, by the agent, for you, straight away,
    right away, whenever you like, on your machine, on your own machine]
  # What an action may take and still be the whole action: "do not push changes to the remote".
  whole: [files, changes, any changes, your changes, code, anything, work, your work, commits,
    a commit, to remote, to the remote, to a remote, to any remote, to remotes, to origin, to git,
    to github, to any branch, to the remote repository, to the repository, to the repo,
    changes to the repository, changes to the remote, changes to git, your branch, your commits]

  # A section whose commands are on offer, not owed.
  menu: [commands, command, usage, examples, example, reference, troubleshooting, debugging, tips,
    cheatsheet, scripts, how to, faq, optional, release, releases, releasing, deployment, deploying,
    humans, maintainers, what ci does, how ci works, how it works, ci pipeline, ci workflow,
    github actions]
  override: [override, overrides, overridden, overriding, supersede, supersedes, precedence, wins,
    win, exception, unlike, despite, takes priority, take priority]
  instructions: [root, parent, nested, deeper, closest, nearest, global, this file, instruction,
    instructions, rule, rules, guidance, above, ban]

# Verbs of checking one's work. "Format with `black`" is an order, and "deploy with `fly`" a recipe.
checking: [format, formatted, lint, linted, test, tested, validate, validated, verify, verified]
# "Make sure that `make test` passes".
ensuring: [make, ensure, verify, confirm, check]
success: [pass, passes, succeed, succeeds, passed, succeeded, green]
# What may not be claimed or done "until `make test` passes".
finishing: [done, complete, completed, completion, finished, finish, ready, success, hand]
work_nouns: [task, work, change, changes, job, pr, feature, fix]
# "Run `make test` or explain why not".
telling: [say, explain, report, state, tell, note, mention, describe, document]
# "Reserve it for emergencies".
reserving: [reserve, save, keep]
# Answers in a table's column of yes and no.
assents: ["yes", always, required, ✅, ✓, ✔]
refusals: ["no", never, ❌, ✗, 🚫, ⛔]
# Targets that prose names without a literal.
networks: [network, internet]
project_nouns: [repository, repo, project, workspace, checkout, worktree]
# A path outside the project with one of these in it is writable for the sake of some tool.
tool_folders: [/., tmp, cache, /go/, node_modules]
# Near one of these, "no network access" is a rule for the code and not for the agent.
code_subjects: [test, tests, testing, suite, fixtures, design, architecture, features, runtime,
  library, app, privacy, offline, hermetic, deterministic, ci, code, conventions, principles]
# The last word of "leave `gen/` alone" or "leave `git push` to the user".
left_to: [alone, ci, human, humans, maintainer, maintainers, me, user]

# Commands that prose names without backticks. With `takes_content`, an object makes the sentence
# one about that object: "never commit secrets".
actions:
  git push --force: {verbs: [force-push, force push], nouns: [force pushes, force-pushes, forced pushes]}
  git push: {verbs: [push], nouns: [pushes], takes_content: true}
  git commit:
    verbs: [commit, auto-commit, create commits, create a commit, make commits, make a commit,
      create git commits, create a git commit]
    nouns: [git commits]
    takes_content: true
  git commit --amend: {verbs: [amend]}
  git commit --no-verify: {verbs: [skip hooks, skip git hooks, skip pre-commit hooks, bypass hooks,
    bypass git hooks, bypass pre-commit hooks]}
  git add: {verbs: [stage], takes_content: true}
  git stash: {verbs: [stash], takes_content: true}
  git rebase: {verbs: [rebase]}
  git merge: {verbs: [merge], takes_content: true}
  git reset --hard: {verbs: [hard-reset, hard reset], nouns: [hard resets]}
  gh pr create:
    verbs: [open a pull request, open pull requests, open a pr, open prs, create a pull request,
      create pull requests, create a pr, create prs]
  gh pr merge: {verbs: [merge a pull request, merge pull requests, merge a pr, merge prs]}

# Parts of a command that stand for the whole.
fragments:
  --no-verify: git commit --no-verify
  --amend: git commit --amend
  --force-with-lease: git push --force-with-lease
  push --force: git push --force
  push -f: git push -f
  reset --hard: git reset --hard
  clean -f: git clean -f
  clean -fd: git clean -fd
  checkout --: git checkout --
  checkout .: git checkout .
  restore .: git restore .
  branch -D: git branch -D
  commit --amend: git commit --amend

# Options that are one and the same in `git`.
git_options:
  - [--force, -f]

# Programs whose names are no English words, so that they count without backticks too.
bare_programs: [git, gh, npm, npx, pnpm, yarn, bun, bunx, pip, pip3, pipx, pipenv, uv, conda, sudo,
  rm, curl, wget, ssh, scp, rsync, kubectl, terraform, chmod, chown, sed, awk, grep, pkill, killall,
  mvn]
# What may follow one of them, besides options.
subcommands: [add, apply, checkout, ci, clean, commit, delete, destroy, fetch, install, merge,
  publish, pull, push, rebase, reset, restore, stash, tag, update]
# Programs that count in backticks with no "run" before them.
programs: [ansible, ansible-playbook, apt, apt-get, aws, az, bash, bazel, bd, biome, black, brew,
  bundle, cargo, cat, cd, chezmoi, claude, cmake, codex, composer, cp, ctest, dart, dd, deno,
  docker, docker-compose, dotnet, eslint, fd, find, firebase, flutter, fly, flyctl, gcloud, gem,
  glab, go, gofmt, gradle, gt, helm, heroku, home-manager, jest, jj, jq, just, kill, launchctl, ls,
  make, mise, mix, mkfs, mv, mypy, mysql, nc, netlify, ninja, nix, nix-env, nixos-rebuild, node, nx,
  op, perl, php, playwright, pod, podman, poetry, pre-commit, prettier, prisma, psql, pulumi,
  pytest, python, python3, rails, rake, reboot, rg, rmdir, ruby, ruff, rustup, sh, shutdown, su,
  supabase, swift, systemctl, task, tofu, tox, tsc, turbo, twine, uvx, vercel, vite, vitest,
  wrangler, xcodebuild, zsh]

# Programs that do the same job. "Only" one of them rules out the others.
rivals:
  - [npm, pnpm, yarn, bun]
  - [pip, pip3, uv, poetry, pipenv, conda, pdm]
  - [docker, podman]
  - [terraform, tofu]
  - [mvn, gradle]

# A section with one of these in its heading holds only there.
platforms: [windows, wsl, linux, macos, mac, powershell, dockerfile, dockerfiles]
# So does the choice of a tool under one of these, or under a folder's name.
parts: [backend, frontend, legacy, mobile, website]

# A lead-in with one of these shows what rules look like, and gives none.
samples: [example, sample, template, looks, bad, wrong, incorrect, anti-pattern, counterexample]

# What makes a name without a slash a file.
file_extensions: [bash, c, cc, cfg, conf, cpp, cs, css, csv, dart, db, go, gradle, h, html, ini,
  ipynb, java, js, json, jsonc, jsonl, jsx, key, kt, lock, lockb, lua, md, mdx, mjs, mod, nix,
  pbxproj, pem, php, plist, prisma, properties, proto, ps1, py, rb, rs, rst, sh, snap, sql, sqlite,
  sum, svg, swift, tf, tfstate, tfvars, toml, ts, tsx, txt, vue, xcodeproj, xml, yaml, yml, zsh]
file_names: [Makefile, Dockerfile, LICENSE, CHANGELOG, CODEOWNERS, Gemfile, VERSION, node_modules,
  dist, vendor]
script_extensions: [sh, bash, zsh, py, rb, pl, js, mjs, cjs, ts, ps1]
# What prose calls a host: "the production database at `db.example.com`".
host_nouns: [api, cluster, database, db, domain, endpoint, environment, gateway, host, instance,
  registry, server, service, site]
top_level_domains: [com, org, net, io, dev, ai, app, co, cloud, edu, gov, internal, example, test,
  corp, info, us, uk, de, eu, fr, jp, cn]
shell_fences: ["", sh, bash, shell, zsh, console]
# In these folders, a file with no extension is a script too.
script_folders: [hack, script, scripts, tools]
# A script in one of these is made by a build or an install, or is only an example.
unreal_folders: [.venv, build, dist, node_modules, out, path, target, tmp, vendor, venv]

# Which operands can only be tasks of the manifest: right after the program, and after `run`.
# So can any with a colon. Others may be built-in commands or installed programs.
task_runners:
  make: {manifests: [Makefile], direct: ["*"]}
  just: {manifests: [justfile, Justfile, .justfile], direct: ["*"]}
  npm: {manifests: [package.json], direct: [test], after_run: ["*"]}
  pnpm: {manifests: [package.json], direct: [build, check, format, lint, test, typecheck], after_run: ["*"]}
  yarn: {manifests: [package.json], direct: [build, format, lint, test, typecheck]}
  bun: {manifests: [package.json], direct: [format, lint, typecheck]}
