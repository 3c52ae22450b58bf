"""Cases that run commands, and compare what they print and their exit codes."""

import io
import json
import os
import re
import sys
import tomllib
from contextlib import redirect_stderr, redirect_stdout
from functools import partial
from pathlib import Path
from unittest.mock import patch

import tomli_w

import questbox
import questbox_cli.main
from tools.release.material import scenario_lines, scenario_terms
from tools.release.tester import with_bots
from tools.release.typist import Typist

FILE = "g.toml"
# What is typed at the prompt between moves.
PROMPT_COMMANDS = [
    *("help", "help moves", "moves", "moves", "why", "why", "peek", "peek {name}", "{name}: moves", "board"),
    *("score", "story 3", "undo", "redo", "rules", "rules end", "save"),
    *("hlep", "yes", "no", "99", "w", "{name}"),
]
COMMANDS = "play tutorial new move advance seat undo show legal hint score replay batch simulate games rules"


def cases(material, seed):
    if not seed:
        yield "without a save", partial(without_a_save, material)
    for name, scenario in material.scenarios.items():
        yield f"commands in scenario {name}", partial(in_scenario, material, scenario)
    tables = list(material.tables(seed))
    for title, terms in tables:
        yield f"commands {title}", partial(in_game, material, terms)
    yield "simulate", partial(simulate, material, seed)


