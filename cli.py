"""Assembles the commands. The exit code is 0 for a result, 1 for a failed check, and 2 for bad input."""

import gc
import sys
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from .knowledge.problems import InputError
from .version import VERSION
from .views import terminal
from .views.commands import (
    assessing,
    designing,
    handing_over,
    histories,
    learning,
    methods,
    monitoring,
    packs,
    planning,
    starting,
    tables,
    tracking,
)
from .views.commands.output import with_flag
from .views.terminal.streams import guarded_streams

# By the stage of the job, each command under an example of its use, which starts with its name.
STAGES: dict[str, dict[str, Any]] = {
    "Start here": {
        "demo": starting.demo,
        "example canton -o canton.yaml": starting.copy_example,
    },
    "Describe the crossing": {
        "consult mill-creek.yaml --units us": starting.consult,
        "import mill-creek.yaml borings.ags cone.gef --at BH1=120m": starting.import_boreholes,
        "import-ags mill-creek.yaml borings.ags": starting.import_boreholes,
        "map route.csv -o route.map.yaml": tables.write_map,
        'row route.csv "Mill Creek" -o mill-creek.yaml': tables.row,
    },
    "Design and choose the method": {
        "design river-and-levee.yaml -o designed.yaml": designing.design,
        "methods canton.yaml --detail": methods.methods,
        'calc scour-depth "diameter=24 in" "velocity=2.5 m/s" "water_depth=4 m"': assessing.calc,
    },
    "Assess and plan": {
        "assess canton.yaml --detail": assessing.assess,
        "why canton.yaml utility_strike": assessing.why,
        "plan canton.yaml --budget 5000": planning.plan,
        'whatif canton.yaml --set x78=yes --set "x3=300 ft"': assessing.whatif,
        "compare canton.yaml@1 canton.yaml": assessing.compare,
    },
    "Tender": {
        "questionnaire canton.yaml -o questions.xlsx": handing_over.questionnaire,
        "tender canton.yaml north.xlsx south.xlsx -o award.docx": handing_over.tender,
    },
    "On site": {
        "monitor canton.yaml monday.csv tuesday.csv --record": monitoring.monitor,
        "track canton.yaml --done make_one_call --by 'Site engineer'": tracking.track,
    },
    "Hand over": {
        "report canton.yaml --kind summary -o summary.docx": handing_over.report,
        "audit canton.yaml --record --note 'after borings'": histories.audit,
    },
    "Learn from finished jobs": {
        "template -o records.xlsx": tables.template,
        "gather jobs/*.yaml -o records.xlsx": tables.gather,
        "profile records.xlsx -o profile.html": learning.profile,
        "train records.xlsx -o our-model": learning.train,
        "evaluate records.xlsx --event e15 -o scores.html": learning.evaluate,
    },
    "Your own prices and rules": {
        "settings -o company.yaml": starting.write_settings,
        "knowledge check --pack hdd": packs.check,
        "knowledge show x81": packs.show,
        "knowledge graph e15 --depth 3 -o collapse.dot": packs.graph,
        "study jamming_bayes --pack tbm --given overcut=5cm": learning.study,
    },
}


class ByStage(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, self.commands))
        for stage, usages in STAGES.items():
            names = dict.fromkeys(usage.split()[0] for usage in usages)
            with formatter.section(stage):
                formatter.write_dl([(name.ljust(width), self.commands[name].get_short_help_str(200)) for name in names])


app = typer.Typer(
    cls=ByStage,
    help="A risk consultant for underground crossings. Start with: borewise consult",
    invoke_without_command=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"borewise {VERSION}")
        raise typer.Exit


@app.callback()
def _options(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    if context.invoked_subcommand is None:
        starting.welcome()


knowledge = typer.Typer(no_args_is_help=True)
app.add_typer(
    knowledge, name="knowledge", help="Check, read and export a pack.", epilog="Example: borewise knowledge show e15"
)
COMMANDS = {usage: command for usages in STAGES.values() for usage, command in usages.items()}
for usage, command in COMMANDS.items():
    group = knowledge if usage.startswith("knowledge ") else app
    name = usage.removeprefix("knowledge ").split()[0]
    described = "Another name for import." if name == "import-ags" else None
    group.command(name, help=described, epilog=f"Example: borewise {usage}")(command)


def main() -> None:
    with guarded_streams():
        try:
            app(prog_name="borewise")
        except InputError as error:
            terminal.complain(map(with_flag, error.problems))
            sys.exit(2)


def run() -> None:
    """The installed program."""
    # A run is short, and its start makes many objects and frees few. Python's own clearing up at exit is slow too.
    gc.set_threshold(700_000)
    try:
        main()
    finally:
        gc.freeze()
