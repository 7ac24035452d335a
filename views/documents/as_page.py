"""A document as one self-contained HTML page."""

from .blocks import TONES, Document, Figure
from .figures import chart_svg
from .pages import render

FIGURE_WIDTH = 8.2  # in


def page_bytes(document: Document) -> bytes:
    def plot(figure: Figure) -> object:
        return chart_svg(figure.chart, (FIGURE_WIDTH, figure.height))

    blocks = [(type(block).__name__, block) for block in document.blocks]
    return render("document.html", document=document, blocks=blocks, plot=plot, tones=TONES).encode()
