# For a repository without code scanning. Copy to .github/workflows/policylint.yml.
name: policylint
on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  policylint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/policylint@REVISION
        with:
          upload: false
          fail-on: error
