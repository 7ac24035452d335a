"""Each decision of a tender, on a pack whose losses can be worked by hand.

The job is worth 100,000, and one in ten is lost outright, so a sound bid's expected loss is 10,000. A green crew
trebles that, and having no spare pump adds a half.
"""

import borewise
import openpyxl
import pytest
import yaml
from borewise.views.json.tender import tender_json
from invented_packs import write_pack

PACK = """
header: {phases: [design, tender, done], traits: {contractor: 0.5}, job_value: job_value, framing: [live_line],
  topics: {plant: Plant, crew: Crew}}
attributes:
- {id: contract_value, unit: money, range: [1, 1e9], role: site, typical: [100000]}
- {id: bid_price, unit: money, range: [1, 1e9], role: site, asked: no}
- {id: live_line, type: boolean, role: site, typical: 0.5}
- {id: permitted, type: boolean, role: control, better: yes, typical: 0.5}
- {id: fenced, type: boolean, role: control, better: yes, typical: 0.5}
- {id: pull_needed, unit: kN, range: [1, 1000], role: site, typical: [100]}
- {id: rig_pull, topic: plant, unit: kN, range: [1, 1000], role: design, better: high, typical: [200]}
- {id: experienced, topic: crew, type: boolean, role: control, better: yes, follows: contractor, typical: 0.5}
- {id: exposes, topic: crew, type: boolean, role: control, better: yes, follows: contractor, typical: 0.5}
- {id: spare_pump, topic: plant, type: boolean, role: control, better: yes, follows: contractor, typical: 0.5}
- {id: tidy, topic: crew, type: boolean, role: control, better: yes, follows: contractor, typical: 0.5}
parameters:
- {id: one, value: 1}
- {id: low_bid, value: 0.75}
- {id: unbelievable_bid, value: 0.4}
- {id: absurd_bid, value: 0.1}
- {id: huge_rig, value: 900, unit: kN}
quantities:
- {id: job_value, unit: money, formula: product, inputs: {first: contract_value, second: one}}
- {id: pull_margin, formula: ratio, inputs: {numerator: rig_pull, denominator: pull_needed},
   check: {least: one, event: lost_bore}}
facts:
- {id: line_unseen, kind: hold_point}
- {id: no_permit, kind: hold_point}
rules:
- {id: line_must_be_seen, when: {all: [live_line, {not: exposes}]}, then: line_unseen}
- {id: permit_needed, when: {not: permitted}, then: no_permit}
- {id: green_crew, when: {not: experienced}, then: {event: lost_bore, cost: 3}}
- {id: one_pump, when: {not: spare_pump}, then: {event: lost_bore, cost: 1.5}}
- {id: litter, when: {not: tidy}, then: {event: lost_bore, cost: 1.005}}
- {id: open_site, when: {not: fenced}, then: {event: lost_bore, cost: 2}}
events:
- {id: lost_bore, phases: [tender], chance: 0.1, cost: {job_value: 1}}
actions:
- {id: expose, kind: prevent, sets: {exposes: yes}, cost: {fixed: 700}, until: tender}
- {id: hire_pump, kind: limit, sets: {spare_pump: yes}, cost: {fixed: 2000}, until: tender}
- {id: hire_driller, kind: limit, sets: {experienced: yes}, cost: {fixed: 50000}, until: tender}
- {id: fence, kind: limit, sets: {fenced: yes}, cost: {fixed: 10}, until: tender}
tenders:
- id: award
  phase: tender
  trait: contractor
  offers: [rig_pull]
  always_asked: [rig_pull]
  hedges: [expired]
  doubts: [{text: No such rig is made., when: {rig_pull: {above: huge_rig}}}]
  quoted_as: contract_value
  price: bid_price
  low_price: low_bid
  unbelievable_price: unbelievable_bid
  absurd_price: absurd_bid
"""
SITE = {"contract_value": 100_000, "live_line": "yes", "permitted": "yes", "fenced": "yes", "pull_needed": "100 kN"}
SOUND = {"experienced": "yes", "exposes": "yes", "spare_pump": "yes", "tidy": "yes", "rig_pull": "200 kN"}


@pytest.fixture(scope="module")
def invented(tmp_path_factory):
    return write_pack(tmp_path_factory.mktemp("packs") / "drilling", PACK)


