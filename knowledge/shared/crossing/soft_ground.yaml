# Peat and very soft ground, under any method.
defaults: {source: judgement, grade: judgement}

attributes:
- id: soft_ground_designed
  topic: design
  label: Designed for the soft ground
  question: Have the pipe and its pits been checked for bearing, floating and long-term settlement in this ground?
  help: With piles, weights or flexible joints wherever the check calls for them.
  type: boolean
  role: control
  better: yes
  applies: soft_organic_ground
  follows: owner
  typical: 0.5

- id: soft_ground_improved
  topic: works
  label: Soft ground improved
  question: Will the soft ground on the line be mixed with cement or replaced first?
  help: Round the pipe and down to firm ground. Ordinary grout does not enter peat or clay.
  type: boolean
  role: control
  better: yes
  applies: {any: [soft_organic_ground, {ground_firmness: soft}]}
  typical: 0.05

facts:
- id: pipe_may_sink_or_float
  kind: condition
  says: The pipe may sink or float in this ground
  remedy: Check its bearing, buoyancy and long-term settlement, and support it where they fail.
- {id: soft_ground_yields, kind: exposure, says: Soft ground is left to squeeze and settle}

rules:
- id: peat_needs_design
  when: {all: [site_has_peat, {not: soft_ground_designed}]}
  then: pipe_may_sink_or_float
  because: An empty pipe is lighter than the peat that it replaces, and a full one heavier.
  examples:
    fires: {site_has_peat: yes, soft_ground_designed: no}
    silent: {soft_ground_designed: yes}

- id: soft_ground_left_as_it_is
  when: {all: [soft_ground, {not: soft_ground_improved}]}
  then: soft_ground_yields
  because: It closes any gap at once, and drains and shrinks wherever it is disturbed.
  examples:
    fires: {soft_ground: yes, soft_ground_improved: no}
    silent: {soft_ground: no}

additions:
- {id: soft_ground_settles, event: ground_movement, drivers: {soft_ground_yields: slight}}

actions:
- id: design_for_soft_ground
  label: Design the pipe and pits for soft ground
  description: Test its strength and how far it compresses, and add the piles, weights or joints that are needed.
  kind: prevent
  sets: {soft_ground_designed: yes}
  when: soft_organic_ground
  cost: {fixed: 4000, job_value: 0.02}
  lead_days: 21
  owner: owner
  stage: design
  until: tender
  trigger: The borings show peat or very soft clay.
  fallback: Lower the pipe into firm ground.

- id: improve_soft_ground
  label: Improve the soft ground first
  description: Mix or jet cement into it round the line, working from the side where the surface must stay in use.
  kind: prevent
  sets: {soft_ground_improved: yes}
  when: {any: [soft_organic_ground, {ground_firmness: soft}]}
  cost: {fixed: 35000, works_length: 900}
  lead_days: 45
  owner: contractor
  stage: tender
  until: works
  trigger: Where soft ground lies under something that must not move.
  fallback: Lower the pipe into firm ground.
