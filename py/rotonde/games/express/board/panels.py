"""What lies beside the yard: the scores, the hand, the piles, the goal, and a puzzle's queues."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import groupby

from rotonde.core.messages import listing, seat_name
from rotonde.core.reading import Json
from rotonde.games.express import cards, notation
from rotonde.games.express.board import art, describe
from rotonde.games.express.board.selection import DISCARDS, GOAL, HELD, MATCH, SCORE, SLOT, STOCK, Offer
from rotonde.games.express.cards import CARD, CARDS, LABELS, NONE, UNSEEN
from rotonde.games.express.game import Express
from rotonde.games.express.pieces import Phase
from rotonde.games.express.rules import going_out, match
from rotonde.games.express.state import ExpressState
from rotonde.ui import kit
from rotonde.ui.actions import Action
from rotonde.ui.board import Queue
from rotonde.ui.markup import Markup, classes, tag
from rotonde.ui.widgets import signed, tappable
from rotonde.ui.words import Words

#: The most labels and cards of a puzzle's queues that fit on a phone's line with the cards' names.
_ROOMY = 3


def card_id(card: int) -> str:
    return f"card-{CARDS[card]}"


def top_id(pile: Action) -> str:
    return f"{pile}-top"


def _stack(offer: Offer, card: int, copies: int, is_fresh: bool, words: Words) -> Markup:
    game, is_playable, is_chosen = offer.state.game, card in offer.by_card, card == offer.card
    face, kind = art.face(game, card, words), classes(art.card_kind(card), copies > 1 and "stack")
    count = copies > 1 and tag("span", f"×{copies}", class_="copies")
    if card == UNSEEN:
        return kit.still_card(face, count, kind=kind, about=words("express.text.unseen", n=copies))
    name = words("express.text.valued", card=LABELS[card], n=game.tariff.values[card])
    name = words("express.text.copies", card=name, n=copies) if copies > 1 else name
    return kit.card(
        HELD(card),
        is_playable,
        face,
        count,
        look=kit.Look(chosen=is_chosen if is_playable or is_chosen else None),
        kind=classes(kind, is_fresh and "fresh", bool(offer.moves) and not is_playable and "idle"),
        id=card_id(card),
        name=words("express.text.fresh", card=name) if is_fresh else name,
        title=None,
        data_drags=is_playable,
    )


def hand(offer: Offer, words: Words) -> Markup:
    """The viewer's cards or, for a spectator, what can be seen of the active player's. Copies are stacked."""
    state, fresh = offer.state, offer.fresh
    held = Counter(state.hands[state.active if offer.viewer is None else offer.viewer])
    stacks = [_stack(offer, card, copies, card in fresh, words) for card, copies in held.items()]
    empty = tag("p", words("express.text.empty_hand"), class_="caption")
    return kit.hand(stacks or empty, words("express.text.hand"))


def _pile(offer: Offer, place: Action, top: int, count: int, words: Words) -> Markup:
    game, move, aim = offer.state.game, offer.places.get(place), offer.selection.aim
    caption = words(f"express.pile.{place}")
    label = f"{caption} ({count})" + (f", {words(LABELS[top])}" if top not in (NONE, UNSEEN) else "")
    is_aimed_at = bool(aim and place in offer.places_of(aim))
    return kit.pile(
        place,
        move is not None,
        art.card(game, top, words, top_id(place)),
        tag("span", caption, " ", tag("b", count), class_="caption"),
        look=kit.Look(chosen=is_aimed_at or None, lit=move is not None),
        id=f"pile-{place}",
        name=f"{label}. {words.capital(describe.move(offer.state, move))}" if move else label,
        title=None,
        data_drags=move in (notation.DRAW, notation.TAKE) and "hand",
    )


def piles(offer: Offer, words: Words) -> Markup:
    state = offer.state
    in_slot = len(state.slot) + len(state.scrapped)
    return kit.piles(
        _pile(offer, STOCK, UNSEEN if state.stock else NONE, len(state.stock), words),
        _pile(offer, DISCARDS, state.discards[-1] if state.discards else NONE, len(state.discards), words),
        _pile(offer, SLOT, state.slot[-1] if state.slot else NONE, in_slot, words),
    )


def goal(offer: Offer, words: Words) -> Markup:
    """The conditions of going out, and which of them the viewer's side has met."""
    state, components = offer.state, offer.state.game.components
    trains = state.trains_of(state.side if offer.own_side is None else offer.own_side)
    texts = [words(f"express.goal.train{rank}", n=n) for rank, n in enumerate(components.going_out_lengths)]
    texts.append(words("express.goal.none_short", n=state.game.tariff.scoring_length))
    ticks = [
        tag(
            "span",
            text,
            tag("span", f": {words('ui.yes' if is_met else 'ui.no')}. ", class_="unseen"),
            class_=classes("tick", is_met and "met"),
        )
        for text, is_met in zip(texts, going_out.conditions(state.game, trains), strict=True)
    ]
    title = tag("b", words("express.goal.title"))
    return tappable(GOAL, False, title, tag("span", ticks), class_="goal")


