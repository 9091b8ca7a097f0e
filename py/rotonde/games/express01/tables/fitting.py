"""Which cards some series of upgrades can bring to each base card."""

from collections.abc import Sequence

from rotonde.games.express01.cards import Card, Deck
from rotonde.games.express01.chart import Chart, Site
from rotonde.games.express01.rules import placement


def ever_laid(deck: Deck, chart: Chart) -> list[Sequence[Card]]:
    """By site. Sites that take the same cards share the work, so that a large map costs little more."""
    lies = [2 * card + turned for card in deck.designs((1 << len(deck.cards)) - 1) for turned in (0, 1)]
    replacements: dict[int, list[int]] = {}

    def listed(site: Site, old: Card | None) -> list[int]:
        fitting = (lie for lie in lies if placement.is_next_level(old, deck.cards[lie >> 1]))
        return [lie for lie in fitting if placement.is_listed(site, old, deck.cards[lie >> 1])]

    def replacing(site: Site, old: int) -> list[int]:
        """It does not depend on the site, whose edges are not looked at."""
        if old not in replacements:
            face = deck.faces[old]
            replacements[old] = [
                lie
                for lie in listed(site, deck.cards[old >> 1])
                if placement.keeps_track(face, deck.faces[lie])
                and placement.keeps_water_tower(face, deck.faces[lie])
            ]
        return replacements[old]

    def reach(site: Site) -> list[Card]:
        found, pending = set(), listed(site, None)
        while pending:
            if (lie := pending.pop()) not in found and placement.stays_on_map(site, deck.faces[lie]):
                found.add(lie)
                pending += replacing(site, lie)
        return [deck.cards[lie >> 1] for lie in sorted(found)]

    alike = {(site.is_town, site.upgrades, site.closed): site for site in chart.sites}
    cards = {kind: reach(site) for kind, site in alike.items()}
    return [cards[site.is_town, site.upgrades, site.closed] for site in chart.sites]
