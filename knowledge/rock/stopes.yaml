defaults: {source: judgement, grade: judgement}

parameters:
- {id: usual_q_prime, value: 10, label: a usual Q prime}
- {id: usual_factor, value: 0.5, label: a usual stress or orientation factor}
- {id: usual_gravity_factor, value: 5, label: a usual gravity factor}
- {id: usual_radius, value: 7, unit: m, label: a usual hydraulic radius}
- id: light_cabling
  value: 0.2
  unit: 1/m^2
  label: a usual pattern of cable bolts
- {id: heavy_cabling, value: 0.4, unit: 1/m^2, label: the most cables credited}
- {id: cabling_exponent, value: 0.39, label: the power of the gain from cables}
- {id: back_gravity, value: 2, label: the factor C of a flat back}
- {id: light_stress_factor, value: 0.5, label: the factor A of light stress}
- {id: caving_ratio, value: 2, label: a face twice its stable size}
- {id: blocky_q_prime, value: 1, label: rock too broken for cables alone}

attributes:
- id: q_prime
  topic: stope
  label: Q prime, as logged
  question: What is Q prime for this face, if it has been logged?
  help: Q with the water and stress factors set to 1. Leave it unknown to describe the joints instead.
  type: number
  role: site
  range: [0.01, 1000]
  better: high
  applies: {opening: stope}

- id: stress_factor
  topic: stope
  label: Stress factor A
  question: What is the rock stress factor A?
  help: From 0.1, where the UCS is about twice the induced stress or less, to 1, where it is ten times or more.
  type: number
  role: site
  range: [0.1, 1]
  better: high
  applies: {opening: stope}
  typical: [0.1, 0.5, 1, 1, 1]

- id: orientation_factor
  topic: stope
  label: Orientation factor B
  question: What is the joint orientation factor B?
  help: Lowest where the critical joints meet the face at a shallow angle, and 1 where they are square to it.
  type: number
  role: site
  range: [0.2, 1]
  better: high
  applies: {opening: stope}
  typical: [0.2, 0.3, 0.5, 0.6, 1]

- id: gravity_factor
  topic: stope
  label: Gravity factor C
  question: What is the gravity factor C?
  help: From 1 or 2 for a flat back, by the chart used, to about 8 for a vertical wall.
  type: number
  role: site
  range: [1, 10]
  better: high
  applies: {opening: stope}
  typical: [1, 3, 5, 7, 8]

- id: hydraulic_radius
  topic: stope
  label: Hydraulic radius
  question: What is the hydraulic radius of the face?
  help: Its area over its perimeter. A wall {30 m} by {20 m} has {6 m}.
  type: number
  role: design
  unit: m
  range: [1, 100]
  better: low
  applies: {opening: stope}
  typical: [2, 4, 6, 8, 14]

- id: cable_density
  topic: support
  label: Cable bolt density
  question: How densely is the face cable bolted?
  help: Give the bolts to each unit of area. A pattern of {2 m} by {2.5 m} is {0.2 1/m^2}. No credit is taken until it is given.
  type: number
  role: design
  unit: 1/m^2
  range: [0, 1]
  better: high
  applies: {opening: stope}
  typical: [0]

- id: stope_entry_barred
  topic: support
  label: No entry to the stope
  plain_label: Entry to the stope barred
  question: Is everyone kept out of the open stope?
  help: Barricades at every opening, with mucking beyond the brow by remote control.
  type: boolean
  role: control
  better: yes
  applies: {opening: stope}
  typical: 0.85
  follows: operator

- id: prompt_backfill
  topic: support
  label: Prompt backfill
  question: Will the stope be filled as soon as it is empty?
  help: With the fill plant and barricades ready before the last blast.
  type: boolean
  role: control
  better: yes
  applies: {opening: stope}
  typical: 0.5
  follows: operator

