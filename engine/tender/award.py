"""The bids in order of price plus expected loss, and what stands behind that order."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ...data.bids import Bid, is_hedged
from ...data.unread import Unread, awaiting_review
from ...knowledge.arrays import NOT_APPLICABLE, TRUE, over_sample
from ...knowledge.findings import Finding
from ..actions import open_steps
from ..assessing.assessment import Assessment, HoldPoint, assess
from ..case import Case
from ..planning.planner import Plan, plan
from ..planning.request import Request
from .applied_bid import AppliedBid, alternatives, apply_bid, own_answers, trials_of, worst
from .questionnaire import questionnaire
from .site import as_tendered, bidders_own, rises, tender_of, without

# An answer that moves a bid's total by less than this share is not named.
NOTICEABLE = 0.001


@dataclass(frozen=True)
class Difference:
    """What one answer adds to a bid's loss, against the leading bid's answer."""

    name: str
    value: float
    other: float
    loss: float


@dataclass(frozen=True)
class Claim:
    """An answer that helps a bid, with the loss that it would add if it proved untrue."""

    name: str
    value: float
    at_stake: float
    evidence: str
    guards: bool


@dataclass(frozen=True, eq=False)
class Offer:
    applied: AppliedBid
    name: str
    # What in its answers is hard to believe, or does not suit the job. A string is the pack's own sentence.
    doubts: tuple[Finding | str, ...]
    # Why it is set aside: hold points that it breaks, checks that it fails, and needed answers that it does not give.
    breaks: tuple[HoldPoint, ...]
    fails: tuple[str, ...]
    withheld: tuple[str, ...]
    is_unbelievable: bool
    is_low: bool
    differences: tuple[Difference, ...] = ()
    claims: tuple[Claim, ...] = ()

    @property
    def price(self) -> float:
        return self.applied.bid.price

    @property
    def expected_loss(self) -> float:
        return self.applied.priced.expected_loss

    @property
    def total(self) -> float:
        return self.price + self.expected_loss

    @property
    def unread(self) -> list[Unread]:
        """What its file says that no rule reads, and nobody has reviewed."""
        return awaiting_review(self.applied.bid.unread, self.applied.stated.case.project.reviews)

    @property
    def is_set_aside(self) -> bool:
        return bool(self.breaks or self.fails or self.withheld or self.is_unbelievable)


@dataclass(frozen=True, eq=False)
class AwardConditions:
    """A bid with the conditions that are worth putting on it."""

    offer: Offer
    plan: Plan

    @property
    def total(self) -> float:
        return self.offer.price + self.plan.cost + self.plan.after.expected_loss


@dataclass(frozen=True, eq=False)
class Award:
    site: Assessment
    # The one value on which every bid's losses are reckoned.
    estimate: float
    # The best first, and those that are set aside last.
    offers: tuple[Offer, ...]
    put: tuple[str, ...]

    @property
    def recommended(self) -> Offer | None:
        return None if self.offers[0].is_set_aside else self.offers[0]

    @property
    def runner_up(self) -> Offer | None:
        return next((offer for offer in self.offers[1:] if not offer.is_set_aside), None)

    @property
    def is_close(self) -> bool:
        best, second = self.recommended, self.runner_up
        if not (best and second):
            return False
        # The loss that both bids share cannot tell them apart.
        unshared = abs(second.expected_loss - best.expected_loss)
        close_call = tender_of(self.site.case).close_call
        return second.total - best.total <= max(close_call * unshared, NOTICEABLE * best.total)

    @cached_property
    def conditional_awards(self) -> tuple[AwardConditions, ...]:
        """The conditions for awarding the cheapest bid and, for comparison, the recommended one."""
        cheapest = min(self.offers, key=lambda offer: (offer.is_unbelievable, offer.price))
        return tuple(map(self._conditions_on, dict.fromkeys((cheapest, self.recommended or cheapest))))

    def _conditions_on(self, offer: Offer) -> AwardConditions:
        case = offer.applied.priced.case
        # Only actions on answers in which bids can differ. The rest of a plan would serve any bidder alike.
        at_issue = {*self.put, *case.pack.graph.deciding(*(hold.id for hold in offer.breaks), *offer.fails)}
        conditions = [name for name in open_steps(case) if at_issue.intersection(case.pack.actions[name].sets)]
        for name in conditions:
            conditions += case.pack.actions[name].requires
        return AwardConditions(
            offer, plan(case, Request(forbid=tuple(name for name in case.pack.actions if name not in conditions)))
        )


def award(case: Case, bids: Sequence[Bid]) -> Award:
    site, tender = as_tendered(case), tender_of(case)
    asked = questionnaire(case).questions if any(bid.written_for is not None for bid in bids) else ()
    answered = (name for bid in bids for name in bid.answers if name in bidders_own(site.pack, tender))
    put = [name for name in (*(question.attribute.id for question in asked), *answered) if name not in tender.unasked]
    choices = alternatives(site, bids, dict.fromkeys(put))
    before, estimate = assess(site), float(over_sample(site.filled[site.pack.header.job_value]))
    required = [question.attribute.id for question in asked if question.required]
    offers = [
        _offer(before, apply_bid(site, bid, choices), name, required, estimate, bids)
        for bid, name in zip(bids, _names(bids), strict=True)
    ]
    offers = [
        replace(offer, withheld=offer.withheld or tuple(_disqualifying_blanks(offer, offers))) for offer in offers
    ]
    offers.sort(key=lambda offer: (offer.is_set_aside, round(offer.total), len(offer.applied.unanswered)))
    explained = tuple(_explained(offer, offers[0], choices) for offer in offers)
    return Award(before, estimate, explained, tuple(choices))


def _names(bids: Sequence[Bid]) -> list[str]:
    """A distinct name for each bid. Namesakes get their file's name, without its folder, or else their number."""
    firms = Counter(bid.name for bid in bids)
    names = [f"{bid.name} ({bid.path.name})" if firms[bid.name] > 1 else bid.name for bid in bids]
    return [f"{name}, bid {turn}" if names.count(name) > 1 else name for turn, name in enumerate(names, 1)]


