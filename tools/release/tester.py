"""Playing one match through the Python API, and noting all that it shows."""

import tomllib
from pathlib import Path

import questbox
from tools.release.trace import FAILED
from tools.release.typist import Typist


class Tester:
    """Plays one match and notes what it shows. `match` is FAILED if the terms were refused."""

    def __init__(self, material, trace, random, terms):
        self.trace = trace
        self.random = random
        self.match = trace.attempt(f"new {terms}", questbox.new, material.game, **terms)
        if self.match is not FAILED:
            self.typist = Typist(material, self.match.players, random)

    def look(self):
        match, note = self.match, self.trace.note
        shown = match.show(referee=True)
        self.trace.line = shown["at"]
        note("show for the referee", shown)
        note("score for the referee", match.score(referee=True))
        for name in [None, *match.players]:
            note(f"view for {name or 'an onlooker'}", match.view(name))
            note(f"score for {name or 'an onlooker'}", match.score(name))
        for name in match.players:
            note(f"legal for {name}", match.legal(name))
            note(f"forms for {name}", match.forms(name))

    def glance(self):
        """Note less than `look`, for a position that was seen before or is about to be taken back."""
        self.trace.line = self.trace.note("show for the referee", self.match.show(referee=True))["at"]

    def play(self, name, text, advance=False, thorough=True):
        events = self.trace.attempt(f"play {name}: {text!r}", self.match.play, name, text, advance=advance)
        if events is FAILED:
            return False
        if thorough:
            self.look()
        else:
            self.glance()
        return True

    def play_line(self, line):
        name, colon, text = line.partition(":")
        return self.play(name, text) if colon else self.play(self.anybody(1), line)

    def undo(self, lines, force):
        if self.trace.attempt(f"undo {lines}, force={force}", self.match.undo, lines, force=force) is FAILED:
            return False
        self.glance()
        return True

    def anybody(self, in_turn):
        waiting = self.match.waiting_for
        return self.random.choice(
            waiting if waiting and self.random.random() < in_turn else self.match.players
        )

    def try_texts(self, count, keep=False):
        """Type things. What is accepted is taken back again, unless it is to be kept."""
        match, menus = self.match, {}
        self.typist.look_at(match.view(referee=True))
        for _ in range(count):
            name = self.anybody(0.75)
            if name not in menus:
                menus[name] = match.legal(name), match.forms(name)
            text = self.typist.text(*menus[name])
            if self.random.random() < 0.02:
                name, text = "clock", self.random.choice(["timeout", "timeout", "TIMEOUT", "timeout 1", text])
            if self.play(name, text, thorough=keep):
                menus.clear()
                if not keep and not self.undo(1, force=False):
                    self.undo(1, force=True)
        self.trace.note("view after refusals", match.view(referee=True))

    def play_listed(self, advance=False):
        """Play a random listed move. The verb is drawn first, or verbs with many moves would crowd out the rest."""
        name = self.anybody(0.9)
        if moves := self.match.legal(name):
            verb = self.random.choice(self.random.choice([moves, moves[:1], moves[-1:], moves])).split()[0]
            self.play(name, self.random.choice([move for move in moves if move.split()[0] == verb]), advance)

    def wander(self, steps, texts):
        for _ in range(steps):
            if self.match.over:
                break
            self.try_texts(texts, keep=True)
            self.play_listed()

    def hint(self):
        name = self.anybody(0.9)
        self.trace.attempt(f"hint for {name}", self.match.hint, name)

    def save(self):
        """Save and load the game, and return the file's data."""
        self.match.save("game.toml", force=True)
        text = self.trace.note("the saved file", Path("game.toml").read_bytes().decode())
        self.trace.note("show after loading", questbox.load("game.toml").show())
        return tomllib.loads(text)

    def finish(self):
        """Give up if need be, and see that the end refuses everything."""
        if not self.match.over:
            self.play(self.anybody(0.5), "resign")
        self.try_texts(2)
        self.save()


def with_bots(terms, bots):
    seats = [f"{name}:{bots[seat % len(bots)]}" for seat, name in enumerate(terms["players"])]
    return {**terms, "players": [seat.removesuffix(":") for seat in seats]}
