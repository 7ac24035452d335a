# What the pipe can span once it is uncovered.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: old_welds, value: 50, unit: year, label: the age beyond which girth welds are doubted}

quantities:
- id: wall_to_diameter
  label: Wall over diameter
  formula: ratio
  inputs: {numerator: wall_thickness, denominator: pipe_diameter}
  grade: calculated
# Any pipe has a wall, but the formulas for spans and buckling are for steel.
- {id: steel_pipe, label: Whether the formulas for steel apply, formula: steel-only, inputs: {material: pipe_material}, grade: calculated}
- {id: steel_wall, label: Wall of the steel, unit: mm, formula: product, inputs: {first: wall_thickness, second: steel_pipe}, grade: calculated}
- id: hoop_utilisation
  label: Hoop stress over yield strength
  formula: hoop-utilisation
  inputs: {diameter: pipe_diameter, wall_thickness: steel_wall, pressure: operating_pressure}
  grade: calculated
# Gas and oil are as in the paper. Gas under pressure is denser, which would shorten its spans a little.
- id: contents_density
  label: Density of the contents
  unit: kg/m^3
  by: contents
  lookup: {gas: 0.8, oil: 870, sewage: 1000, water: 1000, cable: 1000}
  source: span_paper, section 3.1.4
  grade: judgement
- id: effective_mass
  label: Effective mass
  unit: kg/m
  formula: submerged-pipe
  inputs: {diameter: pipe_diameter, wall_thickness: steel_wall}
  source: span_paper, section 3.1.3
  grade: published
  results:
  - {id: bending_stiffness, label: Bending stiffness, unit: kN*m^2, source: judgement, grade: calculated}
  - {id: stability_parameter, label: Stability parameter, source: "span_paper, equation 2"}
  - {id: specific_mass, label: Pipe mass over displaced water, source: judgement, grade: calculated}
- id: inline_reduced_velocity
  label: Reduced velocity in line
  formula: vibration-onset
  inputs: {diameter: pipe_diameter}
  source: span_paper, equation 3
  grade: published
  results:
  - {id: crossflow_reduced_velocity, label: Reduced velocity across the flow, source: "span_paper, equation 4 corrected"}
- id: inline_span
  label: Critical span in line, by the paper
  unit: m
  formula: critical-span
  inputs: {diameter: pipe_diameter, reduced_velocity: inline_reduced_velocity}
  shown: yes
  source: span_paper, equation 1
  grade: calculated
- id: crossflow_span
  label: Critical span across the flow, by the paper
  unit: m
  formula: critical-span
  inputs: {diameter: pipe_diameter, reduced_velocity: crossflow_reduced_velocity}
  shown: yes
  source: span_paper, equation 1
  grade: calculated
- id: screening_span
  label: Span that passes DNV-RP-F105 screening
  unit: m
  formula: span-screening
  inputs: {diameter: pipe_diameter, wall_thickness: steel_wall}
  shown: yes
  source: dnv_f105
  grade: judgement
  results:
  - {id: inline_onset_span, label: "Span that starts to vibrate, by DNV-RP-F105", unit: m, shown: yes}
  - {id: crossflow_onset_span, label: "Span that starts to vibrate across the flow, by DNV-RP-F105", unit: m}
- id: stress_span
  label: Shorter of the static and code spans
  unit: m
  formula: stress-span
  inputs: {diameter: pipe_diameter, wall_thickness: steel_wall, pressure: operating_pressure}
  source: span_paper, section 1
  grade: judgement
  results:
  - {id: static_span, label: Static span under its own weight, unit: m, shown: yes}
  - {id: code_span, label: Span at the ASME B31.8 stress limit, unit: m, shown: yes, source: asme_b31_8}
- id: vertical_coefficient
  label: Vertical soil coefficient
  by: shoulder_soil
  lookup: {loose: 10500, medium: 14500, dense: 21000}
  source: span_paper, table 1
  grade: published
- id: lateral_coefficient
  label: Lateral soil coefficient
  by: shoulder_soil
  lookup: {loose: 9000, medium: 12500, dense: 18000}
  source: span_paper, table 1
  grade: published
- id: vertical_stiffness
  label: Vertical soil stiffness
  unit: kN/m^2
  formula: soil-stiffness
  inputs: {diameter: pipe_diameter}
  with: [vertical_coefficient, lateral_coefficient]
  source: span_paper, equation 5
  grade: published
  results:
  - {id: lateral_stiffness, label: Lateral soil stiffness, unit: kN/m^2, source: "span_paper, equation 6"}
- id: screened_span
  label: Shorter of the paper's span and the screening span
  unit: m
  formula: shorter-span
  inputs: {first: inline_span, second: screening_span}
  source: span_paper, section 1
  grade: calculated
- id: vibration_span
  label: Span allowed against vibration, on this soil
  unit: m
  formula: allowed-span
  inputs: {critical_span: screened_span, diameter: pipe_diameter, soil_stiffness: lateral_stiffness}
  shown: yes
- id: allowed_span
  label: Allowed span
  unit: m
  formula: shorter-span
  inputs: {first: vibration_span, second: stress_span}
  shown: yes
  source: span_paper, section 1
  grade: calculated
# The chances of a break rest on where vibration starts, without the safety factors of screening.
- id: first_inline_span
  label: Shorter onset span in line
  unit: m
  formula: shorter-span
  inputs: {first: inline_span, second: inline_onset_span}
  source: span_paper, section 1
  grade: calculated
