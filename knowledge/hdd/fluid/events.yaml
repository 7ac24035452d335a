defaults: {source: judgement, grade: judgement}

events:
- id: fluid_release
  symbol: e17
  label: Drilling fluid release
  description: Mud escapes from the hole and reaches the surface, a drain or open water. Crews call it a frac-out, or an inadvertent return.
  phases: [pilot, reaming, pullback]
  rate: {value: 0.4286, source: "krechowicz_2021, table 3", grade: published}
  drivers:
    hole_to_come: 2
    fracture_margin_grade: lowers strong
    metres_drilled: 1.3
    far_from_borings: faint
    hole_width: 1.4
    thin_roof: faint
    cover_too_thin: explains
    cover_barely_there: explains
    long_mud_return: explains
    quick_small_bore: lowers explains
    fracture_margin_short: explains
    fracture_expected: explains
    mud_leak_path: moderate
    karst: severe
    fractured_rock: moderate
    gravel_on_path: slight
    earlier_attempt_failed: moderate
    failure_may_repeat: slight
    close_to_parallel_bore: faint
    weighted_mud: slight
    large_elevation_difference: slight
    entry_may_wash_out: slight
    hurried_reaming: faint
    pressure_margin_unproven: faint
    pressure_spikes_unseen: slight
    mud_quality_uncontrolled: faint
    annulus_may_pack_off: faint
    confinement_improved: lowers slight
    leak_paths_plugged: lowers slight
    annular_pressure_rising: strong
    mud_leaving_hole: strong
    circulation_restored: lowers slight
  floors:
    hold_pressure_over_allowable: 0.2
    annular_pressure_rising: 0.15
    mud_leaving_hole: 0.15
    logged_ground_will_split: 0.4
    designer_expects_release: 0.4
    hold_cover_too_thin: 0.4
  causes:
    legal_trouble: 0.08
    water_supply_damage: 0.01
    levee_seepage: 0.06
    hole_lost: 0.01
  consequence:
    cost: {fixed: 130, job_value: 0.006, asset_worth: 250, habitat_worth: 1000}
    delay: {fixed: 0.03, job_days: 0.012, habitat_worth: 0.12}
    spread: 4
    safety: 1
    environment: 1

- id: water_supply_damage
  label: Damage to a water supply
  description: A well, spring or intake is clouded with mud, or loses its water to the bore.
  phases: [pilot, reaming, pullback]
  rate: {value: 0.03}
  drivers:
    water_source_in_reach: 15
    mud_can_reach_water_source: strong
    conduit_to_water_source: strong
    spoil_volume: 1.4
    long_mud_return: explains
    bore_may_drain_aquifer: strong
    deeper_into_aquifer: faint
    grout_near_water_source: slight
    pressure_margin_unproven: faint
    fracture_margin_short: slight
    mud_leaving_hole: strong
    leak_paths_plugged: lowers slight
  causes:
    legal_trouble: 0.07
  consequence:
    cost: {fixed: 25000, job_value: 0.015}
    delay: {fixed: 0.2, job_days: 0.06}
    spread: 4
    safety: 1
    environment: 3

- id: levee_seepage
  label: Seepage under the levee
  description: >-
    The bore or a fracture from it opens a path for water under the levee, which has to be dug out or cut off.
  phases: [pilot, reaming, pullback]
  applies: {any: [{obstacle: levee}, {levees_listed: {above: nothing}}]}
  baseline: {value: 0.015}
  drivers:
    hole_to_come: 1.5
    fracture_margin_grade: lowers moderate
    cover_under_levee: lowers strong
    hole_width: faint
    permeable_layer: moderate
    strong_groundwater: slight
    annulus_grouted: lowers strong
  causes:
    legal_trouble: 0.08
  consequence:
    cost: {job_value: 0.015, asset_worth: 2000}
    delay: {fixed: 2, job_days: 0.1}
    spread: 5
    safety: 4
    environment: 2

- id: contaminated_returns
  label: Contaminated returns
  description: The mud brings up fuel, tar, leachate or gas, and all of it has to be handled as hazardous waste.
  phases: [pilot, reaming, pullback]
  baseline: {value: 0.003}
  drivers:
    ground_is_dirty: 200
    post_industrial: strong
    metres_drilled: slight
    desk_study_done: lowers faint
  consequence:
    cost: {fixed: 1200, hole_volume: 250}
    delay: {fixed: 0.2, job_days: 0.08}
    spread: 3
    safety: 2
    environment: 3
