"""French typography and grammar that a template cannot foresee."""

import re

#: A pattern for the little word, if any, that stands before a gap in a sentence.
PREPOSITION = r"(?:\b([Dd]e|[Qq]ue|[àÀ]) )?"
#: A lone letter, such as a station's, is not a word.
_VOWEL = re.compile(r"[aeiouàâéèêëîïôöùûœ][a-zà-ÿ]|y[gpsv]", re.IGNORECASE)
_CONTRACTED = {("de", "Le"): "du", ("de", "Les"): "des", ("à", "Le"): "au", ("à", "Les"): "aux"}


def spaced(text: str) -> str:
    """Keep French punctuation on the line of its word."""
    for mark in ":;?!»":
        text = text.replace(f" {mark}", f"\u00a0{mark}")
    return text.replace("« ", "«\u00a0")


def after(preposition: str | None, name: str) -> str:
    """The two as they are written together: d’Avignon, du Havre, au Mans."""
    if not preposition:
        return name
    article, _, rest = name.partition(" ")
    if rest and (both := _CONTRACTED.get((preposition.lower(), article))):
        return f"{both if preposition.islower() else both.capitalize()} {rest}"
    return elided(preposition, name)


def elided(preposition: str | None, name: str) -> str:
    """The same for a person, whose name keeps its article: d’Inès, de Le Gall."""
    if not preposition:
        return name
    if preposition.endswith("e") and _VOWEL.match(name):
        return f"{preposition[:-1]}’{name}"
    return f"{preposition} {name}"
