"""How the bots play The Rue: an aim, the errands that it takes, and the next move towards them."""
