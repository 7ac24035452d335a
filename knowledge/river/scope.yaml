# What must be known before a crossing can be judged, and the hazards that these formulas do not reach.
defaults: {source: judgement, grade: judgement}

basics:
- {id: diameter_known, says: The diameter of the pipe is not known,
   otherwise: The diameter of the pipe is known, needs: [pipe_diameter]}
- {id: material_known, says: The material of the pipe is not known,
   otherwise: The material of the pipe is known, needs: [pipe_material]}
- {id: contents_known, says: What the pipe carries is not known,
   otherwise: What the pipe carries is known, needs: [contents]}
- {id: cover_known, says: The cover under the bed is not known,
   otherwise: The cover under the bed is known, needs: [cover]}
- id: cover_is_under_water
  says: The cover is measured under another obstacle, not under the river bed
  otherwise: The cover is measured under the river bed
  needs: [obstacle]
  holds: {obstacle: [river, channel, reservoir, sea]}
  remedy: "Give the cover under the bed, and obstacle: river, among the river's own answers."
- {id: flood_known, says: The design flood is not known,
   otherwise: The design flood is known, needs: [flood_discharge]}
- {id: width_known, says: The width of the channel is not known,
   otherwise: The width of the channel is known, needs: [channel_width]}
- {id: bed_known, says: The bed material is not known, otherwise: The bed material is known, needs: [bed_material]}
- {id: scour_known, says: The depth of scour cannot be worked out,
   otherwise: The depth of scour can be worked out, needs: [total_scour]}
- {id: bank_known, says: It is not known whether the bank can reach the pipe,
   otherwise: It is known whether the bank can reach the pipe, needs: [setback_left]}
- {id: floodplain_known, says: It is not known whether the river can cut a new channel,
   otherwise: It is known whether the river can cut a new channel, needs: [avulsion_signs]}
- id: floodplain_depth_known
  says: The depth of the pipe under the floodplain is not known
  otherwise: The depth of the pipe under the floodplain is known
  when: {avulsion_signs: [old_channels, active]}
  needs: [deep_under_floodplain]
- id: armour_known
  says: It is not known whether the pipe is armoured
  otherwise: It is known whether the pipe is armoured
  when: {all: [{cover: {below: wide_water_cover}}, {contents: [oil, gas]}]}
  needs: [armour_size]
# These matter only to a pipe that a deeper hole would reach.
- id: structures_known
  says: It is not known whether a bridge or confluence deepens the scour
  otherwise: It is known whether a bridge or confluence deepens the scour
  when: {all: [{scour_to_cover: {above: scour_could_triple}}, {not: {bed_material: rock}}]}
  needs: [flow_constricted, studied_scour]
- id: ice_known
  says: It is not known whether ice jams deepen the scour
  otherwise: It is known whether ice jams deepen the scour
  when: {all: [{scour_to_cover: {above: scour_could_triple}}, {not: {bed_material: rock}}]}
  needs: [ice_jams, studied_scour]
- id: surveys_known
  says: It is not known whether the cover is surveyed after floods
  otherwise: It is known whether the cover is surveyed after floods
  when: {all: [{scour_to_cover: {above: scour_could_triple}}, sediment_starved]}
  needs: [surveyed_after_floods, studied_scour]
- id: starvation_known
  says: It is not known whether a dam or dredging starves the river
  otherwise: It is known whether a dam or dredging starves the river
  when: {all: [{scour_to_cover: {above: scour_could_triple}}, {not: {bed_material: rock}}, {not: surveyed_after_floods}]}
  needs: [sediment_starved, studied_scour]
- id: weight_known
  says: It is not known whether this thinly covered gas line would float
  otherwise: It is known whether this thinly covered gas line would float
  when: {all: [{pipe_material: steel}, {contents: gas}, {diameters_left: {below: unity}}]}
  needs: [wall_thickness, weighted]

parameters:
- {id: scour_could_triple, value: 0.33, label: a cover that three times the estimated scour would reach}
- {id: scour_could_be_tenfold, value: 0.1, label: a cover that ten times the estimated scour would reach}
- {id: below_anchors, value: 10, unit: m, label: a cover below the waves and anchors of inland water}
- {id: torrent, value: 0.8, label: the Froude number of a torrent}
- {id: stays_down, value: 1.1, label: the specific mass that keeps a pipe on the bed}

quantities:
- id: froude_number
  label: Froude number in the design flood
  from: local_scour
  result: froude_number
  source: span_paper, equation 7
  grade: published
- id: scour_from_study
  label: General scour from a study, or 0 without one
  unit: m
  given: studied_scour
  formula: same-as
  inputs: {value: no_distance}
  grade: calculated
- id: diameters_left
  label: Cover left in the design flood, in pipe diameters
  formula: ratio
  inputs: {numerator: cover_left, denominator: pipe_diameter}
  grade: calculated
- id: slump_room
  label: Setback left behind a slump of the bank
  unit: m
  formula: slump-room
  inputs: {setback: setback_left, water_depth: flood_depth, scour: total_scour}

facts:
- {id: scour_unstudied, kind: gap, says: No site study gives the scour, otherwise: A site study gives the scour}
- {id: deeper_scour_matters, kind: hazard, says: Three times the estimated scour would reach the pipe}
- {id: far_deeper_scour_matters, kind: hazard, says: Ten times the estimated scour would reach the pipe}
- id: structure_scour
  kind: unassessed
  says: The hole dug by the bridge, weir or confluence could reach the pipe
  remedy: Go deeper, or have it studied and give {studied_scour:name}.
