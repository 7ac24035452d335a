defaults: {source: judgement, grade: judgement}

facts:
- id: permits_outstanding
  kind: hold_point
  stage: mobilisation
  urgency: 5
  says: Not all the permits have been granted
  otherwise: All the permits have been granted
  remedy: List every consent that the crossing needs, and break no ground until each is held in writing.
- {id: open_to_enforcement, kind: gap, says: An inspector would have grounds to stop the job}
- {id: crossing_closely_regulated, kind: hazard, says: An authority sets strict conditions on this crossing}
- {id: permit_conditions_overlooked, kind: exposure, says: Strict conditions may have been missed in planning}
- {id: claims_hard_to_answer, kind: exposure, says: Old damage cannot be told from new,
   otherwise: Any property near the works has had its condition surveyed}
- {id: noise_complaints_expected, kind: exposure, says: The noise of the spread will draw complaints}
- {id: ground_dispute_brewing, kind: exposure, says: A thin price on unknown ground invites a dispute,
   otherwise: "The ground is known, or the bid was chosen on more than price"}
- id: advise_agreeing_with_owners
  kind: advice
  says: >-
    Agree movement limits, monitoring and repairs with each owner in writing, and check that the insurance covers
    underground damage.
- id: advise_permit_briefing
  kind: advice
  says: >-
    Copy each permit condition into the method statement, and get leave beforehand to finish the pullback outside
    working hours.

rules:
- id: no_work_without_permits
  when: {not: permits_granted}
  then: permits_outstanding
  because: Work without consent is unlawful, and an order to stop may come when it is half done.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {permits_granted: no}
    silent: {permits_granted: yes}

- id: safety_papers_missing
  when: {any: [{not: safety_tickets_valid}, {not: machines_conform}]}
  then: open_to_enforcement
  because: Tickets and machine papers are the first things an inspector asks for.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {safety_tickets_valid: no, machines_conform: yes}
    silent: {safety_tickets_valid: yes, machines_conform: yes}

- id: obstacle_has_a_regulator
  when: {obstacle: [river, reservoir, sea, wetland, railway, highway, landfill, levee, runway]}
  then: crossing_closely_regulated
  because: >-
    Water, rail, road and waste authorities set their own terms for cover, monitoring and timing, and stop work that
    strays from them.
  examples:
    fires: {obstacle: railway}
    silent: {obstacle: street}

- id: protected_surroundings
  when: sensitive_area
  then: crossing_closely_regulated
  because: >-
    Beside protected land, the seasons, working area and mud products are all restricted, and people are watching.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {sensitive_area: yes}
    silent: {sensitive_area: no}

- id: regulated_crossing_not_reviewed
  when: {all: [crossing_closely_regulated, {not: preliminary_risk_assessed}]}
  then: permit_conditions_overlooked
  because: A closed season or a ban on discharges that nobody listed early comes to light when the rig is already there.
  examples:
    fires: {crossing_closely_regulated: yes, preliminary_risk_assessed: no}
    silent: {crossing_closely_regulated: yes, preliminary_risk_assessed: yes}

- id: no_record_of_prior_damage
  when: {all: [{any: [urban, post_industrial, third_party_assets]}, {not: condition_survey}]}
  then: claims_hard_to_answer
  because: >-
    Neighbours look for cracks once a rig arrives. Without dated pictures, every one they find is laid to the bore.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {urban: yes, post_industrial: no, third_party_assets: yes, condition_survey: no}
    silent: {urban: yes, post_industrial: no, third_party_assets: yes, condition_survey: yes}

- id: loud_plant_near_neighbours
  when: {all: [{any: [urban, sensitive_area]}, {not: noise_reduction}]}
  then: noise_complaints_expected
  because: Engines, pumps and shakers run all shift in one place, and complaints end in limits on the hours.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {urban: yes, sensitive_area: no, noise_reduction: no}
    silent: {urban: yes, sensitive_area: no, noise_reduction: yes}

- id: lowest_price_on_unknown_ground
  when: {all: [cheapest_bidder, ground_poorly_known]}
  then: ground_dispute_brewing
  because: The lowest bidder assumed the kindest ground, and can recover anything worse only by a claim.
  examples:
    fires: {cheapest_bidder: yes, ground_poorly_known: yes}
    silent: {cheapest_bidder: no, ground_poorly_known: yes}

- id: stopped_until_consent_comes
  when: {not: permits_granted}
  then: {event: legal_trouble, delay: 1.8}
  because: A missing consent comes at the authority's pace, however much plant is standing.
  examples:
    fires: {permits_granted: no}
    silent: {permits_granted: yes}

- id: dispute_over_protected_land
  when: sensitive_area
  then: {event: legal_trouble, cost: 1.6, delay: 1.3}
  because: >-
    On protected land a breach brings fines and a restoration order, and the regulator must agree before work
    restarts.
  examples:
    fires: {sensitive_area: yes}
    silent: {sensitive_area: no}

- id: night_work_curtailed
  when: {all: [noise_complaints_expected, {shifts: {at_least: several_shifts}}]}
  then: {event: legal_trouble, delay: 1.4}
  because: The first thing a noise order takes away is the night shift on which the programme depends.
  examples:
    fires: {noise_complaints_expected: yes, shifts: 2}
    silent: {noise_complaints_expected: yes, shifts: 1}

- id: legal_trouble_likely_with_neighbours
  when: {all: [{legal_trouble.chance: {above: likely}}, third_party_assets]}
  then: advise_agreeing_with_owners
  because: Terms settled before the work turn a lawsuit into a repair bill.
  examples:
    fires: {legal_trouble.chance: 0.7, third_party_assets: yes}
    silent: {legal_trouble.chance: 0.05, third_party_assets: yes}

- id: legal_trouble_possible_when_regulated
  when: {all: [{legal_trouble.chance: {above: possible}}, permit_conditions_overlooked]}
  then: advise_permit_briefing
  because: Conditions are broken by crews who never saw them, and a pullback cannot stop for a curfew.
  examples:
    fires: {legal_trouble.chance: 0.7, permit_conditions_overlooked: yes}
    silent: {legal_trouble.chance: 0.05, permit_conditions_overlooked: yes}
