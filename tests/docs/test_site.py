"""`make docs`, and the faults that it must not pass."""

import re
import shutil

import pytest

import fliperama
from build_config.manual import build
from tests.support.program import ROOT

pytestmark = pytest.mark.slow


def test_the_site_builds_and_its_search_knows_the_guides_and_the_reference(tmp_path):
    assert build(ROOT, tmp_path) == 0
    index = (tmp_path / "html" / "searchindex.js").read_text("utf-8")
    assert all(word in index for word in ("Coming from Ursina", "add_many", "cut_jump"))


def test_the_readmes_links_lead_to_files():
    links = re.findall(r"\]\(([^)#]+)", (ROOT / "README.md").read_text("utf-8"))
    assert len(links) > 10
    assert [link for link in links if not (ROOT / link).is_file()] == []


def test_it_fails_on_a_broken_link_and_on_an_undocumented_name(tmp_path, monkeypatch, capfd):
    for folder in ("docs", "examples"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "CHANGELOG.md", tmp_path)
    with (tmp_path / "docs" / "makers" / "input.md").open("a") as page:
        page.write("\n[One](nowhere.md) and [two](cameras.md#no-such-heading).\n")
    monkeypatch.setattr(fliperama.World.tick, "__doc__", None)
    assert build(tmp_path, tmp_path / "site") == 1
    told = capfd.readouterr().err
    assert all(fault in told for fault in ("nowhere", "no-such-heading", "World.tick is public"))
