# The flood in the channel, and the three ways in which a river uncovers a pipe.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: unity, value: 1, label: one, grade: calculated}
- {id: one_half, value: 0.5, label: one half, grade: calculated}
- {id: no_distance, value: 0, unit: m, label: nothing, grade: calculated}
- {id: fastest_river, value: 10, unit: m/s, label: the fastest credible flood}
- {id: thin_margin, value: 0.67, label: a thin margin on an estimate of scour}
- {id: marked_degradation, value: 0.5, unit: m, label: marked degradation}
- {id: near_term, value: 5, unit: year, label: the time in which one flood may do all of a bank's retreat}
- {id: wide_water, value: 30.5, unit: m, label: a wide body of water, source: "cfr_195, section 195.248", grade: published}
- {id: wide_water_cover, value: 1.219, unit: m, label: the least cover under wide water, source: "cfr_195, section 195.248", grade: published}
- {id: ordinary_cover, value: 0.762, unit: m, label: the least cover elsewhere, source: "cfr_195, section 195.248", grade: published}
- {id: rock_cover, value: 0.457, unit: m, label: the least cover in rock, source: "cfr_195, section 195.248", grade: published}

quantities:
- id: regime_width
  label: Width of a typical channel for this flood
  unit: m
  formula: bankfull-width
  inputs: {discharge: flood_discharge}
  source: span_paper, equation 11
  grade: published
  results:
  - {id: regime_velocity, result: velocity, label: Velocity in a typical channel for this flood, unit: m/s,
     source: "span_paper, equations 11 and 12", grade: calculated}
- id: regime_depth
  label: Depth at that velocity
  unit: m
  formula: channel-depth
  inputs: {discharge: flood_discharge, width: channel_width, velocity: regime_velocity}
  grade: calculated
- id: velocity
  label: Velocity in the design flood
  unit: m/s
  given: modelled_velocity
  formula: channel-velocity
  inputs: {discharge: flood_discharge, width: channel_width, water_depth: flood_depth}
  shown: yes
  source: span_paper, section 3.2.2
  grade: calculated
- id: local_scour
  label: Local scour at the pipe
  unit: m
  formula: scour-depth
  inputs: {diameter: pipe_diameter, water_depth: flood_depth}
  shown: yes
  source: span_paper, equation 7
  grade: published
- id: grain_size
  label: Grain size of the bed
  unit: mm
  by: bed_material
  lookup: {silt: 0.05, sand: 0.4, clay: 0.4, gravel: 15, cobbles: 80, rock: 80}
- id: erodibility
  label: Erodibility against a loose bed
  by: bed_material
  lookup: {silt: 1, sand: 1, clay: 0.6, gravel: 1, cobbles: 1, rock: 0.1}
- id: bend_factor
  label: Share of the regime depth that scours
  by: channel_bend
  lookup: {straight: 0.25, moderate: 0.5, severe: 0.75}
- id: general_scour
  label: General scour in the design flood
  unit: m
  given: studied_scour
  formula: general-scour
  inputs: {water_depth: flood_depth}
  with: [bend_factor, erodibility]
- id: degradation
  label: Bed degradation over the life
  unit: m
  formula: channel-drift
  inputs: {rate: degradation_rate, life: service_life}
  grade: calculated
- id: total_scour
  label: Total scour in the design flood
  unit: m
  formula: total-scour
  shown: yes
- id: cover_left
  label: Cover left in the design flood
  unit: m
  formula: cover-left
  inputs: {lowering: total_scour}
  shown: yes
  grade: calculated
- id: scour_to_cover
  label: Scour over cover
  formula: ratio
  inputs: {numerator: total_scour, denominator: cover}
  grade: calculated
- id: armour_velocity
  label: Velocity that moves the armour
  unit: m/s
  formula: bed-armour
  inputs: {stone_size: standing_armour}
- id: undermining_chance
  label: Chance that armour is undermined
  formula: bed-armour
  inputs: {stone_size: standing_armour}
  with: [degradation]
  result: undermining_chance
- id: armour_margin
  label: Velocity that moves the armour, over the flood's
  formula: ratio
  inputs: {numerator: armour_velocity, denominator: velocity}
  grade: calculated
- id: bank_retreat
  label: Bank retreat over the life
  unit: m
  formula: channel-drift
  inputs: {rate: bank_erosion_rate, life: service_life, protected: bank_protected}
- id: setback_left
  label: Setback left at the end of the life
  unit: m
  formula: setback-left
  inputs: {retreat: bank_retreat}
  shown: yes
  grade: calculated
- id: near_retreat
  label: Bank retreat in the next five years
  unit: m
  formula: channel-drift
  inputs: {rate: bank_erosion_rate, life: near_term, protected: bank_protected}
- id: near_setback
  label: Setback left after five years
  unit: m
  formula: setback-left
  inputs: {retreat: near_retreat}
  grade: calculated
- id: deep_length
  label: Length that stays deep behind the bank
  unit: m
  given: floodplain_length
  formula: same-as
  inputs: {value: setback}
  grade: calculated
- id: floodplain_reach
  label: Deep length over the room for a new channel
  formula: floodplain-reach
  inputs: {width: channel_width}
- id: avulsion_chance
  label: Chance of a new channel in the design flood
  by: avulsion_signs
  lookup: {none: 0.002, old_channels: 0.03, active: 0.2}

facts:
- {id: scour_reaches_pipe, kind: hazard, says: The design flood scours down to the pipe}
- {id: bed_degrading, kind: hazard, says: The bed is cutting down}
- {id: scour_concentrated, kind: hazard, says: "A structure, confluence or ice jam concentrates the scour"}
- {id: armour_holds, kind: safeguard, says: The armour stays in place in the design flood}
- {id: flood_uncovers_pipe, kind: exposure, says: The design flood uncovers the pipe}
- {id: bank_reaches_pipe, kind: exposure, says: The bank retreats past the deep part of the pipe}
- {id: new_channel_meets_pipe, kind: exposure, says: A new channel would cross the pipe where it is shallow}
- {id: downcutting_unwatched, kind: exposure, says: The bed may be cutting down unseen,
   otherwise: "The bed is steady, or is surveyed after floods"}
- {id: cover_under_us_rule, kind: hazard, says: The cover is less than US rules require of a new liquid line}
- id: bank_at_pipe
  kind: hold_point
  says: One flood could take the bank back to where an oil or gas line rises
  remedy: Move the sag bend back, protect the bank or replace the crossing.
  urgency: 1
- id: keep_bank_from_pipe
  kind: condition
  says: The bank will reach the rising pipe within its life
  remedy: Protect the bank, or move the sag bend back.
- id: go_deep_under_side_channel
  kind: condition
  says: The river is cutting a new channel where the pipe is shallow
  remedy: Carry the full depth across the floodplain.
- id: floodplain_depth_doubted
  kind: condition
  says: The pipe rises too near the bank to be deep under the floodplain, so that answer is not counted
  otherwise: Any answer that the pipe is deep under the floodplain agrees with its profile
  remedy: If it stays deep on the side with the old channels, give {floodplain_length:name}.
- id: restore_least_cover
  kind: condition
  says: This oil or gas line has less cover than US rules require of a new liquid line
  remedy: Lower or armour it.
- {id: get_scour_study, kind: advice, says: "Get a site scour study, since the regime estimate is too rough for this margin"}
- {id: check_legal_cover, kind: advice, says: "The cover is less than US rules require of a new liquid line, so check what applies here"}
- {id: control_grade, kind: advice, says: "Go deeper or build a grade control, since armour fails at its edges as the bed sinks"}
- {id: study_channel_migration, kind: advice, says: "Map where the channel can move, and carry the full depth across that belt"}

rules:
- id: scour_exceeds_cover
  when: {any: [{cover: {at_most: no_distance}}, {cover_left: {at_most: no_distance}}]}
  then: scour_reaches_pipe
  because: Degradation, general scour and local scour together go as deep as the cover.
  examples:
    fires: {cover: 1, cover_left: -0.4}
    silent: {cover: 3, cover_left: 1.6}

- id: bed_sinks_over_life
  when: {degradation: {at_least: marked_degradation}}
  then: bed_degrading
  because: A sinking bed takes cover away for good, flood or no flood.
  examples:
    fires: {degradation: 0.8}
    silent: {degradation: 0.1}

- id: starved_river_cuts_down
  when: sediment_starved
  then: bed_degrading
  because: >-
    A river that is short of sediment takes it from its bed, and a cut can travel upstream faster than past surveys
    suggest.
  examples:
    fires: {sediment_starved: yes}
    silent: {sediment_starved: no}

- id: constriction_on_loose_bed
  when: {all: [{any: [flow_constricted, ice_jams]}, {not: {bed_material: rock}}]}
  then: scour_concentrated
  because: Flow that is forced past a pier or under ice digs deeper than the average of the reach.
  examples:
    fires: {ice_jams: yes, bed_material: sand}
    silent: {flow_constricted: yes, bed_material: rock}

- id: armour_stable
  when: {all: [{armour_size: {above: no_distance}}, {armour_margin: {above: unity}}, {undermining_chance: {below: one_half}}]}
  then: armour_holds
  because: The stones are too heavy for the flood to move, and the bed round them is steady enough to hold them.
  examples:
    fires: {armour_size: 0.6, armour_margin: 1.2, undermining_chance: 0.2}
    silent: {armour_size: 0.3, armour_margin: 0.8, undermining_chance: 0.2}

- id: scour_without_armour
  when: {all: [scour_reaches_pipe, {not: armour_holds}]}
  then: flood_uncovers_pipe
  because: Nothing stops the scour before it reaches the pipe.
  examples:
    fires: {scour_reaches_pipe: yes, armour_holds: no}
    silent: {scour_reaches_pipe: yes, armour_holds: yes}

- id: retreat_exceeds_setback
  when: {setback_left: {at_most: no_distance}}
  then: bank_reaches_pipe
  because: >-
    The pipe rises behind the bank, so a channel that moves sideways uncovers it whatever the cover under the bed.
  source: span_paper, table 2
  grade: published
  examples:
    fires: {setback_left: -5}
    silent: {setback_left: 20}

- id: avulsion_over_shallow_pipe
  when: {all: [{avulsion_signs: [old_channels, active]}, {any: [{not: deep_under_floodplain}, {floodplain_reach: {below: unity}}]}]}
  then: new_channel_meets_pipe
  because: A flood can open a new route across the floodplain, where the pipe has only ordinary cover.
  source: span_paper, table 2
  grade: published
  examples:
    fires: {avulsion_signs: active, deep_under_floodplain: no}
    silent: {avulsion_signs: active, deep_under_floodplain: yes, floodplain_reach: 3}

- id: degradation_without_surveys
  when: {all: [bed_degrading, {not: surveyed_after_floods}]}
  then: downcutting_unwatched
  because: Degradation comes in steps, and without surveys the cover on record soon overstates what is there.
  examples:
    fires: {bed_degrading: yes, surveyed_after_floods: no}
    silent: {bed_degrading: yes, surveyed_after_floods: yes}

- id: scour_margin_thin
  when: {scour_to_cover: {at_least: thin_margin}}
  then: get_scour_study
  because: Regime formulas disagree widely with one another, and here the outcome turns on which is right.
  examples:
    fires: {scour_to_cover: 0.9}
    silent: {scour_to_cover: 0.2}

- id: cover_below_us_rule
  when:
    any:
    - {cover: {below: rock_cover}}
    - all: [{cover: {below: ordinary_cover}}, {not: {bed_material: rock}}]
    - all: [{cover: {below: wide_water_cover}}, {channel_width: {at_least: wide_water}}, {not: {bed_material: rock}}]
  then: cover_under_us_rule
  because: >-
    A US liquid line is laid with 48 in of cover under water 100 ft wide or more, 30 in elsewhere and 18 in in rock,
    or with equivalent protection.
  source: cfr_195, section 195.248
  grade: published
  examples:
    fires: {cover: 1, channel_width: 60, bed_material: sand}
    silent: {cover: 1, channel_width: 10, bed_material: sand}

- id: thin_cover_on_live_line
  when: {all: [cover_under_us_rule, hazardous_contents, {not: armour_holds}, {not: live_in_breaking_flood}]}
  then: restore_least_cover
  because: However little the bed scours, so thin a cover leaves the pipe to anchors, dredgers and errors of survey.
  examples:
    fires: {cover_under_us_rule: yes, hazardous_contents: yes, armour_holds: no, live_in_breaking_flood: no}
    silent: {cover_under_us_rule: yes, hazardous_contents: no}

- id: thin_cover_elsewhere
  when: {all: [cover_under_us_rule, {not: restore_least_cover}]}
  then: check_legal_cover
  because: Other lines, and armoured ones, may be allowed less.
  examples:
    fires: {cover_under_us_rule: yes, restore_least_cover: no}
    silent: {cover_under_us_rule: no}

- id: bank_near_live_line
  when: {all: [hazardous_contents, {near_setback: {at_most: no_distance}}]}
  then: bank_at_pipe
  because: A bank retreats in steps, and one flood can do the work of several years. No cover under the bed helps there.
  examples:
    fires: {hazardous_contents: yes, near_setback: -2}
    silent: {hazardous_contents: yes, near_setback: 12}

- id: bank_reaches_pipe_later
  when: {all: [bank_reaches_pipe, {not: bank_at_pipe}]}
  then: keep_bank_from_pipe
  because: The crossing cannot serve out its life as it stands.
  examples:
    fires: {bank_reaches_pipe: yes, bank_at_pipe: no}
    silent: {bank_reaches_pipe: no}

- id: active_channel_over_shallow_pipe
  when: {all: [{avulsion_signs: active}, new_channel_meets_pipe]}
  then: go_deep_under_side_channel
  because: A neck or side channel that is already growing can take the whole river in one flood.
  examples:
    fires: {avulsion_signs: active, new_channel_meets_pipe: yes}
    silent: {avulsion_signs: old_channels, new_channel_meets_pipe: yes}

- id: setback_against_floodplain_depth
  when: {all: [deep_under_floodplain, new_channel_meets_pipe]}
  then: floodplain_depth_doubted
  because: The setback is measured, and leaves no room for another channel over the deep part of the pipe.
  examples:
    fires: {deep_under_floodplain: yes, new_channel_meets_pipe: yes}
    silent: {deep_under_floodplain: yes, new_channel_meets_pipe: no}

- id: armour_on_sinking_bed
  when: {all: [{armour_size: {above: no_distance}}, bed_degrading]}
  then: control_grade
  because: The bed drops on both sides of the armour, which is left standing as a weir and unravels.
  examples:
    fires: {armour_size: 0.5, bed_degrading: yes}
    silent: {armour_size: 0, bed_degrading: yes}

- id: channel_can_move_onto_pipe
  when: {any: [bank_reaches_pipe, new_channel_meets_pipe]}
  then: study_channel_migration
  because: More cover under the present channel does nothing for the place that the river moves to.
  examples:
    fires: {bank_reaches_pipe: yes}
    silent: {bank_reaches_pipe: no, new_channel_meets_pipe: no}
