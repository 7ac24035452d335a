"""The choice of method in words."""

import math
import re
from collections.abc import Iterable, Iterator

from ...engine.methods.candidates import on_request
from ...engine.methods.comparison import Methods, Option
from ...engine.methods.doubt import Swing
from ...knowledge.problems import listed, some
from ...knowledge.schema import PLACEHOLDER
from ...knowledge.writing.display import figures, percent
from ...knowledge.writing.phrases import capitalised, in_sentence, sentences
from .checks import failed_check_texts

MOST_WAITED = 4


def geometry(option: Option) -> str:
    case = option.candidate.after.case

    def value(name: str) -> str:
        return case.display.value(name, float(case.filled[name].mean()), 3)

    return re.sub(PLACEHOLDER, lambda match: value(match[1]), option.candidate.method.geometry)


def reasons(methods: Methods, option: Option) -> list[str]:
    """Why it is or is not feasible, once its own plan is carried out."""
    after, pack = option.candidate.after, option.candidate.after.case.pack
    if against := option.candidate.against:
        return [sentences(fact.says) for fact in against]
    texts = list(_passed_over(methods, option))
    if option.candidate.is_refitted:
        is_described = math.isfinite(methods.case.known.scalar(option.candidate.method.length))
        why = "It cannot be built as described" if is_described else "It has no length yet"
        texts.append(f"{why}, so it is priced as it would usually be drawn.")
    if faults := [hold.says for hold in option.candidate.plan.before.holds("broken") if hold.stage == "design"]:
        texts.append(f"It is feasible only with its plan. As it stands: {in_sentence(faults[0])}.")
    texts += failed_check_texts(after)
    texts += [sentences(fact.says, fact.remedy) for kind in ("condition", "unassessed") for fact in after.said(kind)]
    if above := [in_sentence(risk.label) for risk in after.ranked if risk.limits_feasibility]:
        texts.append(f"Above tolerance after its plan: {some(above, 4)}.")
    holds = [hold for hold in after.hold_points if hold.stage in ("design", "investigation")]
    texts += [f"{hold.says}." for hold in holds if hold.state == "broken"]
    if after.unread:
        texts.append("Some of the input is unread, and could bear on it.")
    waiting = [name for basic in after.missing_basics for name in basic.waiting_for]
    waiting += [name for hold in holds for name in hold.waiting_for]
    if waiting and option.feasibility == "not known":
        labels = [in_sentence(pack.label(name)) for name in dict.fromkeys(waiting)]
        texts.append(f"Still to be answered: {some(labels, MOST_WAITED)}.")
    return texts or ["Nothing that is known rules it out."]


def _passed_over(methods: Methods, option: Option) -> Iterator[str]:
    choice, parameters = methods.case.pack.choice, methods.case.pack.parameters
    assert choice is not None
    opening = "" if option.is_eligible else "Passed over: "
    for fact in option.candidate.after.concluded:
        if fact.id in option.candidate.method.passed_over_by:
            yield capitalised(f"{opening}{in_sentence(fact.says)}.")
    if option.ruled_out > parameters[choice.most_ruled_out].value:
        yield capitalised(f"{opening}the unknown answers would rule it out {percent(option.ruled_out)} of the time.")
    elif option.not_completed > parameters[choice.most_not_completed].value:
        yield capitalised(f"{opening}its chance of not completing is {percent(option.not_completed)}.")


def headline(methods: Methods) -> str:
    best, money = methods.recommended, methods.case.display.money
    if best is None and (
        unlikely := [option.called for option in methods.ranked if option.feasibility != "not feasible"]
    ):
        return f"No method is likely to be feasible here. Not yet ruled out: {listed(unlikely)}."
    if best is None:
        return "No method is feasible here. Look for another line, or change the pipe."
    if (second := methods.close_second) and not second.is_eligible:
        return (
            f"{best.called} is the safer choice at {money(best.total, 2)}, "
            f"but the unknown answers may favour {second.called}."
        )
    if second := methods.close_second:
        return (
            f"{best.called} at {money(best.total, 2)} and {second.called} at {money(second.total, 2)} are within the "
            "uncertainty of the prices. Ask for a price on both."
        )
    others = [option for option in methods.ranked[1:] if option.is_eligible]
    beside = (
        f"against {money(others[0].total, 2)} for {others[0].called}"
        if others
        else "and no other method is likely to be feasible"
    )
    return f"{best.called}: {money(best.total, 2)} with its expected loss, {beside}."


def doubt_texts(methods: Methods) -> Iterator[str]:
    if best := methods.recommended:
        rivals = [option for option in methods.options if option is not best and option.wins >= 0.03]
        rivals.sort(key=lambda option: -option.wins)
        text = f"{best.called} is best in {percent(best.wins)} of simulations of the prices and the unknown answers."
        if rivals:
            text += f" Otherwise: {listed([f'{rival.called} {percent(rival.wins)}' for rival in rivals])}."
        yield text
    yield (
        swing_text(methods, methods.swing) if methods.swing else "No one unanswered question is likely to change this."
    )


