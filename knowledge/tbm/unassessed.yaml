# Serious hazards that this pack does not assess. Each is named where the answers point to it, until someone has.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: spalling_onset, value: 0.4, label: the wall stress over intact strength at which brittle failure begins, source: martin_1999, grade: published}
- {id: bursting_stress, value: 18, unit: MPa, label: a ground stress that can drive a burst}
- {id: unmeasured_stress_ratio, value: 1.5, label: the horizontal stress over the vertical where none is measured}
- {id: arching_cover, value: 2, label: the cover in diameters that a deep tunnel has}
- {id: soil_like_strength, value: 5, unit: MPa, label: the strength below which rock can act as soil}
- {id: deep_soil, value: 30, unit: m, label: the soil and rotten rock that may lie over an unproved rockhead}

attributes:
- id: rock_cover
  topic: ground
  label: Least rock over the crown
  question: What is the least thickness of rock over the crown, away from the portals?
  help: Without soil, fill or water. The thinnest cover is seldom in the ground that squeezes most.
  type: number
  unit: m
  range: [0, 3000]
  role: site
  better: high
  asked: no
- id: rockburst_assessed
  topic: ground
  label: Rockburst assessed
  question: Has rockburst been assessed, and are the machine and the working rules designed for it?
  help: By a specialist, from measured stresses. borewise's rock pack gives a first estimate.
  type: boolean
  role: control
  better: yes
- id: face_assessed
  topic: ground
  label: Shallow or soft ground assessed
  question: Have face stability and settlement been assessed where the cover is thin, or the face is crushed, very weak or partly in soil?
  help: Such ground may need a closed face, or treatment from the surface.
  type: boolean
  role: control
  better: yes
- id: creep_assessed
  topic: ground
  label: Creep and swelling assessed
  question: Have creep and swelling been tested, and their loads on the shield and the lining allowed for?
  help: The assessment should say how long the machine may stand.
  type: boolean
  role: control
  better: yes

quantities:
- id: least_cover
  label: Least cover
  unit: m
  formula: tunnel-extremes
  inputs: {unit_weight: rock_weight}
  with: [sections, depth, greatest_cover, measured_stress, ucs, gsi, intact_modulus]
  grade: calculated
  results:
  - {id: deepest_cover, result: greatest_cover, label: Greatest cover given, unit: m}
  - {id: least_ucs, label: Least intact strength, unit: MPa}
  - {id: least_gsi, label: Least GSI before treatment}
  - {id: least_stress_share, label: Least measured stress over the weight of its cover}
- id: crown_thickness
  label: Least rock over the crown
  unit: m
  given: thinner_cover
  formula: same-as
  inputs: {value: least_cover}
  grade: calculated
- {id: thinner_cover, label: The lesser of the cover and the rock over the crown, unit: m, formula: least, inputs: {first: rock_cover, second: least_cover}, grade: calculated}
- id: cover_in_diameters
  label: Least cover in diameters
  formula: ratio
  inputs: {numerator: crown_thickness, denominator: tunnel_diameter}
  grade: calculated
- {id: sure_cover, label: Least cover below any likely soil, unit: m, formula: sure-cover, inputs: {overburden: least_cover}}
- {id: sure_diameters, label: Least cover below any likely soil in diameters, formula: ratio, inputs: {numerator: sure_cover, denominator: tunnel_diameter}}
- id: burst_index
  label: Stress over that at which bursts need assessing
  formula: tunnel-overstress
  inputs:
    unit_weight: rock_weight
    onset: spalling_onset
    high_stress: bursting_stress
    stress_ratio: unmeasured_stress_ratio
  with: [sections, depth, greatest_cover, measured_stress, ucs]
  source: martin_1999
  grade: judgement
  results:
  - {id: burst_from, label: Stress that may burst starts at, unit: m, shown: yes, source: judgement, grade: calculated}
  - {id: burst_to, label: Stress that may burst ends at, unit: m, shown: yes, source: judgement, grade: calculated}

implications:
- id: rockburst_presumed_unassessed
  when: {burst_index: {at_least: one}}
  then: {rockburst_assessed: no}
  because: Rockburst counts as assessed only once someone says so.
- id: face_presumed_unassessed
  when: {any: [{cover_in_diameters: {below: arching_cover}}, {least_ucs: {below: soil_like_strength}}, {least_gsi: {at_most: crushed_gsi}}, mixed_face]}
  then: {face_assessed: no}
  because: Shallow or soft ground counts as assessed only once someone says so.
- id: creep_presumed_unassessed
  when: creeping_rock
  then: {creep_assessed: no}
  because: Creep counts as assessed only once someone says so.

facts:
- id: rockburst_unassessed
  kind: unassessed
  says: Rockburst. The stress is high enough for strong beds to spall or burst at the face
  remedy: "Have it assessed (the rock pack gives a first estimate), then answer {rockburst_assessed:name}: yes."
  urgency: 2
- id: face_unassessed
  kind: unassessed
  says: Collapse to the surface. The cover is under two diameters, or the face is crushed, nearly soil or partly in soil
  remedy: "Assess face stability and settlement, then answer {face_assessed:name}: yes."
  urgency: 1
- id: inflow_unassessed
  kind: unassessed
  says: Inflow. The tunnel may meet water under pressure without warning
  otherwise: Probing will give warning of any water under pressure
  remedy: "Probe ahead of the face, and size the pumps and gaskets for what may be found."
  urgency: 1
- id: creep_unassessed
  kind: unassessed
  says: Creep and swelling. The calculated loads on the shield and lining leave out time
  remedy: "Test the rock and allow for both, then answer {creep_assessed:name}: yes."

rules:
- id: stress_may_burst
  when: {all: [{burst_index: {at_least: one}}, {not: rockburst_assessed}]}
  then: rockburst_unassessed
  because: Brittle rock begins to fail at a wall stress of 0.4 of its strength, and under high stress it fails violently.
  source: martin_1999
  grade: judgement
  examples:
    fires: {burst_index: 1.5, rockburst_assessed: no}
    silent: {burst_index: 0.6}
- id: shallow_or_soft
  when: {all: [{any: [site_has_thin_cover, site_has_running_ground, site_has_mixed_face]}, {not: face_assessed}]}
  then: face_unassessed
  because: The model is of a deep tunnel in rock that arches, and says nothing of a crown that falls by its own weight.
  examples:
    fires: {site_has_thin_cover: yes, face_assessed: no}
    silent: {site_has_thin_cover: yes, face_assessed: yes}
- id: water_unprobed
  when: {all: [water_under_pressure, {not: probe_drilling}]}
  then: inflow_unassessed
  because: An open joint or a cavity can flood a heading with no fault near it.
  examples:
    fires: {water_under_pressure: yes, probe_drilling: no}
    silent: {water_under_pressure: yes, probe_drilling: yes}
- id: creep_not_allowed_for
  when: {all: [creeping_rock, {not: creep_assessed}]}
  then: creep_unassessed
  because: Swelling loads a lining at any depth, and creep tightens a shield that the calculation leaves free.
  examples:
    fires: {creeping_rock: yes, creep_assessed: no}
    silent: {creeping_rock: no}
