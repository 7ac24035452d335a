defaults: {source: judgement, grade: judgement}

parameters:
- id: one_shift_bore
  value: 60
  unit: m
  blur: 1.5
  label: a small bore that is drilled, reamed and pulled in one shift

facts:
- {id: quick_small_bore, kind: safeguard, says: The bore is short and small enough to finish in a shift}
- {id: running_ground, kind: hazard, says: The path crosses ground that will not stand by itself,
   otherwise: The ground on the path stands by itself}
- {id: blocky_ground, kind: hazard, says: Stones or blocks can drop into the hole}
- {id: flowing_ground, kind: exposure, says: Groundwater can wash the wall into the hole}
- {id: hole_wall_unsupported, kind: exposure, says: The mud will not seal and support the hole wall,
   otherwise: The mud suits the ground in the hole wall}
- {id: hole_stands_open_long, kind: hazard, says: The hole must stand open through days of reaming}
- {id: wide_hole_in_weak_ground, kind: exposure, says: The hole is too wide for weak ground to arch over}
- {id: weak_ground_bound, kind: safeguard, says: Grout binds the weakest stretch}
- {id: loose_entry_cased, kind: safeguard, says: Casing holds the loose ground at the entry}
- {id: inflow_balanced, kind: safeguard, says: Mud weight holds the groundwater back}
- id: advise_keep_hole_full
  kind: advice
  says: >-
    Keep the hole full of mud at all times, trip slowly, check filtrate and sand content every shift, and pull the
    pipe straight after the last pass.
- id: advise_check_water_head
  kind: advice
  says: >-
    Measure the groundwater head with piezometers and compare it with the mud level at the lower end. If the water
    stands higher, raise that end, case it or weight the mud.
- id: advise_avoid_weak_layer
  kind: advice
  says: >-
    Do not count on mud alone. Move the profile into ground that will stand, or case or grout the weak stretch, and
    agree a fallback method before the rig comes.

rules:
- id: uniform_sand_runs
  when: uniform_sand
  then: running_ground
  because: In the paper's projects, holes that crossed sand of one grain size often collapsed.
  source: krechowicz_2021, section 4.1
  grade: published
  examples:
    fires: {uniform_sand: yes}
    silent: {uniform_sand: no}

- id: clean_granular_layer_ravels
  when: loose_granular_layer
  then: running_ground
  because: Clean sand, gravel and loose rock have no cohesion. Only mud pressure acting on a sealed wall holds them up.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {loose_granular_layer: yes}
    silent: {loose_granular_layer: no}

- id: wet_silt_runs
  when: {all: [{ground: [silt, sand]}, strong_groundwater]}
  then: running_ground
  because: Silt and silty sand stand while they are damp, but turn quick once water flows through them towards the hole.
  examples:
    fires: {ground: silt, strong_groundwater: yes}
    silent: {ground: silt, strong_groundwater: no}

- id: broken_rock_drops_blocks
  when: {any: [fractured_rock, karst]}
  then: blocky_ground
  because: The reamer undercuts jointed rock and opens the loose filling of cavities. Blocks then fall in behind it.
  examples:
    fires: {fractured_rock: yes, karst: no}
    silent: {fractured_rock: no, karst: no}

- id: cobbles_roll_in
  when: {all: [cobbles_or_boulders, {boulder_amount: {at_least: many_boulders}}]}
  then: blocky_ground
  because: >-
    The jets wash out the soil between the stones. They roll to the bottom of the hole, and the crown follows them.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {cobbles_or_boulders: yes, boulder_amount: 1}
    silent: {cobbles_or_boulders: yes, boulder_amount: 0}

- id: inflow_through_running_ground
  when: {all: [running_ground, strong_groundwater]}
  then: flowing_ground
  because: Water coming in lifts the filter cake off, thins the mud and carries the sand in with it.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {running_ground: yes, strong_groundwater: yes}
    silent: {running_ground: yes, strong_groundwater: no}

- id: running_ground_on_plain_mud
  when: {all: [running_ground, {not: collapse_additives}]}
  then: hole_wall_unsupported
  because: >-
    Plain bentonite soaks away into open ground. With no tight cake to push on, the mud pressure holds nothing up.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {running_ground: yes, collapse_additives: no}
    silent: {running_ground: yes, collapse_additives: yes}

- id: open_joints_on_plain_mud
  when: {all: [blocky_ground, {not: collapse_additives}]}
  then: hole_wall_unsupported
  because: Without a sealing agent the mud drains into joints and gaps between stones, and the level in the hole drops.
  examples:
    fires: {blocky_ground: yes, collapse_additives: no}
    silent: {blocky_ground: yes, collapse_additives: yes}

- id: salt_water_spoils_plain_mud
  when: {all: [{obstacle: sea}, {not: mud_tested_with_soil}]}
  then: hole_wall_unsupported
  because: Salt in the ground flocculates bentonite and ruins its cake, unless the recipe was proved against it.
  examples:
    fires: {obstacle: sea, mud_tested_with_soil: no}
    silent: {obstacle: sea, mud_tested_with_soil: yes}

