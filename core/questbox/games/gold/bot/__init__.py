"""All judgement about Dragon's Gold, for the bots. No rule imports it."""
