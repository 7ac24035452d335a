defaults: {source: judgement, grade: judgement}

parameters:
- {id: nothing, value: 0, label: nothing, grade: calculated}
- {id: no_length, value: 0, unit: m, label: no length, grade: calculated}
- {id: bare_pass, value: 1, label: a bare pass, grade: calculated}
- {id: sound_radius_margin, value: 1.05, label: a sound margin on the radius}
- id: service_clearance_wanted
  value: 1
  unit: m
  label: the clearance that steering error calls for
- {id: least_steering_error, value: 0.2, unit: m, label: the error of the best steering}
- id: flattest_entry
  value: 8
  unit: deg
  label: the flattest usual entry
  source: najafi, page 192
  grade: published
- id: steepest_entry
  value: 20
  unit: deg
  label: the steepest usual entry
  source: najafi, page 192
  grade: published
- id: steepest_large_exit
  value: 10
  unit: deg
  label: the steepest usual exit for a large pipe
  source: najafi, page 192
  grade: published

quantities:
- id: drilled_length
  optional: yes
  label: Drilled length
  unit: m
  formula: bore-geometry
  uses: [drawn_path, ground_model, usual_covers, workspace]
  inputs:
    lowered: extra_depth
    diameter: pulled_width
    services: known_utilities
  shown: yes
  grade: calculated
  results:
  - {id: length_over_drawn, label: Drilled length over that first drawn}
  - {id: path_lowered, result: lowered_by, label: Depth added to the path, unit: m}
  - {id: path_depth, result: greatest_depth, label: Calculated greatest depth, unit: m}
  - {id: path_entry_angle, result: entry_angle, label: Angle at the entry, unit: deg}
  - {id: path_exit_angle, result: exit_angle, label: Angle at the exit, unit: deg}
  - {id: path_radius, result: least_radius, label: Least radius of the path, unit: m}
  - {id: path_cover, result: obstacle_cover, label: Calculated cover under the obstacle, unit: m, shown: yes}
  - {id: sketched_cover, label: "Cover that the path suggests, without the surface or the obstacle's place", unit: m}
  - id: service_clearance
    label: Clearance from the nearest service
    unit: m
    shown: yes
    check:
      least: service_clearance_wanted
      event: utility_strike
      says: "The reamed hole is too near a known service: the clearance is {service_clearance}, and {service_clearance_wanted} is wanted"
  - {id: room_at_ends, label: Room left in the workspace, unit: m}

- id: live_service_count
  label: Live services listed
  formula: live-services
  inputs: {services: known_utilities}
  grade: calculated
- id: radius_margin
  check:
    least: bare_pass
    event: bend_radius_violation
    says: The path bends at {path_radius}, which is tighter than is customary for this pipe or these rods
  optional: yes
  label: Bend radius ÷ least allowed
  formula: bend-radius
  uses: [drawn_path]
  inputs: {diameter: pipe_diameter, material: pipe_material, rod_radius: rod_bend_limit}
  with: [size, rod_diameter]
  shown: yes
  results:
  - {id: path_radius_in_diameters, result: radius_in_diameters, label: Calculated radius in pipe diameters,
     grade: calculated}
- id: radius_check_made
  label: Radius checks made
  formula: check-made
  inputs: {result: radius_margin}
  grade: calculated

settlements:
- id: cover_calculated
  attribute: cover_under_obstacle
  to: path_cover
  because: The path and the ground surface give the cover.
  grade: calculated

- id: shallow_cover_calculated
  attribute: shallow_cover
  to:
    any:
    - {cover_in_diameters: {below: confining_diameters}}
    - all: [{size: [MIDI, MAXI]}, {path_cover: {below: confining_cover}}]
  because: The calculated cover is measured against the figures in the question.
  grade: calculated

- id: live_service_listed
  attribute: hazardous_utility_near
  to: {live_service_count: {above: nothing}}
  because: A gas, fuel or power line is among the services that cross the path.
  grade: calculated

facts:
- {id: radius_calculated, kind: safeguard, says: The bend radius has been checked on the path}
- {id: path_skims_service, kind: exposure, says: The reamed hole passes close to a known service}
- id: hold_path_through_service
  kind: hold_point
  urgency: 9
  says: The reamed hole would cut a known service
  remedy: Move the path or the service. Uncover the service first, to prove its depth.
  check: {results: [service_clearance], begun_by: [known_utilities]}
- id: hold_path_grazes_service
  kind: hold_point
  urgency: 8
  says: The reamed hole would pass a known service by less than anyone can steer
  remedy: Move the path or the service. Uncover the service first, to prove its depth.
  check: {results: [service_clearance], begun_by: [known_utilities]}
