defaults: {source: judgement, grade: judgement}

parameters:
- id: burst_stress_ratio
  value: 0.5
  label: the stress ratio at which moderate bursts begin
- id: heavy_stress_ratio
  value: 0.7
  label: the stress ratio at which heavy bursts begin
- id: burst_energy_index
  value: 3.5
  label: the energy index at which moderate bursts begin
  source: kidybinski_1981
  grade: published
- {id: moderate_class, value: 3, label: the class of a moderate burst}
- {id: heavy_class, value: 4, label: the class of a heavy burst}
- {id: usual_wall_stress, value: 50, unit: MPa, label: a usual wall stress}
- id: usual_tensile_strength
  value: 7
  unit: MPa
  label: a usual tensile strength
- id: moderate_burst_energy
  value: 10
  unit: kJ/m^2
  label: the support needed for a moderate burst
- id: heavy_burst_energy
  value: 25
  unit: kJ/m^2
  label: the support needed for a heavy burst
- id: highest_stress_ratio
  value: 4
  label: the highest plausible ratio of horizontal to vertical stress
- id: highest_wet
  value: 10
  label: the highest plausible energy index

attributes:
- id: tensile_strength
  topic: stress
  label: Tensile strength
  question: What is the tensile strength of the intact rock?
  help: From Brazilian or direct tests.
  type: number
  role: site
  unit: MPa
  range: [0.01, 60]
  applies: competent_rock
  typical: [0.03, 0.05, 0.06, 0.08, 0.11]
  typical_times: ucs

- id: wet
  topic: stress
  label: Elastic energy index
  question: What is the elastic energy index, Wet?
  help: Energy given back over energy lost, when a core is loaded close to failure and unloaded.
  type: number
  role: site
  range: [0.1, 50]
  better: low
  typical: [1, 2, 3, 4, 5.5, 9]

- id: destress_relief
  topic: support
  label: Stress relief by destressing
  question: By how much will destressing lower the wall stress?
  help: By blasting or slots, as shown by a trial or model. No credit is taken until it is given.
  type: number
  role: design
  unit: percent
  range: [0, 40]
  better: high
  applies: competent_rock
  typical: [0]

- id: support_energy
  topic: support
  label: Energy capacity of the support
  question: How much energy can the support absorb?
  help: For bolts, mesh and their connections together, from drop tests. Ordinary bolts and shotcrete take little.
  type: number
  role: design
  unit: kJ/m^2
  range: [0, 100]
  better: high
  applies: competent_rock
  typical: [0, 1, 3, 5, 20]
  follows: operator

- id: reentry_rules
  topic: support
  label: Exclusion and re-entry rules
  question: Are people kept back from the face after each blast or advance?
  help: A set distance and waiting time, with remote work at the face.
  type: boolean
  role: control
  better: yes
  applies: competent_rock
  typical: 0.5
  follows: operator

- id: seismic_monitoring
  topic: support
  label: Seismic monitoring
  question: Will microseismic activity be monitored?
  help: An array that locates events and shows when the rock has quietened.
  type: boolean
  role: control
  better: yes
  applies: competent_rock
  typical: 0.25
  follows: operator

conflicts:
- id: tensile_above_compressive
  when: {tensile_share: {at_least: whole}}
  because: Rock is far weaker in tension than in compression.

quantities:
- id: tensile_share
  label: Tensile strength over UCS
  formula: ratio
  inputs: {numerator: tensile_strength, denominator: ucs}
  grade: calculated
- id: burst_severity
  label: Rockburst class
  formula: rockburst-class
  inputs: {tangential_stress: wall_stress}
  result: severity
- id: highest_wall_stress
  label: Wall stress, or the most that is plausible
  unit: MPa
  given: wall_stress
  formula: kirsch-wall-stress
  inputs: {stress_ratio: highest_stress_ratio}
- id: highest_energy_index
  label: Energy index, or the most that is plausible
  given: wet
  formula: held-to
  inputs: {value: highest_wet}
- id: worst_burst_severity
  label: Rockburst class, or the worst that is plausible
  formula: rockburst-class
  inputs: {tangential_stress: highest_wall_stress, wet: highest_energy_index}
  result: severity
- id: log_stress_ratio
  label: Score for wall stress over the UCS
  score_of: stress_to_strength
  formula: log-ratio
  inputs: {numerator: stress_to_strength, denominator: burst_stress_ratio}
  grade: calculated
- id: log_energy_index
  label: Score for the energy index
  score_of: wet
  formula: log-ratio
  inputs: {numerator: wet, denominator: burst_energy_index}
  grade: calculated
- id: log_wall_stress
  label: Score for wall stress
  score_of: wall_stress
  formula: log-ratio
  inputs: {numerator: wall_stress, denominator: usual_wall_stress}
  grade: calculated
- id: log_tensile_strength
  label: Score for tensile strength
  score_of: tensile_strength
  formula: log-ratio
  inputs: {numerator: tensile_strength, denominator: usual_tensile_strength}
  grade: calculated
