# The hold point lies at a third to a half of the customary radius, by judgement. For PVC it is the maker's least radius.
defaults: {source: judgement, grade: judgement}

parameters:
- id: no_radius_in_hand
  value: 1.5
  label: the margin on the least radius under which steel needs a stress check

quantities:
# At 400 diameters, bending alone puts 260 MPa into steel: more than the yield strength of grade B.
- id: radius_floor_in_diameters
  label: Least radius for this material, in pipe diameters
  by: pipe_material
  lookup: {steel: 400, polyethylene: 25, other: 100, pvc: 250, ductile_iron: 100}
  source: fusible_pvc_data, for PVC alone
  grade: judgement
- id: joint_radius_floor
  label: Least radius that the joints allow
  unit: m
  by: pipe_material
  lookup: {steel: 0, polyethylene: 0, other: 0, pvc: 0, ductile_iron: 60}
- id: rod_radius_floor
  label: Least radius for any rods of this class
  unit: m
  by: size
  lookup: {MINI: 8, MIDI: 25, MAXI: 60}
- id: radius_floor_margin
  label: Radius ÷ the least that can be drilled
  check:
    compares: [radius_found, radius_needed]
    least: bare_pass
    event: bend_radius_violation
    says: The path bends at {radius_found}, and this pipe and its rods cannot go below {radius_needed}
  formula: least-radius
  inputs:
    radius: bend_radius
    drawn_radius: path_radius
    diameter: pipe_diameter
    diameters: radius_floor_in_diameters
    joint_limit: joint_radius_floor
    rod_limit: rod_radius_floor
  results:
  - {id: radius_found, result: found, label: Radius as checked, unit: m, grade: calculated}
  - {id: radius_needed, result: needed, label: Least radius that can be drilled, unit: m}
- id: widest_radius
  label: Widest radius that fits the length and depth
  unit: m
  formula: widest-radius
  inputs: {length: bore_length, depth: max_depth}
  grade: calculated
- id: room_to_bend
  label: Widest radius that fits ÷ the least that can be drilled
  formula: least-radius
  inputs:
    radius: widest_radius
    diameter: pipe_diameter
    diameters: radius_floor_in_diameters
    joint_limit: joint_radius_floor
    rod_limit: rod_radius_floor
- id: room_to_bend_under_obstacle
  label: Widest radius that fits the cover ÷ the least that can be drilled
  formula: least-radius
  inputs:
    radius: widest_radius_for_cover
    diameter: pipe_diameter
    diameters: radius_floor_in_diameters
    joint_limit: joint_radius_floor
    rod_limit: rod_radius_floor
- id: usual_radius_in_diameters
  label: Customary radius for this material, in pipe diameters
  by: pipe_material
  lookup: {steel: 1200, polyethylene: 40, other: 300, pvc: 300, ductile_iron: 300}
- id: room_for_usual_radius
  label: Widest radius that fits ÷ the customary one
  formula: least-radius
  inputs: {radius: widest_radius, diameter: pipe_diameter, diameters: usual_radius_in_diameters, rod_limit: usual_rod_radius}
- id: stated_over_widest_radius
  label: Stated radius ÷ the widest that fits
  formula: ratio
  inputs: {numerator: bend_radius, denominator: widest_radius}
  grade: calculated
- id: radius_over_rod_limit
  label: Radius ÷ the maker's limit for the rods, where it falls short
  formula: least-radius
  inputs: {radius: bend_radius, drawn_radius: path_radius, rod_limit: rod_bend_limit}
  grade: calculated
- id: widest_radius_for_cover
  label: Widest radius that fits the length and cover
  unit: m
  formula: widest-radius
  inputs: {length: bore_length, depth: cover_under_obstacle}
  grade: calculated

implications:
- id: stated_radius_outranks_redrawing
  when: {radius_floor_margin: {below: bare_pass}}
  then: {tight_curves_redrawn: no}
  overrules: yes
  because: The radius that you gave is judged as it stands. Once the curves are redrawn, give the new one.

facts:
- id: hold_radius_too_tight
  kind: hold_point
  urgency: 7
  says: The path bends more tightly than the pipe or the rods can
  remedy: Move the ends apart or flatten their angles, and give the new radius.
  check:
    results: [radius_floor_margin]
    # Behind a small rig polyethylene takes any curve that the rods can drill.
    needed: {any: [{not: {pipe_material: polyethylene}}, {size: MAXI}]}
