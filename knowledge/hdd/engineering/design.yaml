# What `borewise design` chooses and keeps to. docs/writing-rules.md describes the keys.
designs:
- id: best_bore
  label: The best path, pipe, mud and rig for the site
  basis: >-
    The cost is an estimate of the drilling and the pipe, by judgement. It leaves out land, and the pipeline that a longer
    bore would replace.
  needs:
  - {id: pipe_sized, says: The size of the pipe is not known, needs: [pipe_diameter]}
  - {id: pipe_chosen, says: The material of the pipe is not known, needs: [pipe_material]}
  - {id: ground_described, says: The ground is not known, needs: [soil_layers, ground]}
  - id: features_placed
    says: What the bore passes under, and where, is not known
    remedy: List it under features. With nothing to cross, answer none to obstacle.
    needs: [obstacle]
  - id: bed_surveyed
    says: The bed under the water is not known
    when: {any: [{obstacle: [river, channel, reservoir, sea]}, {open_waters_listed: {above: nothing}}]}
    needs: [ground_surface]
  - id: exit_placed
    says: Nothing says where the exit may lie
    remedy: Give {exit_from:name} and {exit_to:name}, or {bore_length:name}.
    needs: [usual_length, path_stations]
  - id: wall_rated
    says: Only the maker can rate this pipe and its joints, so its wall has to be given
    when: {pipe_material: [pvc, ductile_iron, other]}
    needs: [wall_thickness]
  - id: pull_rated
    says: The pull that the maker allows is not known
    when: {pipe_material: [pvc, ductile_iron, other]}
    needs: [allowable_pull]
  - {id: pipe_weighed, says: The weight of the pipe is not known, when: {pipe_material: other}, needs: [pipe_weight]}
  - id: pressure_rated
    says: The outside pressure that the maker allows is not known
    when: {pipe_material: other}
    needs: [allowable_outside_pressure]

  choices:
  # An angle or a casing that is given was meant for a rig at the entry.
  - {of: rig_side, called: side, among: [entry, exit], apart: yes, held_by: [entry_angle, exit_angle, casing_length, path_stations]}
  - {of: intersect, called: intersect, when: {usual_length: {above: least_intersect}}, among: [no, yes], apart: yes}
  - {of: intersect, called: intersect, among: [no]}
  - of: entry_chainage
    called: entry
    low: first_entry_tried
    high: last_entry_tried
    steps: [1 m, 1 ft]
    held_by: [path_stations]
    bounded_by: [entry_from, entry_to]
    anchored: {all: [{entry_from_given: {at_most: nothing}}, {entry_to_given: {at_most: nothing}}]}
    at_low: The entry is as far back as the workspace allows
    at_high: The entry is as far forward as the workspace allows
    furthest: [furthest_back_tried, ""]
    less: move the entry back {size}
    more: move the entry forward {size}
  - of: trial_exit
    called: exit
    low: first_exit_tried
    high: last_exit_tried
    steps: [1 m, 1 ft]
    held_by: [bore_length, path_stations]
    bounded_by: [exit_from, exit_to]
    at_low: The exit is as near as the workspace allows
    at_high: The exit is as far on as the workspace allows
    furthest: ["", furthest_on_tried]
    less: bring the exit {size} nearer
    more: move the exit on {size}
  - of: max_depth
    called: depth
    low: shallowest_tried
    high: deepest_tried
    steps: [0.1 m, 0.5 ft]
    held_by: [path_stations]
    at_high: The path is as deep as the ground is known, and deeper may be better
    less: raise the path {size}
    more: go {size} deeper
  # Angles and radii are tried as shares of the way to the most that fits, so that they follow the depth.
  - of: trial_entry_slope
    called: entry angle
    low: nothing
    high: whole
    steps: [0.04, 0.04]
    held_by: [entry_angle, path_stations]
    at_low: The entry is as flat as is usual
    at_high: The entry is as steep as is usual, or as its curve has room for
  - of: entry_angle
    called: entry angle
    derived: trial_entry_angle
    rounded: yes
    low: flattest_entry_tried
    high: steepest_entry_tried
    steps: [0.25 deg, 0.25 deg]
    held_by: [path_stations]
    less: flatten the entry by {size}
    more: steepen the entry by {size}
  - of: trial_exit_slope
    called: exit angle
    low: nothing
    high: whole
    steps: [0.04, 0.04]
    held_by: [exit_angle, path_stations]
    at_low: The exit is as flat as is usual
    at_high: The exit is as steep as is usual, or as its curve has room for
  - of: exit_angle
    called: exit angle
    derived: trial_exit_angle
    rounded: yes
    low: flattest_exit_tried
    high: steepest_exit_tried
    steps: [0.25 deg, 0.25 deg]
    held_by: [path_stations]
    less: flatten the exit by {size}
    more: steepen the exit by {size}
  - of: trial_entry_width
    called: entry curve
    low: nothing
    high: whole
    steps: [0.02, 0.02]
    start: low
    held_by: [entry_radius, bend_radius, path_stations]
    at_low: The entry curve is as tight as the pipe and the rods allow, with room to steer
    at_high: The entry curve is as wide as there is room for
  - of: entry_radius
    called: entry curve
    derived: trial_entry_radius
    rounded: yes
    low: tightest_tried
    high: widest_tried
    steps: [5 m, 10 ft]
    held_by: [bend_radius, path_stations]
    less: tighten the entry curve by {size}
    more: widen the entry curve by {size}
  - of: trial_exit_width
    called: exit curve
    low: nothing
    high: whole
    steps: [0.02, 0.02]
    start: low
    held_by: [exit_radius, bend_radius, path_stations]
    at_low: The exit curve is as tight as the pipe and the rods allow, with room to steer
    at_high: The exit curve is as wide as there is room for
  - of: exit_radius
    called: exit curve
    derived: trial_exit_radius
    rounded: yes
    low: tightest_tried
    high: widest_tried
    steps: [5 m, 10 ft]
    held_by: [bend_radius, path_stations]
    less: tighten the exit curve by {size}
    more: widen the exit curve by {size}
  - of: bend_radius
    called: radius
    derived: trial_radius
    low: tightest_tried
    high: widest_tried
    steps: [5 m, 10 ft]
    held_by: [path_stations]
    less: tighten the radius by {size}
    more: widen the radius by {size}
  - of: bore_length
    called: length
    derived: trial_length
    low: shortest_tried
    high: longest_tried
    steps: [1 m, 1 ft]
    held_by: [path_stations]
    anchored: {all: [{exit_from_given: {at_most: nothing}}, {exit_to_given: {at_most: nothing}}]}
    less: shorten the bore by {size}
    more: lengthen the bore by {size}
  - of: casing_length
    called: casing
    when: {usual_length: {above: least_cased}}
    low: no_length
    high: longest_casing
    steps: [15 m, 50 ft]
    start: low
    held_by: [entry_casing]
  # Tools that are given belong to a contractor, so they stay as they are when all else is set free.
  - {of: trial_tooling, called: tooling, low: least_rig_class, high: next_rig_class, steps: [1, 1], start: low, held_by: [pilot_diameter, rod_diameter]}
  - {of: pilot_diameter, called: pilot, derived: trial_pilot, among: [110 mm, 165 mm, 250 mm, 311 mm, 375 mm], anchored: {usual_length: {above: no_length}}}
  - {of: rod_bend_limit, called: rods, derived: trial_rod_radius, among: [25 m], held_by: [rod_diameter], anchored: {usual_length: {above: no_length}}}
  - {of: rod_diameter, called: rods, derived: trial_rods, among: [60 mm, 89 mm, 127 mm], anchored: {usual_length: {above: no_length}}}
  - {of: pump_rate, called: pump rate, derived: trial_pump_rate, among: [100 L/min, 400 L/min, 1500 L/min], anchored: {usual_length: {above: no_length}}}
  - {of: mud_yield_point, called: yield point, among: [5 Pa, 7 Pa, 9 Pa, 12 Pa], start: high}
  - {of: mud_density, called: mud weight, among: [1100 kg/m^3, 1150 kg/m^3, 1200 kg/m^3], start: low}
  - of: wall_thickness
    called: wall
    when: {pipe_material: steel}
    among: [0.154 in, 0.188 in, 0.219 in, 0.25 in, 0.281 in, 0.312 in, 0.375 in, 0.438 in, 0.5 in, 0.562 in, 0.625 in,
      0.688 in, 0.75 in, 0.875 in, 1 in, 1.125 in, 1.25 in, 1.5 in]
    low: thinnest_tried
    high: thickest_tried
    start: low
  - {of: wall_thickness, called: wall, when: {pipe_material: polyethylene}, among: [17, 13.5, 11, 9, 7.3], over: pipe_diameter, start: high}
  - {of: ballast_fill, called: ballast, among: [0 percent, 50 percent, 100 percent], start: low, held_by: [ballasting_used]}
  - of: rig_pull
    called: rig
    among: [20 kN, 45 kN, 90 kN, 130 kN, 180 kN, 270 kN, 450 kN, 700 kN, 1000 kN, 1500 kN, 2200 kN, 2900 kN, 3500 kN, 4500 kN,
      5500 kN]
    among_us: ["5,000 lb", "10,000 lb", "20,000 lb", "30,000 lb", "40,000 lb", "60,000 lb", "100,000 lb", "160,000 lb",
      "220,000 lb", "330,000 lb", "500,000 lb", "660,000 lb", "800,000 lb", "1,000,000 lb", "1,250,000 lb"]
    low: least_rig_tried
    start: high

  limits:
  - {stage: 0, of: ends_in_hand, least: no_length, says: the room for the ends in the workspace and clear of the features}
  - stage: 0
    of: rig_above_water
    least: no_length
    says: the rig above the water
    remedy: A rig on a barge or a platform is not designed. Put the workspace on land, or free the side of the rig.
  - {stage: 0, of: far_end_above_water, least: no_length, preferred: yes, says: "the far end above the water (no marine plant is priced)"}
  - {stage: 0, of: least_straight, least: no_length, says: the room to go down and come up at these radii}
  - {stage: 0, of: straight_past_casing, least: no_length, says: the straight that the casing needs}
  - stage: 1
    of: cover_in_hand
    least: no_length
    needed: yes
    says: the cover {where} with room to steer
    remedy: Ask its owner for less cover, log the ground deeper, or cross by another method.
  - {stage: 1, of: clearance_in_hand, least: no_length, says: "the clearance from {where} with room to steer"}
  - {stage: 1, of: end_straight_in_hand, least: no_length, preferred: yes, says: the straight of two rods at each end}
  - {stage: 1, of: logged_enough, least: bare_pass, preferred: yes, says: the depth that the logs should reach below the path}
  - stage: 1
    of: radius_margin
    least: bare_pass
    says: the radius that the pipe and the rods allow
    remedy: Widen any radius that is given, in {plan_curves:name} too; a curve in plan adds to one in profile.
  - {stage: 1, of: rig_for_tooling, least: bare_pass, preferred: yes, when: {tooling_step: {above: nothing}}, says: the size of rig that the tooling needs}
  - {stage: 1, of: radius_margin, least: room_on_radius, preferred: yes, says: the room to steer on the radius}
  - stage: 2
    of: feature_fracture_margin
    least: bare_pass
    needed: yes
    says: the safety factor on hydrofracture {where}
    remedy: >-
      Measure the ground's strength if it was assumed, log it deeper, give a larger {pilot_diameter:name}, or cross by
      another method.
  - stage: 2
    of: fracture_safety_factor
    when: sensitive_area
    least: bare_pass
    says: the mud in the ground of a sensitive area {where}
    remedy: Move the ends to firmer ground, case the weak stretch further, or cross by another method.
  - {stage: 2, of: fracture_margin, least: bare_pass, preferred: yes, says: "the safety factor on hydrofracture {where}"}
  - {stage: 2, of: carrying_margin, least: bare_pass, says: the mud that still carries the cuttings}
  - {stage: 2, of: water_balance, least: bare_pass, preferred: yes, says: the balance of the mud against the groundwater}
  - {stage: 2, of: pipe_margin, least: bare_pass, needed: yes, says: the stress in the pipe at pullback}
  - {stage: 2, of: empty_pipe_margin, least: bare_pass, says: the collapse of the pipe when it stands empty}
  - {stage: 2, of: operating_margin, least: bare_pass, says: the stress in the pipe in service}
  - {stage: 2, of: hoop_margin, least: bare_pass, says: the pressure rating of the pipe}
  - {stage: 2, of: rig_margin, least: bare_pass, needed: yes, says: the pull of the rig}
  clears: [hold_pipe_overstressed, hold_pipe_collapses, hold_overstressed_in_service]

  cost: design_price
  drops: {cover_under_obstacle: cover_asked, extra_depth: ""}
  nudge: max_depth
  nudges: [1 m, 3 ft]
  caution: 5
  drawing: rods_needed
