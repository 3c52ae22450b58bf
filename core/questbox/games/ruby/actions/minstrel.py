"""The love song of a knight who has no rubies to free the princess with, and the vote on it."""

from questbox.engine.action import NO_MOVES
from questbox.engine.chance import scramble
from questbox.engine.errors import MalformedMoveError
from questbox.engine.limits import MAX_TEXT
from questbox.engine.reader import Words
from questbox.engine.seats import SeatId
from questbox.engine.words import read_word
from questbox.games.ruby import scoring, verse
from questbox.games.ruby.actions import flow, manners, princess, treasury
from questbox.games.ruby.actions.base import BareAction, Move, RubyAction
from questbox.games.ruby.config import TOP_LEVEL, RubyConfig
from questbox.games.ruby.narration import rubies
from questbox.games.ruby.state import SING, VOTE, Knight, RubyState


def _left_out(config: RubyConfig) -> str:
    return "" if "songs" in config.edition.chapters else "songs"


class Sing(RubyAction):
    usage = "sing LINE / LINE"
    help = "Sing a love song that rhymes."
    rule = "ruby.minstrel"
    level = TOP_LEVEL
    phases = (SING,)
    when = "when you find the saving card and have no rubies"
    meaning = "sing this song, or make up your own"
    missing_words = "Sing two lines that rhyme: sing LINE / LINE."

    def __init__(self, song: str = "") -> None:
        self.song = song

    def left_out(self, config: RubyConfig) -> str:
        return _left_out(config)

    def read(self, state: RubyState, seat: SeatId, words: Words) -> Move:
        lines = [line.strip() for line in words.whole().split("/") if line.strip()]
        move = Sing(verse.LINE_BREAK.join(lines) or words.text)
        if len(move.spell(state, seat)) > MAX_TEXT:
            raise MalformedMoveError("That song is too long. Sing a shorter one.")
        return move

    def listed(self, state: RubyState, seat: SeatId) -> list[Move]:
        move = Sing(
            state.config.edition.songbook.compose(scramble(state.round, state.shown), state.princess.songs)
        )
        # It is too long only once a tiny songbook has been sung right through many times.
        return [move] if len(move.spell(state, seat)) <= MAX_TEXT else NO_MOVES

    def forms(self, state: RubyState, seat: SeatId) -> list[str]:
        return [self.usage]

    def spell(self, state: RubyState, seat: SeatId) -> str:
        return f"sing {self.song}"

    def check(self, state: RubyState, seat: SeatId) -> None:
        fewest = state.config.edition.songbook.fewest_lines
        if len(verse.lines_of(self.song)) < fewest:
            number = ("two", "three", "four")[fewest - 2]
            raise self.refusal(
                f"A song needs at least {number} lines. Put a / between them: sing LINE / LINE."
            )
        if verse.gist(self.song) in [verse.gist(old) for old in state.princess.songs]:
            raise self.refusal("That song has been sung already. Make up a new one!")

    def apply(self, state: RubyState, seat: SeatId) -> None:
        state.princess.songs = [*state.princess.songs, self.song]
        state.phase = VOTE
        state.waiting = [other for other in state.config.seats if other != seat]
        state.count(scoring.SONGS)
        if state.events is not None:
            song = state.config.edition.bleep(self.song)
            state.narrate(seat, "song", self.rule, f'kneels and sings: "{song}"', {"text": song})
        manners.overhear(state, seat, self.song)


class Decline(BareAction):
    usage = "decline"
    help = "Do not sing."
    synonyms = ("no", "pass")
    rule = "ruby.minstrel"
    level = TOP_LEVEL
    phases = (SING,)
    when = "when you are asked to sing"
    meaning = "do not sing, and get nothing"

    def left_out(self, config: RubyConfig) -> str:
        return _left_out(config)

    def apply(self, state: RubyState, seat: SeatId) -> None:
        state.narrate(seat, "decline", self.rule, "is too shy to sing. The princess must wait.")
        flow.end_turn(state)


class Vote(RubyAction):
    usage = "vote yes|no"
    help = "Say whether you liked the song."
    rule = "ruby.minstrel"
    level = TOP_LEVEL
    phases = (VOTE,)
    when = "once, on another knight's song"
    missing_words = "Say 'vote yes' or 'vote no'."

    def __init__(self, liked: bool = True) -> None:
        self.liked = liked

    def left_out(self, config: RubyConfig) -> str:
        return _left_out(config)

    def read(self, state: RubyState, seat: SeatId, words: Words) -> Move:
        votes = ["no", "yes"]
        return Vote(votes[read_word(words.whole(), votes, "vote")] == "yes")

    def listed(self, state: RubyState, seat: SeatId) -> list[Move]:
        return [Vote(liked=True), Vote(liked=False)]

    def spell(self, state: RubyState, seat: SeatId) -> str:
        return "vote yes" if self.liked else "vote no"

    def explain(self, state: RubyState, seat: SeatId) -> str:
        if self.liked:
            return "the song frees the princess"
        return f"the singer gets {rubies(large=state.config.edition.song_reward)} instead"

    def apply(self, state: RubyState, seat: SeatId) -> None:
        state.record_answer(seat, self.liked)
        deed = "claps, and votes yes." if self.liked else "frowns, and votes no."
        state.narrate(seat, "vote", self.rule, deed, {"yes": self.liked})
        if not state.waiting:
            self._count_votes(state, state.knights[state.turn])

    def _count_votes(self, state: RubyState, singer: Knight) -> None:
        in_favour = len(state.collect_answers())
        against = len(state.knights) - 1 - in_favour
        agreed = against == 0 if state.config.unanimous else in_favour > against
        if agreed:
            deed = "frees the princess. The Rubylight goes out."
            state.narrate(singer.seat, "verdict", self.rule, deed, {"agreed": True}, "What a song! ")
            princess.use_card(state, singer, state.turned)
            princess.gain(state, singer)
        else:
            reward = state.config.edition.song_reward
            lead = "The song does not free the princess, but "
            deed = f"gets {rubies(large=reward)} for trying."
            state.narrate(singer.seat, "verdict", self.rule, deed, {"agreed": False}, lead)
            treasury.earn(state, singer, large=reward)
        flow.end_turn(state)
