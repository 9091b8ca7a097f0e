"""The entries for the instructions and the action cards."""

from collections import Counter

from rotonde.core.entries import Entry
from rotonde.core.messages import Message, say, seat_name
from rotonde.core.reading import Json
from rotonde.core.scenario import Supply
from rotonde.games.convoi.components import CARDS, COLOURS, FIRST_INSTRUCTION, Instruction
from rotonde.games.convoi.game import Convoi
from rotonde.games.convoi.network import NONE
from rotonde.games.convoi.puzzle import horizon
from rotonde.games.convoi.rules.cards import DRAW, HAND_LIMIT
from rotonde.games.convoi.state import ConvoiState

KEYS = ("followed", "instructions", "put_under", "lost", "instructions_left", "seats", "deck", "discards")


def instruction_name(card: Instruction) -> str:
    """What it says, such as `deploy-black-grey`. Like cards have one name."""
    return "-".join(
        ["deploy"] * card.deploy + [COLOURS[colour] for colour in card.colours] + ["any"] * card.wild
    )


def pile_size(game: Convoi) -> int:
    """At the start of the game."""
    return len(game.components.instructions) - 1 - int(game.options["removed"])


def deal_instructions(state: ConvoiState, table: Entry, has_begun: bool) -> None:
    """Those that are neither left nor lost were carried out, before the ones that are named."""
    cards, size = state.game.components.instructions, pile_size(state.game)
    copies: dict[str, list[int]] = {}
    for number in range(FIRST_INSTRUCTION + 1, len(cards)):
        copies.setdefault(instruction_name(cards[number]), []).append(number)
    box = Supply(
        [name for name, numbers in copies.items() for _ in numbers],
        lambda name, n: say("convoi.position.instruction", n=n, card=cards[copies[name][0]].describe()),
    )

    def taken(entry: Entry, where: str) -> int:
        name = box.take(entry.name(copies), entry, say(f"convoi.position.{where}"))
        return copies[name][-1 - box.rest.count(name)]

    followed = [taken(entry, "in_followed") for entry in table["followed"].items(len(cards))]
    top = [taken(entry, "on_pile") for entry in table["instructions"].items(len(cards))]
    under = [taken(table["put_under"], "under_pile")] if table["put_under"].is_given else []
    lost, named = table["lost"].integer(0, size, default=0), len(top) + len(under)
    most = size - len(followed) - lost
    left = table["instructions_left"].integer(0, size, default=max(most, named))
    if left > most:
        keys = ("instructions_left", "lost", "instructions", "followed", "put_under")
        told = say("convoi.position.too_many", size=size, followed=len(followed), lost=lost, n=left)
        raise next(table[key] for key in keys if table[key].value).fault(told)
    if left < named:
        raise table["instructions_left"].fault(say("convoi.position.too_few", named=named, n=left))
    rest = [card for card in state.pile if card not in (*followed, *top, *under)]
    state.pile = [*under, *rest[: left - named], *reversed(top)]
    state.put_under = under[0] if under else NONE
    if has_begun:
        state.revealed = (FIRST_INSTRUCTION, *rest[left - named : most - named], *followed)


def _spread(counts: list[int]) -> list[int]:
    return [kind for kind, count in enumerate(counts) for _ in range(count)]


def _counted(kinds: list[int]) -> list[int]:
    return [kinds.count(kind) for kind in range(len(CARDS))]


def deal_cards(state: ConvoiState, table: Entry) -> None:
    """Cards are taken from the bottom of the deck, so that naming a hand does not change the next draws."""
    held = [_spread(hand) for hand in state.hands]
    box = Supply(
        [*(card for hand in held for card in hand), *state.deck],
        lambda kind, n: say(f"convoi.count.{CARDS[kind]}", n=n),
    )
    total = len(box.rest)

    def by_kind(entry: Entry, holder: Message) -> list[int]:
        counts = [(name.among(CARDS), count) for name, count in entry.pairs(len(CARDS))]
        return [box.take(kind, n, holder) for kind, n in counts for _ in range(n.integer(0, total))]

    top = [box.take(it.among(CARDS), it, say("core.box.deck")) for it in table["deck"].items(total)]
    state.discards = _counted(by_kind(table["discards"], say("core.box.discards")))
    hands = [part.only("hand")["hand"] for part in table["seats"].padded(state.game.players)]
    for seat, entry in sorted(enumerate(hands), key=lambda it: not isinstance(it[1].value, dict)):
        holder = say("core.box.hand", seat=seat_name(seat))
        if isinstance(entry.value, dict):
            hand = by_kind(entry, holder)
        else:
            hand = box.deal(entry.integer(0, total, default=DRAW), entry, holder, held[seat])
        if len(hand) > HAND_LIMIT:
            raise entry.fault(say("convoi.position.full_hand", seat=seat_name(seat), n=HAND_LIMIT))
        if len(hand) < DRAW and seat != state.seat:
            raise entry.fault(say("convoi.position.short_hand", seat=seat_name(seat), n=DRAW))
        state.hands[seat] = _counted(hand)
    # Many discards of one kind would leave the rest of that kind on top.
    rest = state.chance.shuffled("cards", box.rest) if any(state.discards) else box.rest
    state.deck = [*rest, *reversed(top)]


def _by_name(counts: list[int]) -> Json:
    return dict(Counter(CARDS[kind] for kind in _spread(counts)))


def describe(state: ConvoiState, turns: int) -> Json:
    """A puzzle gives the other players no cards, so theirs are left to be dealt."""
    names = [instruction_name(card) for card in state.game.components.instructions]
    followed = state.revealed[1:]
    table = {
        "followed": [names[card] for card in followed],
        "put_under": state.put_under in state.pile and names[state.put_under],
        "lost": pile_size(state.game) - len(followed) - len(state.pile),
        "seats": [
            {"hand": _by_name(hand)} if sum(hand) >= DRAW or seat == state.seat else {}
            for seat, hand in enumerate(state.hands)
        ],
        "discards": _by_name(state.discards),
    }
    if turns:
        coming = horizon.instructions(state, turns)
        table["instructions"] = [names[card] for card in coming if card != state.put_under]
        table["deck"] = [CARDS[kind] for kind in horizon.draws(state, turns)]
    return table