def swing_text(methods: Methods, swing: Swing) -> str:
    pack, display = methods.case.pack, methods.case.display
    favoured: dict[str, list[str]] = {}
    for low, high, row in swing.answers:
        ends = dict.fromkeys(display.value(swing.question, end, 2) for end in (low, high))
        favoured.setdefault(methods.options[row].called if row >= 0 else "none", []).append(" to ".join(ends))
    outcomes = "; ".join(f"if {listed(answers, 'or')}, {method}" for method, answers in favoured.items())
    question = pack.attributes[swing.question].question + display.on_screen(f" ({swing.question})")
    return f"Most likely to change it ({percent(swing.chance)}): {question} {capitalised(outcomes)}."


def table_rows(methods: Methods) -> list[list[str]]:
    """A heading, and a row for each method, the best first."""
    # In thousands, where the figures would otherwise not fit a narrow screen.
    in_thousands = min(option.total for option in methods.options) >= 20_000
    currency = methods.case.display.currency
    scale, unit = (1000, f"{currency} thousand") if in_thousands else (1, currency)
    rows = [[f"In {unit}", "Feasibility", "Cost", "Days", "Fails", "Loss", "Total"]]
    for option in methods.ranked:
        if option.feasibility == "not feasible":
            rows.append([option.called, option.feasibility, "", "", "", "", ""])
            continue
        state = option.feasibility if option.is_eligible else "passed over"
        cost = _range_text(end / scale for end in option.cost_range)
        days = _range_text(max(round(end), 1) for end in option.duration_range)
        loss, total = (figures(amount / scale, 2) for amount in (option.expected_loss, option.total))
        rows.append([option.called, state, cost, days, percent(option.not_completed), loss, total])
    return rows


def _range_text(ends: Iterable[float]) -> str:
    """One figure if both ends round to the same."""
    return "–".join(dict.fromkeys(figures(end, 2) for end in ends))


def cost_breakdown(methods: Methods, option: Option) -> str:
    money, plan = methods.case.display.money, option.candidate.plan
    costs = [
        f"{money(option.cost - option.approach - plan.cost, 2)} for the works",
        f"{money(plan.cost, 2)} for its plan",
    ]
    if option.approach >= 1:
        costs.append(f"{money(option.approach, 2)} of trench to make up the length")
    elif option.approach <= -1:
        costs.append(f"{money(-option.approach, 2)} less for the trench that it saves")
    losses = [f"{money(option.expected_loss - option.allowance - option.fallback, 2)} from its own events"]
    if option.allowance:
        losses.append(f"{money(option.allowance, 2)} for risks that any contract has")
    if option.fallback >= 1:
        fallback = next(other for other in methods.options if other.id == option.fallback_method)
        way = "a second try" if fallback.id == option.id else f"falling back on {fallback.called}"
        losses.append(f"{money(option.fallback, 2)} for {way}")
    return f"Cost: {listed(costs)}. Loss: {listed(losses)}."


def basis_texts(methods: Methods) -> Iterator[str]:
    case, choice = methods.case, methods.case.pack.choice
    assert choice is not None
    length = case.display.value(choice.methods[0].length, methods.length, 3)
    yield (
        f"Each is priced over the same {length}, with a trench where it is shorter. Ranges are from 10% to 90%, "
        "and Fails is the chance of not completing."
    )
    known = on_request(case)
    for name, (settled, assumed) in choice.assumes.items():
        if not math.isfinite(known.scalar(settled)):
            taken = f"{case.pack.label(name)} is taken as {case.display.value(name, known.scalar(assumed), 2)}"
            yield f"{taken}{case.display.on_screen(f'; give {name} if it is not')}."
    for name in choice.ignores:
        if name in case.project.answers:
            yield f"{case.pack.label(name)} is left aside, so that every method is an estimate."
    yield choice.basis


def alternative_text(methods: Methods) -> str:
    """How the best other method compares with the pack's own, to show beside an assessment or a plan."""
    own, other, money = methods.options[0], methods.alternative, methods.case.display.money
    own_total = (
        f"{own.called}, {'drawn as is usual' if own.candidate.is_refitted else 'after its plan'}, "
        f"comes to {money(own.total, 2)}."
    )
    if other is None:
        said = f"No other method does better. {own_total}" if own.is_eligible else "No other method is feasible either."
    else:
        said = (
            f"The best other method is {other.called}: {geometry(other)}, "
            f"at about {money(other.total, 2)} with its expected loss."
        )
        if other.ruled_out > 0.2:
            said += f" The unknown answers would rule it out {percent(other.ruled_out)} of the time."
        if own.is_eligible:
            said += f" {own_total}"
    return said + methods.case.display.on_screen(" `borewise methods` compares them.")
