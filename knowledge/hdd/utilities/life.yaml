# Hold points for life that the paper's questions do not reach.
defaults: {source: judgement, grade: judgement}

attributes:
- id: pipe_product
  topic: crossing
  label: What the pipe carries
  question: What will the pipe carry?
  help: For a duct, give what will go in it. Fuel is oil or any other flammable liquid.
  type: choice
  choices: [gas, fuel, power, water, sewer, telecom, other]
  role: site
  typical: {gas: 35, fuel: 10, power: 12, water: 15, sewer: 8, telecom: 18, other: 2}
  typical_if:
  - {when: {pipe_material: steel}, typical: {gas: 55, fuel: 30, water: 10, other: 5}}
  - {when: {pipe_material: [pvc, ductile_iron]}, typical: {water: 65, sewer: 25, power: 10}}
  - {when: {rig_duty: {at_least: midi_duty}}, typical: {gas: 15, power: 20, water: 35, sewer: 25, telecom: 5}}
  - {when: {pipe_material: polyethylene}, typical: {gas: 20, power: 20, water: 15, sewer: 5, telecom: 40}}

- id: laterals_traced
  topic: utilities
  label: Sewer laterals traced
  question: Has every sewer and drain connection along the path been traced, with its depth?
  help: >-
    By camera and sonde from the main. The one-call seldom marks them, since they belong to the householder. Say yes if
    it has been shown that there are none.
  type: boolean
  role: control
  better: yes
  applies: {any: [urban, {obstacle: street}, {streets_listed: {above: nothing}}]}
  typical: 0.65
  follows: owner

- id: overhead_line_near
  topic: utilities
  label: Overhead power line near
  question: Does an overhead power line pass over or near the plant, the cranes or the pipe string?
  help: Count any line that a boom, a rod, an excavator or the lifted pipe could come within {6 m} of, at either end.
  type: boolean
  role: site
  better: no
  typical: 0.15

- id: overhead_line_made_safe
  topic: utilities
  label: Overhead line made safe
  question: Has the owner of the overhead line isolated it, or agreed barriers that keep all plant clear?
  help: A spotter alone does not count.
  type: boolean
  role: control
  better: yes
  applies: overhead_line_near
  typical: 0.6
  follows: contractor

implications:
- id: overhead_line_live_until_made_safe
  when: overhead_line_near
  then: {overhead_line_made_safe: no}
  because: An overhead line counts as live and within reach until its owner says otherwise.

facts:
- id: hold_services_unmarked
  kind: hold_point
  stage: mobilisation
  urgency: 10
  says: The buried services have not all been marked
  otherwise: The buried services have all been marked
  remedy: Wait until every owner has marked its lines or declared the path clear, and renew any marks that have faded.
- id: hold_congested_services_unexposed
  kind: hold_point
  stage: mobilisation
  urgency: 8
  says: The pipe would thread between services that nobody has seen
  otherwise: Any congested services will be exposed first
  remedy: Uncover each service that the path passes, and watch every tool go by.
- id: hold_laterals_untraced
  kind: hold_point
  stage: mobilisation
  urgency: 9
  says: A gas, fuel or power line would be drilled among sewer laterals that are not traced
  otherwise: Any sewer laterals beside a new gas, fuel or power line are traced
  remedy: Trace every lateral with its depth before drilling, and run a camera through them after pullback.
- id: hold_overhead_line
  kind: hold_point
  stage: mobilisation
  urgency: 9
  says: The plant or the cranes could reach a live overhead line
  remedy: >-
    Have its owner isolate it or agree barriers and clearances, or move the plant away. Then answer yes to
    {overhead_line_made_safe:name}.

rules:
- id: marks_come_before_drilling
  when: {not: utilities_marked}
  then: hold_services_unmarked
  because: >-
    A line that is not marked cannot be uncovered or steered round, and until every owner has answered nobody can say
    that no live one is near.
  examples:
    fires: {utilities_marked: no}
    silent: {utilities_marked: yes}

- id: congested_services_must_be_seen
  when: {all: [utilities_congested, {not: utilities_exposed}]}
  then: hold_congested_services_unexposed
  because: Where lines lie close together their marks blur, and one that is thought harmless can hide one that is not.
  examples:
    fires: {utilities_congested: yes, utilities_exposed: no}
    silent: {utilities_congested: yes, utilities_exposed: yes}

- id: cross_bore_must_be_ruled_out
  when: {all: [{pipe_product: [gas, fuel, power]}, site_has_laterals, {not: laterals_traced}]}
  then: hold_laterals_untraced
  because: >-
    The driller feels nothing on boring through a lateral. Years later a drain cleaner cuts the line inside it, and gas
    fills the house. Even a deep bore passes their level at both ends.
  examples:
    fires: {pipe_product: gas, site_has_laterals: yes, laterals_traced: no}
    silent: {pipe_product: telecom, site_has_laterals: yes, laterals_traced: no}

- id: overhead_line_must_be_made_safe
  when: {all: [overhead_line_near, {not: overhead_line_made_safe}]}
  then: hold_overhead_line
  because: A boom or a lifted pipe need not touch the line to draw an arc, and whoever is holding the load takes it.
  examples:
    fires: {overhead_line_near: yes, overhead_line_made_safe: no}
    silent: {overhead_line_near: yes, overhead_line_made_safe: yes}

actions:
- id: trace_laterals
  label: Trace the sewer laterals
  description: Run a camera and sonde from the main into each lateral, mark its line and depth, and look again afterwards.
  kind: prevent
  sets: {laterals_traced: yes}
  cost: {fixed: 300, bore_length: 2.5}
  lead_days: 5
  owner: owner
  stage: tender
  until: done
  trigger: Before any line is drilled among buildings.
  fallback: Dig down at each connection, or lay that length in an open trench.
  called_for_by: [laterals_untraced]

- id: make_overhead_line_safe
  label: Have the overhead line made safe
  description: Have its owner isolate it or agree clearances, and put up barriers and height limits before plant arrives.
  kind: prevent
  sets: {overhead_line_made_safe: yes}
  when: overhead_line_near
  cost: {fixed: 500, job_value: 0.003}
  lead_days: 14
  owner: contractor
  stage: tender
  until: done
  trigger: Before the plant or the cranes come to site.
  fallback: Move the entry, or string the pipe on another line.
