# What the pipe may carry, by the formulas and code tables that rate it in the HDD pack.
defaults: {source: judgement, grade: judgement}

attributes:
- id: polyethylene_grade
  topic: pipe
  label: Grade of polyethylene
  question: Which grade is the polyethylene?
  help: It is printed on the pipe, and may be given as the {pipe_material:name}.
  type: choice
  choices: [PE4710, PE100, PE3608, PE80, PE2708]
  role: site
  asked: no
  same_as: {hdd: polyethylene_grade}

- id: design_code
  topic: pipe
  label: Design code
  question: Is the line designed in US or in ISO practice?
  help: Without it a plastic's grade tells. Otherwise, as for any steel, the more cautious applies.
  type: choice
  choices: [us, iso]
  role: site
  asked: no
  same_as: {hdd: design_code}

- id: location_class
  topic: pipe
  label: Location class
  question: Which class of location is the gas line in, from 1 to 4?
  help: >-
    Give today's class, which may be higher than when the line was laid: 1 is open country, 2 its fringes, 3 a town or
    suburb, and 4 where tall buildings prevail.
  type: count
  range: [1, 4]
  role: site
  asked: no
  same_as: {hdd: location_class}

- id: urban
  topic: pipe
  label: Built-up area
  question: Is the crossing in a town or other built-up area?
  help: It stands in for the {location_class:name}, as 3 for yes and 1 for no.
  type: boolean
  role: site
  asked: no
  same_as: {hdd: urban}

- id: design_factor
  topic: pipe
  label: Design factor
  question: What share of the pipe's strength may the hoop stress reach?
  help: >-
    It replaces the code's own, as for an older line that is allowed to keep its pressure. It multiplies the yield strength
    of steel, or the long-term strength of plastic (HDB or MRS).
  type: number
  range: [0.1, 1]
  role: site
  asked: no
  same_as: {hdd: design_factor}

- id: temperature_rise
  topic: pipe
  label: Temperature rise in service
  question: How much warmer does the pipe run than when it was laid?
  help: A difference, such as 20 degC or 36 degF. It is negative if the pipe runs colder. Only the pressure rating reads it.
  type: number
  unit: K
  range: [-100, 200]
  role: site
  asked: no
  same_as: {hdd: temperature_rise}

- id: rating_checked
  topic: pipe
  label: Pipe rated for its pressure
  question: Has the pipe's rating been checked against its operating pressure, outside borewise?
  help: >-
    By the line's designer, or in the operator's records. Say yes too if it holds no pressure. To have borewise rate it, give
    {operating_pressure:name}.
  type: boolean
  role: control
  better: yes
  applies:
    any:
    - all: [{contents: [gas, oil]}, {operating_pressure_given: {below: unity}}]
    - all: [{pipe_material: other}, {operating_pressure_given: {at_least: unity}}]
  typical: 0.95
  same_as: {hdd: rating_checked}

parameters:
- {id: straight_radius, value: 10000, unit: m, label: a radius that stands for a straight pipe}

input_sets:
- id: line_in_service
  label: The pipe, what it carries, where, and to which code
  inputs: {pressure: operating_pressure, wall: wall_thickness, diameter: pipe_diameter, material: pipe_material,
    product: contents, code: design_code, location_class: location_class, urban: urban, design_factor: design_factor,
    warming: temperature_rise}

quantities:
- {id: operating_pressure_given, label: "Operating pressures given, above zero", formula: under-pressure,
   inputs: {pressure: operating_pressure}, grade: calculated}
