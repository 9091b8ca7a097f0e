"""Boards in other people's pages. The host is `localhost` and the site `127.0.0.1`, so they are two sites."""

import re

import pytest
from playwright.sync_api import expect

import rotonde
from browser import hosts
from browser.guests import boards, frame_in, start
from browser.harness import Host, wait_until
from browser.player import (
    DESKTOP,
    GAME,
    ONLINE,
    PHONE,
    arrive,
    click,
    log,
    play_on,
    settle,
    visit,
)
from rotonde.core.files import DATA
from rotonde.games import registry
from rotonde.lessons import examples
from rotonde.site import chromium

SNIPPETS = re.findall(r"```html\n(.*?)```", (DATA / "docs/embedding.md").read_text("utf-8"), re.DOTALL)
TWO_LINES, STEERING, PLAIN_FRAME = SNIPPETS
LISTEN = """() => {
  window.heard = [];
  for (const type of ["ready", "move", "solved", "over"])
    addEventListener(type, (event) => heard.push([type, event.detail]));
}"""


def heard(page, kind):
    return [detail for name, detail in page.evaluate("heard") if name == kind]


def test_two_lines_give_a_still_picture_and_then_a_polite_board(new_context, site, site_folder, publish):
    page = new_context(**DESKTOP).new_page()
    hostile = (
        "<style>* { color: red !important; font-size: 40px; } svg, iframe, button { display: none; }</style>"
    )
    page.goto(
        publish(
            f'{hostile}<main style="width: 700px"><input>{TWO_LINES}</main><div style="height: 200vh"></div>'
        )
    )
    board = page.locator("rotonde-board")
    board.locator(".map").first.wait_for()
    assert sum((site_folder / path).stat().st_size for path in site.downloads()) < 60_000
    assert board.locator("span").evaluate("(e) => getComputedStyle(e).fontSize") == "16px"
    assert board.locator(".words").evaluate("(e) => getComputedStyle(e).fontSize") == "16px"
    board.evaluate("(e) => (e.lang = 'fr')")
    expect(board.locator(".fig-label").first).to_have_text("Votre main")
    board.evaluate("(e) => (e.lang = 'en')")
    assert page.evaluate("document.styleSheets.length + document.adoptedStyleSheets.length") == 1

    board.get_by_role("button", name="Play").click()
    page.focus("input")
    frame = frame_in(board, "example")
    assert page.evaluate("document.activeElement.localName") == "input"
    assert board.bounding_box()["width"] == 700
    assert frame.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert frame.evaluate("() => { try { return !localStorage; } catch { return true; } }"), (
        "storage is denied"
    )

    frame.hover(".stage")
    page.mouse.wheel(0, 200)
    wait_until(page, lambda: page.evaluate("scrollY") > 100)
    assert frame.locator(".lens").evaluate("(e) => getComputedStyle(e).touchAction") == "pan-y"
    frame.click("#full-screen")
    wait_until(page, lambda: frame.evaluate("Boolean(document.fullscreenElement)"))


