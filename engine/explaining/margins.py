"""Why a pass does not survive the scatter of its inputs."""

from collections.abc import Callable

from ...knowledge.evaluation.scatter import is_ranged, scale_of, span, varies
from ...knowledge.problems import listed
from ...knowledge.schema import Scatter
from ...knowledge.writing.phrases import in_sentence
from ..assessing.margins import Margin, remedy_for, sentence
from .reason import Reason
from .values import Values


def margins(values: Values, wanted: Callable[[Margin], bool]) -> list[Reason]:
    return [
        Reason(sentence(values.display, margin), margin.subject, "true")
        for margin in filter(wanted, values.assessment.margins)
    ]


def scatter(values: Values, item: Scatter) -> Reason:
    pack = values.pack
    because = Reason(item.because, detail=values.words.standing(item.source, item.grade))
    failing = [margin for margin in values.assessment.margins if margin.targets[0] in item.of]
    if not failing:
        labels = (scale_of(pack, target).label or target.partition(".")[2].replace("_", " ") for target in item.of)
        inputs = listed(dict.fromkeys(map(in_sentence, labels)))
        return Reason(f"Each pass survives the scatter of {inputs}", item.id, "false", reasons=[because])
    remedy = Reason(f"To clear it: {remedy_for(pack, failing[0])}")
    reasons = [*margins(values, failing.__contains__), because, remedy]
    return Reason("A pass does not survive the scatter of its inputs", item.id, "true", reasons=reasons)


def spread(values: Values, name: str) -> list[Reason]:
    """How far an answer is taken to scatter, and what fails within that."""
    pack, given = values.pack, values.known.given
    reasons = margins(values, lambda margin: any(target.partition(".")[0] == name for target in margin.targets))
    if name in pack.scatters and varies(pack, given, name):
        low, _, high = (values.display.value(name, end.item(), 3) for end in span(pack, given, name))
        whose = "your range" if is_ranged(pack, given, name).any() else pack.scatters[name].grade
        reasons.insert(0, Reason(f"It is taken to lie between {low} and {high}", pack.scatters[name].id, detail=whose))
    return reasons
