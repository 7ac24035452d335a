# Gas and heat are not calculated. Each is named until someone says that the works are designed for it.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: hot_cover, value: 1000, unit: m, label: a cover under which the rock may be dangerously hot}

attributes:
- id: gas_assessed
  topic: site
  label: Gas assessed
  question: Are the ventilation, the detectors and the electrical plant designed for the gas?
  help: With limits at which the power trips and the crew leaves.
  type: boolean
  role: control
  better: yes
  applies: gassy_ground
- id: heat_assessed
  topic: site
  label: Heat assessed
  question: Has the rock temperature been forecast, and is the cooling designed for it?
  help: Count hot water, the heat of the plant, and refuge if the cooling fails.
  type: boolean
  role: control
  better: yes

implications:
- id: gas_presumed_unassessed
  when: gassy_ground
  then: {gas_assessed: no}
  because: Gas counts as assessed only once someone says so.
- id: heat_presumed_unassessed
  when: {any: [hot_ground, {deepest_cover: {at_least: hot_cover}}]}
  then: {heat_assessed: no}
  because: Heat counts as assessed only once someone says so.

facts:
- id: gas_unassessed
  kind: unassessed
  says: Gas. The ground may give off gas that explodes or poisons
  remedy: "Design the ventilation, detectors and electrical plant for it, then answer {gas_assessed:name}: yes."
  urgency: 2
- id: heat_unassessed
  kind: unassessed
  says: Heat. The rock or its water may be too hot to work in
  remedy: "Forecast its temperature and design the cooling, then answer {heat_assessed:name}: yes."

rules:
- id: gas_not_designed_for
  when: {all: [gassy_ground, {not: gas_assessed}]}
  then: gas_unassessed
  because: A heading has one way out, and the plant is full of sources of ignition.
  examples:
    fires: {gassy_ground: yes, gas_assessed: no}
    silent: {gassy_ground: no}
- id: deep_and_hot
  when: {all: [site_has_heat, {not: heat_assessed}]}
  then: heat_unassessed
  because: Rock warms with depth, and the plant adds its own heat at the end of a long duct.
  examples:
    fires: {site_has_heat: yes, heat_assessed: no}
    silent: {site_has_heat: no}

hazard_responses:
- {hazard: gas, treated_by: [gas_unassessed]}
- {hazard: heat, treated_by: [heat_unassessed]}
