inert_options: [--explain]
needs:
  waived_by: [--local]
  network: {shipit: [deploy]}
  git_folder: {shipit: [tag]}
programs:
  shipit:
    names: [ship]
    runs: [[hook, -c, id]]
    wraps: [[exec]]
    tasks: [[run]]
    task_files: [Shipfile]
    global_option: [--quiet]
    subcommands: {deploy: {sample: [staging], neutral: -q}}
    takes_text: true
  shipsh: {shell: true, code: id, code_flags: [-c]}
guarded:
  - {path: /srv/deploy/run.sh, effect: runs in production}
