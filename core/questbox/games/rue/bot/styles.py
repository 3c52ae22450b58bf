"""Two extreme ways to play, as a check that neither beats good judgement."""

from questbox.engine.game import Game
from questbox.games.rue.bot.advisor import RueAdvisor


def rush(game: Game) -> RueAdvisor:
    advisor = RueAdvisor(game)
    advisor.style.hurry = 0
    return advisor


def collect(game: Game) -> RueAdvisor:
    advisor = RueAdvisor(game)
    advisor.style.cushion = [10**6] * 4  # no lead is enough to finish on
    return advisor
