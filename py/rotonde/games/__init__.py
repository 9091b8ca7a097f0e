"""The games, one folder each."""

#: In the browser the games' code lies in one archive, because each file of a wheel adds to every start.
ARCHIVE = "games.zip"

__path__.append(f"{__path__[0]}/{ARCHIVE}")