- id: hold_outside_workspace
  kind: hold_point
  says: An end of the bore lies outside the workspace
  urgency: 5
  remedy: Move that end, or get more land and give the new workspace.
  check: {results: [room_at_ends], begun_by: [entry_from, entry_to, exit_from, exit_to]}
- id: advise_entry_angle
  kind: advice
  says: The entry angle is outside the usual {flattest_entry} to {steepest_entry}. Check that the rig can be set to it.
- id: advise_exit_angle
  kind: advice
  says: Flatten the exit to {steepest_large_exit} or less, or design the lift that bends this large pipe into the hole.

rules:
- id: radius_check_ran
  when: {radius_check_made: {above: nothing}}
  then: radius_calculated
  because: The limit for these rods replaces the rule of thumb for their class of rig.
  grade: calculated
  examples:
    fires: {radius_check_made: 1}
    silent: {radius_check_made: 0}

- id: calculated_radius_too_tight
  when: {all: [radius_calculated, {radius_margin: {below: bare_pass}}]}
  then: curve_is_tight
  because: The path bends more tightly than the pipe or the rods should.
  grade: calculated
  examples:
    fires: {radius_calculated: yes, radius_margin: 0.8}
    silent: {radius_calculated: yes, radius_margin: 1.2}

- id: service_within_steering_error
  when: {service_clearance: {below: service_clearance_wanted}}
  then: path_skims_service
  because: The pilot wanders, the reamer cuts to the inside of a bend, and the service may not lie as drawn.
  grade: calculated
  examples:
    fires: {service_clearance: 0.4}
    silent: {service_clearance: 3}

- id: service_inside_hole
  when: {service_clearance: {at_most: no_length}}
  then: hold_path_through_service
  because: Drilled exactly as drawn, the reamer would hit it.
  grade: calculated
  examples:
    fires: {service_clearance: -0.1}
    silent: {service_clearance: 0.4}

- id: service_within_best_steering
  when: {all: [{service_clearance: {above: no_length}}, {service_clearance: {below: least_steering_error}}]}
  then: hold_path_grazes_service
  because: Even a small rig strays this far, so the miss on the drawing is no miss in the ground.
  examples:
    fires: {service_clearance: 0.01}
    silent: {service_clearance: 0.4}

- id: end_outside_workspace
  when: {room_at_ends: {below: no_length}}
  then: hold_outside_workspace
  because: The rig and the pipe can stand only on land that the job has.
  grade: calculated
  examples:
    fires: {room_at_ends: -20}
    silent: {room_at_ends: 5}

- id: entry_angle_unusual
  when: {any: [{path_entry_angle: {below: flattest_entry}}, {path_entry_angle: {above: steepest_entry}}]}
  then: advise_entry_angle
  because: Most rigs are built to drill within this range.
  source: najafi, page 192
  grade: published
  examples:
    fires: {path_entry_angle: 24}
    silent: {path_entry_angle: 12}

- id: large_pipe_exits_steeply
  when: {all: [{pipe_diameter: {at_least: large_pipe}}, {path_exit_angle: {above: steepest_large_exit}}]}
  then: advise_exit_angle
  because: The steeper the exit, the higher the pipe has to be lifted to follow it in.
  source: najafi, page 192
  grade: published
  examples:
    fires: {pipe_diameter: 900, path_exit_angle: 14}
    silent: {pipe_diameter: 900, path_exit_angle: 8}

- id: drawn_path_beyond_walkover
  when: {all: [{steering: walkover}, {greatest_depth: {above: walkover_reach}}]}
  then: head_out_of_reach
  because: The path, with any lowering, goes deeper than a walkover receiver reads well.
  grade: calculated
  examples:
    fires: {steering: walkover, greatest_depth: 20}
    silent: {steering: walkover, greatest_depth: 8}

- id: drawn_path_in_deep_clay
  when: {all: [swelling_clay, {path_depth: {above: squeezing_clay_depth}}]}
  then: hole_closes_in
  because: The path, with any lowering, reaches the depth at which softened clay creeps into the hole.
  grade: calculated
  examples:
    fires: {swelling_clay: yes, path_depth: 25}
    silent: {swelling_clay: yes, path_depth: 8}

- id: drawn_path_lowered_to_aquifer
  when: {all: [{any: [{path_lowered: {above: no_length}}, {stated_lowering: {above: no_length}}]}, {any: [confined_aquifer, water_wells_near]}]}
  then: deeper_into_aquifer
  because: Lowering the path takes the mud towards the level from which wells draw.
  examples:
    fires: {path_lowered: 4, water_wells_near: yes}
    silent: {path_lowered: 0, stated_lowering: 0, water_wells_near: yes}
