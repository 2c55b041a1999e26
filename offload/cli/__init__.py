"""The `pyoffload` command: one module for each of its commands."""
