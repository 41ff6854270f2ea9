"""The parts of tools/codex_keys.py."""
