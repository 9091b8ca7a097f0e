"""The strong bot and the review, in the browser."""

import pytest
from playwright.sync_api import expect

import rotonde
from browser import probe
from browser.harness import wait_until
from browser.player import ONLINE, arrive, check_screen, click, exported, visit
from rotonde.core import links
from rotonde.core.history import History
from rotonde.core.record import Record


@pytest.mark.slow
def test_a_review_leads_to_a_second_try_with_a_hint_and_leaves_the_game_as_it_was(new_context, site):
    history, bots = History(rotonde.game("express"), 2), [rotonde.bot("easy", 1), rotonde.bot("normal", 1)]
    while (seat := history.state.seat) is not None:
        history.play(bots[seat].choose(history.state))
    record = Record(history, ("human", "strong"))
    page = new_context(**ONLINE).new_page()
    visit(page, f"{site.url}#/replay/{links.replay_code(record)}?pace=0")
    page.get_by_role("button", name="Review").click()
    page.wait_for_selector('.review[aria-busy="false"]')
    expect(page.locator(".plot .curve")).to_have_count(2)
    check_screen(page)
    click(page, "[data-command=slip-0]")
    expect(page.locator(".review")).to_contain_text("Better:")
    page.get_by_role("button", name="Try it again").click()
    assert arrive(page, "play") == "ready"
    again = exported(page)
    assert again["practice"]
    assert again["moves"] == [str(step.move) for step in record.history.steps[: len(again["moves"])]]
    click(page, "[data-command=hint]")
    expect(page.locator("#remark .reason")).not_to_be_empty()


@pytest.mark.slow
def test_a_job_that_is_no_longer_wanted_is_stopped_and_the_next_is_answered(page, host):
    page.goto(host.url)
    assert probe.start(page) is None
    page.evaluate("""async () => {
      const python = document.querySelector("link[href$='/python.js']").href;
      window.thinker = new (await import(new URL("thinker.js", python))).Thinker();
      await thinker.think({ eval: "1" });
      window.endless = thinker.think({ exec: "while True: pass" });
      thinker.keepOnly({ exec: "while True: pass" });
    }""")
    _, busy = page.workers
    page.wait_for_timeout(1000)
    assert busy in page.workers
    answers = page.evaluate("""() => {
      thinker.keepOnly({ eval: "2 + 2" });
      return Promise.all([endless, thinker.think({ eval: "2 + 2" })]);
    }""")
    assert answers == [None, 4]
    wait_until(page, lambda: busy not in page.workers)
