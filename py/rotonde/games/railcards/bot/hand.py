"""A hand as bits, from the card least missed up, and which card is to do which job."""

from collections.abc import Callable, Sequence

from rotonde.games.railcards.bot.chart import fitting
from rotonde.games.railcards.bot.temper import Keen
from rotonde.games.railcards.components import Card
from rotonde.games.railcards.memo import Memo

#: A job, as the bits of the cards that could do it.
Need = int

#: The card to draw with is missed more, by this share of the cards that it would bring.
_STOKER = 0.3
#: The cards that one leg or one toll may take.
_MOST_SHARES = 4


class Hand:
    def __init__(self, keen: Keen) -> None:
        hand, faces = keen.state.hand, keen.cards
        missed = {card: keen.keep(card) for card in hand}
        if hand:
            stoker = max(hand, key=lambda card: (faces[card].traction, -faces[card].value))
            missed[stoker] += _STOKER * keen.card * (faces[stoker].traction - 1)
        self.card_at = {1 << place: card for place, card in enumerate(sorted(hand, key=missed.__getitem__))}
        self.missed = {bit: missed[card] for bit, card in self.card_at.items()}
        self.whole = (1 << len(hand)) - 1
        listed = [(bit, faces[card]) for bit, card in self.card_at.items()]

        def those(test: Callable[[Card], object]) -> Need:
            return sum([bit for bit, face in listed if test(face)])

        self._worth_at_least: Memo[int, Need] = Memo(lambda value: those(lambda face: face.value >= value))
        self.pulling: Memo[int, Need] = Memo(lambda load: those(lambda face: face.traction >= load))
        self.having: Memo[int, Need] = Memo(
            lambda segments: those(lambda face: fitting(face.track, segments))
        )
        self.splits: Memo[tuple[int, Need], list[tuple[Need, ...]]] = Memo(lambda key: self._splits(*key))
        self.crossings = those(lambda face: face.is_crossing)
        #: By station, the bits of the wagons that wait there, the dearest first.
        self.waiting: dict[int, list[int]] = {}
        for bit, face in sorted(listed, key=lambda entry: -entry[1].value):
            self.waiting.setdefault(face.origin, []).append(bit)

    def _splits(self, total: int, among: Need) -> list[tuple[Need, ...]]:
        """The two shortest lists of jobs by which the values of these cards might reach a total."""
        found = []
        for count in range(1, min(_MOST_SHARES, among.bit_count()) + 1):
            shares = tuple([self._worth_at_least[(total + part) // count] & among for part in range(count)])
            if shares[-1]:
                found.append(shares)
                if len(found) == 2:
                    break
        return found


def assign(needs: Sequence[Need], cards: int) -> list[int] | None:
    """A card for each job, or None. The job that fewest cards can do takes its cheapest first."""
    chosen = [0] * len(needs)
    for _, job in sorted([((need & cards).bit_count(), job) for job, need in enumerate(needs)]):
        able = needs[job] & cards
        if not able:
            return None
        chosen[job] = able & -able
        cards ^= chosen[job]
    return chosen
