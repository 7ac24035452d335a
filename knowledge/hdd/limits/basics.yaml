defaults: {source: judgement, grade: judgement}

basics:
- {id: length_known, says: The length of the bore is not known,
   otherwise: The length of the bore is known, needs: [bore_length, drilled_length]}
- {id: diameter_known, says: The size of the pipe is not known,
   otherwise: The size of the pipe is known, needs: [pipe_diameter]}
- {id: ground_known, says: The ground is not known, otherwise: The ground is known, needs: [ground, soil_layers]}
- {id: obstacle_known, says: What the bore passes under is not known,
   otherwise: What the bore passes under is known, needs: [obstacle]}
- id: path_known
  says: The path is not drawn, so it cannot be checked against the survey or the layers that are given
  otherwise: The path is drawn
  when:
    any:
    - {surface_given: {above: nothing}}
    - all: [{layers_given: {above: nothing}}, {any: [{obstacle: levee}, {levees_listed: {above: nothing}}, {all: [release_would_do_harm, {size: [MIDI, MAXI]}]}]}]
  needs: [drilled_length]
- id: curves_known
  says: The stations do not show the curves of the path
  otherwise: The stations show the curves of the path
  remedy: Add stations along them, so that the path turns no more than 8° at each.
  when: {stations_given: {above: nothing}}
  needs: [path_radius]
- id: weak_ground_known
  says: On cautious values for this ground, mud would break out under the obstacle
  remedy: Give {soil_layers:name}, with the strengths from the borings.
  when: {all: [{any: [release_would_do_harm, {obstacle: levee}, {levees_listed: {above: nothing}}]}, {obstacle_fracture_margin: {below: bare_pass}}]}
  needs: [soil_layers]
- id: steering_known
  says: How the head will be tracked at this depth, or under open water, is not known
  otherwise: How the head will be tracked at this depth, or under open water, is known
  when: {any: [{obstacle: [sea, reservoir]}, {wide_waters_listed: {above: nothing}}, {greatest_depth: {above: walkover_reach}}]}
  needs: [steering]
- id: boring_depth_known
  says: It is not known whether the borings reach the path
  otherwise: It is known whether the borings reach the path
  when: {all: [{any: [{size: MAXI}, {obstacle: levee}, {levees_listed: {above: nothing}}]}, {not: {test_holes: 0}}]}
  needs: [borings_reach_depth]

quantities:
- {id: surface_given, label: Surveys given, formula: table-given, inputs: {rows: ground_surface}, grade: calculated}
- {id: layers_given, label: Logs given, formula: table-given, inputs: {rows: soil_layers}, grade: calculated}
- {id: stations_given, label: Tables of stations given, formula: table-given, inputs: {rows: path_stations}, grade: calculated}
- id: greatest_depth
  label: Greatest depth, as drawn or stated
  unit: m
  formula: greatest-depth
  inputs: {drawn_depth: path_depth, depth: max_depth, cover: cover_under_obstacle, lowered: extra_depth}
  grade: calculated
