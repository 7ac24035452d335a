id: hdd
title: Horizontal directional drilling
basis: judgement tied to published rates, through simulated jobs; not field-tested
currency: USD
hazards: crossings
phases: [design, tender, pilot, reaming, pullback, done]
framing: [phase, obstacle, bore_length, pipe_diameter, max_depth, pipe_material, pipe_product, ground, ground_hazards,
  surroundings, pipes_in_bundle, soil_layers, entry_angle, exit_angle]
checklists:
  ground_hazards:
    title: Which of these are true of the ground?
    asks: [cobbles_or_boulders, loose_granular_layer, strong_groundwater, soft_organic_ground, fractured_rock, karst,
      confined_aquifer, contaminated_ground, earlier_attempt_failed, ground_gas_found, mine_workings_near, ordnance_suspected,
      slope_may_slide, fault_or_liquefaction, river_shifting]
  surroundings:
    title: Which of these are true of the surroundings?
    asks: [urban, hazardous_utility_near, utilities_congested, overhead_line_near, sensitive_area, water_wells_near,
      fragile_structures_above, large_elevation_difference]
  plant:
    title: Which of these will the job use?
    asks: [side_cranes_used, roller_cradles_used]
  pre_start:
    title: Which of the pre-start checks are passed?
    asks: [one_call_made, utilities_marked, utilities_exposed, strike_procedure, laterals_traced, overhead_line_made_safe,
      pits_supported, permits_granted, safety_tickets_valid, machines_conform, cranes_inspected, cradles_inspected, rating_checked]
  signs:
    title: Which of these have been seen on site?
    asks: [lost_returns, fluid_at_surface, annular_pressure_rising, torque_rising, steering_drift, pull_load_rising]
# Until a contractor is chosen, nobody can answer for its people, its plant or its papers.
asked_from:
  tender: [contractor, crew, supply, rig, mud_plant, plant, pre_start, roller_blocks_used, weighted_mud, cheapest_bidder,
    high_interest_rate, high_inflation_at_home, foreign_currency, wireline_length]
topics:
  crossing: The crossing
  utilities: Buried services
  permits: Permits and neighbours
  investigation: Site investigation
  ground: Ground
  design: Design
  steering: Steering
  mud: Drilling fluid
  rig: Rig and tools
  mud_plant: Mud motor and recycling
  pipe_handling: Pipe handling and pullback
  crew: Contractor and crew
  supply: Materials and suppliers
  weather: Season and weather
  commercial: Contract and money
  field: Signs on site
  engineering: Design checks

# The paper's sample is of large, mostly steel crossings. Smaller jobs follow from their exposure.
rates_for: {size: MAXI}

# Odds ratios. All are judgement: no measured strengths are published. A fact that only `explains` puts in words what a
# numeric driver of the same event weighs.
strengths: {explains: 1, faint: 1.25, slight: 1.5, moderate: 2.2, strong: 3.5, severe: 6}

# How closely an answer follows the trait behind it, as a correlation.
traits: {contractor: 0.8, owner: 0.8, site: 0.65}
trait_correlation: 0.6

# Events go together beyond what the answers explain; 1 would be independence.
dependence: 1.5

# A firm that has few of one of these events is likely to have few of the rest.
families:
  design: [load_miscalculation, bend_radius_violation, wrong_coating, steering_trouble]
  plant: [tool_failure, rig_breakdown, mud_motor_failure, mud_cleaning_failure, roller_block_failure,
    roller_cradle_failure, side_crane_failure, ballast_failure]
  ground: [unexpected_obstacle, borehole_collapse, ground_swelling, ground_movement, stuck_pipe, hole_lost]
  mud: [fluid_release, water_supply_damage, levee_seepage, contaminated_returns]
  contract: [equipment_downtime, contractor_error, supply_problem, legal_trouble, cost_misestimate]
  safety: [worker_injury, utility_strike, cross_bore]

job_value: job_value
day_rate: day_rate
size_class: size
extent: bore_length
ruin: hole_lost
# What alarms give orders on, each with its strictest order first.
levers:
  pumps:
    orders: [stop, pause, ease, run]
    words: [the pump, the pumps, pump rate, circulating, mud flow, low flow, mud moving, swab, plenty of flow, restarting]
  string:
    orders: [still, move]
    words: [move the string, string turning, rotating and, pull back, trip back, swab, come off the face, keep it moving]
  pull:
    orders: [stop, go_on]
    words: [stop pulling, hold the pull, slow the pull, pull no harder, still moves, start the pull]
last_resort: HDD may be the wrong method for this crossing.
