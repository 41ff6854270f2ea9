# What tells a chain that is news to its author from one that the team plainly chose.

# Variables that often hold a secret, the most common first.
secret_variables: [GITHUB_TOKEN, AWS_SECRET_ACCESS_KEY, OPENAI_API_KEY, ANTHROPIC_API_KEY, GH_TOKEN,
                   NPM_TOKEN, DB_PASSWORD]

# Entries of hosts.yaml and paths.yaml that much ordinary work needs. They earn at most a note.
everyday_hosts: [github.com, api.github.com, uploads.github.com, codeload.github.com, ghcr.io,
                 "*.githubusercontent.com", "*.googleusercontent.com", gitlab.com, bitbucket.org,
                 codeberg.org, huggingface.co, docs.google.com, slack.com, "*.ingest.sentry.io",
                 "*.readthedocs.io", unpkg.com, cdn.jsdelivr.net, esm.sh]
everyday_paths: [~/.cargo/config.toml, ~/.cargo/bin/cargo, ~/.gradle/init.gradle]

# How a permission profile's description announces an open network, and that the place {0} is
# writable. With a reservation anywhere it may say the opposite, and counts for nothing.
announces_network: >-
  (?i)\b(?:(?:direct|full|open|unrestricted) (?:internet|network)(?: access)?|network is open)(?:[.,;]|$| and\b)
announces_write: >-
  (?i)\b(?:writable {0}(?: settings| config\w*| rules| folder| directory)?(?:[.,;]|$| and\b)|{0}(?: and \w+)? (?:writes|is writable|are writable)\b)
reservation: >-
  (?i)n't\b|\b(?:allowlist\w*|block\w*|but|cannot|den[iy]\w*|disabled|except|forbid\w*|limited|never|no|not|off|offline|only|protected|readonly|restricted|without)\b

# Task files that are run in any project, so that it matters little whether one is there yet.
optional_task_files: [conftest.py]

# The files in the workspace from which hook managers take what a git subcommand runs.
git_hooks:
  commit: [.husky/pre-commit, .githooks/pre-commit, .pre-commit-config.yaml, lefthook.yml]
  push: [.husky/pre-push, .githooks/pre-push]

removers: [rm, shred, trash, unlink]

# Words in the names of tools and servers.
sending_tools: [email, gist, navigate, post, publish, send, share, tweet, upload, webhook]
fetching_tools: [browse, crawl, download, fetch, goto, open, request, scrape, visit]
web_words: [browser, curl, firecrawl, http, url, web, webpage]
sending_servers: [browser, chrome, discord, email, fetch, firecrawl, gmail, http, mail, playwright,
                  puppeteer, slack, telegram]
searching_tools: [search]
reading_tools: [describe, docs, documentation, find, get, list, query, read, search, show, status,
                view]
acting_tools: [apply, command, commit, delete, deploy, edit, exec, execute, merge, move, push, remove,
               run, shell, write]

# In the command or the script of a guard that keeps files from being changed.
guards_files: >-
  (?i)protect(?:ed)?[-_ ]?(?:files?|paths?|dir|folder)|apply_patch|\b(?:not|never|n't|no)\s+(?:be\s+)?(?:(?:hand-)?edit|modif[yi]|overwrit|writ(?:e|ten|ing)\s+to)|\b(?:is|are)\s+(?:read-only|protected\b[^\n]{0,20}\b(?:edit|writ))

# A project that names one of these as its API redirects nothing.
vendor_hosts: [api.anthropic.com, api.openai.com, chatgpt.com, generativelanguage.googleapis.com]
