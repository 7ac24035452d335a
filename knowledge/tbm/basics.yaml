# What must be known before a drive can be judged at all.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: no_length, value: 0, unit: m, label: no length, grade: calculated}
- {id: long_drive, value: 10000, unit: m, label: a drive too long for one section to stand for}
- {id: credible_stress_share, value: 0.7, label: the least share of the cover's weight that a stress can be}

quantities:
- id: undescribed_length
  label: Length that no section covers
  unit: m
  formula: tunnel-coverage
  with: [tunnel_length]
  grade: calculated

basics:
- {id: diameter_known, says: The bored diameter is not known,
   otherwise: The bored diameter is known, needs: [tunnel_diameter]}
- {id: length_known, says: The length of the drive is not known,
   otherwise: The length of the drive is known, needs: [tunnel_length]}
- {id: ground_known, says: The ground is not known well enough to calculate how it squeezes,
   otherwise: The ground is known well enough to calculate how it squeezes, needs: [governing_strain]}
- {id: shield_known, says: It is not known whether the ground reaches the shield,
   otherwise: It is known whether the ground reaches the shield, needs: [free_closure]}
- id: rock_cover_known
  says: The drive is shallow, and it is not known how much of its cover is rock
  otherwise: It is known how much of the cover is rock
  when: {sure_diameters: {below: arching_cover}}
  needs: [rock_cover]
  remedy: Prove the rockhead, and give the least thickness of rock over the crown.
- {id: testing_known, says: It is not known whether the rock was cored and tested,
   otherwise: It is known whether the rock was cored and tested, needs: [ground_tested]}
- {id: faults_known, says: It is not known whether the tunnel crosses faults,
   otherwise: It is known whether the tunnel crosses faults, needs: [fault_zones]}
- {id: water_known, says: It is not known whether the tunnel may meet water under pressure,
   otherwise: It is known whether the tunnel may meet water under pressure, needs: [water_under_pressure]}
- {id: creep_known, says: It is not known whether the rock creeps or swells,
   otherwise: It is known whether the rock creeps or swells, needs: [creeping_rock]}
- id: probing_known
  says: It is not known whether anyone will probe ahead for weak or wet ground
  otherwise: It is known whether anyone will probe ahead for weak or wet ground
  when: {any: [fault_zones, water_under_pressure, {governing_strain: {at_least: severe_strain}}]}
  needs: [probe_drilling]
- id: lining_known
  says: It is not known whether the lining is designed for squeezing
  otherwise: It is known whether the lining is designed for squeezing
  when: {governing_strain: {at_least: squeezing_onset}}
  needs: [lining_for_squeezing]
- id: greatest_cover_known
  says: The greatest cover along this long drive is not known
  otherwise: The greatest cover along this long drive is known
  when: {all: [{section_count: {below: one}}, {tunnel_length: {at_least: long_drive}}]}
  needs: [greatest_cover]
- id: thrust_checked
  says: The thrust that the shield needs is not known
  otherwise: The thrust that the shield needs is known
  when: {clearance: {below: safe_clearance}}
  needs: [jamming_ratio]
- id: whole_tunnel_described
  says: The sections leave part of the tunnel undescribed
  otherwise: The sections describe the whole tunnel
  when: {section_count: {at_least: one}}
  needs: [undescribed_length]
  holds: {undescribed_length: {at_most: no_length}}
  remedy: Add sections for the chainages named in the notes.
- id: stress_fits_cover
  says: A measured stress is well below the weight of the cover
  when: {least_stress_share: {below: credible_stress_share}}
  needs: [least_stress_share]
  holds: {least_stress_share: {at_least: credible_stress_share}}
  remedy: Check its unit and direction. Under a sharp peak, give the cover that really bears on the tunnel.
