# What `borewise methods` compares. All of it is judgement.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: approach_trench_price, value: 50, unit: money, label: the price of a cubic metre of shallow trench}
- {id: approach_paving_price, value: 250, unit: money, label: the price of making good a metre of paving}
- {id: price_doubt, value: 1.45, settable: yes, label: the 90th percentile of an estimate over its median}
- {id: most_ruled_out, value: 0.33, settable: yes, label: the chance of proving infeasible past which a method is passed over}
- {id: hopeless_share, value: 0.67, settable: yes, label: the chance of proving infeasible past which a method is never recommended}
- {id: most_not_completed, value: 0.2, settable: yes, label: the chance of not completing past which a method is passed over}
- {id: second_failure, value: 4, settable: yes, label: the odds ratio for failing again by the same method}
- {id: clear_lead, value: 0.62, settable: yes, label: the share of draws in which a clear choice beats the next}
- {id: widest_pipe_in_stones, value: 500, unit: mm, label: a pipe too wide to drill through gravel and boulders by choice}

quantities:
- id: approach_price
  label: Price of a metre of ordinary trench
  unit: money
  formula: approach-price
  inputs:
    size: pulled_width
    trench_price: approach_trench_price
    paving_price: approach_paving_price
    paved: urban
    graded: level_kept
    wet: wet_ground
    fixed_depth: stated_depth

- id: level_kept
  label: Whether the pipe keeps its level
  formula: keeps-level
  inputs: {graded: grade_critical, product: pipe_product}
- {id: stated_depth, label: Depth as given, unit: m, formula: as-known, inputs: {value: max_depth}, grade: calculated}
- id: length_for_curves
  label: Length ÷ the least in which the pipe can dip and rise
  formula: room-to-bend
  inputs:
    length: bore_length
    diameter: pulled_width
    least_cover: cover_floor
    material: pipe_material
    cover: cover_under_obstacle
    width: obstacle_width
    radius: bend_radius
    stations: path_stations
- id: suited_length
  label: Length of a bore that suits the obstacle
  unit: m
  formula: suited-bore
  uses: [usual_covers, workspace]
  inputs:
    diameter: pulled_width
    likely_width: likely_obstacle_width
    width: crossed_width
    bed: bed_below_banks
    material: pipe_material
  with: [usual_depth]
  on_request: yes
  results:
  - {id: suited_depth, result: depth, label: Depth of that bore, unit: m}
  - {id: suited_cover, result: cover, label: Cover of that bore, unit: m}
  - {id: suited_radius, result: radius, label: Radius of that bore, unit: m}
  - {id: suited_excess, result: excess, label: Length by which that bore overruns the workspace, unit: m}

facts:
- id: grade_beyond_drilling
  kind: method
  says: A drilled pipe would not hold its fall. Jack it, or lay it in a trench.
- id: wide_hole_in_stones
  kind: method
  says: So wide a hole is unlikely to stay open in gravel and boulders. Price a method that supports it.
- id: too_short_to_drill
  kind: method
  says: >-
    The bore is too short to clear the obstacle at any radius that this pipe can take. Lengthen it, or jack it between
    pits.
- id: grade_hard_to_drill
  kind: advice
  says: >-
    A drilled pipe holds a fall only in a tight hole, with a crew that has done it. Prove the grade before the pipe goes
    in.

rules:
- id: pulled_pipe_sags
  when: {all: [grade_critical, {any: [{pipe_diameter: {above: small_pipe}}, {ground: [sand, gravel]}, cobbles_or_boulders, soft_organic_ground]}]}
  then: grade_beyond_drilling
  because: >-
    Small pipe can be drilled to a fall in firm clay, in a tight hole. Any other floats or sags in its hole by more than
    a sewer falls.
  examples:
    fires: {grade_critical: yes, pipe_diameter: 600}
    silent: {grade_critical: no}

- id: stones_fill_a_wide_hole
  when: {all: [{pulled_width: {at_least: widest_pipe_in_stones}}, {ground: gravel}, cobbles_or_boulders]}
  then: wide_hole_in_stones
  because: >-
    Mud cannot carry such stones out, and each pass of the reamer brings more down. The estimate leaves out the casing
    and grouting that a contractor would price.
  examples:
    fires: {pulled_width: 900, ground: gravel, cobbles_or_boulders: yes}
    silent: {ground: sand}

