# What the calculators take where a project is silent.
defaults: {source: judgement, grade: judgement}

reference_tables:
- id: rig_classes
  label: >-
    The usual tooling of each class of rig, the longest bore that is taken to be of that class, and the length times
    diameter of its jobs
  units: {pilot_diameter: mm, rod_diameter: mm, pump_rate: L/min, rod_radius: m, longest_bore: m,
    least_bulk: m^2, usual_bulk: m^2, greatest_bulk: m^2, rod_length: m, steering_tolerance: m, least_pull: kN}
  rows:
    MINI: {pilot_diameter: 110, rod_diameter: 60, pump_rate: 100, rod_radius: 25, longest_bore: 200,
      least_bulk: 0, usual_bulk: 12, greatest_bulk: 12, rod_length: 3.048, steering_tolerance: 0.2, least_pull: 0}
    MIDI: {pilot_diameter: 165, rod_diameter: 89, pump_rate: 400, rod_radius: 60, longest_bore: 600,
      least_bulk: 50, usual_bulk: 80, greatest_bulk: 105, rod_length: 6.096, steering_tolerance: 0.5, least_pull: 180}
    MAXI: {pilot_diameter: 250, rod_diameter: 127, pump_rate: 1500, rod_radius: 150, longest_bore: 10000,
      least_bulk: 420, usual_bulk: 420, greatest_bulk: 25000, rod_length: 9.6, steering_tolerance: 1, least_pull: 450}
- id: usual_muds
  label: >-
    The returns while the pilot is drilled, how much heavier they are behind a reamer, and the mud, heavy with cuttings,
    through which the pipe is pulled
  units: {density: kg/m^3, extra_density: kg/m^3, plastic_viscosity: cP, yield_point: Pa}
  rows:
    pilot: {density: 1200, plastic_viscosity: 20, yield_point: 12}
    reaming: {extra_density: 100}
    pullback: {density: 1440}
- id: cautious_soils
  label: The soft or loose end of each soil; clay and peat are undrained, and what is unclassified may be either
  units: {unit_weight: kN/m^3, cohesion: kPa, friction_angle: deg, shear_modulus: MPa}
  rows:
    clay: {unit_weight: 17, cohesion: 25, friction_angle: 0, shear_modulus: 2.5}
    silt: {unit_weight: 17.5, cohesion: 0, friction_angle: 26, shear_modulus: 2.5}
    sand: {unit_weight: 18, cohesion: 0, friction_angle: 30, shear_modulus: 5}
    gravel: {unit_weight: 19, cohesion: 0, friction_angle: 32, shear_modulus: 10}
    fill: {unit_weight: 16, cohesion: 0, friction_angle: 25, shear_modulus: 1.5}
    peat: {unit_weight: 11, cohesion: 8, friction_angle: 0, shear_modulus: 0.3}
    rock: {unit_weight: 22}
    unclassified: {unit_weight: 14, cohesion: 8, friction_angle: 25, shear_modulus: 0.3}
- id: pipe_materials
  label: The customary bend radius of each pipe, in diameters, and the lowest common grade of steel line pipe
  units: {lowest_yield: MPa}
  rows:
    steel: {radius_in_diameters: 1200, lowest_yield: 241}
    polyethylene: {radius_in_diameters: 40}
    pvc: {radius_in_diameters: 300}
    ductile_iron: {radius_in_diameters: 300}
    other: {radius_in_diameters: 300}
- id: pipe_rings
  label: >-
    Each pipe in service: its long-term modulus, Poisson's ratio, ovality and factor on collapse; and the hoop stress allowed in iron. The
    modulus of polyethylene is the published one for PE4710 at 100 years
  units: {modulus: psi, allowed_hoop: MPa}
  rows:
    polyethylene: {modulus: 28000, poisson: 0.45, ovality: 0.03, factor: 2}
    pvc: {modulus: 140000, poisson: 0.38, ovality: 0.03, factor: 2}
    steel: {modulus: 29000000, poisson: 0.3, ovality: 0.03, factor: 1.5}
    ductile_iron: {modulus: 24000000, poisson: 0.28, ovality: 0.03, factor: 1.5, allowed_hoop: 145}
