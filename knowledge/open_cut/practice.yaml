# Water, traffic and backfill.
defaults: {source: judgement, grade: judgement}

attributes:
- id: ground_dewatered
  topic: works
  label: Ground dewatered
  question: Will wellpoints or sheet piles keep the water below the trench floor?
  help: Proved by a standpipe before digging.
  type: boolean
  role: control
  better: yes
  applies: wet_ground
  follows: contractor
  typical: 0.6

- id: dam_designed
  topic: works
  label: Dam designed for a flood
  question: Are the dam and its bypass sized for a flood of the season?
  help: With standby pumps, and a level at which to leave.
  type: boolean
  role: control
  better: yes
  applies: open_water
  follows: contractor
  typical: 0.5

- id: low_flow_season
  topic: weather
  label: Work at low flow
  question: Is the work fixed for the season of low flow, outside any closed season?
  help: As the permit and the gauge records show.
  type: boolean
  role: control
  better: yes
  applies: open_water
  follows: owner
  typical: 0.6

- id: silt_controlled
  topic: works
  label: Silt controlled
  question: Will pumped water be settled, and the turbidity downstream measured?
  help: With fish moved before the bed is drained.
  type: boolean
  role: control
  better: yes
  applies: {any: [open_water, sensitive_area, {obstacle: wetland}, also_wetland]}
  follows: contractor
  typical: 0.6

- id: backfill_tested
  topic: works
  label: Backfill tested
  question: Will the backfill be compacted in layers and tested, or be a flowable fill?
  help: Under any paving.
  type: boolean
  role: control
  better: yes
  follows: contractor
  typical: 0.55

- id: traffic_managed
  topic: works
  label: Traffic plan
  question: Is there an approved plan for the traffic, with barriers?
  help: For people on foot too.
  type: boolean
  role: control
  better: yes
  applies: {any: [{obstacle: [street, highway]}, also_street, also_highway]}
  follows: contractor
  typical: 0.85

- id: pipe_weighted
  topic: design
  label: Pipe held down
  question: Is the pipe weighted or anchored against floating?
  help: Checked empty, in liquid backfill.
  type: boolean
  role: control
  better: yes
  applies: wet_ground
  follows: owner
  typical: 0.6

facts:
- id: hold_traffic_unmanaged
  kind: hold_point
  says: A road would be dug with no plan for its traffic
  otherwise: Any road that is dug has a plan for its traffic
  stage: mobilisation
  remedy: Have the road authority approve a plan, and set it out first.
- id: floor_can_boil
  kind: exposure
  says: The trench floor could boil, and its sides run
- {id: drawdown_settles_ground, kind: exposure, says: Lowering the water would settle the ground round about}
- {id: dam_can_overtop, kind: exposure, says: An ordinary flood would top the dam}
- {id: dam_leaks_under, kind: exposure, says: Water would pass under the dam}
- {id: silt_reaches_habitat, kind: exposure, says: Silt would reach water or a habitat}
- {id: paving_will_sink, kind: exposure, says: The paving would sink over the trench}
- {id: pipe_can_float, kind: exposure, says: The empty pipe could float}
- id: water_needs_lowering
  kind: condition
  says: The water has to be lowered before the trench is dug
  remedy: Design wellpoints or a sheeted cut, and get consent for the discharge.

rules:
- id: road_opened_without_plan
  when: {not: traffic_managed}
  then: hold_traffic_unmanaged
  because: Vehicles kill more road workers than trenches do.
  examples:
    fires: {traffic_managed: no}
    silent: {traffic_managed: yes}

- id: sump_pumping_in_sand
  when: {all: [flowing_ground, {not: ground_dewatered}]}
  then: floor_can_boil
  because: Pumping from the trench draws the sand in under the shoring.
  examples:
    fires: {ground_dewatered: no, flowing_ground: yes}
    silent: {flowing_ground: no}

- id: water_under_thin_floor
  when: {all: [confined_aquifer, {not: ground_dewatered}]}
  then: floor_can_boil
  because: Digging takes off the weight that held the water down.
  examples:
    fires: {ground_dewatered: no, confined_aquifer: yes}
    silent: {confined_aquifer: no}

- id: pumping_near_soft_ground
  when: {all: [wet_ground, {any: [soft_organic_ground, {all: [flowing_ground, urban]}]}]}
  then: drawdown_settles_ground
  because: Peat shrinks and fines are drawn out, far beyond the trench.
  examples:
    fires: {soft_organic_ground: yes, wet_ground: yes}
    silent: {wet_ground: no}

- id: dam_not_sized
  when: {all: [open_water, {not: dam_designed}]}
  then: dam_can_overtop
  because: Half the channel has to carry the whole river.
  examples:
    fires: {dam_designed: no, open_water: yes}
    silent: {open_water: no}

