"""The playtest lab: many games among bots, and what they say about the rules."""
