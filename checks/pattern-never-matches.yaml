category: shadowed
severity: warning
editor_tag: unnecessary
summary: A pattern is literal text that nothing will match
help: |
  The pattern loads, but not as its author read it:

  - a rule's pattern is a list of single words, so `"git push"` is one word with a space in it;
  - an inner list holds alternatives for one word, and the outer list words in a row;
  - rules have no wildcards, and never see `|`, `>`, `~` or `$HOME`, which the shell takes;
  - writable roots expand no variables or wildcards, and a relative one starts at the config file;
  - a no-break space, a curly quote or a dash from a web page only looks like the plain one;
  - a trust entry is one exact absolute path;
  - a domain pattern is a host name, with no scheme, path or leading dot.

  Tool lists and the requirements' list of MCP servers take exact names, and a pattern for
  environment variables knows only `*` and `?`.

  A wildcard in an allow of `echo` or the like is a note, as that runs without the rule.
bad:
  .codex/rules/team.rules: |
    prefix_rule(pattern = ["terraform destroy"], decision = "forbidden")
good:
  .codex/rules/team.rules: |
    prefix_rule(pattern = ["terraform", "destroy"], decision = "forbidden")
