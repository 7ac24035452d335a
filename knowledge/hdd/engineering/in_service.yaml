# The pipe after installation.
parameters:
- id: deep_for_plastic
  value: 6
  unit: m
  label: the depth below which mud can crush an ordinary plastic pipe
  source: judgement
  grade: judgement
- {id: usual_design_factor, value: 0.72, label: the usual share of yield allowed in hoop stress, source: judgement, grade: judgement}
- {id: town_design_factor, value: 0.5, label: that share for gas in a town, source: judgement, grade: judgement}
- {id: traffic_design_factor, value: 0.6, label: that share for gas under traffic, source: judgement, grade: judgement}
- {id: combined_stress_share, value: 0.9, label: the share of yield allowed in combined stress, source: judgement, grade: judgement}

quantities:
- id: under_traffic
  label: Whether heavy traffic passes over the bore
  by: obstacle
  lookup: {river: 0, channel: 0, reservoir: 0, sea: 0, wetland: 0, railway: 1, highway: 1, street: 0,
    landfill: 0, other: 0, none: 0, levee: 0, runway: 1}
  also_by: features.kind
  source: judgement
  grade: judgement
- id: gas_design_factor
  label: Share of yield allowed for gas near people
  formula: gas-design-factor
  inputs: {in_town: town_design_factor, under_traffic: traffic_design_factor, product: pipe_product, urban: urban,
    traffic: under_traffic}
  source: judgement
  grade: judgement
- id: empty_pipe_margin
  check:
    least: bare_pass
    event: load_miscalculation
    says: >-
      The pipe may collapse after installation: in time it buckles at {long_term_collapse_pressure}, which is too little above
      the {pressure_on_laid_pipe} outside it
  optional: yes
  label: Safety factor on collapse when empty ÷ that required
  formula: long-term-collapse
  inputs:
    wall: wall_thickness
    diameter: pipe_diameter
    depth: max_depth
    material: pipe_material
    drawn_depth: path_depth
    drawn_fall: path_fall
    mud_density: pullback_mud_density
    grade_stiffness: grade_stiffness
    weakest_stiffness: weakest_stiffness
    lowered: extra_depth
    kept_full: pipe_kept_full
  shown: yes
  source: najafi, equation 5.14
  grade: calculated
- id: path_fall
  label: Fall from the higher end to the low point
  unit: m
  from: drilled_length
  result: fall
  source: judgement
  grade: calculated
- id: settled_empty_pipe_margin
  label: Margin on long-term collapse, where the grade cannot overturn it
  from: empty_pipe_margin
  result: settled_margin
  source: judgement
  grade: calculated
- id: empty_pipe_factor
  label: Safety factor on long-term collapse
  from: empty_pipe_margin
  result: safety_factor
  source: judgement
  grade: calculated
- id: long_term_collapse_pressure
  label: Long-term collapse pressure
  unit: kPa
  from: empty_pipe_margin
  result: collapse_pressure
  source: najafi, equation 5.14
  grade: calculated
- id: pressure_on_laid_pipe
  label: Net pressure outside the laid pipe
  unit: kPa
  from: empty_pipe_margin
  result: outside_pressure
  source: judgement
  grade: calculated
- id: wall_given
  label: Wall thicknesses given
  formula: check-made
  inputs: {result: wall_thickness}
  source: judgement
  grade: calculated
- id: operating_pressure_given
  label: Operating pressures given
  formula: check-made
  inputs: {result: operating_pressure}
  source: judgement
  grade: calculated
- id: operating_margin
  check:
    least: bare_pass
    event: load_miscalculation
    says: "The steel is overstressed in service: it is allowed only {operating_margin} times what it would have to bear"
  optional: yes
  label: Allowable operating stress ÷ calculated
  formula: steel-operating-stress
  inputs:
    pressure: operating_pressure
    wall: wall_thickness
    diameter: pipe_diameter
    radius: bend_radius
    drawn_radius: path_radius
    material: pipe_material
    steel_yield: steel_yield
    strongest_steel: strongest_steel
    warming: temperature_rise
    design_factor: design_factor
    usual_design_factor: usual_design_factor
    gas_factor: gas_design_factor
    combined_share: combined_stress_share
  shown: yes
  source: judgement
  grade: judgement

- id: hoop_margin
  check:
    least: bare_pass
    event: load_miscalculation
    says: "The pipe is overstressed by its pressure: it is allowed only {hoop_margin} times what it would have to bear"
  label: Allowable hoop stress ÷ calculated
  formula: hoop-stress
  inputs:
    pressure: operating_pressure
    wall: wall_thickness
    diameter: pipe_diameter
    material: pipe_material
    grade_stiffness: grade_stiffness
    weakest_stiffness: weakest_stiffness
  shown: yes
  source: judgement
  grade: judgement

implications:
- id: dry_line_is_not_kept_full
  when: {all: [pipe_kept_full, {pipe_product: [gas, telecom]}]}
  then: {pipe_kept_full: no}
  overrules: yes
  because: A gas line or a telecom duct is emptied before it is used.

facts:
- id: hold_pipe_collapses
  kind: hold_point
  urgency: 4
  says: The pipe would collapse after installation
  remedy: Thicken the wall or raise the path. If the pipe will never be drained, answer yes to pipe_kept_full.
  check:
    results: [settled_empty_pipe_margin]
    needed:
      any:
      - all: [{pipe_material: polyethylene}, {any: [{size: MAXI}, {wall_given: {above: nothing}}]}]
      - all: [{pipe_material: [polyethylene, pvc]}, {greatest_depth: {above: deep_for_plastic}}]
- id: hold_overstressed_in_service
  kind: hold_point
  urgency: 4
  says: Pressure, bending and heat would overstress the pipe in service
  remedy: Thicken the wall, order a stronger grade, or widen the curves.
  check:
    results: [operating_margin, hoop_margin]
    needed: {all: [{not: {pipe_material: other}}, {operating_pressure_given: {above: nothing}}]}

rules:
- id: laid_pipe_buckles
  when: {empty_pipe_factor: {below: bare_pass}}
  then: hold_pipe_collapses
  because: >-
    The mud left round the pipe gives no support, and plastic creeps. With no safety factor at all, the head outside is
    more than the pipe can bear for long.
  source: judgement
  grade: calculated
  examples:
    fires: {empty_pipe_factor: 0.8}
    silent: {empty_pipe_factor: 1.5}

- id: operating_stress_too_high
  when: {any: [{operating_margin: {below: bare_pass}}, {hoop_margin: {below: bare_pass}}]}
  then: hold_overstressed_in_service
  because: The bend stays in the pipe for life, and adds to the stresses of pressure and heat where no repair can reach.
  source: judgement
  grade: calculated
  examples:
    fires: {operating_margin: 0.8}
    silent: {operating_margin: 1.2, hoop_margin: 1.2}
