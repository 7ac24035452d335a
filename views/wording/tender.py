"""A tender in words."""

import math
from collections.abc import Callable, Iterator

from ...engine.tender.award import Award, AwardConditions, Claim, Difference, Offer
from ...engine.tender.site import tender_of
from ...knowledge.problems import listed, some
from ...knowledge.writing.display import counted, figures, percent
from ...knowledge.writing.phrases import in_sentence, sentences
from .checks import failed_check_text
from .unread import LONGEST_QUOTED, quotation, unread_text

CONDITIONS_TITLE = "Conditions for awarding the lowest bid"


def _rounded(award: Award, amount: float) -> str:
    """Rounds every amount to the same decimal place, so that the columns add up."""
    whole_digits = len(f"{award.offers[0].total:.0f}")
    return f"{round(amount, 4 - whole_digits):,.0f}"


def _money(award: Award) -> Callable[[float], str]:
    return lambda amount: f"{award.site.case.display.currency} {_rounded(award, amount)}"


def outcome(award: Award) -> str:
    if not award.recommended:
        return "no award"
    return "too close to call" if award.is_close else "recommended"


def headline(award: Award) -> str:
    best, second, money = award.recommended, award.runner_up, _money(award)
    if best is None:
        return "Every bid is set aside. Ask the bidders to correct what is named below."
    beside = f", against {money(second.total)} for {second.name}" if second else ", and no other bid is acceptable"
    doubts = {
        "its price is far under the estimate": best.is_low,
        "it has terms that are not priced here": best.applied.bid.terms,
        "its file holds text that no rule reads": best.unread,
        "some of its answers are in doubt": best.doubts,
    }
    text = f"{best.name}: {money(best.total)} with its expected loss{beside}."
    if standing := [doubt for doubt, applies in doubts.items() if applies]:
        text += f" But {listed(standing)}, so check its scope before any award."
    return text


def site_texts(award: Award) -> Iterator[str]:
    """The faults and gaps of the site itself, which no bidder can correct."""
    broken_by_bid = [{hold.id for hold in offer.applied.stated.holds("broken")} for offer in award.offers]
    for hold in award.site.holds("broken"):
        if all(hold.id in broken for broken in broken_by_bid):
            yield f"Correct this before any award: {in_sentence(hold.says)}. No bid is set aside for it."
    yield from (f"In the site's own files. {unread_text(item, LONGEST_QUOTED)}" for item in award.site.unread)
    if award.site.missing_basics:
        gaps = sentences(*(basic.says for basic in award.site.missing_basics))
        yield f"The site is not known well enough to rely on these losses. {gaps}"


def _caveat(offer: Offer) -> str:
    caveats = {
        "low price": offer.is_low,
        "in doubt": offer.doubts,
        "has terms": offer.applied.bid.terms or offer.unread,
    }
    return next((word for word, applies in caveats.items() if applies), "")


def table_rows(award: Award) -> list[list[str]]:
    rows = [[f"In {award.site.case.display.currency}", "Price", "Expected loss", "Total", "Blanks", "Standing"]]
    for offer in award.offers:
        standing = "set aside" if offer.is_set_aside else _caveat(offer)
        amounts = f"{offer.price:,.0f}", _rounded(award, offer.expected_loss), _rounded(award, offer.total)
        rows.append([offer.name, *amounts, str(len(offer.applied.unanswered)), standing])
    return rows


def standing_texts(award: Award, offer: Offer, most: int | None = None) -> Iterator[str]:
    """Why it is set aside, and what else to know of it."""
    case, bid = award.site.case, offer.applied.bid
    pack, display = case.pack, case.display

    def labels(names: list[str] | tuple[str, ...]) -> str:
        return some([in_sentence(pack.label(name)) for name in names], most)

    yield from (f"Set aside: it breaks a hold point. {hold.says}." for hold in offer.breaks)
    yield from (
        f"Set aside: it fails a check. {failed_check_text(offer.applied.stated.case, name)}" for name in offer.fails
    )
    yield from doubt_texts(offer)
    if offer.withheld:
        yield f"Set aside until it answers what a hold point needs: {labels(offer.withheld)}."
    if offer.is_unbelievable:
        yield (
            f"Set aside until its price is confirmed: {display.money(offer.price)} is too far from the estimate of "
            f"{display.money(award.estimate)} to be believed."
        )
    elif offer.is_low:
        short = percent(1 - offer.price / award.estimate)
        yield f"Its price is {short} under the estimate of {display.money(award.estimate)}. Ask what it has left out."
    if bid.written_for and " ".join(bid.written_for.split()) != " ".join(case.project.name.split()):
        yield f"Its questionnaire was written for another crossing: {bid.written_for}."
    if blanks := [name for name in offer.applied.unanswered if name not in offer.withheld]:
        yield f"Left blank, and counted as the worst answer: {labels(blanks)}."
    if offer.applied.ignored:
        said = [
            f"{in_sentence(pack.label(name))} ({display.value(name, value)})"
            for name, value in offer.applied.ignored.items()
        ]
        yield f"Not used, since a bid cannot change the site or the design: {some(said, most)}."


