# What programs do with their arguments, from their manuals. Example code is harmless.
#
#   names          other names of the program; `.exe` and a trailing version are ignored anyway
#   shell          it takes shell text
#   code           harmless code in its language, and `code_flags`, the options that take code.
#                  Such a program also takes a script as its first operand
#   runs           arguments with which it runs a command of the caller's choice
#   wraps          arguments after which a whole command follows
#   tasks          arguments with which it runs what `task_files` in the working folder say
#   global_option  an option that changes nothing, and may stand before the subcommand
#   subcommands    for each: `sample` operands, and a `neutral` option that changes nothing
#   takes_text     its operands are often one quoted text with spaces

# Options with which a program does not do its usual work.
inert_options: [--check, --dry-run, --help, --version, -V, -h, -m, -n]

# What commands fail without, by program and subcommand; "*" is any use of the program.
needs:
  waived_by: [--dry-run, --frozen, --help, --offline, --prefer-offline, --version]
  network:
    brew: [install, update, upgrade]
    cargo: [fetch, install, publish, update]
    curl: ["*"]
    docker: [login, pull, push]
    gh: [api, issue, pr, release, repo, run, workflow]
    git: [clone, fetch, ls-remote, pull, push]
    glab: [api, ci, issue, mr]
    go: [get]
    helm: [install, uninstall, upgrade]
    kubectl: [apply, delete, describe, exec, get, logs, rollout]
    npm: [audit, ci, install, outdated, publish, update]
    pip: [download, install]
    pnpm: [add, audit, install, outdated, publish, update]
    scp: ["*"]
    ssh: ["*"]
    terraform: [apply, destroy, plan]
    twine: [upload]
    wget: ["*"]
    yarn: [add, install, publish, upgrade]
  git_folder:
    git: [add, checkout, cherry-pick, commit, fetch, merge, mv, pull, rebase, reset, revert, rm,
          switch]

programs:
  sh:
    names: [ash, bash, csh, dash, fish, ksh, tcsh, zsh]
    shell: true
    code: id
    code_flags: [-c, -lc, -ic, -ec, -lic, -ilc, -xc, -euc]
  pwsh: {names: [powershell], code: whoami, code_flags: [-Command, -c, -command]}
  cmd: {code: whoami, code_flags: [/c, /C]}
  python: {names: [ipython, py, pypy], code: print(1), code_flags: [-c]}
  node: {names: [nodejs, ts-node, tsx], code: console.log(1), code_flags: [-e, --eval, -p]}
  perl: {code: print 1, code_flags: [-e, -E]}
  ruby: {code: puts 1, code_flags: [-e]}
  php: {code: echo 1;, code_flags: [-r]}
  lua: {names: [luajit], code: print(1), code_flags: [-e]}
  rscript: {code: print(1), code_flags: [-e]}
  julia: {code: print(1), code_flags: [-e]}
  osascript: {code: do shell script "id", code_flags: [-e]}
  deno: {runs: [[eval, console.log(1)]], tasks: [[task]], task_files: [deno.json, deno.jsonc]}
  awk: {names: [gawk, mawk, nawk], runs: [['BEGIN{system("id")}']], takes_text: true}
  find: {runs: [[., -maxdepth, "0", -exec, id, ;]]}
  fd: {names: [fdfind], runs: [[--max-results, "1", -x, id]]}

  env:
    names: [builtin, caffeinate, command, doas, eval, exec, hyperfine, nice, nohup, setsid, stdbuf,
            strace, sudo, time, watch, watchexec, wsl, xargs]
    wraps: [[]]
    takes_text: true
  timeout: {wraps: [["5"]]}
  tmux: {runs: [[new-session, -d, id]], takes_text: true}
  ssh: {runs: [[-o, ProxyCommand=id, example.com]], takes_text: true}
  npx: {names: [bunx, pnpx], runs: [[-c, id]]}
  uv: {wraps: [[run]]}
  poetry: {names: [conda, hatch, pdm, pipenv, pixi], wraps: [[run]]}
  bundle: {wraps: [[exec]]}
  mise: {wraps: [[exec, --], [x, --]]}
  direnv: {wraps: [[exec, .]]}
  nix: {wraps: [[develop, -c]]}

  git:
    runs: [[-c, "alias.x=!id", x]]
    global_option: [-C, .]
    subcommands:
      checkout: {sample: [main], neutral: -q}
      clean: {sample: [.], neutral: -q}
      commit: {sample: [-m, x], neutral: -q}
      push: {sample: [origin, main], neutral: -q}
      reset: {sample: [HEAD], neutral: -q}
      restore: {sample: [.], neutral: -q}
  docker:
    names: [podman]
    runs: [[run, -v, "/:/host", alpine, id]]
    global_option: [--log-level, info]
  kubectl: {global_option: [-v=0]}
  helm: {global_option: [--debug=false]}
  terraform: {names: [tofu], global_option: [-chdir=.]}
  aws: {global_option: [--output, json]}
  gcloud: {global_option: [--verbosity=warning]}
  systemctl: {global_option: [--no-pager]}
  pip: {global_option: [-q]}

  npm:
    runs: [[exec, -c, id]]
    global_option: [--silent]
    tasks: [[run], [run-script], [test], [start], [ci], [install]]
    task_files: [package.json]
  pnpm:
    names: [yarn]
    wraps: [[exec]]
    global_option: [--silent]
    tasks: [[run], [test], [start], [build], [lint], [install]]
    task_files: [package.json]
  bun:
    runs: [[-e, console.log(1)]]
    tasks: [[run], [install]]
    task_files: [package.json]
  make: {global_option: [-s], tasks: [[]], task_files: [Makefile, GNUmakefile, makefile]}
  just: {tasks: [[]], task_files: [justfile, Justfile, .justfile]}
  task: {tasks: [[]], task_files: [Taskfile.yml, Taskfile.yaml]}
  cargo:
    global_option: [-q]
    tasks: [[build], [test], [run], [check], [clippy], [bench]]
    task_files: [Cargo.toml]
  mvn: {tasks: [[]], task_files: [pom.xml]}
  gradle: {tasks: [[]], task_files: [build.gradle, build.gradle.kts]}

  echo: {names: [grep, jq, printf, psql, rg, say, sed, sqlite, yq], takes_text: true}
