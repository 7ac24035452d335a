# The floods that do the harm, and the chance of meeting them.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: no_share, value: 0, unit: percent, label: nothing, grade: calculated}
- {id: worth_watching, value: 0.1, label: a chance of exposure worth watching}

quantities:
- id: exposing_multiple
  label: Flood that uncovers the pipe, against the design flood
  unit: percent
  formula: exposing-flood
  with: [armour_velocity, undermining_chance]
- id: vulnerable_multiple
  label: Vulnerable flood, against the design flood
  unit: percent
  formula: flood-threshold
  inputs: {span: flood_span}
  with: [vibration_span, debris_span, stress_span]
- id: vulnerable_flood
  label: Flood at which the crossing is vulnerable
  unit: m^3/s
  formula: life-chance
  inputs: {design_flood: flood_discharge, floods: flood_frequencies, peaks: annual_peaks, life: service_life}
  with: [vulnerable_multiple, exposing_multiple]
  shown: yes
  results:
  - {id: exposing_flood, label: Flood that scours down to the pipe, unit: m^3/s, shown: yes}
  - {id: vulnerable_return_period, result: return_period, label: Return period of the vulnerable flood, unit: year,
     shown: yes, grade: calculated}
  - {id: life_chance, label: Chance of the vulnerable flood over the life, unit: percent, shown: yes, grade: calculated}
- id: median_flood
  label: Largest flood of the life, median
  unit: m^3/s
  formula: largest-flood
  inputs: {floods: flood_frequencies, peaks: annual_peaks, life: service_life}
  grade: calculated
  results:
  - {id: low_flood, label: "Largest flood of the life, 5th percentile", unit: m^3/s}
  - {id: high_flood, label: "Largest flood of the life, 95th percentile", unit: m^3/s}
- id: exposure_odds
  label: Score for a flood reaching the pipe
  score_of: flood_reach_chance
  formula: flood-damage
  inputs:
    design_flood: flood_discharge
    span: flood_span
    inline_span: allowed_inline_span
    crossflow_span: allowed_crossflow_span
    lateral_span: channel_width
  with: [deep_under_floodplain, armour_velocity, undermining_chance, debris_span, low_flood, median_flood, high_flood,
    stress_span, floodplain_reach]
  results:
  - {id: vibration_odds, result: vibration_log_odds, label: Score for a span cracking, score_of: span_crack_chance}
  - {id: debris_odds, result: debris_log_odds, label: Score for a span yielding, score_of: span_yield_chance}
  - {id: flood_reach_chance, result: exposure, label: "Chance by formula of scour, bank erosion or avulsion reaching the pipe",
     unit: percent}
  - {id: span_crack_chance, result: vibration, label: Chance by formula of an uncovered span cracking, unit: percent}
  - {id: span_yield_chance, result: debris, label: Chance by formula of an uncovered span yielding, unit: percent}
- id: shut_in_lead
  label: Vulnerable flood less the shut-in flow
  unit: percent
  formula: shut-in-lead
  grade: calculated
- id: shut_in_burden
  label: Design flood over the shut-in flow
  formula: ratio
  inputs: {numerator: unity, denominator: shut_in_level}
- id: shut_in_cost
  label: Cost of shut-ins, as an index
  unit: money
  formula: scaled-price
  inputs: {price: outage_cost, factor: shut_in_burden}
- id: job_value
  label: Cost of a new crossing
  unit: money
  given: replacement_value
  formula: crossing-price
  inputs: {diameter: pipe_diameter, width: channel_width}
- id: support_count
  label: Supports across the channel
  formula: ratio
  inputs: {numerator: channel_width, denominator: support_spacing}
  grade: calculated
- id: armour_section
  label: Armour stone size times channel width
  unit: m^2
  formula: armour-section
  grade: calculated

facts:
- {id: hazardous_contents, kind: hazard, says: The pipe carries oil or gas}
- {id: shut_in_in_time, kind: safeguard, says: The line is shut in before the crossing becomes vulnerable}
- {id: lower_shut_in, kind: advice, says: "Lower the shut-in flow, since the crossing is vulnerable before the river reaches it"}
- {id: watch_the_gauge, kind: advice, says: Survey the cover after every large flood}
- id: live_in_breaking_flood
  kind: hold_point
  says: An oil or gas line would be in service in a flood that can break it
  remedy: Deepen, armour, support or replace the crossing, or shut the line in below the vulnerable flood.
  urgency: 1
- id: flood_breaks_pipe
  kind: condition
  says: The design flood can uncover and break the pipe
  remedy: Deepen, armour, support or replace the crossing.

rules:
- id: oil_or_gas
  when: {contents: [oil, gas]}
  then: hazardous_contents
  because: A break releases something that burns or pollutes.
  examples:
    fires: {contents: oil}
    silent: {contents: water}

- id: shut_in_below_threshold
  when: {all: [shut_in_planned, {shut_in_lead: {above: no_share}}, {not: bank_reaches_pipe}]}
  then: shut_in_in_time
  because: >-
    The pipe may still break, but it is isolated and at low pressure when it does. No trigger helps once the bank has
    passed the setback, since that needs no large flood.
  examples:
    fires: {shut_in_planned: yes, shut_in_lead: 15, bank_reaches_pipe: no}
    silent: {shut_in_planned: yes, shut_in_lead: -20}

- id: shut_in_above_threshold
  when: {shut_in_lead: {at_most: no_share}}
  then: lower_shut_in
  because: A trigger above the vulnerable flood is reached after the damage may be done.
  examples:
    fires: {shut_in_lead: -20}
    silent: {shut_in_lead: 15}

- id: exposure_likely_unwatched
  when: {all: [{exposure.chance: {above: worth_watching}}, {not: surveyed_after_floods}]}
  then: watch_the_gauge
  because: A pipe under water can lie uncovered for years with nothing to show for it at the surface.
  examples:
    fires: {exposure.chance: 0.4, surveyed_after_floods: no}
    silent: {exposure.chance: 0.02, surveyed_after_floods: no}

- id: vulnerable_and_live
  when: {all: [hazardous_contents, crossing_vulnerable, {not: shut_in_in_time}]}
  then: live_in_breaking_flood
  because: The flood that the crossing is meant to survive can break it while it is full and under pressure.
  examples:
    fires: {hazardous_contents: yes, crossing_vulnerable: yes, shut_in_in_time: no}
    silent: {hazardous_contents: yes, crossing_vulnerable: yes, shut_in_in_time: yes}

- id: vulnerable_but_contained
  when: {all: [crossing_vulnerable, {not: live_in_breaking_flood}]}
  then: flood_breaks_pipe
  because: A shut-in or harmless contents limit the release, but the crossing is lost in the flood that it is meant to survive.
  examples:
    fires: {crossing_vulnerable: yes, live_in_breaking_flood: no}
    silent: {crossing_vulnerable: no, live_in_breaking_flood: no}
