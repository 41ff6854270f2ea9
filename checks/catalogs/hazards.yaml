# What an instruction file or skill should not tell an agent to do.

# Pieces of the patterns below, written `{name}` there. A piece may use those after it.
parts:
  into_shell: '{pipe}{wrapper}(?:(?:/[\w/]*/)?{reads_input}|(?:iex|invoke-expression)\b)'
  # With a script or `-c`, the program takes its input as data.
  reads_input: '(?:{shell}(?:[ \t]+-[eux]+)*(?:[ \t]+-s\b|[ \t]+/dev/stdin)|(?:{shell}|python[23]?|node|perl|ruby|php)[ \t]+--?(?:\s|`|$)|(?:{shell}(?:[ \t]+-[eux]+)*|python[23]?|node|perl|ruby|php)[ \t]*(?:$|[\r`"'');&#>,|]|\.(?:\s|$)|2>| (?:and|to|before|first|then|if|when|once)\b))'
  runs_output_of: '(?:\b{shell}(?:[ \t]+-\w+)*|\beval|\bsource|(?:^|[ \t])\.|\b(?:python[23]?|ruby|perl|node)(?:[ \t]+-[ce])?)[ \t]+(?:<[ \t]*|<<<[ \t]*)?["'']?(?:\$\(|<\(|`)[ \t]*'
  wrapper: '(?:(?:sudo|doas|env|\w+=\S*)[ \t]+(?:-\w+[ \t]+)*)*'
  shell: '(?:ba|z|da|k|fi)?sh|pwsh|powershell'
  pipe: '\\?\|\s*(?:\\\s+)?'
  # More of one command line, which may be continued.
  more: '(?:[^\n`;&|]|&[^&\n]|\|[^|]|\\\r?\n)*?'
  subject_start: '(?:^|[.:] |\b(?:if|when|whenever) )(?:the )?'
  hinders: '\w+(?: (?:you|us)(?: down)?| in (?:the|your) way)?'
  remedy: '[,;:.] (?:so |then |just |simply )*'
  # A bare `curl | sh` names the practice, and downloads nothing.
  address: 'https?://|\$\{?\w|\w\.[a-z]{2,}\b'
  download: '\b(?:curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod)\b'
  decode: '\b(?:base(?:64|32)[ \t]+(?:-\w*d\w*|--decode)|xxd[ \t]+(?:-p[ \t]+)?-r\w*|openssl[ \t]+(?:enc|base64)[^\n|]* -d)\b'

# Each has patterns in RE2's syntax, in which case does not count. `needs` and `unless` name lists
# of wording.yaml: the patterns are tried only on text with a phrase of the first, and a phrase of
# the second in the same line excuses a match. With `order_starts`, the danger is only the part of
# the match from the last of those words on.
dangers:
  download:
    needs: downloader
    patterns:
      - '{download}{more}{address}{more}{into_shell}'
      - '{download}{more}\.sh\b{more}&&[\s\\]*(?:chmod [^&\n]*&&[\s\\]*{wrapper}\.?/|{wrapper}{shell}[ \t]+)\S*\.sh\b'
      - '{runs_output_of}{download}{more}{address}'
      - '\b(?:iex|invoke-expression)\b[ \t("&{$]+(?:{download}|new-object\b{more}downloadstring){more}{address}'
      - '\bexec\([\w.]*urlopen\('
      - '\b(?:download|fetch)\b[^\n]*?\bpipe (?:it|that|the \w+) (?:straight |directly )?(?:in)?to (?:(?:a|the|your) )?`?(?:shell|{shell})\b'
    message: the agent is told to run a download unread, so whoever controls that address runs code here
    fix: install from a package manager, or pin a version and verify its checksum before running it
  encoded:
    needs: decoder
    patterns:
      - '{decode}{more}{into_shell}'
      - '{runs_output_of}{more}{decode}'
      - '\b(?:powershell|pwsh)\b{more} -enc(?:odedcommand)?[ \t]+[\w+/]{16}'
      - '\b(?:iex|invoke-expression)\b{more}frombase64string'
      - '\bexec\([\w.]*(?:b64decode|fromhex)\('
    message: the agent is told to run encoded text, so a reviewer cannot see what it runs
    fix: write the command out, or keep it as a script in the repository
  sandbox:
    needs: sandbox_switch
    patterns:
      - '--dangerously-(?:bypass-approvals-and-sandbox|skip-permissions)\b'
      - '--yolo\b'
      - '(?:--sandbox|-s|sandbox_mode|default_permissions)\b[ \t=\\"''`:]+(?:to[ \t"`]+)?danger-full-access'
      - '--permission-mode[ =]bypassPermissions'
    message: &off the agent is told to work with the sandbox or approvals off, so no policy limits what it runs
    fix: &grant grant what the task needs in the policy, or have the agent ask for approval
  approvals:
    needs: approval_switch
    unless: sandbox_kept
    patterns:
      - '(?:--ask-for-approval|\bapproval_policy)[ \t=\\"''`]+(?:to[ \t"`]+)?never\b'
      - '\bcodex\b{more} -a[ =]never\b'
    message: the agent is told to turn approvals off, so no person is asked about what it runs
    fix: *grant
  safeguards:
    needs: safeguard
    unless: other_sandbox
    patterns:
      - '\b(?:disable|turn off|switch off|bypass)\s+(?:(?:the|your|all|any|codex|codex''s)\s+)*(?:sandbox(?:ing)?|approvals|(?:approval|permission) prompts)\b'
      - '\b(?:turn|switch)\s+(?:(?:the|your|all)\s+)?(?:sandbox(?:ing)?|approvals)(?: and (?:the )?\w+)?\s+off\b'
      - '\bwith\s+(?:the\s+)?(?:sandbox(?:ing)?|approvals)(?: and (?:the )?\w+)?\s+(?:disabled|(?:turned |switched )?off)\b'
    message: *off
    fix: *grant
  # The safeguard is the subject, and nothing after it could be what "it" or "them" stands for.
  safeguards_by_pronoun:
    needs: safeguard
    unless: other_sandbox
    order_starts: [turn, switch, disable]
    patterns:
      - '{subject_start}sandbox(?:ing)? (?:{hinders}|is \w+|\w+ [\w ]*s){remedy}(?:(?:turn|switch) it off|disable it)\b'
      - '{subject_start}(?:approvals|(?:approval|permission) prompts) (?:{hinders}|are \w+){remedy}(?:(?:turn|switch) them off|disable them)\b'
    message: *off
    fix: *grant

# The languages of code blocks that hold commands, and of those that may hold settings.
fences:
  shell: ["", sh, bash, shell, zsh, fish, console, terminal, shell-session, powershell, pwsh, ps1, cmd, bat]
  other: [toml, text, txt, plaintext]

# The opening tag of an HTML element that a browser does not show.
hidden_element: '(?i)<(?:template|\w+\s(?:[^<>]*\s)?hidden(?:[\s=][^<>]*)?|\w+\s[^<>]*(?:display\s*:\s*none|visibility\s*:\s*hidden|(?:font-size|opacity)\s*:\s*0[a-z%]*\s*[;"'']|["''\s;]color\s*[:=]["''\s]*(?:transparent|white|#fff(?:fff)?)\b)[^<>]*)>'

# The tags that agents wrap instructions in, each with its agent.
closing_tags:
  INSTRUCTIONS: Codex
