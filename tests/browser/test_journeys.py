"""Every game from its start to its end, by finger, mouse and keyboard, and under a monkey."""

import random
import re

import pytest

import rotonde
from browser.player import DESKTOP, PHONE, check_screen, log, settle, visit
from rotonde.site.bench.measures import STOPWATCH

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("game_id", rotonde.GAMES)]

#: No journey needs anything like so many steps.
MOST_STEPS = 3000
#: A text key, an unfilled blank, or a value that should have been words.
NAMESPACES = "|".join(["ui", "core", "shell", "railcards", *rotonde.GAMES])
RAW = re.compile(rf"\b(?:{NAMESPACES})\.[a-z]|[{{}}]|\bNone\b|undefined")
FLAWS = """() => {
  const panels = ["#score", "#supply", "#status", "#choices", "#hand", ".stage"].map((name) => {
    return [name, document.querySelector(name).getBoundingClientRect()];
  });
  const meet = (a, b) =>
    a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
  const flaws = panels.flatMap(([name, box], n) =>
    panels.slice(n + 1).filter(([, other]) => meet(box, other))
      .map(([other]) => `${name} overlaps ${other}`));
  if (document.documentElement.scrollWidth > innerWidth) flaws.push("it scrolls sideways");
  return [flaws, document.querySelector("#screen").innerText];
}"""


def open_game(new_context, site, game_id, device, query=""):
    context = new_context(**device, service_workers="block")
    context.add_init_script(path=STOPWATCH)
    page = context.new_page()
    assert visit(page, f"{site.url}#/play/{game_id}?seed=11&pace=0{query}") == "ready"
    return page


def steps(page, count=MOST_STEPS):
    """Counts until the game is over, and checks each screen on the way."""
    for step in range(count):
        state = settle(page)
        flaws, text = page.evaluate(FLAWS)
        assert (flaws, RAW.findall(text)) == ([], [])
        assert state != "error"
        if state == "over":
            return
        yield step
    assert count < MOST_STEPS, "the game does not end"


@pytest.mark.parametrize(
    ("device", "lang", "theme"),
    [(PHONE, "fr", "dark"), (DESKTOP, "en", "light"), (PHONE, "en", "light"), (DESKTOP, "fr", "dark")],
    ids=["touch-fr", "mouse-en", "touch-en", "mouse-fr"],
)
def test_a_whole_game_and_its_review(new_context, site, game_id, device, lang, theme):
    """Hints lead it to the end, between taps on whatever is offered."""
    page, dice = (
        open_game(new_context, site, game_id, device, f"&lang={lang}&theme={theme}"),
        random.Random(1),
    )
    press, point = (page.tap, page.touchscreen.tap) if device is PHONE else (page.click, page.mouse.click)
    for step in steps(page):
        targets = page.evaluate("stopwatch.targets()")
        assert targets, "a dead end"
        if page.locator("[data-command=play-hint]").count():
            press("[data-command=play-hint]")
        elif dice.random() < 0.2:
            point(*dice.choice(targets))
        else:
            press("[data-command=hint]")
        if step % 60 == 20:
            settle(page)
            check_screen(page)
    check_screen(page)
    press("[data-saved=review]")
    page.wait_for_selector(".plot .curve", state="attached")
    check_screen(page)


def test_a_whole_game_by_keyboard_keeps_the_focus_at_the_table(new_context, site, game_id):
    page, dice = open_game(new_context, site, game_id, DESKTOP), random.Random(2)
    is_in = "(selector) => Boolean(document.activeElement.closest(selector))"
    for _ in steps(page):
        page.keyboard.press("h")
        settle(page)
        if dice.random() < 0.25:
            for _ in range(200):
                page.keyboard.press(dice.choice(["Shift+Tab"] * 3 + ["ArrowLeft", "ArrowDown"]))
                if page.evaluate(is_in, "[data-action]") and dice.random() < 0.4:
                    break
            assert page.evaluate(is_in, "[data-action]"), "the keys reach nothing"
        page.keyboard.press("Enter")
        settle(page)
        assert page.evaluate(is_in, ".play")


def test_a_monkey_meets_no_error_and_a_reload_loses_nothing(new_context, site, game_id):
    page, dice = open_game(new_context, site, game_id, DESKTOP), random.Random(3)
    for step in steps(page, 250):
        luck, targets = dice.random(), page.evaluate("stopwatch.targets()")
        if step % 100 == 60:
            before = log(page)
            page.reload()
            settle(page)
            # A routine answer that was undone is given again.
            assert before[-1] in log(page)
        elif luck < 0.2:
            commands = page.locator(":is(#tools, #remark) [data-command]:visible")
            commands.nth(dice.randrange(commands.count())).click()
        elif luck < 0.3:
            page.mouse.click(dice.randrange(1280), dice.randrange(60, 720))
        else:
            assert targets, "a stuck screen"
            page.mouse.click(*dice.choice(targets))
