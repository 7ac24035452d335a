# Falls of ground under their own weight: from the roof at any depth, and of the whole crown near the surface.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: even_odds_spans, value: 6, label: the multiple of its unsupported span at which a bare roof is as likely to fall as not}
- {id: unlogged_dip, value: 45, unit: deg, label: the dip of joints that are not logged}
- {id: near_surface_spans, value: 3, label: the spans of cover within which a fall can reach the surface}
- {id: short_stand_up, value: 9, label: the multiple of the unsupported span that needs more than support behind the face}

attributes:
- id: rock_cover
  topic: opening
  label: Rock over the crown
  question: What is the least thickness of rock over the crown?
  help: Without soil, fill, water or rock that has weathered to soil. It is needed for a shallow opening, and is never taken as more than the overburden.
  type: number
  role: site
  unit: m
  range: [0.1, 5000]
  better: high
  typical: [0.5, 0.75, 0.9, 0.97, 1]
  typical_times: overburden

- id: staged_excavation
  topic: support
  label: Excavation in stages
  question: Will the span be opened in stages, each supported before the next?
  help: A pilot or side drifts, then widening and benching. No credit is taken until it is answered.
  type: boolean
  role: design
  better: yes
  applies: &entered {opening: [tunnel, cavern]}
  typical: 0

- id: presupport
  topic: support
  label: Support ahead of the face
  question: Will spiles or a pipe umbrella hold the roof ahead of the face?
  help: Overlapping from round to round. No credit is taken until it is answered.
  type: boolean
  role: design
  better: yes
  applies: *entered
  typical: 0

- id: roof_monitored
  topic: support
  label: Roof monitoring
  question: Will movement of the roof be measured, with levels at which people withdraw?
  help: Extensometers or tell-tales in the crown, and levelling of the surface over a shallow opening.
  type: boolean
  role: control
  better: yes
  applies: *entered
  typical: 0

quantities:
- id: stated_cover
  label: Rock over the crown, or else the overburden
  unit: m
  given: rock_cover
  formula: held-to
  inputs: {value: overburden}
  grade: calculated
- id: crown_thickness
  label: Thickness of the crown
  unit: m
  formula: least
  inputs: {first: stated_cover, second: overburden}
  grade: calculated
- id: cover_in_spans
  label: Thickness of the crown over the span
  formula: ratio
  inputs: {numerator: crown_thickness, denominator: tunnel_diameter}
  grade: calculated
- id: standing_span
  label: Largest unsupported span at an ESR of 1
  unit: m
  formula: unsupported-span
  inputs: {q: rock_q, esr: whole}
  grade: calculated
- id: stand_up_ratio
  label: Span over that which stands at an ESR of 1
  formula: ratio
  inputs: {numerator: tunnel_diameter, denominator: standing_span}
  grade: calculated
- id: log_roof_demand
  label: Score for the span over that which stands
  score_of: stand_up_ratio
  formula: log-ratio
  inputs: {numerator: stand_up_ratio, denominator: even_odds_spans}
  grade: calculated
- id: logged_dip
  label: Dip of the main joints, as logged
  unit: deg
  by: joint_orientation
  lookup: {with_steep_dip: 65, with_gentle_dip: 30, against_steep_dip: 65, along_gentle_strike: 30, flat: 10,
    against_gentle_dip: 30, along_steep_strike: 65}
- id: crown_dip
  label: Dip of the joints in the crown
  unit: deg
  given: logged_dip
  formula: held-to
  inputs: {value: unlogged_dip}
- id: crown_ratio
  label: Scaled span of the crown over the critical
  formula: scaled-span
  inputs: {span: tunnel_diameter, cover: crown_thickness, q: rock_q, dip: crown_dip}
  shown: yes
  source: carter
  grade: judgement
  results:
  - {id: log_crown_demand, result: log_demand, label: Score for the demand on the crown, score_of: crown_ratio,
     source: judgement}
- {id: proven_stages, label: "Excavation in stages, as far as it is shown", formula: given-or-zero, inputs: {value: staged_excavation}, grade: calculated}
- {id: proven_presupport, label: "Support ahead of the face, as far as it is shown", formula: given-or-zero, inputs: {value: presupport}, grade: calculated}

facts:
- {id: crown_cannot_stand, kind: hazard, says: The rock up to the surface is too thin or too poor to stand by itself}
- {id: span_opened_in_stages, kind: safeguard, says: Each part of the span is supported before the next is opened}
- {id: roof_held_ahead, kind: safeguard, says: The roof is held before it is undercut}
- id: advise_hold_roof_sooner
  kind: advice
  says: Support behind the face is not enough for this span. Open it in stages, and hold the roof ahead of the face.