- {id: rating_answered, label: Answers given on the pipe's rating, formula: check-made, inputs: {result: rating_checked}, grade: calculated}
- {id: steel_wall_given, label: Walls of steel given, formula: check-made, inputs: {result: steel_wall}, grade: calculated}
- id: operating_margin
  label: Allowable operating stress ÷ calculated
  formula: steel-operating-stress
  uses: [line_in_service]
  inputs: {steel_yield: yield_strength, radius: straight_radius, major_crossing: unity}
  shown: yes
  results:
  - {id: design_factor_used, result: factor_used, label: Design factor of the steel, shown: yes}
  - {id: steel_code_margin, result: code_margin, label: Design factor that a code allows the steel ÷ that given}
  - {id: steel_code_gain, result: other_code_gain, label: Design factor under the other code ÷ that used}
- id: hoop_margin
  label: Pressure rating ÷ operating pressure
  formula: hoop-stress
  uses: [line_in_service]
  inputs: {grade: polyethylene_grade}
  shown: yes
  results:
  - {id: pressure_rating, result: rating, label: Pressure rating, unit: MPa, shown: yes}
  - {id: plastic_code_margin, result: code_margin, label: Factor or pressure that a code allows the plastic ÷ that given}
  - {id: plastic_code_gain, result: other_code_gain, label: Pressure rating under the other code ÷ that used}

facts:
- id: overpressured
  kind: hold_point
  says: The pipe is not rated for its operating pressure
  otherwise: The pipe is rated for its operating pressure
  remedy: >-
    Lower the pressure, or lay a thicker or stronger pipe. If an older line is allowed more than a new one, give the
    {design_factor:name} that it is allowed.
  check:
    results: [operating_margin, hoop_margin]
    needed:
      any:
      - all: [{not: {pipe_material: other}}, {operating_pressure_given: {at_least: unity}}]
      - all: [{steel_wall_given: {at_least: unity}}, {rating_answered: {below: unity}}]
- id: hold_pipe_not_rated
  kind: hold_point
  stage: mobilisation
  says: Nobody has rated this pipe for the pressure of what it carries
  otherwise: The pipe has any pressure rating that its contents call for
  remedy: >-
    Give an {operating_pressure:name} above zero, the wall and the grade. If the rating has been checked elsewhere, as it
    must be for a {pipe_material:name} of other, answer {rating_checked:name}: yes.
  check:
    results: [rating_checked]
    # A line in service waits too: its pressure is on record, and can still be lowered.
    needed:
      any:
      - all: [{contents: [gas, oil]}, {operating_pressure_given: {below: unity}}]
      - all: [{pipe_material: other}, {operating_pressure_given: {at_least: unity}}]
- id: factor_above_code
  kind: condition
  says: The design factor that is given rates the pipe higher than its code allows a new line here
  remedy: >-
    Give {design_code:name} if it is left out, since the more cautious code is then taken. Otherwise have the operator show
    the permit or the pressure test that allows it, or lower the pressure and leave {design_factor:name} out.
- id: advise_design_code
  kind: advice
  says: >-
    Neither {design_code:name} nor the grade tells whether US or ISO practice governs, so the pipe is rated by the more cautious.
    Give {design_code:name}: the other allows more.

rules:
- id: pressure_above_rating
  when: {any: [{operating_margin: {below: unity}}, {hoop_margin: {below: unity}}]}
  then: overpressured
  because: The rating follows from the wall, the grade and the service, and a pipe past it has little left for a span.
  grade: calculated
  examples:
    fires: {hoop_margin: 0.8}
    silent: {operating_margin: 1.2, hoop_margin: 1.2}

- id: rating_said_unchecked
  when: {all: [{rating_answered: {at_least: unity}}, {not: rating_checked}]}
  then: hold_pipe_not_rated
  because: Cover protects a pipe from the river, and not from its own pressure.
  examples:
    fires: {rating_answered: 1, rating_checked: no}
    silent: {rating_answered: 1, rating_checked: yes}

- id: given_factor_carries_the_pipe
  when:
    any:
    - all: [{operating_margin: {at_least: unity}}, {steel_code_margin: {below: unity}}]
    - all: [{hoop_margin: {at_least: unity}}, {plastic_code_margin: {below: unity}}]
  then: factor_above_code
  because: A code's factor is the most that it allows. A higher one rests on records that borewise has not seen.
  examples:
    fires: {operating_margin: 1.1, steel_code_margin: 0.8}
    silent: {steel_code_margin: 1.1, plastic_code_margin: 1.1}

- id: code_not_told
  when: {any: [{steel_code_gain: {above: unity}}, {plastic_code_gain: {above: unity}}]}
  then: advise_design_code
  because: The two practices rate this pipe differently, and only the lower rating is safe under both.
  examples:
    fires: {steel_code_gain: 1.1}
    silent: {steel_code_gain: 1, plastic_code_gain: 1}

actions:
- id: check_pipe_rating
  label: Have the pipe rated for its pressure
  description: Have the wall and the grade checked against the operating pressure, by the code for this location.
  kind: prevent
  sets: {rating_checked: yes}
  cost: {fixed: 500}
  lead_days: 3
  owner: operator
  until: service
  trigger: Before the pipe is ordered, or at once if it is in service.
  fallback: Lower the pressure, or lay a thicker or stronger pipe.
