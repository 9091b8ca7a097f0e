"""The deal, the bids for the turn order, and the first turn."""

import pytest

import rotonde
from express01.table import Table, opened, table


def start(players=3, seed=1, **options):
    return Table(rotonde.game("express01", players=players, **options).start(seed))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_player_is_dealt_six_links_of_level_three(players):
    game = start(players)
    assert game.hand_sizes() == [6] * players
    assert all(201 <= int(card) <= 236 for part in game.seats for card in part["hand"])
    assert len(game.piles["link3"]) == 36 - 6 * players
    assert (game.map, game.engine) == ({}, None)


def test_every_pile_is_shuffled():
    deals = [start(seed=seed).piles for seed in range(8)]
    for name, pile in deals[0].items():
        assert len(pile) == 1 or any(other[name] != pile for other in deals)


@pytest.mark.parametrize("seed", range(4))
def test_the_highest_bid_plays_first_and_the_cards_return_to_the_hands(seed):
    game = start(4, seed)
    hands = [part["hand"] for part in game.seats]
    bids = [hand[seat] for seat, hand in enumerate(hands)]
    game.play(*(f"bid {bid}" for bid in bids))
    assert [bids[seat] for seat in game.order] == sorted(bids, reverse=True)
    assert [part["hand"] for part in game.seats] == hands
    assert game.seat == game.engine == game.order[0], "equal capitals: the aid goes to the first player"


def test_only_a_card_of_the_hand_is_bid():
    game = start()
    assert game.refusal(f"bid {game.seats[1]['hand'][0]}") == "setup.not_held"
    assert game.refusal("build 009") == "setup.bid"
    assert opened().refusal("bid 201") == "building.first"


def test_bids_hands_and_piles_are_hidden_until_every_bid_is_in():
    game = start()
    bid = game.seats[0]["hand"][0]
    game.play(f"bid {bid}")
    for viewer in (1, None):
        view = game.state.view(viewer)
        assert view["seats"][0] | {"hand": [None] * 6, "bid": None} == view["seats"][0]
        assert {card for pile in view["piles"].values() for card in pile} == {None}
    assert game.state.view(0)["seats"][0]["bid"] == bid
    assert bid not in str(game.state.events)
    assert len({game.state.resample(1, seed).dump()["seats"][0]["bid"] for seed in range(9)}) > 3


def test_after_the_bids_nothing_is_hidden():
    state = opened().state
    assert state.view(None).items() <= state.dump().items()
    assert state.resample(None, 5).dump() == state.dump()


def test_the_first_player_must_build_a_station():
    game = table("o . o", "2 cash")
    assert game.offered() == ["build a1", "build c1"]
    assert {game.refusal(move) for move in ("end", "swap p2", "buy red R", "build b1")} == {"building.first"}
    game.play("build c1, lay red, pay cash")
    assert game.refusal("build a1") == "building.connect", "only the first station stands alone"
    assert game.verbs() == {"build", "buy", "end"}


def test_in_germany_the_first_station_may_be_berlin_or_hanover():
    assert {"build 009", "build 013"} <= set(opened().offered())
