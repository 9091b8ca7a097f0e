"""From an address, and whatever the page has fetched from storage for it, to a screen.

It gives each screen with a board its referee. Those that a game does not need are imported when opened.
"""

from collections.abc import Sequence
from datetime import date

from rotonde.app import address, people
from rotonde.app.progress import Progress
from rotonde.app.protocol import (
    Open,
)
from rotonde.app.screen import Screen
from rotonde.app.screens.common.board_screen import BoardScreen
from rotonde.app.screens.error import ErrorScreen
from rotonde.app.screens.play import PlayScreen
from rotonde.app.screens.saved import HomeScreen, SavedScreen
from rotonde.app.screens.setup import SetupScreen
from rotonde.app.table.referee import Referee
from rotonde.core import links
from rotonde.core import record as records
from rotonde.core.chance import checked_seed
from rotonde.core.codes import LESSONS, PUZZLES
from rotonde.core.errors import BadInput, quoted
from rotonde.core.history import History
from rotonde.core.messages import catalogue, say
from rotonde.core.reading import Field
from rotonde.core.sets import OwnSet
from rotonde.games import registry
from rotonde.lessons import examples
from rotonde.ui.words import Words


def read_record(text: str, is_ours: bool = False) -> records.Record:
    record = records.read(text, registry.from_heading, is_ours=is_ours)
    address.checked_seats(record.seats)
    return record


def open_screen(request: Open, words: Words) -> Screen:
    try:
        return _route(address.Address.parse(request["address"]), request, words)
    except BadInput as error:
        return ErrorScreen(words, error.message, is_temporary=isinstance(error, Unread))


def screen_at(fragment: str, lang: str, today: tuple[int, int, int] | None = None) -> BoardScreen:
    """The board that an address opens, on a device that has stored nothing."""
    place = address.Address.parse(fragment)
    if {"save", "draft"} & place.query.keys():
        raise BadInput(say("figure.stored"))
    request: Open = {
        "do": "open",
        "address": fragment,
        "lang": lang,
        "paced": False,
        "record": None,
        "today": today or date.today().timetuple()[:3],
        "progress": {},
        "saves": [],
    }
    screen = _route(place, request, Words(lang))
    if not isinstance(screen, BoardScreen):
        raise BadInput(say("figure.no_board", address=quoted(fragment)))
    return screen


def _route(place: address.Address, request: Open, words: Words) -> Screen:
    if PUZZLES.is_meant(request["address"]):
        return _puzzle(request["address"], request, words)
    if LESSONS.is_meant(request["address"]):
        return _lesson(None, place, request, words)
    match place.path:
        case ():
            return HomeScreen(words, request)
        case ("saved",):
            return SavedScreen(words, request, place.query.get("page", ""))
        case ("stats",):
            from rotonde.app.screens.statistics import StatisticsScreen

            return StatisticsScreen(words, request)
        case ("puzzles", *named) if len(named) <= 1:
            return _puzzle_list(named, request, words)
        case ("daily",):
            return _daily(request, words)
        case ("example", game_id, name):
            return _lesson((game_id, name), place, request, words)
        case ("workshop",):
            from rotonde.app.screens.drafts import DraftsScreen

            return DraftsScreen(words, request)
        case ("workshop", game_id):
            return _workshop(place, game_id, request, words)
        case ("setup", game_id):
            return SetupScreen(
                words, place, game_id, _own_set(place, game_id, request), Progress(request["progress"])
            )
        case ("box", *named) if len(named) <= 1:
            from rotonde.app.screens.box import BoxScreen

            game_id = registry.kit((named or registry.with_tables())[0]).game.id
            kept = _own_set(place, game_id, request)
            return BoxScreen(words, game_id, kept, place.query.get("map", ""), request)
        case ("play", game_id):
            return _play(place, game_id, request, words)
        case ("replay", code):
            return _replay(words, read_record(links.unpack(code)), None, place.query.get("at", ""))
        case ("review", code):
            return _review(words, read_record(links.unpack(code)), None)
        case ("replay" | "review" as kind,) if "save" in place.query:
            record = _saved(place, request)
            if record is None:
                raise BadInput(say("ui.error.missing"))
            resume = address.of_save(record.history.game.id, place.query["save"])
            if kind == "review":
                return _review(words, record, resume, _people(record, request))
            return _replay(words, record, resume, place.query.get("at", ""), _people(record, request))
    raise BadInput(say("ui.error.address", address=quoted(request["address"])))


class Unread(BadInput):
    """Storage failed, so what the address names may well be there."""


def _check_read(request: Open) -> None:
    if request.get("unread") == "deleted":
        raise BadInput(say("ui.error.deleted"))
    if reason := request.get("unread"):
        raise Unread(say("ui.error.unread", cause=say(f"device.storage_{reason}")))


def _saved(place: address.Address, request: Open) -> records.Record | None:
    """The game that the address names, which the page has fetched from storage."""
    if request["record"] is not None:
        return read_record(request["record"], is_ours=True)
    if "save" in place.query:
        _check_read(request)
    return None