- id: cavity_surveyed
  topic: support
  label: Cavity surveys
  question: Will the void be surveyed as it is mined?
  help: Laser scans that show overbreak while the plan can still change.
  type: boolean
  role: control
  better: yes
  applies: {opening: stope}
  typical: 0.6
  follows: operator

quantities:
- id: described_q_prime
  label: Q prime from the joints
  formula: q-system
  inputs: {rqd: rqd_points}
  result: q_prime
  source: barton_q
  grade: published
  results:
  - {id: stated_q_prime, result: q_prime, label: Q prime as logged or worked out, given: q_prime}
- id: face_q_prime
  label: Q prime of the face
  formula: held-to
  inputs: {value: stated_q_prime, limit: believed_q_prime}
  source: barton_q
  grade: published
- id: stability_number
  label: Stability number N
  formula: stability-graph
  inputs: {q_prime: face_q_prime}
  shown: yes
  results:
  - {id: stable_radius, label: Largest stable hydraulic radius, unit: m, shown: yes}
- id: radius_ratio
  label: Hydraulic radius over the stable one
  formula: ratio
  inputs: {numerator: hydraulic_radius, denominator: stable_radius}
  grade: calculated
- id: proven_cables
  label: Cable density, as far as it is shown
  unit: 1/m^2
  formula: given-or-zero
  inputs: {value: cable_density}
  grade: calculated
- id: cabled_radius
  label: Largest stable hydraulic radius, with the cables
  unit: m
  formula: cabled-radius
  inputs: {cables: proven_cables, usual: light_cabling, most: heavy_cabling, exponent: cabling_exponent}
- id: face_margin
  label: Margin on the face's size
  formula: ratio
  inputs: {numerator: cabled_radius, denominator: hydraulic_radius}
  shown: yes
  check:
    compares: [cabled_radius, hydraulic_radius]
    least: whole
    event: stope_unstable
    says: "The face is too large to stand: its hydraulic radius is {hydraulic_radius}, and {cabled_radius} is stable"
- id: log_radius_ratio
  label: Score for hydraulic radius over the stable one
  score_of: radius_ratio
  formula: log-ratio
  inputs: {numerator: radius_ratio}
  grade: calculated
- id: log_radius
  label: Score for hydraulic radius
  score_of: hydraulic_radius
  formula: log-ratio
  inputs: {numerator: hydraulic_radius, denominator: usual_radius}
  grade: calculated
- id: log_q_prime
  label: Score for Q prime
  score_of: face_q_prime
  formula: log-ratio
  inputs: {numerator: face_q_prime, denominator: usual_q_prime}
  grade: calculated
- id: log_stress_factor
  label: Score for factor A
  score_of: stress_factor
  formula: log-ratio
  inputs: {numerator: stress_factor, denominator: usual_factor}
  grade: calculated
- id: log_orientation_factor
  label: Score for factor B
  score_of: orientation_factor
  formula: log-ratio
  inputs: {numerator: orientation_factor, denominator: usual_factor}
  grade: calculated
- id: log_gravity_factor
  label: Score for factor C
  score_of: gravity_factor
  formula: log-ratio
  inputs: {numerator: gravity_factor, denominator: usual_gravity_factor}
  grade: calculated
- id: log_cabling
  label: Score for the gain from cable bolts
  score_of: cable_density
  formula: shifted-log-ratio
  inputs: {value: cable_density, shift: light_cabling}
- id: panel_effort
  label: Cost of the stope over its hydraulic radius
  unit: money/m
  formula: ratio
  inputs: {numerator: job_value, denominator: hydraulic_radius}
- id: cabling_effort
  label: Cable density times the cost of the stope
  unit: money/m^2
  formula: cabling-effort

facts:
- {id: face_oversized, kind: hazard, says: The face is larger than the rock can span unsupported,
   otherwise: Any stope face is within the size that the rock can span alone}