def run(trace, *words, typed=(), colour=False, columns=100, mask=lambda text: text):
    words = [str(word) for word in words]
    out, err = (io.TextIOWrapper(io.BytesIO(), encoding="utf-8", errors="replace") for _ in range(2))
    keys = io.TextIOWrapper(io.BytesIO("".join(f"{line}\n" for line in typed).encode()), encoding="utf-8")
    settings = {"COLUMNS": str(columns)} | ({"FORCE_COLOR": "1"} if colour else {})
    with (
        patch.dict(os.environ, settings),
        patch.object(sys, "stdin", keys),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        code = questbox_cli.main.run(words)
    printed, complaint = (mask(_text(stream).replace(os.getcwd(), ".")) for stream in (out, err))
    what = f"questbox {' '.join(words)} {settings}" + (f" typing {list(typed)}" if typed else "")
    trace.note(what, {"exit": code, "stdout": printed, "stderr": complaint})
    return printed


def _text(stream):
    stream.flush()
    return stream.buffer.getvalue().decode()


def note_file(trace, path=FILE):
    trace.note(f"the file {path}", Path(path).read_text())


def viewers(players):
    return [[], ["--referee"], *(["--as", name] for name in players)]


def look(material, trace, random):
    """The commands that describe the position in FILE, and one move."""
    match = questbox.load(FILE)
    trace.line = match.show()["at"]
    name = random.choice(match.waiting_for or match.players)
    anybody = partial(random.choice, viewers(match.players))
    run(trace, "show", FILE, "--as", name, colour=True)
    run(
        trace,
        "show",
        FILE,
        *anybody(),
        *random.choice([[], ["--ascii"]]),
        columns=random.choice([60, 80, 120]),
    )
    run(trace, "legal", FILE, "--as", name)
    moves = match.legal(name)
    move = random.choice(moves or ["pass"])
    begun = random.choice(["", move[:2], move.split()[0] + " ", move.rpartition(" ")[0] + " "])
    shell = random.choice(["bash", "zsh", "fish"])
    run(trace, "__complete", shell, f"questbox move {FILE} --as {name} {begun}", "")
    rarer = [
        ["score", FILE, *anybody()],
        [random.choice(["show", "score"]), FILE, *anybody(), "--json"],
        ["legal", FILE, *anybody(), *random.choice([[], ["--json"]])],
        ["hint", FILE, "--as", name, "--iterations", 4, *random.choice([[], ["--json"]])],
    ]
    run(trace, *random.choice(rarer), colour=random.random() < 0.5)
    text = Typist(material, match.players, random).text(moves, match.forms(name))
    flags = random.choice([[], ["--json"], ["--dry-run"], ["--referee"]])
    run(trace, "move", FILE, "--as", name, *flags, "--", random.choice([move, text]))


def converse(material, trace, random, length, *flags):
    """A piped session. A copy of the game is played ahead, so that most lines fit their moment."""
    match = questbox.load(FILE)
    typist, typed = Typist(material, match.players, random), []
    for _ in range(length):
        match.advance()
        if match.over:
            break
        name = match.waiting_for[0]
        moves = match.legal(name)
        move = random.choice(moves)
        command = random.choice(PROMPT_COMMANDS).format(name=random.choice(match.players))
        typed.append(command)
        if command == "undo":
            typed.append("redo")
        elif "peek" in command:
            typed.append("")
        typed.append(f"{name}: {move}")
        match.play(name, move)
    # From here on the game may go anywhere.
    for _ in range(length):
        moves = match.legal(random.choice(match.waiting_for or match.players)) or ["pass"]
        words = random.choice(moves).split()
        short = [" ".join(words[1:]), " ".join(word[:2] for word in words), words[0], words[-1]]
        typed.append(random.choice(["", "", "1", "2", "3", "why", *short, typist.text(moves, [])[:200]]))
    run(trace, "play", FILE, *flags, typed=typed, colour=random.random() < 0.3)
    note_file(trace)


def replay(trace, random, players):
    """Events as JSON for every viewer, and in sentences for one."""
    for viewer in viewers(players):
        run(trace, "replay", FILE, *viewer, "--json")
    run(trace, "replay", FILE, *random.choice(viewers(players)), colour=True)


def in_scenario(material, scenario, trace, random):
    match = questbox.new(material.game, **scenario_terms(scenario))
    lines = scenario_lines(scenario)
    stop = random.randrange(len(lines) + 1)
    match.save("start.toml")
    for at, line in enumerate([*lines, ""]):
        if at == stop:
            match.save(FILE, force=True)
            look(material, trace, random)
        name, _, text = line.partition(":")
        trace.attempt(f"play {line}", match.play, name, text, advance=False)
    match.save(FILE, force=True)
    replay(trace, random, match.players)
    os.replace("start.toml", FILE)
    run(trace, "play", FILE, typed=[part for line in lines for part in (line, "why")])


def in_game(material, terms, trace, random):
    players = terms["players"]
    settings = [f"--set={key}={value}" for key, value in terms["options"].items()]
    bots = ",".join(with_bots(terms, ["heuristic"] * 3 + ["random"])["players"])
    run(trace, "new", material.game, FILE, "--players", bots, "--seed", terms["seed"], *settings)
    note_file(trace)
    data = tomllib.loads(Path(FILE).read_text())
    del data["summary"]
    replay(trace, random, players)
    run(trace, "score", FILE, colour=True)

    def go_to(at, seats):
        Path(FILE).write_text(tomli_w.dumps(data | {"players": seats, "moves": data["moves"][:at]}))

    length = len(data["moves"])
    for at in (random.randrange(length // 2), random.randrange(length // 2, length)):
        go_to(at, players)
        look(material, trace, random)
    converse(material, trace, random, 5)
    go_to(random.randrange(length), with_bots(terms, ["", *["heuristic"] * 5])["players"])
    converse(material, trace, random, 5, *random.choice([[], ["--no-tips"], ["--ascii"]]))
    changes = [
        ["undo", FILE, *random.choice([[], [2], ["--force"], ["--force", "--json"]])],
        ["replay", FILE, "--verify"],
        ["replay", FILE, "--to", 5, "--fork", "fork.toml"],
        ["replay", FILE, "--step"],
        ["seat", FILE, players[1], "random"],
        ["advance", FILE, "--json"],
        ["move", FILE, "--as", players[0], "resign"],
        ["new", material.game, "next.toml", "--after", FILE, "--seed", 1],
    ]
    for words in changes:
        if random.random() < 0.5:
            run(trace, *words, typed=["", "b", "3", "q"])
    note_file(trace)


def without_a_save(material, trace, random):
    """The commands that need no game in progress."""
    game = material.game
    for flags in ([], ["--json"]):
        run(trace, "games", game, *flags)
        run(trace, "rules", game, "--components", *flags)
        run(trace, "rules", game, *flags, colour=True)
        run(trace, "rules", game, "nonsense", *flags)
        run(trace, "show", "missing.toml", *flags)
        if material.every_game:
            run(trace, "games", *flags)
    for rule in sorted({rule for scenario in material.scenarios.values() for rule in scenario["covers"]}):
        run(trace, "rules", game, rule)
    steps = json.loads(run(trace, "tutorial", game, "--json"))["steps"]
    moves = [step["move"].partition(": ")[2] for step in steps if step["move"]]
    run(trace, "tutorial", game, typed=["nonsense", *moves, *[""] * 60])
    run(trace, "batch", material.scenario_folder, "--coverage", "-v", mask=_without_timings)
    for command in COMMANDS.split():
        run(trace, command, "--help")
    for line in (f"rules {game} ", f"new {game} g.toml --set ", f"simulate {game} --players "):
        run(trace, "__complete", "zsh", f"questbox {line}", "")


def simulate(material, seed, trace, random):
    for _, terms in random.sample(list(material.tables(seed)), 3):
        bots = ",".join(random.choice(["heuristic", "random"]) for _ in terms["players"])
        settings = [f"--set={key}={value}" for key, value in terms["options"].items()]
        words = ["simulate", material.game, "--players", bots, "--games", 4, "--seed", seed, *settings]
        run(trace, *words, "--json", mask=_without_timings)
    run(trace, *words, mask=_without_timings)


def _without_timings(text):
    return re.sub(r'("\w*seconds?\w*": )[\d.e-]+|[\d.,]+(?= (s|seconds?|a second)\b)', r"\1", text)
