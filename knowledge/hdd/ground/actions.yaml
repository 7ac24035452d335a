actions:
- id: bore_each_side
  label: Drill a test hole on each side
  description: >-
    Have a proven firm sink a boring on each side of the crossing, off line and to below the path, and test the
    samples for grading and plasticity.
  kind: prevent
  sets: {test_holes: {at_least: 2}, borings_reach_depth: yes, archive_borings_only: no, investigator_references: yes}
  when: {bore_length: {at_most: short_bore}}
  cost: {fixed: 1200, job_value: 0.015}
  lead_days: 10
  owner: owner
  stage: design
  until: tender
  called_for_by: [ground_needs_borings]
  trigger: Before the profile is fixed.
  fallback: Dig and log deep trial pits at entry and exit.

- id: bore_along_path
  label: Drill five or more test holes along the path
  description: >-
    Have a proven firm sink borings no more than {250 m} apart, {5 to 10 m} off line and {3 to 5 m} below the path,
    with laboratory tests. Grout each one afterwards.
  kind: prevent
  sets: {test_holes: {at_least: 5}, borings_reach_depth: yes, archive_borings_only: no, investigator_references: yes}
  when: {all: [{bore_length: {above: short_bore}}, {bore_length: {at_most: very_long_bore}}]}
  cost: {fixed: 6000, job_value: 0.015}
  lead_days: 25
  owner: owner
  stage: design
  until: tender
  called_for_by: [ground_needs_borings]
  trigger: Before the profile is fixed.
  fallback: Where a boring rig cannot stand, fill the gap with cone tests or geophysics.

- id: bore_along_very_long_path
  label: Drill 13 or more test holes along the path
  description: >-
    Have a proven firm run a staged campaign of borings to below the path, over water where need be, and grout each
    one afterwards. Beyond {3,250 m} it takes more than 13 to keep them {250 m} apart.
  kind: prevent
  sets: {test_holes: {at_least: 13}, borings_reach_depth: yes, archive_borings_only: no, investigator_references: yes}
  when: {bore_length: {above: very_long_bore}}
  cost: {fixed: 25000, job_value: 0.012}
  lead_days: 50
  owner: owner
  stage: design
  until: tender
  called_for_by: [ground_needs_borings]
  trigger: Before the profile is fixed.
  fallback: Where a boring rig cannot stand, fill the gap with cone tests or geophysics.

- id: research_site_history
  label: Research the history of the site
  description: >-
    Go through geological maps, old plans, aerial photographs and earlier reports, walk the line, and ask residents
    what used to be there.
  kind: prevent
  sets: {desk_study_done: yes}
  cost: {fixed: 120, job_value: 0.001}
  lead_days: 5
  owner: designer
  stage: design
  until: tender
  trigger: Before the borings are sited.
  fallback: Treat the top {3 m} as made ground and keep the path below it.

- id: engage_geotechnician
  label: Have a specialist interpret the ground
  description: >-
    Engage a geotechnical specialist who knows HDD to draw the section along the path and say what may lie between
    the borings.
  kind: prevent
  sets: {geotechnician_engaged: yes}
  cost: {fixed: 400, job_value: 0.004}
  lead_days: 7
  owner: owner
  stage: design
  until: pilot
  trigger: When the logs arrive.
  fallback: Give bidders the raw logs and samples, and ask each how it reads them.

- id: survey_for_buried_debris
  label: Sweep the line with geophysics
  description: >-
    Bring the investigation up to three methods with radar, magnetometry or resistivity along the line, and dig
    trial pits on what they find.
  kind: prevent
  sets: {investigation_methods: {at_least: 3}}
  when: {any: [urban, post_industrial]}
  cost: {fixed: 600, job_value: 0.007}
  lead_days: 7
  owner: owner
  stage: design
  until: tender
  trigger: Once the desk study has shown where to look.
  fallback: Dig out the entry and exit stretches down to natural ground.
  requires: [research_site_history]

- id: drill_trial_bore
  label: Drill a trial bore
  description: >-
    Drill a small hole through the doubtful stretch, log its rate, torque and returns, and grout it up so that it
    cannot carry mud from the main bore.
  kind: prevent
  sets: {trial_bore: yes}
  cost: {fixed: 2500, job_value: 0.05}
  lead_days: 20
  owner: owner
  stage: design
  until: tender
  trigger: When the borings leave doubt that the crossing can be drilled.
  fallback: Make the pilot hole a separate stage of the contract, with a review before reaming.

- id: ready_obstacle_tooling
  label: Keep rock tooling and a sidetrack plan ready
  description: >-
    Put a rock bit and hole opener on standby, and agree beforehand how far the line may move to pass an obstacle.
  kind: limit
  sets: {obstacle_tooling_ready: yes}
  cost: {fixed: 150, job_value: 0.003}
  lead_days: 5
  owner: contractor
  stage: tender
  until: reaming
  trigger: Before the rig is mobilised.
  fallback: Pull back, grout the blind hole and drill again on a new line.

- id: test_mud_with_soil
  label: Test the mud with soil from the site
  description: >-
    Mix the proposed mud with samples of each layer, measure viscosity, filtrate and clay reaction, and adjust the
    recipe. On a small job a jar test and a filter press will do.
  kind: prevent
  sets: {mud_tested_with_soil: yes}
  cost: {fixed: 40, job_value: 0.001}
  lead_days: 3
  owner: contractor
  stage: tender
  until: reaming
  trigger: Before the additives are ordered.
  fallback: Test with the first cuttings from the pilot hole and correct the mix before reaming.