- id: dam_on_open_bed
  when: {all: [open_water, {any: [{ground: [gravel, sand]}, boulder_field]}]}
  then: dam_leaks_under
  because: Sheets cannot be driven into boulders, and bags do not seal on gravel.
  examples:
    fires: {ground: gravel, open_water: yes}
    silent: {open_water: no}

- id: dirty_water_not_treated
  when: {all: [{any: [open_water, site_has_habitat]}, {not: silt_controlled}]}
  then: silt_reaches_habitat
  because: It smothers the bed for a long way downstream.
  examples:
    fires: {silt_controlled: no, open_water: yes}
    silent: {site_has_habitat: no, open_water: no}

- id: loose_fill_under_traffic
  when: {all: [{any: [{obstacle: street}, also_street, site_has_highway, site_has_track]}, {not: backfill_tested}]}
  then: paving_will_sink
  because: Traffic does the compacting that the gang did not.
  examples:
    fires: {backfill_tested: no, obstacle: street}
    silent: {backfill_tested: yes}

- id: light_pipe_in_wet_trench
  when: {all: [wet_ground, {not: pipe_weighted}]}
  then: pipe_can_float
  because: Fresh backfill under water is a heavy liquid.
  examples:
    fires: {pipe_weighted: no, wet_ground: yes}
    silent: {wet_ground: no}

- id: trench_in_flowing_ground
  when: {all: [water_may_bring_soil, {not: ground_dewatered}]}
  then: water_needs_lowering
  because: The trench would not stay open.
  examples:
    fires: {ground_dewatered: no, water_may_bring_soil: yes}
    silent: {water_may_bring_soil: no}

- id: habitat_is_dug_up
  when: sensitive_area
  then: {event: habitat_damage, cost: 3, environment: 1}
  because: The trench and its haul road go through what is protected.
  examples:
    fires: {sensitive_area: yes}
    silent: {sensitive_area: no}

- id: drawdown_dries_wells
  when: {all: [wet_ground, water_wells_near]}
  then: {event: legal_trouble, cost: 1.5}
  because: Neighbours whose wells fall have to be supplied.
  examples:
    fires: {water_wells_near: yes, wet_ground: yes}
    silent: {wet_ground: no}

- id: movement_under_structure
  when: fragile_structures_above
  then: {event: ground_movement, cost: 3}
  because: A cracked building costs more than a dip in a road.
  examples:
    fires: {fragile_structures_above: yes}
    silent: {fragile_structures_above: no}

events:
- id: trench_collapse
  label: Trench collapse
  description: A side falls in, or the floor heaves.
  phases: [works]
  baseline: {value: 0.012}
  drivers:
    length_of_works: 1.6
    depth_of_works: 2
    running_ground: moderate
    soft_ground: moderate
    floor_can_boil: strong
    hold_excavation_unsupported: severe
    ground_unexplored: slight
    crew_unproven: slight
  causes: {worker_injury: 0.08, ground_movement: 0.2}
  consequence:
    cost: {fixed: 1000, job_value: 0.06}
    delay: {fixed: 0.5, job_days: 0.08}
    spread: 3
    safety: 3
    environment: 1

- id: flooded_trench
  label: Trench flooded
  description: The pumps lose to the water.
  phases: [works]
  baseline: {value: 0.02}
  drivers:
    head_of_water: 1.8
    flowing_ground: moderate
    strong_groundwater: moderate
    floor_can_boil: strong
    dam_leaks_under: moderate
  causes: {not_completed: 0.04}
  consequence:
    cost: {fixed: 1000, job_value: 0.08}
    delay: {fixed: 1, job_days: 0.15}
    spread: 3
    safety: 2
    environment: 1

- id: cofferdam_lost
  label: Cofferdam washed out
  description: The river tops or undermines the dam.
  phases: [works]
  applies: open_water
  baseline: {value: 0.06}
  drivers:
    time_on_site: 1.7
    dam_can_overtop: strong
    dam_leaks_under: slight
    flood_prone: moderate
    low_flow_season: lowers strong
  causes: {habitat_damage: 0.4, not_completed: 0.08}
  consequence:
    cost: {fixed: 5000, job_value: 0.25}
    delay: {fixed: 3, job_days: 0.3}
    spread: 3
    safety: 3
    environment: 3

