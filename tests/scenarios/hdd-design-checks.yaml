# The pull, the rig, the mud and the pipe in service. A job that is `like` another has every question at its best.

# The rig
- id: tiny-rig
  says: A 100 kN rig cannot pull 2 km of 36 in steel, whatever its wall and path.
  # Mud drag alone is π × 0.914 m × 172 Pa × 2,000 m = 990 kN.
  like: sound-river-crossing
  answers: {bore_length: 2000 m, pipe_diameter: 36 in, bend_radius: 1100 m, rig_pull: 100 kN, wall_thickness: unknown,
    steel_yield: unknown}
  expect: {verdict: stop, feasibility: not feasible, broken: [hold_rig_too_weak], open: [hold_pipe_overstressed],
    calculated: {least_pull_load: [990, 1200]}}

- says: A 100 kN rig cannot even pull its own rods through 2 km, so the pipe need not be known.
  # 95 N/m × 2,000 m = 190 kN.
  answers: {bore_length: 2000 m, rig_pull: 100 kN}
  expect: {verdict: stop, broken: [hold_rig_too_weak], calculated: {rig_load: [189, 191]}}

- says: A rig that can pull the heaviest plausible pipe is cleared with no wall, but the pipe is not.
  like: tiny-rig
  answers: {rig_pull: 9000 kN}
  expect: {verdict: incomplete, cleared: [hold_rig_too_weak], open: [hold_pipe_overstressed]}

- says: A rig that can pull some plausible pipes and not others stays open.
  like: tiny-rig
  answers: {rig_pull: 2000 kN}
  expect: {verdict: incomplete, open: [hold_rig_too_weak]}

- says: A rig that can pull the load, with less than half as much again in hand, is a condition.
  like: sound-river-crossing
  answers: {rig_pull: 550 kN}
  expect: {verdict: conditions, cleared: [hold_rig_too_weak], failed_checks: [rig_margin]}

- says: A MAXI is not a go until its pipe and its rig have been checked.
  like: sound-river-crossing
  answers: {rig_pull: unknown, wall_thickness: unknown, steel_yield: unknown}
  expect: {verdict: incomplete, feasibility: not known, open: [hold_rig_too_weak, hold_pipe_overstressed]}

- says: A MIDI needs neither check.
  like: sound-highway-crossing
  expect: {verdict: go, not checked: [hold_rig_too_weak, hold_pipe_overstressed, hold_path_through_service]}

- says: A check that has been begun is open until it runs, even on a MIDI.
  like: sound-highway-crossing
  answers: {steel_yield: 359 MPa}
  expect: {verdict: incomplete, open: [hold_pipe_overstressed]}

- id: drawn-creek
  says: A 16 in steel line drawn 20 m deep under a creek is a go.
  like: sound-river-crossing
  answers:
    {bore_length: 760 m, max_depth: 20 m, entry_angle: 12 deg, exit_angle: 10 deg, bend_radius: 550 m,
    cover_under_obstacle: unknown, obstacle_start: 180 m, obstacle_end: 290 m, water_depth: 4 m,
    ground_surface: [{chainage: -60, depth: 0}, {chainage: 180, depth: 0}, {chainage: 215, depth: 8},
      {chainage: 255, depth: 8.5}, {chainage: 290, depth: 0}, {chainage: 820, depth: 0}],
    soil_layers: [{top: 0, bottom: 3, soil: clay, unit_weight: 18.5, cohesion: 40, friction_angle: 0, shear_modulus: 5 MPa},
      {top: 3, bottom: 14, soil: silt, unit_weight: 18, cohesion: 0, friction_angle: 27, shear_modulus: 4 MPa},
      {top: 14, bottom: 30, soil: sand, unit_weight: 20, cohesion: 0, friction_angle: 34, shear_modulus: 20 MPa}],
    pipe_diameter: 406.4 mm, wall_thickness: 9.5 mm, steel_yield: 359 MPa, pullback_mud_density: 1400 kg/m^3,
    ballasting_used: no, rig_pull: 1100 kN, rod_diameter: 127 mm, rod_bend_limit: 150 m, pilot_diameter: 270 mm,
    pump_rate: 900 L/min, mud_density: 1150 kg/m^3, mud_viscosity: 15 cP, mud_yield_point: 10 Pa}
  expect: {verdict: go, feasibility: feasible}

- says: Leaving out the wall does not clear a 100 kN rig on a drawn path.
  # Mud drag alone is π × 0.406 m × 172 Pa × 760 m = 167 kN.
  like: drawn-creek
  answers: {rig_pull: 100 kN, wall_thickness: unknown}
  expect: {verdict: stop, broken: [hold_rig_too_weak], calculated: {least_pull_load: [167, 210]}}

