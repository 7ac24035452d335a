# What `borewise design` reads: the bounds of its choices, what a trial has in hand, and its price. The prices are those
# of the matching actions.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: trial_exit, value: 0, unit: m, label: the chainage of the exit that a design is trying}
- {id: trial_entry_slope, value: 0, label: the steepness of the entry that a design is trying}
- {id: trial_exit_slope, value: 0, label: the steepness of the exit that a design is trying}
- {id: trial_entry_width, value: 0, label: the width of the entry curve that a design is trying}
- {id: trial_exit_width, value: 0, label: the width of the exit curve that a design is trying}
- {id: trial_tooling, value: -1, label: the class of tooling that a design is trying}
- {id: cover_asked, value: 0, unit: m, label: the cover that a project gave before its path was designed}
- {id: pipe_price, value: 2.5, unit: money, label: the price of a kilogram of pipe}
- {id: rig_price, value: 30, unit: money, label: the price of each kilonewton of a rig}
- {id: second_rig_price, value: 60000, unit: money, label: the price of bringing a second rig}
- {id: ballast_price, value: 3000, unit: money, label: the price of setting up to ballast}
- {id: casing_price, value: 4000, unit: money, label: the price of setting up to drive a casing}
- {id: casing_metre_price, value: 250, unit: money, label: the price of a metre of casing}
- {id: room_on_radius, value: 1.1, label: the margin on the radius that leaves room to steer}
- {id: least_intersect, value: 500, unit: m, label: the shortest bore for which an intersect is tried}
- {id: least_cased, value: 150, unit: m, label: the shortest bore for which a casing is tried}
- {id: longest_casing, value: 61, unit: m, label: the longest casing that is tried}

quantities:
- id: usual_length
  label: Shortest bore that the site allows
  unit: m
  formula: design-bounds
  uses: [ground_model, workspace]
  inputs:
    diameter: pipe_diameter
    material: pipe_material
    surface: ground_surface
    entry: entry_chainage
    length: bore_length
    rod_radius: rod_bend_limit
    maxi_pipe: large_pipe
    midi_pipe: small_pipe
  with: [rig_side, rod_diameter]
  on_request: yes
  results:
  - {id: first_entry_tried, result: first_entry, label: Least chainage tried for the entry, unit: m}
  - {id: last_entry_tried, result: last_entry, label: Greatest chainage tried for the entry, unit: m}
  - {id: first_exit_tried, result: first_exit, label: Least chainage tried for the exit, unit: m}
  - {id: last_exit_tried, result: last_exit, label: Greatest chainage tried for the exit, unit: m}
  - {id: furthest_back_tried, result: furthest_back, label: Furthest back that an entry is tried, unit: m}
  - {id: furthest_on_tried, result: furthest_on, label: Furthest on that an exit is tried, unit: m}
  - {id: shortest_tried, result: shortest, label: Least length tried, unit: m}
  - {id: longest_tried, result: longest, label: Greatest length tried, unit: m}
  - {id: shallowest_tried, result: shallowest, label: Least depth tried, unit: m}
  - {id: deepest_tried, result: deepest, label: Greatest depth tried, unit: m}
  - {id: flattest_entry_tried, result: flattest_entry, label: Flattest entry tried, unit: deg}
  - {id: steepest_entry_tried, result: steepest_entry, label: Steepest entry tried, unit: deg}
  - {id: flattest_exit_tried, result: flattest_exit, label: Flattest exit tried, unit: deg}
  - {id: steepest_exit_tried, result: steepest_exit, label: Steepest exit tried, unit: deg}
  - {id: tightest_tried, result: tightest, label: Tightest radius tried, unit: m}
  - {id: widest_tried, result: widest, label: Widest radius tried, unit: m}
  - {id: thinnest_tried, result: thinnest, label: Thinnest wall tried, unit: mm}
  - {id: thickest_tried, result: thickest, label: Thickest wall tried, unit: mm}
  - {id: least_rig_tried, result: least_rig, label: Smallest rig tried, unit: kN}
  - {id: usual_rod_length, result: rod_length, label: Length of the usual rods, unit: m, grade: calculated}
  - {id: least_rig_class, result: rig_class, label: Smallest class of rig that would drill the site}
  - {id: next_rig_class, result: next_class, label: Largest class of tooling that is tried}
- id: entry_from_given
  label: First chainages given for the entry
  formula: check-made
  inputs: {result: entry_from}
  grade: calculated
- id: entry_to_given
  label: Last chainages given for the entry
  formula: check-made
  inputs: {result: entry_to}
  grade: calculated