- id: first_crossflow_span
  label: Shorter onset span across the flow
  unit: m
  formula: shorter-span
  inputs: {first: crossflow_span, second: crossflow_onset_span}
  source: span_paper, section 1
  grade: calculated
- id: allowed_inline_span
  label: Onset span in line, on this soil
  unit: m
  formula: allowed-span
  inputs: {critical_span: first_inline_span, diameter: pipe_diameter, soil_stiffness: lateral_stiffness}
- id: allowed_crossflow_span
  label: Onset span across the flow, on this soil
  unit: m
  formula: allowed-span
  inputs: {critical_span: first_crossflow_span, diameter: pipe_diameter, soil_stiffness: vertical_stiffness}
- id: raft_height
  label: Height of the debris caught on a span
  unit: m
  by: debris
  lookup: {light: 0, moderate: 0.8, heavy: 2}
- id: debris_span
  label: Span that debris yields
  unit: m
  formula: debris-span
  inputs: {diameter: pipe_diameter, wall_thickness: steel_wall, pressure: operating_pressure}
  with: [raft_height]
  shown: yes
- id: exposed_length
  label: Length that a flood may undermine
  unit: m
  given: studied_span
  formula: unsupported-length
  inputs: {exposed_length: channel_width}
  source: span_paper, section 5.2
  grade: published
- id: flood_span
  label: Span once uncovered
  unit: m
  formula: unsupported-length
  inputs: {found_span: standing_span}
  with: [support_spacing]
  grade: calculated
- id: free_span_ratio
  label: Free span ratio
  formula: ratio
  inputs: {numerator: allowed_span, denominator: flood_span}
  shown: yes
  source: span_paper, equation 10
  grade: published
- id: debris_span_ratio
  label: Debris span over the span once uncovered
  formula: ratio
  inputs: {numerator: debris_span, denominator: flood_span}
  grade: calculated

facts:
- {id: span_vibrates, kind: hazard, says: "Once uncovered, the pipe would span further than is allowed",
   otherwise: Any span that a flood opens is within the allowed length}
- {id: span_yields, kind: hazard, says: "Once uncovered, the pipe would yield under drag and debris",
   otherwise: Any span that a flood opens would bear the drag and debris}
- {id: span_not_calculated, kind: hazard, says: "The pipe is not steel, so any span is taken to be too long",
   otherwise: "The pipe is steel, so its spans can be calculated"}
- {id: welds_sound, kind: safeguard, says: The girth welds can be trusted}
- {id: spans_caught_early, kind: safeguard, says: A span would be found and mended before the next flood}
- {id: crossing_vulnerable, kind: exposure, says: The design flood uncovers the pipe and overloads its span}
- {id: get_span_analysis, kind: advice, says: "Have the span analysed for this material, since the span formulas are for steel"}

rules:
- id: free_span_ratio_below_one
  when: {free_span_ratio: {below: unity}}
  then: span_vibrates
  because: The length that can be undermined is more than the least of the limits for vibration, weight and drag.
  source: span_paper, section 5.2
  grade: published
  examples:
    fires: {free_span_ratio: 0.2}
    silent: {free_span_ratio: 1.4}

- id: drag_exceeds_yield
  when: {debris_span_ratio: {below: unity}}
  then: span_yields
  because: Drag on the pipe and its raft of debris, with the pressure inside, takes the steel past yield.
  examples:
    fires: {debris_span_ratio: 0.3}
    silent: {debris_span_ratio: 2}

- id: other_material
  when: {not: {pipe_material: steel}}
  then: span_not_calculated
  because: The damping, stiffness and strength in the span formulas are those of steel.
  examples:
    fires: {pipe_material: polyethylene}
    silent: {pipe_material: steel}

- id: welds_modern_or_inspected
  when: {all: [{pipe_material: steel}, {any: [{pipe_age: {below: old_welds}}, welds_inspected]}]}
  then: welds_sound
  because: Fatigue cracks start at flaws in girth welds, and old welds were less often inspected when they were made.
  examples:
    fires: {pipe_material: steel, pipe_age: 10}
    silent: {pipe_material: steel, pipe_age: 65, welds_inspected: no}

- id: surveys_find_spans
  when: surveyed_after_floods
  then: spans_caught_early
  because: Spans often grow over several floods, so a survey after each gives time to act.
  examples:
    fires: {surveyed_after_floods: yes}
    silent: {surveyed_after_floods: no}

- id: uncovered_and_overloaded
  when: {all: [flood_uncovers_pipe, {any: [span_vibrates, span_yields, span_not_calculated]}]}
  then: crossing_vulnerable
  because: A span limit matters only if the pipe is uncovered, and here the same flood does both.
  examples:
    fires: {flood_uncovers_pipe: yes, span_vibrates: yes}
    silent: {flood_uncovers_pipe: no, span_vibrates: yes}

- id: other_material_uncovered
  when: {all: [span_not_calculated, {any: [flood_uncovers_pipe, bank_reaches_pipe, new_channel_meets_pipe]}]}
  then: get_span_analysis
  because: The pipe may be uncovered, and nothing here says what it can span.
  examples:
    fires: {span_not_calculated: yes, bank_reaches_pipe: yes}
    silent: {span_not_calculated: no, bank_reaches_pipe: yes}
