"""The commands that the docs show run as shown, on the files that they show."""

import io
import re
import shlex
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest
from borewise.knowledge.loader import load_pack, shipped_packs
from borewise.views.documents.catalogue import catalogue
from jobs import sampled

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
# Their commands are among those that the README and the first consultation run.
SLOW = {"design", "engineering", "planning", "documents"}
BLOCK = re.compile(r"(?:<!-- file: (\S+?)(, continued)? -->\n)?```(\w*)\n(.*?)```", re.S)


def follow(page, cli, tmp_path):
    """Writes the page's files and runs its commands, in order."""
    for name, continued, language, text in BLOCK.findall(page.read_text("utf-8")):
        if name:
            (path := tmp_path / name).parent.mkdir(exist_ok=True)
            path.write_text((path.read_text() if continued else "") + text)
        elif language == "python":
            subprocess.run([sys.executable, "-c", text], check=True, capture_output=True, cwd=tmp_path)
        elif language == "console":
            command, *typed = (line[2:].partition("  #")[0] for line in text.splitlines())
            with mock.patch("sys.stdin", io.StringIO("\n".join(typed))):
                result = cli(*shlex.split(command)[1:])
            assert (result.err, "Last step: stop → go" in result.text) == ("", True)
        for line in text.splitlines() if language == "sh" else ():
            program, *arguments = shlex.split(line, comments=True)
            result = cli(*arguments)
            assert (program, result.code) == ("borewise", 0), f"{line}\n{result.err}"


@pytest.mark.parametrize("page", sampled(PAGES, lambda page: page.stem not in SLOW), ids=lambda page: page.name)
def test_a_pages_commands_run(cli, tmp_path, monkeypatch, page):
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    follow(page, cli, tmp_path)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_links_lead_somewhere(page):
    for link in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text("utf-8")):
        assert (page.parent / link).exists(), link


def test_the_tutorial_ends_as_it_says(cli, tmp_path):
    follow(ROOT / "docs" / "tutorial.md", cli, tmp_path)
    result = cli("plan", "our-pit.yaml", "--json").json
    assert len(load_pack("pit").rules) == 10
    assert (result["before"]["verdict"], result["actions"][0]["id"]) == ("stop", "shore")
    cli("template", "--pack", "pit", "--simulated", "60", "-o", "pits.csv")
    assert cli("train", "pits.csv", "--pack", "pit", "-o", "model", "--json").json["records"] == 60


@pytest.mark.parametrize("name", shipped_packs())
def test_the_catalogue_is_up_to_date(name):
    assert (ROOT / "docs" / "catalogue" / f"{name}.md").read_text("utf-8") == catalogue(load_pack(name)), (
        "run `make docs`"
    )