def given(answers):
    return {name: answer for name, answer in answers.items() if answer is not None}


@pytest.fixture
def bid(write):
    """A sound bid, but for the answers given. None leaves one out."""

    def bid(name, price=100_000, **answers):
        content = {"name": name, "answers": given(SOUND | answers | {"contract_value": price})}
        return write(yaml.safe_dump(content), f"{name}.yaml")

    return bid


@pytest.fixture
def weigh(invented):
    def weigh(*bids, **site):
        return borewise.tender(borewise.load(given(SITE | site), pack=invented), bids)

    return weigh


def column(award, key):
    """One key of each bid in the JSON, by the bid's name and in its order."""
    return {bid["name"]: bid[key] for bid in tender_json(award)["bids"]}


def set_aside(award):
    return {name for name, is_aside in column(award, "set_aside").items() if is_aside}


def test_bids_are_ranked_by_price_plus_loss_and_by_neither_alone(weigh, bid):
    award = weigh(bid("green", 80_000, experienced="no"), bid("dear", 103_000), bid("lean", 90_000, spare_pump="no"))
    assert column(award, "expected_loss") == {"green": 30_000, "dear": 10_000, "lean": 15_000}
    assert list(column(award, "total").items()) == [("lean", 105_000), ("green", 110_000), ("dear", 113_000)]
    assert (award.recommended.name, award.runner_up.name) == ("lean", "green")


def test_every_loss_is_reckoned_on_the_owners_value_and_not_on_the_bids_price(weigh, bid):
    award = weigh(bid("low", 160_000), bid("high", 300_000), contract_value=200_000)
    assert (award.estimate, column(award, "expected_loss")) == (200_000, {"low": 20_000, "high": 20_000})


def test_a_blank_is_priced_as_the_worst_answer_and_loses_a_tie(weigh, bid):
    award = weigh(bid("silent", experienced=None), bid("honest", experienced="no"))
    assert list(column(award, "total").items()) == [("honest", 130_000), ("silent", 130_000)]
    assert column(award, "unanswered") == {"honest": [], "silent": ["experienced"]}
    assert set_aside(award) == set()


def test_a_bid_answers_for_its_firm_and_the_project_for_the_site(weigh, bid):
    rosy = bid("rosy", fenced="yes", live_line="yes", pull_needed="50 kN", experienced=None)
    award = weigh(rosy, bid("plain"), fenced="no", experienced="yes")
    # The open site doubles both losses, and the project's good word for some crew is lent to neither.
    assert column(award, "expected_loss") == {"plain": 20_000, "rosy": 60_000}
    assert column(award, "ignored") == {"plain": [], "rosy": ["fenced", "pull_needed"]}


def test_a_bid_that_breaks_a_hold_point_goes_last_however_cheap(weigh, bid):
    award = weigh(bid("rash", 80_000, exposes="no"), bid("sound", 120_000))
    assert list(column(award, "breaks").items()) == [("sound", []), ("rash", ["line_unseen"])]
    assert (award.recommended.name, award.runner_up, award.is_close) == ("sound", None, False)
    assert weigh(bid("rash", exposes="no")).recommended is None
    assert weigh(bid("rash", exposes="no"), live_line="no").recommended.name == "rash"


def test_a_rig_just_under_the_pull_sets_its_bid_aside(weigh, bid):
    award = weigh(bid("weak", 90_000, rig_pull="99 kN"), bid("enough", rig_pull="100 kN"))
    assert (column(award, "fails"), set_aside(award)) == ({"enough": [], "weak": ["pull_margin"]}, {"weak"})


def test_what_the_site_breaks_sets_no_bid_aside(weigh, bid):
    assert set_aside(weigh(bid("sound"), permitted="no")) == set()
    assert set_aside(weigh(bid("as specified", rig_pull=None), rig_pull="50 kN")) == set()


def test_the_projects_own_fault_does_not_excuse_a_bid_that_chooses_another(weigh, bid):
    assert set_aside(weigh(bid("weak", rig_pull="60 kN"), rig_pull="50 kN")) == {"weak"}


