# The trough that a drive leaves at the surface.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: most_settling_cover, value: 8, unit: m, label: the most cover that is given only to limit settlement}
- {id: thinnest_roof, value: 0.5, label: the share of the cover wanted below which a drive is not made}
- {id: peat_loss_factor, value: 2.5, label: the loss of ground in peat or very soft soil over that in firm}
- {id: soft_loss_factor, value: 1.5, label: the loss of ground in soft clay or loose sand over that in firm}
- {id: track_movement, value: 6.4, unit: mm, label: the settlement that a track can bear}
- {id: structure_movement, value: 10, unit: mm, label: the settlement that a fragile structure can bear}
- {id: levee_movement, value: 15, unit: mm, label: the settlement that a levee can bear}
- {id: highway_movement, value: 15, unit: mm, label: the settlement that a highway can bear}
- {id: street_movement, value: 25, unit: mm, label: the settlement that a street can bear}

attributes:
- id: surface_monitored
  topic: works
  label: Surface watched
  question: Will levels above the drive be read each shift, with limits at which to stop?
  help: On the rails, the road or the structure, with readings from before the work.
  type: boolean
  role: control
  better: yes
  follows: owner
  typical: 0.5

- id: ground_treated
  topic: works
  label: Ground grouted first
  question: Will loose ground on the line be grouted before the drive?
  help: Permeation or jet grouting, round the whole face.
  type: boolean
  role: control
  better: yes
  typical: 0.03

- id: void_grouted
  topic: works
  label: Overcut grouted
  question: Will the gap round the pipe be grouted when the drive ends?
  help: Through ports, at low pressure, with the volume recorded.
  type: boolean
  role: control
  better: yes
  follows: contractor
  typical: 0.55

quantities:
- id: soil_loss_factor
  label: Loss of ground in this soil ÷ that in clay
  by: ground
  lookup: {clay: 1, silt: 1.3, sand: 1.4, gravel: 1.4, rock: 0.1, mixed: 1.4, fill: 1.6}
- id: softness
  label: Loss of ground ÷ that in firm ground
  formula: softness
  inputs:
    peat_factor: peat_loss_factor
    soft_factor: soft_loss_factor
    peat: soft_organic_ground
    firmness: ground_firmness
    improved: soft_ground_improved
  results:
  - {id: ground_consolidates, result: consolidates, label: Whether the ground goes on settling}
- id: ground_loss_factor
  label: Loss of ground ÷ that in firm clay
  formula: ground-loss-factor
- id: later_settlement
  label: Settlement as the disturbed peat drains
  unit: mm
  formula: later-settlement
  with: [ground_consolidates]
- id: trough_factor
  label: Width of the trough ÷ depth
  by: ground
  lookup: {clay: 0.5, silt: 0.4, sand: 0.3, gravel: 0.25, rock: 0.5, mixed: 0.35, fill: 0.35}
- id: settlement
  label: Settlement above the drive
  unit: mm
  shown: yes
  formula: settlement-trough
  inputs: {diameter: bore_size, cover: works_cover, ground_factor: ground_loss_factor, later: later_settlement}
- id: obstacle_movement
  label: Settlement that this obstacle can bear
  unit: mm
  by: obstacle
  lookup: {river: 100, channel: 40, reservoir: 100, sea: 200, wetland: 100, railway: 6.4, highway: 15, street: 25,
    landfill: 50, other: 50, none: 100, levee: 15, runway: 8}
- id: other_movement
  label: Settlement that anything else above can bear
  unit: mm
  formula: strictest-limit
  inputs:
    track: also_track
    track_limit: track_movement
    levee: also_levee
    levee_limit: levee_movement
    highway: also_highway
    highway_limit: highway_movement
    street: also_street
    street_limit: street_movement
    structure: fragile_structures_above
    structure_limit: structure_movement
- id: settlement_allowed
  label: Settlement that the surface can bear
  unit: mm
  formula: lesser-limit
  inputs: {limit: obstacle_movement, other: other_movement}
- id: cover_for_method
  label: Cover that keeps the settlement within that
  unit: m
  formula: cover-for-settlement
  inputs:
    diameter: bore_size
    allowed: settlement_allowed
    ground_factor: ground_loss_factor
    later: later_settlement
    least: least_cover
    most: most_settling_cover
- id: settlement_margin
  label: Settlement allowed ÷ settlement
  shown: yes
  check: {least: bare_pass, event: ground_movement}
  formula: ratio
  inputs: {numerator: settlement_allowed, denominator: settlement}

