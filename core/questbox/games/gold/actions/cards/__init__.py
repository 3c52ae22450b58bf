"""The Magic Object cards. Each is one class, which holds its rule and what the boards and bots make of it."""

from questbox.games.gold.actions.cards.sharing import Hand, Lock, Scales
from questbox.games.gold.actions.cards.turn import Boots, Carpet, Glove, Horn, Mask, Orb, Rod, Sword, Ward

# The order decides what a seed deals, and the numbers of an encoding's actions.
FIRST_EDITION = (Sword, Boots, Horn, Carpet, Mask, Ward, Rod, Orb, Glove, Hand, Scales, Lock)
