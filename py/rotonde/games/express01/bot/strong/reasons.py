"""Why a line is good, in a sentence. Each is read off the position that the line leads to."""

from rotonde.core.game import Line
from rotonde.core.messages import Argument, Message, say
from rotonde.core.moves import Move
from rotonde.games.express01.bot import judge
from rotonde.games.express01.bot.strong import features, takings, turns
from rotonde.games.express01.cards import COMPANIES
from rotonde.games.express01.naming import COMPANY_NAMES, SEAT_NAMES, where
from rotonde.games.express01.notation import DECLARE, END, PAY_ENGINE, SEATS
from rotonde.games.express01.rules import capital, ending, payout
from rotonde.games.express01.state import Express01State


def because(key: str, /, **args: Argument) -> Message:
    return say(f"express01.reason.{key}", **args)


def reason(state: Express01State, line: Line) -> Message:
    move = line[0]
    if state.is_bidding:
        return _bid(state, move)
    if state.may_declare:
        return _engine(state, move)
    if state.owed:
        return _take(state, move)
    if move.verb == "run":
        return _run(state, COMPANIES.index(move.args[0]))
    if move.verb == "swap":
        other = SEATS.index(move.args[0])
        place = state.order.index(other)
        key = "earlier" if place < state.order.index(state.turn) else "later"
        return _standing(state, "stay") if state.last_round else because(key, seat=SEAT_NAMES[other])
    if move == END:
        return _standing(state, "stay")
    if move == PAY_ENGINE and not features.is_final(state):
        return because("pay_engine", n=state.hands[state.turn].bit_count())
    return _outlay(state, line)


def _bid(state: Express01State, move: Move) -> Message:
    numbers, number = [int(bid.args[0]) for bid in state.moves()], int(move.args[0])
    key = "high" if number == max(numbers) else "low" if number == min(numbers) else "middle"
    return because(f"bid.{key}", number=move.args[0])


def _engine(state: Express01State, move: Move) -> Message:
    assert state.running is not None
    if move == DECLARE:
        return because("declare", n=payout.receivers(state, state.running, True).count(state.active))
    return because("keep_engine", n=capital.BLACK_ENGINE_POINTS)


def _take(state: Express01State, move: Move) -> Message:
    if move.verb != "take":
        return because("far_end", n=judge.cards_to_the_end(state))
    game, seat = state.game, state.active
    index = game.deck.piles.index(move.args[0])
    if takings.can_end_the_game(state) and index in judge.small_piles(state):
        return because("drain", n=judge.cards_to_the_end(state))
    feared = takings.threats(state, seat)
    for depth, card in enumerate(state.piles[index][::-1][: state.owed.count(seat)]):
        if game.deck.copies[card] == 1 << card and any(cards >> card & 1 for cards in feared):
            return because("dig" if depth else "deny", card=game.card_names[card], n=depth + 1)
    after = state.copy()
    after.play(move)
    left = judge.cards_to_the_end(after)
    return (
        because("far_end", n=left)
        if left and not state.last_round
        else because("card", n=after.hands[seat].bit_count())
    )


def _run(state: Express01State, company: int) -> Message:
    takers, name = payout.receivers(state, company), COMPANY_NAMES[company]
    own = takers.count(state.turn)
    return because("run" if own < len(takers) else "run_alone", company=name, n=own, all=len(takers))


def _standing(state: Express01State, key: str) -> Message:
    totals = capital.totals(state)
    return because(
        key, n=totals.pop(state.turn), rival=max(totals), cards=state.hands[state.turn].bit_count()
    )


def _outlay(state: Express01State, line: Line) -> Message:
    """The weightiest thing that the building and buying do."""
    seat, after = state.turn, state.copy()
    for move in line:
        if move == END or move not in after.moves() or after.seat != seat:
            break
        after.play(move)
    if after.site is not None and not after.bill:
        return because("site", place=where(state.game.chart, after.site), n=len(after.moves()))
    turns.settle(after)
    totals = capital.totals(after)
    own, rival = totals.pop(seat), max(totals)
    if not features.is_final(state) and features.is_final(after) and own > rival:
        return because("close", n=own, rival=rival)
    if found := _price(state, after):
        return found
    held, had = capital.holdings(after, seat), capital.holdings(state, seat)
    company = max(range(len(held)), key=lambda n: held[n] - had[n])
    name, bonus = COMPANY_NAMES[company], payout.best_route(after, company).bonus
    if held[company] > had[company]:
        key = "buy_train" if bonus and not features.is_final(after) else "buy"
        return because(key, company=name, n=held[company], bonus=bonus, price=after.stations[company])
    for company, count in enumerate(held):
        old, new = (payout.best_route(each, company).bonus for each in (state, after))
        if count and new > old:
            return because("route", company=COMPANY_NAMES[company], old=old, n=new)
    if capital.pairs(after, seat) > capital.pairs(state, seat):
        return because("pair", n=capital.pairs(after, seat))
    if not features.is_final(after) and after.bases != state.bases:
        return because("nearer", n=state.game.limits.bases - ending.upgraded_bases(after))
    return _standing(after, "standing")


def _price(state: Express01State, after: Express01State) -> Message | None:
    """The change of a price that adds most to the lead, if one adds anything."""
    seat, holdings = state.turn, [capital.holdings(after, n) for n in range(state.game.players)]
    stakes = features.stakes(holdings, seat)
    gains = [
        stake * (new - old) for stake, old, new in zip(stakes, state.stations, after.stations, strict=True)
    ]
    company = gains.index(max(gains))
    if gains[company] <= 0:
        return None
    name, old, new = COMPANY_NAMES[company], state.stations[company], after.stations[company]
    if new < old:
        holder = max(range(len(holdings)), key=lambda n: holdings[n][company])
        return because(
            "fall", company=name, old=old, new=new, seat=SEAT_NAMES[holder], n=holdings[holder][company]
        )
    return because("rise" if old else "found", company=name, old=old, new=new, n=holdings[seat][company])
