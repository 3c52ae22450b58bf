import pytest

from questbox.games.ruby.verse import gist
from tests.ruby.positions import edition_with, ruby, singing

SONGBOOK = ruby().game.config.edition.songbook


@pytest.mark.parametrize(
    "pair",
    [
        "princess/kisses",
        "night/bite",
        "you/blue",
        "fair/care",
        "love/Dove!",
        "mine/shine",
        "été/clé",
        "любовь/вновь",
    ],
)
def test_loose_rhymes(pair):
    assert SONGBOOK.rhymes(pair)


@pytest.mark.parametrize("pair", ["princess/dragon", "cat/dog", "love/horse", "orange/banana", "castle/blue"])
def test_no_rhymes(pair):
    assert not SONGBOOK.rhymes(pair)


def test_any_two_lines_may_rhyme():
    assert SONGBOOK.rhymes("roses are red / violets are blue / sugar is sweet / and so are you")


def test_composed_songs_rhyme_and_stay_fresh_after_the_couplets_run_out():
    sung = []
    for _ in range(SONGBOOK.couplets + 3):
        sung.append(SONGBOOK.compose(17, sung))
    assert len({gist(song) for song in sung}) == len(sung)
    assert all(SONGBOOK.rhymes(song) for song in sung)


def test_the_listed_song_is_new():
    box = singing(edition=edition_with("songs", rhymes=[{"lines": ["a cat", "a hat"]}]))
    box.state.princess.songs = ["A cat / a hat!"]
    assert box.legal("ann") == ["sing a hat / a cat", "decline"]
    assert box.game.actions.forms(box.state, 0)[0] == "sing LINE / LINE"


def test_a_line_without_words_is_kept_though_it_does_not_count():
    assert singing().run("ann: sing my dove/♥ ♥/my love").state.princess.songs == ["my dove / ♥ ♥ / my love"]
