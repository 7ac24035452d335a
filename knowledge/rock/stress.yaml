# The stress on the wall, and the labels that it and the log outrank. Overstressed rock either yields or bursts.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: weak_ucs, value: 25, unit: MPa, label: the UCS below which rock is weak}
- {id: brittle_ucs, value: 50, unit: MPa, label: the least UCS of brittle rock}
- {id: fair_rqd, value: 50, unit: percent, label: a fair RQD, source: bieniawski_1989, grade: published}
- id: high_wall_stress
  value: 25
  unit: MPa
  label: the wall stress that can slab brittle rock
- {id: high_stress_ratio, value: 0.3, label: the stress ratio that counts as high, source: barton_q, grade: published}
- {id: slabbing_ratio, value: 0.5, label: the stress ratio at which slabbing begins, source: barton_q, grade: published}
- {id: squeezing_srf, value: 20, label: the highest SRF of rock that is not brittle, source: barton_q, grade: published}
- id: soft_wall_stress
  value: 5
  unit: MPa
  label: the wall stress that can make weak rock yield
- id: least_concentration
  value: 1.2
  label: the least that an opening concentrates the stress

attributes:
- id: tangential_stress
  topic: stress
  label: Tangential stress
  question: What is the greatest stress on the wall, if it has been measured or modelled?
  help: >-
    Before any destressing. Left unknown, it is estimated for a circular opening, which can be far too low at a corner
    or pillar.
  type: number
  role: site
  unit: MPa
  range: [0.1, 1000]
  better: low

- id: horizontal_stress_ratio
  topic: stress
  label: Horizontal stress ratio
  question: What is the ratio of horizontal to vertical stress?
  help: Across the opening. It is used only to estimate the tangential stress.
  type: number
  role: site
  range: [0.2, 6]
  typical: [0.6, 1, 1.3, 1.7, 2.5]

quantities:
- id: wall_stress
  label: Greatest stress on the wall
  unit: MPa
  given: tangential_stress
  formula: kirsch-wall-stress
  inputs: {stress_ratio: horizontal_stress_ratio}
  grade: calculated
- id: stress_to_strength
  label: Wall stress over UCS
  formula: ratio
  inputs: {numerator: wall_stress, denominator: ucs}
  shown: yes
  grade: calculated
- id: least_wall_stress
  label: Wall stress, or the least that it can be
  unit: MPa
  given: wall_stress
  # Of all stress ratios, 1 gives the lowest peak.
  formula: kirsch-wall-stress
  inputs: {stress_ratio: whole}
  grade: calculated
  results:
  - {id: vertical_stress, label: Weight of the overburden, unit: MPa}
- id: least_stress_to_strength
  label: Wall stress over UCS, or the least that it can be
  formula: ratio
  inputs: {numerator: least_wall_stress, denominator: ucs}
  grade: calculated
- id: known_overstress
  label: Wall stress over UCS, once both are known
  formula: as-given
  inputs: {value: least_stress_to_strength}
  grade: calculated
- id: stress_concentration
  label: Wall stress over the weight of the overburden
  formula: ratio
  inputs: {numerator: least_wall_stress, denominator: vertical_stress}
  grade: calculated
- id: known_concentration
  label: Wall stress over the overburden's weight, once known
  formula: given-or-zero
  inputs: {value: stress_concentration}
  grade: calculated
- id: proven_wall_stress
  label: Wall stress, as far as it is shown
  unit: MPa
  formula: given-or-zero
  inputs: {value: least_wall_stress}
  grade: calculated
- id: proven_ucs
  label: UCS, as far as it is shown
  unit: MPa
  formula: given-or-zero
  inputs: {value: ucs}
  grade: calculated
- id: proven_friction
  label: Jr/Ja, as far as it is shown
  formula: given-or-zero
  inputs: {value: joint_friction}
  grade: calculated
- id: proven_srf
  label: SRF, as far as it is shown
  formula: given-or-zero
  inputs: {value: stress_reduction}
  grade: calculated
- id: proven_squeezing_ratio
  label: Overburden over the squeezing depth, as far as it is shown
  formula: given-or-zero
  inputs: {value: squeezing_ratio}
  grade: calculated
- id: slabbing_in_log
  label: Slabbing in the stress condition (1 for yes)
  by: stress_condition
  lookup: {medium_stress: 0, high_stress: 0, low_stress: 0, one_weak_zone: 0, several_weak_zones: 0, squeezing: 0,
    slabbing: 1}
  grade: calculated
- id: logged_slabbing
  label: Slabbing, as logged (1 for yes)
  formula: as-given
  inputs: {value: slabbing_in_log}
  grade: calculated

basics:
- id: strength_known
  says: The stress may fail the rock, and its strength is not known
  otherwise: The rock's strength is known
  when: {any: [{proven_wall_stress: {at_least: high_wall_stress}}, {proven_squeezing_ratio: {at_least: whole}},
    {all: [{opening: [tunnel, cavern]}, {any: [weak_rock, {not: systematic_support}]},
    {proven_wall_stress: {at_least: soft_wall_stress}}]}]}
  needs: [ucs]
- id: wall_stress_credible
  says: The tangential stress given is too low for the weight of the overburden
  when: {known_concentration: {above: zero, below: least_concentration}}
  needs: [tangential_stress]
  holds: {stress_concentration: {at_least: least_concentration}}
  remedy: Give the greatest stress anywhere around the opening, or leave it out to have it estimated.

