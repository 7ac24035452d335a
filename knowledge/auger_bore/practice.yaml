# What auger crews get right and wrong.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: man_entry, value: 900, unit: mm, label: the smallest casing that a person can work in}

attributes:
- id: head_kept_inside
  topic: works
  label: Auger kept inside the casing
  question: Will the cutting head run behind the leading edge in loose ground?
  help: So that a plug of soil stands in the casing.
  type: boolean
  role: control
  better: yes
  follows: contractor
  typical: 0.6

- id: bore_guided
  topic: works
  label: Bore guided
  question: Will the casing follow a pilot tube, or have a steered head?
  help: With a theodolite, or a water level for the grade alone.
  type: boolean
  role: control
  better: yes
  follows: owner
  typical: 0.3

- id: pit_base_firm
  topic: works
  label: Firm base and thrust wall
  question: Will the pit have a stone or concrete base, and a designed thrust wall?
  help: The track sets the line of the whole bore.
  type: boolean
  role: control
  better: yes
  follows: contractor
  typical: 0.65

- id: spoil_measured
  topic: works
  label: Spoil measured
  question: Will the spoil from each length of casing be measured?
  help: More than the casing holds means a void.
  type: boolean
  role: control
  better: yes
  follows: contractor
  typical: 0.3

- id: ground_dewatered
  topic: works
  label: Ground dewatered
  question: Will wells lower the water below the pits and the drive?
  help: Proved by a standpipe before the pit is dug.
  type: boolean
  role: control
  better: yes
  applies: wet_ground
  follows: contractor
  typical: 0.5

facts:
- {id: face_overmined, kind: exposure, says: The head would draw in more soil than the casing displaces}
- {id: void_goes_unnoticed, kind: exposure, says: A void could form with nobody the wiser,
   otherwise: "The ground holds together, or the spoil is measured"}
- {id: water_in_the_works, kind: exposure, says: Water would stand above the pit floor and the face}
- {id: casing_dives, kind: exposure, says: The casing would sink off its line}
- {id: track_can_shift, kind: gap, says: The machine can move on its track}
- {id: face_within_reach, kind: safeguard, says: A person can reach the face to break an obstruction}
- id: grade_needs_guidance
  kind: condition
  says: An unguided casing would not hold the grade
  otherwise: The bore is guided wherever its grade is critical
  remedy: Follow a pilot tube, or use a steered head.
- id: rock_needs_disc_head
  kind: unassessed
  says: The rock needs a disc cutter head
  remedy: Have the maker of a small boring unit match its head and thrust to tests of the rock.

rules:
- id: head_leads_in_loose_ground
  when: {all: [running_ground, {not: head_kept_inside}]}
  then: face_overmined
  because: Sand runs to a turning head whether or not the casing advances.
  examples:
    fires: {head_kept_inside: no, running_ground: yes}
    silent: {running_ground: no}

- id: loss_not_counted
  when: {all: [{any: [running_ground, {ground: fill}]}, {not: spoil_measured}]}
  then: void_goes_unnoticed
  because: A road slab bridges a void for months.
  examples:
    fires: {spoil_measured: no, running_ground: yes}
    silent: {ground: clay, running_ground: no}

- id: wet_and_not_drained
  when: {all: [flowing_ground, {not: ground_dewatered}]}
  then: water_in_the_works
  because: It softens the base, and washes soil along the casing.
  examples:
    fires: {ground_dewatered: no, flowing_ground: yes}
    silent: {flowing_ground: no}

- id: heavy_casing_in_soft_ground
  when: {all: [soft_ground, {not: bore_guided}]}
  then: casing_dives
  because: The auger and casing weigh more than the soil that they replace.
  examples:
    fires: {bore_guided: no, soft_ground: yes}
    silent: {soft_ground: no}

- id: base_not_prepared
  when: {not: pit_base_firm}
  then: track_can_shift
  because: A few millimetres at the track are a hand's breadth at the far pit.
  examples:
    fires: {pit_base_firm: no}
    silent: {pit_base_firm: yes}

- id: casing_can_be_entered
  when: {all: [{bore_size: {at_least: man_entry}}, {not: flowing_ground}, entry_controlled]}
  then: face_within_reach
  because: The augers are pulled, and the obstruction is broken by hand.
  examples:
    fires: {entry_controlled: yes, flowing_ground: no, bore_size: 1125}
    silent: {bore_size: 450}

- id: graded_and_unguided
  when: {all: [grade_critical, {not: bore_guided}]}
  then: grade_needs_guidance
  because: It strays by more than most sewers fall.
  examples:
    fires: {bore_guided: no, grade_critical: yes}
    silent: {grade_critical: no}

- id: auger_meets_rock
  when: site_has_hard_rock
  then: rock_needs_disc_head
  because: Picks only polish all but the weakest rock.
  examples:
    fires: {site_has_hard_rock: yes}
    silent: {site_has_hard_rock: no}

- id: machine_can_upset
  when: {all: [cobbles_or_boulders, track_can_shift]}
  then: {event: worker_injury, cost: 1.5}
  because: When the auger jams, the torque turns the machine over in the pit.
  examples:
    fires: {track_can_shift: yes, cobbles_or_boulders: yes}
    silent: {cobbles_or_boulders: no}

