"""End-to-end tests of the packages, hooks and CI files; `./dev test-integrations` runs them."""
