# The thruster, the string and the launch.
defaults: {source: judgement, grade: judgement}

attributes:
- id: thruster_anchored
  topic: works
  label: Thruster anchorage designed
  question: Is the thruster anchored for its full push and pull?
  help: Piles or sheets, designed for the uplift at the entry angle too.
  type: boolean
  role: control
  better: yes
  follows: contractor
  typical: 0.75

- id: coating_trialled
  topic: works
  label: Coating proved in the clamp
  question: Has the coating been tried in the clamp, with an abrasion coat for this ground?
  help: Field joints included.
  type: boolean
  role: control
  better: yes
  follows: owner
  typical: 0.5

- id: launch_sealed
  topic: works
  label: Launch seal
  question: Will the launch have a seal, with enough cover in front of it?
  help: It keeps the lubricant in the overcut.
  type: boolean
  role: control
  better: yes
  follows: contractor
  typical: 0.7

- id: retraction_planned
  topic: works
  label: Retraction planned
  question: Is there a plan to pull the machine back, filling the hole as it comes?
  help: With the room, the slurry and the pull that it takes.
  type: boolean
  role: control
  better: yes
  follows: contractor
  typical: 0.45

- id: survey_checked
  topic: works
  label: Guidance checked
  question: Will the gyro be checked against an independent survey?
  help: A control survey in the pipe, or a coil at the surface.
  type: boolean
  role: control
  better: yes
  follows: contractor
  typical: 0.6

facts:
- {id: string_stands_for_welds, kind: exposure, says: The string must stand while each section is welded on}
- {id: thruster_can_move, kind: exposure, says: The thruster could lift or slide}
- {id: pipe_can_buckle, kind: exposure, says: The string could bow sideways under the thrust}
- {id: coating_at_risk, kind: exposure, says: Stones and the clamp would score the coating}
- {id: overcut_drains, kind: exposure, says: The lubricant would drain from the overcut}

rules:
- id: no_room_for_one_string
  when: pipe_strung_in_sections
  then: string_stands_for_welds
  because: A weld, its coating and the lines inside take a day or two.
  examples:
    fires: {pipe_strung_in_sections: yes}
    silent: {pipe_strung_in_sections: no}

- id: anchorage_not_designed
  when: {not: thruster_anchored}
  then: thruster_can_move
  because: Then it bends the pipe at the seal, and cannot give its thrust.
  examples:
    fires: {thruster_anchored: no}
    silent: {thruster_anchored: yes}

- id: weak_ground_round_string
  when: {any: [soft_organic_ground, karst]}
  then: pipe_can_buckle
  because: Only the ground keeps a long strut straight.
  examples:
    fires: {soft_organic_ground: yes}
    silent: {karst: no, soft_organic_ground: no}

- id: unproved_coating_in_stones
  when: {all: [{any: [cobbles_or_boulders, {ground: gravel}, site_has_hard_rock]}, {not: coating_trialled}]}
  then: coating_at_risk
  because: The overcut is narrow, and the pipe bears on whatever lies in it.
  examples:
    fires: {coating_trialled: no, cobbles_or_boulders: yes}
    silent: {coating_trialled: yes}

- id: no_seal_at_launch
  when: {not: launch_sealed}
  then: overcut_drains
  because: The ground then closes on the pipe.
  examples:
    fires: {launch_sealed: no}
    silent: {launch_sealed: yes}

- id: machine_can_be_pulled
  when: retraction_planned
  then: {event: stalled_drive, cost: 0.7, delay: 0.7}
  because: The head is mended at the surface, and goes back down the same hole.
  examples:
    fires: {retraction_planned: yes}
    silent: {retraction_planned: no}

events:
- id: stalled_drive
  label: Drive stalled
  description: The machine or the string stops.
  phases: [works]
  baseline: {value: 0.012}
  drivers:
    length_of_works: 1.45
    thrust_in_hand: 1.7
    boulders_for_size: 1.8
    boulder_field: slight
    head_unsuited: moderate
    cutters_wear_out: slight
    obstruction_unlooked_for: moderate
    head_clogs: slight
    string_stands_for_welds: slight
    ground_grips_pipe: faint
    overcut_drains: slight
    thruster_can_move: slight
    ground_unexplored: slight
    crew_unproven: slight
  causes: {not_completed: 0.06}
  consequence:
    cost: {fixed: 2000, job_value: 0.1}
    delay: {fixed: 1, job_days: 0.2}
    spread: 3
    safety: 1
    environment: 1