def _is_unbelievable(bid: Bid, bids: Sequence[Bid], estimate: float, site: Case) -> bool:
    """Whether the price is far under both the estimate and every rival's, or is absurdly low or high."""
    tender, parameters = tender_of(site), site.pack.parameters
    share = parameters[tender.unbelievable_price].value
    rivals = [other.price for other in bids if other is not bid]
    is_far_under = bid.price < share * min(estimate, max(rivals, default=estimate))
    absurd = parameters[tender.absurd_price].value if tender.absurd_price else 0
    return is_far_under or bid.price < absurd * estimate or bid.price * absurd > max([estimate, *rivals])


def _refusals(applied: AppliedBid) -> Iterator[Finding]:
    """A warning for each safeguard that the bid refuses, where a hold point on it is open and may yet break."""
    case = applied.stated.case
    for name, value in applied.answers.items():
        attribute = case.pack.attributes[name]
        if attribute.better not in ("yes", "no") or value == attribute.higher_is_better:
            continue
        holds = [hold for hold in applied.stated.holds("open") if name in case.pack.graph.deciding(hold.id)]
        if holds and attribute.role == "control":
            yield Finding(
                "tender.refused", answer=attribute.write(value), question=attribute.question, hold=holds[0].says
            )


def _offer(
    site: Assessment, applied: AppliedBid, called: str, required: Sequence[str], estimate: float, bids: Sequence[Bid]
) -> Offer:
    bid, tender, parameters = applied.bid, tender_of(site.case), site.case.pack.parameters
    case, awaited = site.case, _awaited(applied)
    # What would fail without the bid's own choices is the site's fault.
    changed = [name for name, value in applied.answers.items() if case.project.stated.get(name, value) != value]
    usual = assess(without(case, changed)) if changed else site
    already = {*(hold.id for hold in usual.holds("broken")), *usual.failed_checks}
    needed = [
        name for name in required if bid.written_for is not None or math.isnan(applied.stated.case.known.scalar(name))
    ]
    needed += [name for name in bid.answers if name in awaited]
    return Offer(
        applied,
        called,
        breaks=tuple(hold for hold in applied.stated.holds("broken") if hold.id not in already),
        fails=tuple(name for name in applied.stated.failed_checks if name not in already),
        doubts=(
            *(doubt.text for doubt in tender.doubts if applied.stated.case.known.truth(doubt.when).item() == TRUE),
            *(
                Finding("tender.hedged", label=case.pack.label(name), words=text)
                for name, text in bid.evidence.items()
                if name in required and is_hedged(text, tender)
            ),
            *_refusals(applied),
        ),
        withheld=tuple(name for name in applied.unanswered if name in needed),
        is_unbelievable=_is_unbelievable(bid, bids, estimate, case),
        is_low=bid.price < parameters[tender.low_price].value * estimate,
    )


