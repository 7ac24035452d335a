# A closed face held up by slurry, as in a microtunnel and in Direct Pipe.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: crushable_boulder, value: 0.33, label: "the largest stone that the crusher takes, as a share of the machine"}
- {id: small_machine, value: 1200, unit: mm, label: a machine too small to change its cutters from inside}
- {id: largest_boulder, value: 0.75, label: "the largest stone that discs can work through, as a share of the machine"}

attributes:
- id: head_matched
  topic: rig
  label: Head matched to the ground
  question: Will the cutter head and crusher be chosen from tests of this ground?
  help: Discs for stones and rock, and wide openings and jets for clay.
  type: boolean
  role: control
  better: yes
  follows: contractor
  typical: 0.65

- id: slurry_engineered
  topic: works
  label: Slurry engineered
  question: Will the slurry be a bentonite mix that is tested each shift, with a separation plant to suit?
  help: Water alone does not hold up sand or gravel.
  type: boolean
  role: control
  better: yes
  follows: contractor
  typical: 0.6

- id: face_balanced
  topic: works
  label: Face pressure and spoil tracked
  question: Will the face pressure and the spoil of each pipe be logged against set limits?
  help: Limits from the ground and the water at each chainage.
  type: boolean
  role: control
  better: yes
  follows: contractor
  typical: 0.55

- id: line_probed
  topic: investigation
  label: Line probed for obstructions
  question: Has the line been searched for piles, walls and wrecks?
  help: Old drawings, geophysics, and probes where they point.
  type: boolean
  role: control
  better: yes
  follows: owner
  typical: 0.25

facts:
- {id: slurry_escapes, kind: exposure, says: Slurry would run away through open ground}
- {id: face_overmined, kind: exposure, says: The machine could take out more than it advances}
- {id: head_unsuited, kind: exposure, says: The head may not cut what it meets,
   otherwise: "The head suits any gravel, stones or rock on the line"}
- {id: head_clogs, kind: exposure, says: Clay would clog the head and swamp the separation plant}
- {id: cutters_wear_out, kind: exposure, says: The cutters may wear out where they cannot be changed,
   otherwise: "The ground is easy on the cutters, or they can be changed"}
- id: obstruction_unlooked_for
  kind: exposure
  says: Timber or steel may lie on the line, unfound
- id: machine_may_sink
  kind: condition
  says: The ground may be too soft to carry and steer the machine
  remedy: Check its bearing and buoyancy, and improve the ground or lower the drive.
- id: hold_boulders_too_large
  kind: hold_point
  check: {results: [boulder_share], begun_by: [boulder_size]}
  says: The boulders are nearly as large as the machine
  remedy: Use a larger machine with a door to the face, or find a level with smaller stones.
- id: boulders_need_discs
  kind: condition
  says: Boulders are too large for the crusher
  remedy: Fit disc cutters, and plan how to reach the face.

rules:
- id: thin_slurry_in_gravel
  when: {all: [{any: [{ground: gravel}, boulder_field]}, {not: slurry_engineered}]}
  then: slurry_escapes
  because: With no cake on the face there is no pressure on it either.
  examples:
    fires: {slurry_engineered: no, ground: gravel}
    silent: {boulder_field: no, ground: clay}

- id: loose_face_not_tracked
  when: {all: [{any: [flowing_ground, mixed_face]}, {not: face_balanced}]}
  then: face_overmined
  because: Nobody sees the face, so only the figures show it.
  examples:
    fires: {face_balanced: no, flowing_ground: yes}
    silent: {mixed_face: no, flowing_ground: no}

- id: general_head_in_hard_ground
  when: {all: [{any: [cobbles_or_boulders, {ground: gravel}, site_has_hard_rock]}, {not: head_matched}]}
  then: head_unsuited
  because: Soft-ground picks are stripped by the first boulders.
  examples:
    fires: {head_matched: no, cobbles_or_boulders: yes}
    silent: {ground: clay, cobbles_or_boulders: no, site_has_hard_rock: no}