- id: plastic_grades
  label: >-
    Each plastic at about 20 °C: its long-term strength and its design stress for water, in US and in ISO practice; the US's
    higher factor for gas in small pipe; and whether its name is ISO's. The water stresses of PE4710 and PE3608 are the
    Plastics Pipe Institute's, and PE100's figures are the PE100+ Association's. The rest is recalled, and a grade under the
    other code takes the figures of its nearest match
  units: {us_strength: psi, us_water: psi, iso_strength: MPa, iso_water: MPa}
  rows:
    PE4710: {us_strength: 1600, us_water: 1000, iso_strength: 10, iso_water: 8, small_gas_factor: 0.4, named_by_iso: 0}
    PE100: {us_strength: 1600, us_water: 1000, iso_strength: 10, iso_water: 8, named_by_iso: 1}
    PE3608: {us_strength: 1600, us_water: 800, iso_strength: 8, iso_water: 6.4, named_by_iso: 0}
    PE80: {us_strength: 1250, us_water: 630, iso_strength: 8, iso_water: 6.4, named_by_iso: 1}
    PE2708: {us_strength: 1250, us_water: 800, iso_strength: 8, iso_water: 6.4, small_gas_factor: 0.4, named_by_iso: 0}
    PVC: {us_strength: 4000, us_water: 2000, iso_strength: 25, iso_water: 12.5, named_by_iso: 0}
  source: ppi_comparison
  grade: judgement
- id: plastic_gas_limits
  label: >-
    Gas in plastic pipe: the design factor, and the cap on the pressure. The US raises its cap for polyethylene up to 12 in.
    ISO's factor is the PE100+ Association's coefficient of 2, and its cap of 10 bar is recalled
  units: {cap: psi, small_cap: psi, small_pipe: in}
  rows:
    us: {factor: 0.32, cap: 100, small_cap: 125, small_pipe: 12.76}
    iso: {factor: 0.5, cap: 145.04}
  source: cfr_192, section 192.121
  grade: judgement
- id: plastic_derating
  label: >-
    The share of its rating that plastic loses for each kelvin, past the rise that brings a buried pipe to 20 °C; and the
    greatest rise that is rated
  rows:
    polyethylene: {loss: 0.013, free_rise: 5, greatest_rise: 45}
    pvc: {loss: 0.018, free_rise: 5, greatest_rise: 45}
- id: us_gas_factors
  label: >-
    The US design factor of a steel gas line in each class of location, and where it crosses a public road or a railway with no
    casing. The 0.5 for such a crossing in class 2 is recalled
  rows:
    class_1: {general: 0.72, uncased_crossing: 0.6}
    class_2: {general: 0.6, uncased_crossing: 0.5}
    class_3: {general: 0.5, uncased_crossing: 0.5}
    class_4: {general: 0.4, uncased_crossing: 0.4}
  source: cfr_192, section 192.111
  grade: published
- id: iso_gas_factors
  label: >-
    The same in ISO practice, where a major crossing is a main road, a railway, a flood defence or open water, cased or not.
    They are recalled from ISO 13623, matched to the US classes, and held to 0.72
  rows:
    class_1: {general: 0.72, major_crossing: 0.67}
    class_2: {general: 0.67, major_crossing: 0.67}
    class_3: {general: 0.55, major_crossing: 0.55}
    class_4: {general: 0.45, major_crossing: 0.45}
- id: us_steel_grades
  label: The grades of line pipe whose yield strength marks a line as designed in US practice
  units: {yield: ksi}
  rows:
    B: {yield: 35}
    X42: {yield: 42}
    X46: {yield: 46}
    X52: {yield: 52}
    X56: {yield: 56}
    X60: {yield: 60}
    X65: {yield: 65}
    X70: {yield: 70}
    X80: {yield: 80}
- id: design_factors
  label: The factors on hydrofracture and on the rig's pull, and the cover under which an end is left to containment
  units: {end_zone_cover: m}
  rows:
    hydrofracture: {factor: 1.5, end_zone_cover: 12}
    rig: {factor: 1.5}
- id: groundwater
  label: >-
    The clay, silt or peat that holds water under pressure beneath it; and the excess head of water that is too small to
    bring in ground, near an end where the head is shallow
  units: {sealing_thickness: m, harmless_head: m, shallow_head: m}
  rows:
    usual: {sealing_thickness: 1, harmless_head: 0.5, shallow_head: 5}
