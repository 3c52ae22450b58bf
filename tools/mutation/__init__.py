"""Mutation testing of the rules, with the scenarios as the judge. See docs/scenarios.md."""
