"""The Ruby of the Dragon: knights ride round a course, turn over pairs of cards and save the princess."""

import os
from typing import Any

from questbox.engine.advisor import Advisor
from questbox.engine.spec import GameSpec, Verb
from questbox.engine.section import Section
from questbox.engine.game import Game
from questbox.engine.options import Option, Options


def _make_game(names: list[str], options: Options, components: Section) -> Game[Any]:
    from questbox.games.ruby.game import RubyGame

    return RubyGame(names, options, components)


def _make_advisor(game: Any) -> Advisor[Any]:
    from questbox.games.ruby.advisor import RubyAdvisor

    return RubyAdvisor(game.table)


SPEC = GameSpec(
    name="ruby",
    title="The Ruby of the Dragon",
    credit="A family game for children from eight. The course, the symbols and the songs are our own.",
    blurb="Ride round the course, find pairs, save the princess and fill your castle with rubies.",
    min_players=2,
    max_players=4,
    options=(
        Option(
            "level",
            1,
            "1: pairs. 2: the princess too. 3: dangers too. 4: duels, songs and the jackpot too.",
            low=1,
            high=4,
            asked=True,
        ),
        Option("song_vote", "majority", "Who must like a song at level 4.", ("majority", "unanimous")),
        Option("max_rounds", 200, "After this many rounds the fullest castle wins.", low=1),
    ),
    verbs=(
        Verb("roll", "roll", "Roll the die and ride.", ("go", "ride")),
        Verb("turn", "turn PLACE", "Turn over a second card, such as b3.", ("flip",)),
        Verb("stop", "stop", "End your turn after a pair.", ("end", "done", "pass")),
        Verb("exchange", "exchange", "Swap small rubies for a large one."),
        Verb("buy", "buy", "Buy the danger card that you turned.", ("yes",)),
        Verb("pass", "pass", "Do not buy, call or crusade.", ("no", "skip")),
        Verb("call", "call DANGER", "Name the danger, if you have its card."),
        Verb("award", "award NAME", "Give the princess to one of the callers."),
        Verb("free", "free", "Free the princess with a card that you bought."),
        Verb("crusade", "crusade", "Take every face-up card.", ("yes",)),
        Verb("remount", "remount", "Buy your horse back."),
        Verb("sing", "sing LINE / LINE", "Sing a love song that rhymes."),
        Verb("decline", "decline", "Do not sing.", ("no", "pass")),
        Verb("vote", "vote yes|no", "Say whether you liked the song."),
        Verb("say", "say TEXT", "Talk to the table. Mind your manners!"),
        Verb("swear", "swear", "Own up to a rude word that you said aloud."),
    ),
    end_rule="ruby.win",
    folder=os.path.dirname(__file__),
    make_game=_make_game,
    make_advisor=_make_advisor,
)
