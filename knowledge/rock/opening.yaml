defaults: {source: judgement, grade: judgement}

parameters:
- {id: zero, value: 0, label: zero}
- {id: no_length, value: 0, unit: m, label: no length}
- {id: no_stress, value: 0, unit: MPa, label: no stress}
- {id: whole, value: 1, label: the whole}
- {id: likely, value: 0.35, label: a likely event}
- {id: strong_rock, value: 100, unit: MPa, label: very strong rock}
- {id: low_rqd, value: 25, unit: percent, label: a very poor RQD, source: bieniawski_1989, grade: published}
- {id: high_rqd, value: 75, unit: percent, label: a good RQD, source: bieniawski_1989, grade: published}
- id: squeezing_friction
  value: 0.5
  label: the Jr/Ja above which squeezing has not been met
  source: singh_goel
  grade: published
- {id: usual_depth, value: 500, unit: m, label: a usual depth}

attributes:
- id: opening
  topic: opening
  label: Kind of opening
  question: Is this a tunnel, an open stope or a cavern?
  help: Assess one reach of like ground, or one stope face, at a time. A mine drift counts as a tunnel, and a chamber as a cavern.
  type: choice
  role: site
  choices: [tunnel, stope, cavern]
  typical: {tunnel: 0.67, stope: 0.3, cavern: 0.03}

- id: overburden
  topic: opening
  label: Overburden
  question: How deep is the opening below the surface?
  help: The greatest cover over this reach or stope.
  type: number
  role: site
  unit: m
  range: [1, 5000]
  better: low
  typical: [30, 120, 200, 300, 450, 700, 1500]
  typical_if:
  - {when: {opening: stope}, typical: [100, 400, 700, 1000, 2000]}

- id: tunnel_diameter
  topic: opening
  label: Diameter or span
  question: What is the excavated diameter or span?
  help: To the rock, outside the lining.
  type: number
  role: design
  unit: m
  range: [1, 80]
  better: low
  applies: {opening: [tunnel, cavern]}
  typical: [3, 4.5, 6, 9, 13]
  typical_if:
  - {when: {opening: cavern}, typical: [12, 16, 20, 24, 32]}

- id: section_length
  topic: opening
  label: Length assessed
  question: How long is this reach, or the stope along strike?
  help: It scales the costs only; the probabilities do not grow with length.
  type: number
  role: site
  unit: m
  range: [1, 50000]
  typical: [50, 100, 200, 300, 600]
  typical_if:
  - {when: {opening: stope}, typical: [15, 25, 40, 60]}

- id: weak_rock
  topic: opening
  label: Weak or sheared rock
  question: Is any of the rock weak, schistose, clay-bearing or faulted?
  help: Only such rock squeezes. It is taken to be present until this is answered, or if the log shows it.
  type: boolean
  role: site
  applies: {opening: [tunnel, cavern]}
  typical: 1

- id: competent_rock
  topic: opening
  label: Sound, brittle rock
  question: Is any of the rock sound and brittle enough to store strain energy?
  help: Massive or blocky rock, such as granite, quartzite, gneiss or strong limestone. Only such rock bursts.
  type: boolean
  role: site
  typical: 0.6
  typical_if:
  - {when: {q: {below: q_poor}}, typical: 0.2}

- id: ground_control_plan
  topic: support
  label: Ground control plan
  question: Is there a ground control plan, with the face mapped as it advances?
  help: It names the support for each class of rock, who chooses it, and who may stop the work.
  type: boolean
  role: control
  better: yes
  typical: 0.85
  follows: operator

- id: contract_value
  topic: commercial
  label: Cost of this opening
  question: What will this reach or stope cost to excavate and support?
  help: Losses and the prices of actions scale with it.
  type: number
  role: site
  unit: money
  range: [1000, 10000000000]

- id: standing_cost
  topic: commercial
  label: Cost of a standing day
  question: What does a day cost when this heading or stope stands idle?
  help: Crew, plant and overheads, and any lost production.
  type: number
  role: site
  unit: money
  range: [0, 10000000]

basics:
- {id: opening_known, says: The kind of opening is not known,
   otherwise: The kind of opening is known, needs: [opening]}
