defaults: {source: judgement, grade: judgement}

parameters:
- id: arching_cover
  value: 10
  blur: 1.5
  label: the cover, in hole diameters, below which movement reaches the surface

facts:
- {id: cover_too_thin_to_arch, kind: hazard, says: The cover is thin for a hole of this size}
- {id: void_can_reach_surface, kind: exposure, says: Lost ground can work its way up to the surface}
- {id: surface_can_heave, kind: exposure, says: Mud pressure can lift the surface}
- {id: overcut_left_to_close, kind: exposure, says: The gap round the pipe is left to close by itself}
- {id: heavy_mud_loads_cover, kind: hazard, says: Weighted mud presses harder on the cover}
- id: advise_agree_movement_limits
  kind: advice
  says: >-
    Agree warning and stop levels with the owner of the track, road or structure. Take baseline levels before
    drilling, and keep reading them for some weeks after pullback.
- id: advise_ream_gently
  kind: advice
  says: >-
    Go deeper if there is room. Otherwise ream in small steps, no faster than the pump can clear the cuttings, and
    compare the spoil removed with the volume of the hole.
  orders: {pumps: run}

rules:
- id: thin_cover_cannot_arch
  when: {cover_in_diameters: {below: arching_cover}}
  then: cover_too_thin_to_arch
  because: >-
    Deep cover arches over the hole and spreads any movement thin. With a few diameters, it all shows at the
    surface.
  examples:
    fires: {cover_in_diameters: 5}
    silent: {cover_in_diameters: 20}

- id: running_ground_chimneys
  when: {all: [running_ground, {any: [cover_too_thin_to_arch, wide_hole_in_weak_ground]}]}
  then: void_can_reach_surface
  because: Sand that runs in is pumped out as cuttings. The space it leaves climbs until the surface drops.
  examples:
    fires: {running_ground: yes, cover_too_thin_to_arch: yes, wide_hole_in_weak_ground: no}
    silent: {running_ground: no, cover_too_thin_to_arch: yes, wide_hole_in_weak_ground: no}

- id: karst_plug_washed_out
  when: karst
  then: void_can_reach_surface
  because: Drilling fluid can flush the soil plug from a cavity and open a sinkhole, even well off the line.
  examples:
    fires: {karst: yes}
    silent: {karst: no}

- id: tight_cover_jacked_up
  when: {all: [cover_too_thin_to_arch, sticky_ground, {not: annular_pressure_monitored}]}
  then: surface_can_heave
  because: Clay lets no pressure bleed away. When the annulus packs off unnoticed, the pump jacks up the ground above.
  examples:
    fires: {cover_too_thin_to_arch: yes, sticky_ground: yes, annular_pressure_monitored: no}
    silent: {cover_too_thin_to_arch: yes, sticky_ground: yes, annular_pressure_monitored: yes}

- id: hurried_reaming_humps_surface
  when: {all: [cover_too_thin_to_arch, crew_unproven]}
  then: surface_can_heave
  because: >-
    A reamer pulled faster than the mud can clear its cuttings displaces the soil, and under thin cover the soil
    goes up.
  examples:
    fires: {cover_too_thin_to_arch: yes, crew_unproven: yes}
    silent: {cover_too_thin_to_arch: yes, crew_unproven: no}

- id: overcut_closes_later
  when:
    all:
    - any:
      - {pipe_diameter: {at_least: large_pipe}}
      - all: [cover_too_thin_to_arch, {pipe_diameter: {above: small_pipe}}]
    - {not: overcut_filled}
  then: overcut_left_to_close
  because: >-
    The mud left round the pipe loses water and shrinks, and over weeks the ground settles into the space. Round a
    small pipe there is too little space to show.
  examples:
    fires: {cover_too_thin_to_arch: yes, pipe_diameter: 400, overcut_filled: no}
    silent: {cover_too_thin_to_arch: yes, pipe_diameter: 160, overcut_filled: no}

