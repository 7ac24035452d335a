# The shafts, and the pipes that are jacked between them.
defaults: {source: judgement, grade: judgement}

attributes:
- id: shafts_sealed
  topic: works
  label: Watertight shafts
  question: Will the shafts be watertight, with a base designed against uplift?
  help: Caissons, secant piles or sheets, with a plug poured under water.
  type: boolean
  role: control
  better: yes
  applies: wet_ground
  follows: owner
  typical: 0.7

- id: eyes_grouted
  topic: works
  label: Shaft eyes sealed
  question: Will each eye have a seal, and a block of grouted ground outside it?
  help: For both the launch and the reception.
  type: boolean
  role: control
  better: yes
  applies: wet_ground
  follows: contractor
  typical: 0.55

- id: survey_checked
  topic: works
  label: Guidance checked
  question: Will the laser be mounted clear of the thrust wall, and checked by survey?
  help: Daily, and after any heavy push.
  type: boolean
  role: control
  better: yes
  follows: contractor
  typical: 0.7

- id: joints_protected
  topic: works
  label: Joint loads controlled
  question: Will the thrust be limited to what the joints bear at their measured angle?
  help: With packers, and a relief valve on the jacks.
  type: boolean
  role: control
  better: yes
  follows: contractor
  typical: 0.6

- id: rescue_shaft_possible
  topic: design
  label: Rescue shaft agreed
  question: Is there agreement to sink a shaft on the line if the machine stops?
  help: It is seldom possible under water or a railway.
  type: boolean
  role: control
  better: yes
  applies: {not: {any: [open_water, {obstacle: [railway, runway, levee]}, also_track, also_levee]}}
  typical: 0.2

facts:
- {id: shaft_can_blow, kind: exposure, says: Water could break in through the base or wall of a shaft}
- {id: eye_can_run, kind: exposure, says: Soil could run in round the machine at a shaft}
- {id: machine_beyond_rescue, kind: hazard, says: A stopped machine could not be dug out,
   otherwise: A stopped machine could be dug out}
- {id: joints_point_loaded, kind: exposure, says: Steering would load the joints on one edge}
- id: shafts_need_sealing
  kind: condition
  says: The shafts must be watertight
  remedy: Design the walls and the base for the full head of water.

rules:
- id: leaky_shaft_in_wet_ground
  when: {all: [{any: [flowing_ground, confined_aquifer]}, {not: shafts_sealed}]}
  then: shaft_can_blow
  because: Pumping from inside draws the soil in with the water.
  examples:
    fires: {shafts_sealed: no, flowing_ground: yes}
    silent: {confined_aquifer: no, flowing_ground: no}

- id: bare_eye_in_flowing_ground
  when: {all: [flowing_ground, {not: eyes_grouted}]}
  then: eye_can_run
  because: For a few minutes the wall is open and the machine does not fill the hole.
  examples:
    fires: {eyes_grouted: no, flowing_ground: yes}
    silent: {flowing_ground: no}

- id: nothing_may_be_sunk_above
  when: {any: [open_water, guarded_crossing]}
  then: machine_beyond_rescue
  because: Jacked pipes cannot be pulled back, so the only way to the head is from above or from the far side.
  examples:
    fires: {open_water: yes}
    silent: {guarded_crossing: no, open_water: no}

- id: hard_steering_unchecked
  when: {all: [{any: [mixed_face, soft_ground]}, {not: joints_protected}]}
  then: joints_point_loaded
  because: A joint that is open by half a degree bears a fraction of its rated load.
  examples:
    fires: {joints_protected: no, mixed_face: yes}
    silent: {soft_ground: no, mixed_face: no}

- id: deep_shaft_in_flowing_ground
  when: {all: [{any: [water_may_bring_soil, open_water]}, {not: shafts_sealed}]}
  then: shafts_need_sealing
  because: They are too deep to dewater safely.
  examples:
    fires: {shafts_sealed: no, water_may_bring_soil: yes}
    silent: {shafts_sealed: yes}

- id: rescue_under_obstacle
  when: machine_beyond_rescue
  then: {event: stalled_drive, cost: 1.8, delay: 1.8}
  because: A rescue tunnel or a cofferdam takes months.
  examples:
    fires: {machine_beyond_rescue: yes}
    silent: {machine_beyond_rescue: no}

events:
- id: stalled_drive
  label: Drive stalled
  description: The machine or the pipe string stops.
  phases: [works]
  baseline: {value: 0.018}
  drivers:
    length_of_works: 1.5
    thrust_in_hand: 1.7
    boulders_for_size: 1.9
    boulder_field: slight
    head_unsuited: moderate
    cutters_wear_out: moderate
    obstruction_unlooked_for: moderate
    head_clogs: slight
    ground_grips_pipe: faint
    ground_unexplored: slight
    crew_unproven: slight
  causes: {not_completed: 0.1}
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
    eye_can_run: moderate
    boulder_field: slight
    ground_treated: lowers moderate
    void_grouted: lowers faint
  consequence:
    cost: {fixed: 1500, job_value: 0.015, asset_worth: 2000}
    delay: {fixed: 0.5, job_days: 0.04}
    spread: 3
    safety: 2
    environment: 1

