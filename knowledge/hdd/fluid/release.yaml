defaults: {source: judgement, grade: judgement}

parameters:
- id: confining_cover
  value: 12
  unit: m
  blur: 1.5
  label: the cover that holds the mud of a large bore
  source: krechowicz_2021, table A1
  grade: judgement
- id: confining_diameters
  value: 8.5
  blur: 1.5
  label: the cover, in hole diameters, below which a bore is shallow
  source: krechowicz_2021, table A1
  grade: judgement
- id: least_cover_diameters
  value: 2.5
  blur: 1.5
  label: the least cover in hole diameters
  source: krechowicz_2021, table A1
  grade: judgement
- id: mini_confining_cover
  value: 2
  unit: m
  blur: 1.5
  label: the cover that holds the mud of a mini bore

facts:
- {id: cover_too_thin, kind: hazard, says: The cover is thin for the mud pressure}
- {id: cover_barely_there, kind: hazard, says: The hole has hardly any roof}
- {id: long_mud_return, kind: hazard, says: The mud has a long way to return}
- {id: mud_leak_path, kind: hazard, says: The ground offers the mud a way out}
- {id: pressure_margin_unproven, kind: gap, says: Nothing shows that the ground can hold the mud,
   otherwise: The mud pressure has been checked against the ground}