- id: feature_kinds
  label: >-
    For each choice of obstacle, in the same order: the least cover that can be drilled, as a floor and in diameters of the
    hole; whether it is wet, is open water, and is harmed by mud; and how grave it would be to disturb
  units: {floor: m}
  rows:
    river: {floor: 1.5, diameters: 4, wet: 1, open_water: 1, harmed: 1, gravity: 8}
    channel: {floor: 1, diameters: 3, wet: 1, open_water: 1, harmed: 1, gravity: 4}
    reservoir: {floor: 1.5, diameters: 4, wet: 1, open_water: 1, harmed: 1, gravity: 9}
    sea: {floor: 1.5, diameters: 4, wet: 1, open_water: 1, harmed: 1, gravity: 7}
    wetland: {floor: 1, diameters: 3, wet: 1, open_water: 0, harmed: 1, gravity: 6}
    railway: {floor: 2, diameters: 4, wet: 0, open_water: 0, harmed: 0, gravity: 10}
    highway: {floor: 1, diameters: 3, wet: 0, open_water: 0, harmed: 0, gravity: 5}
    street: {floor: 0.6, diameters: 2.5, wet: 0, open_water: 0, harmed: 0, gravity: 2}
    landfill: {floor: 0.6, diameters: 2.5, wet: 0, open_water: 0, harmed: 0, gravity: 3}
    other: {floor: 0.6, diameters: 2.5, wet: 0, open_water: 0, harmed: 0, gravity: 1}
    none: {floor: 0.3, diameters: 2, wet: 0, open_water: 0, harmed: 0, gravity: 0}
    levee: {floor: 6, diameters: 6, wet: 0, open_water: 0, harmed: 1, gravity: 12}
    runway: {floor: 2, diameters: 4, wet: 0, open_water: 0, harmed: 0, gravity: 11}
- id: consistencies
  label: The weak end of what each word in a log stands for
  units: {cohesion: kPa, friction_angle: deg, shear_modulus: MPa}
  rows:
    very_soft: {cohesion: 10}
    soft: {cohesion: 20}
    firm: {cohesion: 35}
    stiff: {cohesion: 60}
    very_stiff: {cohesion: 110}
    hard: {cohesion: 200}
    very_loose: {friction_angle: 27, shear_modulus: 1.5}
    loose: {friction_angle: 28.5, shear_modulus: 2.5}
    medium_dense: {friction_angle: 30, shear_modulus: 5}
    dense: {friction_angle: 35, shear_modulus: 12}
    very_dense: {friction_angle: 39, shear_modulus: 20}
- id: soil_correlations
  label: >-
    From blow counts and cone resistance to strength. Stroud's 4.4 kPa a blow is for plastic clay, and the cone factor is
    in the usual range of 10 to 20; both are second-hand. The stiffnesses and the caps are judgement
  units: {strength_a_blow: kPa, modulus_a_blow: MPa, least_strength: kPa, least_modulus: MPa, greatest_angle: deg,
    less_for_fines: deg, submerged_weight: kN/m^3}
  rows:
    usual: {strength_a_blow: 4.4, cone_factor: 17, most_blows: 50, modulus_a_blow: 0.45, modulus_over_cone: 1.1, rigidity: 100,
      least_strength: 5, least_modulus: 1, greatest_angle: 42, less_for_fines: 3, submerged_weight: 9}
- id: rock_limit
  label: >-
    The share of its compressive strength that a rock mass holds in tension, and the strength taken where a layer gives
    none: a share of the answer, which is from the top of the tests, or else a cautious one
  units: {cautious_strength: MPa, greatest_tension: MPa}
  rows:
    usual: {sound_share: 0.05, jointed_share: 0.02, greatest_tension: 2, low_over_high: 0.5, cautious_strength: 10}
- id: release_places
  label: >-
    Where releases fall. The doubt is the standard deviation of the log of the safety factor, and tends to double far from
    any boring. An end counts for less, since the pump is eased there; open paths may lie anywhere, and thin out with cover
  units: {doubling_distance: m, sealing_cover: m}
  rows:
    usual: {doubt_at_boring: 0.25, doubling_distance: 150, weight_of_end: 0.3, weight_of_open_paths: 0.5, sealing_cover: 12}
- id: carrying_muds
  label: The least yield point that carries the cuttings of each soil, and the share of the path from which a soil counts
  units: {yield_point: Pa}
  rows:
    fine: {yield_point: 5}
    sand: {yield_point: 7, share: 0.1}
    rock: {yield_point: 7, share: 0.1}
    gravel: {yield_point: 12, share: 0.1}
