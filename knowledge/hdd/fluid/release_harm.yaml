defaults: {source: judgement, grade: judgement}

facts:
- {id: release_would_do_harm, kind: hazard, says: A release would reach water or protected ground}
- {id: release_reaches_water, kind: hazard, says: A release would go straight into water or wetland}
- id: advise_hydrofracture_check
  kind: advice
  says: Compare needed and allowable mud pressure along the whole path, and give the driller a limit for each rod.
- id: advise_more_confinement
  kind: advice
  says: Lower the path or case the weak stretch before relying on careful drilling to keep the mud in.
- id: advise_release_readiness
  kind: advice
  says: >-
    Agree a release plan with the regulator, and have containment and a vacuum unit on site before the pilot starts.
- id: advise_drilling_from_low_side
  kind: advice
  says: Drill from the low side if access allows, and size the low pit for all the mud that stands above it.

rules:
- id: water_over_the_path
  when: {any: [{obstacle: [river, channel, reservoir, sea, wetland]}, {waters_listed: {above: nothing}}]}
  then: release_reaches_water
  because: Mud that comes up through a bed or a marsh is in the water before anyone sees it.
  examples:
    fires: {obstacle: river}
    silent: {waters_listed: 0, obstacle: street}

- id: large_rig_releases_more
  when: {size: [MIDI, MAXI]}
  then: {event: fluid_release, environment: 1}
  because: A large rig can pump a great deal of mud into the ground between the first loss and the stop.
  examples:
    fires: {size: MAXI}
    silent: {size: MINI}

- id: water_or_habitat_in_reach
  when: {any: [release_reaches_water, sensitive_area]}
  then: release_would_do_harm
  because: Bentonite is not poisonous, but it smothers a stream bed or a habitat and what lives there.
  examples:
    fires: {release_reaches_water: yes, sensitive_area: no}
    silent: {release_reaches_water: no, sensitive_area: no}

- id: release_into_water_or_habitat
  when: release_would_do_harm
  then: {event: fluid_release, cost: 1.8, delay: 1.5, environment: 1}
  because: The release must be reported and the place restored, where a field would only be scraped clean.
  examples:
    fires: {release_would_do_harm: yes}
    silent: {release_would_do_harm: no}

- id: large_release_spreads
  when: {all: [release_would_do_harm, {size: MAXI}]}
  then: {event: fluid_release, environment: 1}
  because: A maxi release spreads beyond any curtain or barrier.
  examples:
    fires: {release_would_do_harm: yes, size: MAXI}
    silent: {release_would_do_harm: yes, size: MINI}

- id: large_release_in_sensitive_area
  when: {all: [sensitive_area, {rig_duty: {at_least: maxi_duty}}]}
  then: {event: fluid_release, cost: 2.2, delay: 1.8}
  because: After a maxi release in a protected place, work usually stands until the regulator agrees to a restart.
  examples:
    fires: {sensitive_area: yes, rig_duty: 600}
    silent: {sensitive_area: yes, rig_duty: 5}

- id: release_into_wetland
  when: {any: [{obstacle: wetland}, {wetlands_listed: {above: nothing}}]}
  then: {event: fluid_release, cost: 1.8, delay: 1.3, environment: 1}
  because: No current clears a wetland and no truck can enter it, so the mud is recovered by hand and hose from mats.
  examples:
    fires: {obstacle: wetland}
    silent: {wetlands_listed: 0, obstacle: river}

- id: small_release_on_open_ground
  when: {all: [{rig_duty: {below: midi_duty}}, {obstacle: [none, other]}, {not: sensitive_area}, {not: urban}]}
  then: {event: fluid_release, cost: 0.35, delay: 0.35}
  because: A few barrowloads of mud in a field are ringed and shovelled up while the rig waits.
  examples:
    fires: {rig_duty: 5, obstacle: none, sensitive_area: no, urban: no}
    silent: {rig_duty: 600, obstacle: none, sensitive_area: no, urban: no}

- id: fracture_feeds_release
  when: {all: [fracture_expected, release_would_do_harm]}
  then: {event: fluid_release, environment: 1}
  because: >-
    Ground that cannot hold even the normal drilling pressure leaks again at every restart, so the release is not a
    single spill.
  examples:
    fires: {fracture_expected: yes, release_would_do_harm: yes}
    silent: {fracture_expected: no, release_would_do_harm: yes}

