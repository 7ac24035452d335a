# A pipe's rating is the same whichever way it is laid. The HDD pack works it out, and hands on the result.
defaults: {source: judgement}

attributes:
- id: pressure_given
  topic: design
  label: An operating pressure is given
  question: Is the pipe to be checked against an operating pressure?
  help: The {operating_pressure:name} of a drilled crossing settles it.
  type: boolean
  role: site
  asked: no
  typical: 0
  same_as: {hdd: operating_pressure_given}

- id: rating_margin
  topic: design
  label: Pressure rating ÷ operating pressure
  question: How many times its operating pressure is the pipe rated for?
  help: A drilled crossing's file settles it, once it gives the pipe's wall and grade, what it carries and its {location_class:name}.
  type: number
  range: [0, 1000000000]
  role: site
  better: high
  asked: no
  applies: pressure_given
  same_as: {hdd: straight_margin}

- id: factor_given
  topic: design
  label: A design factor is given
  question: Is the pipe rated by a design factor of the designer's own?
  help: The {design_factor:name} of a drilled crossing settles it.
  type: boolean
  role: site
  asked: no
  typical: 0
  same_as: {hdd: design_factors_given}

- id: factor_margin
  topic: design
  label: Design factor that the code allows ÷ that given
  question: How many times the given design factor does the code allow?
  help: A drilled crossing's file settles it.
  type: number
  range: [0, 1000000000]
  role: site
  better: high
  asked: no
  applies: factor_given
  same_as: {hdd: straight_code_margin}

- id: rating_checked
  topic: design
  label: Pipe rated for its pressure
  question: Has the pipe's rating been checked against its operating pressure, outside borewise?
  help: By the line's designer, or against the owner's standard for this pipe. Say yes too if it will hold no pressure.
  type: boolean
  role: control
  better: yes
  applies: {any: [{all: [{pipe_product: [gas, fuel, other]}, {not: pressure_given}]}, {all: [{pipe_material: other}, pressure_given]}]}
  typical: 0.95
  follows: owner
  same_as: {hdd: rating_checked}

quantities:
- id: hazardous_product
  label: Whether what the pipe carries may be hazardous
  by: pipe_product
  lookup: {gas: 1, fuel: 1, power: 0, water: 0, sewer: 0, telecom: 0, other: 1}
  source: judgement
  grade: judgement
- {id: product_given, label: Products given, formula: check-made, inputs: {result: hazardous_product}, source: judgement, grade: calculated}
- {id: rating_answered, label: Answers given on the pipe's rating, formula: check-made, inputs: {result: rating_checked},
   source: judgement, grade: calculated}

implications:
- id: no_pressure_to_check
  when: {any: [{obstacle: none}, {not: {obstacle: none}}]}
  then: {pressure_given: no, factor_given: no}
  because: The rating is checked only against a pressure and a factor that are given.

facts:
- id: hold_pipe_underrated
  kind: hold_point
  urgency: 4
  says: The pipe is not rated for the pressure at which it would run
  otherwise: The pipe is rated for any pressure that was given
  remedy: Thicken the wall, order a stronger grade or lower the pressure. No method of laying it helps.
- id: hold_pipe_not_rated
  kind: hold_point
  stage: mobilisation
  urgency: 4
  says: Nobody has rated this pipe for the pressure of what it carries
  otherwise: The pipe has any pressure rating that its contents call for
  remedy: Have its wall and grade checked against the operating pressure, and answer {rating_checked:name}.
  check:
    results: [rating_checked]
    # These methods often lay an empty casing, so only a product that is named calls for the answer.
    needed:
      any:
      - all: [{product_given: {above: nothing}}, {hazardous_product: {above: nothing}}, {not: pressure_given}]
      - all: [{pipe_material: other}, pressure_given]
- id: factor_above_code
  kind: condition
  says: The design factor that is given rates the pipe higher than its code allows here
  remedy: >-
    Give {design_code:name} if it is left out, since the more cautious code is then taken. Otherwise leave {design_factor:name}
    out to use the code's, and thicken the wall or order a stronger grade if the pipe then fails.

rules:
- id: pressure_above_rating
  when: {all: [pressure_given, {not: {pipe_material: other}}, {rating_margin: {below: bare_pass}}]}
  then: hold_pipe_underrated
  because: The rating follows from the wall, the grade and the service, and not from how the pipe is laid.
  grade: calculated
  examples:
    fires: {pressure_given: yes, pipe_material: polyethylene, rating_margin: 0.8}
    silent: {pressure_given: yes, rating_margin: 1.2}

- id: rating_said_unchecked
  when: {all: [{rating_answered: {above: nothing}}, {not: rating_checked}]}
  then: hold_pipe_not_rated
  because: A wall that is too thin cannot be mended once it is in the ground, and a burst there can kill.
  source: judgement
  grade: judgement
  examples:
    fires: {rating_answered: 1, rating_checked: no}
    silent: {rating_checked: yes}

- id: given_factor_carries_the_pipe
  when: {all: [pressure_given, factor_given, {not: {pipe_material: [other, ductile_iron]}}, {factor_margin: {below: bare_pass}}]}
  then: factor_above_code
  because: A code's factor is the most that it allows. A designer may choose a lower one, and needs a permit for a higher.
  grade: judgement
  examples:
    fires: {pressure_given: yes, factor_given: yes, pipe_material: steel, factor_margin: 0.8}
    silent: {factor_margin: 1.1}
