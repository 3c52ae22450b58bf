"""The `questbox` command. Nothing here is a public Python API."""
