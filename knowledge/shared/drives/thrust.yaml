# The force to push a pipe through the ground, against what the pipe and the jacks can give.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: thrust_factor, value: 1.3, label: the margin that the thrust should have}
- {id: lubricated_share, value: 0.5, settable: yes, label: the share of the friction that is left when the pipe is lubricated}

attributes:
- id: pipe_lubricated
  topic: works
  label: Pipe lubricated
  question: Will bentonite be pumped round the pipe all along the drive?
  help: Into an overcut, from the first metre.
  type: boolean
  role: control
  better: yes
  follows: contractor
  typical: 0.6

- id: work_continuous
  topic: works
  label: No long stops
  plain_label: Continuous working
  question: Will the drive go on day and night until it is through?
  help: Ground closes on a pipe that stands.
  type: boolean
  role: control
  better: yes
  follows: contractor
  typical: 0.3

- id: jack_capacity
  topic: rig
  label: Thrust of the jacks
  question: What thrust can the jacks, or the hammer, deliver?
  help: The least of the frame and of what it pushes against. Left unknown, plant is taken to be chosen to suit.
  type: number
  unit: kN
  range: [50, 100000]
  role: control
  better: high

quantities:
- {id: stated_jacks, label: Thrust of the jacks as given, unit: kN, formula: as-known, inputs: {value: jack_capacity}, grade: calculated}
- id: skin_friction
  label: Friction on a dry pipe
  unit: kPa
  by: ground
  lookup: {clay: 8, silt: 9, sand: 10, gravel: 12, rock: 5, mixed: 10, fill: 11}
  source: pja_introduction, page 23
  grade: judgement
- id: thrust
  label: Thrust at the end of the drive
  unit: kN
  shown: yes
  formula: jacking-force
  inputs:
    diameter: bore_size
    length: length_pushed
    friction: skin_friction
    head: head_on_face
    lubricated: pipe_lubricated
  with: [lubricated_share, friction_factor]
- id: thrust_margin
  label: Thrust allowed ÷ thrust needed
  shown: yes
  check: {least: thrust_factor, event: stalled_drive}
  formula: thrust-margin
  inputs: {force: thrust, diameter: bore_size, stress: jacking_stress, jacks: stated_jacks}
- id: jacks_over_thrust
  label: Jacks ÷ thrust needed
  formula: ratio
  inputs: {numerator: stated_jacks, denominator: thrust}

drivers:
- id: thrust_in_hand
  label: Thrust allowed against thrust needed
  of: thrust_margin
  reference: 3
  curve: {0.6: 4, 1: 2.5, 1.5: 1, 3: 0, 6: -0.5}
  unknown: filled
  because: Friction can double after a stop, so a thin margin is soon used up.

facts:
- id: hold_jacks_too_weak
  kind: hold_point
  says: The jacks cannot give the thrust
  otherwise: The jacks can give the thrust
  remedy: Bring a larger frame, or lubricate the pipe.
  check: {results: [jacks_over_thrust], begun_by: [jack_capacity]}
- {id: ground_grips_pipe, kind: exposure, says: The ground can close on the pipe while it stands}

rules:
- id: thrust_exceeds_jacks
  when: {jacks_over_thrust: {below: bare_pass}}
  then: hold_jacks_too_weak
  because: The drive would stop short, under the obstacle.
  examples:
    fires: {jacks_over_thrust: 0.5}
    silent: {jacks_over_thrust: 1.25}

- id: pipe_stands_overnight
  when: {all: [{any: [{ground: clay}, soft_ground, running_ground]}, {not: work_continuous}]}
  then: ground_grips_pipe
  because: Clay swells and sand settles into the overcut, so each restart takes more than the last push.
  examples:
    fires: {work_continuous: no, ground: clay}
    silent: {running_ground: no, soft_ground: no, ground: silt}

actions:
- id: lubricate_pipe
  label: Lubricate the pipe
  description: Cut a little oversize, and keep the gap full of bentonite.
  kind: prevent
  sets: {pipe_lubricated: yes}
  cost: {fixed: 500, job_value: 0.012}
  lead_days: 3
  owner: contractor
  stage: tender
  until: works
  trigger: From the first metre.
  fallback: Use a larger frame.

- id: drive_without_stopping
  label: Work round the clock
  description: Staff a second shift, so that the pipe never stands for long.
  kind: prevent
  sets: {work_continuous: yes}
  cost: {job_value: 0.035}
  lead_days: 14
  owner: contractor
  stage: tender
  until: works
  trigger: Where the ground closes in.
  fallback: Move the pipe a little every few hours.