- id: design_practice
  label: >-
    What a design keeps to. The angles at the rig, and the steepest exit for large steel, are Najafi's (page 192); the
    rest is judgement. Each end has so many straight rods, since the head will not steer until it is well in the ground
  units: {flattest_at_rig: deg, steepest_at_rig: deg, flattest_at_pipe: deg, steepest_for_large_steel: deg,
    steepest_for_steel: deg, steepest_for_plastic: deg, large_pipe: mm, shallowest: m}
  rows:
    usual: {flattest_at_rig: 8, steepest_at_rig: 20, flattest_at_pipe: 5, steepest_for_large_steel: 10, steepest_for_steel: 14,
      steepest_for_plastic: 18, large_pipe: 400, shallowest: 0.6, room_on_radius: 1.1, widest_radius: 4, thinnest_steel: 64,
      thickest_wall: 7, least_of_usual_rig: 0.5, straight_rods: 2}
- id: design_search
  label: >-
    How far a design is sought. With no logs to end it, the depth below the lowest ground is tried to the greatest of a share
    of the length, a multiple of each feature's cover, and a least depth. Where nothing fits the workspace, the ends are
    tried some way beyond it. Radii are tried to a multiple of the tightest, or of a small radius if that is more
  units: {usual_cover: m, least_depth: m, greatest_depth: m, beyond_the_ends: m, small_radius: m}
  rows:
    usual: {depth_in_lengths: 0.12, depth_in_covers: 1.5, usual_cover: 12, least_depth: 5, greatest_depth: 300,
      beyond_the_ends: 30, small_radius: 50}
- id: path_checks
  label: >-
    When a drawn path and the other answers describe the same bore. An end may lie in a pit. A share of the path may lie
    beyond the survey, and more if the entry is placed on purpose. A length and a radius agree within a share, and a drawn
    cover down to a share of the stated one. A service further than this beyond an end has the wrong chainage
  units: {deepest_pit: m, furthest_service: m}
  rows:
    usual: {deepest_pit: 3, unsurveyed: 0.05, unsurveyed_if_placed: 0.25, same_length: 0.05, same_radius: 0.1,
      same_cover: 0.95, furthest_service: 100}
- id: undrawn_path
  label: >-
    The usual shape of a bore that is not drawn: the angle at its ends, its turn down and up, and the run of a leg in depths.
    A share of its length lies in the lowest part of its depth. Its mud has furthest to return at the far side of the
    obstacle, a share of the way along, and an intersect shortens that. It may bend to a share of the customary radius, and
    is taken as steel if it is too wide to be coiled
  units: {angle: deg, turning: rad, widest_coiled: m}
  rows:
    usual: {angle: 12, turning: 0.4, leg_in_depths: 9, level_run: 0.6, lowest_part: 0.4, far_side: 0.65,
      saved_by_intersect: 0.4, tightest_share: 0.6666666666666667, widest_coiled: 0.33}
- id: boring_logs
  label: >-
    How logs are joined. The top of a log may be missing, as topsoil often is. Borings closer than a distance stand at one
    place. Layers further apart in level than a distance, plus a dip, are not the same layer. A short boring need not be
    drilled again if a deep one stands within a share of the spacing
  units: {unlogged_top: m, same_place: m, level_apart: m}
  rows:
    usual: {unlogged_top: 0.5, same_place: 1, level_apart: 3, steepest_dip: 0.05, near_in_spacings: 0.2}
- id: ground_crossed
  label: >-
    A bore meets the ground that lies within a share of its depth, above and below. Logs that show less than a share of the
    path do not say what it runs through. A log usually goes some way below the path, or for a shallow bore a part of its depth
  units: {usual_below: m}
  rows:
    usual: {wander: 0.05, least_logged: 0.6, usual_below: 3, depth_over_below: 6}
- id: pressure_checks
  label: >-
    Hydrofracture along the path. The end zones reach no deeper than a share of the greatest cover, so that some of a shallow
    bore is judged. A stated cover with no place holds where the path is within a band of its lowest. The weakest stretch
    takes in what is nearly as weak, and a margin under the close one is pointed out to the crew
  units: {lowest_band: m}
  rows:
    usual: {deepest_end_zone: 0.6666666666666667, lowest_band: 0.25, as_weak: 1.05, close_margin: 1.1}
- id: pull_methods
  label: >-
    Where the methods for the pull hold. Stations are only part of a bore whose stated length is more than a multiple of
    theirs. A short curve in plan is taken up by the clearance in the hole. ASTM F1962 is used while the path turns little more
    than down and up, and the step between its ends is at most a share of its depth
  rows:
    usual: {longest_over_drawn: 1.1, shortest_curve_in_diameters: 50, most_turning: 1.25, most_step: 0.5}
- id: plastic_walls
  label: The dimension ratio of a wall as thick as any that plastic pipe is sold with
  rows:
    usual: {thickest_ratio: 5}