def notes_on(award: Award, offer: Offer, most: int | None = None) -> list[str]:
    """The notes under a bid's name. The recommended bid's doubts, terms and unread text go by the headline instead."""
    notes = [*standing_texts(award, offer, most), other_text(offer, most)]
    if offer is award.recommended:
        return [note for note in notes if note and note not in doubt_texts(offer)]
    return list(filter(None, [*notes, terms_text(offer), *map(unread_text, offer.unread)]))


def doubt_texts(offer: Offer) -> list[str]:
    return [offer.applied.stated.case.display.say(doubt) for doubt in offer.doubts]


def terms_text(offer: Offer) -> str:
    terms = offer.applied.bid.terms
    return f"Its own terms, which are not priced here: {' / '.join(terms)}" if terms else ""


def other_text(offer: Offer, most: int | None = None) -> str:
    """Unread text in the bid's file that is harmless or has been reviewed."""
    said = [f"{quotation(item)} ({item.place})" for item in offer.applied.bid.unread if item not in offer.unread]
    return f"Also in its file: {some(said, most)}." if said else ""


def difference_text(award: Award, offer: Offer, difference: Difference) -> str:
    case, name = award.site.case, difference.name
    effect = f"{'adds' if difference.loss > 0 else 'saves'} {case.display.money(abs(difference.loss), 2)}"
    if name == tender_of(case).price:
        return f"A price that is {'less' if difference.loss > 0 else 'more'} likely to cover the work: {effect}"

    def said(bidder: Offer, value: float) -> str:
        is_blank = name in bidder.applied.assumed or math.isnan(value)
        return "blank" if is_blank else bidder.applied.stated.case.display.value(name, value)

    return (
        f"{case.pack.label(name)}: {said(offer, difference.value)}, "
        f"against {said(award.offers[0], difference.other)}: {effect}"
    )


def claim_text(award: Award, claim: Claim) -> str:
    case, best, second = award.site.case, award.recommended, award.runner_up
    stake = (
        "A hold point rests on it." if claim.guards else f"If untrue, it adds {case.display.money(claim.at_stake, 2)}."
    )
    if best and second and not claim.guards and best.total + claim.at_stake > second.total:
        stake += f" {second.name} would then be best."
    evidence = f"Evidence given: {claim.evidence}" if claim.evidence else "No evidence is given."
    value = (best.applied.stated.case if best else case).display.value(claim.name, claim.value)
    return f"{case.pack.label(claim.name)}: {value}. {stake} {evidence}"


def verify_texts(award: Award, most: int | None = None) -> list[str]:
    """What to verify in the recommended bid before the award."""
    if not (best := award.recommended):
        return []
    texts = []
    if best.is_low:
        texts.append("That its price covers the whole scope, with no exclusion that the others lack.")
    if terms := best.applied.bid.terms:
        texts.append(f"What its terms would add to its price: {' / '.join(terms)}")
    texts += [f"How it answers this: {doubt}" for doubt in doubt_texts(best)]
    guarding = [claim for claim in best.claims if claim.guards]
    others = [claim for claim in best.claims if not claim.guards]
    texts += [claim_text(award, claim) for claim in (*others[:most], *guarding)]
    if holds := [in_sentence(hold.says) for hold in best.applied.stated.holds("open")]:
        texts.append(f"Not ruled out by its answers, and to be cleared before work starts: {'; '.join(holds)}.")
    return texts


def conditions_text(award: Award) -> str:
    cheapest, *others = award.conditional_awards
    money, offer, plan = _money(award), cheapest.offer, cheapest.plan
    breaks = {hold.id for hold in offer.breaks}
    if broken := [hold for hold in plan.after.holds("broken") if hold.id in breaks]:
        return (
            f"No condition would make {offer.name} acceptable: {listed([in_sentence(hold.says) for hold in broken])}."
        )
    if set(offer.fails) & set(plan.after.failed_checks):
        return f"No condition would let {offer.name} pass the check that it fails."
    if not plan.actions:
        return f"No condition on {offer.name} is worth its cost."
    text = (
        f"{counted(len(plan.actions), 'condition')} on {offer.name}, "
        f"priced at {award.site.case.display.money(plan.cost)}, "
        "would take its total "
        f"from {money(offer.total)} to {money(cheapest.total)}."
    )
    for other in others:
        best = min(other.total, other.offer.total)
        standing = "ahead of" if cheapest.total < best else "behind"
        how = " with conditions of its own" if best < other.offer.total else ""
        text += f" That would put it {standing} {other.offer.name}, which comes to {money(best)}{how}."
    return text


def condition_rows(conditional: AwardConditions) -> list[tuple[str, str, str]]:
    return [
        (action.title, figures(action.step.cost), figures(round(action.saves), 2))
        for action in conditional.plan.actions
    ]


def basis_text(award: Award) -> str:
    case, tender = award.site.case, tender_of(award.site.case)
    given = case.known.scalar(tender.quoted_as)
    origin = "borewise's estimate" if math.isnan(given) else "your own figure"
    if award.estimate > 1.001 * given:
        origin = f"the least that borewise believes the work to cost, though you gave {case.display.money(given)}"
    return (
        f"Every bid is assessed for the same site, and its losses are based on a value of "
        f"{case.display.money(award.estimate)}: {origin}. {tender.basis}"
    )
