"""Tab completion, in the form that prompt_toolkit takes. It is imported only at a keyboard."""

from collections.abc import Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from ..terminal.screen import CONTROLS
from .lines import Completions


class TabCompleter(Completer):
    def __init__(self, completions: Completions) -> None:
        self.completions = completions

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        for text, replaced, meaning in self.completions(document.text_before_cursor):
            yield Completion(text, -replaced, display_meta=meaning.translate(CONTROLS))