- id: no_room_for_the_curves
  when: {length_for_curves: {below: bare_pass}}
  then: too_short_to_drill
  because: A drilled pipe starts and ends at the surface, so it has to bend down to its cover and up again.
  examples:
    fires: {length_for_curves: 0.4}
    silent: {length_for_curves: 2}

- id: any_fall_is_hard_to_drill
  when: grade_critical
  then: grade_hard_to_drill
  because: Locators and steering are coarser than the fall of most sewers.
  examples:
    fires: {grade_critical: yes}
    silent: {grade_critical: no}

choices:
- id: best_method
  label: HDD beside the other ways across
  basis: >-
    Every price, rate and limit is judgement, for choosing and not for bidding. The pipe itself, land, and the cost of
    delay to the public are left out. Each method takes its own cover, unless a feature has a {min_cover:name}.
  needs:
  - {id: pipe_to_compare, says: The size of the pipe is not known, needs: [pipe_diameter]}
  - {id: obstacle_to_compare, says: What is crossed is not known, needs: [obstacle]}
  - id: length_to_compare
    says: The length of the crossing is not known
    remedy: Give {bore_length:name}, {obstacle_width:name} or features.
    needs: [length_drilled, crossed_width]
  methods:
  - pack: hdd
    called: HDD
    cost: estimated_value
    length: length_drilled
    geometry: "{length_drilled} long, in a hole of {hole_diameter}"
    ruled_out_by: [grade_beyond_drilling, too_short_to_drill]
    passed_over_by: [wide_hole_in_stones, grade_hard_to_drill]
  - pack: direct_pipe
    called: Direct Pipe
    geometry: "{works_length} of {bore_size} steel, {works_depth} deep"
    passed_over_by: [settlement_too_great]
  - pack: microtunnel
    called: Microtunnel
    geometry: "{works_length} at {bore_size}, between shafts {works_depth} deep"
    passed_over_by: [settlement_too_great]
  - pack: auger_bore
    called: Auger bore
    geometry: "{works_length} of {bore_size} steel, between pits {works_depth} deep"
    passed_over_by: [settlement_too_great]
  - pack: pipe_ramming
    called: Pipe ramming
    geometry: "{works_length} of {bore_size} steel, between pits {works_depth} deep"
    passed_over_by: [settlement_too_great]
  - {pack: open_cut, called: Open cut, geometry: "{works_length} of trench, {trench_depth} deep"}
  refit:
    sets: {bore_length: suited_length, max_depth: suited_depth, cover_under_obstacle: suited_cover, bend_radius: suited_radius}
    drops: [path_stations, plan_curves, entry_angle, exit_angle, entry_radius, exit_radius, entry_chainage, extra_depth,
      casing_length, shallow_cover, size, rig_pull]
    also_for: [too_short_to_drill]
    unless: {suited_excess: {above: no_length}}
  assumes: {obstacle_width: [crossed_width, likely_obstacle_width]}
  ignores: [contract_value]
  common_events: [utility_strike, legal_trouble, bad_weather, worker_injury, rig_breakdown, contaminated_returns, contractor_error,
    supply_problem, equipment_downtime, cost_misestimate, load_miscalculation]
  approach_price: approach_price
  questions: [ground, grade_critical, wet_ground, cobbles_or_boulders, boulder_amount, boulder_size, strong_groundwater,
    loose_granular_layer, open_cut_allowed, obstacle_width, pipe_material, rock_strength, gravel_content, ground_firmness,
    soft_organic_ground, sensitive_area, urban, room_for_pits, contaminated_ground, fragile_structures_above, karst,
    confined_aquifer, post_industrial]
  price_doubt: price_doubt
  most_ruled_out: most_ruled_out
  hopeless: hopeless_share
  most_not_completed: most_not_completed
  second_failure: second_failure
  clear_lead: clear_lead
  most_trench_saved: 0.5
