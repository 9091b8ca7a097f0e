"""“Play with your own box”, through the worker's interface."""

import base64
import io
import json
import zipfile
from itertools import cycle

import pytest

from components.boxes import BRITTANY, brittany, built_in, check, files_of, game_of, put
from playing import Tab, random_record
from rotonde.components import files
from rotonde.core import links
from rotonde.core import record as records
from rotonde.core.messages import LANGUAGES
from rotonde.games import registry


def opened(address, given=None, kept=None, lang="en"):
    dropped = [
        {"name": name, "size": len(content), "content": base64.b64encode(content).decode()}
        for name, content in files_of(given or {}).items()
    ]
    tab = Tab("#/", lang=lang)
    return tab.send(do="open", address=address, record=None, progress={}, dropped=dropped, set=kept)


@pytest.mark.parametrize(("game_id", "lang"), list(zip(registry.with_tables(), cycle(LANGUAGES))))
def test_a_downloaded_set_can_be_dropped_back(game_id, lang):
    tab = opened(f"#/box/{game_id}", lang=lang)
    assert "components." not in tab.text("content")
    download = tab.command("download").reply["zip"]
    content = base64.b64decode(download["content"])
    assert zipfile.ZipFile(io.BytesIO(content)).read("set.csv").decode("utf-8-sig")[4] == ",;"[lang == "fr"]
    kept = opened("#/box", {download["name"]: content}).reply["keep"]
    assert (kept["game"], kept["id"]) == (game_id, check(built_in(game_id)).own_set.digest)


def test_one_edited_file_is_laid_over_the_built_in_set():
    tables = put(built_in("france"), "big-tickets.csv", 2, points=30)
    tab = opened("#/box/france?map=big", {"big-tickets (1).csv": tables["big-tickets.csv"]})
    assert tab.reply["keep"]["id"] == check(tables).own_set.digest
    assert f"#/play/france?set={tab.reply['keep']['id']}&map=big&seats=human,normal,normal" in tab.found(
        "href"
    )


def test_a_new_map_stands_alone_and_can_be_edited_later():
    tables = brittany()
    del tables["set.csv"]
    for given in (tables, {"map.zip": files.zipped(files_of(tables))}):
        kept = opened("#/box/france", given).reply["keep"]
        assert kept["id"] == check(brittany()).own_set.digest
    edited = put(brittany(), "routes.csv", 2, colour="green")
    tab = opened(f"#/box/france?set={kept['id']}", {"routes.csv": edited["routes.csv"]}, kept["files"])
    assert tab.reply["keep"]["id"] == check(edited).own_set.digest


@pytest.mark.parametrize(
    ("given", "told"),
    [
        (
            put(brittany(), "routes.csv", 4, to="<i>Carhaix"),
            "routes.csv ligne 4 La ville '<i>Carhaix' est inconnue",
        ),
        ({"holiday.jpg": b""}, "Aucun fichier n’est un tableau de ce jeu"),
        ({"towns.xlsx": b""}, "Enregistrez chacune de ses feuilles en CSV"),
    ],
)
def test_faults_are_listed_and_nothing_is_kept(given, told):
    tab = opened("#/box/france", given, lang="fr")
    assert told in tab.text("content")
    assert "keep" not in tab.reply
    assert "start" not in tab.found("id")


def test_set_up_offers_what_the_set_allows():
    own_set = check(brittany()).own_set
    tab = opened(f"#/setup/france?set={own_set.digest}", kept=own_set.files)
    assert [name for name in tab.found("id") if name.startswith(("players-", "map-"))] == ["players-3"]
    assert own_set.digest in tab.found("value")
    assert "is not on this device" in opened(f"#/play/france?set={own_set.digest}").text("content")
    assert "#/box/france" in opened("#/setup/france").found("href")


def test_a_saved_game_brings_its_set_to_another_device():
    tab = Tab("#/play/france?save=1", (BRITTANY.parent / "record-v1-france-own-set.json").read_text("utf-8"))
    assert "Quimper" in tab.skeleton
    assert tab.reply["keep"]["id"] == check(brittany()).own_set.digest


def test_links_carry_the_set_or_say_why_they_cannot(monkeypatch):
    game = game_of(brittany())
    ended = Tab("#/play/france?save=1", records.write(random_record(game, 1)))
    rematch = next(href for href in ended.found("href", "curtain") if href.startswith("#/play"))
    assert f"set={game.own_set.digest}" in rematch
    assert "Quimper" in Tab(ended.command("share").reply["copy"]).skeleton

    playing = Tab("#/play/france?save=1", records.write(random_record(game, 1, 9)))
    embedded = Tab(playing.command("embed").reply["embed"]["address"])
    assert json.loads(embedded.record)["set"] == game.own_set.files
    assert "cannot be made with your own box" in Tab(playing.command("compose").reply["visit"]).text("bench")

    monkeypatch.setattr(links, "MAX_LENGTH", 500)
    for tab, command in ((ended, "share"), (playing, "embed")):
        assert "do not fit in a link" in tab.command(command).text("remark")
        assert not {"copy", "embed"} & tab.reply.keys()