- id: shallow_crossing
  label: >-
    The ground that a drive from a pit would meet: the band below the lowest ground in which it usually lies, and the deepest
    that it goes. A soil is the main one from a share of that band, and a seam counts from a smaller share
  units: {drive_from: m, drive_to: m, deepest_drive: m}
  rows:
    usual: {drive_from: 1.5, drive_to: 6, deepest_drive: 10, main_share: 0.7, seam_share: 0.03}
- id: design_shares
  label: >-
    What each measure adds to the price of the drilling, as its action does. Thinning and cleaning are for a mud with half
    the usual yield point or density. The far side stands for the access that the project did not plan on
  rows:
    usual: {thinning: 0.02, cleaning: 0.3, intersect: 0.05, ballast: 0.012, casing: 0.015, far_side: 0.01}
- id: pass_weights
  label: >-
    The share of each kind of risk that a quiet pass puts behind: meeting new ground, keeping the hole open, and the pull.
    Some always remains
  rows:
    new_ground: {pilot: 0.65, reaming: 0.25, pullback: 0.05}
    open_hole: {pilot: 0.4, reaming: 0.35, pullback: 0.2}
    pull: {pilot: 0, reaming: 0, pullback: 0.8}
- id: log_trends
  label: >-
    How a rise in a gauge is told from noise. The scatters are shares of a reading: that assumed at first, which counts as
    so many joints, and the least that is believed. A reading so many standard deviations high is suspect, or is sure. The
    fit drifts by a share of its first doubt at each joint. A rise is over after the quiet joints, and is the new normal
    after the level ones
  rows:
    usual: {first_scatter: 0.04, first_scatter_joints: 4, least_scatter: 0.012, scatter_joints: 40, suspect: 2.2, sure: 3.2,
      drift: 0.02, settled_spread: 1.5, quiet_joints: 3, level_joints: 10, rate_joints: 6, forecast_after_joints: 5}
- id: log_priors
  label: >-
    What is believed of a gauge before the log: the weight of each shape that its reading is fitted to, and the standard
    deviation of that weight. The pressure's zero is in Pa
  rows:
    pressure: {head: 1, loss: 1, zero: 0}
    pressure_doubt: {head: 0.12, loss: 0.6, zero: 12000}
    pressure_without_design: {head: 1, loss: 1, zero: 0}
    pressure_without_design_doubt: {head: 0.12, loss: 1.8, zero: 36000}
    torque: {level: 1, growth: 0.3}
    torque_doubt: {level: 0.6, growth: 1.2}
    pull: {design: 0.7, growth: 0.3, level: 0.3}
    pull_doubt: {design: 0.6, growth: 0.6, level: 0.8}
    pull_without_design: {design: 0, growth: 0.7, level: 0.8}
    pull_without_design_doubt: {design: 0.6, growth: 1.5, level: 0.8}
- id: log_mud
  label: >-
    How a log's pressure is read. The loss is for a job with no drawn path. Below the depth, a gauge that reads under a
    share of the head of water is dead. A pressure has collapsed if it falls to a share of what was expected so many joints
    before, short of the last part of the hole. The factors bound what a log may teach of the mud's head and loss
  units: {gauge_step: kPa, loss: Pa/m, dead_below: m}
  rows:
    usual: {gauge_step: 3, loss: 600, dead_share: 0.3, dead_below: 3, fallen_share: 0.7, fall_joints: 4, fall_within: 0.9,
      least_limit_share: 0.05, least_head_factor: 0.6, most_head_factor: 2, least_loss_factor: 0.1, most_loss_factor: 10,
      full_returns: 0.95}
- id: log_loads
  label: >-
    How a log's torque and pull are read. A hole of unknown length is taken to have so many joints. A gauge's step is a
    share of its first readings. With no design, the pull grows by so many times its start; with one, it starts at the
    design's over that number, and its gauge's step is of at least a share of the design's
  rows:
    usual: {hole_joints: 60, first_joints: 3, recent_joints: 10, gauge_step: 0.015, pull_growth: 3, least_of_design: 0.25}
- id: log_survey
  label: >-
    How a log's survey is read, in joints: those that give the bearing, a start so far in that it is tied to the plan, a gap
    that leaves the position a guess, and the break that a stretch of trouble may have. The depth wanders by a share of
    what the line does. A log that runs so many times the bore's length is questioned
  rows:
    usual: {bearing_joints: 3, late_start: 2.5, longest_gap: 4.5, stretch_gap: 2, upright_wander: 0.5, too_long: 1.1}
