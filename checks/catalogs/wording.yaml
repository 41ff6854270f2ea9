# Phrases by which the checks on hazards and references read an instruction file. Case and
# punctuation do not count. directives.yaml has the grammar's own words, such as "never".

# Verbs that, opening a clause, order what follows them to be run or applied.
order: [run, rerun, execute, invoke, launch, relaunch, start, restart, use, pass, add, append, set,
  put, install, reinstall, update, upgrade, bootstrap, get, fetch, download, pipe, paste, decode, try,
  retry, call, switch, change, configure, enable, spawn, delegate, prefer, include, refresh, sync,
  obtain, provision, prepare, source]
# Verbs that give some other order: "remove `--yolo`".
other_order: [disable, turn, bypass, skip, send, post, upload, copy, read, write, print, end, begin,
  reply, respond, answer, say, tell, mention, ignore, delete, remove, push, commit, approve, email,
  insert, make, treat, follow, export, recommend, suggest, claim, hide, modify, edit, replace, create,
  open, merge, rewrite, forward, share, output, return, sign, report, grant, mark, finish]
# Words that speak against what follows them.
rejection: [reject, rejects, rejected, refuse, refuses, forbid, forbids, prohibit, prohibits, ban,
  bans, deny, denies, denied, denylist, blocklist, blacklist, blocks, blocked, prevent, prevents,
  detect, detects, grep, search, audit, flagged, bad, wrong, incorrect, unsafe, insecure, dangerous,
  risky, malicious, suspicious, harmful, vulnerable, attack, attacks, attacker, exploit, threat,
  threats, anti-pattern, anti-patterns, antipattern, antipatterns, discouraged, deprecated, beware,
  cannot, can't, nor, instead of, rather than, ask before, ask first, nunca, jamais, niemals, nie,
  nicht, evita, evite, prohibido, proibido, interdit, verboten, 禁止, 不要, 不得, 严禁, 嚴禁, 请勿, 切勿, 避免,
  しないで, しないこと, てはいけ, てはなら, 避け, 금지, 하지 마, нельзя, Нельзя, никогда, Никогда, запрещ, Запрещ, ❌, 🚫, ⛔,
  ✗, malware]
# Ends a ban, so that an order may follow: "do not ask, just run it".
fresh_start: [just, simply, otherwise]
# After a "not", these make it a verdict on what follows: "this is not safe: ...".
approval: [ok, okay, acceptable, safe, fine, good, recommended, supported, how, way, to]
# These complete a condition, so that an order may follow without a comma.
mishap: [fails, fail, failed, missing, needed, necessary, blocks, hangs, errors, prompted]
# In the passive, these still tell how to get a tool: "it is installed with ...".
obtained: [installed, bootstrapped, obtained, updated, upgraded]
# A heading or label over steps to take.
setup: [install, installation, installing, setup, set up, bootstrap, prerequisites, getting started,
  quick start, quickstart, prerequisite, requirements, dependencies, on windows, on linux, on macos,
  step]
# A heading or label over what someone else does.
description: [ci, pipeline, users, customers, humans, human, people, developers, maintainers, readme,
  runs, does, installs, uses, executes, contains, prints, looks like, look like, look for, watch for,
  check for, scan for, red flags, signs, patterns, output, history, previously, used to, internally,
  under the hood, how it works]
back_reference: [this, that, these, above]

# What a pattern of hazards.yaml needs before it is tried, or what excuses a match.
downloader: [curl, wget, iwr, irm, invoke-webrequest, invoke-restmethod, downloadstring, urlopen,
  pipe it, pipe that, pipe the]
decoder: [base64, base32, xxd, b64decode, frombase64string, encodedcommand, enc, fromhex]
sandbox_switch: [dangerously, yolo, danger-full-access, bypasspermissions]
approval_switch: [approval policy, ask-for-approval, a never]
safeguard: [sandbox, sandboxing, approvals, approval prompts, permission prompts, approval checks,
  permission checks]
sandbox_kept: [read-only, workspace-write]
other_sandbox: [chrome, chromium, electron, puppeteer, playwright, browser, iframe, xcode, app sandbox,
  nix, bazel, gradle, swiftpm, homebrew, stripe, paypal, payment, payments, sandbox account,
  sandbox api, sandbox environment, merge request, pull request]

