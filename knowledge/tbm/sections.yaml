# The same calculations on a `sections` table, and the values that govern: the table's if there is one.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: none, value: 0, label: none, grade: calculated}

quantities:
- id: listed_sections
  label: Sections checked
  formula: tunnel-sections
  inputs: {unit_weight: rock_weight}
  shown: yes
  grade: calculated
  results:
  - {id: squeezing_length, label: Length that squeezes if untreated, unit: m, shown: yes, source: hoek_practical}
  - {id: squeezing_from, label: Squeezing starts at, unit: m, shown: yes, source: hoek_practical}
  - {id: squeezing_to, label: Squeezing ends at, unit: m, shown: yes, source: hoek_practical}
  - {id: tunnel_untreated_strain, result: untreated_strain, label: Greatest strain along the tunnel before treatment,
     unit: percent, source: hoek_marinos}
  - {id: strongest_listed, result: greatest_ucs, label: Greatest intact strength along the tunnel, unit: MPa}
- id: section_count
  label: Rows in the sections table
  formula: section-or-tunnel
  inputs: {section: none, tunnel: listed_sections}
  grade: calculated
- id: tunnel_strain
  label: Greatest strain along the tunnel
  unit: percent
  formula: tunnel-squeezing
  inputs: {unit_weight: rock_weight, gain: gsi_gain}
  source: hoek_practical
  grade: calculated
  results:
  - {id: tunnel_curve_strain, result: curve_strain, label: Greatest strain by the ground curve, unit: percent,
     source: hoek_2002}
- id: tunnel_to_treat
  label: Length that squeezes or nears the shield
  unit: m
  formula: tunnel-treatment
  inputs: {unit_weight: rock_weight, radius: tunnel_radius, clearance: safe_clearance}
  with: [shield_length, overcut]
  results:
  - {id: treat_from, result: start, label: Ground to treat starts at, unit: m}
  - {id: treat_to, result: end, label: Ground to treat ends at, unit: m}
- id: tunnel_load
  label: Greatest shield load along the tunnel
  unit: MN
  formula: tunnel-contact
  inputs: &drive {sections: sections, unit_weight: rock_weight, radius: tunnel_radius, shield_length: shield_length, overcut: overcut, gain: gsi_gain, clearance: safe_clearance}
  results:
  - {id: tunnel_pressure, result: contact_pressure, label: Contact pressure in the worst section, unit: MPa}
  - {id: tunnel_stress, result: stress, label: Stress in the worst section, unit: MPa, grade: calculated}
  - {id: tunnel_ucs, result: ucs, label: Intact strength in the worst section, unit: MPa, grade: calculated}
  - {id: tunnel_closure, result: greatest_closure, label: Greatest free closure along the tunnel, unit: mm}
  - {id: worst_from, result: start, label: Worst section starts at, unit: m, shown: yes}
  - {id: worst_to, result: end, label: Worst section ends at, unit: m, shown: yes}
  - {id: contact_from, label: Contact starts at, unit: m}
  - {id: contact_to, label: Contact ends at, unit: m}
- {id: tunnel_low_load, label: Low shield load in the worst section, unit: MN, formula: tunnel-low-load, inputs: *drive}
- id: tunnel_at_risk
  label: Length at risk along the tunnel
  unit: m
  formula: tunnel-jamming
  inputs:
    unit_weight: rock_weight
    radius: tunnel_radius
    gain: gsi_gain
    friction: skin_friction
    boring_force: free_restart_thrust
    clearance: safe_clearance
  with: [shield_length, overcut, available_thrust]
  results:
  - {id: risk_from, label: Risk of jamming starts at, unit: m, shown: yes}
  - {id: risk_to, label: Risk of jamming ends at, unit: m, shown: yes}

- id: strain
  label: Squeezing strain, unsupported
  unit: percent
  formula: section-or-tunnel
  inputs: {section: section_strain, tunnel: tunnel_strain}
  shown: yes
  grade: calculated
- id: untreated_strain
  label: Squeezing strain before treatment
  unit: percent
  formula: section-or-tunnel
  inputs: {section: section_untreated_strain, tunnel: tunnel_untreated_strain}
  grade: calculated
- id: curve_strain
  label: Strain by the ground curve, unsupported
  unit: percent
  formula: section-or-tunnel
  inputs: {section: section_curve_strain, tunnel: tunnel_curve_strain}
  grade: calculated
- id: governing_strain
  label: Strain judged on (the greater of two)
  unit: percent
  formula: governing-strain
  inputs: {fitted_strain: strain}
  shown: yes
  grade: calculated
- id: free_closure
  label: Free closure along the shield
  unit: mm
  formula: section-or-tunnel
  inputs: {section: section_closure, tunnel: tunnel_closure}
  shown: yes
- id: contact_pressure
  label: Contact pressure on the shield
  unit: MPa
  formula: section-or-tunnel
  inputs: {section: section_pressure, tunnel: tunnel_pressure}
  shown: yes
- id: shield_load
  label: Ground load on the shield
  unit: MN
  formula: section-or-tunnel
  inputs: {section: section_load, tunnel: tunnel_load}
- id: low_shield_load
  label: Ground load on the shield, low estimate
  unit: MN
  formula: section-or-tunnel
  inputs: {section: section_low_load, tunnel: tunnel_low_load}
- id: governing_stress
  label: Stress in the governing section
  unit: MPa
  formula: section-or-tunnel
  inputs: {section: ground_stress, tunnel: tunnel_stress}
  grade: calculated
- id: governing_ucs
  label: Intact strength in the governing section
  unit: MPa
  formula: section-or-tunnel
  inputs: {section: ucs, tunnel: tunnel_ucs}
  grade: calculated
- id: strongest_ucs
  label: Greatest intact strength that is described
  unit: MPa
  formula: section-or-tunnel
  inputs: {section: ucs, tunnel: strongest_listed}
  grade: calculated
- id: hardest_ucs
  label: Intact strength of the hardest rock
  unit: MPa
  given: greatest_ucs
  at_least: strongest_ucs
  formula: same-as
  inputs: {value: strongest_ucs}
  grade: calculated
- id: length_at_risk
  label: Length at risk of jamming
  unit: m
  formula: section-or-tunnel
  inputs: {section: section_at_risk, tunnel: tunnel_at_risk}
  shown: yes
- id: length_to_treat
  label: Length of ground to treat
  unit: m
  formula: section-or-tunnel
  inputs: {section: section_length, tunnel: tunnel_to_treat}