- id: weak_stretch_must_be_mended
  when: fracture_margin_short
  then: {event: fluid_release, cost: 1.7, delay: 1.7}
  because: >-
    A release from a blocked annulus ends with a swab pass. One from ground too weak for the design needs grout,
    casing or a redrill.
  examples:
    fires: {fracture_margin_short: yes}
    silent: {fracture_margin_short: no}

- id: release_under_traffic
  when: {any: [{obstacle: [railway, highway, runway]}, {tracks_listed: {above: nothing}}, {highways_listed: {above: nothing}}]}
  then: {event: fluid_release, cost: 1.3, safety: 1}
  because: Mud makes a carriageway slick and fouls track ballast, and the clean-up needs a closure.
  examples:
    fires: {obstacle: railway}
    silent: {tracks_listed: 0, highways_listed: 0, obstacle: none}

- id: release_through_levee
  when: {any: [{obstacle: levee}, {levees_listed: {above: nothing}}]}
  then: {event: fluid_release, cost: 1.5, delay: 3, safety: 2}
  because: The fracture is a path for the next flood, so the bank has to be dug out or grouted, and proved sound again.
  examples:
    fires: {obstacle: levee}
    silent: {levees_listed: 0, obstacle: river}

- id: release_plan_limits_spread
  when: fluid_release_plan
  then: {event: fluid_release, cost: 0.6, delay: 0.7}
  because: A crew that patrols the path and has containment to hand stops a release while it is still small.
  examples:
    fires: {fluid_release_plan: yes}
    silent: {fluid_release_plan: no}

- id: release_plan_limits_harm
  when: {all: [fluid_release_plan, {any: [{size: MAXI}, {obstacle: wetland}, {all: [{size: MIDI}, {not: release_would_do_harm}]}]}]}
  then: {event: fluid_release, environment: -1}
  because: >-
    Stopping early keeps a large or wetland release to a small patch. A smaller one in a stream has gone before anyone
    can ring it.
  examples:
    fires: {fluid_release_plan: yes, size: MAXI}
    silent: {fluid_release_plan: no, size: MAXI}

- id: likely_release_without_figures
  when: {all: [{fluid_release.chance: {above: likely}}, {not: mud_pressure_calculated}]}
  then: advise_hydrofracture_check
  because: The calculation is cheap, and shows whether the cure is depth, casing or a slower pump.
  examples:
    fires: {fluid_release.chance: 0.5, mud_pressure_calculated: no}
    silent: {fluid_release.chance: 0.05, mud_pressure_calculated: no}

- id: likely_release_through_weak_cover
  when:
    all:
    - {fluid_release.chance: {above: likely}}
    - {any: [cover_too_thin, seepage_predicted]}
    - {any: [{size: [MIDI, MAXI]}, seepage_predicted, cover_barely_there]}
    - {not: deeper_profile}
  then: advise_more_confinement
  because: No mud programme makes up for ground that cannot hold the least pressure needed to clean the hole.
  examples:
    fires: {fluid_release.chance: 0.5, cover_too_thin: yes, size: MAXI, deeper_profile: no}
    silent: {fluid_release.chance: 0.05, cover_too_thin: yes, seepage_predicted: no, deeper_profile: no}

- id: possible_release_with_no_plan
  when: {all: [{fluid_release.chance: {above: possible}}, release_would_do_harm, {not: fluid_release_plan}]}
  then: advise_release_readiness
  because: Here the first hour decides the harm, and it cannot be spent looking for equipment.
  examples:
    fires: {fluid_release.chance: 0.2, release_would_do_harm: yes, fluid_release_plan: no}
    silent: {fluid_release.chance: 0.2, release_would_do_harm: yes, fluid_release_plan: yes}

- id: possible_release_at_low_end
  when: {all: [{fluid_release.chance: {above: likely}}, large_elevation_difference]}
  then: advise_drilling_from_low_side
  because: >-
    Mud standing in the high end presses on the low ground with the pumps off, and drains out there when the pilot
    breaks through.
  examples:
    fires: {fluid_release.chance: 0.5, large_elevation_difference: yes}
    silent: {fluid_release.chance: 0.5, large_elevation_difference: no}