- id: habitat_damage
  label: Silt or habitat damage
  description: The work fouls water, or harms a habitat.
  phases: [works]
  applies: {any: [open_water, sensitive_area, {obstacle: wetland}, also_wetland]}
  baseline: {value: 0.07}
  drivers:
    length_of_works: 1.3
    open_water: moderate
    silt_reaches_habitat: strong
    low_flow_season: lowers slight
  causes: {legal_trouble: 0.3}
  consequence:
    cost: {fixed: 1500, job_value: 0.02, habitat_worth: 3000}
    delay: {fixed: 0.5, job_days: 0.05}
    spread: 3
    safety: 1
    environment: 2

- id: ground_movement
  label: Settlement
  description: The surface over or beside the trench sinks.
  phases: [works]
  baseline: {value: 0.04}
  drivers:
    depth_of_works: 1.6
    paving_will_sink: severe
    drawdown_settles_ground: strong
    soft_ground: slight
  consequence:
    cost: {fixed: 500, job_value: 0.05, asset_worth: 2000}
    delay: {fixed: 0.2, job_days: 0.03}
    spread: 3
    safety: 1
    environment: 1

- id: pipe_floats
  label: Pipe floats
  description: The pipe lifts off its bed.
  phases: [works]
  baseline: {value: 0.004}
  drivers:
    head_of_water: 1.4
    pipe_can_float: severe
  consequence:
    cost: {fixed: 500, job_value: 0.1}
    delay: {fixed: 0.5, job_days: 0.12}
    spread: 3
    safety: 1
    environment: 1

- id: not_completed
  label: Crossing abandoned
  description: The work is given up, and the crossing has to be made again or another way.
  phases: [works]
  baseline: {value: 0.001}
  drivers:
    depth_of_works: 1.6
    head_of_water: 1.5
    dam_leaks_under: moderate
    ground_unexplored: slight
  floors: {hold_digging_forbidden: 0.8, hold_too_deep: 0.4, hold_water_too_deep: 0.5, hold_water_too_wide: 0.5}
  consequence:
    cost: {fixed: 2000, job_value: 0.6}
    delay: {job_days: 0.5}
    spread: 1.6
    safety: 1
    environment: 2

actions:
- id: dewater_ground
  label: Design and prove the dewatering
  description: Size the wellpoints from a pumping test, with standby pumps. The pumping itself is in the price.
  kind: prevent
  sets: {ground_dewatered: yes}
  when: wet_ground
  cost: {fixed: 2500, job_value: 0.03}
  lead_days: 14
  owner: contractor
  stage: tender
  until: works
  trigger: A week before digging.
  fallback: Drive sheets to a cut-off.

- id: design_dam
  label: Size the dam and bypass for a flood
  description: Use the gauge records of the season, and set a level at which to clear the works.
  kind: prevent
  sets: {dam_designed: yes}
  when: open_water
  cost: {fixed: 4000, job_value: 0.02}
  lead_days: 21
  owner: designer
  stage: tender
  until: works
  trigger: Before the permit is sought.
  fallback: Work in short lengths that can be given up.

- id: work_at_low_flow
  label: Fix the work for the season of low flow
  description: Write the window into the contract.
  kind: prevent
  sets: {low_flow_season: yes}
  when: open_water
  cost: {job_value: 0.01}
  lead_days: 60
  owner: owner
  stage: design
  until: tender
  trigger: When the programme is set.
  fallback: Raise the dam.

- id: control_silt
  label: Settle pumped water, and measure turbidity
  description: Use tanks or filter bags, and stop at an agreed reading downstream.
  kind: prevent
  sets: {silt_controlled: yes}
  cost: {fixed: 800, job_days: 120}
  lead_days: 7
  owner: contractor
  stage: tender
  until: works
  trigger: Before the bed is touched.
  fallback: Tanker the water away.

- id: test_backfill
  label: Compact in layers, and test
  description: Test each layer under paving, or use a flowable fill.
  kind: prevent
  sets: {backfill_tested: yes}
  cost: {fixed: 200, spoil_volume: 5}
  lead_days: 2
  owner: contractor
  stage: tender
  until: works
  trigger: As the trench is filled.
  fallback: Lay a temporary surface, and return in a year.

- id: plan_traffic
  label: Have a traffic plan approved
  description: Barriers, signs and a way past for people on foot.
  kind: prevent
  sets: {traffic_managed: yes}
  cost: {fixed: 600, job_days: 60}
  lead_days: 21
  owner: contractor
  stage: tender
  until: works
  trigger: Before the road is opened.
  fallback: Close the road.

- id: weight_pipe
  label: Weight or anchor the pipe
  description: Use a concrete coat, saddle bags or screw anchors.
  kind: prevent
  sets: {pipe_weighted: yes}
  when: wet_ground
  cost: {fixed: 200, job_value: 0.012}
  lead_days: 14
  owner: designer
  stage: tender
  until: works
  trigger: Below the water table.
  fallback: Fill the pipe with water before the pumps stop.
