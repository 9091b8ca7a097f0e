"""A game's options and their values, in words."""

from rotonde.core.messages import catalogue
from rotonde.core.options import Option, Value
from rotonde.ui.words import Words


def option_label(game_id: str, option: Option, words: Words) -> str:
    return words("ui.setup.players" if option.name == "players" else f"{game_id}.option.{option.name}.label")


def value_label(game_id: str, option: Option, value: Value, words: Words) -> str:
    if isinstance(value, bool):
        return words("ui.yes" if value else "ui.no")
    key = f"{game_id}.option.{option.name}.{value}"
    return str(value) if isinstance(value, int) and key not in catalogue(game_id) else words(key)
