# Sound jobs, which the other scenarios spoil one way at a time. All are invented.
- id: best-practice
  says: Best practice on a benign site says nothing of a crossing that is not described.
  answers: {
    designer_experienced: yes, designer_references: yes, design_checked_by_software: yes,
    coating_matched_to_ground: yes, protective_coating: yes, gouge_allowance: yes, interference_surveyed: yes,
    interference_switched_off: yes, wireline_spiders: yes, spiders_closely_spaced: yes, wireline_insulation: yes,
    transmitter_damped: yes, steering_maker_certified: yes, battery_life_planned: yes, drill_pipe_limits_set: yes,
    equipment_matched_to_ground: yes, tools_repaired: no, tool_maker_certified: yes, tool_failure_procedure: yes,
    rig_inspected: yes, rig_repaired: no, rig_original_parts: yes, rig_self_protection: yes,
    rig_maker_certified: yes, rig_failure_procedure: yes, motor_inspected: yes, motor_elastomers_new: yes,
    motor_repaired: no, motor_original_parts: yes, motor_maker_certified: yes, motor_failure_procedure: yes,
    cleaner_repaired: no, cleaner_original_parts: yes, cleaner_maker_certified: yes, cleaner_failure_procedure: yes,
    rollers_inspected: yes, roller_failure_procedure: yes, roller_maker_certified: yes, cradles_inspected: yes,
    cradle_maker_certified: yes, cradle_failure_procedure: yes, cranes_inspected: yes, crane_maker_certified: yes,
    crane_failure_procedure: yes, ballast_inspected: yes, ballast_failure_procedure: yes,
    ballast_maker_certified: yes, past_delays: no, investigator_references: yes, borings_reach_depth: yes,
    archive_borings_only: no, desk_study_done: yes, geotechnician_engaged: yes, trial_bore: no,
    utilities_exposed: yes, strike_procedure: yes, utility_plans_verified: yes, mud_pressure_calculated: yes,
    entry_casing: no, driller_experienced: yes, driller_certified: yes, contractor_references: yes,
    superintendent_experienced: yes, superintendent_certified: yes, supervisor_experienced: yes,
    supervisor_certified: yes, augmented_reality: no, rig_automated: no, pipe_pressure_tested: yes,
    pull_load_monitored: yes, mud_service_qualified: yes, safety_tickets_valid: yes, accident_procedure: yes,
    mix_water_tested: yes, mud_tested_with_soil: yes, annular_pressure_monitored: yes, supplier_references: yes,
    supplier_certified: yes, supplier_known_good: yes, materials_certified: yes, machines_conform: yes,
    materials_in_date: yes, condition_survey: yes, noise_reduction: yes, permits_granted: yes,
    weather_procedure: yes, cheapest_bidder: no, quality_weighed_in_award: yes, preliminary_risk_assessed: yes,
    risk_reserve: yes, contractor_loan: no, collapse_additives: yes, swelling_additives: yes, spread_reserved: no,
    standby_kit_on_site: no, prices_protected: no, design_reviewed_independently: no, tight_curves_redrawn: no,
    pilot_radius_checked: no, hole_proved_before_pull: no, pipe_rescue_on_standby: no,
    drill_string_crack_tested: no, spare_cleaning_capacity: no, lift_engineered: no, loss_zones_sealed: no,
    fluid_release_plan: yes, wells_monitored: no, annulus_grouted: no, clay_wiper_trips: no,
    obstacle_tooling_ready: no, overcut_filled: no, surface_levels_monitored: no, site_weatherproofed: no,
    pads_above_flood_level: no, one_call_made: yes, utilities_marked: yes, utility_radar_survey: no, urban: no,
    post_industrial: no, interference_found: no, abrasive_ground: no, deflecting_ground: no,
    walkover_access_blocked: no, corrosive_ground: no, uneven_wear_expected: no, high_solids_expected: no,
    previous_job_challenging: no, uniform_sand: no, loose_granular_layer: no, cobbles_or_boulders: no,
    large_elevation_difference: no, ground_changes_sharply: no, permeable_layer: no, near_utility_backfill: no,
    strong_groundwater: no, seepage_predicted: no, sensitive_area: no, third_party_assets: no,
    harsh_weather_expected: no, flood_prone: no, foreign_currency: no, high_inflation_abroad: no,
    high_exchange_rate: no, high_interest_rate: no, high_inflation_at_home: no, grade_critical: no,
    pipe_strung_in_sections: no, confined_aquifer: no, water_wells_near: no, fractured_rock: no, karst: no,
    soft_organic_ground: no, fragile_structures_above: no, hazardous_utility_near: no, utilities_congested: no,
    plasticity_index: 0, fines_content: 20, season: summer, deeper_profile: no, loose_layer_grouted: no,
    mud_motor_used: no, working_hours: 10, shifts: 1, roller_repairs: none, previous_job_size: 1,
    preliminary_risk_level: 2, investigation_methods: 3, pipe_product: gas, rating_checked: yes, laterals_traced: yes,
    overhead_line_near: no, contaminated_ground: no, earlier_attempt_failed: no, ground_gas_found: no,
    mine_workings_near: no, ordnance_suspected: no, slope_may_slide: no, fault_or_liquefaction: no, river_shifting: no}
  expect: {verdict: incomplete, feasibility: not known, missing: [length_known, diameter_known, ground_known, obstacle_known]}