def _own_set(place: address.Address, game_id: str, request: Open) -> OwnSet | None:
    """The user's set that the address names, which the page has fetched from storage."""
    if "set" not in place.query:
        return None
    if request.get("set") is None:
        _check_read(request)
        raise BadInput(say("ui.box.missing", digest=quoted(place.query["set"])))
    return registry.stored_set(game_id, Field(request["set"], "set"))


def _people(record: records.Record, request: Open) -> list[str]:
    return people.of_game(request.get("names"), Progress(request["progress"]), record.seats)


def _replay(
    words: Words, record: records.Record, resume: str | None, at: str, names: Sequence[str] = ()
) -> Screen:
    from rotonde.app.screens.replay import ReplayScreen
    from rotonde.app.table.replay import ReplayReferee

    return ReplayScreen(words, ReplayReferee(record), resume, at, names)


def _review(words: Words, record: records.Record, resume: str | None, names: Sequence[str] = ()) -> Screen:
    from rotonde.app.screens.review import ReviewScreen
    from rotonde.app.table.review_jobs import ReviewReferee

    return ReviewScreen(words, ReviewReferee(record), resume, names)


def _lesson(example: tuple[str, str] | None, place: address.Address, request: Open, words: Words) -> Screen:
    """An example, by its game and its name; or else the lesson that the address holds."""
    from rotonde.app.screens.lesson import LessonScreen
    from rotonde.app.table.lesson import LessonReferee
    from rotonde.lessons import link, script

    lesson = examples.load(*example) if example else script.check(link.read(request["address"]))
    referee = LessonReferee(lesson, example and example[1], Progress(request["progress"]), place.step())
    return LessonScreen(words, referee, request["paced"])


def _workshop(place: address.Address, game_id: str, request: Open, words: Words) -> Screen:
    """The draft that the address names, or the lesson that it holds, or else an empty table."""
    from rotonde.app.screens.workshop import WorkshopScreen
    from rotonde.app.table import drafts
    from rotonde.app.table.workshop import WorkshopReferee
    from rotonde.lessons import link

    if "draft" in place.query:
        if request.get("draft") is None:
            _check_read(request)
            raise BadInput(say("workshop.missing"))
        draft = drafts.Draft.read(request["draft"])
    elif "from" in place.query:
        fields = {
            key: place.query[key][: drafts.MAX_FIELD] for key in ("turns", "intro") if key in place.query
        }
        draft = drafts.Draft(link.read(place.query["from"]), fields)
    else:
        draft = drafts.Draft(drafts.blank(place.game(game_id, _own_set(place, game_id, request))))
    registry.editor_type(draft.lesson.game.id)
    note = f"workshop.note.{place.query.get('note')}"
    remark = say(note) if note in catalogue("workshop") else None
    tab = place.query.get("tab", "")
    screen = WorkshopScreen(words, WorkshopReferee(draft), request["paced"], tab, remark)
    if (step := place.step()) is not None:
        screen.open_step(step)
    return screen


def _today(request: Open) -> date:
    return date(*request["today"])


def _puzzle_list(named: list[str], request: Open, words: Words) -> Screen:
    from rotonde.app.screens.puzzle_list import PuzzleListScreen

    game_ids = [registry.having_puzzles(game_id) for game_id in named] or registry.with_puzzles()
    return PuzzleListScreen(words, game_ids, Progress(request["progress"]), _today(request))


def _daily(request: Open, words: Words) -> Screen:
    from rotonde.puzzles.catalogue import daily

    _, entry = daily(_today(request), registry.with_puzzles())
    return _puzzle(entry.code, request, words, is_daily=True)


def _puzzle(link: str, request: Open, words: Words, is_daily: bool = False) -> Screen:
    from rotonde.app.screens.puzzle import PuzzleScreen
    from rotonde.app.table.puzzle import PuzzleReferee

    return PuzzleScreen(words, PuzzleReferee(link), Progress(request["progress"]), request["paced"], is_daily)


def _play(place: address.Address, game_id: str, request: Open, words: Words) -> Screen:
    """Resume the saved game that the address names, or else start the one that it describes."""
    if record := _saved(place, request):
        remark = say("core.rebased") if record.rebased else None
    else:
        if "from" in place.query:
            state = place.position()
            history = History(state.game, state.dump())
        else:
            game = place.game(game_id, _own_set(place, game_id, request))
            history = History(game, checked_seed(place.seed()))
        record = records.Record(history, place.seats(history.game.players))
        remark = say("ui.table.missing") if "save" in place.query else None
    guide = examples.guide_address(record.history.game.id)
    is_newcomer = not (record.practice or Progress(request["progress"]).has_played(record.history.game.id))
    return PlayScreen(
        words, Referee(record), request["paced"], remark, guide, is_newcomer, _people(record, request)
    )
