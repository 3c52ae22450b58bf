"""Making up what a person might type."""

import json
import re

from tools.release.phrases import MOVES, ODD, WORDS, edition_words


class Typist:
    def __init__(self, material, players, random):
        game = material.game
        self.random = random
        self.moves = {verb: ways.split("|") for verb, ways in MOVES[game].items()}
        self.words = {name: ways.split("|") for name, ways in WORDS[game].items()}
        self.words |= edition_words(game, material.edition)
        self.words["player"] = players
        self.words["who"] = [*players, *(name[:2] for name in players), "me", "me", "you", "you", "nobody"]
        self.cards = self.words["held"] = self.words.get("magic", self.words.get("card"))

    def look_at(self, view):
        """Cards that are in play get further than cards picked blindly."""
        seen = json.dumps(view)
        self.words["held"] = [card for card in self.cards if f'"{card}"' in seen] or self.cards

    def text(self, moves, forms):
        """Mostly a verb that is open now, since any other is refused before its words are read."""
        pick, luck = self.random.choice, self.random.random()
        open_verbs = sorted({move.split()[0] for move in moves + forms} & set(self.moves))
        if luck < 0.02:
            return pick(ODD + forms)
        if luck < 0.2 and moves:
            return self.slip(pick(moves))
        verb = pick(open_verbs if luck < 0.7 and open_verbs else list(self.moves))
        text = self.fill(f"{verb} {pick(self.moves[verb])}")
        return self.slip(text) if self.random.random() < 0.15 else text

    def fill(self, pattern):
        return re.sub(r"<(\w+)>", lambda found: self.fill(self.random.choice(self.words[found[1]])), pattern)

    def slip(self, text):
        pick, words = self.random.choice, text.split()
        at, other = (self.random.randrange(len(words)) for _ in range(2))
        word = words[at]
        kind = pick(["drop", "add", "swap", "upper", "space", "spell", "spell", "replace", "replace"])
        if kind == "upper":
            return pick([text.upper(), text.title()])
        if kind == "space":
            return pick([f"  {'   '.join(words)} ", text.replace("=", " = "), re.sub("[=+]", " ", text)])
        if kind == "drop":
            del words[at]
        elif kind == "add":
            words.insert(at + 1, pick([word, "please", "2", "the", ","]))
        elif kind == "swap":
            words[at], words[other] = words[other], word
        elif kind == "spell":
            words[at] = pick([word[:-1], word[:2], word + "s", word[1:], word[:1] + word[2:], word + "!"])
        else:
            words[-1] = self.fill(f"<{pick(list(self.words))}>")
        return " ".join(words)
