# The weakest section, from single answers. With a `sections` table these do not apply, and sections.yaml governs.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: one, value: 1, label: one, grade: calculated}
- {id: half, value: 0.5, label: one half, grade: calculated}
- {id: pi, value: 3.14159265, label: pi, grade: calculated}
- {id: unit_radius, value: 1, unit: m, label: a radius of one metre, grade: calculated}
- {id: rock_weight, value: 27, unit: kN/m^3, label: the unit weight of rock}

quantities:
- id: tunnel_radius
  label: Bored radius
  unit: m
  formula: product
  inputs: {first: tunnel_diameter, second: half}
  grade: calculated
- id: half_girth
  label: Half the tunnel's girth
  unit: m
  formula: product
  inputs: {first: tunnel_radius, second: pi}
  grade: calculated
- id: face_area
  label: Face area
  unit: m^2
  formula: product
  inputs: {first: tunnel_radius, second: half_girth}
  grade: calculated
- id: ground_stress
  label: Ground stress
  unit: MPa
  given: measured_stress
  formula: overburden-stress
  source: hasanpour, section 3
  grade: calculated
- id: treated_gsi
  label: GSI after treatment
  formula: treated-gsi
  inputs: {gain: gsi_gain}
- id: rock_mass_strength
  label: Rock mass strength
  unit: MPa
  formula: hoek-brown
  inputs: {gsi: treated_gsi}
  shown: yes
  source: hoek_2002
  grade: calculated
- id: squeezing_strength
  label: Rock mass strength for squeezing
  unit: MPa
  formula: hoek-marinos
  inputs: {gsi: treated_gsi}
  shown: yes
  source: hoek_marinos
  grade: calculated
- id: friction_angle
  label: Rock mass friction angle
  unit: deg
  shown: yes
  formula: rock-mass-friction
  inputs: {gsi: treated_gsi, stress: ground_stress}
  source: hoek_2002
  grade: calculated
- id: credible_modulus
  label: Intact modulus relied on
  unit: MPa
  formula: credible-modulus
- id: rock_mass_modulus
  label: Rock mass modulus
  unit: MPa
  formula: rock-mass-modulus
  inputs: {gsi: treated_gsi, intact_modulus: credible_modulus}
  shown: yes
  source: hoek_diederichs
  grade: calculated
- id: section_strain
  label: Strain in the weakest section
  unit: percent
  formula: squeezing-strain
  inputs: {rock_mass_strength: squeezing_strength, stress: ground_stress}
  source: hoek_marinos
  grade: calculated
- id: untreated_strength
  label: Rock mass strength for squeezing, before treatment
  unit: MPa
  formula: hoek-marinos
  source: hoek_marinos
  grade: calculated
- id: section_untreated_strain
  label: Strain in the weakest section, before treatment
  unit: percent
  formula: squeezing-strain
  inputs: {rock_mass_strength: untreated_strength, stress: ground_stress}
  source: hoek_marinos
  grade: calculated
- id: section_curve_strain
  label: Strain by the ground curve in the weakest section
  unit: percent
  formula: hoek-brown-reaction
  # The strain is the same at any radius.
  inputs: {radius: unit_radius, stress: ground_stress, gsi: treated_gsi, modulus: rock_mass_modulus}
  result: strain
  source: hoek_2002
  grade: calculated
- id: section_load
  label: Shield load in the weakest section
  unit: MN
  formula: shield-load
  inputs: &shield_in_ground
    radius: tunnel_radius
    shield_length: shield_length
    overcut: overcut
    stress: ground_stress
    rock_mass_strength: rock_mass_strength
    gsi: treated_gsi
    mi: mi
    modulus: rock_mass_modulus
  results:
  - {id: section_pressure, result: contact_pressure, label: Contact pressure in the weakest section, unit: MPa}
  - {id: section_closure, result: free_closure, label: Free closure in the weakest section, unit: mm}
- {id: section_low_load, label: Low shield load in the weakest section, unit: MN, formula: shield-low-load, inputs: *shield_in_ground}
- id: section_at_risk
  label: Length at risk in the weakest section
  unit: m
  formula: length-at-risk
  inputs: {length: section_length, ratio: jamming_ratio, strain: governing_strain}