- id: flooded_shaft
  label: Shaft flooded
  description: Water and soil break into a shaft.
  phases: [works]
  baseline: {value: 0.006}
  drivers:
    head_of_water: 1.7
    shaft_can_blow: strong
    eye_can_run: strong
    confined_aquifer: moderate
    flood_prone: slight
  causes: {ground_movement: 0.3}
  consequence:
    cost: {fixed: 10000, job_value: 0.1}
    delay: {fixed: 3, job_days: 0.2}
    spread: 3
    safety: 3
    environment: 1

- id: missed_grade
  label: Line or grade missed
  description: The pipe is laid outside its tolerance.
  phases: [works]
  baseline: {value: 0.03}
  drivers:
    length_of_works: 1.4
    machine_may_sink: strong
    mixed_face: slight
    survey_checked: lowers strong
  consequence:
    cost: {fixed: 1000, job_value: 0.015}
    delay: {job_days: 0.03}
    spread: 3
    safety: 1
    environment: 1

- id: broken_pipe
  label: Jacking pipe broken
  description: A pipe or a joint fails under the thrust.
  phases: [works]
  baseline: {value: 0.02}
  drivers:
    thrust_in_hand: 1.8
    joints_point_loaded: strong
    crew_unproven: slight
  causes: {not_completed: 0.04}
  consequence:
    cost: {fixed: 5000, job_value: 0.05}
    delay: {fixed: 1, job_days: 0.12}
    spread: 3
    safety: 2
    environment: 1

- id: not_completed
  label: Crossing abandoned
  description: The work is given up, and the crossing has to be made again or another way.
  phases: [works]
  baseline: {value: 0.002}
  drivers:
    length_of_works: 1.4
    boulders_for_size: 1.6
    machine_beyond_rescue: moderate
    karst: moderate
    ground_unexplored: slight
    rescue_shaft_possible: lowers moderate
  floors: {hold_boulders_too_large: 0.3, hold_too_long: 0.4, hold_too_wide: 0.5, hold_water_too_deep: 0.4, hold_rock_too_strong: 0.5}
  consequence:
    cost: {fixed: 2000, job_value: 0.6}
    delay: {job_days: 0.5}
    spread: 1.6
    safety: 1
    environment: 2

actions:
- id: seal_shafts
  label: Make the shafts watertight
  description: Design the walls and a base plug for the full head, and test them before the eye is cut.
  kind: prevent
  sets: {shafts_sealed: yes}
  when: wet_ground
  cost: {pits_price: 0.1}
  lead_days: 30
  owner: designer
  stage: design
  until: tender
  trigger: Below the water table.
  fallback: Dewater from deep wells outside.

- id: grout_eyes
  label: Seal and grout both eyes
  description: Fit a double seal, and grout a block longer than the machine.
  kind: prevent
  sets: {eyes_grouted: yes}
  when: wet_ground
  cost: {fixed: 6000, bore_size: 10}
  lead_days: 14
  owner: contractor
  stage: tender
  until: works
  trigger: Before launch and before reception.
  fallback: Flood the reception shaft for the breakthrough.

- id: check_guidance
  label: Check the guidance by survey
  description: Mount the laser on its own base, and survey the string every {30 m}.
  kind: prevent
  sets: {survey_checked: yes}
  cost: {fixed: 500, works_length: 12}
  lead_days: 3
  owner: contractor
  stage: tender
  until: works
  trigger: From launch.
  fallback: Survey after every heavy push.

- id: limit_joint_loads
  label: Limit the thrust to what the joints bear
  description: Measure the joint gaps, steer gently, and set the relief valve to suit.
  kind: prevent
  sets: {joints_protected: yes}
  cost: {fixed: 1000, job_value: 0.002}
  lead_days: 3
  owner: contractor
  stage: tender
  until: works
  trigger: From launch.
  fallback: Order a stronger class of pipe.

- id: agree_rescue_shaft
  label: Agree a rescue shaft in advance
  description: Get the consent and the price before they are needed.
  kind: limit
  sets: {rescue_shaft_possible: yes}
  when: {not: {any: [open_water, {obstacle: [railway, runway, levee]}, also_track, also_levee]}}
  cost: {fixed: 2500}
  lead_days: 30
  owner: owner
  stage: design
  until: tender
  trigger: With the permits.
  fallback: Tunnel back from the reception shaft.
