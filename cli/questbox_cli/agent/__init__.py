"""`questbox mcp`: one seat at a table, as tools for an agent."""
