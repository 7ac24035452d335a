# Digging, the people who go below ground, and the events that any method can meet. The events have the ids of their HDD
# counterparts, by which a comparison knows that they are counted.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: shoring_depth, value: 1.2, unit: m, label: the depth from which a dig is supported before anyone enters}

attributes:
- id: excavation_supported
  topic: works
  label: Excavations supported
  question: Will every pit, shaft and trench be shored or battered to a design?
  help: With a competent person to inspect it each shift.
  type: boolean
  role: control
  better: yes
  follows: contractor
  typical: 0.9

- id: entry_controlled
  topic: works
  label: Entry controlled
  question: Is there a procedure for going below ground, with air tests, a way out and a rescue plan?
  help: It covers pits, shafts, trenches and the pipe itself.
  type: boolean
  role: control
  better: yes
  follows: contractor
  typical: 0.8

- id: crew_experienced
  topic: crew
  label: Crew has done the like
  question: Has the crew used this method, at this size, in ground like this?
  help: Ask for the jobs, and speak to their owners.
  type: boolean
  role: control
  better: yes
  follows: contractor
  typical: 0.65

- id: spares_on_site
  topic: rig
  label: Spares on site
  question: Will critical spares and a fitter be on site?
  help: Pumps, hoses, seals and a standby generator.
  type: boolean
  role: control
  better: yes
  follows: contractor
  typical: 0.5

- id: spoil_plan
  topic: works
  label: Plan for dirty spoil
  question: Is there a plan to test, hold and dispose of contaminated spoil and water?
  help: With a licensed tip, and consent for any discharge.
  type: boolean
  role: control
  better: yes
  applies: {any: [contaminated_ground, post_industrial]}
  follows: owner
  typical: 0.5

drivers:
- id: ground_opened
  label: Volume that is dug
  of: spoil_volume
  reference: 100
  curve: doublings
  within: [1, 1000000]
  unknown: filled
  because: The more ground is dug, the more of what is in it is met.

facts:
- id: hold_excavation_unsupported
  kind: hold_point
  says: People would work in a dig that is not supported
  otherwise: Any deep dig is supported
  stage: mobilisation
  remedy: Shore or batter every excavation to a design before anyone enters.
- id: hold_entry_uncontrolled
  kind: hold_point
  says: People would go below ground with no air test or rescue plan
  otherwise: Any deep dig has an air test and a rescue plan
  stage: mobilisation
  remedy: Write and rehearse an entry procedure, and test the air before and during each shift.
- {id: crew_unproven, kind: gap, says: The crew has not done such a job, otherwise: The crew has done such a job}
- {id: gas_may_gather, kind: exposure, says: Gas may gather where people work}
- {id: plant_can_reach_line, kind: exposure, says: A crane or excavator can reach a live overhead line}

rules:
- id: deep_dig_needs_support
  when: {all: [{works_depth: {above: shoring_depth}}, {not: excavation_supported}]}
  then: hold_excavation_unsupported
  because: A cubic metre of soil weighs as much as a car, and gives no warning.
  examples:
    fires: {excavation_supported: no, works_depth: 1.5}
    silent: {works_depth: 0.6}

- id: entry_needs_procedure
  when: {all: [{works_depth: {above: shoring_depth}}, {not: entry_controlled}]}
  then: hold_entry_uncontrolled
  because: Exhaust and ground gas gather in a pit, and rescuers without a plan die too.
  examples:
    fires: {entry_controlled: no, works_depth: 1.5}
    silent: {works_depth: 0.6}

- id: crew_is_new
  when: {not: crew_experienced}
  then: crew_unproven
  because: The first signs of trouble are plain only to those who have seen them.
  examples:
    fires: {crew_experienced: no}
    silent: {crew_experienced: yes}

- id: ground_gives_off_gas
  when: {any: [contaminated_ground, ground_gas_found, soft_organic_ground]}
  then: gas_may_gather
  because: Waste and peat give off methane and use up oxygen.
  examples:
    fires: {contaminated_ground: yes}
    silent: {soft_organic_ground: no, ground_gas_found: no, contaminated_ground: no}

- id: line_is_live
  when: {all: [overhead_line_near, {not: overhead_line_made_safe}]}
  then: plant_can_reach_line
  because: Every pipe and pile is lifted by a boom.
  examples:
    fires: {overhead_line_made_safe: no, overhead_line_near: yes}
    silent: {overhead_line_near: no}

- id: fall_of_ground_kills
  when: {any: [{not: excavation_supported}, {not: entry_controlled}, plant_can_reach_line]}
  then: {event: worker_injury, cost: 3, safety: 2}
  because: Burial, bad air and electrocution are seldom survived.
  examples:
    fires: {excavation_supported: no}
    silent: {plant_can_reach_line: no, entry_controlled: yes, excavation_supported: yes}

- id: dirty_spoil_planned_for
  when: spoil_plan
  then: {event: contaminated_returns, cost: 0.5, delay: 0.4}
  because: Work goes on while the spoil waits in lined skips.
  examples:
    fires: {spoil_plan: yes}
    silent: {spoil_plan: no}

- id: spares_shorten_breakdown
  when: spares_on_site
  then: {event: rig_breakdown, delay: 0.5}
  because: Most of a breakdown is the wait for the part.
  examples:
    fires: {spares_on_site: yes}
    silent: {spares_on_site: no}