- id: weighted_mud_lifts_cover
  when: {all: [weighted_mud, {any: [cover_too_thin_to_arch, soft_organic_ground, sticky_ground]}]}
  then: heavy_mud_loads_cover
  because: >-
    The weight that holds the water back also adds to the annular pressure, and thin, soft or tight cover yields to
    it.
  examples:
    fires: {weighted_mud: yes, cover_too_thin_to_arch: yes, soft_organic_ground: no, sticky_ground: no}
    silent: {weighted_mud: no, cover_too_thin_to_arch: yes, soft_organic_ground: no, sticky_ground: no}

- id: movement_under_track
  when: {any: [{obstacle: [railway, runway]}, {tracks_listed: {above: nothing}}]}
  then: {event: ground_movement, delay: 2, safety: 2}
  because: >-
    A small dip or hump twists the track. Trains must slow or stop until it is tamped, and an unseen fault can
    derail one. A runway is as unforgiving.
  examples:
    fires: {obstacle: railway}
    silent: {tracks_listed: 0, obstacle: river}

- id: movement_under_highway
  when: {any: [{obstacle: highway}, {highways_listed: {above: nothing}}]}
  then: {event: ground_movement, delay: 1.5, safety: 1}
  because: A hump or hollow is a danger to fast traffic, and mending it means closing lanes.
  examples:
    fires: {obstacle: highway}
    silent: {highways_listed: 0, obstacle: river}

- id: movement_under_structure
  when: {any: [fragile_structures_above, {obstacle: levee}, {levees_listed: {above: nothing}}]}
  then: {event: ground_movement, cost: 2.5, delay: 1.5, safety: 1}
  because: Masonry, brittle mains and flood banks crack under movement that open ground would never show.
  examples:
    fires: {fragile_structures_above: yes}
    silent: {levees_listed: 0, fragile_structures_above: no, obstacle: river}

- id: movement_in_open_ground
  when:
    all:
    - {obstacle: [river, reservoir, sea, wetland, none]}
    - {structures_listed: {at_most: nothing}}
    - {not: urban}
    - {not: fragile_structures_above}
  then: {event: ground_movement, cost: 0.4, delay: 0.5, safety: -1}
  because: A dip in a field or a river bed is filled or left, and nothing stands on it.
  examples:
    fires: {structures_listed: 0, obstacle: river, urban: no, fragile_structures_above: no}
    silent: {obstacle: river, urban: no, fragile_structures_above: yes}

- id: movement_caught_early
  when: surface_levels_monitored
  then: {event: ground_movement, cost: 0.55, delay: 0.7, safety: -1}
  because: >-
    Levels show the first millimetres, while there is still time to stop the pump, warn traffic and fill the void.
  examples:
    fires: {surface_levels_monitored: yes}
    silent: {surface_levels_monitored: no}

- id: movement_possible_under_asset
  when:
    all:
    - {any: [{obstacle: [railway, highway, levee, runway]}, {levees_listed: {above: nothing}}, {tracks_listed: {above: nothing}}, {highways_listed: {above: nothing}}, fragile_structures_above]}
    - {ground_movement.chance: {above: possible}}
  then: advise_agree_movement_limits
  because: Without a baseline and agreed limits nobody knows when to stop, or which cracks were there before.
  examples:
    fires: {obstacle: railway, fragile_structures_above: no, ground_movement.chance: 0.2}
    silent: {obstacle: railway, fragile_structures_above: no, ground_movement.chance: 0.02}

- id: movement_possible_under_thin_cover
  when:
    all:
    - cover_too_thin_to_arch
    - {any: [surface_can_heave, void_can_reach_surface]}
    - {ground_movement.chance: {above: possible}}
  then: advise_ream_gently
  because: Too little spoil means heave and too much means a void, so the balance warns of both.
  examples:
    fires: {cover_too_thin_to_arch: yes, surface_can_heave: yes, ground_movement.chance: 0.2}
    silent: {cover_too_thin_to_arch: yes, surface_can_heave: yes, ground_movement.chance: 0.02}
