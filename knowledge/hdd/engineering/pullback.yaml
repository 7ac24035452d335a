defaults: {source: judgement, grade: judgement}

parameters:
- {id: sound_pipe_margin, value: 1.2, label: a sound margin on the pipe}
- {id: sound_rig_margin, value: 1.2, label: a sound margin on the rig}
- {id: no_pull_in_hand, value: 0.6667, label: a rig whose whole pull just meets the load, grade: calculated}
- {id: no_fill, value: 0, unit: percent, label: an empty pipe, grade: calculated}
- id: surge_share
  value: 0.5
  label: the share of its head by which the mud's pressure can rise before shallow ground vents it
# What is plausible for an input that is left out.
- {id: flattest_plausible, value: 4, unit: deg, label: the flattest plausible entry or exit}
- {id: shallowest_plausible, value: 1, unit: m, label: the least plausible depth}
- {id: deepest_plausible, value: 60, unit: m, label: the greatest plausible depth}
- {id: strongest_steel, value: 555, unit: MPa, label: the yield strength of X80}
- {id: weakest_pull_stress, value: 5.9, unit: MPa, label: the safe pull stress of the weakest polyethylene}
- {id: weakest_stiffness, value: 0.75, label: the relative stiffness of medium-density polyethylene, source: "najafi, page 273", grade: published}

quantities:
# 1,330 psi for PE4710 and 1,150 psi for PE3608 are published. The medium densities take three quarters of the latter.
- id: pull_stress_allowed
  label: Safe pull stress used
  unit: MPa
  given: safe_pull_stress
  by: polyethylene_grade
  lookup: {PE4710: 9.17, PE100: 9.17, PE3608: 7.93, PE80: 5.9, PE2708: 5.9}
- id: grade_stiffness
  label: Stiffness of the polyethylene ÷ that of PE4710
  by: polyethylene_grade
  lookup: {PE4710: 1, PE100: 1, PE3608: 0.964, PE80: 0.75, PE2708: 0.75}
- id: thinnest_wall_ratio
  label: Diameter ÷ the thinnest plausible wall
  by: pipe_material
  lookup: {steel: 120, polyethylene: 33, pvc: 41, ductile_iron: 100, other: 100}
- id: thickest_wall_ratio
  label: Diameter ÷ the thickest plausible wall
  by: pipe_material
  lookup: {steel: 10, polyethylene: 7, pvc: 12, ductile_iron: 12, other: 7}
- id: thickest_wall
  label: Thickest plausible wall at any diameter
  unit: mm
  by: pipe_material
  lookup: {steel: 45, polyethylene: 160, pvc: 80, ductile_iron: 30, other: 80}
# Friction and mud drag on rods of about 33, 60 and 89 mm.
- id: least_rod_drag
  label: Drag of the lightest rods of this class
  unit: N/m
  by: size
  lookup: {MINI: 25, MIDI: 55, MAXI: 95}
- id: pull_load
  label: Pull load
  unit: kN
  formula: pullback
  uses: [pulled_pipe, drawn_path, hole_at_pullback]
  inputs:
    lowered: extra_depth
  shown: yes
  results:
  - {id: drawn_pipe_margin, result: margin, label: Allowable pipe stress ÷ that on the drawn path}
- id: pipe_margin
  check:
    least: bare_pass
    event: stuck_pipe
    says: "Pullback would overstress the pipe: it is allowed only {pipe_margin} times what it would have to bear"
  optional: yes
  label: Allowable pipe stress ÷ calculated
  formula: pull-bounds
  uses: [pulled_pipe, drawn_path, hole_at_pullback]
  inputs:
    drawn_margin: drawn_pipe_margin
    lowered: extra_depth
    cover: cover_under_obstacle
    thinnest_ratio: thinnest_wall_ratio
    thickest_ratio: thickest_wall_ratio
    flattest: flattest_plausible
    steepest: steepest_entry
    shallowest: shallowest_plausible
    deepest: deepest_plausible
    tightest_diameters: radius_floor_in_diameters
    tightest_for_rods: rod_radius_floor
  with: [rig_pull]
  shown: yes
  results:
  - {id: settled_pipe_margin, result: settled_margin, label: "Pipe margin, where nothing left out can overturn it"}
  - {id: least_pull_load, result: least_load, label: Least plausible pull load, unit: kN}
  - {id: greatest_pull_load, result: greatest_load, label: Greatest plausible pull load, unit: kN}
  - {id: pipe_mass, label: Mass of the pipe, unit: kg, grade: calculated}
