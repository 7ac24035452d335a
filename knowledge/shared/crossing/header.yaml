# The header of every pack that includes this folder. A pack's own keys replace these.
basis: judgement alone; not field-tested, and tied to no published rates
hazards: crossings
phases: [design, tender, works, done]
framing: [phase, obstacle, pipe_diameter, pipe_material, bore_length, obstacle_width, ground, wet_ground, grade_critical,
  ground_hazards, surroundings, levee_head]
checklists:
  ground_hazards:
    title: Which of these are true of the ground?
    asks: [cobbles_or_boulders, loose_granular_layer, strong_groundwater, soft_organic_ground, karst, confined_aquifer,
      contaminated_ground, ground_gas_found, mine_workings_near, ordnance_suspected, slope_may_slide, fault_or_liquefaction,
      permafrost_on_line, river_shifting]
  surroundings:
    title: Which of these are true of the surroundings?
    asks: [urban, hazardous_utility_near, utilities_congested, overhead_line_near, sensitive_area, fragile_structures_above,
      water_wells_near]
  pre_start:
    title: Which of the pre-start checks are passed?
    asks: [one_call_made, utilities_marked, utilities_exposed, strike_procedure, overhead_line_made_safe, permits_granted,
      excavation_supported, entry_controlled, safety_tickets_valid, machines_conform, rating_checked]
asked_from:
  tender: [contractor, pre_start]
topics:
  crossing: The crossing
  utilities: Buried services
  permits: Permits and neighbours
  investigation: Site investigation
  ground: Ground
  design: Design
  pipe_handling: Room for the pipe
  engineering: Levels
  works: The works
  rig: Plant
  crew: Contractor and crew
  weather: Season and weather
strengths: {explains: 1, faint: 1.25, slight: 1.5, moderate: 2.2, strong: 3.5, severe: 6}
traits: {contractor: 0.8, owner: 0.8, site: 0.65}
trait_correlation: 0.6
dependence: 1.5
job_value: job_value
day_rate: day_rate
ruin: not_completed
last_resort: Another method may suit this crossing better.

# The site, the buried services, the permits and the weather are written once, in the HDD pack.
borrows:
  pack: hdd
  phases: {pilot: works, reaming: works, pullback: works}
  instead: {ground: shallow_soil, obstacle_width: crossed_width, water_depth: water_table_depth, bore_length: length_drilled,
    loose_granular_layer: shallow_granular, soft_organic_ground: shallow_peat, rock_strength: shallow_rock}
  items: [
    krechowicz_2021, phmsa_strikes, nothing, no_length, bare_pass, possible, likely,
    # The site
    pipe_diameter, pipe_material, pipe_product, bore_length, max_depth, obstacle, obstacle_width, grade_critical, urban,
    post_industrial, ground, ground_firmness, cobbles_or_boulders, boulder_amount, boulder_size, gravel_content, rock_strength,
    loose_granular_layer, ground_changes_sharply, abrasive_ground, soft_organic_ground, karst, contaminated_ground, wet_ground,
    water_depth, strong_groundwater, confined_aquifer, test_holes, sensitive_area, fragile_structures_above, water_wells_near,
    pipe_strung_in_sections, room_for_pits, open_cut_allowed, usual_obstacle_width, obstacle_share,
    asset_worth, habitat_worth, ground_slowness, time_on_site, soil_like_rock, mostly_gravel,
    # Hazards that few sites have
    ground_gas_found, mine_workings_near, ordnance_suspected, slope_may_slide, fault_or_liquefaction, permafrost_on_line,
    river_shifting, gas_controlled, ordnance_cleared, scour_allowed_for, wells_monitored, swelling_plasticity, gas_uncontrolled,
    ordnance_uncleared, scour_not_allowed_for, control_ground_gas, clear_ordnance, study_scour, sample_nearby_wells,
    # A railway's casing
    texas_railway_rule, uncased_gas_cover,
    # The pipe's rating
    check_pipe_rating,
    # Buried services
    hazardous_utility_near, utilities_congested, overhead_line_near, one_call_made, utilities_marked, utilities_exposed,
    strike_procedure, utility_plans_verified, utility_radar_survey, overhead_line_made_safe, overhead_line_live_until_made_safe,
    services_unlocated, service_depth_unproven, unrecorded_services_likely, threading_by_doubtful_plans, hold_no_one_call,
    hold_services_unmarked, hold_live_line_unexposed, hold_congested_services_unexposed, hold_no_strike_procedure,
    hold_overhead_line, strike_on_live_line, strike_procedure_limits_damage, make_one_call, expose_utilities,
    prepare_strike_procedure, verify_utility_plans, sweep_for_utilities, make_overhead_line_safe,
    # Permits
    permits_granted, third_party_assets, condition_survey, safety_tickets_valid, machines_conform, permit_effort,
    permits_outstanding, crossing_closely_regulated, claims_hard_to_answer, open_to_enforcement, stopped_until_consent_comes,
    dispute_over_protected_land, obtain_permits, survey_condition_before_work, renew_safety_tickets, certify_machines,
    # Weather
    harsh_weather_expected, flood_prone, weather_procedure, site_weatherproofed, pads_above_flood_level,
    site_works_through_weather, plant_clear_of_flood, flood_swamps_site, orderly_shutdown_for_weather, write_weather_procedure,
    weatherproof_site, raise_pads_above_flood]
