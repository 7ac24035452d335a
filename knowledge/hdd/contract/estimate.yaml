defaults: {source: judgement, grade: judgement}

parameters:
- {id: lowest_risk_level, value: 1, label: the lowest level of assessed risk}
- {id: high_risk_level, value: 4, label: a high level of assessed risk}

facts:
- {id: award_on_price_alone, kind: gap, says: The contractor is chosen on price alone}
- {id: risk_unpriced, kind: gap, says: The price does not allow for this crossing's risks,
   otherwise: The price allows for this crossing's risks}
- {id: costs_may_drift, kind: hazard, says: Costs may rise between the bid and the work}
- {id: cost_drift_covered, kind: safeguard, says: Rising costs are covered by the contract}
- {id: contractor_short_of_cash, kind: hazard, says: The contractor has little cash to spare}
- id: advise_opening_up_the_bid
  kind: advice
  says: >-
    Have the low bid broken down into rig days, reaming passes, mud and disposal, and compare each with an
    independent estimate.
- id: advise_ground_baseline
  kind: advice
  says: >-
    State in the contract what ground the price assumes, with agreed rates for rock, lost mud and standing time
    beyond it.

rules:
- id: lowest_bid_unexamined
  when: {all: [cheapest_bidder, {not: quality_weighed_in_award}]}
  then: award_on_price_alone
  because: >-
    In the paper's projects, costs were often misjudged when the cheapest firm was taken with no regard to quality.
  source: krechowicz_2021, section 4.1
  grade: published
  examples:
    fires: {cheapest_bidder: yes, quality_weighed_in_award: no}
    silent: {cheapest_bidder: yes, quality_weighed_in_award: yes}

- id: risks_never_listed
  when: {not: preliminary_risk_assessed}
  then: risk_unpriced
  because: Risks that nobody listed are priced at nothing, so the estimate is for a bore on which all goes well.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {preliminary_risk_assessed: no}
    silent: {preliminary_risk_assessed: yes}

- id: high_risk_found_but_not_funded
  when: {all: [{preliminary_risk_level: {at_least: high_risk_level}}, {not: risk_reserve}]}
  then: risk_unpriced
  because: >-
    An assessment that finds high risk and changes no figure in the budget leaves it as short as no assessment
    would.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {preliminary_risk_level: 4, risk_reserve: no}
    silent: {preliminary_risk_level: 4, risk_reserve: yes}

- id: foreign_costs_outrun_the_bid
  when: {all: [foreign_currency, {any: [high_exchange_rate, high_inflation_abroad]}]}
  then: costs_may_drift
  because: The price is fixed in one currency while hire, fuel and wages are paid later in another.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {foreign_currency: yes, high_exchange_rate: yes, high_inflation_abroad: no}
    silent: {foreign_currency: yes, high_exchange_rate: no, high_inflation_abroad: no}

- id: home_costs_outrun_the_bid
  when: high_inflation_at_home
  then: costs_may_drift
  because: Months pass between bid and mobilisation, and the quotes for diesel, bentonite and haulage lapse in weeks.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {high_inflation_at_home: yes}
    silent: {high_inflation_at_home: no}

- id: drift_fixed_or_indexed
  when: {all: [costs_may_drift, prices_protected]}
  then: cost_drift_covered
  because: Firm quotes, an index clause or currency bought forward keep cost and price moving together.
  examples:
    fires: {costs_may_drift: yes, prices_protected: yes}
    silent: {costs_may_drift: yes, prices_protected: no}

- id: dear_loan_drains_cash
  when: {all: [contractor_loan, high_interest_rate]}
  then: contractor_short_of_cash
  because: >-
    A bore is mostly paid for once the pipe is in. Until then dear interest takes the money meant for hire and
    materials.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {contractor_loan: yes, high_interest_rate: yes}
    silent: {contractor_loan: yes, high_interest_rate: no}

- id: overrun_stops_the_job
  when: {all: [contractor_short_of_cash, {not: risk_reserve}]}
  then: {event: cost_misestimate, cost: 1.2, delay: 2.5}
  because: If neither side has money put by, the rig stands while more is found or another firm is brought in.
  examples:
    fires: {contractor_short_of_cash: yes, risk_reserve: no}
    silent: {contractor_short_of_cash: yes, risk_reserve: yes}

- id: misestimate_likely_on_low_bid
  when: {all: [{cost_misestimate.chance: {above: likely}}, award_on_price_alone]}
  then: advise_opening_up_the_bid
  because: What a bidder left out shows in the quantities long before it shows on site.
  examples:
    fires: {cost_misestimate.chance: 0.7, award_on_price_alone: yes}
    silent: {cost_misestimate.chance: 0.05, award_on_price_alone: yes}

- id: misestimate_likely_on_unknown_ground
  when: {all: [{cost_misestimate.chance: {above: likely}}, ground_poorly_known]}
  then: advise_ground_baseline
  because: A lump sum on unknown ground is either padded or wrong.
  examples:
    fires: {cost_misestimate.chance: 0.7, ground_poorly_known: yes}
    silent: {cost_misestimate.chance: 0.05, ground_poorly_known: yes}
