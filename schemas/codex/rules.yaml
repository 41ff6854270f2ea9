# The words that Codex accepts in .rules files. `mistaken` maps other tools' words, in lower case,
# to what the author means; for those in `unsure`, that is a guess.
decision:
  words: [allow, prompt, forbidden]
  mistaken:
    accept: allow
    allowed: allow
    approve: allow
    permit: allow
    ask: prompt
    ask_user: prompt
    confirm: prompt
    prompt-user: prompt
    warn: prompt
    block: forbidden
    blocked: forbidden
    denied: forbidden
    deny: forbidden
    disallow: forbidden
    forbid: forbidden
    never: forbidden
    reject: forbidden
  unsure: [approve, never, prompt-user, warn]
protocol:
  words: [http, https, socks5_tcp, socks5_udp]
  aliases: [https_connect, http-connect]
  mistaken:
    tcp: socks5_tcp
    udp: socks5_udp
