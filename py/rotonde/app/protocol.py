"""The JSON that passes between the page (`static/js/client.js`) and its two workers.

The page sends the first worker a request, and gets a frame to draw with orders to carry out. An order may
hold a job for the second worker, whose result the page brings back as an `Answer`.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypeAlias, TypedDict

from rotonde.core.reading import Json

#: A sentence in each of `messages.LANGUAGES`.
Translated: TypeAlias = list[str]
#: After how many moves, and each team's win probability then.
Standings: TypeAlias = Sequence[tuple[int, Sequence[float]]]
#: What the device remembers of puzzles and examples, by key. `progress.py` checks each entry.
ProgressEntries: TypeAlias = Mapping[str, object]


# Jobs, and their results. A `position` is the JSON text of `State.dump`, secrets included.


class ThinkJob(TypedDict):
    do: Literal["think"]
    position: str
    seed: int
    level: str
    seconds: float | None
    explain: NotRequired[bool]


class ThinkResult(TypedDict):
    moves: list[str]
    reason: Translated | None
    #: In seconds.
    spent: float


class ChartJob(TypedDict):
    do: Literal["chart"]
    position: str
    moves: list[str]


class ChartResult(TypedDict):
    standings: Standings


class WeighJob(TypedDict):
    do: Literal["weigh"]
    position: str
    moves: list[str]
    #: How many moves of the game came before the position.
    first: int
    #: After how many of `moves`, the action that was played, and the better one if it is known.
    actions: Sequence[tuple[int, list[str], list[str] | None]]
    worlds: int


class WeighResult(TypedDict):
    #: For the first few actions: the better one, its reason, and the win probability that was lost.
    verdicts: list[tuple[list[str], Translated, float]]


class SolveJob(TypedDict):
    do: Literal["solve"]
    code: str
    moves: Sequence[str]


class SolveResult(TypedDict):
    score: int
    moves: list[str]
    proven: bool


class ComposeJob(TypedDict):
    do: Literal["compose"]
    position: str
    turns: int
    #: How many times its usual work the solver may do. The page waits the longer for it, by its `seconds`.
    effort: int
    seconds: int


class ComposeResult(TypedDict):
    """A `composing.Analysis`. If it is `refused`, only `proven` and `is_thorough` mean anything."""

    turns: int
    par: int
    proven: bool
    difficulty: int
    ways: Mapping[str, list[str]]
    is_hard: bool
    is_thorough: bool
    refused: NotRequired[Translated]


class InventJob(TypedDict):
    do: Literal["invent"]
    game: str
    seed: int


class InventResult(TypedDict):
    code: str | None


class TimeJob(TypedDict):
    do: Literal["time"]
    #: As `Game.heading` gives it.
    game: Json
    seconds: float
    seed: int


class TimeResult(TypedDict):
    tally: Sequence[float]
    copy: float


Job: TypeAlias = ThinkJob | ChartJob | WeighJob | SolveJob | ComposeJob | InventJob | TimeJob
Result: TypeAlias = (
    ThinkResult | ChartResult | WeighResult | SolveResult | ComposeResult | InventResult | TimeResult
)


# Requests.


class StoredGame(TypedDict):
    id: str
    when: str
    #: A `Summary`, unless storage has damaged it.
    summary: object
    isUnstored: NotRequired[bool]


class StoredResult(TypedDict):
    id: str
    #: What `results.py` reads, unless storage has damaged it.
    entry: object
    #: The key of the saved game that still shows it.
    save: NotRequired[str]


class StoredSet(TypedDict):
    id: str
    when: str
    game: str


class DroppedFile(TypedDict):
    name: str
    size: int
    #: In base 64.
    content: str


class _Preferences(TypedDict):
    lang: str
    #: Whether steps are shown one by one, with their animations.
    paced: bool


class Open(_Preferences):
    """An address, with whatever the page has fetched from storage for it."""

    do: Literal["open"]
    address: str
    record: str | None
    #: Those of that game's `Summary`, unless storage has damaged them.
    names: NotRequired[object]
    today: tuple[int, int, int]
    progress: ProgressEntries
    saves: Sequence[StoredGame]
    #: The files of the user's set that the address names.
    set: NotRequired[object]
    sets: NotRequired[Sequence[StoredSet]]
    dropped: NotRequired[Sequence[DroppedFile]]
    #: Games for the list of saved games, and likewise sets and drafts.
    deleted: NotRequired[Sequence[StoredGame] | Sequence[StoredSet]]
    #: Why storage did not give something that the address names.
    unread: NotRequired[str]
    isPersistent: NotRequired[bool]
    results: NotRequired[Sequence[StoredResult]]
    #: The `KeptDraft` that the address names, unless storage has damaged it.
    draft: NotRequired[object]
    #: The `summary` of each is its `KeptDraft`'s.
    drafts: NotRequired[Sequence[StoredGame]]


class Import(_Preferences):
    """A file: a saved game's, or a lesson's."""

    do: Literal["import", "import-lesson"]
    size: int
    #: In base 64, and empty if the file is over the limit.
    content: str


class Tick(_Preferences):
    """Draw again, or take the step that was `next`."""

    do: Literal["draw", "step"]


class Press(_Preferences):
    """An action on the board, or a command from a control outside it."""

    do: Literal["action", "command"]
    name: str
    value: NotRequired[str]


class Explain(_Preferences):
    """A tap on a thing that says what it is."""

    do: Literal["explain"]
    text: str


class Form(_Preferences):
    do: Literal["form"]
    values: Mapping[str, str]


class Answer(_Preferences):
    """It also has the fields of a `Result`: that of the job that was `next`, or of the one `aside`."""

    do: Literal["answer", "aside"]


class Counted(_Preferences):
    """The game on screen has just been counted. Of the reply, the page takes only the parts."""

    do: Literal["counted"]
    #: Its id among the `results`, which are all those of that game.
    id: str
    results: Sequence[StoredResult]


class Picture(_Preferences):
    """Asks for the figure of the board on screen, and changes nothing."""

    do: Literal["picture"]
    #: With these, it is the figure of that address instead, as it opens for a stranger.
    address: NotRequired[str]
    today: NotRequired[tuple[int, int, int]]


class Paper(_Preferences):
    """Asks for a piece of the work on a puzzle's or a lesson's sheets. The last reply has `sheets`."""

    do: Literal["sheets"]
    address: str
    #: The result of the `job` that they came with.
    solved: NotRequired[SolveResult]


#: What the screen that is open handles.
Input: TypeAlias = Tick | Press | Explain | Form | Answer | Counted
Request: TypeAlias = Open | Import | Picture | Paper | Input


# Replies.


class Summary(TypedDict):
    """What the list of saved games shows, so that it need not open each record."""

    game: str
    options: Mapping[str, bool | int | str]
    components: str
    seats: Sequence[str]
    moves: int
    standing: str
    practice: bool
    #: Its people's, in the order of their seats.
    names: NotRequired[Sequence[str]]
    #: Once it is over: its people's best score and, unless they only played each other, whether one won.
    score: NotRequired[int]
    won: NotRequired[bool]


class Save(TypedDict):
    summary: Summary
    #: Either the whole record, or its changes as `record_diff.py` gives them.
    record: NotRequired[str]
    changes: NotRequired[Sequence[tuple[int, str]]]
    #: Whether it counts among the saved games yet.
    touched: NotRequired[bool]


class NewGame(TypedDict):
    """A game for the page to save and to open."""

    save: Save
    address: str
    #: What to say as it opens.
    notice: NotRequired[str]


class Refusal(TypedDict):
    refused: str
    #: The address at which a lesson that was refused can be mended.
    mend: NotRequired[str]


class KeptSet(TypedDict):
    id: str
    game: str
    files: Mapping[str, str]


class KeptDraft(TypedDict):
    #: As a lesson's file holds it.
    lesson: Json
    puzzle: Mapping[str, str]
    #: What the list of drafts shows: its `game`, its `title` and the number of its `steps`.
    summary: Json


class NewDraft(TypedDict):
    """One for the page to store and to open."""

    draft: KeptDraft
    address: str


class TextFile(TypedDict):
    name: str
    text: str


class Zip(TypedDict):
    name: str
    #: In base 64.
    content: str


class Share(TypedDict):
    link: str
    text: str
    isResult: bool


class Embed(TypedDict):
    """What "Embed this" offers."""

    #: A lesson's is that of its first step.
    address: str
    #: Whether `embed.js` has the figure of that address.
    hasStill: NotRequired[bool]
    #: A lesson's captions, and the step on screen, from 0.
    steps: NotRequired[Sequence[str]]
    step: NotRequired[int]
    #: Given at any puzzle: whether it was opened as the daily one.
    isDaily: NotRequired[bool]


class FigureOrder(TypedDict):
    game: str
    title: str
    caption: str
    #: One `<svg>`, which needs the page's style sheets. `static/js/picture.js` makes files of it.
    markup: str


class Sheets(TypedDict):
    markup: str
    #: What finds the solution, if they lack it.
    job: NotRequired[SolveJob]


class Next(TypedDict):
    #: In milliseconds at the normal pace.
    wait: int
    #: Without one, the page asks for a "step".
    job: NotRequired[Job]


class Animation(TypedDict):
    cues: Sequence[object]
    length: float


class CameraOrder(TypedDict):
    """A `Framing`, with where things have just happened."""

    focus: Sequence[tuple[int, int]]
    action: Sequence[tuple[int, int]]
    textSize: float
    margin: float
    showsAll: bool
    bounds: NotRequired[Mapping[str, float]]
    #: Whether the viewer is to decide.
    isAsked: bool
    #: Whether the focus must be shown even if the player has taken the camera over, as a hint must.
    insists: bool


#: The name and the detail of an event for a host page, as `docs/embedding.md` lists them.
HostEvent: TypeAlias = tuple[str, Mapping[str, object]]


class Orders(TypedDict, total=False):
    """What the page must do besides drawing."""

    save: Save
    progress: ProgressEntries
    keep: KeptSet
    draft: KeptDraft
    branch: NewGame
    #: A record's text.
    download: str
    file: TextFile
    zip: Zip
    #: Addresses.
    visit: str
    copy: str
    print: str
    #: As a screen opens: the address whose sheets the browser's own Print gives.
    printable: str
    sheets: Sheets
    embed: Embed
    share: Share
    figure: FigureOrder
    #: Parameters to set in the page's address.
    address: Mapping[str, str]
    #: A later reply cancels what is `next`, whereas a job `aside` goes on for as long as the screen lasts.
    next: Next
    aside: Job | None
    #: Whether to start the second worker before it is needed.
    bots: bool
    motion: Animation
    camera: CameraOrder
    #: Each with its time, in milliseconds at the normal pace.
    sounds: Sequence[tuple[str, int]]
    announce: str
    #: What to say for a moment, above the screen.
    notice: str
    news: list[HostEvent]
    #: Changes with each new question, so that the page can drop a press that was meant for the last.
    question: int
    viewer: int | None


class Drawn(Orders):
    screen: str
    title: str
    state: str
    #: Markup by element id: only those parts that have changed.
    parts: Mapping[str, str]
    skeleton: NotRequired[str]


Reply: TypeAlias = Drawn | NewGame | NewDraft | Refusal | Orders