- id: exit_from_given
  label: First chainages given for the exit
  formula: check-made
  inputs: {result: exit_from}
  grade: calculated
- id: exit_to_given
  label: Last chainages given for the exit
  formula: check-made
  inputs: {result: exit_to}
  grade: calculated
- id: trial_length
  label: Drilled length to the exit that is tried
  unit: m
  formula: length-to-exit
  uses: [drawn_path]
  inputs: {exit_at: trial_exit}
  on_request: yes
  grade: calculated

- id: trial_entry_angle
  label: Angle tried at the entry
  unit: deg
  formula: legs-that-fit
  on_request: yes
  uses: [drawn_path]
  inputs:
    exit_at: trial_exit
    entry_slope: trial_entry_slope
    exit_slope: trial_exit_slope
    entry_width: trial_entry_width
    exit_width: trial_exit_width
    flattest_entry: flattest_entry_tried
    steepest_entry: steepest_entry_tried
    flattest_exit: flattest_exit_tried
    steepest_exit: steepest_exit_tried
    tightest: tightest_tried
    widest: widest_tried
    usual_rod: usual_rod_length
    casing: casing_length
  with: [rod_length]
  grade: calculated
  results:
  - {id: trial_exit_angle, result: exit_angle, label: Angle tried at the exit, unit: deg}
  - {id: trial_entry_radius, result: entry_radius, label: Radius tried for the entry curve, unit: m}
  - {id: trial_exit_radius, result: exit_radius, label: Radius tried for the exit curve, unit: m}
- id: trial_pilot
  label: Pilot that a design is trying
  unit: mm
  formula: tooling-tried
  inputs: {usual: least_rig_class, tried: trial_tooling}
  on_request: yes
  results:
  - {id: trial_rods, result: rod_diameter, label: Rods that a design is trying, unit: mm}
  - {id: trial_rod_radius, result: rod_radius, label: Bend limit of the rods that a design is trying, unit: m}
  - {id: trial_pump_rate, result: pump_rate, label: Pump rate that a design is trying, unit: L/min}
  - {id: pull_for_tooling, result: least_pull, label: Least pull of a rig with that tooling, unit: kN}
  - {id: tooling_step, result: step, label: Class of the tooling that a design chose}
- id: rig_for_tooling
  label: Rig ÷ the least for its tooling
  formula: ratio
  inputs: {numerator: rig_pull, denominator: pull_for_tooling}
- id: trial_radius
  label: Tighter of the two curves
  unit: m
  formula: tighter-radius
  inputs: {first: entry_radius, second: exit_radius}
  on_request: yes
  grade: calculated
- id: least_straight
  label: Shortest of the three straights
  unit: m
  formula: path-fit
  uses: [drawn_path, ground_model, workspace]
  inputs: {casing: casing_length}
  on_request: yes
  grade: calculated
  results:
  - {id: ends_in_hand, result: at_ends, label: Room at the ends, unit: m, grade: judgement}
  - {id: straight_past_casing, result: past_casing, label: Straight beyond the casing, unit: m, grade: judgement}
  - {id: rig_above_water, label: Height of the rig over open water, unit: m}
  - {id: far_end_above_water, label: Height of the far end over open water, unit: m}
- id: cover_in_hand
  label: Cover in hand
  unit: m
  formula: path-room
  uses: [drawn_path, ground_model, usual_covers]
  inputs:
    diameter: pulled_width
    services: known_utilities
    clearance: service_clearance_wanted
    tolerance: steering_tolerance
    stated_cover: cover_asked
  with: [rod_length]
  on_request: yes
  results:
  - {id: clearance_in_hand, result: clearance, label: Clearance in hand, unit: m}
  - {id: end_straight_in_hand, result: end_straight, label: Straight at each end beyond two rods, unit: m}
- id: rods_needed
  label: Rods in the pilot
  formula: setting-out
  uses: [drawn_path, ground_model]
  with: [size, rod_length]
  on_request: yes
  grade: calculated
- id: far_side
  label: Rigs at the exit
  by: rig_side
  lookup: {entry: 0, exit: 1}
  grade: calculated
- id: stated_far_side
  label: Rigs said to be at the exit
  formula: as-known
  inputs: {value: far_side}
  on_request: yes
  grade: calculated
- id: design_price
  label: Price of the drilling and the pipe
  unit: money
  formula: design-price
  inputs:
    drilling: estimated_value
    pipes: stated_pipes
    rig_pull: available_pull
    yield_point: mud_yield_point
    ballasted: ballasting_used
    casing: casing_length
    far_side: stated_far_side