- id: add_collapse_additives
  label: Add wall-support additives to the mud
  description: >-
    Dose a filtration-control polymer for sand, and a sealing agent for gravel or open joints, and check the
    filtrate every shift.
  kind: prevent
  sets: {collapse_additives: yes}
  cost: {fixed: 40, job_value: 0.004}
  lead_days: 3
  owner: contractor
  stage: tender
  until: reaming
  trigger: Before the first batch is mixed.
  fallback: Case or grout the loose layer.
  requires: [test_mud_with_soil, test_mix_water]

- id: grout_loose_layer
  label: Grout the loose or broken stretch
  description: >-
    Inject a weak grout into the worst stretch of sand, gravel or broken rock, and let it set before drilling
    through.
  kind: prevent
  sets: {loose_layer_grouted: yes}
  when: {any: [uniform_sand, loose_granular_layer, fractured_rock, karst, cobbles_or_boulders]}
  cost: {fixed: 5000, job_value: 0.06}
  lead_days: 20
  owner: contractor
  stage: design
  until: pilot
  trigger: When the path cannot avoid a layer that mud will not hold.
  fallback: Case the layer, or move the profile below it.
  side_effects:
    water_supply_damage: Grout can travel to a nearby well, or block the ground that feeds it.

- id: weight_mud_against_inflow
  label: Weight the mud against the groundwater
  description: >-
    Raise the mud density just enough to exceed the measured groundwater head, and check that the cover can bear it.
  kind: prevent
  sets: {weighted_mud: yes}
  when: strong_groundwater
  cost: {fixed: 400, job_value: 0.012}
  lead_days: 4
  owner: contractor
  stage: tender
  until: reaming
  trigger: When the groundwater head is above the mud level, or returns come back thinned.
  fallback: Raise the lower end of the bore, or relieve the head with wells.
  requires: [test_mud_with_soil]
  side_effects:
    fluid_release: Heavier mud holds the hole open, but presses harder on the ground all along it.
    ground_movement: Heavier mud raises the annular pressure and can lift thin or soft cover.

- id: add_clay_inhibitor
  label: Add a clay inhibitor to the mud
  description: >-
    Dose an encapsulating polymer or other inhibitor, with a detergent against balling, at the rate that the soil
    test shows.
  kind: prevent
  sets: {swelling_additives: yes}
  cost: {fixed: 40, job_value: 0.004}
  lead_days: 3
  owner: contractor
  stage: tender
  until: reaming
  trigger: Before the bit enters the clay.
  fallback: Ream larger, pump more and dump the clay-laden mud.
  requires: [test_mud_with_soil, test_mix_water]

- id: wipe_clay_before_pullback
  label: Wipe the clay stretches before pullback
  description: >-
    Run a barrel reamer through the clay until torque and drag stop falling, then pull the pipe without a break.
  kind: prevent
  sets: {clay_wiper_trips: yes}
  cost: {fixed: 100, job_value: 0.01}
  lead_days: 0
  owner: contractor
  stage: reaming
  until: reaming
  trigger: When the last reaming pass shows tight spots or balled tools.
  fallback: Ream one size larger.

- id: fill_overcut
  label: Fill the overcut with grout under thin cover
  description: >-
    Replace the mud round the pipe with a weak cement-bentonite grout where the cover is thin, at a pressure that
    the pipe and the cover can bear.
  kind: prevent
  sets: {overcut_filled: yes}
  cost: {fixed: 700, job_value: 0.015}
  lead_days: 5
  owner: contractor
  stage: design
  until: pullback
  trigger: As soon as the pipe is in.
  fallback: Survey the surface for some months and make good any settlement.

- id: monitor_surface_levels
  label: Survey levels over the bore
  description: >-
    Set survey points on the track, road or structure, agree warning and stop levels, and read them through every
    pass and after pullback.
  kind: limit
  sets: {surface_levels_monitored: yes}
  cost: {fixed: 500, job_value: 0.003}
  lead_days: 5
  owner: contractor
  stage: tender
  until: pullback
  trigger: Take the baseline before the pilot hole starts.
  fallback: Post a lookout over the reamer, with authority to stop the pump.

- id: write_weather_procedure
  label: Write and rehearse a severe weather procedure
  description: >-
    Set the wind, lightning, frost and river limits at which work stops, how the hole and plant are left, and the
    way out for the crew.
  kind: limit
  sets: {weather_procedure: yes}
  cost: {fixed: 60, job_value: 0.0004}
  lead_days: 2
  owner: contractor
  stage: tender
  until: pullback
  trigger: Before the crew comes to site.
  fallback: Stand the crew down whenever a weather warning is issued.

- id: weatherproof_site
  label: Weatherproof the spread and its access
  description: >-
    Mat and drain the pads and roads, cover the stores, and heat the mixing plant and lines if frost is expected.
  kind: prevent
  sets: {site_weatherproofed: yes}
  when: harsh_weather_expected
  cost: {fixed: 400, job_value: 0.008}
  lead_days: 7
  owner: contractor
  stage: tender
  until: reaming
  trigger: When the programme puts the work in a wet or freezing spell.
  fallback: Drain the lines at every stop, or wait for better weather.

- id: raise_pads_above_flood
  label: Raise the pads above flood level
  description: >-
    Build up or bund the rig pad, mud plant, pits and fuel store above the seasonal flood level, with the consent of
    the river authority.
  kind: prevent
  sets: {pads_above_flood_level: yes}
  when: flood_prone
  cost: {fixed: 1200, job_value: 0.012}
  lead_days: 14
  owner: contractor
  stage: design
  until: tender
  trigger: Before the site is set up.
  fallback: Keep transport on call to clear the flood plain when the river warning comes.
