"""A design in words."""

import math

from ...engine.design.designer import Candidate, Nudge, Outcome
from ...knowledge.evaluation.calculation import unit_of
from ...knowledge.problems import listed
from ...knowledge.writing.display import figures, percent
from ...knowledge.writing.phrases import in_sentence

KINDS = {"best": "Best", "cheapest": "Cheapest", "safer": "Safer", "least change": "If changed", "redrawn": "All free"}


def comparison(outcome: Outcome) -> list[list[str]]:
    """A heading, and then a row for each choice and each figure, with a column for each design."""
    designs: list[Candidate] = [*filter(None, [outcome.best]), *outcome.alternatives]
    case = outcome.site.case
    display, names = case.display, dict.fromkeys(choice.of for choice in outcome.site.design.choices)

    def cell(design: Candidate, name: str) -> str:
        value = design.case.known.scalar(name)
        return "as given" if math.isnan(value) else design.case.display.value(name, value)

    rows = [["", *(KINDS[design.kind] for design in designs)]]
    for name in names:
        if any(name in design.sets for design in designs):
            rows.append([case.pack.label(name), *(cell(design, name) for design in designs)])
    rows.append([""] * len(rows[0]))
    totals = {
        "Cost": [design.trial.cost for design in designs],
        "Expected loss": [design.after.expected_loss for design in designs],
        "Together": [design.trial.cost + design.after.expected_loss for design in designs],
    }
    for label, amounts in totals.items():
        rows.append([f"{label}, {display.currency}", *(figures(round(amount), 3) for amount in amounts)])
    chances = [design.after.serious_loss for design in designs if design.after.serious_loss]
    if len(chances) == len(designs):
        rows.append(["Serious loss", *(percent(chance.probability) for chance in chances)])
    return rows


def nudge_text(outcome: Outcome, nudge: Nudge) -> str:
    case, choice = outcome.site.case, outcome.site.choices[nudge.of]
    size = case.display.measure(abs(nudge.by), unit_of(case.pack, nudge.of))
    move = f"To {(choice.more if nudge.by > 0 else choice.less).replace('{size}', size)}"
    if nudge.cost is None or nudge.loss is None:
        return f"{move} breaks {nudge.fails}."
    cost, loss = (case.display.money(abs(amount), 2) for amount in (nudge.cost, nudge.loss))
    risk = f"adds {loss} to" if nudge.loss > 0 else f"takes {loss} off"
    return f"{move} {'costs' if nudge.cost >= 0 else 'saves'} {cost}, and {risk} the expected loss."


def kept_texts(outcome: Outcome) -> list[str]:
    site, texts = outcome.site, []
    if site.fixed:
        texts.append(
            f"Kept as given: {listed(site.fixed)}. To choose them afresh, add --free all, or --free and a name."
        )
    for name, carried in site.design.drops.items():
        answer = site.case.project.answers.get(name, math.nan)
        if not (isinstance(answer, float) and math.isnan(answer)):
            use = "is kept to as a least value, and is " if carried in site.given else "is "
            texts.append(f"{name} {use}left out of the design's own answers.")
    return texts


def redesign_text(outcome: Outcome) -> str:
    """The redesign that is offered beside a plan, since a plan's actions can only shift the path as drawn."""
    case, best = outcome.site.case, outcome.best
    command = case.display.on_screen(f" Run `borewise design {case.project.path or 'FILE'} --free all`.")
    if not best:
        return f"No other design passes on this site either. {' '.join(outcome.governs)}{command}"
    display, was = case.display, case.known
    changed = [
        f"{in_sentence(case.pack.label(name))} {display.value(name, value)}"
        for name, value in best.sets.items()
        if (now := was.scalar(name)) != value and (math.isfinite(now) or (value and name == outcome.site.design.nudge))
    ]
    passes = "comes nearer to passing" if outcome.conditions else "passes every check"
    if changed:
        passes += f": {listed(changed)}"
    return (
        f"Another design {passes}. "
        f"It costs {display.money(best.trial.cost)} with its pipe, and has an "
        f"expected loss of {display.money(best.after.expected_loss)} before any other action.{command}"
    )