rules:
- id: roof_will_not_wait
  when: {all: [{any: [crown_cannot_stand, {stand_up_ratio: {above: short_stand_up}}]},
    {any: [{proven_stages: {at_most: zero}}, {proven_presupport: {at_most: zero}}]}]}
  then: advise_hold_roof_sooner
  because: The roof of each round stands bare until it is supported, and a fall can kill.
  examples:
    fires: {stand_up_ratio: 12, proven_stages: 0}
    silent: {stand_up_ratio: 5, crown_cannot_stand: no}

- id: crown_past_its_critical_span
  when: {all: [{crown_ratio: {above: whole}}, {cover_in_spans: {below: near_surface_spans}}]}
  then: crown_cannot_stand
  because: Crowns past their critical scaled span have mostly failed where they were left unsupported.
  source: carter
  grade: judgement
  examples:
    fires: {crown_ratio: 1.8, cover_in_spans: 1.05}
    silent: {crown_ratio: 0.6, cover_in_spans: 1.5}

- id: stages_are_supported
  when: {all: [staged_excavation, systematic_support]}
  then: span_opened_in_stages
  because: Stages help only if each is held before the next, since the full span is reached in the end.
  examples:
    fires: {staged_excavation: yes, systematic_support: yes}
    silent: {staged_excavation: yes, systematic_support: no}

- id: spiles_are_carried
  when: {all: [presupport, systematic_support]}
  then: roof_held_ahead
  because: Spiles span from the face to the last support, and carry nothing without it.
  examples:
    fires: {presupport: yes, systematic_support: yes}
    silent: {presupport: yes, systematic_support: no}

- id: fall_reaches_the_surface
  when: crown_cannot_stand
  then: {event: fall_of_ground, cost: 12, delay: 10, safety: 1, environment: 2}
  because: A fall that starts in such a crown can run to the surface, and take whatever stands there.
  examples:
    fires: {crown_cannot_stand: yes}
    silent: {crown_cannot_stand: no}

- id: cave_in_under_structures
  when: {all: [crown_cannot_stand, structures_above]}
  then: {event: fall_of_ground, cost: 2, delay: 1.5}
  because: A cave-in takes the street or the building with it.
  examples:
    fires: {crown_cannot_stand: yes, structures_above: yes}
    silent: {crown_cannot_stand: no, structures_above: yes}

- id: movement_gives_warning
  when: roof_monitored
  then: {event: fall_of_ground, cost: 0.75, delay: 0.75}
  because: A large fall often moves first, so plant can be drawn back and support added. A single block gives no warning.
  examples:
    fires: {roof_monitored: yes}
    silent: {roof_monitored: no}

events:
- id: fall_of_ground
  label: Fall of ground
  description: More rock falls from the roof or face than scaling would bring down, or the crown caves to the surface.
  phases: [excavation]
  applies: *entered
  baseline: {value: 0.5}
  drivers:
    log_roof_demand: 20.085537  # e^3
    log_crown_demand: 4.481689  # e^1.5
    systematic_support: lowers 64  # as a span of a quarter
    span_opened_in_stages: lowers moderate
    roof_held_ahead: lowers moderate
    rock_has_defects: slight
    mixed_face: strong
    karst: moderate
    hold_no_ground_control_plan: moderate
  note: This chance is judgement, set on the spans that have stood in rock of this Q. No wedge or support is calculated.
  consequence:
    cost: {fixed: 40000, job_value: 0.04}
    delay: {fixed: 8}
    spread: 3
    safety: 4
    environment: 1

actions:
- id: excavate_in_stages
  label: Open the span in supported stages
  description: Drive a pilot or side drifts, and support each before widening to the full span and benching down.
  kind: prevent
  sets: {staged_excavation: yes}
  requires: [install_systematic_support]
  called_for_by: [advise_hold_roof_sooner]
  cost: {fixed: 20000, job_value: 0.1}
  lead_days: 30
  owner: designer
  stage: design
  until: excavation
  trigger: Before the heading is widened.
  fallback: Shorten the rounds, and leave a core against the face.

- id: support_ahead_of_face
  label: Spile ahead of the face
  description: Drill overlapping spiles or a pipe umbrella over each round, resting on the last rib or row of bolts.
  kind: prevent
  sets: {presupport: yes}
  requires: [install_systematic_support]
  called_for_by: [advise_hold_roof_sooner]
  cost: {fixed: 20000, job_value: 0.08}
  lead_days: 21
  owner: contractor
  stage: design
  until: excavation
  trigger: Two rounds before the poor rock or the thin cover.
  fallback: Grout the crown ahead of the face, or from the surface.

- id: monitor_roof
  label: Measure the roof against trigger levels
  description: Set extensometers in the crown, level the surface over a shallow opening, and agree when to withdraw.
  kind: limit
  sets: {roof_monitored: yes}
  cost: {fixed: 15000, job_value: 0.004}
  lead_days: 14
  owner: contractor
  stage: design
  until: excavation
  trigger: Before the full span is opened.
  fallback: Keep people out until the readings have steadied.
