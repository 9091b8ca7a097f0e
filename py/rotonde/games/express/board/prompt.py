"""The question, the answers to it, and a note on what they would do."""

from collections.abc import Callable

from rotonde.core.messages import Message, letters, say, seat_name
from rotonde.core.moves import Move
from rotonde.games.express import notation
from rotonde.games.express.board import art, describe, sheet
from rotonde.games.express.board.selection import AIM, Offer, card_of, is_disaster
from rotonde.games.express.cards import CARDS, DERAILMENT, DISASTERS, LABELS, NAMES, NONE, SWAP, TURNTABLE
from rotonde.games.express.pieces import Phase
from rotonde.games.express.rules import disasters, flow, hand_limit, laying, scoring, turns, way_out
from rotonde.games.express.rules.refusals import why
from rotonde.games.express.state import ExpressState
from rotonde.ui.actions import CANCEL, CONFIRM, Action, play
from rotonde.ui.markup import Markup, tag
from rotonde.ui.prompt import Answer, Note, Prompt, Row, cancel
from rotonde.ui.widgets import icon, signed
from rotonde.ui.words import Words

_PRIMARY = ("draw", "couple", "diesel", "maintain", "turntable", "out", "repair", "ready")


def prompt(offer: Offer, mark: Callable[[int], Markup], words: Words) -> Prompt:
    state, selection = offer.state, offer.selection
    answers = _answers(offer, words) if offer.moves else []
    if selection.aim or (offer.card != NONE and not offer.is_about_loot) or selection.train != NONE:
        answers.append(cancel(words))
    note = _note(offer) if offer.moves else None
    is_tip = not selection.aim and state.phase in (Phase.LIFT, Phase.LAY, Phase.EXCESS, Phase.LOOT)
    notes = [Note(words.capital(note), is_tip=is_tip)] if note else []
    above = state.phase is Phase.SCORED and sheet.deal(state, mark, words)
    return Prompt(words.capital(_question(offer)), _row(answers, words), notes, above)


def _row(answers: list[Answer], words: Words) -> Row:
    """One row, however many trains there are: all scroll but the last, and the button that cancels."""
    if len(answers) < 4:
        # Only a short row has room to say what the locomotives' buttons do.
        lifts = [answer for answer in answers if "lift" in answer.kind]
        heading = [tag("span", words("express.note.lift"), class_="lifts")] if lifts else []
        return [*(answer for answer in answers if answer not in lifts), *heading, *lifts]
    fixed = 2 if answers[-1].action == CANCEL else 0 if "lift" in answers[-1].kind else 1
    scrolled = answers[: len(answers) - fixed]
    return [tag("div", map(Answer.markup, scrolled), class_="scrolls"), *answers[len(scrolled) :]]


def _question(offer: Offer) -> Message:
    """What is asked and, for the rest of the turn, what a partner said about going out."""
    state, text = offer.state, _asked(offer)
    is_bound = state.answer is not None and state.phase in (Phase.LIFT, Phase.LAY, Phase.EXCESS)
    if not offer.moves or not is_bound or text.key == "express.ask.pledged":
        return text
    return say("express.ask.after_yes" if state.answer else "express.ask.after_no", text=text)


def _asked(offer: Offer) -> Message:
    state, phase = offer.state, offer.state.phase
    if phase is Phase.SCORED:
        if state.out != NONE:
            return say("express.ask.went_out", seat=seat_name(state.out))
        return say(f"express.log.{turns.standstill(state) or 'idle'}")
    if not offer.moves:
        return say(f"express.doing.{'lay' if phase in (Phase.LIFT, Phase.EXCESS) else phase.value}")
    if offer.is_out_or_discard:
        return say("express.ask.out_or_discard")
    if offer.selection.aim:
        return say("express.ask.confirm", move=describe.move(state, offer.selection.aim))
    if phase is Phase.DEFEND:
        attack = disasters.under_way(state)
        card, target = NAMES[attack.disaster], describe.target(state, attack)
        return say("express.ask.defend", seat=seat_name(state.active), card=card, target=target)
    if phase is Phase.ANSWER:
        return say("express.ask.answer", seat=seat_name(state.active))
    if phase is Phase.EXCHANGE:
        return say("express.ask.own_engine" if offer.selection.train == NONE else "express.ask.their_engine")
    if phase is Phase.DRAW:
        return say("express.ask.draw")
    if any(map(is_disaster, offer.selected)):
        key = "aim_player" if offer.card == DERAILMENT else "aim_train"
        return say(f"express.ask.{key}", card=NAMES[offer.card])
    if offer.card != NONE:
        return say("express.ask.loot" if offer.is_about_loot else "express.ask.place", card=NAMES[offer.card])
    return _laying_question(offer)


