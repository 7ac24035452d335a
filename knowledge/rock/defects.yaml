# Defects that rule out a bare roof, whatever Q was typed. Each counts once it is logged, and none is waited for.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: very_weak_ucs, value: 5, unit: MPa, label: the UCS of very weak rock}
- {id: crushed_jn, value: 20, label: the Jn of crushed rock, source: barton_q, grade: published}
- {id: shattered_spacing, value: 0.06, unit: m, label: very close joints, source: bieniawski_1989, grade: published}

quantities:
- id: weak_zone_in_log
  label: Weak zone in the stress condition (1 for yes)
  by: stress_condition
  lookup: {medium_stress: 0, high_stress: 0, low_stress: 0, one_weak_zone: 1, several_weak_zones: 1, squeezing: 0,
    slabbing: 0}
  grade: calculated
- id: rotten_in_log
  label: Highly weathered or decomposed (1 for yes)
  by: joint_weathering
  lookup: {none: 0, slight: 0, moderate: 0, high: 1, decomposed: 1}
  grade: calculated
- id: reported_fault
  label: Faults, as reported (1 for yes)
  formula: as-given
  inputs: {value: fault_zones}
  grade: calculated
- id: logged_weak_zone
  label: Weak zone, as logged (1 for yes)
  formula: as-given
  inputs: {value: weak_zone_in_log}
  grade: calculated
- id: logged_rotten
  label: Highly weathered, as logged (1 for yes)
  formula: as-given
  inputs: {value: rotten_in_log}
  grade: calculated
- id: logged_gouge
  label: Thick gouge, as logged (1 for yes)
  formula: as-given
  inputs: {value: walls_apart}
  grade: calculated
- id: known_jn
  label: Jn, once it is known
  formula: as-given
  inputs: {value: jn}
  grade: calculated
- id: known_spacing
  label: Joint spacing, once it is given
  unit: m
  formula: as-given
  inputs: {value: joint_spacing}
  grade: calculated
- id: known_ucs
  label: UCS, once it is given
  unit: MPa
  formula: as-given
  inputs: {value: ucs}
  grade: calculated

facts:
- {id: rock_has_defects, kind: hazard, says: "The rock is faulted, rotten, shattered or very weak"}
- id: unassessed_stope_defects
  kind: unassessed
  says: The stope may fail along a fault or unravel, which the stability graph does not show
  otherwise: Any stope is in rock of the kind that the stability graph covers
  remedy: Map the weak ground near each face, and analyse it or leave a skin of sound rock against it.

rules:
- id: defect_in_the_log
  when: {any: [{reported_fault: {above: zero}}, {logged_weak_zone: {above: zero}}, {logged_gouge: {above: zero}},
    {logged_rotten: {above: zero}},
    {known_jn: {at_least: crushed_jn}}, {known_spacing: {at_most: shattered_spacing}}, {known_ucs: {below: very_weak_ucs}}]}
  then: rock_has_defects
  because: An index for the whole reach averages away the place where the rock will fall.
  examples:
    fires: {logged_gouge: 1}
    silent: {reported_fault: 0, logged_weak_zone: 0, logged_gouge: 0, logged_rotten: 0, known_jn: 9, known_spacing: 0.3,
      known_ucs: 60}

- id: defects_need_support
  when: {all: [{opening: [tunnel, cavern]}, rock_has_defects]}
  then: rock_needs_support
  because: Such rock loosens and falls from the narrowest bare roof.
  examples:
    fires: {opening: tunnel, rock_has_defects: yes}
    silent: {opening: tunnel, rock_has_defects: no}

- id: defects_in_a_stope
  when: {all: [{opening: stope}, {any: [rock_has_defects, site_has_running_ground, site_has_mixed_face,
    {q: {at_most: q_very_poor}}]}]}
  then: unassessed_stope_defects
  because: Q prime leaves out weak zones, water and the strength of the rock.
  examples:
    fires: {opening: stope, rock_has_defects: yes}
    silent: {opening: stope, rock_has_defects: no, site_has_running_ground: no, site_has_mixed_face: no, q: 10}