def test_the_host_hears_and_steers_and_strangers_are_ignored(new_context, publish):
    page = new_context(**DESKTOP).new_page()
    page.goto(publish(STEERING))
    page.evaluate(LISTEN)
    page.click("#game")
    board = page.locator("#board")
    frame = frame_in(board, "play")
    assert frame.get_attribute("html", "data-theme") == "dark"
    wait_until(page, lambda: heard(page, "move"))
    assert heard(page, "ready") == [{"src": "#/play/convoi?seed=7&seats=human,human"}]
    assert heard(page, "move")[0] == {"seat": 0, "move": "reveal"}
    assert page.text_content("#news").startswith("move")

    first = rotonde.puzzle_links("convoi")[0]
    page.evaluate("(src) => board.load(src + '?pace=0')", first)
    arrive(frame, "puzzle")
    # From the wrong window, or of the wrong shape.
    page.evaluate("postMessage({ rotonde: 'solved', detail: {} }, '*')")
    frame.evaluate("postMessage({ rotonde: 'open', address: '#/daily' }, '*')")
    frame.evaluate(
        "for (const m of [null, 'over', { rotonde: 'over', detail: 3 }]) parent.postMessage(m, '*')"
    )
    board.locator("iframe").evaluate(
        "(f) => [null, { rotonde: 'open', address: 3 }].forEach((m) => f.contentWindow.postMessage(m, '*'))"
    )
    while settle(frame) != "over":
        for button in (
            "#tools [data-command=hint]",
            "#remark [data-command=hint]",
            "[data-command=play-hint]",
        ):
            click(frame, button)
    par = rotonde.puzzle(first).par
    wait_until(page, lambda: heard(page, "over"))
    assert heard(page, "solved") == [{"score": par, "par": par}]
    assert [detail["reason"] for detail in heard(page, "over")] == ["solved"]

    page.click("#again")
    wait_until(page, lambda: len(heard(page, "ready")) == 3)
    assert (settle(frame), log(frame)) == ("ready", [])
    board.evaluate("(e) => e.setAttribute('lang', 'fr')")
    frame.get_by_text("Objectif", exact=True).wait_for()
    page.evaluate("(src) => board.load(src)", first[:-5])
    assert "il manque 5 caractères" in frame.inner_text(".cause")
    wait_until(page, lambda: board.bounding_box()["height"] < 400)


@pytest.mark.slow
def test_ten_boards_take_turns_and_an_example_keeps_its_position(playwright, problems, publish):
    # With this argument the browser partitions storage, as users' browsers do, instead of denying it.
    arguments = [*chromium.QUIET, "--disable-features=Translate"]
    with playwright.chromium.launch(executable_path=chromium.executable(), args=arguments) as browser:
        context = browser.new_context(**PHONE)
        context.set_default_timeout(60_000)
        problems.watch(context)
        page = context.new_page()
        puzzles = [rotonde.puzzle_links(game_id)[0] for game_id in registry.with_puzzles()]
        others = [*puzzles, "#/daily", "#/play/express", "#/play/france", "#/play/fracht"][:8]
        page.goto(
            publish(boards(examples.address("convoi") + "?pace=0", "#/play/convoi?seats=easy,easy", *others))
        )
        example, game = page.locator("rotonde-board").nth(0), page.locator("rotonde-board").nth(1)
        wait_until(page, lambda: page.locator("rotonde-board:has(svg:not(.sprite))").count() == 10)
        assert page.workers == []

        frame = start(example, "example")
        while not log(frame):
            click(frame, "[data-command=forward]")
        before = log(frame), frame.inner_text("#brief")
        assert frame.evaluate(
            "async () => [localStorage.length, await indexedDB.databases(), await caches.keys()]"
        ) == [0, [], []]

        game.get_by_role("button").click()
        wait_until(page, lambda: len(page.workers) == 2)
        assert page.locator("iframe").count() == 1
        example.locator(".fig-picture").wait_for()
        assert example.locator(".words").evaluate("(e) => e.lastChild.data") in before[1]
        assert example.get_by_role("button").inner_text() == "Resume"
        frame = start(example, "example")
        assert (log(frame), frame.inner_text("#brief")) == before
        assert len(page.workers) == 1
        assert page.evaluate("document.documentElement.scrollWidth") == 390

        # Taken out of the page while it waits for its turn, a board can still be started later.
        game.evaluate("""async (board) => {
          const next = board.nextSibling;
          board.load();
          await Promise.resolve().then(() => board.remove());
          await new Promise((resolve) => setTimeout(resolve, 700));
          next.before(board);
        }""")
        game.get_by_role("button", name="Resume").click()
        frame = game.locator("iframe").element_handle().content_frame()
        frame.wait_for_selector("#table")
        assert frame.locator("#remark div").count() == 0
        pages = page.evaluate("history.length")
        frame.click("[popovertarget=menu]")
        frame.click("[data-saved=replay]")
        arrive(frame, "replay")
        assert page.evaluate("history.length") == pages