- id: rig_margin
  check:
    compares: [available_pull, wanted_pull]
    least: bare_pass
    event: stuck_pipe
    says: "The rig has too little in hand: it pulls {available_pull}, and a load of {rig_load} calls for {wanted_pull}"
  label: Rig's pull ÷ 1.5 times the load
  formula: rig-margin
  inputs:
    capacity: rig_pull
    increase: rig_increase
    least_load: least_pull_load
    greatest_load: greatest_pull_load
    rod_drag: least_rod_drag
    pipes: pipes_in_bundle
    length: bore_length
    drawn_length: drilled_length
  with: [pull_load]
  shown: yes
  results:
  - {id: rig_load, result: load, label: Load on the rig, unit: kN}
  - {id: wanted_pull, label: Pull wanted of the rig, unit: kN}
  - {id: available_pull, label: Pull available, unit: kN, grade: calculated}
- id: pull_check_made
  label: Pullback checks made
  formula: check-made
  inputs: {result: drawn_pipe_margin}
  grade: calculated
- id: rig_pull_given
  label: Rig ratings given
  formula: check-made
  inputs: {result: rig_pull}
  grade: calculated

settlements:
- id: ballast_has_fill
  attribute: ballasting_used
  to: {ballast_fill: {above: no_fill}}
  because: A share of ballast is given.
  grade: calculated

facts:
- {id: pull_calculated, kind: safeguard, says: Pullback has been calculated on the path}
- {id: rig_calculated, kind: safeguard, says: The pull has been weighed against the rig}
- {id: pipe_overstressed, kind: exposure, says: By calculation the pipe cannot take the pullback,
   otherwise: The pipe can take the calculated pullback}
- {id: rig_too_small, kind: exposure, says: By calculation the rig has too little pull in hand}
- id: hold_pipe_overstressed
  kind: hold_point
  urgency: 4
  says: Pullback would overstress the pipe
  remedy: Thicken the wall, ballast the pipe or widen the curves until it passes.
  check:
    results: [settled_pipe_margin]
    needed:
      any:
      - {size: MAXI}
      - high_consequence
      - all: [{pipe_material: [polyethylene, pvc]}, {any: [{size: MIDI}, {greatest_depth: {above: deep_for_plastic}}]}]
    begun_by: [wall_thickness, steel_yield, safe_pull_stress, polyethylene_grade, allowable_pull, allowable_outside_pressure]
- id: hold_rig_too_weak
  kind: hold_point
  urgency: 4
  says: The rig cannot pull the calculated load
  otherwise: The rig's pull is above the least at which work may start
  remedy: Bring a larger rig or a thruster, or lower the load with ballast or wider curves.
  check:
    results: [rig_margin]
    needed: {any: [{size: MAXI}, high_consequence]}
    begun_by: [rig_pull, rig_increase]

rules:
- id: load_beyond_the_rig
  when: {rig_margin: {below: no_pull_in_hand}}
  then: hold_rig_too_weak
  because: A pull that stalls part way leaves the pipe in a closing hole, and it may move neither in nor out.
  grade: calculated
  examples:
    fires: {rig_margin: 0.5}
    silent: {rig_margin: 0.8}

- id: pull_check_ran
  when: {pull_check_made: {above: nothing}}
  then: pull_calculated
  because: The calculated stresses replace the rules of thumb on the pipe's margin.
  grade: calculated
  examples:
    fires: {pull_check_made: 1}
    silent: {pull_check_made: 0}

- id: rig_check_ran
  when: {all: [pull_calculated, {rig_pull_given: {above: nothing}}]}
  then: rig_calculated
  because: The calculated load on this rig replaces the rules of thumb on a heavy pull.
  grade: calculated
  examples:
    fires: {pull_calculated: yes, rig_pull_given: 1}
    silent: {pull_calculated: yes, rig_pull_given: 0}

- id: calculated_stress_too_high
  when: {settled_pipe_margin: {below: bare_pass}}
  then: pipe_overstressed
  because: Tension, bending or outside pressure, alone or together, passes what the pipe is allowed.
  grade: calculated
  examples:
    fires: {settled_pipe_margin: 0.8}
    silent: {settled_pipe_margin: 1.2}

- id: overstressed_pipe_stays_out
  when: {pipe_margin: {below: bare_pass}}
  then: hold_pipe_overstressed
  because: A pipe that parts can whip back on the crew, and one that yields unseen can fail in service.
  grade: calculated
  examples:
    fires: {pipe_margin: 0.8}
    silent: {pipe_margin: 1.2}

- id: calculated_pull_near_rig_limit
  when: {rig_margin: {below: bare_pass}}
  then: rig_too_small
  because: The rig must also drag the reamer and the rods, and restart the pipe after every stop.
  grade: calculated
  examples:
    fires: {rig_margin: 0.8}
    silent: {rig_margin: 1.2}
