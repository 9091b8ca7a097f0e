from collections import Counter
from itertools import permutations

import pytest

from rotonde.core.chance import Chance, _mix


def test_seeds_are_mixed_by_splitmix64():
    # The reference implementation's first output for the seed 0.
    assert _mix(0) == 0xE220A8397B1DCDAF


def test_a_stream_is_drand48():
    # POSIX: srand48(0) sets the state to 0x330E, and lrand48 gives its high 31 bits.
    chance = Chance({"die": 0x330E})
    assert [chance.below("die", 2**31) for _ in range(3)] == [366850414, 1610402240, 206956554]


def test_streams_are_independent():
    one, other = Chance.seeded(7, ["die", "deck"]), Chance.seeded(7, ["deck", "die"])
    other.below("deck", 6)
    assert [one.below("die", 1000) for _ in range(5)] == [other.below("die", 1000) for _ in range(5)]
    assert one.streams["die"] != one.streams["deck"]


def chi_square(counts, cells):
    expected = sum(counts.values()) / len(cells)
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells)


@pytest.mark.parametrize("name", ["a", "instructions"])
def test_shuffles_from_neighbouring_seeds_are_uniform(name):
    counts = Counter(tuple(Chance.seeded(seed, [name]).shuffled(name, "abcd")) for seed in range(4800))
    # The 99.9% point for 23 degrees of freedom.
    assert chi_square(counts, list(permutations("abcd"))) < 49.7


def test_successive_dice_are_uniform():
    chance = Chance.seeded(1, ["die"])
    counts = Counter((chance.below("die", 6), chance.below("die", 6)) for _ in range(7200))
    # The 99.9% point for 35 degrees of freedom.
    assert chi_square(counts, [(a, b) for a in range(6) for b in range(6)]) < 66.6