- {id: face_may_cave, kind: hazard, says: The face is large enough to cave}
- {id: failure_left_to_grow, kind: exposure, says: A failing face would be left open to unravel}
- id: hold_stope_entry
  kind: hold_point
  says: People could enter the open stope
  remedy: Barricade every opening and muck by remote control. The stability graph is for stopes that nobody enters.
  urgency: 2
  stage: mobilisation
- id: hold_stope_caves
  kind: hold_point
  says: The face is more than twice the size that the rock can span, and may cave
  remedy: Shorten the strike or the lift, or split the stope with a pillar or fill.
  urgency: 1
  stage: design
  check: {results: [radius_ratio]}
- id: condition_rework_stress_factor
  kind: condition
  says: The back is highly stressed, and the factor A given is for light stress
  remedy: Work out A again from the UCS and the stress induced in the back.
- id: advise_split_stope
  kind: advice
  says: Split the stope with a pillar or fill, and check what lies above it. Cables alone are unlikely to hold it.
- id: advise_surface_support
  kind: advice
  says: The rock may unravel between cables. Plate and strap them, and do not count on their full benefit.

rules:
- id: beyond_stability_boundary
  when: {radius_ratio: {above: whole}}
  then: face_oversized
  because: The face plots on the unstable side of the stability graph.
  examples:
    fires: {radius_ratio: 1.3}
    silent: {radius_ratio: 0.8}

- id: far_beyond_stability_boundary
  when: {radius_ratio: {above: caving_ratio}}
  then: face_may_cave
  because: So far past the boundary, a failure may not stop at a stable arch.
  examples:
    fires: {radius_ratio: 2.5}
    silent: {radius_ratio: 1.3}

- id: caving_loses_the_stope
  when: face_may_cave
  then: {event: stope_unstable, cost: 2.5, delay: 2, safety: 2}
  because: Caving buries ore, can reach the levels above, and drives an air blast.
  examples:
    fires: {face_may_cave: yes}
    silent: {face_may_cave: no}

- id: stress_belies_factor_a
  when: {all: [{gravity_factor: {at_most: back_gravity}}, {stress_factor: {above: light_stress_factor}},
    {least_stress_to_strength: {at_least: high_stress_ratio}}]}
  then: condition_rework_stress_factor
  because: Stress gathers in a back, and A is about 0.25 or less where it reaches {high_stress_ratio} of the UCS.
  examples:
    fires: {gravity_factor: 2, stress_factor: 1, least_stress_to_strength: 0.4}
    silent: {gravity_factor: 7, stress_factor: 1, least_stress_to_strength: 0.4}

- id: caving_face_holds_work
  when: face_may_cave
  then: hold_stope_caves
  because: A barricade does not stop an air blast, and no cable reaches beyond such a failure.
  examples:
    fires: {face_may_cave: yes}
    silent: {face_may_cave: no}

- id: oversized_and_left_open
  when: {all: [face_oversized, {not: prompt_backfill}]}
  then: failure_left_to_grow
  because: Overbreak grows for as long as the void stands empty.
  examples:
    fires: {face_oversized: yes, prompt_backfill: no}
    silent: {face_oversized: yes, prompt_backfill: yes}

- id: open_failure_spreads
  when: failure_left_to_grow
  then: {event: stope_unstable, cost: 1.5, delay: 1.3}
  because: The failure undercuts the next stope and its access.
  examples:
    fires: {failure_left_to_grow: yes}
    silent: {failure_left_to_grow: no}

- id: survey_catches_overbreak
  when: cavity_surveyed
  then: {event: stope_unstable, cost: 0.85}
  because: The remaining rings can be changed before more waste falls.
  examples:
    fires: {cavity_surveyed: yes}
    silent: {cavity_surveyed: no}

- id: stope_open_to_people
  when: {not: stope_entry_barred}
  then: hold_stope_entry
  because: Even a stope that counts as stable drops rock.
  examples:
    fires: {stope_entry_barred: no}
    silent: {stope_entry_barred: yes}

