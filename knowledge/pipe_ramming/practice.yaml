# What ramming crews get right and wrong.
defaults: {source: judgement, grade: judgement}

attributes:
- id: vibration_limited
  topic: works
  label: Vibration limited and measured
  question: Has a limit on vibration been agreed with each owner, and will it be measured from the first blow?
  help: The hammer is turned down or stopped at the limit.
  type: boolean
  role: control
  better: yes
  applies: {any: [fragile_structures_above, {all: [utilities_congested, hazardous_utility_near]}]}
  follows: contractor
  typical: 0.3
- id: shoe_reinforced
  topic: works
  label: Cutting shoe
  question: Will the casing have a hardened cutting shoe?
  help: A little proud of the casing, inside and out.
  type: boolean
  role: control
  better: yes
  follows: contractor
  typical: 0.7

- id: drivability_checked
  topic: design
  label: Drivability analysed
  question: Have the hammer and the wall been matched by a wave analysis?
  help: As for a driven pile.
  type: boolean
  role: control
  better: yes
  follows: owner
  typical: 0.2

- id: welds_tested
  topic: works
  label: Welds tested
  question: Will the joints be full-penetration welds, tested before driving, or interlocking ones?
  help: Each joint takes thousands of blows.
  type: boolean
  role: control
  better: yes
  follows: contractor
  typical: 0.5

- id: casing_emptied
  topic: works
  label: Casing emptied on the way
  question: Can the casing be augered out part of the way through?
  help: Leaving a plug at the front.
  type: boolean
  role: control
  better: yes
  follows: contractor
  typical: 0.4

- id: plug_kept
  topic: works
  label: Plug kept
  question: Will a plug stay in the casing until it is through and the water is controlled?
  help: Soil, sandbags or a bulkhead.
  type: boolean
  role: control
  better: yes
  applies: wet_ground
  follows: contractor
  typical: 0.6

- id: cradle_surveyed
  topic: works
  label: Cradle surveyed
  question: Will the first length be set on a rigid cradle, and surveyed as it goes in?
  help: Nothing can be corrected afterwards.
  type: boolean
  role: control
  better: yes
  follows: contractor
  typical: 0.6

facts:
- {id: dense_ground, kind: hazard, says: The ground is dense or hard}
- {id: plug_adds_drag, kind: exposure, says: The soil inside would drag as much as that outside}
- {id: shoe_can_fold, kind: exposure, says: The leading edge can fold on a stone}
- {id: sand_shakes_down, kind: exposure, says: The blows would compact loose sand above the casing}
- {id: roof_can_lift, kind: exposure, says: The casing would lift its thin cover}
- {id: soil_can_run_in, kind: exposure, says: Wet soil could run through the casing to the pit}
- id: vibration_matters
  kind: condition
  says: The blows may harm a structure or a service
  remedy: Agree a limit on vibration, and measure it from the first blow.

rules:
- id: ground_resists_shoe
  when: {any: [{ground_firmness: hard}, boulder_field]}
  then: dense_ground
  because: Hard clay and dense gravel plug the casing, which then drives as if it were closed.
  examples:
    fires: {ground_firmness: hard}
    silent: {boulder_field: no, ground_firmness: soft}

- id: full_casing_on_long_drive
  when: {all: [{any: [dense_ground, drive_is_long]}, {not: casing_emptied}]}
  then: plug_adds_drag
  because: The hammer has to move the whole column.
  examples:
    fires: {casing_emptied: no, dense_ground: yes}
    silent: {drive_is_long: no, dense_ground: no}

- id: bare_edge_in_stones
  when: {all: [{any: [cobbles_or_boulders, buried_debris]}, {not: shoe_reinforced}]}
  then: shoe_can_fold
  because: A dent grows with each blow, until the casing closes.
  examples:
    fires: {shoe_reinforced: no, cobbles_or_boulders: yes}
    silent: {buried_debris: no, cobbles_or_boulders: no}

- id: loose_sand_vibrated
  when: {all: [running_ground, {ground_firmness: soft}]}
  then: sand_shakes_down
  because: It settles though no soil is taken out.
  examples:
    fires: {ground_firmness: soft, running_ground: yes}
    silent: {running_ground: no}

- id: plugged_casing_near_surface
  when: {all: [{works_cover: {below: shallow_roof}}, {any: [dense_ground, {ground: clay}]}]}
  then: roof_can_lift
  because: Soil that does not go into the casing goes up.
  examples:
    fires: {dense_ground: yes, works_cover: 1.25}
    silent: {works_cover: 3.125}

- id: no_plug_in_flowing_ground
  when: {all: [flowing_ground, {not: plug_kept}]}
  then: soil_can_run_in
  because: Only the plug closes the face.
  examples:
    fires: {plug_kept: no, flowing_ground: yes}
    silent: {flowing_ground: no}

- id: hammer_near_fragile_things
  when: {all: [{any: [fragile_structures_above, {all: [utilities_congested, hazardous_utility_near]}]}, {not: vibration_limited}]}
  then: vibration_matters
  because: Old mains and masonry crack at a few millimetres a second.
  examples:
    fires: {fragile_structures_above: yes, vibration_limited: no}
    silent: {utilities_congested: no, fragile_structures_above: no}

- id: hammer_is_loud
  when: urban
  then: {event: legal_trouble, cost: 1.5, delay: 1.5}
  because: Neighbours stop a hammer sooner than any other plant.
  examples:
    fires: {urban: yes}
    silent: {urban: no}

