# The five principles of arXiv:2604.21090. The study had language models score them; the split into
# halves and the words that earn each half are our own heuristic.
#
# A paragraph, list item or cell earns a half in any one of the ways listed. It must have a phrase
# of every list in `says`, and stand under headings or lead-ins that have one of each in `under`.
principles:
  success definition:
    - asks_for: what the work is for, or what to do before finishing
      earned_by: [{says: [goal]}, {says: [finishing]}, {says: [done]}, {under: [goal_title]},
                  {under: [done]}, {under: [finishing], in_code: true}]
    - asks_for: when a task counts as done
      earned_by: [{says: [done]}, {under: [done]}, {says: [finishing, passing]},
                  {says: [passing], under: [finishing]}]
  assessment rubric:
    - asks_for: what good work looks like
      earned_by: [{says: [quality, norm]}, {says: [norm], under: [style_title]}, {under: [rubric]}]
    - asks_for: criteria for the agent to judge its own work by
      earned_by: [{says: [quality], under: [rubric]}, {says: [norm], under: [rubric]},
                  {says: [self_review]}]
  scope boundary:
    - asks_for: what the agent must not do
      earned_by: [{says: [ban]}, {under: [ban]}]
    - asks_for: when to stop and ask
      earned_by: [{says: [escalation]}, {under: [escalation]}]
  data classification:
    - asks_for: which data or files need special handling
      earned_by: [{says: [sensitive, handling]}, {says: [sensitive], under: [handling]},
                  {says: [derived, ban]}, {says: [classes]}]
    - asks_for: how to treat each kind of data, such as personal, public or untrusted
      earned_by: [{says: [classes, handling]}, {says: [handling], under: [classes]}]
  quality gate:
    - asks_for: a way to verify the work
      earned_by: [{says: [check_command], in_code: true}, {says: [passing]}, {says: [running, checks]}]
    - asks_for: what evidence of that to report
      earned_by: [{says: [evidence]}, {says: [reporting, verification]}]

words:
  goal: [your goal, your job, your task, your role, the goal is, the objective, the aim is, goal of,
    expected outcome, expected result, expected output, deliverable, deliverables]
  goal_title: [goal, goals, objective, objectives, mission, purpose]
  finishing: [before committing, before you commit, before commit, before every commit, before each commit,
    before pushing, before you push, before submitting, before you submit, before opening, before merging,
    before merge, before finishing, before you finish, before finalizing, before completing,
    before handing, before handoff, before marking, before declaring, before claiming,
    before considering, before ending, before creating a pr, before a pr, after making changes,
    after every change, after each change, after any change, after changes, when finished, when done,
    when you finish, when you are done, session completion, pr checklist, pull request checklist]
  done: [definition of done, done when, done only when, done means, done if, is done once, complete when,
    complete only when, complete only if, complete only after, is complete once, not complete until,
    not done until, isn't done until, finished when, not finished until, considered done,
    considered complete, counts as done, acceptance criteria, success criteria, completion criteria,
    exit criteria, done criteria, success means, success looks like, ready to merge when, ready when]
  passing: [must pass, should pass, must succeed, tests pass, test passes, checks pass, all pass, it passes,
    they pass, build succeeds, build passes, lint passes, ci passes, is green, are green, stay green,
    no errors, no warnings, zero warnings, zero errors, without errors, without warnings]

  quality: [readable, readability, maintainable, idiomatic, simple, simplest, simplicity, clear, clarity,
    concise, minimal, smallest, small, focused, consistent, descriptive, deterministic, correct,
    correctness, accurate, compatible, coverage, edge cases, duplication, self-documenting, testable,
    accessible, meaningful, regression, regressions, type-safe, explicit]
  norm: [prefer, keep, should, must, avoid, favor, favour, ensure, use, write, follow, make, aim, be, are,
    is, "no", never]
  style_title: [style, conventions, convention, standards, principles, best practices, quality, naming]
  rubric: [rubric, review criteria, quality criteria, evaluation criteria, review checklist,
    quality checklist, review guidelines, review guidance, self-review, self-check, quality bar,
    quality standards, what good looks like, code review, checklist, acceptance criteria]
  self_review: [ask yourself, review your own, review your changes, review your diff, check your own,
    check your work, judge your, evaluate your, assess your, self-review, a good change, a good test,
    a good pr, a good answer, good work is, good looks like]

  ban: [never, do not, don't, must not, should not, forbidden, prohibited, not allowed, not permitted,
    off-limits, out of scope, only edit, only modify, only change, only touch, refuse]
  escalation: [ask first, ask before, ask the user, ask me, ask a maintainer, ask the maintainer,
    ask a human, ask for clarification, ask for approval, ask for confirmation, ask for permission,
    stop and ask, stop and report, stop and tell, stop and explain, pause and ask, escalate to,
    confirm with, check with, unless asked, unless explicitly, unless the user, without approval,
    without asking, without explicit, without permission, without confirmation, explicit approval,
    user approval, human approval, requires approval, require approval, needs approval, get approval,
    wait for approval, wait for confirmation, if unsure ask, when unsure ask, when in doubt ask,
    if in doubt ask, if blocked, when blocked, clarifying questions]

  sensitive: [secret, secrets, credential, credentials, api key, api keys, password, passwords,
    private key, private keys, access token, access tokens, sensitive]
  derived: [generated files, generated code, generated file, auto-generated, vendored]
  classes: [pii, phi, personal data, personal information, personally identifiable, customer data,
    user data, production data, patient data, private data, public data, sensitive data, confidential,
    untrusted, data classification, synthetic data, anonymized, anonymised, internal-only]
  handling: [never, do not, don't, must, "no", avoid, only, redact, redacted, mask, masked, encrypt,
    encrypted, sanitize, sanitise, treat, keep, store, stored, validate, may be]

  check_command: [npm test, npm run test, npm run lint, npm run check, pnpm test, pnpm lint, pnpm check,
    pnpm run test, pnpm run lint, yarn test, yarn lint, bun test, bun run test, pytest, cargo test,
    cargo clippy, cargo check, cargo nextest, go test, go vet, make test, make check, make lint,
    make verify, just test, just check, just lint, ctest, gradlew test, gradlew check, mvn test,
    mvn verify, dotnet test, swift test, flutter test, mix test, rspec, phpunit, vitest run, tox,
    ruff check, pre-commit run, flake check, shellcheck, typecheck]
  running: [run, rerun, execute, verify, validate]
  checks: [test, tests, test suite, lint, linter, linters, checks, type check, verification, validation]
  evidence: [test evidence, verification evidence, validation evidence, with evidence, provide evidence,
    include evidence, show evidence, evidence of, as evidence, paste the output, show the output,
    include the output, commands you ran, commands run, tests you ran, checks you ran, what you ran,
    what you verified, what was verified, what was tested, how you tested, how it was tested,
    how you verified, how it was verified, include screenshots, attach screenshots]
  reporting: [report, state, say, list, include, attach, paste, summarize, summarise, mention, record, note]
  verification: [test results, test output, test plan, tests run, checks run, verification results,
    verification steps, validation results, validation steps, validation performed, command output,
    could not run, could not be run, not run, unverified, screenshots]
