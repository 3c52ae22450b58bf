"""A bot for any game: it tries each move in a few guessed positions, and plays on at random."""

import random

import questbox


class LookAhead:
    def choose(self, request):
        me, chance = request["players"].index(request["player"]), random.Random(request["random"])
        leads = dict.fromkeys(request["moves"], 0)
        for _ in range(4 if len(leads) > 1 else 0):
            guess = questbox.guess(request, seed=chance.getrandbits(32))
            for words in leads:
                position = guess.clone()
                position.apply(me, position.parse(me, words))
                for _ in range(6):
                    if not position.over:
                        seat = position.waiting_for[0]
                        position.apply(seat, chance.choice(position.legal(seat)))
                scores = position.scores
                leads[words] += scores[me] - max(scores[:me] + scores[me + 1 :])
        return max(leads, key=leads.get)
