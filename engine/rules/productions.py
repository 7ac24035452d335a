"""The productions that every pack shares. They consult the classifiers, judge each event, and suggest actions."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from functools import partial

from ...data.settings import RATINGS
from ...knowledge.arrays import over_sample
from ...knowledge.catalogue import chance_of, observed
from ..case import Case
from ..risk.forecasts import Forecast
from .judging import IN_ORDER, OVERRIDE, RATE, Judgement, JudgingRule
from .rete import MATCH, Engine, Fact, Pattern, Production, fact_class
from .suggesting import dormant, remedies, standing_facts
from .trace import Firing

Crossing = fact_class("Crossing")
Observed = fact_class("Observed")  # event
# An event or a hold point that an action could do something about, or an action that requires another.
Concern = fact_class("Concern")  # subject, standing
_Wanted = fact_class("Wanted")  # action
_Forecast = fact_class("Forecast")  # event
_PASSED = {rule.id: fact_class(rule.id) for rule in IN_ORDER}  # event

# After every rule of the pack that can fire.
_LAST = -10_000
RULES = {rule.id: rule.because for rule in IN_ORDER} | {
    "raise_knock_on": "An event that has happened is certain, and makes what it can cause more likely.",
    "suggest_action": "An action that is still open, and that the graph links to a concern, is put to the planner.",
}


@dataclass
class Findings:
    """What these productions conclude about one case."""

    case: Case
    consult: Callable[[str], Forecast]
    open_actions: Collection[str]
    judged: dict[str, Judgement] = field(default_factory=dict)
    # Each action that the planner may choose, with the concerns that it reaches and how they stand.
    suggested: dict[str, dict[str, str]] = field(default_factory=dict)
    wanted_for: dict[str, dict[str, str]] = field(default_factory=lambda: defaultdict(dict))


def productions() -> list[Production]:
    event = MATCH.event
    ready = [_Forecast, *_PASSED.values()]
    steps: list[tuple[str, Pattern, Callable[..., None]]] = [
        ("consult_classifiers", Crossing(), _consult),
        *((rule.id, ready[place](event=event), partial(_judge, rule)) for place, rule in enumerate(IN_ORDER)),
        ("raise_knock_on", Observed(event=event), _knock_on),
        ("raise_concern", ready[-1](event=event), _raise_concern),
        ("follow_graph", Concern(subject=MATCH.subject, standing=MATCH.standing), _follow_graph),
        ("suggest_action", _Wanted(action=MATCH.action), _suggest),
    ]
    return [Production(name, [pattern], act, _LAST - place) for place, (name, pattern, act) in enumerate(steps)]


def facts_of(case: Case) -> Iterator[Fact]:
    """What sets these productions going."""
    yield Crossing()
    yield from (Observed(event=event) for event in case.pack.events if case.known.scalar(observed(event)))
    yield from (Concern(subject=name, standing=standing) for name, standing in standing_facts(case))


def _record(
    engine: Engine, rule: str, facts: dict[str, float | str], about: str, value: str, because: str = ""
) -> None:
    engine.memory.firings.append(Firing(rule, facts, about, because or RULES[rule], value=value))


def _consult(engine: Engine) -> None:
    """The probabilities go back into working memory, for the pack's own rules that read them."""
    findings: Findings = engine.memory.findings
    case = findings.case
    forecasts = {event: findings.consult(event) for event in case.pack.events}
    for event, forecast in forecasts.items():
        if forecast.live:
            findings.judged[event] = Judgement(forecast, case.adviser.settings, case.project.overrides.get(event))
    chances = {chance_of(event): float(forecast.probability) for event, forecast in forecasts.items()}
    engine.memory.declare(chances, *(_Forecast(event=event) for event in findings.judged))


def _judge(rule: JudgingRule, engine: Engine, event: str) -> None:
    judged: Judgement = engine.memory.findings.judged[event]
    rule.apply(judged)
    forecast, rated = judged.forecast, RATINGS[judged.matrix_rating]
    facts: dict[str, float | str]
    if rule is RATE:
        facts = {chance_of(event): float(forecast.probability), "impact": f"class {forecast.impact.worst_class}"}
        _record(engine, rule.id, facts, event, f"rated {rated}")
    elif rule is OVERRIDE:
        if override := judged.override:
            because = f"{override.by}: {override.reason}"
            _record(engine, rule.id, {"rating": rated}, event, f"rated {override.rating}", because)
    elif judged.above_tolerance:
        facts = {"rating": RATINGS[judged.rating_to_tolerate], "tolerance": judged.settings.tolerance}
        facts |= {"check": "not passed"} if forecast.suspect else {}
        _record(engine, rule.id, facts, event, "above tolerance")
    engine.declare(_PASSED[rule.id](event=event))


def _knock_on(engine: Engine, event: str) -> None:
    case: Case = engine.memory.findings.case
    for effect in case.pack.events[event].causes:
        if points := 100 * over_sample(case.joint.knock_on(effect)[event]):
            share = f"{points:.3g} points come from {case.display.named(event)}"
            _record(engine, "raise_knock_on", {observed(event): 1.0}, effect, share)


def _raise_concern(engine: Engine, event: str) -> None:
    """A tolerable risk is a concern too, since a cheap action can still be worth its price."""
    judged: Judgement = engine.memory.findings.judged[event]
    standing = "above tolerance" if judged.above_tolerance else f"rated {RATINGS[judged.rating]}"
    engine.declare(Concern(subject=event, standing=standing))


def _follow_graph(engine: Engine, subject: str, standing: str) -> None:
    findings: Findings = engine.memory.findings
    for action in remedies(findings.case, subject, findings.open_actions):
        if action not in findings.wanted_for:
            engine.declare(_Wanted(action=action))
        findings.wanted_for[action][subject] = standing


def _suggest(engine: Engine, action: str) -> None:
    findings: Findings = engine.memory.findings
    findings.suggested[action] = concerns = findings.wanted_for[action]
    _record(engine, "suggest_action", dict(concerns), action, "a candidate for the plan")
    if findings.case.pack.actions[action].requires:
        engine.declare(Concern(subject=action, standing="requires it"))
    for subject in dormant(findings.case, action):
        engine.declare(Concern(subject=subject, standing="an action could raise it"))