- id: ground_movement
  label: Face loss and settlement
  description: Too much soil is taken, and the surface sinks.
  phases: [works]
  baseline: {value: 0.015}
  drivers:
    settlement_in_hand: 1.8
    face_overmined: strong
    slurry_escapes: moderate
    ground_treated: lowers moderate
    void_grouted: lowers faint
  consequence:
    cost: {fixed: 1500, job_value: 0.015, asset_worth: 2000}
    delay: {fixed: 0.5, job_days: 0.04}
    spread: 3
    safety: 2
    environment: 1

- id: buckled_pipe
  label: Pipe buckled or dented
  description: The string is overloaded at the clamp or in the ground.
  phases: [works]
  baseline: {value: 0.008}
  drivers:
    thrust_in_hand: 1.8
    pipe_can_buckle: strong
    thruster_can_move: strong
    boulder_field: moderate
  causes: {not_completed: 0.1}
  consequence:
    cost: {fixed: 10000, job_value: 0.08}
    delay: {fixed: 2, job_days: 0.15}
    spread: 3
    safety: 2
    environment: 1

- id: coating_damage
  label: Coating damaged
  description: The coating fails its test once the pipe is in.
  phases: [works]
  baseline: {value: 0.04}
  drivers:
    length_of_works: 1.2
    coating_at_risk: strong
    abrasive_ground: slight
  consequence:
    cost: {fixed: 5000, job_value: 0.02}
    delay: {job_days: 0.04}
    spread: 3
    safety: 1
    environment: 1

- id: missed_grade
  label: Exit missed
  description: The machine comes out too far from where it should.
  phases: [works]
  baseline: {value: 0.03}
  drivers:
    length_of_works: 1.3
    machine_may_sink: strong
    mixed_face: slight
    survey_checked: lowers strong
  consequence:
    cost: {fixed: 1000, job_value: 0.01}
    delay: {job_days: 0.03}
    spread: 3
    safety: 1
    environment: 1

- id: not_completed
  label: Crossing abandoned
  description: The work is given up, and the crossing has to be made again or another way.
  phases: [works]
  baseline: {value: 0.0015}
  drivers:
    length_of_works: 1.4
    boulders_for_size: 1.6
    rock_hardness: slight
    karst: moderate
    ground_unexplored: slight
    retraction_planned: lowers moderate
  floors: {hold_boulders_too_large: 0.3, hold_too_long: 0.4, hold_too_wide: 0.6, hold_water_too_deep: 0.4, hold_rock_too_strong: 0.5}
  consequence:
    cost: {fixed: 2000, job_value: 0.6}
    delay: {job_days: 0.5}
    spread: 1.6
    safety: 1
    environment: 2

actions:
- id: anchor_thruster
  label: Design and test the anchorage
  description: Design it for the full thrust both ways, and watch it for movement.
  kind: prevent
  sets: {thruster_anchored: yes}
  cost: {fixed: 12000}
  lead_days: 21
  owner: contractor
  stage: tender
  until: works
  trigger: Before the launch pit is built.
  fallback: Limit the thrust, and add piles.

- id: trial_coating
  label: Prove the coating in the clamp
  description: Clamp a sample with a field joint at full load, and add an abrasion coat.
  kind: prevent
  sets: {coating_trialled: yes}
  cost: {fixed: 5000, works_length: 35}
  lead_days: 30
  owner: owner
  stage: design
  until: tender
  trigger: Before the pipe is coated.
  fallback: Thrust a bare casing, and pull the pipe into it.

- id: seal_launch
  label: Fit a launch seal
  description: Set it in a headwall, with fill over the first metres.
  kind: prevent
  sets: {launch_sealed: yes}
  cost: {fixed: 9000}
  lead_days: 14
  owner: contractor
  stage: tender
  until: works
  trigger: Before launch.
  fallback: Top up the overcut from the surface.

- id: plan_retraction
  label: Plan how to pull the machine back
  description: Keep the laydown clear, and hold enough slurry to fill the hole.
  kind: limit
  sets: {retraction_planned: yes}
  cost: {fixed: 6000, job_value: 0.002}
  lead_days: 7
  owner: contractor
  stage: tender
  until: works
  trigger: Before launch.
  fallback: Sink a rescue shaft.

- id: check_guidance
  label: Check the gyro by survey
  description: Fix the head independently after the first curve, and before the last.
  kind: prevent
  sets: {survey_checked: yes}
  cost: {fixed: 3000, works_length: 6}
  lead_days: 3
  owner: contractor
  stage: tender
  until: works
  trigger: At each curve.
  fallback: Widen the exit easement.
