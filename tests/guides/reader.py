"""A reader of a guided game, who does what each caption says and finds each thing by its name.

The reader never sees a step's moves. `taps.toml` says which words of a caption are things to tap.
"""

import re
import tomllib
from pathlib import Path

from guides.controls import controls, plain
from rotonde.core.messages import LANGUAGES
from rotonde.lessons import examples
from rotonde.ui.words import Words

TAPS = tomllib.loads(Path(__file__).with_name("taps.toml").read_text("utf-8"))
_QUOTED = re.compile(r"“(.+?)”|« (.+?) »")


def _only(found, wanted, offered):
    """Copies of a card, and two ways to the same action, are one thing."""
    listed = "\n".join(f"{control.part}: {control.label}" for control in found or offered)
    assert found, f"{wanted} is not on screen, which offers:\n{listed}"
    is_one = len({control.action for control in found}) == 1 or len({control.label for control in found}) == 1
    assert is_one, f"{wanted} could be any of:\n{listed}"
    return found[0]


def button(offered, name):
    """The one that shows these very words, beside any picture or small print."""
    found = [control for control in offered if control.part == "choices" and name in control.texts]
    return _only(found, f"The button “{name}”", offered)


def thing(offered, name):
    """Of those whose names have these words in this order, the one that says them soonest."""
    pattern = re.compile(r"\b" + r"\b.*?\b".join(re.findall(r"\w+", name)) + r"\b", re.IGNORECASE)
    matches = [(match.end(), control) for control in offered if (match := pattern.search(control.label))]
    soonest = min((end for end, _ in matches), default=0)
    return _only([control for end, control in matches if end == soonest], f"“{name}”", offered)


def instructions(caption, taps, lang):
    """How to find each thing that a caption names, in the caption's own order."""
    quotes, place, wanted = _QUOTED.finditer(caption), 0, []
    for tap in taps:
        if tap == "again":
            wanted.append(wanted[-1])
        elif tap == "quoted":
            quote = next(quotes)
            assert quote.start() >= place, f"{quote[0]} comes too early in: {caption}"
            place = quote.start()
            wanted.append((button, quote[1] or quote[2]))
        else:
            said = tap[LANGUAGES.index(lang) :: 2]
            assert said[0] in caption[place:], f"“{said[0]}” does not come next in: {caption}"
            place = caption.index(said[0], place)
            wanted.append((thing, said[-1]))
    assert not [*quotes], f"A button is never pressed in: {caption}"
    return wanted


def obey(screen, caption, taps, lang, is_to_try=True):
    """A step that asks for no move may still have things tapped, for the remark that explains them."""
    for find, name in instructions(caption, taps, lang):
        assert caption in screen.text("brief"), f"Before “{name}”, the caption is no longer: {caption}"
        screen.touch(find([each for each in controls(screen.parts) if each.is_open or not is_to_try], name))
        remark = screen.text("remark")
        assert bool(remark) != is_to_try, f"“{name}” is answered by “{remark}” in: {caption}"


def follow(screen, game_id, lang):
    """From the first caption to the last, on a screen that has `parts`, `text`, `touch` and `go_on`."""
    words = Words(lang)
    for name in examples.guide(game_id):
        part = examples.load(game_id, name)
        for number, step in enumerate(part.steps, 1):
            caption = plain(words(step.caption))
            assert caption in screen.text("brief"), f"{name} has not reached step {number}"
            obey(screen, caption, TAPS[game_id][name].get(str(number), ()), lang, step.is_task)
            if number == len(part.steps) and part.next:
                screen.go_on(words("ui.example.go_on"))
            elif number < len(part.steps) and not step.is_task:
                screen.go_on(words("ui.example.forward"))
