"""For the owner: whether it can be built, why, the other ways, and what is still to be found out."""

from collections.abc import Iterator

from ....engine.handover.dossier import Dossier
from ....engine.methods.comparison import Methods
from ...wording import methods as method_words
from ...wording.assessment import note_texts
from ...wording.checks import results
from ...wording.design import redesign_text
from ...wording.verdict import feasibility_reason
from ..blocks import Banner, Block, Bullets, Cell, Document, Figure, Heading, Rows, Signatures, Table, Text
from .common import basis, description, document, features, findings, listing, screening, section
from .summary import recommendation

ROLES = ("Prepared by", "Checked by", "Accepted for the owner")


def feasibility(dossier: Dossier) -> Document:
    return document(dossier, "Feasibility report", _blocks(dossier))


def _blocks(dossier: Dossier) -> Iterator[Block]:
    plan, now, money = dossier.plan, dossier.now, dossier.case.display.money
    yield Heading("Conclusion")
    yield Banner(now.feasibility, feasibility_reason(now), now.feasibility)
    yield from screening(now)
    yield Text(recommendation(dossier), "Recommendation:")
    high = [
        f"{risk.label} is rated {risk.rating}, and would cost about {money(risk.cost, 2)}."
        for risk in now.ranked
        if risk.limits_feasibility
    ]
    yield Bullets(
        [*findings(now), *high] or ["No hold point is broken, no check fails, and no risk is above tolerance."]
    )
    needed = [action for action in plan.actions if action.group != "confirm" and not action.is_optional]
    if needed:
        yield Heading("Measures required", minor=True)
        rows = [(Cell(action.title, action.step.action.description), money(action.step.cost)) for action in needed]
        yield Table(("Measure", ">Cost"), rows, (5, 1))
    yield Text(
        f"With the whole plan, at {money(plan.cost)}, it would be ‘{plan.after.feasibility}’. The expected loss would "
        f"go from {money(now.expected_loss, 2)} to {money(plan.after.expected_loss, 2)}."
    )
    if plan.redesign:
        yield Text(redesign_text(plan.redesign), "Or redesign.")
    yield Heading("The crossing")
    yield description(dossier.now)
    yield from section(dossier)
    if dossier.case.project.notes:
        yield Text(dossier.case.project.notes)
    yield from checks(dossier)
    yield from other_methods(dossier)
    yield from gaps(dossier)
    yield Heading("Sign-off")
    yield basis(dossier.case)
    yield Signatures(ROLES)


def checks(dossier: Dossier) -> Iterator[Block]:
    now, after, display = dossier.now, dossier.plan.after, dossier.case.display
    yield Heading("Checks")
    yield from features(now)
    if unchecked := [hold.says for hold in now.holds("open") if hold.stage == "design"]:
        yield Text(f"{'; '.join(unchecked)}.", "Not yet checked, either way:", "caution")
    as_designed = results(now)
    later = {result.label: result.text for result in results(after) if result not in as_designed}
    rows = [
        (result.label, Cell(result.text, tone="fails" if result.fails else ""), later.get(result.label, ""))
        for result in as_designed
    ]
    if rows:
        yield Table(("Calculated", ">As designed", ">With the plan, where it differs"), rows, (1, 1, 1))
    else:
        yield Text("No design check could be run on these answers.")
    yield from (Figure(display.chart(chart), 2.6) for chart in now.charts[1:])


def other_methods(dossier: Dossier) -> Iterator[Block]:
    if not (dossier.case.pack.choice and dossier.now.is_planning):
        return
    yield Heading("Other methods")
    if not (methods := dossier.methods):
        yield Text("Too little is known of the crossing to compare them.")
        return
    yield Text(method_words.headline(methods), f"{methods.outcome.capitalize()}.")
    yield Bullets(list(method_words.doubt_texts(methods)))
    first, *rows = method_words.table_rows(methods)
    cells: Rows = [(Cell(name, bold=True), Cell(state, tone=state), *figures) for name, state, *figures in rows]
    yield Table([*first[:2], *(f">{name}" for name in first[2:])], cells, (2, 2, 2, 1.2, 1, 1, 1))
    yield Bullets(list(_reasons(methods)))
    yield Text(" ".join(method_words.basis_texts(methods)), style="soft")


def _reasons(methods: Methods) -> Iterator[str]:
    for option in methods.ranked:
        reasons = " ".join(method_words.reasons(methods, option)[:2])
        yield f"{option.called} ({method_words.geometry(option)}). {reasons}"


def gaps(dossier: Dossier) -> Iterator[Block]:
    now, case = dossier.now, dossier.case
    yield Heading("Gaps in the data")
    holds = (hold for hold in now.holds("open") if hold.stage in ("design", "investigation"))
    awaited = [name for basic in now.missing_basics for name in basic.waiting_for]
    awaited += [name for hold in holds for name in hold.waiting_for]
    others = [name for name in (*now.could_change_verdict, *now.next_questions) if name not in awaited]
    for title, names in (("Needed before a decision", awaited), ("Worth answering next", others)):
        if names:
            yield Heading(title, minor=True)
            yield Bullets([case.pack.attributes[name].question for name in dict.fromkeys(names)])
    for table in dossier.listings(case.pack.handover.survey):
        yield from listing(case, table)
    if notes := note_texts(now):
        yield Heading("Assumptions and notes", minor=True)
        yield Bullets(notes)
