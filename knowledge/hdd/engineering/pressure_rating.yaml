# What the pipe may carry in service. The codes' figures are in reference.yaml.
defaults: {source: judgement, grade: judgement}

attributes:
- id: design_code
  topic: engineering
  label: Design code
  question: Is the line designed in US or in ISO practice?
  help: >-
    Without it a plastic's grade tells: PE4710, PE3608, PE2708 and PVC are the US's, and PE100 and PE80 are ISO's.
    Otherwise, as for any steel, the more cautious applies.
  type: choice
  choices: [us, iso]
  role: site
  asked: no

- id: location_class
  topic: engineering
  label: Location class
  question: Which class of location is the gas line in, from 1 to 4?
  help: >-
    As in the US: 1 is open country, 2 its fringes, 3 a town or suburb, and 4 where tall buildings prevail. Without it, a
    built-up area is taken as 3.
  type: count
  range: [1, 4]
  role: site
  asked: no

- id: rating_checked
  topic: engineering
  label: Pipe rated for its pressure
  question: Has the pipe's rating been checked against its operating pressure, outside borewise?
  help: >-
    By the line's designer, or against the owner's standard for this pipe. Say yes too if it will hold no pressure. To have
    borewise rate it, give {operating_pressure:name}.
  type: boolean
  role: control
  better: yes
  applies:
    any:
    - all: [{pipe_product: [gas, fuel, other]}, {operating_pressure_given: {at_most: nothing}}]
    - all: [{pipe_material: other}, {operating_pressure_given: {above: nothing}}]
  typical: 0.95
  follows: owner

parameters:
- {id: usual_design_factor, value: 0.72, label: the share of yield allowed in a steel line that carries no gas}
- {id: greatest_design_factor, value: 0.8, label: the greatest share of yield that may be given for a steel line that carries no gas}
- {id: combined_stress_share, value: 0.9, label: the share of yield allowed in combined stress}

input_sets:
- id: line_in_service
  label: What the line carries, where, and to which code
  inputs: {product: pipe_product, code: design_code, location_class: location_class, urban: urban,
    design_factor: design_factor, warming: temperature_rise}

quantities:
- id: under_traffic
  label: Whether a public road, a railway or a runway passes over the bore
  by: obstacle
  lookup: {river: 0, channel: 0, reservoir: 0, sea: 0, wetland: 0, railway: 1, highway: 1, street: 1,
    landfill: 0, other: 0, none: 0, levee: 0, runway: 1}
  also_by: features.kind
  source: cfr_192, section 192.111
  grade: published
- id: under_iso_crossing
  label: Whether the bore passes under what ISO practice counts as a major crossing
  by: obstacle
  lookup: {river: 1, channel: 1, reservoir: 1, sea: 1, wetland: 0, railway: 1, highway: 1, street: 0,
    landfill: 0, other: 0, none: 0, levee: 1, runway: 1}
  also_by: features.kind
- id: operating_pressure_given
  label: Operating pressures given, above zero
  formula: under-pressure
  inputs: {pressure: operating_pressure}
  grade: calculated
- id: hazardous_product
  label: Whether what the pipe carries may be hazardous
  by: pipe_product
  lookup: {gas: 1, fuel: 1, power: 0, water: 0, sewer: 0, telecom: 0, other: 1}
