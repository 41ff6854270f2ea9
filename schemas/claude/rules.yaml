# What permission rules name, and what Claude Code decides without them.

tools: [Agent, Artifact, AskUserQuestion, Bash, Cd, CronCreate, CronDelete, CronList, Edit,
        EndConversation, EnterPlanMode, EnterWorktree, ExitPlanMode, ExitWorktree, Glob, Grep, LSP,
        ListMcpResourcesTool, Monitor, NotebookEdit, PowerShell, PushNotification, Read,
        ReadMcpResourceTool, RemoteTrigger, ScheduleWakeup, SendMessage, Skill, Task, TaskCreate,
        TaskGet, TaskList, TaskStop, TaskUpdate, TodoWrite, ToolSearch, WebFetch, WebSearch,
        Workflow, Write]
# A rule may still name these.
removed_tools: [BashOutput, KillBash, KillShell, LS, MultiEdit, NotebookRead, SlashCommand,
                TaskOutput, TodoRead]
# What other agents call a tool, in lower case.
mistaken_tools:
  Bash: [cmd, command, exec, execute, execute_command, run, run_command, run_shell_command,
         run_terminal_cmd, sh, shell, terminal]
  Edit: [apply_patch, create, delete, edit_file, editfile, fileedit, filewrite, replace,
         str_replace, update, write_file, writefile]
  Read: [fileread, read_file, readfile, view]
  WebFetch: [fetch, web, web_fetch]
  WebSearch: [google_web_search, web_search]
# With a path, a rule on the first is never consulted. The second is.
path_tools: {Glob: Read, Grep: Read, MultiEdit: Edit, NotebookEdit: Edit, Write: Edit}
# `Tool(field:value)` is ignored for these.
main_fields: [command, file_path, notebook_path, path, url]
# Other fields, which only a deny or ask rule can test.
fields: [dangerouslyDisableSandbox, description, isolation, model, run_in_background,
         subagent_type, timeout]

# Stripped before a command is matched, with the options that take the next word.
wrappers:
  builtin: []
  command: []
  nice: [-n, --adjustment]
  noglob: []
  nohup: []
  stdbuf: [-e, -i, -o]
  time: []
  timeout: [-k, -s, --kill-after, --signal]
  xargs: []
# An allow rule sees past these. The whole list is not published.
safe_variables: [NODE_ENV]
# Only an exact rule approves these.
exec_wrappers: [flock, ionice, setsid, watch]
find_actions: [-delete, -exec, -execdir, -files0-from, -fls, -fprint, -fprint0, -fprintf, -ok,
               -okdir, -rm]
# Options that a whole command must follow.
command_options: {fd: [-x, -X, --exec, --exec-batch], find: [-exec, -execdir, -ok, -okdir]}
read_only: [cat, cd, diff, du, echo, find, git diff, git log, git show, git status, grep, head, ls,
            pwd, stat, tail, wc, which]
# With one of these, git does more than read.
git_actions: [--ext-diff, --output]
# The published list is not whole, and may hold these.
perhaps_read_only: [base64, basename, cmp, column, comm, cut, date, df, dirname, docker images,
                    docker inspect, docker logs, docker ps, "false", fd, file, free, git blame,
                    git branch, git config, git describe, git grep, git ls-files, git ls-remote,
                    git reflog, git remote, git rev-list, git rev-parse, git shortlog, git stash list,
                    git tag, git worktree list, hexdump, hostname, id, jq, lsof, man, md5sum, netstat,
                    nl, od, paste, pgrep, printf, ps, readlink, realpath, rg, sed, seq, sha256sum,
                    sleep, sort, strings, tac, test, tr, tree, "true", type, uname, uniq, uptime,
                    whoami]
# Path rules reach the operands of these.
readers: [cat, head, sed, tail]
writers: [tee]
# `acceptEdits` approves these inside the working folders.
edit_commands: [cp, mkdir, mv, rm, rmdir, sed, touch]
# Besides interpreters, `auto` drops a rule that allows all of one of these.
package_runners: [bun run, bunx, npm run, npx, pnpm run, yarn run]
# A ban on one of these alone is taken at its word.
whole_commands: [bash, env, exit, export, halt, history, logout, node, poweroff, printenv, python,
                 python3, reboot, set, sh, zsh]
# Programs that `name*` should not take in by chance.
weighty_programs: [cdk, curl, ghci, gitk, pnpx, psql, python, rmdir, rsync, shred, shutdown,
                   sshpass, sudo, truncate, wget]
# Those that only look at the machine, and so earn a note.
prying_programs: [lsof]

# No allow rule approves a write to these, at any depth.
protected: [.bash_aliases, .bash_login, .bash_logout, .bash_profile, .bashrc, .bazeliskrc, .bazelrc,
            .bazelversion, .bunfig.toml, .cargo, .claude, .claude.json, .config/git, .devcontainer,
            .devcontainer.json, .envrc, .git, .gitconfig, .gitmodules, .husky, .idea,
            .lefthook.yaml, .lefthook.yml, .mcp.json, .mvn, .npmrc, .pnp.cjs, .pnp.loader.mjs,
            .pnpmfile.cjs, .pre-commit-config.yaml, .profile, .ripgreprc, .vscode, .yarn, .yarnrc,
            .yarnrc.yml, .zlogin, .zlogout, .zprofile, .zshenv, .zshrc, bunfig.toml,
            gradle-wrapper.properties, lefthook.yaml, lefthook.yml, maven-wrapper.properties,
            pyrightconfig.json]
# The sandbox keeps these read-only in the folders that it makes writable.
sandbox_protected: [.bash_profile, .bashrc, .claude/agents, .claude/commands, .claude/hooks,
                    .claude/settings.json, .claude/settings.local.json, .claude/skills, .git/config,
                    .git/hooks, .gitconfig, .gitmodules, .idea, .mcp.json, .profile, .ripgreprc,
                    .vscode, .zprofile, .zshrc]

# `/name` was meant from the root of the disk.
system_folders: [Applications, Library, System, Users, Volumes, boot, etc, home, mnt, opt,
                 private/etc, private/tmp, private/var, proc, root, run/secrets, sbin, srv, sys,
                 usr, var/lib, var/run]
# So were these, if the same file has one of the above.
system_or_project_folders: [bin, dev, lib, lib64, private, run, tmp, var]
# `/name` was meant from the root of the project.
project_folders: [build, certs, config, coverage, dist, docs, node_modules, secrets, src, target,
                  tests, vendor]
# What lies in `~/.claude`.
user_folder_entries: [.credentials.json, CLAUDE.md, agents, commands, history.jsonl, hooks, plans,
                      plugins, projects, rules, scripts, settings.json, skills]
# Folders that only macOS has.
macos_folders: [/Applications/, /Library/, /System/, /Users/, /Volumes/, /opt/homebrew/, /private/,
                /var/folders/, ~/Library/]
