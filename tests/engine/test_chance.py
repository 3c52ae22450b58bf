from collections import Counter

from questbox.engine.chance import Rng, keyed, split_mix

# The seed of the example in Marsaglia's "Xorshift RNGs" (2003), and the first words of that generator.
MARSAGLIA = (123456789, 362436069, 521288629, 88675123)
WORDS = [3701687786, 458299110, 2500872618, 3633119408, 516391518]


def test_xorshift128_vector():
    rng = Rng(*MARSAGLIA)
    assert [rng.word() for _ in WORDS] == WORDS


def test_splitmix64_vector():
    expected = [6457827717110365317, 3203168211198807973, 9817491932198370423]
    assert [split_mix(1234567, step) for step in (1, 2, 3)] == expected
    rng = Rng.seeded(1234567)
    assert [rng.x << 32 | rng.y, rng.z << 32 | rng.w] == expected[:2]


def test_a_roll_is_the_word_scaled_to_six():
    rng = Rng(*MARSAGLIA)
    assert [rng.roll() for _ in WORDS] == [6, 1, 4, 6, 1]


def test_a_shuffle_is_fisher_yates_from_the_end():
    # The words pick 3 of 4, 0 of 3 and 1 of 2: only the second swap moves anything.
    items = list("abcd")
    Rng(*MARSAGLIA).shuffle(items)
    assert items == list("cbad")


def test_a_clone_repeats_and_a_fork_does_not():
    rng = Rng.seeded(1)
    clone, fork = rng.clone(), rng.clone().fork()
    words = [rng.word() for _ in range(8)]
    assert [clone.word() for _ in range(8)] == words
    assert not {fork.word() for _ in range(8)} & set(words)


def test_neighbouring_seeds_and_steps_give_fair_first_rolls():
    for make in (Rng.seeded, lambda step: keyed(7, step)):
        faces = Counter(make(n).roll() for n in range(6000))
        chi_squared = sum((count - 1000) ** 2 / 1000 for count in faces.values())
        assert len(faces) == 6 and chi_squared < 20.5  # 99.9% point, 5 degrees of freedom
