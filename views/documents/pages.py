"""Self-contained HTML pages. Everything put into a template is escaped, and loses its control characters."""

from collections.abc import Iterable

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from ..wording.sections import Cloud, Section
from .figures import lines_svg, scatter_svg
from .printable import printable


def _as_text(value: object) -> object:
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def render(template: str, **context: object) -> str:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        finalize=_as_text,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template(template).render(**context)


def sections_html(title: str, sections: Iterable[Section]) -> str:
    def plots(section: Section) -> list[tuple[str, object]]:
        return [
            (plot.title, scatter_svg(**vars(plot)) if isinstance(plot, Cloud) else lines_svg(**vars(plot)))
            for plot in section.plots
            if isinstance(plot, Cloud) or plot.lines
        ]

    return render("sections.html", title=title, sections=list(sections), plots=plots)
