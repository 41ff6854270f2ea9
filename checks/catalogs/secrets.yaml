# How secrets are recognised, so that output can mask them and a check can report them.

# Tokens that name their issuer. `length` is the least number of characters after the prefix. They
# are letters, digits, `_` and `-`, and those of `also`.
tokens:
  - {kind: Anthropic API key, prefixes: [sk-ant-], length: 24}
  - {kind: OpenAI API key, prefixes: [sk-proj-, sk-svcacct-, sk-admin-], length: 20}
  - {kind: OpenRouter API key, prefixes: [sk-or-v1-], length: 32}
  - {kind: API key, prefixes: [sk-], length: 20}
  - {kind: GitHub token, prefixes: [ghp_, gho_, ghu_, ghs_, ghr_, github_pat_], length: 20}
  - {kind: GitLab token, prefixes: [glpat-, glptt-, gldt-, glrt-], length: 20, also: .}
  - {kind: AWS access key, prefixes: [AKIA, ASIA], length: 16}
  - {kind: Google API key, prefixes: [AIza], length: 30}
  - {kind: Google OAuth secret, prefixes: [GOCSPX-], length: 24}
  - {kind: Slack token, prefixes: [xoxb-, xoxp-, xoxa-, xoxc-, xoxd-, xoxs-, xapp-], length: 16}
  - {kind: Slack webhook, prefixes: [hooks.slack.com/services/], length: 30, also: ./}
  - {kind: Stripe key, prefixes: [sk_live_, sk_test_, rk_live_, rk_test_, whsec_], length: 20}
  - {kind: npm token, prefixes: [npm_], length: 36}
  - {kind: PyPI token, prefixes: [pypi-AgE], length: 40}
  - {kind: Hugging Face token, prefixes: [hf_], length: 30}
  - {kind: Docker Hub token, prefixes: [dckr_pat_], length: 24}
  - {kind: DigitalOcean token, prefixes: [dop_v1_], length: 40}
  - {kind: Atlassian token, prefixes: [ATATT3], length: 40, also: "="}
  - {kind: Context7 API key, prefixes: [ctx7sk-], length: 32}
  - {kind: Figma token, prefixes: [figd_], length: 30}
  - {kind: Grafana token, prefixes: [glsa_], length: 32}
  - {kind: Groq API key, prefixes: [gsk_], length: 40}
  - {kind: Linear API key, prefixes: [lin_api_], length: 32}
  - {kind: Notion token, prefixes: [ntn_], length: 40}
  - {kind: Perplexity API key, prefixes: [pplx-], length: 40}
  - {kind: Sentry token, prefixes: [sntrys_, sntryu_], length: 40, also: +/=}
  - {kind: Supabase token, prefixes: [sbp_, sb_secret_], length: 24}
  - {kind: Tavily API key, prefixes: [tvly-], length: 24}
  - {kind: xAI API key, prefixes: [xai-], length: 40}
  # Many of these are meant to be public, so only a secret-sounding name makes one certain.
  - {kind: JSON Web Token, prefixes: [eyJ], length: 40, also: ., doubtful: true}

# Names are compared in lower case, without `_` and `-`. Whatever is given under a name with one
# of these endings is a secret, unless it is a placeholder.
names:
  password: [password, passwd, passphrase, dbpass]
  API key: [apikey, accesskey, secretkey, privatekey, licensekey, servicerolekey]
  token: [token, authorization, bearer]
  secret: [secret]

# Under a name that holds one of these, only a value that looks random is a secret.
hints: [key, token, secret, pass, pwd, auth, credential, cookie, session, signature, _pat]

# A name that holds one of these is only a hint, whatever its ending.
public_names: [public, publishable, anon_, page, cancel]

# These also name a word of a command, as in `{ token = "git" }` in Codex's requirements.
command_word_names: [token]

# Options that take a password: as the next word, glued to the option, or as `USER:PASSWORD`.
password_options:
  curl: {after_colon: [-u, --user, -U, --proxy-user]}
  login: {next: [-p]}
  mariadb: {glued: [-p]}
  mongosh: {next: [-p]}
  mysql: {glued: [-p]}
  mysqladmin: {glued: [-p]}
  mysqldump: {glued: [-p]}
  redis-cli: {next: [-a, --pass]}
  sqlcmd: {next: [-P]}
  sshpass: {next: [-p], glued: [-p]}

# What comes before the credential in an HTTP header.
schemes: [bearer, basic, token]

placeholders:
  # The whole value: switches, policy words, and defaults that everyone knows.
  words: [admin, allow, always, auto, deny, default, disabled, enabled, "false", forbidden, inherit,
          never, none, "null", optional, pass, password, postgres, prompt, read, required, root,
          secret, string, test, token, "true", unset, user, value, write, exclude, include]
  # References to a value kept elsewhere, and paths.
  starts: [$, "%", <, "{", "[", "(", "@", "~", /, ., "*", "env:", "env.", "file:", process.env,
           os.environ]
  parts: ["${", "$(", "{{", "://", ':\', ..., "…", "***", xxxx, your, changeme, change-me, change_me,
          placeholder, redacted, replace, insert, paste, -here, _here, todo]
  endings: [.json, .pem, .key, .txt, .env, .toml, .yaml, .yml, .md, .sh]
  # A value that holds one of these is masked, but is not reported.
  samples: [example, sample, dummy, fake, mock, demo, local, dev-, dev_, test-]

# A password for one of these hosts is masked, but is not reported.
local_hosts: [localhost, 127.0.0.1, 0.0.0.0, host.docker.internal, db, host]