drivers:
- id: settlement_in_hand
  label: Settlement allowed against that expected
  of: settlement_margin
  reference: 2
  curve: {0.3: 3, 1: 1.3, 2: 0, 8: -1.5}
  unknown: filled
  because: The estimate is for careful work, and one bad metre can double it.

facts:
- id: settlement_too_great
  kind: condition
  says: The surface would settle more than it can bear
  remedy: Improve any soft ground first, or use a method that loses less of it.
- id: machine_ends_at_sea
  kind: unassessed
  says: The drive ends under the sea
  remedy: Have a marine contractor plan and price the recovery of the head, which is not in the estimate.
- id: hold_cover_too_thin
  kind: hold_point
  says: At the level that the grade fixes, there is too little cover for a drive
  remedy: Lower the pipe, or dig this length from above.
- id: hold_no_room_for_pits
  kind: hold_point
  says: There is no room to launch and receive the drive
  otherwise: There is room to launch and receive the drive
  remedy: Find land for the pits, or lengthen the crossing to reach some.
- id: track_needs_watching
  kind: condition
  says: Movement of the surface would endanger traffic or a structure
  remedy: Read levels each shift, against limits agreed with the owner.

rules:
- id: trough_too_deep
  when: {settlement_margin: {below: bare_pass}}
  then: settlement_too_great
  because: The drive cannot go deep enough to spread the trough.
  examples:
    fires: {settlement_margin: 0.5}
    silent: {settlement_margin: 1.25}

- id: outfall_has_no_far_pit
  when: {obstacle: sea}
  then: machine_ends_at_sea
  because: An outfall has no dry pit to arrive in.
  examples:
    fires: {obstacle: sea}
    silent: {obstacle: river}

- id: grade_leaves_no_roof
  when: {cover_share: {below: thinnest_roof}}
  then: hold_cover_too_thin
  because: So thin a roof falls in or is lifted.
  examples:
    fires: {cover_share: 0.25}
    silent: {cover_share: 0.625}

- id: pits_do_not_fit
  when: {not: room_for_pits}
  then: hold_no_room_for_pits
  because: The frame, a pipe length and a crane must stand in line with the drive.
  examples:
    fires: {room_for_pits: no}
    silent: {room_for_pits: yes}

- id: drive_under_live_traffic
  when: {all: [{any: [guarded_crossing, fragile_structures_above]}, {not: surface_monitored}]}
  then: track_needs_watching
  because: A dip in a track is found by the levels or by a train.
  examples:
    fires: {surface_monitored: no, guarded_crossing: yes}
    silent: {fragile_structures_above: no, guarded_crossing: no}

- id: movement_caught_early
  when: surface_monitored
  then: {event: ground_movement, cost: 0.6, delay: 0.7}
  because: The drive stops while the dip can still be packed or grouted.
  examples:
    fires: {surface_monitored: yes}
    silent: {surface_monitored: no}

- id: movement_under_structure
  when: fragile_structures_above
  then: {event: ground_movement, cost: 3}
  because: A cracked building costs more than a dip in a road.
  examples:
    fires: {fragile_structures_above: yes}
    silent: {fragile_structures_above: no}

- id: grade_is_the_purpose
  when: grade_critical
  then: {event: missed_grade, cost: 5, delay: 3}
  because: A sewer with a back fall has to be laid again, or pumped for ever.
  examples:
    fires: {grade_critical: yes}
    silent: {grade_critical: no}

actions:
- id: monitor_surface
  label: Read levels above the drive
  description: Set points before the work, and agree when to slow traffic and when to stop.
  kind: limit
  sets: {surface_monitored: yes}
  cost: {fixed: 800, job_days: 150}
  lead_days: 7
  owner: owner
  stage: tender
  until: works
  trigger: A week before the drive.
  fallback: Close the line or the lane during the drive.

- id: grout_ground_first
  label: Grout loose ground before the drive
  description: Bind the soil round the face, and prove it with a probe hole.
  kind: prevent
  sets: {ground_treated: yes}
  when: {any: [{ground: [sand, gravel, mixed, fill]}, loose_granular_layer]}
  cost: {fixed: 25000, spoil_volume: 500}
  lead_days: 30
  owner: contractor
  stage: tender
  until: works
  trigger: Where running ground lies under something that must not move.
  fallback: Use a closed face.

- id: grout_overcut
  label: Grout the overcut
  description: Fill the gap round the pipe as soon as the drive is through.
  kind: prevent
  sets: {void_grouted: yes}
  cost: {fixed: 500, job_value: 0.008}
  lead_days: 3
  owner: contractor
  stage: tender
  until: works
  trigger: At the end of the drive.
  fallback: Watch the surface for a year, and fill what shows.