- id: clay_with_general_plant
  when: {all: [{ground: clay}, {not: slurry_engineered}]}
  then: head_clogs
  because: It sticks in the crusher, and what passes does not settle.
  examples:
    fires: {slurry_engineered: no, ground: clay}
    silent: {ground: silt}

- id: abrasive_drive_in_small_machine
  when: {all: [abrasive_ground, {bore_size: {below: small_machine}}]}
  then: cutters_wear_out
  because: A small machine has no door to the face.
  examples:
    fires: {bore_size: 600, abrasive_ground: yes}
    silent: {abrasive_ground: no}

- id: debris_not_probed
  when: {all: [buried_debris, {not: line_probed}]}
  then: obstruction_unlooked_for
  because: A crusher breaks stone, but not wood or steel.
  examples:
    fires: {line_probed: no, buried_debris: yes}
    silent: {buried_debris: no}

- id: heavy_machine_in_peat
  when: {all: [soft_organic_ground, {not: soft_ground_improved}]}
  then: machine_may_sink
  because: The head is heavier than the soil, and has nothing to steer against.
  examples:
    fires: {soft_organic_ground: yes, soft_ground_improved: no}
    silent: {soft_organic_ground: no}

- id: stones_fill_the_face
  when: {boulder_share: {above: largest_boulder}}
  then: hold_boulders_too_large
  because: Such a stone rolls in front of the head, or turns it off its line.
  examples:
    fires: {boulder_share: 0.9375}
    silent: {boulder_share: 0.375}

- id: stones_exceed_crusher
  when: {any: [boulder_field, {boulder_share: {above: crushable_boulder}}]}
  then: boulders_need_discs
  because: They have to be chipped at the face while the soil still holds them.
  examples:
    fires: {boulder_field: yes}
    silent: {boulder_share: 0.165, boulder_field: no}

events:
- id: fluid_release
  label: Slurry release
  description: Slurry or lubricant reaches the surface.
  phases: [works]
  baseline: {value: 0.03}
  drivers:
    length_of_works: 1.3
    soft_ground: moderate
    slurry_escapes: moderate
    karst: strong
    face_balanced: lowers moderate
  consequence:
    cost: {fixed: 500, job_value: 0.003, asset_worth: 150, habitat_worth: 700}
    delay: {fixed: 0.2, habitat_worth: 0.1}
    spread: 3
    safety: 1
    environment: 2

actions:
- id: match_cutter_head
  label: Choose the head from tests of the ground
  description: Test grading, strength and abrasivity, and have the maker dress the head for them.
  kind: prevent
  sets: {head_matched: yes}
  cost: {fixed: 4000, job_value: 0.012}
  lead_days: 45
  owner: contractor
  stage: tender
  until: tender
  trigger: Before the machine is booked.
  fallback: Use a mixed-ground head with discs.

- id: engineer_slurry
  label: Engineer the slurry and its plant
  description: Have a mud engineer set the mix, and size the screens and centrifuge to the grading.
  kind: prevent
  sets: {slurry_engineered: yes}
  cost: {fixed: 2000, job_value: 0.008}
  lead_days: 14
  owner: contractor
  stage: tender
  until: works
  trigger: Before launch.
  fallback: Slow the drive, and dump slurry more often.

- id: track_face
  label: Log face pressure and spoil against limits
  description: Weigh the spoil of each pipe, and stop when it is a tenth over.
  kind: prevent
  sets: {face_balanced: yes}
  cost: {fixed: 1500, job_days: 150}
  lead_days: 7
  owner: contractor
  stage: tender
  until: works
  trigger: From launch.
  fallback: Read surface levels after every pipe.

- id: probe_line
  label: Search the line for obstructions
  description: Study old drawings, run geophysics, and probe what they show.
  kind: prevent
  sets: {line_probed: yes}
  cost: {fixed: 4000, works_length: 25}
  lead_days: 30
  owner: owner
  stage: design
  until: tender
  trigger: Before the line is fixed.
  fallback: Agree a place and a price for a rescue shaft.
