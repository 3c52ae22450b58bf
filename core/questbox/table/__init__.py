"""A live game. A `Table` runs it; each front end is a `Client`, which sends commands and is told `Update`s."""
