"""Firefox and WebKit, driven by Selenium: the start, a game, a puzzle, an embed and an offline reload."""

import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

import rotonde
from browser.harness import PATIENCE, Host
from playing import Tab

pytestmark = pytest.mark.slow


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on the PATH: see docs/site.md"
    return found


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    libraries = Path("/usr/lib", sysconfig.get_config_var("MULTIARCH"))
    options.binary_location = program("MiniBrowser", *map(str, libraries.glob("webkit*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, WebKitService(program("WebKitWebDriver")))


@pytest.fixture
def screen(monkeypatch):
    """WebKitGTK has no headless mode."""
    with subprocess.Popen(
        [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"],
        stdout=subprocess.PIPE,
    ) as server:
        monkeypatch.setenv("DISPLAY", f":{int(server.stdout.readline())}")
        yield
        server.terminate()


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    if request.param is webkit:
        request.getfixturevalue("screen")
    with request.param() as driver:
        driver.set_window_size(1280, 860)
        yield driver


def find(driver, selector):
    wait = WebDriverWait(driver, PATIENCE / 1000, 0.05, [WebDriverException])
    return wait.until(lambda _: driver.find_element(By.CSS_SELECTOR, selector), selector)


def settle(driver, screen):
    body = f'body[data-screen="{screen}"]:is([data-state="ready"], [data-state="over"])'
    return find(driver, body).get_attribute("data-state")


def click(driver, selector, screen):
    find(driver, selector).click()
    return settle(driver, screen)


def log(driver):
    return find(driver, "#log").get_attribute("textContent")


def test_a_game_a_puzzle_an_embed_and_an_offline_reload(driver, site, tmp_path):
    driver.get(f"{site.url}#/?pace=0&lang=en")
    settle(driver, "home")
    click(driver, ".game-convoi a.primary", "play")
    opening = log(driver)
    for _ in range(6):
        click(driver, "[data-command=hint]", "play")
        click(driver, "[data-command=play-hint]", "play")
    played = log(driver)
    assert played != opening

    find(driver, 'body[data-offline="ready"]')
    site.down = True
    # Firefox's driver would force the reload, which goes round the service worker.
    saved = driver.current_url
    driver.get("about:blank")
    driver.get(saved)
    settle(driver, "play")
    assert log(driver) == played

    for game_id in ("france", "express"):
        driver.get(site.url + rotonde.puzzle_links(game_id)[0])
        find(driver, f".briefed.game-{game_id}")
        state = settle(driver, "puzzle")
        while state == "ready":
            for button in (
                "#tools [data-command=hint]",
                "#remark [data-command=hint]",
                "[data-command=play-hint]",
            ):
                state = click(driver, button, "puzzle")
        assert "Solved" in find(driver, "#curtain").get_attribute("textContent")

    address = "#/play/convoi?seed=1&seats=normal,easy&removed=16"
    driver.get(site.url + address)
    find(driver, 'body[data-screen="play"][data-state="over"]')
    assert log(driver).replace(" ", "") == Tab(address).settle().text("log").replace(" ", "")

    site.down = False
    page = f'<script src="{site.url}embed.js"></script><rotonde-board src="#/example/convoi/first-game">'
    (tmp_path / "index.html").write_text(f"<!doctype html><title>Rules</title>{page}</rotonde-board>")
    keeper = Host(tmp_path, "/")
    try:
        driver.get(keeper.url.replace("127.0.0.1", "localhost"))
        shadow = find(driver, "rotonde-board")
        inside = "return arguments[0].shadowRoot.querySelector(arguments[1])"
        driver.execute_script(inside, shadow, "button").click()
        frame = WebDriverWait(driver, 10).until(lambda _: driver.execute_script(inside, shadow, "iframe"))
        driver.switch_to.frame(frame)
        settle(driver, "example")
        assert find(driver, "#table .map").is_displayed()
    finally:
        keeper.close()
