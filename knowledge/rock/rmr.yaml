defaults: {source: judgement, grade: judgement}

parameters:
- {id: one_percent, value: 1, unit: percent, label: one percent}
- id: rmr_very_good
  value: 80
  label: the RMR above which rock is very good
  source: bieniawski_1989
  grade: published
- {id: rmr_good, value: 60, label: the RMR above which rock is good, source: bieniawski_1989, grade: published}
- {id: rmr_fair, value: 40, label: the RMR above which rock is fair, source: bieniawski_1989, grade: published}
- {id: rmr_poor, value: 20, label: the RMR above which rock is poor, source: bieniawski_1989, grade: published}
- id: guideline_depth
  value: 900
  unit: m
  label: the depth that gives about 25 MPa of vertical stress
- id: guideline_span
  value: 10
  unit: m
  label: the span of the RMR support guidelines

attributes:
- id: ucs
  topic: stress
  label: Intact strength (UCS)
  question: What is the uniaxial compressive strength of the intact rock?
  help: From core tests. For a point-load index, 25 times the index gives the same rating in the RMR.
  type: number
  role: site
  unit: MPa
  range: [0.1, 600]
  better: high
  typical: [10, 50, 80, 110, 150, 250]
  typical_if:
  - {when: competent_rock, typical: [40, 80, 110, 140, 180, 260]}
  - {when: {q: {below: q_poor}}, typical: [2, 10, 25, 50, 120]}
  follows: rock

- id: rqd
  topic: rock_mass
  label: RQD
  question: What is the rock quality designation?
  help: The share of the core in sound pieces longer than {100 mm}.
  type: number
  role: site
  unit: percent
  range: [0, 100]
  better: high
  typical: [10, 50, 70, 85, 100]
  typical_if:
  - {when: {q: {below: q_poor}}, typical: [0, 15, 30, 45, 75]}
  follows: rock

- id: joint_spacing
  topic: rock_mass
  label: Joint spacing
  question: How far apart are the joints?
  help: The mean spacing of the set that governs stability.
  type: number
  role: site
  unit: m
  range: [0.001, 100]
  better: high
  typical: [0.04, 0.15, 0.35, 0.8, 3]
  typical_if:
  - {when: {q: {below: q_poor}}, typical: [0.01, 0.05, 0.1, 0.2, 0.6]}
  follows: rock

- id: joint_persistence
  topic: rock_mass
  label: Joint persistence
  question: How long are the joints?
  help: Their trace length on an exposure.
  type: number
  role: site
  unit: m
  range: [0, 1000]
  better: low
  typical: [0.5, 2, 5, 10, 25]
  follows: rock

- id: joint_aperture
  topic: rock_mass
  label: Joint aperture
  question: How wide is the gap between the joint walls?
  help: Give 0 for closed joints.
  type: number
  role: site
  unit: mm
  range: [0, 1000]
  better: low
  typical: [0, 0.1, 0.5, 1.5, 8]
  typical_if:
  - {when: {q: {below: q_poor}}, typical: [0.1, 1, 3, 6, 20]}
  follows: rock

- id: joint_roughness
  topic: rock_mass
  label: Joint roughness
  question: How rough are the joint walls to the touch?
  help: Slickensided walls are polished by past movement.
  type: choice
  role: site
  choices: [very_rough, rough, slightly_rough, smooth, slickensided]
  better: first
  typical: {very_rough: 1, rough: 3, slightly_rough: 3, smooth: 2, slickensided: 1}
  typical_if:
  - when: {q: {below: q_poor}}
    typical: {rough: 1, slightly_rough: 2, smooth: 4, slickensided: 3}
  follows: rock

- id: joint_infill
  topic: rock_mass
  label: Joint infill
  question: What fills the joints?
  help: Thick is over {thick_filling_width}. Quartz and calcite are hard; clay and gouge are soft.
  type: choice
  role: site
  choices: [none, thin_hard, thick_hard, thin_soft, thick_soft]
  better: first
  typical: {none: 4, thin_hard: 2, thick_hard: 1, thin_soft: 2, thick_soft: 1}
  typical_if:
  - when: {q: {below: q_poor}}
    typical: {none: 1, thin_hard: 1, thick_hard: 1, thin_soft: 4, thick_soft: 3}
  follows: rock

- id: joint_weathering
  topic: rock_mass
  label: Joint weathering
  question: How weathered are the joint walls?
  help: Slight is staining only; decomposed is reduced to soil.
  type: choice
  role: site
  choices: [none, slight, moderate, high, decomposed]
  better: first
  typical: {none: 3, slight: 4, moderate: 2, high: 0.8, decomposed: 0.2}
  typical_if:
  - when: {q: {below: q_poor}}
    typical: {none: 1, slight: 2, moderate: 3, high: 3, decomposed: 1}
  follows: rock

- id: groundwater
  topic: rock_mass
  label: Groundwater
  question: How wet is the rock in the opening?
  help: The general condition over about {10 m} of tunnel.
  type: choice
  role: site
  choices: [dry, damp, wet, dripping, flowing]
  better: first
  typical: {dry: 2, damp: 3, wet: 2.5, dripping: 1.5, flowing: 1}
  follows: rock

- id: joint_orientation
  topic: rock_mass
  label: Joint orientation
  question: How does the drive meet the main joint set?
  help: >-
    Driving with or against the dip crosses the strike. Steep dips are 45 to 90 degrees, gentle ones 20 to 45, and flat
    ones under 20.
  type: choice
  role: site
  choices: [with_steep_dip, with_gentle_dip, against_steep_dip, along_gentle_strike, flat, against_gentle_dip,
    along_steep_strike]
  typical: {with_steep_dip: 1, with_gentle_dip: 1, against_steep_dip: 1, along_gentle_strike: 1, flat: 1,
    against_gentle_dip: 1, along_steep_strike: 1}

