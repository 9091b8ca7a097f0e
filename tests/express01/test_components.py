"""The components: every printed fact, and that nothing designed is a dead end."""

import random
from collections import Counter

import pytest

import rotonde
from rotonde.games.express01 import components
from rotonde.games.express01.chart import BASE
from rotonde.games.express01.rules import placement

GAMES = {map_id: rotonde.game("express01", map=map_id) for map_id in ("germany", "usa")}
#: The first and last number of each pile, and how many cards it has.
SHARED = {
    **{"link1": (101, 108, 24), "link2": (121, 145, 25), "link3": (201, 236, 36)},
    **{"through1": (501, 512, 12), "through2": (531, 546, 16), "through3": (561, 565, 5)},
}
PRINTED = {
    "germany": {
        **SHARED,
        **{"terminus1": (401, 410, 10), "terminus2": (431, 436, 6), "terminus3": (461, 462, 2)},
        **{"central1": (601, 606, 6), "central2": (630, 635, 6), "central3": (665, 665, 1)},
    },
    "usa": {**SHARED, "double1": (301, 303, 3), "double2": (331, 338, 8), "double3": (361, 366, 6)},
}
both_maps = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def places(game):
    return {int(site.number): (site.column, site.row) for site in game.chart.sites}


def ever_laid(game):
    """For each site, the lies that building from a first station can bring there, with cards to spare."""
    first = {
        site: placement.fitting(game.components, [BASE] * 35, site).lies for site in range(len(places(game)))
    }
    found = [(site, lie) for site, lies in first.items() for lie in lies]
    seen = set(found)
    for site, lie in found:
        more = [(site, new) for new in placement.fitting_from(game.components, site, lie, 0).lies]
        for side, other in enumerate(game.chart.sites[site].neighbours):
            if other is not None and game.deck.exits[lie] >> side & 1:
                lies = placement.fitting_from(game.components, other, BASE, 1 << (side + 2) % 4).lies
                more += [(other, new) for new in lies]
        found += [step for step in more if step not in seen]
        seen.update(more)
    return found


@both_maps
def test_the_piles_have_the_printed_numbers_and_counts(game):
    piles = {
        name: [int(card.number) for card in game.deck.cards if card.pile == n]
        for n, name in enumerate(game.deck.piles)
    }
    assert {name: (min(pile), max(pile), len(pile)) for name, pile in piles.items()} == PRINTED[game.map]
    assert Counter(piles.pop("link1")) == dict.fromkeys(range(101, 109), 3)
    assert all(len(set(pile)) == len(pile) for pile in piles.values())
    assert (len(game.deck.cards), len(game.deck.piles)) == {"germany": (149, 12), "usa": (135, 9)}[game.map]


def test_germany_is_laid_out_as_printed():
    game = GAMES["germany"]
    assert list(places(game)) == list(range(1, 36))
    assert list(places(game).values())[:11] == [
        *((c, 0) for c in range(2, 6)),
        *((c, 1) for c in range(1, 7)),
        (0, 2),
    ]
    assert [game.chart.sites[number - 1].name.text() for number in (9, 13)] == ["Berlin", "Hanover"]


def test_the_usa_are_laid_out_as_printed():
    game = GAMES["usa"]
    assert list(places(game)) == list(range(51, 81))
    assert [places(game)[number] for number in (51, 56, 65, 73)] == [(0, 0), (0, 1), (0, 2), (0, 3)]
    assert [51 + site for site in range(30) if game.chart.west >> site & 1] == [51, 56, 65, 73]


@both_maps
def test_base_cards_rise_from_the_north_west_to_the_south_east(game):
    rows_first = [(row, column) for column, row in places(game).values()]
    assert rows_first == sorted(set(rows_first))


@both_maps
def test_each_town_lies_on_its_own_card(game):
    table = components.data(game.component_set, game.map)
    grid, towns = table["grid"], {site.number: site for site in game.chart.sites if site.is_town}
    assert set(table["towns"]) == set(towns)
    for number, (east, north) in table["towns"].items():
        place = (east - grid["west"]) // grid["width"], (grid["north"] - north) // grid["height"]
        assert place == (towns[number].column, towns[number].row)


@both_maps
def test_every_base_card_can_be_built_on_and_every_development_card_can_be_laid(game):
    found = ever_laid(game)
    assert {site for site, _ in found} == set(range(len(game.chart.sites)))
    assert {game.deck.cards[lie >> 1].number for _, lie in found} == set(game.deck.numbered)


@both_maps
def test_every_card_of_an_upgrade_list_can_replace_its_card(game):
    cards, pairs = game.deck.cards, set()
    for site, lie in ever_laid(game):
        pairs.update(
            (cards[lie >> 1].number, cards[new >> 1].number)
            for new in placement.fitting_from(game.components, site, lie, 0).lies
        )
    assert {(card.number, new) for card in cards for new in card.upgrades} <= pairs


@both_maps
def test_only_links_are_shares_and_every_company_has_as_many_in_each_link_pile(game):
    counts = Counter(
        (card.kind, card.level, card.share) for card in game.deck.cards if card.share is not None
    )
    assert {kind for kind, _, _ in counts} == {"link"}
    assert all(
        len({counts["link", level, company] for company in range(4)} - {0}) == 1 for level in (1, 2, 3)
    )
    assert len(counts) == 12


@both_maps
def test_every_company_has_as_many_stations_of_level_one_and_some_of_every_level(game):
    counts = Counter((card.level, station.company) for card in game.deck.cards for station in card.stations)
    assert len({counts[1, company] for company in range(4)}) == 1
    assert all(counts[level, company] for level in (1, 2, 3) for company in range(4))


def test_the_cards_that_the_rulebook_pictures_exist():
    red, blue, green, white = 0, 1, 2, None
    cards = [card for game in GAMES.values() for card in game.deck.cards]
    assert {(card.kind, card.stations) for card in cards} >= {
        ("terminus", ((white, 1),)),
        ("through", ((red, 0),)),
        ("central", ((blue, 1),)),
        ("double", ((green, 0), (white, 1))),
    }
    company = {card.number: card.stations[0].company for card in cards if card.stations}
    assert {green, white} in [{company[number] for number in card.upgrades} for card in cards]


@pytest.mark.parametrize("map_id", ["germany", "usa"])
def test_what_fits_is_what_breaks_no_rule(map_id):
    parts = rotonde.game("express01", map=map_id).components
    lies, dice = [lie for level in parts.deck.lies.values() for lie in level], random.Random(0)
    for site in range(len(parts.chart.sites)):
        old, sides = BASE, dice.choice([placement.FIRST_CARD, *range(1, 16)])
        while old is not None:
            fitting = placement.fitting_from(parts, site, old, sides).lies
            assert list(fitting) == [n for n in lies if not placement.broken_rule(parts, site, old, sides, n)]
            old, sides = dice.choice(fitting or [None]), 0