def test_a_safeguard_in_the_project_is_a_term_that_a_silent_bid_keeps(weigh, bid):
    def still_open(**site):
        return [hold.id for hold in weigh(bid("silent", exposes=None), **site).recommended.applied.stated.holds("open")]

    assert (still_open(exposes="yes"), still_open()) == ([], ["line_unseen"])
    assert set_aside(weigh(bid("refuses", exposes="no"), exposes="yes")) == {"refuses"}


@pytest.mark.parametrize(
    ("rival", "aside"),
    [
        ({"price": 100_000, "exposes": "no"}, {"silent", "rival"}),
        ({"price": 100_001, "exposes": "no"}, {"rival"}),
        ({"price": 90_000, "exposes": "no", "spare_pump": "no"}, {"rival"}),
        ({"price": 90_000}, set()),
    ],
)
def test_silence_is_set_aside_only_if_it_would_beat_a_rival_who_owned_up(weigh, bid, rival, aside):
    assert set_aside(weigh(bid("silent", exposes=None), bid("rival", **rival))) == aside


def test_a_bid_that_says_unknown_to_a_hold_point_is_set_aside(weigh, bid):
    assert [offer.withheld for offer in weigh(bid("vague", exposes="unknown")).offers] == [("exposes",)]


def test_a_price_under_three_quarters_of_the_value_is_flagged_and_still_wins(weigh, bid):
    award = weigh(bid("at", 75_000), bid("under", 74_999))
    assert (column(award, "low_price"), award.recommended.name) == ({"under": True, "at": False}, "under")


@pytest.mark.parametrize(
    ("prices", "unbelievable"),
    [
        # Under 40% of the value, which is 40,000; and of the highest rival, where that is less.
        ([40_000], []),
        ([39_999], [39_999]),
        ([39_999, 40_000, 200_000], [39_999]),
        ([20_000, 21_000, 100_000], [20_000, 21_000]),
        ([19_999, 20_000, 50_000], [19_999]),
        # Under a tenth of the value, whatever the others bid.
        ([9_999, 10_000], [9_999]),
        # Over ten times both the value and every rival.
        ([1_000_000], []),
        ([1_000_001], [1_000_001]),
        ([1_500_000, 150_000], []),
    ],
)
def test_which_prices_are_taken_for_mistakes(weigh, bid, prices, unbelievable):
    award = weigh(*(bid(f"firm {price}", price) for price in prices))
    assert [offer.price for offer in award.offers if offer.is_set_aside] == unbelievable


@pytest.mark.parametrize(
    ("second", "is_close"),
    [
        # The leader's total is 110,000. The losses are 20,000 apart, and a tenth of that is 2,000.
        ({"price": 81_990, "experienced": "no"}, True),
        ({"price": 82_010, "experienced": "no"}, False),
        # With equal losses, 0.1% of the total is 110.
        ({"price": 100_109}, True),
        ({"price": 100_111}, False),
    ],
)
def test_when_two_bids_are_too_close_to_call(weigh, bid, second, is_close):
    award = weigh(bid("first"), bid("second", **second))
    assert (award.recommended.name, award.is_close) == ("first", is_close)


def test_each_difference_is_priced_alone_and_a_trifle_is_left_out(weigh, bid):
    award = weigh(bid("best"), bid("poor", experienced="no", spare_pump="no"), bid("untidy", tidy="no"))
    found = {
        name: [(item["id"], item["loss"]) for item in items] for name, items in column(award, "differences").items()
    }
    # 45,000 would be 15,000 with a proven crew, and 30,000 with a spare pump. Litter adds 50, which is under 0.1%.
    assert found == {"best": [], "untidy": [], "poor": [("experienced", 30_000), ("spare_pump", 15_000)]}


def test_claims_are_listed_by_what_is_at_stake_and_a_safeguard_always(weigh, bid):
    [claims] = column(weigh(bid("sound")), "verify").values()
    assert [(claim["id"], claim["at_stake"]) for claim in claims] == [
        ("experienced", 20_000),
        ("spare_pump", 5_000),
        ("exposes", 0),
    ]