- id: fall_reaches_people
  when: {not: stope_entry_barred}
  then: {event: stope_unstable, safety: 3}
  because: Anyone beyond the brow is under unsupported ground.
  examples:
    fires: {stope_entry_barred: no}
    silent: {stope_entry_barred: yes}

- id: caving_face_needs_splitting
  when: face_may_cave
  then: advise_split_stope
  because: The failure would reach beyond the ends of the cables.
  examples:
    fires: {face_may_cave: yes}
    silent: {face_may_cave: no}

- id: broken_rock_between_cables
  when: {all: [face_oversized, {face_q_prime: {below: blocky_q_prime}}]}
  then: advise_surface_support
  because: Cables hold large blocks, and small ones fall between them.
  examples:
    fires: {face_oversized: yes, face_q_prime: 0.5}
    silent: {face_oversized: yes, face_q_prime: 8}

events:
- id: stope_unstable
  label: Unstable stope
  description: A wall or the back of an open stope fails or caves, diluting the ore.
  phases: [excavation]
  applies: {opening: stope}
  baseline: {value: 0.5}
  drivers:
    log_radius_ratio: 7.389056  # e^2
    log_cabling: lowers moderate
    log_radius: 1
    log_q_prime: lowers 1
    log_stress_factor: lowers 1
    log_orientation_factor: lowers 1
    log_gravity_factor: lowers 1
  note: For one face of a stope that nobody enters. The starting boundary and the effect of cables are judgement.
  consequence:
    cost: {fixed: 30000, job_value: 0.25}
    delay: {fixed: 10}
    spread: 3
    safety: 2
    environment: 1

actions:
- id: shrink_stope
  label: Cut the hydraulic radius by {size}
  description: Shorten the strike or the lift, at the price of more slots, pillars and fill cycles.
  kind: prevent
  sets: {hydraulic_radius: {minus: size}}
  sizes: [1, 2, 3, 5, 8]
  size_unit: m
  cost: {fixed: 5000, more panel_effort: 1.5}
  lead_days: 14
  owner: designer
  stage: design
  until: excavation
  trigger: Before the stope is drilled.
  fallback: Stop the stope short and fill it.

- id: install_cable_bolts
  label: Cable-bolt the face at {size}
  description: Grout plated cables across the whole face, anchored well beyond the ground that could fail.
  kind: prevent
  sets: {cable_density: {at_least: size}}
  sizes: [0.1, 0.2, 0.4]
  size_unit: 1/m^2
  cost: {fixed: 15000, more cabling_effort: 0.25}
  lead_days: 21
  owner: contractor
  stage: design
  until: excavation
  trigger: Before the first production blast.
  fallback: Shrink the stope.

- id: bar_stope_entry
  label: Barricade the stope and muck remotely
  description: Close every opening to the void, and keep operators behind the brow.
  kind: limit
  sets: {stope_entry_barred: yes}
  cost: {fixed: 15000, job_value: 0.02}
  lead_days: 14
  owner: contractor
  stage: design
  until: excavation
  trigger: Before the slot is opened.
  fallback: Leave the ore that cannot be reached from the brow.

- id: fill_promptly
  label: Fill the stope as soon as it is empty
  description: Have the barricades and the fill ready before the last blast.
  kind: limit
  sets: {prompt_backfill: yes}
  cost: {fixed: 10000, job_value: 0.03}
  lead_days: 14
  owner: contractor
  stage: design
  until: excavation
  trigger: When the stope is scheduled.
  fallback: Leave broken ore against the wall until fill is ready.

- id: survey_cavity
  label: Survey the void as it is mined
  description: Scan after each major blast and compare with the design.
  kind: limit
  sets: {cavity_surveyed: yes}
  cost: {fixed: 8000}
  lead_days: 7
  owner: contractor
  stage: design
  until: excavation
  trigger: After the slot and each major blast.
  fallback: Watch the drawpoint for waste.