def _laying_question(offer: Offer) -> Message:
    state = offer.state
    if notation.OUT in offer.moves:
        return say("express.ask.must_go_out" if flow.is_pledged(state) else "express.ask.out")
    if waiting := laying.headless(state.trains_of(state.side)):
        return say("express.ask.locomotive", train=waiting[0].number)
    if flow.is_pledged(state):
        return say("express.ask.pledged")
    if (over := hand_limit.excess(state)) > 0:
        can_lay = any(move.verb in flow.LAYS for move in offer.moves)
        if can_lay:
            return say("express.ask.over", n=over, limit=state.game.components.hand_limit)
        return say("express.ask.excess", n=over)
    return say("express.ask.lift" if any(move.verb == "lift" for move in offer.moves) else "express.ask.lay")


def _answers(offer: Offer, words: Words) -> list[Answer]:
    if aim := offer.selection.aim:
        if offer.is_out_or_discard:
            return [_by_verb(offer, notation.OUT, words), _by_verb(offer, aim, words)]
        return [Answer(CONFIRM, words("express.button.confirm"), kind="primary")]
    if offer.state.phase is Phase.DEFEND:
        return [_by_verb(offer, move, words) for move in offer.moves]
    if offer.card != NONE:
        found = [_for_card(offer, move, words) for move in sorted(offer.selected, key=_is_discard)]
        return [answer._replace(takes_card=True) for answer in found if answer]
    ending = [notation.OUT] if notation.OUT in offer.moves else []
    return [
        _lift(offer.state, move, words) if move.verb == "lift" else _by_verb(offer, move, words)
        for move in (*ending, *offer.selected)
        if move.verb != "exchange"
    ]


def _is_discard(move: Move) -> bool:
    return move.verb == "discard"


def _answer(action: Action, label: str, detail: str | None = None, is_primary: bool = False) -> Answer:
    """A screen reader pauses before the detail."""
    spoken = detail and [tag("span", ", ", class_="unseen"), detail]
    return Answer(action, label, spoken, kind="primary" if is_primary else "")


def _action(offer: Offer, move: Move) -> Action:
    return AIM(move) if offer.needs_preview(move) else play(*offer.moves_for(move))


def _by_verb(offer: Offer, move: Move, words: Words) -> Answer:
    """For a move that its verb names well enough."""
    # A card with no better use is most likely meant for the locomotive that was asked for.
    is_best_use = move.verb == "engine" and not any(m.verb in _PRIMARY for m in offer.selected)
    aim, detail = offer.selection.aim, _detail(offer, move)
    is_primary = move == aim if aim else is_best_use or move.verb in _PRIMARY
    return _answer(play(move), words(f"express.button.{move.verb}"), detail and words(detail), is_primary)


def _detail(offer: Offer, move: Move) -> Message | None:
    state = offer.state
    if move.verb == "take":
        return LABELS[state.discards[-1]]
    if move.verb == "out":
        return say("express.small.out", n=state.game.components.going_out_bonus)
    if move.verb == "ask":
        return say("express.small.ask")
    if move.verb in ("engine", "diesel"):
        return say(f"express.small.{move.verb}", train=int(move.args[0]))
    if move.verb != "discard":
        return None
    is_unused = card_of(state, move) in (*DISASTERS, TURNTABLE)
    if notation.OUT in offer.moves:
        key = "no_effect_play_on" if is_unused else "play_on"
    else:
        key = "excess" if hand_limit.excess(state) > 0 else "no_effect" if is_unused else "discard"
    return say(f"express.small.{key}")


def _lift(state: ExpressState, move: Move, words: Words) -> Answer:
    number = int(move.args[0])
    head = state.trains[number].locomotive
    assert head
    name = words(LABELS[head.card])
    picture = [icon("undo"), tag("b", letters(number)), art.picture(CARDS[head.card])]
    told = words("express.button.lift", card=NAMES[head.card], train=number)
    return Answer(play(move), [picture, tag("small", name)], kind="slim lift", name=told)