- id: hold_no_room_to_bend
  kind: hold_point
  urgency: 7
  says: The bore is too short to reach its depth at any radius that the pipe can take
  remedy: >-
    Lengthen the bore, or jack a straight pipe between pits. If the depth comes from high ground over the path, draw
    the path with its {ground_surface:name}.
  check:
    results: [radius_margin]
    needed: {all: [too_short_to_bend, large_elevation_difference]}
- {id: too_short_to_bend, kind: hazard, says: "Between level ends, the bore would be too short for its depth"}
- id: radius_below_usual
  kind: condition
  says: The radius is tighter than is customary for this pipe or these rods
  remedy: Widen the curves, or prove them with a stress check and narrow the steering tolerance.

rules:
- id: bent_past_the_limit
  when: {radius_floor_margin: {below: bare_pass}}
  then: hold_radius_too_tight
  because: Steel yields, plastic kinks or cracks, joints open, and the rods fail in fatigue, before any pull is added.
  examples:
    fires: {radius_floor_margin: 0.1}
    silent: {radius_floor_margin: 3}

- id: steel_near_the_limit_unproved
  when:
    all:
    - {pipe_material: steel}
    - {radius_floor_margin: {below: no_radius_in_hand}}
    - {not: pull_calculated}
  then: hold_radius_too_tight
  because: >-
    Below 600 diameters bending alone takes about half the strength of common line pipe. Only a stress check on the
    drawn path can show that the pull leaves enough.
  examples:
    fires: {pipe_material: steel, radius_floor_margin: 1.2, pull_calculated: no}
    silent: {pipe_material: steel, radius_floor_margin: 3, pull_calculated: no}

- id: rods_far_past_their_limit
  when: {radius_over_rod_limit: {below: half}}
  then: hold_radius_too_tight
  because: At twice the bending that their maker allows, rods that are turning soon break.
  examples:
    fires: {radius_over_rod_limit: 0.3}
    silent: {radius_over_rod_limit: 0.8}
- id: widest_arc_too_tight
  when:
    any:
    - {room_to_bend: {below: bare_pass}}
    - {room_to_bend_under_obstacle: {below: bare_pass}}
    - all: [{pipe_material: steel}, {room_to_bend: {below: no_radius_in_hand}}]
  then: too_short_to_bend
  because: Between ends at one level, the gentlest path is a single arc. Whatever radius is stated, none wider will fit.
  grade: calculated
  examples:
    fires: {room_to_bend: 0.3}
    silent: {room_to_bend: 3, room_to_bend_under_obstacle: 4}
- id: no_arc_fits
  when: {all: [too_short_to_bend, {not: large_elevation_difference}, {not: radius_calculated}]}
  then: hold_no_room_to_bend
  because: Only high ground over the path could explain the depth, and only a drawn path could show that it does.
  grade: calculated
  examples:
    fires: {too_short_to_bend: yes, large_elevation_difference: no, radius_calculated: no}
    silent: {too_short_to_bend: no}
- id: usual_radius_does_not_fit
  when:
    all:
    - {room_for_usual_radius: {below: bare_pass}}
    - {stated_over_widest_radius: {above: whole}}
    - {not: too_short_to_bend}
    - {not: radius_calculated}
  then: radius_below_usual
  because: The stated radius is wider than any that fits this length and depth, and the widest that fits is tight.
  grade: calculated
  examples:
    fires: {room_for_usual_radius: 0.7, stated_over_widest_radius: 2, too_short_to_bend: no, radius_calculated: no}
    silent: {room_for_usual_radius: 1.5}
- id: rods_past_their_limit
  when: {all: [{radius_over_rod_limit: {below: bare_pass}}, {radius_over_rod_limit: {at_least: half}}, {not: radius_calculated}]}
  then: radius_below_usual
  because: The radius is tighter than the maker of the rods allows.
  grade: calculated
  examples:
    fires: {radius_over_rod_limit: 0.8, radius_calculated: no}
    silent: {radius_over_rod_limit: 0.3}
- id: tight_radius_not_checked
  when: {all: [{any: [curve_is_tight, curve_overstresses_pipe]}, {radius_floor_margin: {at_least: bare_pass}}, {not: radius_calculated}]}
  then: radius_below_usual
  because: The same radius fails its check on a drawn path, and leaving the path out must not pass it.
  examples:
    fires: {curve_is_tight: yes, radius_floor_margin: 2, radius_calculated: no}
    silent: {curve_is_tight: no, curve_overstresses_pipe: no}
