"""One of the release's bots for `duel.py`. Run as a script, with the release's questbox on the path.

Each answer also has the processor `seconds` that the decision took.
"""

import json
import sys
import time


def main(bot):
    from questbox.bots.roster import Roster
    from questbox.engine.chance import Rng
    from questbox.engine.options import read_options
    from questbox.engine.seat_view import SeatView
    from questbox.registry import find_game

    roster = None
    for line in sys.stdin:
        request = json.loads(line)
        if "editions" in request:
            print(json.dumps(list(find_game(request["editions"]).editions)), flush=True)
            continue
        if roster is None:
            spec = find_game(request["game"])
            known = {option.name for option in spec.options}
            given = {name: value for name, value in request["options"].items() if name in known}
            options = read_options(spec.options, given)
            roster = Roster(spec, spec.open(request["players"], options, request["edition"], None), {})
        seat = request["seat"]
        state = roster.game.sample(request["view"], seat, Rng.seeded(request["at"]))
        position = SeatView(roster.game, state, seat)
        began = time.process_time()
        move = roster.make(bot, seat, request["seed"]).decide(position, request["at"])
        seconds = time.process_time() - began
        print(json.dumps({"move": position.spell(move), "seconds": seconds}), flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