- id: sound-street-duct
  says: A small duct under a street needs no drawn path, wall or rig to be a go.
  like: best-practice
  answers: {obstacle: street, urban: yes, pipe_product: telecom, pipe_material: polyethylene, pipe_diameter: 110 mm,
    bore_length: 100 m, max_depth: 1.8 m, ground: clay, steering: walkover, test_holes: 0, borings_reach_depth: no,
    investigator_references: no, hazardous_utility_near: yes, mud_cleaning_used: no, roller_blocks_used: no,
    roller_cradles_used: no, side_cranes_used: no, ballasting_used: no}
  expect: {verdict: go, feasibility: feasible}

- id: sound-highway-crossing
  says: A 12 in steel line well below a highway, in known ground, is a go.
  like: best-practice
  answers: {obstacle: highway, pipe_material: steel, pipe_diameter: 324 mm, bore_length: 280 m, max_depth: 12 m,
    cover_under_obstacle: 9 m, bend_radius: 400 m, ground: silt, steering: wireline, test_holes: 3,
    mud_cleaning_used: yes, roller_blocks_used: yes, roller_cradles_used: no, side_cranes_used: no, ballasting_used: no}
  expect: {verdict: go, feasibility: feasible}

- id: sound-river-crossing
  says: A 30 in steel line deep under a river is a go, once its pipe, rig and mud pressure have been checked.
  like: best-practice
  answers: {obstacle: river, pipe_material: steel, pipe_diameter: 762 mm, bore_length: 800 m, max_depth: 28 m,
    cover_under_obstacle: 18 m, bend_radius: 950 m, ground: silt, steering: gyro, test_holes: 6,
    wall_thickness: 15.9 mm, steel_yield: 448 MPa, rig_pull: 4400 kN, mud_cleaning_used: yes, roller_blocks_used: yes,
    roller_cradles_used: yes, side_cranes_used: yes, ballasting_used: yes}
  expect: {verdict: go, feasibility: feasible}

- says: A parallel bore a pipe's width away is a condition.
  like: sound-highway-crossing
  answers: {parallel_bore: yes, parallel_spacing: 0.4 m}
  expect: {verdict: conditions}

- says: Large boulders wait for their amount.
  like: sound-highway-crossing
  answers: {cobbles_or_boulders: unknown, boulder_size: 1.5 m}
  expect: {verdict: incomplete, missing: [boulder_amount_known]}