- {id: depth_known, says: The depth of the opening is not known,
   otherwise: The depth of the opening is known, needs: [overburden]}
- {id: span_known, says: The span of the opening is not known,
   otherwise: The span of the opening is known, when: {opening: [tunnel, cavern]}, needs: [tunnel_diameter]}
- id: rock_quality_known
  says: The quality of the rock mass is not known
  otherwise: The quality of the rock mass is known
  when: {opening: [tunnel, cavern]}
  needs: [q, rock_q]
  holds: {rock_q: {above: zero}}
  remedy: Give Q, RMR or GSI, or describe the joints, the water and the stress condition.
- id: face_size_known
  says: The size of the stope's face is not known
  otherwise: The size of the stope's face is known
  when: {opening: stope}
  needs: [hydraulic_radius]
- id: stability_number_known
  says: The stability number of the face is not known
  otherwise: The stability number of the face is known
  when: {opening: stope}
  needs: [q_prime, face_q_prime]
  holds: {stability_number: {above: zero}}
  remedy: Give Q prime or describe the joints, and give the factors A, B and C.

implications:
- id: diameter_implies_tunnel
  when: {tunnel_diameter: {above: no_length}}
  then: {opening: tunnel}
  because: An opening with a diameter is taken as a tunnel, unless it is said to be a cavern.
- id: stability_factors_imply_stope
  when: {any: [{stress_factor: {above: zero}}, {orientation_factor: {above: zero}}, {gravity_factor: {above: zero}}]}
  then: {opening: stope}
  because: The factors of the stability graph describe a stope face.
- id: energy_index_implies_competent_rock
  when: {wet: {above: zero}}
  then: {competent_rock: yes}
  because: The energy index is measured on sound core.
- id: strong_blocky_rock_is_competent
  when: {all: [{ucs: {at_least: strong_rock}}, {rqd: {at_least: high_rqd}}]}
  then: {competent_rock: yes}
  because: Very strong rock with few joints stores strain energy.
- id: crushed_rock_is_not_competent
  when: {joint_sets: crushed}
  then: {competent_rock: no}
  because: Crushed rock yields before it can store energy.
- id: strong_clean_rock_is_not_weak
  when: {all: [{ucs: {at_least: strong_rock}}, {rqd: {at_least: high_rqd}},
    {joint_friction: {above: squeezing_friction}}, {stress_condition: [medium_stress, high_stress, low_stress,
    slabbing]}]}
  then: {weak_rock: no}
  because: Very strong rock with few joints, good friction and no weak zone does not squeeze.

quantities:
- id: metre_price
  label: Price of a metre
  unit: money
  by: opening
  lookup: {tunnel: 15000, stope: 30000, cavern: 20000}
- id: job_value
  label: Cost of this opening
  unit: money
  given: contract_value
  formula: opening-price
  inputs: {length: section_length, diameter: tunnel_diameter}
- id: day_rate
  label: Cost of a standing day
  unit: money
  given: standing_cost
  by: opening
  lookup: {tunnel: 30000, stope: 15000, cavern: 50000}
- id: log_depth
  label: Score for overburden
  score_of: overburden
  formula: log-ratio
  inputs: {numerator: overburden, denominator: usual_depth}
  grade: calculated

facts:
- id: hold_no_ground_control_plan
  kind: hold_point
  says: There is no ground control plan
  otherwise: There is a ground control plan
  remedy: Have a rock engineer set the support for each class of rock, and map every face against it.
  stage: mobilisation

rules:
- id: no_ground_control_plan
  when: {not: ground_control_plan}
  then: hold_no_ground_control_plan
  because: Rock changes from one round to the next, and nobody should work under ground that has not been assessed.
  examples:
    fires: {ground_control_plan: no}
    silent: {ground_control_plan: yes}

actions:
- id: write_ground_control_plan
  label: Write a ground control plan and map each face
  description: >-
    Set the support for each class of rock, and have a geologist class every face before the crew goes under it.
  kind: prevent
  sets: {ground_control_plan: yes}
  cost: {fixed: 15000, job_value: 0.005}
  lead_days: 14
  owner: designer
  stage: design
  until: excavation
  trigger: Before excavation starts.
  fallback: Do not excavate.