- {id: product_given, label: Products given, formula: check-made, inputs: {result: hazardous_product}, grade: calculated}
- {id: rating_answered, label: Answers given on the pipe's rating, formula: check-made, inputs: {result: rating_checked}, grade: calculated}
- id: operating_margin
  check:
    least: bare_pass
    event: load_miscalculation
    says: >-
      The steel is overstressed in service: at a design factor of {design_factor_used} it is allowed only {operating_margin}
      times what it would have to bear
  optional: yes
  label: Allowable operating stress ÷ calculated
  formula: steel-operating-stress
  uses: [line_in_service]
  inputs:
    pressure: operating_pressure
    wall: wall_thickness
    diameter: pipe_diameter
    radius: bend_radius
    drawn_radius: path_radius
    material: pipe_material
    steel_yield: steel_yield
    strongest_steel: strongest_steel
    usual_design_factor: usual_design_factor
    greatest_design_factor: greatest_design_factor
    combined_share: combined_stress_share
    public_way: under_traffic
    major_crossing: under_iso_crossing
    cased: cased
  shown: yes
  results:
  - {id: design_factor_used, result: factor_used, label: Design factor of the steel, shown: yes}
  - {id: steel_code_margin, result: code_margin, label: Design factor that a code allows the steel ÷ that given}
  - {id: steel_code_gain, result: other_code_gain, label: Design factor under the other code ÷ that used}

- id: hoop_margin
  check:
    compares: [pressure_rating, operating_pressure]
    least: bare_pass
    event: load_miscalculation
    says: The pipe is rated for {pressure_rating} in this service, and would run at {operating_pressure}
  label: Pressure rating ÷ operating pressure
  formula: hoop-stress
  uses: [line_in_service]
  inputs:
    pressure: operating_pressure
    wall: wall_thickness
    diameter: pipe_diameter
    material: pipe_material
    grade: polyethylene_grade
  shown: yes
  results:
  - {id: pressure_rating, result: rating, label: Pressure rating, unit: MPa, shown: yes}
  - {id: plastic_code_margin, result: code_margin, label: Factor or pressure that a code allows the plastic ÷ that given}
  - {id: plastic_code_gain, result: other_code_gain, label: Pressure rating under the other code ÷ that used}

facts:
- id: hold_overstressed_in_service
  kind: hold_point
  urgency: 4
  says: Pressure, bending and heat would overstress the pipe in service
  remedy: Thicken the wall, order a stronger grade, lower the pressure, or for steel widen the curves.
  check:
    results: [operating_margin, hoop_margin]
    needed: {all: [{not: {pipe_material: other}}, {operating_pressure_given: {above: nothing}}]}
- id: hold_pipe_not_rated
  kind: hold_point
  stage: mobilisation
  urgency: 4
  says: Nobody has rated this pipe for the pressure of what it carries
  otherwise: The pipe has any pressure rating that its contents call for
  remedy: >-
    Give an {operating_pressure:name} above zero, the wall and the grade. If the rating has been checked elsewhere, as it
    must be for a {pipe_material:name} of other, answer {rating_checked:name}: yes.
  check:
    results: [rating_checked]
    # The answer is waited for until work starts, since halting a pull would not mend the pipe. A no holds in any phase.
    needed:
      all:
      - any:
        - all: [{product_given: {above: nothing}}, {hazardous_product: {above: nothing}}, {operating_pressure_given: {at_most: nothing}}]
        - all: [{pipe_material: other}, {operating_pressure_given: {above: nothing}}]
      - {phase: [design, tender]}
- id: advise_pipe_rating
  kind: advice
  urgency: 9
  says: >-
    The pipe has not been rated for its pressure. Before the line goes into service, give {operating_pressure:name} or answer
    {rating_checked:name}.
- id: factor_above_code
  kind: condition
  says: The design factor that is given rates the pipe higher than its code allows here
  remedy: >-
    Give {design_code:name} if it is left out, since the more cautious code is then taken. Otherwise leave {design_factor:name}
    out to use the code's, and thicken the wall or order a stronger grade if the pipe then fails.
- id: advise_design_code
  kind: advice
  urgency: 9
  says: >-
    Neither {design_code:name} nor the grade tells whether US or ISO practice governs, so the pipe is rated by the
    more cautious. Give {design_code:name}: the other allows more.

rules:
- id: operating_stress_too_high
  when: {any: [{operating_margin: {below: bare_pass}}, {hoop_margin: {below: bare_pass}}]}
  then: hold_overstressed_in_service
  because: The bend stays in the pipe for life, and adds to the stresses of pressure and heat where no repair can reach.
  grade: calculated
  examples:
    fires: {operating_margin: 0.8}
    silent: {operating_margin: 1.2, hoop_margin: 1.2}

- id: rating_said_unchecked
  when: {all: [{rating_answered: {above: nothing}}, {not: rating_checked}]}
  then: hold_pipe_not_rated
  because: A wall that is too thin cannot be mended once it is in the ground, and a burst there can kill.
  examples:
    fires: {rating_answered: 1, rating_checked: no}
    silent: {rating_answered: 1, rating_checked: yes}

- id: work_began_unrated
  when:
    all:
    - any:
      - all: [{pipe_product: [gas, fuel, other]}, {operating_pressure_given: {at_most: nothing}}]
      - all: [{pipe_material: other}, {operating_pressure_given: {above: nothing}}]
    - {rating_answered: {at_most: nothing}}
    - {not: {phase: [design, tender]}}
  then: advise_pipe_rating
  because: A go for the drilling does not say that the pipe may be put under pressure.
  examples:
    fires: {pipe_product: gas, operating_pressure_given: 0, rating_answered: 0, phase: pilot}
    silent: {rating_answered: 1}

- id: given_factor_carries_the_pipe
  when:
    any:
    - all: [{operating_margin: {at_least: bare_pass}}, {steel_code_margin: {below: bare_pass}}]
    - all: [{hoop_margin: {at_least: bare_pass}}, {plastic_code_margin: {below: bare_pass}}]
  then: factor_above_code
  because: A code's factor is the most that it allows. A designer may choose a lower one, and needs a permit for a higher.
  source: cfr_192
  grade: judgement
  examples:
    fires: {operating_margin: 1.1, steel_code_margin: 0.8}
    silent: {steel_code_margin: 1.1, plastic_code_margin: 1.1}

- id: code_not_told
  when: {any: [{steel_code_gain: {above: whole}}, {plastic_code_gain: {above: whole}}]}
  then: advise_design_code
  because: The two practices rate this pipe differently, and only the lower rating is safe under both.
  examples:
    fires: {steel_code_gain: 1.1}
    silent: {steel_code_gain: 1, plastic_code_gain: 1}

actions:
- id: check_pipe_rating
  label: Have the pipe rated for its pressure
  description: Have the line's designer check the wall and the grade against the operating pressure, by the code for this location.
  kind: prevent
  sets: {rating_checked: yes}
  cost: {fixed: 500}
  lead_days: 3
  owner: designer
  stage: design
  until: pullback
  trigger: Before the pipe is ordered.
  fallback: Order a thicker wall or a stronger grade, or lower the pressure.