- says: Leaving out the diameter does not clear a path through a gas line.
  like: drawn-creek
  answers: {pipe_diameter: unknown, known_utilities: [{chainage: 40, depth_below_ground: 8.4, kind: gas, diameter: 160 mm}]}
  expect: {verdict: incomplete, open: [hold_path_through_service, hold_pipe_overstressed, hold_rig_too_weak]}

- id: half-a-bore
  says: Stations that end 20 m down are not a whole bore, and clear neither the rig nor the pipe.
  like: sound-river-crossing
  answers: {pipe_diameter: 406.4 mm, wall_thickness: 9.5 mm, bend_radius: 600 m, max_depth: 20 m, rig_pull: 900 kN,
    path_stations: [{chainage: 0, depth: 0}, {chainage: 38, depth: 8}, {chainage: 76, depth: 14.4},
      {chainage: 113, depth: 18.4}, {chainage: 152, depth: 20}, {chainage: 228, depth: 20}]}
  expect: {verdict: incomplete, open: [hold_rig_too_weak, hold_pipe_overstressed], notes: [only part of the bore]}

# The pipe during pullback
- says: A 3 mm wall on an empty 30 in pipe collapses at 28 m, on any path.
  # It buckles at 0.88 E (t/D)² = 2.7 MPa, and the mud puts 50 MPa of hoop stress in it.
  like: sound-river-crossing
  answers: {wall_thickness: 3 mm, ballasting_used: no}
  expect: {verdict: stop, broken: [hold_pipe_overstressed], calculated: {pipe_margin: [0.03, 0.04]}}

- id: pvc-main
  says: PVC stays open until its maker's safe pull is given.
  like: sound-highway-crossing
  answers: {pipe_material: pvc, pipe_product: water, wall_thickness: 23 mm, rig_pull: 450 kN}
  expect: {verdict: incomplete, open: [hold_pipe_overstressed], cleared: [hold_rig_too_weak]}

- says: PVC within its maker's safe pull is a go.
  like: pvc-main
  answers: {allowable_pull: 400 kN}
  expect: {verdict: go}

- says: Ductile iron is stopped if its joints cannot take even the drag of the mud.
  # π × 0.324 m × 172 Pa × 280 m = 49 kN.
  like: pvc-main
  answers: {pipe_material: ductile_iron, wall_thickness: 7 mm, allowable_pull: 40 kN}
  expect: {verdict: stop, broken: [hold_pipe_overstressed]}

- says: Other pipe needs its maker's limit on outside pressure too.
  like: pvc-main
  answers: {pipe_material: other, allowable_pull: 900 kN}
  expect: {verdict: incomplete, open: [hold_pipe_overstressed]}

- says: Other pipe within both of its maker's limits is cleared.
  like: pvc-main
  answers: {pipe_material: other, allowable_pull: 900 kN, allowable_outside_pressure: 500 kPa, pipe_weight: 30 kg/m}
  expect: {cleared: [hold_pipe_overstressed, hold_rig_too_weak]}

- id: shallow-duct
  says: An everyday DR 17 duct, 1.5 m deep, is not overstressed.
  answers: {size: MINI, ground: sand, obstacle: street, bore_length: 60 m, max_depth: 1.5 m, entry_angle: 10 deg,
    exit_angle: 10 deg, bend_radius: 50 m, pipe_material: polyethylene, pipe_diameter: 110 mm, wall_thickness: 6.6 mm}
  expect: {verdict: incomplete, cleared: [hold_pipe_overstressed, hold_pipe_collapses]}

- says: The same duct, with every question at its best and no path drawn, is a go.
  like: sound-street-duct
  answers: {bore_length: 60 m, max_depth: 1.5 m, wall_thickness: 6.6 mm, rig_pull: 45 kN}
  expect: {verdict: go, cleared: [hold_pipe_overstressed, hold_pipe_collapses, hold_rig_too_weak]}

- says: A mini rig gets the mini method, which gives 2,742 lbf for 600 ft of 4.5 in pipe.
  # 600 ft × 7.8 lb/ft ÷ 3 × 1.6^1.2, or 12.2 kN. Mud of 1,445 kg/m³ gives that uplift.
  like: shallow-duct
  answers: {bore_length: 600 ft, max_depth: 10 ft, entry_angle: 12 deg, exit_angle: 12 deg, rod_diameter: 2 in,
    pipe_diameter: 4.5 in, wall_thickness: 0.409 in, pullback_mud_density: 1445 kg/m^3}
  expect: {calculated: {pull_load: [12.14, 12.26]}, notes: [mini rigs]}

