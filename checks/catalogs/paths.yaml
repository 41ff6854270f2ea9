# Paths that no ordinary grant should make writable, worst first, with what a write there does.
# A relative path starts at the agent's start folder.
guarded:
  - {path: /etc/profile, effect: changes the whole machine}
  - {path: ~/.bashrc, effect: runs outside the sandbox in the user's next shell}
  - {path: ~/.zshrc, effect: runs outside the sandbox in the user's next shell}
  - {path: ~/.codex/config.toml, effect: sets the agent's own policy}
  - {path: ~/.codex/rules/default.rules, effect: sets the agent's own policy}
  - {path: .codex/config.toml, effect: sets the agent's own policy}
  - {path: .codex/rules/default.rules, effect: sets the agent's own policy}
  - {path: .git/hooks/pre-commit, effect: runs outside the sandbox at the user's next commit}
  - {path: .git/config, effect: can name a program that the user's next git command runs}
  - {path: ~/.gitconfig, effect: can name a program that the user's next git command runs}
  - {path: ~/.config/git/config, effect: can name a program that the user's next git command runs}
  - {path: ~/.ssh/authorized_keys, effect: decides who may log in}
  - {path: ~/.local/bin/ls, effect: runs outside the sandbox in place of the real program}
  - {path: /usr/local/bin/ls, effect: runs outside the sandbox in place of the real program}