def scores(state: ExpressState, mark: Callable[[int], Markup], words: Words) -> Markup:
    """The deal and the target; then each side's points, with this deal's apart from those of earlier ones."""
    game, is_scored = state.game, state.phase is Phase.SCORED
    is_reversed = state.direction != 1 and game.players > 2
    deal = tag("b", words("express.sheet.deal", n=len(state.scores) + (not is_scored)))
    standings = [describe.standing(state, side) for side in range(game.sides)]
    # Points count only once the deal is scored, so a side may seem to have won.
    is_past = not is_scored and max(map(sum, standings)) >= game.components.target
    key = "reversed" if is_reversed else "unfinished" if is_past else "target"
    target = words(f"express.goal.{key}", n=game.components.target)
    entries = []
    for side, seats in enumerate(game.teams()):
        total, now = standings[side]
        name = tag("span", words(seat_name(side)), class_="name") if game.players < 4 else None
        is_sum = bool(state.scores and now) and not is_scored
        figure = tag("b", signed(total if is_sum else total + now, plus=False))
        points = tag("span", figure, is_sum and f" {signed(now)}", class_="figures")
        told = words("express.text.side", side=match.side_name(game, side), total=total, n=now)
        is_active = side == state.side and not is_scored
        entries.append(kit.Player(side, [*map(mark, seats), name, points], is_active, SCORE(side), name=told))
    return kit.score_strip(entries, head=tappable(MATCH, False, deal, " ", target, class_="match"))


def shown(game: Express, coming: Json) -> list[tuple[str, int, list[int]]]:
    """What a puzzle shows of the piles, and of the other players' hands: the key, the seat and the cards."""
    piles = [(name, 0, coming.get(name, ())) for name in ("stock", "discards")]
    repairs: Sequence[tuple[int, str]] = coming.get("repairs", ())
    hands = [
        ("holds", seat, [car for holder, car in repairs if holder == seat]) for seat in range(game.players)
    ]
    return [(key, seat, [CARD[name] for name in names]) for key, seat, names in (*piles, *hands) if names]


def queues(game: Express, coming: Json, words: Words) -> list[Queue]:
    known = shown(game, coming)
    is_crowded = sum(1 + len(queue) for _, _, queue in known) > _ROOMY
    return [
        Queue(
            words.capital(f"express.puzzle.{key}", seat=seat_name(seat)),
            [_coming_card(game, card, is_crowded, words) for card in queue],
            words(listing([cards.counted(card, len(list(run))) for card, run in groupby(queue)])),
            words(f"express.puzzle.about_{key}", seat=seat_name(seat)),
        )
        for key, seat, queue in known
    ]


def _coming_card(game: Express, card: int, is_crowded: bool, words: Words) -> Markup:
    value = game.tariff.values[card]
    label = tag("span", tag("span", words(LABELS[card])), " ", value or None, class_="name")
    kind = classes("next", art.tint(card), is_crowded and "crowded")
    return tag("span", art.picture(CARDS[card]), label, class_=kind)
