# Copy to .github/workflows/policylint.yml.
name: policylint
on:
  push:
    branches: [main]
  pull_request:

permissions: {}

jobs:
  policylint:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      security-events: write
      actions: read # The upload needs this in a private repository.
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/policylint@REVISION