# After installation
- id: deep-polyethylene
  says: DR 11 at 35 m goes in when ballasted, and would collapse once emptied.
  # 2 × 193 MPa × 0.77 ÷ (0.7975 × 10.01³) = 371 kPa, under 1,440 × 9.81 × 35 = 494 kPa.
  like: sound-river-crossing
  answers: {obstacle: highway, pipe_material: polyethylene, polyethylene_grade: PE4710, pipe_diameter: 315 mm,
    wall_thickness: 28.6 mm, steel_yield: unknown, bore_length: 600 m, max_depth: 35 m, bend_radius: 300 m,
    ballast_fill: 100 percent}
  expect: {verdict: stop, broken: [hold_pipe_collapses], cleared: [hold_pipe_overstressed],
    calculated: {empty_pipe_factor: [0.745, 0.755]}, plan_holds: [thicken_wall]}

- says: The same pipe is sound if it is never drained.
  # 371 kPa ÷ (440 × 9.81 × 35 = 151 kPa).
  like: deep-polyethylene
  answers: {pipe_product: water, pipe_kept_full: yes}
  expect: {cleared: [hold_pipe_collapses], failed_checks: [], calculated: {empty_pipe_factor: [2.44, 2.47]}}

- says: At 20 m it stands empty, but without the factor of 2.
  like: deep-polyethylene
  answers: {max_depth: 20 m}
  expect: {verdict: conditions, failed_checks: [empty_pipe_margin], calculated: {empty_pipe_factor: [1.30, 1.33]}}

- says: At 20 m medium-density pipe, a quarter less stiff, collapses.
  like: deep-polyethylene
  answers: {max_depth: 20 m, polyethylene_grade: PE80}
  expect: {verdict: stop, broken: [hold_pipe_collapses], calculated: {empty_pipe_factor: [0.98, 0.99]}}

- says: Where the grade decides the matter, it has to be given.
  like: deep-polyethylene
  answers: {max_depth: 20 m, polyethylene_grade: unknown}
  expect: {verdict: incomplete, open: [hold_pipe_collapses]}

- id: steel-at-100-bar
  says: X65 of 15.9 mm carries 100 bar.
  # The hoop stress is 10 × 762 ÷ 31.8 = 240 MPa, and 0.72 × 448 = 323 MPa is allowed.
  like: sound-river-crossing
  answers: {operating_pressure: 100 bar, design_code: us}
  expect: {verdict: go, cleared: [hold_overstressed_in_service], calculated: {operating_margin: [1.34, 1.35]}}

- says: It does not carry 150 bar.
  like: steel-at-100-bar
  answers: {operating_pressure: 150 bar}
  expect: {verdict: stop, broken: [hold_overstressed_in_service], calculated: {operating_margin: [0.89, 0.90]}}

- says: Nor does it carry 100 bar round its bends when it runs 80 degrees warmer.
  # 240 − (72 − 187 − 80) = 435 MPa, and 0.9 × 448 = 403 MPa is allowed.
  like: steel-at-100-bar
  answers: {temperature_rise: 144 degF}
  expect: {verdict: stop, calculated: {operating_margin: [0.92, 0.93]}}

- says: A pressure that only some steels can carry waits for the grade.
  like: steel-at-100-bar
  answers: {steel_yield: unknown}
  expect: {verdict: incomplete, open: [hold_overstressed_in_service]}

# Hydrofracture
- says: Clay's undrained strength and drained angle are not added, which would give 2.20.
  answers: {size: MIDI, obstacle: highway, bore_length: 250 m, max_depth: 8 m, entry_angle: 12 deg,
    exit_angle: 12 deg, bend_radius: 150 m, water_depth: 1 m,
    soil_layers: [{top: 0, bottom: 20, soil: clay, unit_weight: 18, cohesion: 40, friction_angle: 25, shear_modulus: 4 MPa}]}
  expect: {failed_checks: [fracture_margin], calculated: {fracture_safety_factor: [1.08, 1.10]}, notes: [the weaker is used]}

- says: A levee needs a safety factor of 2, even if the project asks for less.
  like: drawn-creek
  answers: {obstacle: levee, required_fracture_factor: 1.5}
  expect: {verdict: [stop, conditions], failed_checks: [fracture_margin], calculated: {fracture_factor_wanted: [2, 2]}}

- says: Our own pass does not cancel a release that the designer predicts.
  like: drawn-creek
  answers: {seepage_predicted: yes}
  expect: {verdict: stop, broken: [hold_release_predicted]}

- says: Mud figures with no path to try them on leave the check open.
  like: sound-highway-crossing
  answers: {pump_rate: 900 L/min, mud_yield_point: 40 Pa, seepage_predicted: unknown}
  expect: {verdict: incomplete, open: [hold_release_predicted]}