- id: stress_left
  label: Share of stress left after destressing
  formula: difference
  inputs: {first: whole, second: destress_relief}
  grade: calculated
- id: log_stress_left
  label: Score for the stress left after destressing
  score_of: stress_left
  formula: log-ratio
  inputs: {numerator: stress_left}
  grade: calculated
- id: destressing_effort
  label: Stress relief times the cost of the opening
  unit: money
  formula: scaled-price
  inputs: {price: job_value, factor: destress_relief}
- id: proven_energy
  label: Energy capacity, as far as it is shown
  unit: kJ/m^2
  formula: given-or-zero
  inputs: {value: support_energy}
  grade: calculated
- id: energy_share
  label: Energy capacity over that for a heavy burst
  formula: ratio
  inputs: {numerator: support_energy, denominator: heavy_burst_energy}
  grade: calculated
- id: dynamic_support_effort
  label: Energy share times the cost of the opening
  unit: money
  formula: scaled-price
  inputs: {price: job_value, factor: energy_share}

facts:
- {id: burst_prone, kind: hazard, says: The rock is stressed enough to burst}
- {id: heavy_burst_prone, kind: hazard, says: A burst could be heavy}
- {id: burst_contained, kind: safeguard, says: The support can absorb the expected burst}
- {id: reentry_informed, kind: safeguard, says: Re-entry waits until the rock is measured to be quiet}
- id: hold_burst_no_exclusion
  kind: hold_point
  says: The rock may burst and nothing keeps people back from the face
  otherwise: People are kept back from any face that may burst
  remedy: Set exclusion distances and waiting times after each blast or advance, and work the face remotely.
  urgency: 2
  stage: mobilisation
- id: hold_burst_uncontained
  kind: hold_point
  says: A heavy burst is credible and the support cannot absorb it
  otherwise: The support can absorb any heavy burst that is credible
  remedy: Install yielding bolts and mesh, tested as a system, wherever people work.
  urgency: 2
  stage: design
- id: condition_dynamic_support
  kind: condition
  says: The rock may burst, and the support is not shown to absorb it
  otherwise: The support is shown to absorb any burst that is expected
  remedy: Use yielding bolts and mesh that absorb at least {moderate_burst_energy}.
- id: advise_measure_stress
  kind: advice
  says: Measure the stress in place and model the opening, looking for faults and pillars that could fail at once.

rules:
- id: stress_and_energy_to_burst
  when: {all: [competent_rock, {any: [
    {all: [{burst_severity: {at_least: moderate_class}}, {worst_burst_severity: {at_least: moderate_class}}]},
    {least_stress_to_strength: {at_least: heavy_stress_ratio}}, rockburst.observed]}]}
  then: burst_prone
  because: >-
    A burst needs stress near the strength and rock that gives its energy back. Very high stress is warning enough.
  examples:
    fires: {competent_rock: yes, burst_severity: 3, worst_burst_severity: 3}
    silent: {competent_rock: yes, burst_severity: 2, least_stress_to_strength: 0.4, rockburst.observed: no}

- id: heavy_burst_class
  when: {all: [burst_prone, {burst_severity: {at_least: heavy_class}}, {worst_burst_severity: {at_least: heavy_class}}]}
  then: heavy_burst_prone
  because: Stress and stored energy together are in the highest class.
  examples:
    fires: {burst_prone: yes, burst_severity: 4, worst_burst_severity: 4}
    silent: {burst_prone: yes, burst_severity: 3}

- id: stress_beyond_strength
  when: {all: [burst_prone, {least_stress_to_strength: {at_least: whole}}]}
  then: heavy_burst_prone
  because: The Q system expects heavy bursts in sound rock once the wall stress passes the UCS.
  source: barton_q
  grade: published
  examples:
    fires: {burst_prone: yes, least_stress_to_strength: 1.1}
    silent: {burst_prone: yes, least_stress_to_strength: 0.9}

- id: burst_can_kill
  when: burst_prone
  then: {event: rockburst, safety: 1}
  because: Even a moderate burst throws slabs that can kill.
  examples:
    fires: {burst_prone: yes}
    silent: {burst_prone: no}

- id: heavy_burst_wrecks_heading
  when: heavy_burst_prone
  then: {event: rockburst, cost: 2.5, delay: 2.5, safety: 1}
  because: A heavy burst throws tonnes of rock and can close the opening.
  examples:
    fires: {heavy_burst_prone: yes}
    silent: {heavy_burst_prone: no}

- id: support_absorbs_burst
  when: {any: [{support_energy: {at_least: heavy_burst_energy}},
    {all: [{support_energy: {at_least: moderate_burst_energy}}, {not: heavy_burst_prone}]}]}
  then: burst_contained
  because: Support that stretches without breaking holds the broken rock in place.
  examples:
    fires: {support_energy: 10, heavy_burst_prone: no}
    silent: {support_energy: 10, heavy_burst_prone: yes}

- id: contained_burst_does_less
  when: burst_contained
  then: {event: rockburst, cost: 0.4, delay: 0.4, safety: -1}
  because: The wall bulges behind the mesh and is repaired.
  examples:
    fires: {burst_contained: yes}
    silent: {burst_contained: no}