def test_the_cheapest_bid_is_mended_by_what_it_must_do_and_what_pays(weigh, bid):
    cheap = bid("cheap", 80_000, exposes="no", spare_pump="no", experienced="no")
    mend = tender_json(weigh(cheap, bid("sound"), bid("slip", 800), fenced="no"))["mend"]
    # Its loss is 10,000 × 2 × 3 × 1.5. The pump saves 30,000 for 2,000; the driller would then save 40,000 for 50,000.
    # The fence pays too, but would serve any bidder.
    assert {condition["id"] for condition in mend["conditions"]} == {"expose", "hire_pump"}
    assert (mend["name"], mend["cost"], mend["total"]) == ("cheap", 2_700, 80_000 + 2_700 + 60_000)


def test_doubts_are_raised_and_set_no_bid_aside(weigh, bid):
    award = weigh(bid("plain"), bid("huge", rig_pull="950 kN"), bid("rash", exposes="no"), live_line=None)
    assert {offer.name: len(offer.doubts) for offer in award.offers} == {"plain": 0, "huge": 1, "rash": 1}
    assert set_aside(award) == set()


def test_a_safeguard_that_is_promised_raises_no_doubt_though_its_hold_point_is_open(tmp_path, bid):
    stricter = PACK.replace("[live_line, {not: exposes}]", "[live_line, {any: [{not: exposes}, {not: fenced}]}]")
    site = borewise.load(given(SITE | {"fenced": None}), pack=write_pack(tmp_path / "stricter", stricter))
    [offer] = borewise.tender(site, bid("sound")).offers
    assert ([hold.id for hold in offer.applied.stated.holds("open")], offer.doubts) == (["line_unseen"], ())


def test_namesakes_are_told_apart(weigh, bid, write):
    text = bid("North").read_text()
    award = weigh(*(write(text, name) for name in ("a/bid.yaml", "b/bid.yaml", "c/late.yaml")), bid("South"))
    names = ["North (bid.yaml), bid 1", "North (bid.yaml), bid 2", "North (late.yaml)", "South"]
    assert [offer.name for offer in award.offers] == names


def asked(pack, out, **site):
    form = borewise.questionnaire(borewise.load(SITE | site, pack=pack), out)
    return [(question.attribute.id, question.required) for question in form.questions]


def test_the_questionnaire_asks_by_topic_what_is_needed_and_what_moves_the_loss(invented, tmp_path):
    # Litter moves the loss by 0.5%, and a question is worth asking at 1%.
    expected = [("rig_pull", True), ("spare_pump", False), ("experienced", False), ("exposes", True)]
    assert asked(invented, tmp_path / "a.xlsx") == expected
    assert asked(invented, tmp_path / "b.xlsx", live_line="no") == expected[:3]


@pytest.mark.parametrize(("most", "optional"), [(3, {"experienced"}), (1, set())])
def test_a_short_questionnaire_keeps_what_is_needed_and_then_the_weightiest(tmp_path, most, optional):
    pack = write_pack(tmp_path / "short", f"{PACK}  most_questions: {most}\n")
    assert {name for name, _ in asked(pack, tmp_path / "q.xlsx")} == {"rig_pull", "exposes", *optional}


@pytest.fixture
def returned(invented, tmp_path):
    """A questionnaire with sound answers, but for those given."""
    asked(invented, tmp_path / "blank.xlsx")

    def returned(name, evidence=None, **answers):
        book = openpyxl.load_workbook(tmp_path / "blank.xlsx")
        for row in book.active.iter_rows(min_row=6):
            row[2].value = (SOUND | {"bidder": name, "price": 100_000} | answers).get(row[5].value)
            row[4].value = (evidence or {}).get(row[5].value)
        book.save(path := tmp_path / f"{name}.xlsx")
        return path

    return returned


def test_a_blank_on_a_questionnaire_is_priced_unless_the_answer_is_needed(weigh, returned):
    award = weigh(returned("no pump", spare_pump=None), returned("no rig", rig_pull=None, spare_pump=None))
    assert {offer.name: offer.withheld for offer in award.offers} == {"no pump": (), "no rig": ("rig_pull",)}
    # Nobody was asked about litter, which adds up to 0.5%.
    assert award.recommended.expected_loss == pytest.approx(15_000, rel=0.005)


def test_a_hedge_is_a_doubt_only_on_an_answer_that_is_needed(weigh, returned):
    award = weigh(*(returned(name, evidence={name: "Ticket expired"}) for name in ("exposes", "experienced")))
    assert {offer.name: len(offer.doubts) for offer in award.offers} == {"exposes": 1, "experienced": 0}
