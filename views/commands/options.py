"""The arguments and options that several commands take."""

from collections.abc import Callable
from datetime import datetime
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Literal, TypeVar

from typer import Argument, Option

from ...engine.workflows.options import PlanOptions

File = Annotated[Path, Argument(help="A project file.")]
FileOrTable = Annotated[Path, Argument(help="A project file, or a CSV or XLSX table of crossings.")]
Records = Annotated[Path, Argument(help="A CSV or XLSX table of finished jobs, with their outcomes.")]
AsJson = Annotated[bool, Option("--json", help="Print one JSON document, in SI base units.")]
Detail = Annotated[bool, Option("--detail", "--all", help="Show everything.")]
Pack = Annotated[
    str | None, Option(help="hdd, another method such as auger_bore, river, tbm, rock, or your own pack's folder.")
]
Prior = Annotated[
    str, Option(help="shipped; knowledge, without any shipped fit to public records; or an earlier model's folder.")
]
Out = Annotated[Path | None, Option("-o", "--output", help="The file to write.")]
NeededOut = Annotated[Path, Option("-o", "--output", help="Where to write it.")]
Force = Annotated[bool, Option("--force", help="Let -o replace any file but a project, a history or an input.")]
Author = Annotated[str | None, Option(help="Who to name in the history; your login name by default.")]
Note = Annotated[str, Option(help="A note for the history.")]


Budget = Annotated[str | None, Option(metavar="AMOUNT", help="The most to spend.")]
SpendAll = Annotated[bool, Option("--spend-all", help="Spend the budget for as long as that lowers the loss at all.")]
Target = Annotated[str | None, Option(metavar="[EVENT=]P", help="A chance of trouble, or of one event, to reach.")]
Require = Annotated[list[str] | None, Option(metavar="ACTION", help="An action that must be in the plan.")]
Forbid = Annotated[list[str] | None, Option(metavar="ACTION", help="An action that must not be.")]
Today = Annotated[datetime | None, Option(formats=["%Y-%m-%d"], help="The day from which lead times count.")]
Encoding = Annotated[str | None, Option(help="The file's text encoding, such as cp1250, if it cannot be told.")]

_READING = {
    "pack": Pack,
    "model": Annotated[Path | None, Option(help="A folder written by `borewise train`.")],
    "settings": Annotated[Path | None, Option(help="Your company's settings file.")],
    "encoding": Encoding,
    "decimal": Annotated[
        Literal["point", "comma"] | None, Option(help="A table's decimal mark, if it cannot be told.")
    ],
    "sheet": Annotated[str | None, Option(help="The workbook's sheet, if several hold crossings.")],
    "bare_numbers": Annotated[
        Literal["si", "us"] | None, Option(help="The units of a table's numbers that name none.")
    ],
    "map": Annotated[Path | None, Option(help="What a table's own headings and words stand for: see `borewise map`.")],
    "defaults": Annotated[Path | None, Option(help="A YAML file of answers for every row that leaves them blank.")],
}
PROJECT = ("pack", "model", "settings", "encoding")
RECORDS = ("pack", "settings", "encoding", "decimal", "sheet", "bare_numbers", "map")
TABLE = tuple(_READING)

Command = TypeVar("Command", bound=Callable[..., None])


def reads(*names: str) -> Callable[[Command], Command]:
    """Gives a command these options for reading its input. They reach it as its `**reading`."""

    def extended(command: Command) -> Command:
        own = [
            parameter
            for parameter in signature(command).parameters.values()
            if parameter.kind is not parameter.VAR_KEYWORD
        ]
        shared = [Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=_READING[name]) for name in names]
        vars(command)["__signature__"] = Signature([*own, *shared])
        command.__annotations__ = {parameter.name: parameter.annotation for parameter in (*own, *shared)}
        return command

    return extended


def plan_options(
    budget: Budget, target: Target, require: Require, forbid: Forbid, today: Today, spend_all: bool = False
) -> PlanOptions:
    return PlanOptions(
        budget=budget, target=target, require=require, forbid=forbid, today=today and today.date(), spend_all=spend_all
    )