events:
- id: stalled_drive
  label: Refusal
  description: The casing stops moving under the hammer.
  phases: [works]
  baseline: {value: 0.04}
  drivers:
    length_of_works: 2.2
    thrust_in_hand: 1.6
    dense_ground: moderate
    plug_adds_drag: moderate
    boulders_for_size: 1.5
    shoe_can_fold: moderate
    ground_grips_pipe: faint
    ground_unexplored: slight
    drivability_checked: lowers moderate
  causes: {not_completed: 0.12}
  consequence:
    cost: {fixed: 2000, job_value: 0.1}
    delay: {fixed: 1, job_days: 0.2}
    spread: 3
    safety: 1
    environment: 1

- id: split_casing
  label: Casing split
  description: A weld cracks, or the casing buckles.
  phases: [works]
  baseline: {value: 0.04}
  drivers:
    length_of_works: 1.5
    dense_ground: moderate
    shoe_can_fold: moderate
    welds_tested: lowers strong
    drivability_checked: lowers slight
  causes: {not_completed: 0.06}
  consequence:
    cost: {fixed: 1500, job_value: 0.06}
    delay: {fixed: 0.5, job_days: 0.12}
    spread: 3
    safety: 2
    environment: 1

- id: ground_movement
  label: Settlement
  description: The surface sinks over the casing.
  phases: [works]
  baseline: {value: 0.02}
  drivers:
    settlement_in_hand: 1.8
    sand_shakes_down: strong
    soil_can_run_in: severe
    vibration_matters: slight
    ground_treated: lowers moderate
    void_grouted: lowers faint
  floors: {hold_plug_would_blow: 0.5}
  consequence:
    cost: {fixed: 1500, job_value: 0.015, asset_worth: 2000}
    delay: {fixed: 0.5, job_days: 0.04}
    spread: 3
    safety: 2
    environment: 1

- id: surface_heave
  label: Heave
  description: The surface rises over the casing.
  phases: [works]
  baseline: {value: 0.012}
  drivers:
    roof_can_lift: strong
    cobbles_or_boulders: slight
    casing_emptied: lowers slight
  consequence:
    cost: {fixed: 1000, job_value: 0.01, asset_worth: 1000}
    delay: {fixed: 0.3, job_days: 0.03}
    spread: 3
    safety: 2
    environment: 1

- id: missed_grade
  label: Line or grade missed
  description: The casing comes out too far from where it should.
  phases: [works]
  baseline: {value: 0.22}
  drivers:
    length_of_works: 2
    mixed_face: moderate
    cobbles_or_boulders: slight
    soft_ground: moderate
    cradle_surveyed: lowers moderate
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
    head_of_water: 1.8
    soil_can_run_in: strong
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
    length_of_works: 1.8
    boulders_for_size: 1.5
    dense_ground: slight
    ground_unexplored: slight
  floors: {hold_rock: 0.8, hold_too_long: 0.5, hold_boulders_too_large: 0.4, hold_plug_would_blow: 0.3}
  consequence:
    cost: {fixed: 2000, job_value: 0.6}
    delay: {job_days: 0.5}
    spread: 1.6
    safety: 1
    environment: 2

actions:
- id: limit_vibration
  label: Agree a limit on vibration, and measure it
  description: Set a limit with each owner, fix geophones to what could be harmed, and turn the hammer down as they near it.
  kind: prevent
  sets: {vibration_limited: yes}
  cost: {fixed: 4000}
  lead_days: 14
  owner: contractor
  until: works
  trigger: Before the first blow.
  fallback: Finish the drive by auger.
- id: fit_cutting_shoe
  label: Fit a hardened cutting shoe
  description: Weld on a bevelled ring that overcuts inside and out.
  kind: prevent
  sets: {shoe_reinforced: yes}
  cost: {fixed: 500, bore_size: 1.5}
  lead_days: 7
  owner: contractor
  stage: tender
  until: works
  trigger: Before the first length is set.
  fallback: Use a thicker lead length.

- id: analyse_drivability
  label: Match hammer and wall by wave analysis
  description: Have a pile engineer predict the blow count and the stresses.
  kind: prevent
  sets: {drivability_checked: yes}
  cost: {fixed: 4000}
  lead_days: 14
  owner: designer
  stage: design
  until: tender
  trigger: Before the casing is ordered.
  fallback: Bring the next larger hammer.

- id: test_welds
  label: Weld to full depth, and test each joint
  description: Use backing rings, let each joint cool, and test it by ultrasound.
  kind: prevent
  sets: {welds_tested: yes}
  cost: {fixed: 300, job_value: 0.012}
  lead_days: 5
  owner: contractor
  stage: tender
  until: works
  trigger: At each joint.
  fallback: Use interlocking joints.

- id: empty_casing_midway
  label: Be ready to empty the casing on the way
  description: Keep an auger on site, and use it when the rate falls.
  kind: prevent
  sets: {casing_emptied: yes}
  cost: {fixed: 1500, job_value: 0.015}
  lead_days: 5
  owner: contractor
  stage: tender
  until: works
  trigger: When a metre takes twice as long as the first.
  fallback: Telescope a smaller casing.

- id: keep_soil_plug
  label: Keep a plug in the casing
  description: Start with a bulkhead, and empty the casing only once both pits are dry.
  kind: prevent
  sets: {plug_kept: yes}
  when: wet_ground
  cost: {fixed: 800}
  lead_days: 0
  owner: contractor
  stage: tender
  until: works
  trigger: Below the water table.
  fallback: Dewater the line.

- id: survey_cradle
  label: Set and survey a rigid cradle
  description: Drive the first length at low power, and check it every {1 m}.
  kind: prevent
  sets: {cradle_surveyed: yes}
  cost: {fixed: 900, job_value: 0.004}
  lead_days: 2
  owner: contractor
  stage: tender
  until: works
  trigger: At the launch.
  fallback: Pull the first length and start again.