def test_a_bad_src_is_explained_in_place_as_text(new_context, site, publish):
    page = new_context(**DESKTOP).new_page()
    page.goto(
        publish(
            boards(
                "",
                "<img src=x>",
                "#/play/chess",
                "#/example/convoi/none",
                "#!/play/convoi",
                "#/daily.",
                "#/lesson/1.france.0",
            )
        )
    )
    said = page.get_by_role("alert").all_inner_texts()
    assert len(said) == 5
    assert "“<img src=x>”" in said[1]
    assert ("no such game" in said[2], "no such example" in said[3]) == (True, True)
    assert page.get_by_role("button").count() == 2
    assert [path for path in site.downloads() if not path.startswith("pictures/")] == ["embed.js"]


@pytest.mark.slow
def test_a_src_that_only_the_engine_can_refuse_still_shows_its_cause_after_giving_way(new_context, publish):
    page = new_context(**DESKTOP).new_page()
    page.goto(publish(boards("#/play/convoi?players=9", "#/daily")))
    bad, other = page.locator("rotonde-board").all()
    cause = start(bad, "error").inner_text(".cause")
    other.get_by_role("button").click()
    expect(bad.get_by_role("alert")).to_have_text(cause)
    assert bad.get_by_role("button").count() == 0
    bad.evaluate("(board) => (board.src = '#/play/convoi')")
    expect(bad.get_by_role("button")).to_have_text("Play")


@pytest.fixture(params=["element", pytest.param("plain frame", marks=pytest.mark.slow)])
def embedded(request, new_context, publish):
    """Opens a game in another page, in each way, and plays a little."""

    def open_game(rotonde_at):
        page = new_context(**DESKTOP).new_page()
        if request.param == "element":
            page.goto(publish(boards(GAME), rotonde_at))
            frame = start(page.locator("rotonde-board"), "play")
        else:
            page.goto(publish(PLAIN_FRAME.replace("#/play/convoi?lang=fr", GAME), rotonde_at))
            frame = frame_in(page, "play")
        play_on(frame, 3)
        return frame

    return open_game


@pytest.mark.slow
def test_an_embedded_game_has_a_way_back_and_outlives_a_deploy(
    embedded, site_folder, redeployed_folder, problems
):
    problems.expect("404")
    host = Host(site_folder, "/")
    host.faults["*"] = hosts.CLOUDFLARE
    try:
        frame = embedded(host.url)
        before = log(frame)
        way_back = frame.get_by_role("link", name="Back to the game")
        frame.click("[popovertarget=menu]")
        assert way_back.count() == 0
        frame.get_by_role("link", name="Puzzles").click()
        arrive(frame, "puzzles")
        way_back.click()
        arrive(frame, "play")
        assert log(frame) == before

        host.deploy(redeployed_folder)
        frame.click("[data-command=hint]")
        frame.wait_for_selector('link[href*="static-000000000000"]', state="attached")
        assert (arrive(frame, "play"), log(frame)) == ("ready", before)
        click(frame, "[data-command=hint]")
        frame.wait_for_selector("[data-command=play-hint]")
    finally:
        host.close()


@pytest.mark.slow
def test_the_way_back_outlives_a_reload_of_the_frame_at_a_puzzle(embedded, site, redeployed_folder, problems):
    problems.expect("404")
    site.folders["/moving/"] = site.folders[site.path]
    site.headers["Cache-Control"] = "no-cache"
    frame = embedded(f"{site.origin}/moving/")
    before = log(frame)
    frame.evaluate("(hash) => location.replace(hash)", rotonde.puzzle_links("convoi")[0])
    arrive(frame, "puzzle")
    site.folders["/moving/"] = redeployed_folder
    # A puzzle's hint may be known without a second worker, so the first is lost instead.
    frame.page.workers[0].evaluate("setTimeout(() => close())")
    frame.click("#tools [data-command=hint]")
    frame.wait_for_selector('link[href*="static-000000000000"]', state="attached")
    arrive(frame, "puzzle")
    frame.click("[popovertarget=menu]")
    frame.get_by_role("link", name="Back to the game").click()
    arrive(frame, "play")
    assert log(frame) == before


