defaults: {source: judgement, grade: judgement}

parameters:
- {id: ample_cover_margin, value: 3, label: the margin on the least cover past which more depth buys little}

quantities:
- id: lengthening
  label: Drilled length over that before any lowering
  given: length_over_drawn
  formula: lowered-length
  inputs: {length: length_drilled, lowered: extra_depth}
- id: lengthened_value
  label: Contract value in step with the drilled length
  unit: money
  formula: scaled-price
  inputs: {price: job_value, factor: lengthening}
- id: thinned_value
  label: Contract value in step with the thinning of the mud
  unit: money/Pa
  formula: ratio
  inputs: {numerator: job_value, denominator: mud_yield_point}
- id: lightened_value
  label: Contract value in step with the cleaning of the returns
  unit: money*m^3/kg
  formula: ratio
  inputs: {numerator: job_value, denominator: mud_density}
- id: slowed_value
  label: Contract value in step with the drilling time
  unit: money
  formula: scaled-price
  inputs: {price: job_value, factor: drilling_time_ratio}
- id: redrawable_radius
  label: Radius of a path drawn from angles
  unit: m
  from: radius_margin
  result: drawn_radius
  grade: calculated
- id: radius_redrawable
  label: Paths drawn from angles
  formula: check-made
  inputs: {result: redrawable_radius}
  grade: calculated

- id: stated_radius_ratio
  label: Radius ÷ the customary one, where it is given
  formula: least-radius
  inputs: {radius: bend_radius, diameter: pipe_diameter, diameters: usual_radius_in_diameters, rod_limit: usual_rod_radius}
  grade: calculated
- id: radius_given
  label: Radii given
  formula: check-made
  inputs: {result: bend_radius}
  grade: calculated

# Each is offered only while its margin is short of sound, which keeps the planner's tables small.
actions:
- id: go_deeper
  label: Go {size} deeper
  description: >-
    Lower the whole path, keeping its angles and radii. The entry and exit move back, and the price covers the
    redesign and the extra drilling, not the pipe or the land.
  kind: prevent
  sets: {extra_depth: {at_least: size}}
  sizes: [1, 2, 4, 7, 12]
  size_unit: m
  when:
    any:
    - {fracture_margin: {below: sound_fracture_margin}}
    - {service_clearance: {below: service_clearance_wanted}}
    - {cover_margin: {below: ample_cover_margin}}
    - all: [{rig_duty: {at_least: midi_duty}}, {cover_found: {below: confining_cover}}, {fracture_check_made: {at_most: nothing}}]
  cost: {fixed: 300, job_value: 0.005, more lengthened_value: 1}
  lead_days: 10
  owner: designer
  stage: design
  until: tender
  trigger: The cover is thin or the hydrofracture margin short, before the land at each end is fixed.
  fallback: Thin the returns, drill relief wells along the weak stretch, or move the crossing.
  excludes: [lower_the_path]
  side_effects:
    load_miscalculation: A deeper bore is longer, and its mud squeezes the pipe harder.
    water_supply_damage: A deeper path runs closer to the water that wells draw on.

- id: widen_radius
  label: Widen the bend radius by {size}
  description: Redraw both curves between the same ends. They start sooner, so there is less cover above them.
  kind: prevent
  sets: {bend_radius: {plus: size}}
  sizes: [30, 100, 300, 800]
  size_unit: m
  when:
    any:
    - all: [{radius_check_made: {at_most: nothing}}, {stated_radius_ratio: {below: whole}}]
    - all:
      - {redrawable_radius: {above: no_length}}
      - any: [{radius_margin: {below: sound_radius_margin}}, {all: [{pipe_material: steel}, {pipe_margin: {below: bare_pass}}]}]
  cost: {fixed: 400, job_value: 0.004, size: 5}
  lead_days: 10
  owner: designer
  stage: design
  until: tender
  trigger: The radius is near or below the limit for the pipe or the rods.
  excludes: [redraw_tight_curves]
  fallback: Flatten the entry and exit angles, which makes room for a wider curve.

- id: thicken_wall
  label: Thicken the pipe wall by {size}
  description: Order the next standard wall at or above this. Check that the smaller bore still carries the flow.
  kind: prevent
  sets: {wall_thickness: {plus: size}}
  sizes: [2, 5, 12]
  size_unit: mm
  when:
    any:
    - {pipe_margin: {below: sound_pipe_margin}}
    - {empty_pipe_margin: {below: bare_pass}}
    - {operating_margin: {below: bare_pass}}
    - {hoop_margin: {below: bare_pass}}
  cost: {fixed: 300, more pipe_mass: 2.5}
  lead_days: 30
  owner: owner
  stage: design
  until: tender
  trigger: Before the pipe is ordered.
  fallback: Ballast the pipe, or order a stronger grade.

