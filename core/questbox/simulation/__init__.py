"""`questbox simulate`: playing many games among bots, and summing up what they say about the rules."""
