# The layers that the path crosses settle the ground. In a probability each soil counts by its share of the path.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: most_of_path, value: 0.6, label: most of the path}
- {id: part_of_path, value: 0.15, label: a real part of the path}
- {id: trace_of_path, value: 0.05, label: a trace of the path}
- {id: nearly_all_of_path, value: 0.9, label: nearly all of the path}
- {id: one_soil_share, value: 0.75, blur: 1.3, label: the share of one soil below which the ground is varied}
- {id: mostly_gravel, value: 50, unit: percent, label: mostly gravel}
- {id: very_soft_clay, value: 20, unit: kPa, label: the undrained strength of very soft clay}
- {id: no_strength, value: 0, unit: kPa, label: no strength}
- {id: no_angle, value: 0, unit: deg, label: no angle}

quantities:
- id: clay_crossed
  label: Share of the path in clay or peat
  formula: crossed-ground
  inputs:
    layers: soil_layers
    depth: max_depth
    stations: path_stations
    surface: ground_surface
    entry: entry_chainage
    length: bore_length
  with: [entry_angle, exit_angle]
  results:
  - {id: silt_crossed, result: silt, label: Share of the path in silt}
  - {id: sand_crossed, result: sand, label: Share of the path in sand}
  - {id: gravel_crossed, result: gravel, label: Share of the path in gravel}
  - {id: rock_crossed, result: rock, label: Share of the path in rock}
  - {id: fill_crossed, result: fill, label: Share of the path in fill}
  - {id: peat_crossed, result: peat, label: Share of the path in peat}
  - {id: main_soil_crossed, result: greatest, label: Share of the path in its main soil}
  - {id: logged_cohesion, result: cohesion, label: Logged strength of the clay, unit: kPa}
  - {id: logged_angle, result: friction_angle, label: Logged friction angle, unit: deg}
  - {id: logged_rock_strength, result: rock_strength, label: Logged strength of the rock, unit: MPa}
  - {id: unclassified_crossed, result: unclassified, label: Share of the path in ground that is not classified}
  - {id: boring_distance, label: Mean distance to a boring, unit: m, grade: calculated}
  - {id: logged_below, label: Depth logged below the path, unit: m, grade: calculated}
  - {id: logged_enough, label: Depth logged below the path ÷ the usual}
- {id: stones_logged, label: Cobbles or boulders named in the layers, formula: logged-stones, inputs: {layers: soil_layers, depth: max_depth}}
- id: borings_placed
  label: Borings with a chainage
  formula: borings-placed
  inputs: {layers: soil_layers}
  grade: calculated

settlements:
- id: test_holes_logged
  attribute: test_holes
  to: borings_placed
  fills: yes
  because: So many borings are logged.
  grade: calculated

- id: logs_reach_path
  attribute: borings_reach_depth
  to: {all: [{logged_below: {at_least: no_length}}, {borings_placed: {above: nothing}}]}
  fills: yes
  because: The deepest boring is measured against the path.
  grade: calculated

- id: rock_strength_logged
  attribute: rock_strength
  to: logged_rock_strength
  fills: yes
  because: The logs give it.
  grade: calculated

drivers:
- id: far_from_borings
  label: Mean distance to a boring
  of: boring_distance
  reference: 80
  curve: {20: -0.6, 80: 0, 200: 0.8, 500: 1.5}
  unknown: reference
  because: The layers between borings are only drawn in. The further from one, the more they can differ.

rules:
- id: path_in_unclassified_ground
  when: {unclassified_crossed: {above: trace_of_path}}
  then: soil_not_known
  because: >-
    The logs do not say what part of the path runs through. The checks take it as the weakest soil, but it may be rock
    or a void.
  examples:
    fires: {unclassified_crossed: 0.3}
    silent: {unclassified_crossed: 0}

implications:
- id: layers_name_stones
  when: {stones_logged: {above: nothing}}
  then: {cobbles_or_boulders: yes}
  overrules: yes
  because: A layer above the bore's depth is described with them.
- id: logged_gravel_outranks_label
  when: {any: [{logged_gravel_share: {above: half}}, {gravel_crossed: {above: half}}]}
  then: {ground: gravel}
  overrules: yes
  because: The logs show mostly gravel where the bore runs.
- id: logged_clay_outranks_label
  when: {clay_crossed: {at_least: most_of_path}}
  then: {ground: clay}
  overrules: yes
  because: The logs show mostly clay where the bore runs.
- id: logged_silt_outranks_label
  when: {silt_crossed: {at_least: most_of_path}}
  then: {ground: silt}
  overrules: yes
  because: The logs show mostly silt where the bore runs.
- id: logged_sand_outranks_label
  when: {sand_crossed: {at_least: most_of_path}}
  then: {ground: sand}
  overrules: yes
  because: The logs show mostly sand where the bore runs.
- id: logged_rock_outranks_label
  when: {rock_crossed: {at_least: most_of_path}}
  then: {ground: rock}
  overrules: yes
  because: The logs show mostly rock where the bore runs.
- id: logged_fill_outranks_label
  when: {fill_crossed: {at_least: most_of_path}}
  then: {ground: fill}
  overrules: yes
  because: The logs show mostly fill where the bore runs.
- id: logs_show_mixed_ground
  when: {main_soil_crossed: {below: most_of_path}}
  then: {ground: mixed}
  overrules: yes
  because: In the logs no one soil makes up most of the path.
- id: graded_gravel_outranks_label
  when: {gravel_content: {above: mostly_gravel}}
  then: {ground: gravel}
  overrules: yes
  because: Ground that is more than half gravel by weight drills as gravel.
- id: logged_gravel_ravels_and_drains
  when:
    any:
    - {gravel_crossed: {above: nearly_all_of_path}}
    - all: [{gravel_crossed: {above: part_of_path}}, {any: [{not: loose_granular_layer}, {not: permeable_layer}]}]
  then: {loose_granular_layer: yes, permeable_layer: yes}
  overrules: yes
  because: The logs show gravel where the bore runs.
- id: logs_show_nothing_coarse
  when:
    all:
    - {sand_crossed: {at_most: nothing}}
    - {gravel_crossed: {at_most: nothing}}
    - {fill_crossed: {at_most: nothing}}
    - {unclassified_crossed: {at_most: nothing}}
  then: {uniform_sand: no, permeable_layer: no}
  because: The logs show no sand, gravel or fill on the path.
- id: logs_show_soft_ground
  when: {any: [{peat_crossed: {above: nothing}}, {logged_cohesion: {below: very_soft_clay}}]}
  then: {soft_organic_ground: yes}
  overrules: yes
  because: The logs show peat or very soft clay on or above the path.
- id: logs_show_nothing_plastic
  when:
    all:
    - {main_soil_crossed: {above: nearly_all_of_path}}
    - {clay_crossed: {at_most: nothing}}
    - {unclassified_crossed: {at_most: nothing}}
    - {ground: [sand, gravel]}
  then: {plasticity_index: 0}
  because: The logs show no clay on the path.