def _awaited(applied: AppliedBid) -> set[str]:
    return {name for hold in applied.stated.holds("open") for name in hold.waiting_for}


def _disqualifying_blanks(offer: Offer, rivals: Sequence[Offer]) -> Iterator[str]:
    """Questions that this bid left blank, and that ruled out a rival who answered them.

    Only a rival that is no worse in price and in expected loss counts.
    """
    graph, awaited = offer.applied.stated.case.pack.graph, _awaited(offer.applied)
    for name in filter(awaited.__contains__, offer.applied.unanswered):
        for rival in rivals:
            if rival.applied.answers.get(name) != offer.applied.assumed[name]:
                continue
            is_no_worse = rival.price <= offer.price and rival.expected_loss <= offer.expected_loss + 1
            if is_no_worse and name in graph.deciding(*(hold.id for hold in rival.breaks)):
                yield name
                break


def _explained(offer: Offer, leader: Offer, choices: Mapping[str, list[float]]) -> Offer:
    applied, case, theirs = offer.applied, offer.applied.priced.case, leader.applied.priced.case
    tender = tender_of(case)
    names = [*dict.fromkeys([*applied.answers, *applied.assumed, *leader.applied.answers]), tender.price]
    values = {name: (case.known.scalar(name), theirs.known.scalar(name)) for name in names}
    differing = {
        name: pair for name, pair in values.items() if len({*map(repr, pair)}) > 1 and NOT_APPLICABLE not in pair
    }
    claimed = {name: choices[name] for name in applied.answers if name in choices}
    rise = rises(case, [*((name, other) for name, (_, other) in differing.items()), *trials_of(claimed)])
    least = NOTICEABLE * offer.total
    differences = [Difference(name, own, other, -rise[name, other]) for name, (own, other) in differing.items()]
    guarding = _guarding(applied)
    claims = [
        Claim(
            name,
            applied.answers[name],
            rise[name, worst(name, possible, rise)],
            applied.bid.evidence.get(name, ""),
            name in guarding,
        )
        for name, possible in claimed.items()
    ]
    differences = [difference for difference in differences if abs(difference.loss) >= least]
    differences.sort(key=lambda difference: -abs(difference.loss))
    claims = [claim for claim in claims if claim.guards or claim.at_stake >= least]
    claims.sort(key=lambda claim: -claim.at_stake)
    return replace(offer, differences=tuple(differences), claims=tuple(claims))


def _guarding(applied: AppliedBid) -> set[str]:
    """The bid's answers that keep a hold point from being broken."""
    case = applied.stated.case
    unbroken = (hold.id for hold in applied.stated.hold_points if hold.state != "broken")
    read = case.pack.graph.deciding(*unbroken) & own_answers(case, applied.bid).keys()
    return {name for name in read if case.pack.attributes[name].better == "yes" and case.known.scalar(name) == 1}