implications:
- id: poor_rock_past_singhs_line_is_weak
  when: {all: [{rock_q: {at_most: q_poor}}, {squeezing_ratio: {at_least: whole}},
    # Joints with good friction do not excuse a poor logged Q, unless it is poor for slabbing.
    {any: [{proven_friction: {at_most: squeezing_friction}},
    {all: [{q: {at_most: q_poor}}, {proven_srf: {at_most: squeezing_srf}}]}]},
    {any: [{proven_ucs: {below: strong_rock}}, {rock_q: {at_most: q_very_poor}},
    {squeezing_severity: {at_least: severe_class}}]}]}
  then: {weak_rock: yes}
  overrules: yes
  because: Q is {q_poor} or less, and the tunnel lies deeper than rock of that Q stands without squeezing.
- id: soft_rock_is_weak
  when: {all: [{opening: [tunnel, cavern]}, {any: [{ucs: {below: weak_ucs}}, {all: [{ucs: {below: brittle_ucs}},
    {any: [{squeezing_ratio: {at_least: whole}}, {least_stress_to_strength: {at_least: whole}},
    {all: [{least_stress_to_strength: {at_least: slabbing_ratio}}, {rock_q: {at_most: q_fair}}]}]}]}]}]}
  then: {weak_rock: yes}
  overrules: yes
  because: The UCS is under {weak_ucs}, or under {brittle_ucs} at a depth where such rock yields.
- id: faulted_rock_is_weak
  when: {all: [{opening: [tunnel, cavern]}, {any: [fault_zones, {joint_sets: crushed}, {joint_alteration: thick_filling},
    {stress_condition: [one_weak_zone, several_weak_zones, squeezing]}]}]}
  then: {weak_rock: yes}
  overrules: yes
  because: The log shows a fault, crushed rock, thick gouge, a weak zone or squeezing.
- id: stressed_strong_rock_is_brittle
  when: {all: [{ucs: {at_least: brittle_ucs}},
    {any: [{least_wall_stress: {at_least: high_wall_stress}},
    {least_stress_to_strength: {at_least: high_stress_ratio}}]},
    {any: [{rock_q: {above: q_poor}}, {face_q_prime: {above: q_poor}}, {rqd: {at_least: fair_rqd}},
    {all: [{ucs: {at_least: strong_rock}}, {rock_q: {above: q_very_poor}}]}]}]}
  then: {competent_rock: yes}
  overrules: yes
  because: The rock is strong and not broken up, with a wall stress of {high_wall_stress} or {high_stress_ratio} of its UCS, so it could burst.
- id: energy_and_stress_show_brittle_rock
  when: {burst_severity: {at_least: moderate_class}}
  then: {competent_rock: yes}
  overrules: yes
  because: The energy index and the stress are those of rock that bursts.
- id: slabbing_rock_is_brittle
  when: {any: [{stress_condition: slabbing}, {srf: {above: squeezing_srf}}]}
  then: {competent_rock: yes}
  overrules: yes
  because: The stress condition is that of rock that slabs or bursts.

# Of these three, the first that holds stands.
- id: stress_shows_squeezing
  when: {all: [{stress_condition: [low_stress, medium_stress, high_stress]}, {ucs: {below: brittle_ucs}},
    {least_stress_to_strength: {at_least: whole}}]}
  then: {stress_condition: squeezing}
  overrules: yes
  because: The wall stress exceeds the UCS of rock too soft to burst.
- id: stress_shows_slabbing
  when: {all: [{stress_condition: [low_stress, medium_stress, high_stress]}, {ucs: {at_least: brittle_ucs}},
    {least_stress_to_strength: {at_least: slabbing_ratio}}, {joint_friction: {above: squeezing_friction}},
    {any: [{opening: stope}, {not: weak_rock}]}]}
  then: {stress_condition: slabbing}
  overrules: yes
  because: The wall stress is at least half the UCS of sound rock, which then slabs or bursts.
- id: stress_shows_high_stress
  when: {all: [{stress_condition: medium_stress}, {least_stress_to_strength: {at_least: high_stress_ratio}},
    {any: [weak_rock, {ucs: {below: brittle_ucs}}, {least_stress_to_strength: {below: slabbing_ratio}},
    {joint_friction: {at_most: squeezing_friction}}]}]}
  then: {stress_condition: high_stress}
  overrules: yes
  because: The wall stress is at least {high_stress_ratio} of the UCS.

facts:
- {id: wall_overstressed, kind: hazard, says: The wall stress is enough to slab or crush the rock}

rules:
- id: stress_slabs_the_wall
  when: {known_overstress: {at_least: slabbing_ratio}}
  then: wall_overstressed
  because: Rock in a wall starts to fail at about half the strength of its core.
  source: barton_q
  grade: published
  examples:
    fires: {known_overstress: 0.5}
    silent: {known_overstress: 0.4}

- id: slabbing_is_logged
  when: {any: [{logged_slabbing: {above: zero}}, {proven_srf: {above: squeezing_srf}}]}
  then: wall_overstressed
  because: A low estimate of the stress cannot deny the log.
  examples:
    fires: {logged_slabbing: 1}
    silent: {logged_slabbing: 0, proven_srf: 1}
