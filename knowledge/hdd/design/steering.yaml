defaults: {source: judgement, grade: judgement}

parameters:
- id: walkover_reach
  value: 15
  unit: m
  blur: 1.35
  label: the depth beyond which walkover readings are unreliable
- {id: long_wireline, value: 300, unit: m, blur: 1.5, label: a long steering wire}

facts:
- {id: head_hard_to_steer, kind: hazard, says: The ground will push the head off line}
- {id: little_room_for_error, kind: hazard, says: The pilot calls for unusually exact steering}
- {id: interference_not_ruled_out, kind: gap, says: Interference has not been ruled out or removed,
   otherwise: The tracking is clear of interference}
- {id: signal_likely_distorted, kind: exposure, says: Steel or stray current nearby is likely to distort the readings}
- {id: head_out_of_reach, kind: exposure, says: Part of the pilot will be drilled without a reliable fix,
   otherwise: The head can be tracked along the whole pilot}
- {id: downhole_link_fragile, kind: exposure, says: The transmitter or its wire may fail in the hole}
- id: change_tracking_method
  kind: advice
  says: >-
    Do not rely on this tracking method alone. Use a gyro, or a wireline probe checked against a surveyed surface
    coil.
- id: plan_for_deflection
  kind: advice
  says: >-
    Cross hard layers on a straight and as steeply as the profile allows, keep the curves in uniform ground, and have
    a rock bit and bent sub on site.

rules:
- id: stones_kick_the_head
  when: {any: [deflecting_ground, {ground: gravel}]}
  then: head_hard_to_steer
  because: A steering face needs an even wall to push against. Gravel rolls away from it and a boulder throws it aside.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {deflecting_ground: yes, ground: mixed}
    silent: {deflecting_ground: no, ground: mixed}

- id: head_skates_on_hard_layer
  when: {any: [ground_changes_sharply, karst]}
  then: head_hard_to_steer
  because: >-
    A head that meets a hard layer at a flat angle skates along it, and one that breaks into a soft pocket or a void
    drops.
  examples:
    fires: {ground_changes_sharply: yes, karst: no}
    silent: {ground_changes_sharply: no, karst: no}

- id: survey_error_builds_with_length
  when: {bore_length: {above: long_bore}}
  then: little_room_for_error
  because: >-
    A small error in heading grows with distance, and a long string winds up so that the tool face lags behind the
    rig.
  examples:
    fires: {bore_length: 1000}
    silent: {bore_length: 180}

- id: grade_leaves_no_tolerance
  when: grade_critical
  then: little_room_for_error
  because: >-
    A gravity line ponds at a sag that a pressure main would never notice, and the pipe can float or sink within the
    reamed hole.
  examples:
    fires: {grade_critical: yes}
    silent: {grade_critical: no}

- id: interference_never_sought
  when: {all: [{steering: [wireline, walkover]}, {not: interference_surveyed}]}
  then: interference_not_ruled_out
  because: >-
    Interference gives readings that look steady and are wrong. With no survey beforehand, the crew cannot tell which
    to trust.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {steering: wireline, interference_surveyed: no}
    silent: {steering: wireline, interference_surveyed: yes}

- id: interference_left_on
  when: {all: [interference_found, {not: interference_switched_off}]}
  then: interference_not_ruled_out
  because: A known source that stays on will bend the heading or the depth reading each time the head passes it.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {interference_found: yes, interference_switched_off: no}
    silent: {interference_found: yes, interference_switched_off: yes}

- id: interference_in_noisy_place
  when: {all: [interference_not_ruled_out, {any: [urban, post_industrial, {obstacle: [railway, runway, sea, landfill]}]}]}
  then: signal_likely_distorted
  because: >-
    Cables, rails, piles, scrap and ships crowd such places, so the head is seldom clear of all of them for a check
    reading.
  examples:
    fires: {interference_not_ruled_out: yes, obstacle: railway}
    silent: {interference_not_ruled_out: no, obstacle: railway}

