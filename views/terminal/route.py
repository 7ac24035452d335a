"""A route of crossings on screen, ranked or with one budget spread over it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path

from rich.console import RenderableType
from rich.text import Text

from ...engine.assessing.route import WHOLE, Route
from ...engine.assessing.screening import LEVELS
from ...engine.planning.portfolio import Portfolio, RouteAction
from ...engine.rules.verdict import FEASIBILITIES, VERDICTS
from ...knowledge.arrays import TRUE
from ...knowledge.pack import Pack
from ...knowledge.problems import listed, some
from ...knowledge.writing.display import counted, figures, percent
from ..wording.plan import CONFIRM_LINES, FIRST_LINES, GROUP_TITLES
from ..wording.screening import CAUTION, level_text
from .screen import VERDICT_STYLES, basis_line, bullets, faint, heading, listing
from .unread import unread_lines

SHOWN = 20
# The most crossings that are named in one line.
NAMED = 6


def _verdict(verdict: str) -> Text:
    return Text(verdict, f"bold {VERDICT_STYLES[verdict]}")


def route_screen(route: Route, detail: bool = False) -> Iterator[RenderableType]:
    pack, currency, counts = route.adviser.pack, route.adviser.settings.currency, Counter(route.verdicts)
    tally = ", ".join(f"{counts[verdict]:,} {verdict}" for verdict in VERDICTS if counts[verdict])
    total, designs = figures(route[WHOLE, "expected_loss"].sum()), Counter(route.feasibilities)
    yield Text.assemble(
        (counted(len(route.table), "crossing"), "bold"), f": {tally}. Expected loss {currency} {total}."
    )
    yield Text(f"As drawn: {', '.join(f'{designs[name]:,} {name}' for name in FEASIBILITIES if designs[name])}.")
    unknown = (row for row in range(len(route.table)) if route.feasibilities[row] == "not known")
    screened = {row: screening for row in unknown if (screening := route.screening(row))}
    if levels := Counter(level for level, _ in screened.values()):
        tally = ", ".join(f"{levels[level]:,} {level_text(pack, level)}" for level in LEVELS if levels[level])
        yield Text(f"Screening of those not known: {tally}. {CAUTION}")
    yield ""
    if unread := route.table.awaiting_review:
        yield from (*unread_lines(unread, Path(route.table.source), detail), "")
    yield from _due_lines(route, detail)
    table = listing(">#", "Crossing", "Verdict, feasibility", ">Trouble", f">Loss, {currency}", "Chiefly")
    table.columns[2].width = max(map(len, ("feasibility", *designs)))
    table.columns[1].max_width = 24
    for rank, row in enumerate(route.order[: None if detail else SHOWN], 1):
        scattered = (f"Scatter of {listed(margin.targets)}" for margin in route[WHOLE, "margins"][row])
        faults = [name for name in route.holds(row, TRUE) if pack.facts[name].stage != "mobilisation"]
        chiefly = [*map(pack.label, faults), *scattered, *map(pack.label, route.drivers(row))]
        remarks = [Text(chiefly[0])] if chiefly else []
        if row in screened:
            remarks.append(Text(f"Screening: {screened[row][0]}"))
        if route.next_questions[row]:
            remarks.append(faint(f"Ask: {route.next_questions[row]}"))
        table.add_row(
            faint(str(rank)),
            route.table.names.iloc[row],
            Text("\n").join([_verdict(route.verdicts[row]), Text(route.feasibilities[row])]),
            percent(route[WHOLE, "probability"][row]),
            figures(round(route[WHOLE, "expected_loss"][row]), 2),
            Text("\n").join(remarks),
        )
    yield table
    if waiting := _crossings_by_fact(route, route.not_yet_due):
        yield heading("Not yet due, but needed before work starts")
        yield bullets(_fact_texts(route.adviser.pack, waiting, detail))
    more = f"{len(route.table) - SHOWN:,} more. " if len(route.table) > SHOWN and not detail else ""
    yield faint(f"\n{more}-o ranked.xlsx writes every row and event; `borewise row` opens one as a project.")
    yield basis_line(route.adviser.model.basis)


def _crossings_by_fact(route: Route, facts_of: Callable[[int], list[str]]) -> dict[str, list[str]]:
    """The names of the crossings on which each fact stands, the largest risk first."""
    found: dict[str, list[str]] = defaultdict(list)
    for row in route.order:
        for name in facts_of(row):
            found[name].append(route.table.names.iloc[row])
    return found


def _fact_texts(pack: Pack, crossings: Mapping[str, list[str]], detail: bool) -> Iterator[str]:
    for name, names in crossings.items():
        yield f"{pack.label(name).rstrip('.')}: {some(names, None if detail else NAMED)}"


def _due_lines(route: Route, detail: bool) -> Iterator[RenderableType]:
    """The ranking is by risk, so what stops work today is listed ahead of it."""
    pack = route.adviser.pack

    def holds_due(row: int) -> list[str]:
        return [name for name in route.due(row) if name in pack.hold_points]

    texts = list(_fact_texts(pack, _crossings_by_fact(route, holds_due), detail))
    if alarmed := [route.table.names.iloc[row] for row in route.order if route.due(row) != holds_due(row)]:
        texts.insert(0, f"An alarm stands: {some(alarmed, None if detail else NAMED)}")
    if texts:
        yield from (Text("Due now", "bold"), bullets(texts, "✗", "bold red"), "")


def portfolio_screen(portfolio: Portfolio, detail: bool = False) -> Iterator[RenderableType]:
    currency, crossings = portfolio.adviser.settings.currency, portfolio.crossings
    before, after = (
        figures(round(sum(getattr(crossing, when).expected_loss for crossing in crossings)))
        for when in ("before", "after")
    )
    left = f"{currency} {figures(portfolio.left, 9)} is left. " if portfolio.left else ""
    proof = "Proved optimal." if portfolio.optimal else "The best found; not proved optimal."
    yield Text.assemble(
        (f"{currency} {figures(portfolio.cost, 9)} over {counted(len(crossings), 'crossing')}", "bold"),
        f" takes the expected loss from {before} to {after}. {left}{proof}\n",
    )
    if rescues := [
        f"{crossing.name}: {action.title}" for crossing in crossings for action in crossing.changes if action.rescue
    ]:
        yield heading(GROUP_TITLES["now"])
        yield bullets(rescues, "!", "bold red")
        yield ""
    most = None if detail else FIRST_LINES
    ranked = sorted(crossings, key=lambda crossing: -crossing.before.expected_loss)
    table = listing("Crossing", ">Change or buy", ">To confirm", ">Loss before", ">After", "Verdict after")
    for crossing in ranked[:most]:
        spends = (figures(_price(actions)) for actions in (crossing.changes, crossing.confirmations))
        losses = (figures(round(headline.expected_loss), 2) for headline in (crossing.before, crossing.after))
        table.add_row(crossing.name, *spends, *losses, _verdict(crossing.after.verdict))
    yield table
    if changes := [(crossing, action) for crossing in ranked for action in crossing.changes if not action.rescue]:
        yield heading(GROUP_TITLES["change"])
        changes.sort(key=lambda change: (not change[1].mandatory, -change[1].cost) if not detail else ())
        yield bullets(f"{crossing.name}: {action.title}, {figures(action.cost)}" for crossing, action in changes[:most])
    # One question to a contractor settles the same point for every crossing.
    names: dict[str, list[str]] = defaultdict(list)
    costs: Counter[str] = Counter()
    for crossing in ranked:
        for action in crossing.confirmations:
            names[action.title].append(crossing.name)
            costs[action.title] += round(action.cost)
    if names:
        yield heading(GROUP_TITLES["confirm"])
        yield bullets(
            f"{title}: {listed(names[title]) if detail else counted(len(names[title]), 'crossing')}, {figures(cost)}"
            for title, cost in costs.most_common(None if detail else CONFIRM_LINES)
        )
    waiting: dict[str, list[str]] = defaultdict(list)
    for crossing in ranked:
        for hold in crossing.not_yet_due:
            waiting[hold].append(crossing.name)
    if waiting:
        yield heading("Not yet due, and not in this budget")
        if detail:
            yield bullets(_fact_texts(portfolio.adviser.pack, waiting, detail))
        else:
            count = sum(bool(crossing.not_yet_due) for crossing in crossings)
            cost = figures(sum(_price(crossing.later) for crossing in crossings))
            checks = f"{counted(len(waiting), 'check')} before work starts, on {counted(count, 'crossing')}"
            yield f"{checks}, at up to {currency} {cost}."
    if notes := [*portfolio.shortfalls, *portfolio.crossing_shortfalls]:
        yield heading("Take note")
        yield bullets(notes[:most], "!", "yellow")
        if most and notes[most:]:
            yield faint(f"{len(notes) - most:,} more: see --detail.")
    tally = f"{counted(len(changes), 'change')} in all, and {counted(len(names), 'point')} to confirm."
    yield faint(f"\n{tally}" if detail else f"\n{tally} --detail or -o plan.xlsx lists them.")
    yield basis_line(portfolio.adviser.model.basis)


def _price(actions: Iterable[RouteAction]) -> float:
    return sum(action.cost for action in actions)