events:
- id: utility_strike
  label: Utility strike
  description: A dig or the drive damages a buried service.
  phases: [works]
  baseline: {value: 0.0004}
  drivers:
    length_of_works: 1.3
    ground_opened: 1.6
    services_in_the_way: strong
    utilities_congested: strong
    services_unlocated: strong
    service_depth_unproven: strong
    unrecorded_services_likely: moderate
    threading_by_doubtful_plans: strong
    crew_unproven: slight
    utility_radar_survey: lowers slight
  causes: {legal_trouble: 0.2}
  consequence:
    cost: {fixed: 4000, job_value: 0.008}
    delay: {fixed: 0.2, job_days: 0.04}
    spread: 6
    safety: 2
    environment: 1

- id: legal_trouble
  label: Legal trouble
  description: A permit, a claim or an inspector stops the work.
  phases: [works]
  baseline: {value: 0.16}
  drivers:
    time_on_site: 1.7
    permits_granted: lowers strong
    third_party_assets: slight
    crossing_closely_regulated: moderate
    claims_hard_to_answer: slight
    open_to_enforcement: moderate
  consequence:
    cost: {fixed: 200, job_value: 0.014}
    delay: {fixed: 0.06, job_days: 0.038}
    spread: 3
    safety: 1
    environment: 1

- id: bad_weather
  label: Bad weather
  description: Rain, frost or a flood stops the work.
  phases: [works]
  baseline: {value: 0.04}
  drivers:
    time_on_site: 2
    harsh_weather_expected: severe
    flood_prone: moderate
    site_works_through_weather: lowers moderate
    plant_clear_of_flood: lowers slight
  consequence:
    cost: {fixed: 50, job_value: 0.005}
    delay: {fixed: 0.2, job_days: 0.034}
    spread: 3
    safety: 2
    environment: 1

- id: worker_injury
  label: Worker injured
  description: Someone is hurt badly enough to lose time.
  phases: [works]
  baseline: {value: 0.012}
  drivers:
    time_on_site: 2
    depth_of_works: 1.3
    hold_excavation_unsupported: severe
    hold_entry_uncontrolled: moderate
    gas_may_gather: slight
    plant_can_reach_line: strong
    open_to_enforcement: moderate
    crew_unproven: slight
  consequence:
    cost: {fixed: 10000, job_value: 0.005}
    delay: {fixed: 0.5, job_days: 0.03}
    spread: 3
    safety: 3
    environment: 1

- id: rig_breakdown
  label: Plant breakdown
  description: A machine that the work waits on fails.
  phases: [works]
  baseline: {value: 0.22}
  drivers:
    time_on_site: 2
    abrasive_ground: slight
    crew_unproven: faint
  consequence:
    cost: {fixed: 100, job_value: 0.008}
    delay: {fixed: 0.05, job_days: 0.03}
    spread: 3
    safety: 2
    environment: 1

- id: contaminated_returns
  label: Contaminated spoil
  description: Spoil or water has to be treated as waste.
  phases: [works]
  baseline: {value: 0.004}
  drivers:
    contaminated_ground: 200
    post_industrial: strong
    ground_opened: 1.2
  consequence:
    cost: {fixed: 1200, spoil_volume: 120}
    delay: {fixed: 0.2, job_days: 0.08}
    spread: 3
    safety: 2
    environment: 3

actions:
- id: design_shoring
  label: Have the shoring designed and inspected
  description: A design for each excavation, and a check of it every shift. The support itself is in the price.
  kind: prevent
  sets: {excavation_supported: yes}
  cost: {fixed: 400, job_value: 0.003}
  lead_days: 7
  owner: contractor
  stage: tender
  until: works
  trigger: Before anyone goes below ground.
  fallback: Work from the surface only.

- id: control_entry
  label: Set up air tests, access and rescue
  description: Gas monitors, ventilation, two ways out, a top man and a rehearsed rescue.
  kind: prevent
  sets: {entry_controlled: yes}
  cost: {fixed: 300, job_days: 60}
  lead_days: 3
  owner: contractor
  stage: tender
  until: works
  trigger: Before anyone goes below ground.
  fallback: Work from the surface only.

- id: require_proven_crew
  label: Require a crew that has done the like
  description: Name the operator and the foreman in the contract.
  kind: prevent
  sets: {crew_experienced: yes}
  cost: {job_value: 0.025}
  lead_days: 14
  owner: owner
  stage: tender
  until: tender
  trigger: When bidders are chosen.
  fallback: Hire the maker's operator for the first shifts.

- id: hold_spares
  label: Keep spares and a fitter on site
  description: Stock what would take more than a shift to fetch.
  kind: limit
  sets: {spares_on_site: yes}
  cost: {fixed: 100, job_value: 0.002}
  lead_days: 7
  owner: contractor
  stage: tender
  until: works
  trigger: At mobilisation.
  fallback: Agree a call-out with the supplier.

- id: plan_dirty_spoil
  label: Plan for contaminated spoil and water
  description: Test the ground, book a licensed tip, and get consent for any discharge.
  kind: limit
  sets: {spoil_plan: yes}
  cost: {fixed: 1500, job_value: 0.002}
  lead_days: 21
  owner: owner
  stage: tender
  until: works
  trigger: Where the land has been used before.
  fallback: Stockpile on a liner until it is tested.
