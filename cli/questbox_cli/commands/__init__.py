"""The subcommands. A module imports at its top only what all of its commands need, to keep start-up short."""