- id: order_heavier_plastic
  label: Order pipe with {size} more wall
  description: >-
    Step down the dimension ratio to the next standard one at or past this wall. Check that the smaller bore still
    carries the flow.
  kind: prevent
  sets: {wall_thickness: {plus: size}}
  sizes: [20, 35, 60]
  size_unit: mm
  when:
    all:
    - {pipe_material: [polyethylene, pvc]}
    - {pipe_diameter: {above: light_pipe}}
    - any: [{pipe_margin: {below: bare_pass}}, {empty_pipe_margin: {below: bare_pass}}, {hoop_margin: {below: bare_pass}}]
  cost: {fixed: 300, more pipe_mass: 2.5}
  lead_days: 30
  owner: owner
  stage: design
  until: tender
  trigger: Before the pipe is ordered.
  fallback: Use steel, or sleeve the pipe in it.

- id: ballast_pipe
  label: Ballast the pipe {size} full of water
  description: Feed water in as the pipe goes down, through an inner pipe if it is to be only part full.
  kind: prevent
  sets: {ballast_fill: size}
  sizes: [60, 100]
  size_unit: percent
  when: {any: [{pipe_margin: {below: sound_pipe_margin}}, {rig_margin: {below: sound_rig_margin}}]}
  cost: {fixed: 2500, job_value: 0.012, size: 10}
  lead_days: 7
  owner: contractor
  stage: tender
  until: reaming
  trigger: Before the pulling head is closed.
  fallback: Thicken the wall, or bring a larger rig.
  side_effects:
    ballast_failure: The pull now depends on the water arriving.

- id: hire_larger_rig
  label: Bring a rig with {size} more pull
  description: Hire the stronger rig with rods and anchorage to match, and cap its pull at what the pipe can take.
  kind: prevent
  sets: {rig_increase: {at_least: size}}
  sizes: [30, 75, 200, 600]
  size_unit: percent
  when: {rig_margin: {below: sound_rig_margin}}
  cost: {fixed: 1500, more available_pull: 30}
  lead_days: 20
  owner: contractor
  stage: tender
  until: reaming
  trigger: When the spread is booked.
  fallback: Ballast the pipe, or add a thruster on the pipe side.

- id: drive_entry_casing
  label: Case the first {size} of the bore
  description: Drive a steel conductor along the entry tangent, and drill through it.
  kind: prevent
  sets: {casing_length: {at_least: size}}
  sizes: [25, 60]
  size_unit: m
  when: {all: [{size: [MIDI, MAXI]}, {fracture_check_made: {above: nothing}}]}
  cost: {fixed: 4000, job_value: 0.015, size: 250}
  lead_days: 10
  owner: contractor
  stage: design
  until: pilot
  trigger: The ground near the entry is loose, or too weak for the mud.
  fallback: Dig out or grout that ground, or move the entry.

- id: cut_pump_rate
  label: Pump {size} slower
  description: >-
    Slow the penetration in step, so that the returns carry no more cuttings than before. The price is for the slower
    pilot.
  kind: prevent
  sets: {pump_rate_cut: {at_least: size}}
  sizes: [30]
  size_unit: percent
  when: {fracture_margin: {below: sound_fracture_margin}}
  cost: {fixed: 100, more slowed_value: 0.08}
  lead_days: 0
  owner: contractor
  stage: pilot
  until: pilot
  trigger: From the start of the pilot until it is past the weak stretch.
  fallback: Lower the yield point and the density of the returns, which matter more.

- id: thin_the_mud
  label: Hold the yield point of the returns to {size}
  description: >-
    Mix a thinner mud and test the returns at every rod. Most of the pressure lost in the annulus comes from the yield
    point.
  kind: prevent
  sets: {mud_yield_point: {at_most: size}}
  sizes: [9, 7, 5]
  size_unit: Pa
  when: {fracture_margin: {below: sound_fracture_margin}}
  cost: {fixed: 100, job_value: 0.003, more thinned_value: 0.2}
  lead_days: 2
  owner: contractor
  stage: tender
  until: pilot
  side_effects:
    stuck_pipe: A thinner mud carries less, and leaves more cuttings in the hole.
  trigger: From the start of the pilot until it is past the weak stretch.
  fallback: Go deeper, or drill relief wells along the weak stretch.

- id: lighten_the_returns
  label: Hold the density of the returns to {size}
  description: Drill no faster than the mud can be cleaned or replaced, and weigh the returns at every rod.
  kind: prevent
  sets: {mud_density: {at_most: size}}
  sizes: [1100]
  size_unit: kg/m^3
  when: {fracture_margin: {below: sound_fracture_margin}}
  cost: {fixed: 100, job_value: 0.01, more lightened_value: 250}
  lead_days: 2
  owner: contractor
  stage: tender
  until: pilot
  trigger: From the start of the pilot until it is past the weak stretch.
  fallback: Go deeper, or thin the mud.