@pytest.mark.parametrize("is_allowed", [True, False])
def test_a_plain_frame_copies_a_link_or_shows_it_to_be_copied(new_context, problems, publish, is_allowed):
    problems.expect("[Pp]ermissions policy")
    page = new_context(**DESKTOP, permissions=["clipboard-read", "clipboard-write"]).new_page()
    refuse = "navigator.share = async () => { throw new DOMException('', 'NotAllowedError') }"
    page.add_init_script(refuse)
    page.route("**/*.wasm.xz", lambda route: None)  # sharing needs no engine
    page.goto(publish(PLAIN_FRAME if is_allowed else re.sub(r' allow="[^"]*"', "", PLAIN_FRAME)))
    frame = page.locator("iframe").element_handle().content_frame()
    frame.wait_for_selector("#loader")
    frame.evaluate("""async () => {
      const { offerLink } = await import(document.querySelector('[href$="share.js"]').href);
      await offerLink({ link: "#/daily", text: "Rotonde" });
    }""")
    frame.click("#share-copy")
    if is_allowed:
        expect(frame.locator("#share-copy")).to_have_text("Copié")
        assert page.evaluate("navigator.clipboard.readText()").endswith("/#/daily")
        frame.click("#share-sheet")
    expect(frame.locator("#share").get_by_role("alert")).to_contain_text("Copiez vous-même")
    selected = "(field) => field.value.slice(field.selectionStart, field.selectionEnd)"
    assert frame.locator("#share-text:focus").evaluate(selected).endswith("/#/daily")


@pytest.mark.slow
def test_a_sandboxed_frame_of_the_hosts_own_copy_leaves_saved_games_alone(new_context, site_folder, publish):
    publish.host.folders["/rules/rotonde/"] = site_folder
    url = publish(PLAIN_FRAME, rotonde_at="/rules/rotonde/")
    page = new_context(**ONLINE).new_page()
    visit(page, f"{url}rules/rotonde/{GAME}")
    saved = page.url
    stored = """async () => {
      const ask = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
      const games = (await ask(indexedDB.open("rotonde"))).transaction("games").objectStore("games");
      return JSON.stringify([await ask(games.getAll()), { ...localStorage }, { ...sessionStorage }]);
    }"""
    before = page.evaluate(stored)
    assert "rotonde-record" in before

    page.goto(url)
    frame = frame_in(page, "play")
    frame.evaluate("(hash) => location.replace(hash)", "#" + saved.partition("#")[2])
    assert "pas sur cet appareil" in frame.inner_text("#remark div")
    click(frame, "#choices [data-action]")
    frame.evaluate("location.replace('#/setup/convoi')")
    arrive(frame, "setup")
    frame.click("#start")
    frame.wait_for_selector("#table")
    assert page.evaluate(stored) == before
    assert frame.locator(".notice").count() == 0


@pytest.mark.slow
def test_our_rules_page_plays_its_examples_and_reads_without_scripts(new_context, site):
    page = new_context(**ONLINE).new_page()
    page.goto(f"{site.url}rules/convoi/fr.html?theme=dark")
    figure = page.locator("figure.example").first
    example = examples.load("convoi", figure.get_attribute("id").removeprefix("example-"))
    captions = [step.caption.text("fr") for step in example.steps]
    assert not figure.locator("ol").is_visible()
    page.emulate_media(media="print")
    assert (figure.locator("ol").is_visible(), figure.get_by_role("button").count()) == (True, 0)
    page.emulate_media(media="screen")
    frame = start(figure, "example")
    assert captions[0] in frame.text_content("#brief")
    assert frame.get_attribute("html", "data-theme") == "dark"

    plain = new_context(**ONLINE, java_script_enabled=False).new_page()
    plain.goto(f"{site.url}rules/convoi/fr.html")
    assert plain.locator("figure.example").first.locator("li:visible").all_text_contents() == captions
