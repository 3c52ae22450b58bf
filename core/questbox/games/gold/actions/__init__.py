"""The verbs of Dragon's Gold."""

from questbox.engine.logic import Verbs
from questbox.games.gold.actions.answers import Accept, Refuse, trade_by_trade
from questbox.games.gold.actions.attack import Attack
from questbox.games.gold.actions.base import GoldAction
from questbox.games.gold.actions.division import Choose, Divide
from questbox.games.gold.actions.magic import Play, obvious_move
from questbox.games.gold.actions.market import Done, Reveal, Trade
from questbox.games.gold.actions.negotiation import Offer, TimeUp, Walk
from questbox.games.gold.actions.theft import Pass, Steal, Take
from questbox.games.gold.state import MARKET

VERBS = Verbs(
    [Attack, Offer, Accept, Refuse, Walk, Divide, Choose, Steal, Take, Pass, Trade, Reveal, Done, Play],
    listing_order=[Accept, Refuse, Done, Reveal],
    rearrange={MARKET: trade_by_trade},
    obvious=obvious_move,
    timeout=TimeUp,
    base=GoldAction,
)
