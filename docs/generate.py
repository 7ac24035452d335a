"""Writes the rule catalogue from the packs; with `pictures`, the README's pictures from real output."""

import contextlib
import io
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import borewise
from borewise.knowledge.loader import load_pack, shipped_packs
from borewise.views.consulting import checklist
from borewise.views.consulting.lines import MARK
from borewise.views.documents.catalogue import catalogue
from borewise.views.documents.figures import chart_svg
from borewise.views.terminal.assessment import assessment_screen
from borewise.views.terminal.screen import faint, printable, terminal
from rich.terminal_theme import MONOKAI

DOCS = Path(__file__).parent
TERMINAL = '<body style="margin: 0; background: {background}; color: {foreground}"><style>{stylesheet}</style>'
TERMINAL += '<pre style="margin: 16px; font: 15px/1.2 DejaVu Sans Mono, monospace">{code}</pre>'


def screenshot(page, name, width, height):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "page.html")).write_text('<meta charset="utf-8">' + page, "utf-8")
        options = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"]
        options += ["--disable-component-update", "--disable-sync", "--hide-scrollbars", f"--user-data-dir={folder}"]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            options.append("--no-sandbox")
        options += [f"--window-size={width},{height}", f"--screenshot={DOCS.resolve() / 'pictures' / name}"]
        subprocess.run(
            [shutil.which("chromium") or "chromium", *options, path.as_uri()], check=True, capture_output=True
        )


def terminal_picture(parts, name):
    console = terminal(record=True, file=io.StringIO(), force_terminal=True, color_system="truecolor")
    console.print(printable(*parts))
    lines = console.export_text(clear=False).count("\n")
    screenshot(console.export_html(theme=MONOKAI, code_format=TERMINAL), name, 760, 18 * lines + 36)


def pictures():
    os.environ["COLUMNS"] = "80"
    # From a folder of its own, so that the screen names no path of this machine.
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        shutil.copy(borewise.example("canton"), "canton.yaml")
        terminal_picture(assessment_screen(borewise.assess(borewise.load("canton.yaml"))), "terminal.png")
    best = borewise.plan(borewise.load(borewise.example("illustrative-creek")), budget=20_000)
    ticks = checklist.Checklist(best, 24, set(range(len(best.actions))))
    terminal_picture([f"{MARK}plan 20000\n", *ticks.lines(), faint(checklist.KEYS), MARK], "consultation.png")
    designed = borewise.design(borewise.load(borewise.example("river-and-levee"))).after
    section = chart_svg(designed.case.display.chart(designed.charts[0]), (10, 3.3))
    screenshot(f'<body style="margin: 8px">{section}', "section.png", 980, 335)
    with tempfile.TemporaryDirectory() as folder:
        borewise.report(designed.case, path := Path(folder, "summary.html"), kind="summary")
        screenshot(path.read_text("utf-8"), "report.png", 1000, 1010)


if __name__ == "__main__":
    for name in shipped_packs():
        (DOCS / "catalogue" / f"{name}.md").write_text(catalogue(load_pack(name)), "utf-8")
    if "pictures" in sys.argv:
        pictures()
