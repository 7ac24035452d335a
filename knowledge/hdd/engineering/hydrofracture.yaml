defaults: {source: judgement, grade: judgement}

parameters:
- {id: sound_fracture_margin, value: 1.2, label: a sound margin on mud pressure}
- {id: levee_fracture_factor, value: 2, label: the least safety factor under a levee}
- id: greatest_drained_cohesion
  value: 5
  unit: kPa
  label: the greatest cohesion that is taken as a drained one
- {id: end_worth_containing, value: 5, unit: m, label: a length worth containing}
- {id: wanted_balance, value: 1.1, label: the usual excess of mud pressure over groundwater}

quantities:
- id: fracture_safety_factor
  optional: yes
  label: Hydrofracture safety factor
  formula: pressure-window
  uses: [drawn_path, ground_model]
  inputs:
    lowered: extra_depth
    diameter: pulled_width
    pullback_density: pullback_mud_density
    stated_cover: cover_under_obstacle
    flow: pump_rate
    flow_cut: pump_rate_cut
    plastic_viscosity: mud_viscosity
    yield_point: mud_yield_point
    head_factor: mud_head_factor
    loss_factor: mud_loss_factor
    casing: casing_length
    required_factor: required_fracture_factor
    levee_factor: levee_fracture_factor
    drained_cohesion: greatest_drained_cohesion
  with: [ground, rock_strength, fractured_rock, size, pilot_diameter, rod_diameter, mud_density, intersect, end_zone_cover]
  shown: yes
  grade: calculated
  results:
  - id: fracture_margin
    result: margin
    label: Safety factor ÷ that required
    shown: yes
    check:
      compares: [fracture_safety_factor, fracture_factor_wanted]
      least: bare_pass
      event: fluid_release
      says: >-
        Mud may break out between {weak_stretch_start} and {weak_stretch_end}: the safety factor is
        {fracture_safety_factor}, and {fracture_factor_wanted} is required
  - {id: fracture_factor_wanted, result: required_factor, label: Safety factor required, grade: judgement}
  - {id: obstacle_fracture_margin, result: obstacle_margin, label: Safety factor under the obstacle ÷ that required,
     shown: yes}
  - {id: weak_stretch_start, result: weak_from, label: "Weakest stretch, from", unit: m, shown: yes}
  - {id: weak_stretch_end, result: weak_to, label: "Weakest stretch, to", unit: m, shown: yes}
  - {id: entry_to_contain, label: Length to contain at the entry, unit: m, shown: yes}
  - {id: exit_to_contain, label: Length to contain at the exit, unit: m, shown: yes}
  - {id: drilling_time_ratio, label: Pilot time over that at the full pump rate}
  - id: water_balance
    label: Standing mud's pressure ÷ the groundwater's
    shown: yes
    check:
      least: bare_pass
      event: borehole_collapse
      says: >-
        Groundwater may flow into the hole at chainage {water_balance_at}: once the mud has drained to the lower end, it has
        only {water_balance} times the water's pressure
  - {id: water_balance_at, label: Chainage of the least balance against groundwater, unit: m}

- id: carrying_margin
  label: Yield point ÷ the least that carries the cuttings
  check:
    least: bare_pass
    event: stuck_pipe
    says: "The mud is too thin to carry the cuttings: it has {carrying_margin} times the yield point that they need"
  formula: carrying-margin
  inputs: {yield_point: mud_yield_point, sand: sand_crossed, gravel: gravel_crossed, rock: rock_crossed}
  with: [ground]
- id: fracture_check_made
  label: Hydrofracture checks made
  formula: check-made
  inputs: {result: fracture_safety_factor}
  grade: calculated

settlements:
- id: mud_pressure_checked
  attribute: mud_pressure_calculated
  to: {fracture_safety_factor: {at_least: nothing}}
  because: The pressure has been calculated along the path.
  grade: calculated

- id: seepage_calculated
  attribute: seepage_predicted
  to: {fracture_margin: {below: bare_pass}}
  cautious: yes
  because: Mud loss is predicted where the safety factor is below the one required.
  grade: calculated

- id: casing_has_length
  attribute: entry_casing
  to: {casing_length: {above: no_length}}
  because: A length of casing is given.
  grade: calculated

facts:
- {id: fracture_expected, kind: exposure, says: By calculation normal drilling will split the ground}
- id: logged_ground_will_split
  kind: exposure
  says: On the logged ground the mud needs more pressure than can be held
- {id: fracture_calculated, kind: safeguard, says: Hydrofracture has been calculated along the path}
- {id: fracture_margin_short, kind: exposure, says: By calculation the ground may not hold the mud,
   otherwise: Any calculation of the mud pressure shows that the ground holds it}
- id: advise_contain_ends
  kind: advice
  says: >-
    Expect mud at the surface where the cover runs out. Bund or case those lengths, keep a vacuum unit there, and ease
    off the pump over the last rods.
  orders: {pumps: ease}
- id: advise_water_balance
  kind: advice
  says: >-
    The mud barely outweighs the groundwater. Keep the hole full, weight the mud, or raise the lower end with a casing
    or a bund.

rules:
- id: mud_barely_outweighs_water
  when: {water_balance: {below: wanted_balance}}
  then: advise_water_balance
  because: Mud holds the wall only by its excess over the water outside, and Dutch practice asks a tenth more.
  examples:
    fires: {water_balance: 1.05}
    silent: {water_balance: 1.3}

- id: fracture_check_ran
  when: {fracture_check_made: {above: nothing}}
  then: fracture_calculated
  because: The calculation replaces the rules of thumb on thin cover and on an unproven margin.
  grade: calculated
  examples:
    fires: {fracture_check_made: 1}
    silent: {fracture_check_made: 0}

- id: calculated_margin_short
  when: {all: [fracture_calculated, {fracture_margin: {below: bare_pass}}]}
  then: fracture_margin_short
  because: >-
    Somewhere between the end zones, the pressure needed to return the mud is above the ground's limit divided by the
    required safety factor.
  grade: calculated
  examples:
    fires: {fracture_calculated: yes, fracture_margin: 0.8}
    silent: {fracture_calculated: yes, fracture_margin: 1.2}

- id: calculated_limit_passed
  when: {all: [fracture_calculated, {fracture_safety_factor: {below: bare_pass}}]}
  then: fracture_expected
  because: The pressure needed to return the mud is above the ground's limit, with no safety factor at all.
  grade: calculated
  examples:
    fires: {fracture_calculated: yes, fracture_safety_factor: 0.8}
    silent: {fracture_calculated: yes, fracture_safety_factor: 1.2}

- id: limit_passed_on_the_logs
  when: {all: [fracture_expected, {any: [{logged_cohesion: {above: no_strength}}, {logged_angle: {above: no_angle}}]}]}
  then: logged_ground_will_split
  because: With its strength measured, better ground than was assumed cannot be hoped for.
  examples:
    fires: {fracture_expected: yes, logged_cohesion: 40}
    silent: {fracture_expected: no}

- id: ends_cannot_hold_mud
  when: {any: [{entry_to_contain: {above: end_worth_containing}}, {exit_to_contain: {above: end_worth_containing}}]}
  then: advise_contain_ends
  because: Cover goes to nothing at both ends of every bore, and no depth elsewhere changes that.
  grade: calculated
  examples:
    fires: {entry_to_contain: 0, exit_to_contain: 30}
    silent: {entry_to_contain: 0, exit_to_contain: 2}