- {id: designer_expects_release, kind: hazard, says: The designer's calculation shows mud escaping}
- {id: pressure_spikes_unseen, kind: gap, says: The driller cannot see the pressure in the hole,
   otherwise: The driller can see the pressure in the hole}
- {id: mud_quality_uncontrolled, kind: gap, says: The mud may not carry cuttings or seal the wall,
   otherwise: "The mud is in qualified hands, and its water is tested"}
- {id: annulus_may_pack_off, kind: exposure, says: Cuttings may block the way back for the mud}
- {id: entry_may_wash_out, kind: exposure, says: The returns may break out near the entry}
- {id: confinement_improved, kind: safeguard, says: The lowered path has more ground to hold the mud}
- {id: leak_paths_plugged, kind: safeguard, says: Leaky zones will be plugged as they are met}

rules:
- id: shallow_for_large_rig
  when: {all: [shallow_cover, {rig_duty: {at_least: midi_duty}}, {not: fracture_calculated}]}
  then: cover_too_thin
  because: >-
    The paper asks about shallow cover, and does not say what it does. A larger rig needs more pressure to bring its mud
    home than thin cover can hold.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {shallow_cover: yes, rig_duty: 70, fracture_calculated: no}
    silent: {shallow_cover: no, rig_duty: 70}

- id: shallow_for_mini_rig
  when:
    all:
    - shallow_cover
    - any: [{obstacle: none}, {cover_under_obstacle: {below: mini_confining_cover}}]
    - {not: fracture_calculated}
  then: cover_too_thin
  because: >-
    A mini rig needs little pressure, so shallow cover counts against it only within the top two metres, where roots
    and cracks reach.
  examples:
    fires: {shallow_cover: yes, obstacle: street, cover_under_obstacle: 1.5, fracture_calculated: no}
    silent: {shallow_cover: yes, obstacle: street, cover_under_obstacle: 5}

- id: maxi_under_thin_cover
  when: {all: [{rig_duty: {at_least: maxi_duty}}, {cover_under_obstacle: {below: confining_cover}}, {not: fracture_calculated}]}
  then: cover_too_thin
  because: >-
    In a study of 54 large crossings most releases came up through less than about {confining_cover} of cover. They
    were mostly near the ends, and the figure is carried over to the obstacle.
  source: slurry_returns
  grade: judgement
  examples:
    fires: {rig_duty: 600, cover_under_obstacle: 8, fracture_calculated: no}
    silent: {rig_duty: 600, cover_under_obstacle: 20}

- id: few_diameters_of_cover
  when: {all: [{cover_in_diameters: {below: confining_diameters}}, {not: fracture_calculated}]}
  then: cover_too_thin
  because: >-
    Mud pressure yields the ground for several diameters around the hole. Once that zone nears the surface or the bed,
    the mud breaks through.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {cover_in_diameters: 5, fracture_calculated: no}
    silent: {cover_in_diameters: 12}

- id: roof_too_thin_to_arch
  when: {cover_in_diameters: {below: least_cover_diameters}}
  then: cover_barely_there
  because: So thin a roof cannot arch over the reamed hole, and little more than the standing head of mud will lift it.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {cover_in_diameters: 2}
    silent: {cover_in_diameters: 5}

- id: friction_builds_with_length
  when: {bore_length: {above: short_bore}}
  then: long_mud_return
  because: >-
    Each length of annulus adds to the pressure needed to push the returns home, so it peaks near the exit, just as
    the cover runs out.
  examples:
    fires: {bore_length: 500}
    silent: {bore_length: 80}

- id: open_pores_take_mud
  when: permeable_layer
  then: mud_leak_path
  because: >-
    The pores of clean sand and gravel are too wide for bentonite to bridge, so whole mud flows away instead of
    building a cake.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {permeable_layer: yes}
    silent: {permeable_layer: no}

- id: open_joints_take_mud
  when: {any: [fractured_rock, karst]}
  then: mud_leak_path
  because: >-
    An open joint or cavity takes mud at far less than the pressure that would crack the ground, and can bring it up
    well off the line.
  examples:
    fires: {fractured_rock: yes, karst: no}
    silent: {fractured_rock: no, karst: no}

- id: disturbed_ground_takes_mud
  when: {any: [near_utility_backfill, {ground: fill}]}
  then: mud_leak_path
  because: >-
    Trench bedding and made ground are looser than what surrounds them. Mud follows them to manholes, cellars and the
    surface.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {near_utility_backfill: yes, ground: clay}
    silent: {near_utility_backfill: no, ground: clay}

- id: mud_pressure_never_calculated
  when: {not: mud_pressure_calculated}
  then: pressure_margin_unproven
  because: Without a calculation nobody knows where the weak stretch is, or how hard the driller may pump through it.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {mud_pressure_calculated: no}
    silent: {mud_pressure_calculated: yes}

- id: calculation_shows_no_margin
  when: {all: [seepage_predicted, {not: fracture_calculated}]}
  then: pressure_margin_unproven
  because: By the designer's own figures, cleaning the hole takes more pressure than the ground will hold.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {seepage_predicted: yes, fracture_calculated: no}
    silent: {seepage_predicted: no}

- id: designer_has_seen_it_coming
  when: {all: [seepage_predicted, {not: fracture_margin_short}]}
  then: designer_expects_release
  because: A calculation that fails says more than one that was never made, and a pass of ours does not cancel it.
  examples:
    fires: {seepage_predicted: yes, fracture_margin_short: no}
    silent: {seepage_predicted: no}

- id: no_downhole_pressure_reading
  when: {not: annular_pressure_monitored}
  then: pressure_spikes_unseen
  because: >-
    The pump gauge mostly shows the loss across the jets. Without a downhole reading, the first sign of a blocked
    annulus is that the returns stop.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {annular_pressure_monitored: no}
    silent: {annular_pressure_monitored: yes}

- id: nobody_runs_the_mud
  when: {not: mud_service_qualified}
  then: mud_quality_uncontrolled
  because: >-
    Unless someone measures and corrects it, mud grows heavy with solids or too thin to carry them, which raises the
    pressure. A study of 54 large crossings found no link between the mud and releases, so this is given little weight.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {mud_service_qualified: no}
    silent: {mud_service_qualified: yes}

- id: mix_water_unknown_quality
  when: {not: mix_water_tested}
  then: mud_quality_uncontrolled
  because: >-
    Bentonite does not yield in hard, acid or salty water. The mud then drops its cuttings and builds a poor cake.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {mix_water_tested: no}
    silent: {mix_water_tested: yes}

- id: poor_mud_in_hard_to_clean_hole
  when: {all: [mud_quality_uncontrolled, {any: [swelling_clay, cobbles_or_boulders]}]}
  then: annulus_may_pack_off
  because: >-
    Sticky clay rings the rods and coarse stone beds on the invert unless the mud is made for it. Pressure then builds
    behind the plug until the ground splits.
  examples:
    fires: {mud_quality_uncontrolled: yes, swelling_clay: yes, cobbles_or_boulders: no}
    silent: {mud_quality_uncontrolled: no, swelling_clay: yes, cobbles_or_boulders: no}

- id: loose_entry_uncased
  when: {all: [{rig_duty: {at_least: midi_duty}}, {any: [running_ground, {ground: fill}]}, {not: entry_casing}]}
  then: entry_may_wash_out
  because: >-
    All the returns pass through the first section, under the least cover, for the whole job. In loose ground it
    erodes and the mud finds a shorter way up.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {rig_duty: 600, running_ground: yes, ground: sand, entry_casing: no}
    silent: {rig_duty: 600, running_ground: yes, ground: sand, entry_casing: yes}

- id: lower_path_adds_overburden
  when: {all: [deeper_profile, pressure_margin_unproven]}
  then: confinement_improved
  because: >-
    Where the margin is thin, deeper and firmer ground usually gains more in confinement than the taller mud column
    costs.
  examples:
    fires: {deeper_profile: yes, pressure_margin_unproven: yes}
    silent: {deeper_profile: no}

- id: plugging_closes_leak_paths
  when: {all: [loss_zones_sealed, mud_leak_path]}
  then: leak_paths_plugged
  because: >-
    Fibre, swelling polymer or grout bridges the openings that bentonite cannot. It does nothing against a fracture
    driven by too much pressure.
  examples:
    fires: {loss_zones_sealed: yes, mud_leak_path: yes}
    silent: {loss_zones_sealed: yes, mud_leak_path: no}
