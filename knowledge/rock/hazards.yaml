# What this pack does about each hazard of works in rock. The shared folder `underground` answers for the rest.
defaults: {source: judgement, grade: judgement}

attributes:
- id: fault_zones
  topic: site
  label: Fault zones
  question: Does the opening cross a fault or a crushed zone?
  help: Count those that the mapping suggests, as well as those that were drilled.
  type: boolean
  role: site
  better: no
- id: water_under_pressure
  topic: site
  label: Water under pressure
  question: Could the opening meet groundwater at more than about {3 bar}?
  help: That is {30 m} of head, in ground open enough to let it flow.
  type: boolean
  role: site
  better: no
- id: creeping_rock
  topic: site
  label: Swelling or creeping rock
  question: Does the rock swell, creep or slake?
  help: Suspect anhydrite, salt, clay-rich shale or mudstone, and gouge with smectite.
  type: boolean
  role: site
  better: no

quantities:
- {id: deepest_cover, label: Greatest cover, unit: m, formula: same-as, inputs: {value: overburden}, grade: calculated}
- {id: reported_pressure, label: "Water under pressure, as reported (1 for yes)", formula: as-given, inputs: {value: water_under_pressure}, grade: calculated}

facts:
- id: condition_probe_for_faults
  kind: condition
  says: The opening will enter a fault or a weak zone, and nobody will probe ahead
  otherwise: The crew will probe ahead of a tunnel or cavern for any fault
  remedy: Keep overlapping holes ahead of the face, and have the heavier support at hand.
- id: condition_probe_for_water
  kind: condition
  says: The opening may meet water under pressure, and nobody will probe ahead
  otherwise: The crew will probe ahead for any water under pressure
  remedy: Probe through a preventer, and drain or grout what is found.
- id: hold_inrush_unguarded
  kind: hold_point
  says: A fault may hold water under pressure, and nobody will probe ahead
  otherwise: The crew will probe ahead for any reported fault with water under pressure
  remedy: Probe ahead of the face through a preventer, and drain or grout what is found.
  stage: mobilisation
  urgency: 3

rules:
- id: fault_met_blind
  when: {all: [{opening: [tunnel, cavern]}, site_has_fault, {not: probe_drilling}]}
  then: condition_probe_for_faults
  because: Support that suits the rock on either side does not hold the round that breaks into it.
  examples:
    fires: {opening: tunnel, site_has_fault: yes, probe_drilling: no}
    silent: {opening: tunnel, site_has_fault: yes, probe_drilling: yes}
- id: water_met_blind
  when: {all: [water_under_pressure, {not: probe_drilling}]}
  then: condition_probe_for_water
  because: An open joint can flood a heading with no fault near it.
  examples:
    fires: {water_under_pressure: yes, probe_drilling: no}
    silent: {water_under_pressure: yes, probe_drilling: yes}
- id: wet_fault_met_blind
  when: {all: [{reported_pressure: {above: zero}}, {not: probe_drilling},
    {any: [{reported_fault: {above: zero}}, {logged_weak_zone: {above: zero}}, {logged_gouge: {above: zero}}]}]}
  then: hold_inrush_unguarded
  because: Gouge can dam water, which carries the crushed rock in once the face cuts through.
  examples:
    fires: {reported_pressure: 1, reported_fault: 1, probe_drilling: no}
    silent: {reported_pressure: 1, reported_fault: 1, probe_drilling: yes}

hazard_responses:
- {hazard: fault, treated_by: [condition_probe_for_faults, unassessed_fault_slip, unassessed_stope_defects, fall_of_ground]}
- {hazard: running_ground, treated_by: [unassessed_face_collapse, unassessed_stope_defects]}
- {hazard: mixed_face, treated_by: [unassessed_face_collapse, unassessed_stope_defects, fall_of_ground]}
- {hazard: thin_cover, treated_by: [unassessed_thin_cover, unassessed_crown_failure, fall_of_ground]}
- {hazard: wedges, treated_by: [unassessed_wedges, fall_of_ground]}
- {hazard: squeezing, treated_by: [hold_squeezing_unwatched, condition_yielding_support, squeezing]}
- {hazard: swelling, not_assessed: "Test how far and how hard it swells, seal it from water, and design the invert and the lining for it."}
- {hazard: bursting, treated_by: [hold_burst_no_exclusion, condition_dynamic_support, hold_rock_working, rockburst]}
- {hazard: hard_rock, cannot_matter: Blasting breaks any rock. Check a machine with the tbm pack.}
- {hazard: inflow, treated_by: [unassessed_inrush]}
- {hazard: confined_water, treated_by: [condition_probe_for_water, hold_inrush_unguarded]}
