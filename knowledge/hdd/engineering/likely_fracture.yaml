# Hydrofracture on every job, with what is not known drawn. It moves the chances. Only the check on a drawn path, or the
# designer's own, clears a hold point.
defaults: {source: judgement, grade: judgement}

quantities:
- id: lowered_cover
  label: Cover under the obstacle, with any lowering
  unit: m
  given: path_cover
  formula: lowered-depth
  inputs: {depth: cover_under_obstacle}
  with: [extra_depth]
  grade: calculated
- {id: drawn_depth, label: Greatest depth of a drawn path, unit: m, formula: as-known, inputs: {value: path_depth}, grade: calculated}
- id: lowered_depth
  label: Greatest depth, with any lowering
  unit: m
  given: drawn_depth
  formula: lowered-depth
  inputs: {depth: max_depth}
  with: [extra_depth]
  grade: calculated
- id: roof_cover
  label: Ground over the hole
  unit: m
  formula: roof-cover
  inputs: {depth: lowered_depth, hole: hole_diameter, cover: lowered_cover}
  grade: calculated
- id: roof_in_diameters
  label: Cover in diameters of the hole
  formula: ratio
  inputs: {numerator: roof_cover, denominator: hole_diameter}
  grade: calculated
- id: cohesive_share
  label: Share of the ground that fails as clay does
  by: ground
  lookup: {clay: 1, silt: 0.4, sand: 0, gravel: 0, rock: 1, mixed: 0.5, fill: 0.3}
- id: holding_factor
  label: Pressure that this ground holds ÷ that of natural soil
  by: ground
  lookup: {clay: 1, silt: 0.9, sand: 1, gravel: 1, rock: 1.8, mixed: 1, fill: 0.8}
- id: likely_cohesion
  label: Likely undrained strength
  unit: kPa
  by: ground_firmness
  lookup: {soft: 30, firm: 70, hard: 150}
- id: likely_friction_angle
  label: Likely friction angle
  unit: deg
  by: ground_firmness
  lookup: {soft: 30, firm: 34, hard: 38}
- id: likely_sand_modulus
  label: Likely shear modulus of sand
  unit: MPa
  by: ground_firmness
  lookup: {soft: 6, firm: 18, hard: 40}
- {id: mean_fracture_factor, label: Safety factor on the drawn path, from: fracture_safety_factor, result: mean_factor, grade: calculated}
- {id: window_density, label: Density of the returns as checked, unit: kg/m^3, from: fracture_safety_factor, result: mud_density, grade: calculated}
- {id: window_yield_point, label: Yield point as checked, unit: Pa, from: fracture_safety_factor, result: yield_point, grade: calculated}
- {id: drawn_fracture_factor, label: Safety factor where it was checked, formula: as-known, inputs: {value: mean_fracture_factor}, grade: calculated}
- {id: checked_density, label: Density where it was checked, unit: kg/m^3, formula: as-known, inputs: {value: window_density}, grade: calculated}
- {id: checked_yield_point, label: Yield point where it was checked, unit: Pa, formula: as-known, inputs: {value: window_yield_point}, grade: calculated}
- id: likely_fracture_factor
  label: Likely safety factor on hydrofracture
  formula: likely-fracture-factor
  inputs:
    length: length_drilled
    depth: lowered_depth
    cover: roof_cover
    bulk: rig_duty
    cohesive: cohesive_share
    ground_factor: holding_factor
    cohesion: likely_cohesion
    friction_angle: likely_friction_angle
    sand_modulus: likely_sand_modulus
    yield_point: mud_yield_point
    flow: pump_rate
    flow_cut: pump_rate_cut
    drawn_factor: drawn_fracture_factor
  with: [logged_cohesion, logged_angle, intersect, pilot_diameter, rod_diameter, checked_density, checked_yield_point]
  shown: yes

drivers:
- id: fracture_margin_grade
  label: Safety factor on hydrofracture
  of: likely_fracture_factor
  reference: 1.5
  curve: {0.4: -2.4, 0.7: -1.7, 1: -0.9, 1.5: 0, 2: 0.45, 3: 0.9}
  unknown: filled
  because: >-
    Mud breaks out where the pressure that it needs passes what the ground can hold. Past a factor of 3, only a blocked
    annulus or an open path lets it out.

- id: thin_roof
  label: Cover in diameters of the hole
  of: roof_in_diameters
  reference: 25
  curve: {1.5: 3.5, 3: 2.5, 6: 1.4, 12: 0.5, 25: 0}
  unknown: filled
  because: >-
    Ground arches over a hole only if there are several diameters of it. A thinner roof lifts, cracks or falls in.

- id: thin_mud
  label: Yield point of the returns
  of: mud_yield_point
  reference: 9
  curve: {3: 1.6, 5: 0.9, 7: 0.3, 9: 0}
  unknown: reference
  because: A thin mud needs less pressure, but lets its cuttings settle.

- id: cover_under_levee
  label: Cover under the levee
  of: levee_cover
  reference: 15
  curve: doublings
  within: [2, 40]
  unknown: filled
  because: A deeper bore leaves a longer way for water to work from the hole to the foot of the levee.

- id: shallow_path
  label: Depth of the bore
  of: lowered_depth
  reference: 5
  curve: {1: 1, 2: 0.8, 3.5: 0.3, 5: 0, 12: -0.5}
  unknown: filled
  because: Most services and drains lie in the top {service_depth}. A deep bore meets them only at its ends.
