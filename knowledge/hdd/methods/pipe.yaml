# The pipe's own rating, which the other methods read. It leaves out the bends of the bore.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: straight_radius, value: 10000, unit: m, label: a radius that stands for a straight pipe}

quantities:
- id: straight_margin
  label: Pressure rating of the straight pipe ÷ operating pressure
  given: hoop_margin
  formula: steel-operating-stress
  uses: [line_in_service]
  inputs:
    pressure: operating_pressure
    wall: wall_thickness
    diameter: pipe_diameter
    radius: straight_radius
    material: pipe_material
    combined_share: combined_stress_share
    public_way: under_traffic
    major_crossing: under_iso_crossing
  with: [steel_yield, strongest_steel, usual_design_factor, greatest_design_factor, cased]
  on_request: yes
  results:
  - {id: straight_code_margin, result: code_margin, label: Design factor that a code allows the straight pipe ÷ that given,
     given: plastic_code_margin}
- {id: design_factors_given, label: Design factors given, formula: check-made, inputs: {result: design_factor}, on_request: yes, grade: calculated}
