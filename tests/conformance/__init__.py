"""The conformance suite of `questbox.testing`, run on the built-in games."""
