"""How a map can have grown: what upgrades bring to each site, and whether its cards make one network."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from rotonde.games.express01.chart import BASE
from rotonde.games.express01.components import Components
from rotonde.games.express01.rules import placement
from rotonde.games.express01.track import SIDES

_EVERY_SIDE = (1 << len(SIDES)) - 1
#: Among a set of sides: it may have been the first station, which joins nothing.
_FIRST = 1 << len(SIDES)


@lru_cache(maxsize=1024)
def origins(components: Components, site: int) -> Mapping[int, int]:
    """Each lie that some series of upgrades brings to a site, lowest level first.

    With it, the set of sides by which the card of level 1 that began the series may have joined the network.
    """
    deck, is_start = components.deck, components.chart.starts >> site & 1
    found = {
        lie: deck.exits[lie] | (_FIRST if is_start and deck.cards[lie >> 1].stations else 0)
        for lie in placement.fitting_from(components, site, BASE, _EVERY_SIDE).lies
    }
    lies = list(found)
    for old in lies:
        for lie in placement.fitting_from(components, site, old, 0).lies:
            if lie not in found:
                lies.append(lie)
            found[lie] = found.get(lie, 0) | found[old]
    return found


def plain_lie(components: Components, lie: int) -> int:
    """As `origins` has it: the first copy of its design, and upright if it is the same both ways up."""
    deck = components.deck
    (first,) = deck.designs(deck.copies[lie >> 1])
    return 2 * first + (lie & 1 and deck.faces[2 * first] != deck.faces[2 * first + 1])


def strays(components: Components, laid: Mapping[int, int]) -> Sequence[int]:
    """The sites that cannot have been joined to the largest network. `laid` has a plain lie for each."""
    entries = {site: origins(components, site)[lie] for site, lie in laid.items()}
    largest: list[int] = []
    for first, sides in entries.items():
        if not sides & _FIRST or first in largest:
            continue
        joined = [first]
        for site in joined:
            for other, side in components.chart.beyond[site][components.deck.exits[laid[site]]]:
                if entries.get(other, 0) >> side & 1 and other not in joined:
                    joined.append(other)
        largest = max(largest, joined, key=len)
    return [site for site in laid if site not in largest]