events:
- id: stalled_drive
  label: Auger or casing stuck
  description: The auger jams, or the casing will go no further.
  phases: [works]
  baseline: {value: 0.03}
  drivers:
    length_of_works: 1.7
    thrust_in_hand: 1.8
    boulders_for_size: 2.5
    rock_hardness: slight
    buried_debris: moderate
    ground_grips_pipe: slight
    ground_unexplored: slight
    crew_unproven: slight
  causes: {not_completed: 0.12}
  consequence:
    cost: {fixed: 2000, job_value: 0.1}
    delay: {fixed: 1, job_days: 0.2}
    spread: 3
    safety: 2
    environment: 1

- id: ground_movement
  label: Void or settlement
  description: Soil is lost at the face, and the surface sinks.
  phases: [works]
  baseline: {value: 0.025}
  drivers:
    settlement_in_hand: 2
    running_ground: moderate
    face_overmined: strong
    void_goes_unnoticed: slight
    water_in_the_works: strong
    mixed_face: slight
    ground_treated: lowers strong
    void_grouted: lowers slight
  floors: {hold_face_would_flow: 0.6}
  consequence:
    cost: {fixed: 1500, job_value: 0.015, asset_worth: 2000}
    delay: {fixed: 0.5, job_days: 0.04}
    spread: 3
    safety: 2
    environment: 1

- id: missed_grade
  label: Line or grade missed
  description: The casing comes out too far from where it should.
  phases: [works]
  baseline: {value: 0.14}
  drivers:
    length_of_works: 2
    mixed_face: moderate
    cobbles_or_boulders: moderate
    casing_dives: moderate
    track_can_shift: moderate
    bore_guided: lowers severe
  consequence:
    cost: {fixed: 1000, job_value: 0.03}
    delay: {job_days: 0.05}
    spread: 3
    safety: 1
    environment: 1

- id: flooded_pit
  label: Pit flooded
  description: Water or soil breaks into a pit.
  phases: [works]
  baseline: {value: 0.015}
  drivers:
    head_of_water: 1.6
    water_in_the_works: strong
    confined_aquifer: strong
    flood_prone: moderate
  consequence:
    cost: {fixed: 2000, job_value: 0.06}
    delay: {fixed: 1, job_days: 0.12}
    spread: 3
    safety: 2
    environment: 1

- id: not_completed
  label: Crossing abandoned
  description: The work is given up, and the crossing has to be made again or another way.
  phases: [works]
  baseline: {value: 0.005}
  drivers:
    length_of_works: 1.6
    boulders_for_size: 2
    flowing_ground: strong
    buried_debris: slight
    ground_unexplored: slight
    face_within_reach: lowers moderate
  floors: {hold_face_would_flow: 0.4, hold_boulders_too_large: 0.4, hold_too_long: 0.5, hold_too_wide: 0.5, hold_rock_too_strong: 0.6}
  consequence:
    cost: {fixed: 2000, job_value: 0.6}
    delay: {job_days: 0.5}
    spread: 1.6
    safety: 1
    environment: 2

actions:
- id: keep_head_inside
  label: Keep the auger inside the casing
  description: Set the head back, and never turn it without pushing.
  kind: prevent
  sets: {head_kept_inside: yes}
  cost: {job_value: 0.01}
  lead_days: 0
  owner: contractor
  stage: tender
  until: works
  trigger: In any sand or gravel.
  fallback: Ram the casing through the loose length.

- id: guide_bore
  label: Guide the bore
  description: Push a sighted pilot tube first, or fit a steered head.
  kind: prevent
  sets: {bore_guided: yes}
  cost: {fixed: 5000, works_length: 150}
  lead_days: 14
  owner: contractor
  stage: tender
  until: works
  trigger: Where line or grade matters.
  fallback: Use a larger casing, and set the pipe to grade inside it.

- id: build_pit_base
  label: Build a firm base and thrust wall
  description: Pour or compact a level floor, and design the wall for the full thrust.
  kind: prevent
  sets: {pit_base_firm: yes}
  cost: {fixed: 1200, job_value: 0.008}
  lead_days: 5
  owner: contractor
  stage: tender
  until: works
  trigger: Before the machine is set.
  fallback: Check the track after every length.

- id: measure_spoil
  label: Measure the spoil of each length
  description: Count the skips against the volume of the casing, and stop at a tenth over.
  kind: prevent
  sets: {spoil_measured: yes}
  cost: {job_days: 40}
  lead_days: 0
  owner: contractor
  stage: tender
  until: works
  trigger: From the first length.
  fallback: Survey the surface with radar afterwards.

- id: dewater_ground
  label: Lower the water with wells
  description: Pump from both sides until a standpipe shows the water below the pit.
  kind: prevent
  sets: {ground_dewatered: yes}
  when: wet_ground
  cost: {fixed: 5000, job_days: 350}
  lead_days: 14
  owner: contractor
  stage: tender
  until: works
  trigger: A week before digging.
  fallback: Sheet the pits, and use a closed face.
