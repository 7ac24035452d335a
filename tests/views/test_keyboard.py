"""Whole consultations at a keyboard: the installed program in a pseudo-terminal of 80 by 24."""

import os
import shutil
import time

import borewise
import pexpect
import pyte
import pytest
from borewise.data.examples import example
from borewise.engine.interview.consultation import Interview, Prompt
from borewise.knowledge.loader import shipped_packs
from borewise.views.consulting import Lines
from borewise.views.consulting.prompts import prompt_lines
from conftest import PROGRAM

UP, DOWN, TAB = "\x1b[A", "\x1b[B", "\t"


class Terminal:
    def __init__(self, folder, *arguments):
        environment = {key: value for key, value in os.environ.items() if key not in ("COLUMNS", "LINES")}
        environment |= {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
        self.screen = pyte.Screen(80, 24)
        self.stream = pyte.Stream(self.screen)
        self.program = pexpect.spawn(
            PROGRAM, list(arguments), cwd=folder, env=environment, dimensions=(24, 80), encoding="utf-8"
        )

    @property
    def text(self):
        return "\n".join(" ".join(line.split()) for line in self.screen.display)

    def shows(self, *words):
        """Waits until all are in view together, above a prompt."""
        deadline = time.monotonic() + 60
        while not (all(word in self.text for word in words) and "\u203a" in self.screen.display[self.screen.cursor.y]):
            assert time.monotonic() < deadline, f"{words} not in:\n{self.text}"
            try:
                self.stream.feed(self.program.read_nonblocking(65536, 0.1))
            except pexpect.TIMEOUT:
                continue

    def press(self, keys, *then):
        self.program.send(keys)
        self.shows(*then)

    def leave(self):
        self.program.send("quit\r")
        self.program.expect(pexpect.EOF, timeout=120)
        self.program.close()
        return self.program.exitstatus


def test_a_plan_is_ticked_accepted_and_done(tmp_path):
    job = shutil.copy(example("street-duct"), tmp_path / "job.yaml")
    terminal = Terminal(tmp_path, "consult", "job.yaml")
    terminal.shows("STOP", "serious loss")
    terminal.press(f"why utility_st{TAB}", "why utility_strike")
    terminal.press("\r", "for a typical job", "A number opens a branch")
    # Under an explanation a number opens a branch, and never answers the question.
    before = job.read_bytes()
    terminal.press("1\r", "Back to: Utility strike")
    terminal.press("plan 1000\r", ">[x] 1 Expose", "once they are done GO")
    terminal.press(" ", ">[ ] 1 Expose", "once they are done STOP")
    terminal.press("1\r", ">[x] 1 Expose", "once they are done GO")
    terminal.press("good\r", "not taken as its answer")
    assert job.read_bytes() == before
    terminal.press("plan 1000\r", ">[x] 1 Expose")
    terminal.press("accept\r", "accepted Expose")
    terminal.press("done 1\r", "stop → go")
    terminal.press("undo\r", "go → stop")
    terminal.press(UP + UP, "\u203a done 1")
    terminal.press("\r", "stop → go")
    assert terminal.leave() == 0
    assert borewise.assess(borewise.load(job)).verdict == "go"


def test_a_newcomer_starts_with_no_arguments_and_reads_a_long_screen_by_the_page(tmp_path):
    terminal = Terminal(tmp_path)
    terminal.shows("What is the crossing called?")
    terminal.press("Mill Creek\r", "Which phase", "serious loss")
    assert "USD" not in terminal.text
    terminal.press("show --detail\r", "mill-creek", "Enter for more")
    terminal.press("q\r", "Which phase")
    terminal.press("tender\r", "pass under")
    assert terminal.leave() == 0
    assert "phase: tender" in (tmp_path / "mill-creek.yaml").read_text()


@pytest.mark.parametrize("name", shipped_packs())
def test_every_question_fits_the_screen_under_the_status(name, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    interview, lines = Interview(borewise.load({}, pack=name)), Lines()
    pack = interview.case.pack
    prompts = [Prompt((attribute,)) for attribute in pack.attributes.values()]
    prompts += [
        Prompt(tuple(map(interview.attribute, item.asks)), item.title) for item in pack.header.checklists.values()
    ]
    heights = {
        prompt.title or prompt.names[0]: len(lines.rendered(prompt_lines(interview.case, prompt, brief=True)))
        for prompt in prompts
    }
    # A blank line, two of status, one of keys and the prompt itself.
    assert {asked: height for asked, height in heights.items() if height > 24 - 5} == {}
