# Policy files act together, so both hooks check the whole project. They always run, as a filter
# on file names would skip a commit that only deletes a policy file.
- id: policylint
  name: policylint
  description: Check the policy files of coding agents. Builds policylint on first use.
  entry: tools/pre_commit_hook.sh
  language: script
  pass_filenames: false
  always_run: true

- id: policylint-system
  name: policylint
  description: Check the policy files of coding agents, with the policylint on the PATH.
  entry: policylint
  language: system
  pass_filenames: false
  always_run: true
