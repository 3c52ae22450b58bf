"""Chance that nobody can foretell."""

import hashlib
from pathlib import Path

import pytest
import tomli

from questbox.engine.chance import SecretRng
from questbox.registry import BUILT_IN_GAMES

KEY = bytes(range(16))


def test_the_stream_is_keyed_blake2b_of_a_counter():
    digests = [hashlib.blake2b(b"%d" % count, digest_size=4, key=KEY).digest() for count in (1, 2, 3)]
    rng = SecretRng(KEY)
    first, twin = rng.word(), rng.clone()
    assert [first, rng.word(), rng.word()] == [int.from_bytes(digest) for digest in digests]
    assert twin.word() == int.from_bytes(digests[1])
    assert isinstance(rng.fork(), SecretRng)


@pytest.mark.parametrize("game", BUILT_IN_GAMES)
def test_the_secret_deals_the_game_and_it_replays(cli, game):
    def deal():
        return cli("show", "g.toml", "--referee", "--json").json["view"]

    printed = cli("new", game, "g.toml", "--players", "ann,bob,cy", "--secret", "--referee", "--json")
    text, dealt = Path("g.toml").read_text(), deal()
    secret, seed = (tomli.loads(text)[key] for key in ("secret", "seed"))
    assert len(bytes.fromhex(secret)) == 16 and secret not in printed.out and printed.json["view"] == dealt
    Path("g.toml").write_text(text.replace(secret, KEY.hex()))
    assert deal() != dealt
    Path("g.toml").write_text(text.replace(f"seed = {seed}", "seed = 1"))
    assert deal() == dealt
    for name in ("ann", "bob", "cy"):
        cli("seat", "g.toml", name, "heuristic")
    assert cli("advance", "g.toml", "--json").json["over"]
    assert cli("replay", "g.toml", "--verify").code == 0
    assert cli("replay", "g.toml", "--from", 9, "--to", 12, "--scenario", "s.toml").code == 0
    assert cli("batch", "s.toml").code == 0


def test_a_secret_is_only_there_when_asked_for_and_must_be_whole(cli):
    assert cli("new", "ruby", "g.toml", "--players", "a,b", "--secret", "--seed", 1).code == 2
    cli("new", "ruby", "g.toml", "--players", "a,b")
    text = Path("g.toml").read_text()
    assert "secret" not in text
    Path("g.toml").write_text(f'secret = "{KEY.hex()[1:]}"\n{text}')
    assert "32 hexadecimal digits" in cli("show", "g.toml").err