- id: ice_scour
  kind: unassessed
  says: Scour under an ice jam, or gouging by ice, could reach the pipe
  remedy: Go deeper, or have it studied and give {studied_scour:name}.
- id: headcut
  kind: unassessed
  says: A headcut from the dredging or dam could reach the pipe
  remedy: Go deeper, survey after floods, or have it studied and give {studied_scour:name}.
- id: debris_flow
  kind: unassessed
  says: The flood is a torrent, which can bring debris flows and rolling boulders
  remedy: Have it studied, and give {studied_scour:name}.
- id: bank_slump
  kind: unassessed
  says: A slump of the undercut bank could reach the pipe where it rises
  remedy: Protect the bank, or move the sag bend back.
- id: tides_and_waves
  kind: unassessed
  says: Tides, waves, ships' anchors and a shifting shore can uncover a pipe in open water
  remedy: Get a coastal study, since these formulas are for rivers.
- id: flotation
  kind: unassessed
  says: The pipe is light enough to float through the cover that the flood leaves
  remedy: "Go deeper, or hold it down and give {weighted:name}: yes."
- id: exposed_pipe_struck
  kind: unassessed
  says: Boats, ice or boulders can strike the exposed pipe, and its welds may be fatigued already
  remedy: Inspect the pipe and cover it.

rules:
- id: no_scour_study
  when: {scour_from_study: {at_most: no_distance}}
  then: scour_unstudied
  because: The scour then comes from a regime formula for an open reach.
  examples:
    fires: {scour_from_study: 0}
    silent: {scour_from_study: 2}

- id: cover_within_thrice_scour
  when: {all: [{scour_to_cover: {above: scour_could_triple}}, {not: {bed_material: rock}}]}
  then: deeper_scour_matters
  because: A local cause can dig several times as deep as the scour of the reach.
  examples:
    fires: {scour_to_cover: 0.4, bed_material: sand}
    silent: {scour_to_cover: 0.1, bed_material: sand}

- id: cover_within_tenfold_scour
  when: {any: [{cover: {at_most: no_distance}}, {scour_to_cover: {above: scour_could_be_tenfold}}]}
  then: far_deeper_scour_matters
  because: Where the formula or its flood is in doubt, the estimate gives only the order of the scour.
  examples:
    fires: {scour_to_cover: 0.2}
    silent: {cover: 20, scour_to_cover: 0.05}

- id: structure_near_shallow_pipe
  when: {all: [flow_constricted, deeper_scour_matters, scour_unstudied]}
  then: structure_scour
  because: Its depth turns on the shape of the structure, which is not asked for.
  examples:
    fires: {flow_constricted: yes, deeper_scour_matters: yes, scour_unstudied: yes}
    silent: {flow_constricted: yes, deeper_scour_matters: no}

- id: ice_over_shallow_pipe
  when: {all: [ice_jams, deeper_scour_matters, scour_unstudied]}
  then: ice_scour
  because: A jam forces the flow against the bed, and can do so at far less than the design flood.
  examples:
    fires: {ice_jams: yes, deeper_scour_matters: yes, scour_unstudied: yes}
    silent: {ice_jams: no}

- id: starved_river_over_shallow_pipe
  when: {all: [sediment_starved, downcutting_unwatched, deeper_scour_matters, scour_unstudied]}
  then: headcut
  because: A step in the bed can travel to the crossing in one flood, whatever the past rate of degradation.
  examples:
    fires: {sediment_starved: yes, downcutting_unwatched: yes, deeper_scour_matters: yes, scour_unstudied: yes}
    silent: {sediment_starved: yes, downcutting_unwatched: no}

- id: torrent_over_loose_bed
  when: {all: [{froude_number: {above: torrent}}, {not: {bed_material: rock}}, scour_unstudied, far_deeper_scour_matters]}
  then: debris_flow
  because: The regime formula comes from tranquil channels, and a steep stream can strip its bed to rock.
  examples:
    fires: {froude_number: 1.1, bed_material: cobbles, scour_unstudied: yes, far_deeper_scour_matters: yes}
    silent: {froude_number: 0.4}

- id: open_water
  when: {any: [{obstacle: sea}, {all: [{obstacle: reservoir}, {cover: {below: below_anchors}}]}]}
  then: tides_and_waves
  because: A steady flood between two banks does not describe open water.
  examples:
    fires: {obstacle: sea}
    silent: {obstacle: river}

- id: light_pipe_thinly_covered
  when: {all: [{not: weighted}, {diameters_left: {below: unity}}, {not: flood_uncovers_pipe}]}
  then: flotation
  because: A bed that is moving in a flood holds little down.
  examples:
    fires: {weighted: no, diameters_left: 0.6, flood_uncovers_pipe: no}
    silent: {weighted: yes}

- id: pipe_lies_bare
  when: {all: [{cover: {at_most: no_distance}}, {not: armour_holds}]}
  then: exposed_pipe_struck
  because: Only vibration, weight and drag in the design flood are calculated.
  examples:
    fires: {cover: 0, armour_holds: no}
    silent: {cover: 1.5}

- id: pipe_rises_in_the_bank
  when: {all: [{slump_room: {below: no_distance}}, {not: bank_protected}, {not: bank_reaches_pipe}, {not: {bed_material: rock}}]}
  then: bank_slump
  because: A bank that is scoured at its toe can fail back by its own height, however steady it has been.
  examples:
    fires: {slump_room: -3, bank_protected: no, bank_reaches_pipe: no, bed_material: sand}
    silent: {slump_room: 8}
