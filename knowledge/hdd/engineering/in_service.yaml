# The pipe after installation: its collapse. pressure_rating.yaml has what it may carry.
defaults: {source: judgement, grade: judgement}

parameters:
- id: deep_for_plastic
  value: 6
  unit: m
  label: the depth below which mud can crush an ordinary plastic pipe

quantities:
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
    lowered: extra_depth
    kept_full: pipe_kept_full
  with: [grade_stiffness, weakest_stiffness]
  shown: yes
  source: najafi, equation 5.14
  grade: calculated
  results:
  - {id: settled_empty_pipe_margin, result: settled_margin,
     label: "Margin on long-term collapse, where the grade cannot overturn it", source: judgement}
  - {id: empty_pipe_factor, result: safety_factor, label: Safety factor on long-term collapse, source: judgement}
  - {id: long_term_collapse_pressure, result: collapse_pressure, label: Long-term collapse pressure, unit: kPa}
  - {id: pressure_on_laid_pipe, result: outside_pressure, label: Net pressure outside the laid pipe, unit: kPa,
     source: judgement}
- id: path_fall
  label: Fall from the higher end to the low point
  unit: m
  from: drilled_length
  result: fall
  grade: calculated
- id: wall_given
  label: Wall thicknesses given
  formula: check-made
  inputs: {result: wall_thickness}
  grade: calculated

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
  remedy: Thicken the wall or raise the path. If the pipe will never be drained, answer yes to {pipe_kept_full:name}.
  check:
    results: [settled_empty_pipe_margin]
    needed:
      any:
      - all: [{pipe_material: polyethylene}, {any: [{size: MAXI}, {wall_given: {above: nothing}}]}]
      - all: [{pipe_material: [polyethylene, pvc]}, {greatest_depth: {above: deep_for_plastic}}]

rules:
- id: laid_pipe_buckles
  when: {empty_pipe_factor: {below: bare_pass}}
  then: hold_pipe_collapses
  because: >-
    The mud left round the pipe gives no support, and plastic creeps. With no safety factor at all, the head outside is
    more than the pipe can bear for long.
  grade: calculated
  examples:
    fires: {empty_pipe_factor: 0.8}
    silent: {empty_pipe_factor: 1.5}
