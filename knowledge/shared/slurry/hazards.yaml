# Where a slurry machine differs from the other drives.
defaults: {source: judgement, grade: judgement}

attributes:
- id: fractured_rock
  topic: ground
  label: Fractured rock
  question: Does the drive cross rock with open joints?
  help: Lost flush or broken core in the borings are signs.
  type: boolean
  role: site
  asked: no
  better: no
  typical: 0
  same_as: {hdd: fractured_rock}

facts:
- id: face_not_held
  kind: condition
  says: Nothing shows that the slurry would hold the face
  otherwise: The slurry is designed to hold any face that needs it
  remedy: Log the face pressure and the spoil against limits, and in sand or gravel use a tested bentonite slurry.
- id: head_not_chosen_for_rock
  kind: condition
  says: The head is not chosen for the rock on the line
  otherwise: The head is chosen for any rock on the line
  remedy: Test the rock, and have the head dressed for it.

rules:
- id: loose_or_wet_face_needs_balance
  when: {all: [{any: [running_ground, water_may_bring_soil, open_water]}, {not: face_balanced}]}
  then: face_not_held
  because: Too little pressure draws the ground in, and too much breaks out above.
  examples:
    fires: {running_ground: yes, face_balanced: no}
    silent: {face_balanced: yes}

- id: running_face_needs_bentonite
  when: {all: [running_ground, {not: slurry_engineered}]}
  then: face_not_held
  because: Water alone passes into sand or gravel, and holds nothing up.
  examples:
    fires: {running_ground: yes, slurry_engineered: no}
    silent: {slurry_engineered: yes}

- id: rock_needs_matched_head
  when: {all: [site_has_hard_rock, {not: head_matched}]}
  then: head_not_chosen_for_rock
  because: A soft-ground head stops at the first rock.
  examples:
    fires: {site_has_hard_rock: yes, head_matched: no}
    silent: {head_matched: yes}

additions:
- {id: loose_soil_fills_overcut, event: ground_movement, drivers: {running_ground: faint}}
- {id: joints_take_slurry, event: fluid_release, drivers: {fractured_rock: moderate}}

hazard_responses:
- {hazard: fractured_rock, treated_by: [fluid_release], passes_when: The chance of losing slurry is tolerable.}
- hazard: hard_rock
  treated_by: [job_days, head_not_chosen_for_rock]
  passes_when: The head can cut it.
  rests_on:
  - {measure: head_matched}
- hazard: running_sand
  treated_by: [ground_movement, face_not_held]
  passes_when: The face is held, and the surface can bear the settlement.
  rests_on:
  - {measure: face_balanced}
  - {measure: slurry_engineered}
