# Pullback and bending on every job, with what is not known drawn. They move the chances, and clear no hold point.
defaults: {source: judgement, grade: judgement}

quantities:
- id: usual_wall_ratio
  label: Diameter ÷ the usual wall
  by: pipe_material
  lookup: {steel: 40, polyethylene: 11, pvc: 18, ductile_iron: 40, other: 15}
- id: usual_wall
  label: Usual wall
  unit: mm
  formula: ratio
  inputs: {numerator: pipe_diameter, denominator: usual_wall_ratio}
- id: pipe_density
  label: Density of the pipe wall
  unit: kg/m^3
  by: pipe_material
  lookup: {steel: 7850, polyethylene: 950, pvc: 1400, ductile_iron: 7050, other: 1900}
# Ductile iron bends at its joints, so its figure is only what keeps its wall from being crushed.
- id: pipe_modulus
  label: Stiffness of the pipe wall during the pull
  unit: MPa
  by: pipe_material
  lookup: {steel: 200000, polyethylene: 350, pvc: 2760, ductile_iron: 30000, other: 5000}
- id: likely_pipe_strength
  label: Likely stress that the pipe is allowed
  unit: MPa
  given: steel_yield
  by: pipe_material
  lookup: {steel: 330, polyethylene: 9, pvc: 20, ductile_iron: 150, other: 40}
# The method for polyethylene allows far less for it than the one for steel does.
- id: likely_fluid_drag
  label: Drag of the mud on the pipe
  unit: Pa
  by: pipe_material
  lookup: {steel: 172, polyethylene: 50, pvc: 172, ductile_iron: 172, other: 172}
- id: usual_rig_pull
  label: Pull of the usual rig for such a job
  unit: kN
  formula: likely-rig
  inputs: {bulk: bulk_drilled}
- id: bulk_drilled
  label: Length to drill times diameter
  unit: m^2
  formula: bore-bulk
  inputs: {length: length_drilled}
  grade: calculated
- {id: drawn_radius, label: Least radius of a drawn path, unit: m, formula: as-known, inputs: {value: path_radius}, grade: calculated}
- id: tightest_radius
  label: Tightest radius
  unit: m
  given: drawn_radius
  formula: same-as
  inputs: {value: bend_radius}
  grade: calculated
- {id: stated_rod_limit, label: Limit of the rods as given, unit: m, formula: as-known, inputs: {value: rod_bend_limit}, grade: calculated}
- id: rod_radius
  label: Least radius of the rods
  unit: m
  given: stated_rod_limit
  formula: same-as
  inputs: {value: likely_rod_radius}
- id: customary_radius
  label: Customary radius for this pipe and these rods
  unit: m
  formula: customary-radius
  inputs: {diameter: pipe_diameter, diameters: usual_radius_in_diameters, rods: rod_radius}
- id: radius_ratio
  label: Radius ÷ the customary one
  formula: ratio
  inputs: {numerator: tightest_radius, denominator: customary_radius}
  grade: calculated
- {id: checked_load, label: Pull load where it was checked, unit: kN, formula: as-known, inputs: {value: pull_load}, grade: calculated}
- {id: checked_pipe_margin, label: Margin of the pipe where it was checked, formula: as-known, inputs: {value: drawn_pipe_margin}, grade: calculated}
- id: likely_pull_load
  label: Likely pull load
  unit: kN
  formula: likely-pull
  inputs:
    length: length_drilled
    depth: lowered_depth
    diameter: pipe_diameter
    wall: wall_thickness
    radius: tightest_radius
    density: pipe_density
    modulus: pipe_modulus
    strength: likely_pipe_strength
    fluid_drag: likely_fluid_drag
    pipes: stated_pipes
    ballasted: ballasting_used
    mud_density: pullback_mud_density
    friction: bore_friction
    drawn_load: checked_load
    drawn_margin: checked_pipe_margin
  with: [ballast_fill, rig_increase]
  shown: yes
  results:
  - {id: likely_pipe_margin, result: pipe_margin, label: Likely margin of the pipe}
  - {id: likely_rig_margin, result: rig_margin, label: Likely margin of the rig}

drivers:
- id: radius_margin_grade
  label: Radius against the customary one
  of: radius_ratio
  reference: 1
  curve: doublings
  within: [0.25, 2]
  unknown: filled
  because: The nearer the design is to the limit, the smaller the steering error that passes it.

- id: pipe_margin_grade
  label: Margin of the pipe in pullback
  of: likely_pipe_margin
  reference: 1
  curve: doublings
  within: [0.4, 3]
  unknown: filled
  because: The less the pipe has in hand, the smaller the error in the loads that harms it.

- id: rig_margin_grade
  label: Margin of the rig in pullback
  of: likely_rig_margin
  reference: 1
  curve: doublings
  within: [0.25, 2]
  unknown: filled
  because: A rig with pull in hand drags the pipe through a tight spot that would stall a weaker one.