- id: long_or_wide_hole_stands_open
  when: {any: [{bore_length: {above: short_bore}}, {pipe_diameter: {above: small_pipe}}]}
  then: hole_stands_open_long
  because: A longer or wider hole takes more passes and more days, and each trip surges and swabs the wall.
  examples:
    fires: {bore_length: 500, pipe_diameter: 200}
    silent: {bore_length: 80, pipe_diameter: 200}

- id: small_hole_filled_same_day
  when: {all: [{bore_length: {at_most: one_shift_bore}}, {pipe_diameter: {at_most: small_pipe}}]}
  then: quick_small_bore
  because: >-
    The pipe is in before the wall has time to ravel, and the returns need little pressure to reach a pit so near.
  examples:
    fires: {bore_length: 30, pipe_diameter: 110}
    silent: {bore_length: 150, pipe_diameter: 110}

- id: large_hole_cannot_arch
  when: {all: [{pipe_diameter: {at_least: large_pipe}}, {any: [running_ground, blocky_ground]}]}
  then: wide_hole_in_weak_ground
  because: Ground that arches over a pilot hole may not span a metre. The crown gives way on the last reaming passes.
  examples:
    fires: {pipe_diameter: 900, running_ground: yes, blocky_ground: no}
    silent: {pipe_diameter: 200, running_ground: yes, blocky_ground: no}

- id: grout_binds_running_ground
  when: {all: [loose_layer_grouted, running_ground]}
  then: weak_ground_bound
  because: Grout gives loose ground the cohesion it lacks, and closes the pores that the mud would leak into.
  examples:
    fires: {loose_layer_grouted: yes, running_ground: yes}
    silent: {loose_layer_grouted: no, running_ground: yes}

- id: grout_binds_blocks
  when: {all: [loose_layer_grouted, blocky_ground]}
  then: weak_ground_bound
  because: Grouted joints hold the blocks in place and keep the mud in the hole.
  examples:
    fires: {loose_layer_grouted: yes, blocky_ground: yes}
    silent: {loose_layer_grouted: no, blocky_ground: yes}

- id: casing_holds_loose_entry
  when: {all: [entry_casing, running_ground]}
  then: loose_entry_cased
  because: >-
    The first stretch is the loosest and sees every trip of the string. Casing holds it, though not the rest of the
    hole.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {entry_casing: yes, running_ground: yes}
    silent: {entry_casing: no, running_ground: yes}

- id: mud_outweighs_groundwater
  when: {all: [weighted_mud, strong_groundwater]}
  then: inflow_balanced
  because: When the mud column presses harder than the groundwater, flow is outward and the cake stays on the wall.
  examples:
    fires: {weighted_mud: yes, strong_groundwater: yes}
    silent: {weighted_mud: no, strong_groundwater: yes}

- id: flowing_hole_must_be_redrilled
  when: flowing_ground
  then: {event: borehole_collapse, cost: 1.3, delay: 1.3}
  because: Flowing sand refills the hole as fast as it is reamed, so a whole length may have to be drilled again.
  examples:
    fires: {flowing_ground: yes}
    silent: {flowing_ground: no}

- id: unsealed_wall_fails_at_length
  when: hole_wall_unsupported
  then: {event: borehole_collapse, cost: 1.5, delay: 1.5}
  because: A sealed wall fails in one spot, which a swab pass clears. An unsealed one comes in along the whole layer.
  examples:
    fires: {hole_wall_unsupported: yes}
    silent: {hole_wall_unsupported: no}

- id: collapse_likely_in_running_ground
  when: {all: [running_ground, {borehole_collapse.chance: {above: likely}}]}
  then: advise_keep_hole_full
  because: >-
    In running ground the wall stands only while the mud presses on it. A drop in level or a fast trip is enough to
    lose it.
  examples:
    fires: {running_ground: yes, borehole_collapse.chance: 0.5}
    silent: {running_ground: yes, borehole_collapse.chance: 0.1}

- id: collapse_possible_from_inflow
  when: {all: [strong_groundwater, {borehole_collapse.chance: {above: likely}}]}
  then: advise_check_water_head
  because: The mud can stand no higher than the lower end of the hole, and that sets the head it can hold back.
  examples:
    fires: {strong_groundwater: yes, borehole_collapse.chance: 0.5}
    silent: {strong_groundwater: yes, borehole_collapse.chance: 0.05}

- id: collapse_beyond_mud
  when:
    all:
    - {borehole_collapse.chance: {above: very_likely}}
    - any: [flowing_ground, {all: [wide_hole_in_weak_ground, collapse_additives]}]
  then: advise_avoid_weak_layer
  because: Additives improve the cake, but cannot hold a wide crown or stop flowing sand.
  examples:
    fires: {flowing_ground: yes, borehole_collapse.chance: 0.8}
    silent: {flowing_ground: yes, borehole_collapse.chance: 0.3}