def _for_card(offer: Offer, move: Move, words: Words) -> Answer | None:
    """A stack's answer lays as many of its cars as it can. A tap on the train itself lays one."""
    state, action = offer.state, _action(offer, move)
    if is_disaster(move):
        attack = disasters.attack_of(move)
        # Trains are too many to list: they are chosen in the yard.
        is_listed = attack.disaster in (DERAILMENT, SWAP) and disasters.victim(state, attack) != state.side
        return _answer(action, words(describe.target(state, attack))) if is_listed else None
    if move.verb == "lift":
        detail = words("express.small.diesel", train=int(move.args[0]))
        return _answer(action, words("express.button.diesel"), detail)
    if move.verb == "train" and len(move.args) > 1:
        return _answer(action, words("express.button.train"), words("express.small.wild_first"))
    if move.verb not in ("train", "couple"):
        return _by_verb(offer, move, words)
    run, is_new = offer.run(move), move.verb == "train"
    label = (
        words("express.button.train") if is_new else words("express.button.couple", train=int(move.args[0]))
    )
    if len(run) > 1:
        key = "express.button.all" if is_new else "express.button.more"
        label, action = words(key, label=label, n=len(run)), play(*run)
    is_primary = not is_new or (len(run) > 1 and not any(m.verb == "couple" for m in offer.selected))
    return _answer(action, label, words(_change(state, run)), is_primary)


def _change(state: ExpressState, moves: list[Move]) -> Message:
    """What laying these cars would do to their train's points."""
    tariff, first = state.game.tariff, moves[0]
    train = state.trains[int(first.args[0])] if first.verb == "couple" else None
    cars = (*(train.cars if train else ()), *(card_of(state, move) for move in moves))
    if len(cars) < tariff.scoring_length:
        return say("express.small.short")
    before = scoring.train_worth(train, tariff).points if train else 0
    gain = scoring.worth(cars, bool(train and train.has_diesel), tariff).points - before
    return (
        say("express.small.points", gain=signed(gain), n=abs(gain)) if gain else say("express.small.no_gain")
    )


def _note(offer: Offer) -> Message | None:
    state = offer.state
    if aim := offer.selection.aim:
        return _going_out_note(offer) if offer.is_out_or_discard else _preview(offer, aim)
    if state.phase is Phase.DEFEND:
        attack = disasters.under_way(state)
        key = "can_repair" if notation.REPAIR in offer.moves else "cannot_repair"
        remedy = NAMES[disasters.remedy(state, attack)]
        return say(f"express.note.{key}", effect=describe.effect(state, attack), card=remedy)
    if offer.card != NONE:
        is_barred = state.is_first_turn and offer.card in (*DISASTERS, TURNTABLE)
        return why("disasters.first_turn") if is_barred else describe.power(state, offer.card)
    if state.phase is Phase.ANSWER:
        assert state.seat is not None
        return say("express.note.answer", n=scoring.face_value(state.hands[state.seat], state.game.tariff))
    if state.phase is Phase.EXCHANGE:
        return say("express.note.exchange")
    return _laying_note(offer) if state.phase in (Phase.LIFT, Phase.LAY) else None


def _preview(offer: Offer, move: Move) -> Message | None:
    if offer.strands_a_train(move):
        return say("express.note.stranded")
    if not is_disaster(move):
        return None
    state, attack = offer.state, disasters.attack_of(move)
    effect = describe.effect(state, attack)
    return say("express.note.own", effect=effect) if disasters.victim(state, attack) == state.side else effect


def _going_out_note(offer: Offer) -> Message | None:
    return None if offer.is_puzzle or flow.is_pledged(offer.state) else say("express.note.out")


def _laying_note(offer: Offer) -> Message | None:
    state = offer.state
    if notation.OUT in offer.moves:
        return _going_out_note(offer)
    # In a puzzle, that is for the player to find.
    if not offer.is_puzzle and not flow.is_pledged(state) and way_out.find(state):
        return say("express.note.way_out")
    return None if state.trains_of(state.side) else say("express.note.begin")
