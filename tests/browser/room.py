"""Measures how much of a table a person can see."""

from pathlib import Path

from playwright.sync_api import Page

import rotonde
from rotonde.app import address
from rotonde.games import registry

#: What a phone's bars leave, and then the smallest screens, upright and on their side.
USUAL = (390, 720)
SMALL = ((360, 640), (375, 553), (667, 320))
_SCRIPT = Path(__file__).with_suffix(".js").read_text("utf-8")


def measure(page: Page) -> dict:
    """The stage's `share` of the height, the median size of the `text` in view on it, and the `faults`."""
    return page.evaluate(_SCRIPT, page.viewport_size)


def resize(page: Page, size) -> None:
    page.set_viewport_size({"width": size[0], "height": size[1]})


def opening_faults(page: Page) -> list[str]:
    seen = measure(page)
    if seen["share"] < 0.5:
        seen["faults"].append(f"the stage has {seen['share']:.1%} of the height")
    if seen["text"] is None or seen["text"] < 11:
        seen["faults"].append(f"the median text is {seen['text']} px")
    return seen["faults"]


def small_faults(page: Page) -> list[str]:
    faults = []
    for size in SMALL:
        resize(page, size)
        faults += [f"{size[0]}×{size[1]}: {fault}" for fault in measure(page)["faults"]]
    resize(page, USUAL)
    return faults


def table_sizes(game_id: str) -> tuple[int, int]:
    """The usual number of players, and the largest."""
    game = rotonde.game(game_id)
    return game.players, max(game.schema_for(game.box)[0].values)


def positions(game_id: str, players: int, count: int, seed: int = 1, **options) -> list[str]:
    """Addresses spread through a game of bots, each where the first seat, a person, begins a decision."""
    state, bot = (
        registry.make(game_id, {"players": players, **options}).start(seed),
        rotonde.bot("normal", seed),
    )
    found = []
    while state.seat is not None:
        if state.seat == 0 and not state.is_forced() and not state.is_mid_action():
            found.append(state.copy())
        state.play(bot.choose(state))
    seats = ["human", *["normal"] * (players - 1)]
    return [address.of_position(found[(n + 1) * (len(found) - 1) // count], seats) for n in range(count)]
