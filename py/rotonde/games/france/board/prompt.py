"""The question, and the answers to it, each with what it would bring about."""

from rotonde.core.bits import each
from rotonde.core.messages import Message, say
from rotonde.games.france.board import describe, paying
from rotonde.games.france.board.selection import AIM, BUILD, STATION, TICKETS, Offer
from rotonde.games.france.cards import LOCOMOTIVE, TGV, all_of, card_name
from rotonde.games.france.rules import claims, drawing, routes, scoring, stations, tickets
from rotonde.ui.actions import CONFIRM, play
from rotonde.ui.prompt import Answer, Note, Prompt, cancel
from rotonde.ui.widgets import signed
from rotonde.ui.words import Words


def _question(offer: Offer) -> Message:
    state, selection, claim = offer.state, offer.selection, offer.state.claim
    if not offer.moves:
        is_choosing = offer.known.view["seats"][state.active]["choosing_from"]
        doing = (
            "choosing"
            if is_choosing
            else "digging"
            if claim
            else "drawing"
            if state.second_card
            else "playing"
        )
        asked = say(f"france.ask.{doing}")
    elif offer.is_choosing:
        counts = tickets.keep_range(state)
        asked = say(
            "france.ask.keep_first" if state.opening else "france.ask.keep", low=counts[0], high=counts[-1]
        )
    elif claim and claim.turned is not None:
        span = offer.network.span(offer.network.routes[claim.route].ends)
        asked = say("france.ask.surcharge", route=span, n=claims.bill_of(state, claim).owed)
    elif offer.route is not None:
        asked = say("france.ask.route", route=describe.route(state.game, offer.route))
    elif selection.town is not None:
        asked = say("france.ask.station_here", town=offer.network.places[selection.town].name)
    elif selection.card is not None:
        held = card_name(selection.card, state.hands[state.active][selection.card])
        asked = say("france.ask.card" if offer.lit | offer.lit_for_trio else "france.ask.no_use", cards=held)
    else:
        asked = say(f"france.ask.{selection.aim or ('second' if state.second_card else 'turn')}")
    return asked if state.turns_left is None else say("france.ask.last_turn", question=asked)


def prompt(offer: Offer, words: Words) -> Prompt:
    selection, question = offer.selection, words.capital(_question(offer))
    if not offer.moves:
        return Prompt(question)
    if offer.is_choosing:
        return Prompt(question, [_keep(offer, words)], [_keeping_note(offer, words)])
    if offer.purchase or offer.state.claim:
        return paying.prompt(question, offer, words)
    if selection.town is not None:
        return _confirming(question, "place", _station_note(offer, selection.town), words)
    if selection.aim == TICKETS:
        return _confirming(question, "draw_tickets", _tickets_note(offer), words)
    note = _turn_note(offer)
    return Prompt(
        question,
        _turn(offer, words),
        [Note(note and words(note), is_tip=selection.ticket is None and selection.card is None)],
    )


def _confirming(question: str, answer: str, note: Message, words: Words) -> Prompt:
    confirm = Answer(CONFIRM, words(f"france.answer.{answer}"), kind="primary")
    return Prompt(question, [confirm, cancel(words)], [Note(words(note))])


def _turn(offer: Offer, words: Words) -> list[Answer]:
    state, draw = offer.state, drawing.DRAW
    answers = [
        Answer(
            play(draw),
            words("france.answer.draw"),
            is_offered=draw in offer.moves,
            repeats=offer.repeats(draw),
        )
    ]
    aims = (BUILD, TICKETS, STATION) if state.game.allowance.stations else (BUILD, TICKETS)
    for aim in () if state.second_card else aims:
        is_on = offer.selection.aim == aim
        answers.append(
            Answer(
                AIM(aim),
                words(f"france.answer.{aim}"),
                is_offered=offer.allows(aim),
                is_pressed=is_on,
                key="Escape" if is_on else None,
                # Once pressed it is another element, so that the keyboard goes on to what has lit up.
                id=f"aim-{aim}-{is_on:d}",
            )
        )
    return [answer if answer.is_offered else answer._replace(kind="barred") for answer in answers]


def _turn_note(offer: Offer) -> Message | None:
    state, selection = offer.state, offer.selection
    if selection.card == TGV:
        return say("france.note.tgv")
    if selection.card == LOCOMOTIVE:
        return say("france.note.locomotive")
    if selection.card is not None:
        return say("france.note.trio_routes") if offer.lit_for_trio else None
    if selection.ticket is not None and selection.ticket in offer.known.holders:
        return describe.about_ticket(offer.known, selection.ticket)
    if offer.known.is_puzzle:
        return _puzzle_standing(offer)
    if state.second_card and (LOCOMOTIVE in state.row or TGV in state.row):
        return say("france.why.drawing.locomotive")
    if not state.built[state.active]:
        return say("france.note.first_route")
    tally = scoring.tallies(state)[state.active]
    total, in_tickets = signed(tally.total, plus=False), signed(tally.total - tally.routes - tally.bonus)
    return say("france.note.standing", total=total, routes=tally.routes, tickets=in_tickets, path=tally.bonus)


def _puzzle_standing(offer: Offer) -> Message | None:
    """A ticket gains more than it shows, which calls for a word."""
    failing = [t.points for t in scoring.ticket_scores(offer.state, offer.state.active) if not t.is_completed]
    return (
        say("france.puzzle.standing", n=len(failing), points=signed(-2 * sum(failing))) if failing else None
    )


def _keep(offer: Offer, words: Words) -> Answer:
    count = len(offer.selection.kept)
    is_right = count in tickets.keep_range(offer.state)
    label = words("france.answer.keep", n=count) if count else words("france.answer.pick")
    return Answer(CONFIRM, label, kind="primary" if is_right else "barred", is_offered=is_right)


def _keeping_note(offer: Offer, words: Words) -> Note:
    state, known, kept, seat = offer.state, offer.known, offer.selection.kept, offer.state.active
    if not kept:
        return Note(words("france.note.pick"), is_tip=True)
    needed = known.network.spaces(known.plan(seat, (*state.tickets[seat], *kept)))
    points = sum(state.game.components.tickets[ticket].points for ticket in kept)
    plan = words("france.note.plan", points=points, n=needed, wagons=state.wagons[seat])
    if any(known.way(ticket) is None for ticket in kept):
        return Note(plan, words("france.note.cut_off"))
    return Note(warning=plan) if needed > state.wagons[seat] else Note(plan)


def _tickets_note(offer: Offer) -> Message:
    counts = zip(offer.state.stock, offer.state.game.components.draw, strict=True)
    return say("france.note.tickets", n=sum(min(len(pile), n) for pile, n in counts))


def _station_note(offer: Offer, town: int) -> Message:
    state, after, network = offer.state, offer.state.copy(), offer.network
    stations.place(after, town)
    opened = routes.open_to(after, state.active) & ~routes.open_to(state, state.active)
    ends = sorted({end for route in each(opened) for end in network.routes[route].ends} - {town})
    if not ends:
        return say("france.note.opens_none")
    return say("france.note.opens", towns=all_of([network.places[end].name for end in ends]), n=len(ends))
