"""The built-in games. `questbox.registry` finds them, and those of other packages."""
