"""Coverage-guided fuzzing of the code that reads files and flags. See docs/fuzzing.md."""
