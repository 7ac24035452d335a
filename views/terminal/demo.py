"""An example from its answers to an explained plan, and a tour of a whole job."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.rule import Rule
from rich.text import Text

from ...engine.workflows.demonstration import Demo, Tour
from ...knowledge.writing.display import percent
from ..wording.assessment import key_of
from ..wording.methods import headline
from ..wording.monitoring import finding_texts, sentences
from ..wording.plan import summary
from ..wording.tender import conditions_text
from .assessment import assessment_screen, stretch_table
from .explanation import explanation_screen, reason_tree
from .plan import plan_screen
from .plots import chart_plot
from .screen import basis_line, bullets, faint, hanging
from .tender import ranking_lines
from .verdict import alarm_lines


def _step(command: str) -> Iterator[RenderableType]:
    yield ""
    yield Rule(Text(f"borewise {command}", "bold cyan"), align="left", style="dim")


def demo_screen(demo: Demo) -> Iterator[RenderableType]:
    plan, example = demo.plan, demo.example
    before, file = plan.before, f"{example}.yaml"
    case = before.case
    yield from _step(f"example {example} -o {file}")
    yield Text(f"What is known of {before.name}. All else is unknown.\n")
    yield hanging(
        (
            faint(case.pack.label(name)),
            Text.assemble(case.display.value(name, value), (f"  {key_of(case, name)}", "dim")),
        )
        for name, value in case.project.answers.items()
    )
    yield from _step(f"assess {file}")
    yield from assessment_screen(before)
    yield from _step(f"why {file} {demo.worst_risk.id}")
    yield from explanation_screen(case, demo.worst_risk)
    yield from _step(f"plan {file}")
    yield from plan_screen(plan)
    if demo.best_action:
        yield from _step(f"why {file} {demo.best_action.id}")
        yield reason_tree(demo.best_action)
    yield Text.assemble("\nNow your own crossing: ", ("borewise consult", "bold cyan"))


def tour_screen(tour: Tour) -> Iterator[RenderableType]:
    yield "\nNow a larger invented crossing, from its site to its documents, on the command line. Nothing is written."
    yield from _step(f"example {tour.SITE} -o site.yaml")
    yield (
        "A 508 mm steel gas line has to pass under a levee, a river and a road. There is a survey, two borings, "
        "and no path."
    )
    yield from _step("design site.yaml -o job.yaml")
    yield faint("Searching the paths takes some seconds.")
    plan, display = tour.plan, tour.designed.display
    yield chart_plot(plan.before.charts[0], display)
    yield from stretch_table(plan.before)
    yield from _step("methods job.yaml")
    yield headline(tour.methods)
    yield from _step("plan job.yaml")
    first = plan.before.ranked[0]
    yield f"The largest risk is {first.label.lower()}, at {percent(first.chance.probability)}. {summary(plan)}"
    yield bullets(action.title for action in sorted(plan.actions, key=lambda action: -action.saves)[:3])
    yield from _step("questionnaire job.yaml -o questions.xlsx")
    yield "Bidders fill this in with a spreadsheet. Two invented bids come back."
    yield from _step(f"tender job.yaml {' '.join(f'{name}.yaml' for name in tour.BIDS)}")
    yield from ranking_lines(tour.award)
    yield from ("", conditions_text(tour.award))
    yield from _step(f"monitor job.yaml {tour.LOG}.csv")
    review = tour.log_review
    yield f"The log is simulated. {' '.join(sentences(review, review.now.position))}"
    yield bullets(finding_texts(review, standing=True), "!", "bold red")
    yield bullets(sentences(review, review.now.ahead))
    yield alarm_lines(review.after)
    yield from _step("report job.yaml --kind summary -o summary.docx")
    yield "One page for a manager. The other kinds are feasibility, release-plan, pre-bore and full."
    yield ""
    yield basis_line(tour.designed.adviser.model.basis)
    yield Text.assemble("Now your own crossing: ", ("borewise consult", "bold cyan"))