- id: exclusion_protects_crew
  when: reentry_rules
  then: {event: rockburst, safety: -1}
  because: Most strain bursts come near the face, soon after it advances.
  examples:
    fires: {reentry_rules: yes}
    silent: {reentry_rules: no}

- id: reentry_by_measurement
  when: {all: [reentry_rules, seismic_monitoring]}
  then: reentry_informed
  because: Monitoring helps only when a rule acts on it.
  examples:
    fires: {reentry_rules: yes, seismic_monitoring: yes}
    silent: {reentry_rules: no, seismic_monitoring: yes}

- id: informed_reentry_saves_time
  when: reentry_informed
  then: {event: rockburst, cost: 0.85, delay: 0.7}
  because: Plant is pulled back as activity builds, and repair starts as soon as it dies away.
  examples:
    fires: {reentry_informed: yes}
    silent: {reentry_informed: no}

- id: burst_without_exclusion
  when: {all: [burst_prone, {not: reentry_rules}]}
  then: hold_burst_no_exclusion
  because: The face cannot be fully supported, so only distance protects the crew.
  examples:
    fires: {burst_prone: yes, reentry_rules: no}
    silent: {burst_prone: yes, reentry_rules: yes}

- id: heavy_burst_uncontained
  when: {all: [heavy_burst_prone, {not: burst_contained}]}
  then: hold_burst_uncontained
  because: Stiff bolts snap and shotcrete is thrown with the rock.
  examples:
    fires: {heavy_burst_prone: yes, burst_contained: no}
    silent: {heavy_burst_prone: yes, burst_contained: yes}

- id: burst_meets_ordinary_support
  when: {all: [burst_prone, {proven_energy: {below: moderate_burst_energy}}]}
  then: condition_dynamic_support
  because: Waiting times protect the face, and only the support protects those who work behind it.
  examples:
    fires: {burst_prone: yes, proven_energy: 3}
    silent: {burst_prone: yes, proven_energy: 10}

- id: rockburst_likely
  when: {rockburst.chance: {above: likely}}
  then: advise_measure_stress
  because: The criteria cover strain bursts at the wall, and say nothing of fault slip or pillar bursts.
  examples:
    fires: {rockburst.chance: 0.6}
    silent: {rockburst.chance: 0.1}

events:
- id: rockburst
  label: Rockburst
  description: A moderate or heavy burst throws rock from the wall or face.
  phases: [excavation]
  applies: competent_rock
  baseline: {value: 0.5}
  drivers:
    log_stress_ratio: 4.481689  # e^1.5
    log_energy_index: 4.481689
    log_stress_left: 4.481689
    log_wall_stress: 1
    log_tensile_strength: 1
    log_depth: 1
  classes: [none, light, moderate, heavy]
  severity: burst_severity
  note: Covers strain bursts, not fault slip. The class is before destressing, whose effect is judgement.
  consequence:
    cost: {fixed: 60000, job_value: 0.03}
    delay: {fixed: 7}
    spread: 3
    safety: 4
    environment: 1

actions:
- id: destress_rock
  label: Destress the rock by {size}
  description: Fracture the rock ahead of the face with confined blasts, and confirm the relief by a trial.
  kind: prevent
  sets: {destress_relief: {at_least: size}}
  sizes: [10, 20]
  size_unit: percent
  cost: {fixed: 20000, more destressing_effort: 0.4}
  lead_days: 21
  owner: contractor
  stage: design
  until: excavation
  trigger: With every round in the stressed rock.
  fallback: Shorten the rounds and wait longer before re-entry.

- id: install_dynamic_support
  label: Install support that absorbs {size}
  description: Use yielding bolts with strong mesh and straps, tested together, down to the floor.
  kind: limit
  sets: {support_energy: {at_least: size}}
  sizes: [10, 25]
  size_unit: kJ/m^2
  cost: {fixed: 10000, more dynamic_support_effort: 0.12}
  lead_days: 30
  owner: designer
  stage: design
  until: excavation
  trigger: Before the face reaches the stressed rock.
  fallback: Keep people out and work by remote control.

- id: set_reentry_rules
  label: Set exclusion zones and re-entry times
  description: >-
    Keep people back from the face for a set time after each advance, and scale and bolt from a protected cab.
  kind: limit
  sets: {reentry_rules: yes}
  cost: {fixed: 5000, job_value: 0.02}
  lead_days: 3
  owner: contractor
  stage: design
  until: excavation
  trigger: Before the face reaches the stressed rock.
  fallback: Stop the heading.

- id: monitor_seismicity
  label: Monitor microseismic activity
  description: Keep an array near the face, and tie withdrawal and re-entry to its readings.
  kind: limit
  sets: {seismic_monitoring: yes}
  requires: [set_reentry_rules]
  cost: {fixed: 80000, job_value: 0.005}
  lead_days: 45
  owner: contractor
  stage: design
  until: excavation
  trigger: Early enough to learn the background level.
  fallback: Use longer fixed waiting times.