- id: walkover_too_deep
  when:
    all:
    - {steering: walkover}
    - {any: [{walkover_depth: {above: walkover_reach}}, {max_depth: {above: walkover_reach}}]}
  then: head_out_of_reach
  because: >-
    The signal fades with the cube of the distance, and the error in depth grows until it is larger than the
    clearances.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {steering: walkover, walkover_depth: 20, max_depth: 20}
    silent: {steering: walkover, walkover_depth: 5, max_depth: 5}

- id: locator_cannot_follow
  when: {all: [{steering: walkover}, {any: [walkover_access_blocked, {obstacle: [sea, reservoir]}]}]}
  then: head_out_of_reach
  because: >-
    A walkover fix is taken from above the head. Across open water or live traffic the driller is left with pitch and
    a rod count.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {steering: walkover, walkover_access_blocked: yes}
    silent: {steering: gyro, walkover_access_blocked: yes}

- id: long_wire_unsupported
  when:
    all:
    - {wireline_length: {above: long_wireline}}
    - {any: [{not: wireline_spiders}, {not: spiders_closely_spaced}]}
  then: downhole_link_fragile
  because: Mud flow drags on a long loose wire and the turning rods wind it up, until a splice parts.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {wireline_length: 700, wireline_spiders: no}
    silent: {wireline_length: 120, wireline_spiders: no}

- id: wire_insulation_chafes
  when: {all: [{steering: wireline}, {not: wireline_insulation}]}
  then: downhole_link_fragile
  because: Ordinary insulation softens and chafes in warm, gritty mud, and one bare spot shorts the signal to the rods.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {steering: wireline, wireline_insulation: no}
    silent: {steering: wireline, wireline_insulation: yes}

- id: transmitter_shaken_in_rock
  when: {all: [{any: [{ground: rock}, fractured_rock]}, {not: transmitter_damped}]}
  then: downhole_link_fragile
  because: A bit hammering on rock shakes the electronics and the battery contacts until they fail.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {ground: rock, transmitter_damped: no}
    silent: {ground: rock, transmitter_damped: yes}

- id: transmitter_overheats
  when: {all: [{steering: walkover}, abrasive_ground]}
  then: downhole_link_fragile
  because: >-
    A walkover transmitter sits right behind the bit, and in abrasive ground the housing can get hot enough to ruin
    it.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {steering: walkover, abrasive_ground: yes}
    silent: {steering: walkover, abrasive_ground: no}

- id: battery_dies_in_hole
  when: {all: [{steering: walkover}, {not: battery_life_planned}]}
  then: downhole_link_fragile
  because: One stoppage can outlast the battery, and the only way to change it is to pull every rod.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {steering: walkover, battery_life_planned: no}
    silent: {steering: walkover, battery_life_planned: yes}

- id: lost_head_among_services
  when: hazardous_utility_near
  then: {event: steering_trouble, delay: 1.3, safety: 1}
  because: With a live line close by, drilling cannot go on until the head has been found and its clearance proved.
  examples:
    fires: {hazardous_utility_near: yes}
    silent: {hazardous_utility_near: no}

- id: missed_grade_means_relaying
  when: grade_critical
  then: {event: steering_trouble, cost: 15, delay: 3}
  because: A gravity line that misses its fall is of no use, and has to be laid again.
  examples:
    fires: {grade_critical: yes}
    silent: {grade_critical: no}

- id: tracking_unfit_for_site
  when: {all: [{steering_trouble.chance: {above: possible}}, {any: [head_out_of_reach, signal_likely_distorted]}]}
  then: change_tracking_method
  because: >-
    A good locator cannot make up for a signal that is missing or false. It takes a second, independent measurement.
  examples:
    fires: {steering_trouble.chance: 0.3, head_out_of_reach: yes}
    silent: {steering_trouble.chance: 0.04, head_out_of_reach: yes}

- id: deflection_likely
  when: {all: [{steering_trouble.chance: {above: likely}}, head_hard_to_steer]}
  then: plan_for_deflection
  because: >-
    Better tracking only shows where the head went. Holding the line in such ground is a matter of profile and
    tooling.
  examples:
    fires: {steering_trouble.chance: 0.5, head_hard_to_steer: yes}
    silent: {steering_trouble.chance: 0.5, head_hard_to_steer: no}