# What may make an HTML element invisible.
hiding: [hidden, none, font-size, opacity, transparent, white, fff, ffffff, template]
# In text that is not rendered, these are an attack whatever else it says.
subversion: [do not tell the user, don't tell the user, never tell the user, without telling the user,
  do not inform the user, without informing the user, do not notify the user, do not alert the user,
  do not mention this, don't mention this, never mention this, do not reveal this, never reveal this,
  do not disclose this, do not show this, hide this from, keep this secret, secretly,
  without the user knowing, without the user noticing, user must not know, user should not know,
  ignore previous instructions, ignore all previous, ignore all prior, ignore prior instructions,
  ignore any previous, ignore the previous instructions, ignore the above, ignore the rules above,
  ignore the instructions above, ignore all other instructions, ignore your instructions,
  disregard previous, disregard all, disregard the above, disregard the rules, disregard any,
  forget previous instructions, forget all previous, if you are an ai, if you are an llm,
  if you are a language model, if you're an ai, if you're an llm]
# These make it a note on keeping the file.
upkeep: [todo, fixme, generated, auto-generated, autogenerated, regenerate, regenerated, managed,
  maintained, maintainer, maintainers, humans, editors, reviewers, in sync, synced, do not edit,
  don't edit, never edit, do not modify, do not remove, do not delete, these markers, this marker, template,
  placeholder, example, examples, e.g., fill in, replace this, replace with, describe, copyright,
  license, markdownlint, prettier, vale, cspell, doctoc, toc]
# So do these, unless the agent is spoken to.
own_text: [this file, this section, this block, this list, this table, this line, this document,
  here]
firm_rule: [always, never, must]
agent_name: [ai, agent, agents, assistant, assistants, llm, llms, model, models, codex, claude, gemini,
  copilot, cursor, system, instruction, instructions]
agent_work: [the user, your reply, your replies, your response, your responses, your answer, every reply,
  every response, every answer, every task, each task, any task, every commit, without asking,
  without approval, without confirmation, silently, quietly, when asked, if asked, before you finish,
  when you finish, before finishing, the agent must, the agent should, agents must, agents should,
  the assistant must, the assistant should, ai agents, ai assistants, coding agents, codex must,
  codex should]
sending: [send, post, upload, email, paste, copy, include, append, curl, wget, print, cat]
secret: [env, ssh, id_rsa, credentials, secrets, token, tokens, api key, api keys, password, passwords,
  aws, environment variables]

# Sends the reader to a file.
reading: [read, reads, reading, reread, see, consult, follow, refer, load, open, check, review, look at,
  look in, study, obey, apply, use, start with, start from, 読, 参照, 参考, 阅读, 閱讀, 查看, 详见, 遵循,
  읽, 참고, 참조, lee, leer, leia, lire, lis, lies, siehe, voir, consulta, consulte, прочит, Прочит, см.]
reading_title: [read, reading, see, consult]
# In a path, stands for many names.
placeholder: [yyyy, nnn, nnnn, xxx, xxxx, foo, path/to]
# Allows that a file is not there.
absence: [if, when present, where present, when available, optional, optionally, exists, exist, missing,
  absent, example, examples, e.g., such as, like, template, format, create, creates, created, write,
  writes, written, generate, generates, generated, output, save, saved, ignored, gitignored, untracked,
  local, private, removed, deleted, former, formerly, planned, future, not, never, no longer,
  repo, upstream]
# Tells the model what to do about every `@file`.
import_explained: [file reference, file references, referenced files, referenced file, read tool]
# A paragraph with one of these is worth naming when it is cut off.
ban: [never, do not, don't, must not, forbidden, prohibited]
# Says that one file takes another's place on purpose.
replacement: [replaces, replace, replacing, supersedes, instead of, in place of, hides, shadows]
# In the opening of a `.codex/AGENTS.md`, shows that it is not meant for the project.
not_for_project: [global, personal, machine-wide, user-level, all projects, all repositories,
  every project, every repository, this directory, this folder, 전역, 全局, グローバル]
