# Q and RMR describe the same joints and water in different words. Where two descriptions differ, the worse is used.
defaults: {source: judgement, grade: judgement}

implications:
- id: wide_gap_holds_thick_gouge
  when: {all: [{joint_infill: thin_soft}, {joint_aperture: {above: thick_filling_width}}]}
  then: {joint_infill: thick_soft}
  overrules: yes
  because: A soft filling in a gap wider than {thick_filling_width} keeps the walls apart.
- id: thick_gouge_parts_the_walls
  when: {any: [{joint_infill: thick_soft},
    {all: [{joint_infill: thin_soft}, {joint_aperture: {above: thick_filling_width}}]}]}
  then: {joint_alteration: thick_filling}
  overrules: yes
  because: The joints hold more than {thick_filling_width} of soft gouge.
- id: thin_gouge_coats_the_walls
  when: {all: [{joint_infill: thin_soft}, {joint_alteration: [healed, stained, slightly_altered]}]}
  then: {joint_alteration: clay_coating}
  overrules: yes
  because: The joints hold soft gouge.
- id: thick_filling_is_thick_gouge
  when: {all: [{joint_alteration: thick_filling}, {joint_infill: [none, thin_hard, thin_soft]}]}
  then: {joint_infill: thick_soft}
  overrules: yes
  because: The least favourable joints have a filling that keeps their walls apart.
- id: thin_filling_is_thin_gouge
  when: {all: [{joint_alteration: thin_filling}, {joint_infill: none}]}
  then: {joint_infill: thin_soft}
  overrules: yes
  because: The least favourable joints have a thin filling.
- id: flowing_water_is_not_minor
  when: {all: [{groundwater: flowing}, {water_inflow: minor}]}
  then: {water_inflow: medium}
  overrules: yes
  because: Water is flowing from the rock.
- id: large_inflow_is_flowing
  when: {water_inflow: [large, large_with_outwash, exceptional]}
  then: {groundwater: flowing}
  overrules: yes
  because: The inflow is large.

parameters:
- id: thick_filling_width
  value: 5
  unit: mm
  label: the width above which a filling is thick
  source: bieniawski_1989
  grade: published

# A logged Q may rest on any value in the tables' ranges, so it is compared with their kindest ends.
quantities:
- id: least_jn
  label: Least Jn for these joint sets
  by: joint_sets
  lookup: {massive: 0.5, one: 2, one_plus: 3, two: 4, two_plus: 6, three: 9, three_plus: 12, four_or_more: 15,
    crushed: 20}
  source: barton_q
  grade: published
- id: least_ja
  label: Least Ja for this alteration
  by: joint_alteration
  lookup: {healed: 0.75, stained: 1, slightly_altered: 2, silty_coating: 3, clay_coating: 4, thin_filling: 4,
    thick_filling: 6}
  source: barton_q
  grade: published
- id: walls_apart
  label: Joint walls kept apart (1 for yes)
  by: joint_alteration
  lookup: {healed: 0, stained: 0, slightly_altered: 0, silty_coating: 0, clay_coating: 0, thin_filling: 0,
    thick_filling: 1}
  source: barton_q
  grade: published
- id: greatest_jw
  label: Greatest Jw for this inflow
  by: water_inflow
  lookup: {minor: 1, medium: 0.66, large: 0.5, large_with_outwash: 0.33, exceptional: 0.2}
  source: barton_q
  grade: published
- id: least_srf
  label: Least SRF for this stress condition
  by: stress_condition
  lookup: {medium_stress: 1, high_stress: 0.5, low_stress: 2.5, one_weak_zone: 2.5, several_weak_zones: 5,
    squeezing: 5, slabbing: 5}
  given: srf
  source: barton_q
  grade: published
- id: believed_q
  label: Logged Q, checked against the joints
  formula: logged-q-check
  inputs: {logged: claimed_q, worked_out: described_q, rqd: rqd_points, jn: least_jn, jr: wall_jr, ja: least_ja,
    jw: greatest_jw, srf: least_srf, spacing: joint_spacing}
  with: [walls_apart]
- id: believed_q_prime
  label: Logged Q prime, checked against the joints
  formula: logged-q-check
  inputs: {logged: q_prime, worked_out: described_q_prime, rqd: rqd_points, jn: least_jn, jr: wall_jr, ja: least_ja,
    prime: whole, spacing: joint_spacing}
  with: [walls_apart]