quantities:
- id: roughness_rating
  label: RMR rating for roughness
  by: joint_roughness
  lookup: {very_rough: 6, rough: 5, slightly_rough: 3, smooth: 1, slickensided: 0}
  source: bieniawski_1989
  grade: published
- id: infill_rating
  label: RMR rating for infill
  by: joint_infill
  lookup: {none: 6, thin_hard: 4, thick_hard: 2, thin_soft: 2, thick_soft: 0}
  source: bieniawski_1989
  grade: published
- id: weathering_rating
  label: RMR rating for weathering
  by: joint_weathering
  lookup: {none: 6, slight: 5, moderate: 3, high: 1, decomposed: 0}
  source: bieniawski_1989
  grade: published
- id: water_rating
  label: RMR rating for water
  by: groundwater
  lookup: {dry: 15, damp: 10, wet: 7, dripping: 4, flowing: 0}
  source: bieniawski_1989
  grade: published
- id: orientation_rating
  label: RMR adjustment for orientation
  by: joint_orientation
  lookup: {with_steep_dip: 0, with_gentle_dip: -2, against_steep_dip: -5, along_gentle_strike: -5, flat: -5,
    against_gentle_dip: -10, along_steep_strike: -12}
  source: bieniawski_1989
  grade: published
- id: rqd_points
  label: RQD out of 100
  formula: ratio
  inputs: {numerator: rqd, denominator: one_percent}
  grade: calculated
- id: described_rmr
  label: RMR from the joints
  formula: rmr89
  inputs: {rqd: rqd_points, spacing: joint_spacing, persistence: joint_persistence, aperture: joint_aperture}
  source: bieniawski_1989
  grade: published
- id: stated_rmr
  label: RMR as logged or worked out
  given: logged_rmr
  from: described_rmr
  source: bieniawski_1989
  grade: published
- id: rmr
  label: Rock mass rating (RMR89)
  formula: held-to
  inputs: {value: stated_rmr, limit: known_described_rmr}
  shown: yes
  source: bieniawski_1989
  grade: published

facts:
- id: advise_rmr_very_good
  kind: advice
  says: RMR class I, very good rock. The guideline for a blasted {guideline_span} tunnel is spot bolts at most.
- id: advise_rmr_good
  kind: advice
  says: >-
    RMR class II, good rock. The guideline for a blasted {guideline_span} tunnel is {3 m} bolts at {2.5 m} and {50 mm}
    of shotcrete in the crown, where needed.
- id: advise_rmr_fair
  kind: advice
  says: >-
    RMR class III, fair rock. The guideline for a blasted {guideline_span} tunnel is {4 m} bolts at {1.5 to 2 m},
    crown mesh, and shotcrete {50 to 100 mm} thick in the crown and {30 mm} on the walls.
- id: advise_rmr_poor
  kind: advice
  says: >-
    RMR class IV, poor rock. The guideline for a blasted {guideline_span} tunnel is {4 to 5 m} bolts at {1 to 1.5 m},
    mesh, {100 to 150 mm} of shotcrete, and light ribs at {1.5 m} where needed.
- id: advise_rmr_very_poor
  kind: advice
  says: >-
    RMR class V, very poor rock. The guideline for a blasted {guideline_span} tunnel is {5 to 6 m} bolts at {1 to 1.5
    m}, mesh, {150 to 200 mm} of shotcrete, heavy ribs at {0.75 m} and a closed invert.
- id: advise_rmr_guideline_exceeded
  kind: advice
  says: The RMR support guideline does not cover an opening of this kind, size or depth. Design the support by analysis.

rules:
- id: rmr_class_1
  when: {rmr: {above: rmr_very_good}}
  then: advise_rmr_very_good
  because: A rating of 81 to 100 is class I.
  source: bieniawski_1989
  grade: published
  examples:
    fires: {rmr: 100}
    silent: {rmr: 80}

- id: rmr_class_2
  when: {rmr: {above: rmr_good, at_most: rmr_very_good}}
  then: advise_rmr_good
  because: A rating over {rmr_good}, up to {rmr_very_good}, is class II.
  source: bieniawski_1989
  grade: published
  examples:
    fires: {rmr: 80}
    silent: {rmr: 60}

- id: rmr_class_3
  when: {rmr: {above: rmr_fair, at_most: rmr_good}}
  then: advise_rmr_fair
  because: A rating over {rmr_fair}, up to {rmr_good}, is class III.
  source: bieniawski_1989
  grade: published
  examples:
    fires: {rmr: 60}
    silent: {rmr: 40}

- id: rmr_class_4
  when: {rmr: {above: rmr_poor, at_most: rmr_fair}}
  then: advise_rmr_poor
  because: A rating over {rmr_poor}, up to {rmr_fair}, is class IV.
  source: bieniawski_1989
  grade: published
  examples:
    fires: {rmr: 40}
    silent: {rmr: 20}

- id: rmr_class_5
  when: {rmr: {at_most: rmr_poor}}
  then: advise_rmr_very_poor
  because: A rating up to {rmr_poor} is class V.
  source: bieniawski_1989
  grade: published
  examples:
    fires: {rmr: 20}
    silent: {rmr: 21}

- id: rmr_guideline_exceeded
  when: {all: [{rmr: {at_least: zero}}, {any: [{opening: stope}, {tunnel_diameter: {above: guideline_span}},
    {overburden: {above: guideline_depth}}]}]}
  then: advise_rmr_guideline_exceeded
  because: The guideline was drawn up for a {guideline_span} tunnel under moderate stress.
  examples:
    fires: {rmr: 50, overburden: 1200}
    silent: {rmr: 50, opening: tunnel, tunnel_diameter: 8, overburden: 200}
