defaults: {source: judgement, grade: judgement}

facts:
- {id: grout_near_water_source, kind: exposure, says: Grout will be injected close to a water source}
- {id: water_source_in_reach, kind: hazard, says: People draw water close to the bore}
- {id: mud_can_reach_water_source, kind: exposure, says: Lost mud has a path to a water source}
- {id: conduit_to_water_source, kind: exposure, says: Fissures could carry mud to a water source unfiltered,
   otherwise: Any water source is out of reach of open fissures}
- {id: bore_may_drain_aquifer, kind: exposure, says: The bore may act as a drain for groundwater}
- {id: deeper_into_aquifer, kind: exposure, says: The lowered path goes further into the aquifer}
- id: advise_well_baseline
  kind: advice
  says: >-
    Find and sample the nearby wells before drilling, use only additives approved for drinking water, and arrange a
    standby supply.

rules:
- id: wells_or_reservoir_near
  when: {any: [water_wells_near, {obstacle: reservoir}]}
  then: water_source_in_reach
  because: A pumped well or an intake draws in whatever the bore loses nearby.
  examples:
    fires: {water_wells_near: yes, obstacle: river}
    silent: {water_wells_near: no, obstacle: river}

- id: leak_path_near_water_source
  when: {all: [water_source_in_reach, mud_leak_path]}
  then: mud_can_reach_water_source
  because: The open ground that yields water to a well is the same ground that takes mud from the bore.
  examples:
    fires: {water_source_in_reach: yes, mud_leak_path: yes}
    silent: {water_source_in_reach: yes, mud_leak_path: no}

- id: fissures_near_water_source
  when: {all: [water_source_in_reach, {any: [karst, fractured_rock]}]}
  then: conduit_to_water_source
  because: Sand stops bentonite within a short distance. An open fissure filters nothing and carries it far.
  examples:
    fires: {water_source_in_reach: yes, karst: yes, fractured_rock: no}
    silent: {water_source_in_reach: yes, karst: no, fractured_rock: no}

- id: confining_layer_pierced
  when: {all: [confined_aquifer, {not: annulus_grouted}]}
  then: bore_may_drain_aquifer
  because: >-
    Water under pressure washes the mud out of the annulus and keeps flowing along the pipe, lowering the head in the
    aquifer.
  examples:
    fires: {confined_aquifer: yes, annulus_grouted: no}
    silent: {confined_aquifer: yes, annulus_grouted: yes}

- id: sloping_bore_in_wet_ground
  when: {all: [large_elevation_difference, strong_groundwater, {not: annulus_grouted}]}
  then: bore_may_drain_aquifer
  because: >-
    A bore that meets water uphill of its low end works as a field drain, and can dry the wells and springs above it.
  examples:
    fires: {large_elevation_difference: yes, strong_groundwater: yes, annulus_grouted: no}
    silent: {large_elevation_difference: yes, strong_groundwater: yes, annulus_grouted: yes}

- id: lowered_path_meets_aquifer
  when: {all: [deeper_profile, {any: [confined_aquifer, water_wells_near]}]}
  then: deeper_into_aquifer
  because: Going deeper takes the mud away from the surface and towards the level from which wells draw.
  examples:
    fires: {deeper_profile: yes, confined_aquifer: yes, water_wells_near: no}
    silent: {deeper_profile: no, confined_aquifer: yes, water_wells_near: no}

- id: grout_follows_groundwater
  when: {all: [loose_layer_grouted, water_source_in_reach]}
  then: grout_near_water_source
  because: Grout goes where the ground is most open, which is also where the water runs to the well.
  examples:
    fires: {loose_layer_grouted: yes, water_source_in_reach: yes}
    silent: {loose_layer_grouted: yes, water_source_in_reach: no}

- id: no_known_water_users
  when: {not: water_source_in_reach}
  then: {event: water_supply_damage, cost: 0.4, delay: 0.5, environment: -1}
  because: With no well or intake close by, there is ground to seal but nobody to supply.
  examples:
    fires: {water_source_in_reach: no}
    silent: {water_source_in_reach: yes}

- id: drained_aquifer_is_lasting
  when: bore_may_drain_aquifer
  then: {event: water_supply_damage, cost: 2, environment: 1}
  because: >-
    A clouded well clears with pumping. A flow along the pipe goes on until it is grouted off, against the pressure.
  examples:
    fires: {bore_may_drain_aquifer: yes}
    silent: {bore_may_drain_aquifer: no}

- id: baseline_settles_well_claims
  when: wells_monitored
  then: {event: water_supply_damage, cost: 0.55, delay: 0.6}
  because: >-
    Sampling catches the change early and shows what the bore did and did not do, while the household stays in water.
  examples:
    fires: {wells_monitored: yes}
    silent: {wells_monitored: no}

- id: possible_harm_to_unsampled_wells
  when: {all: [{water_supply_damage.chance: {above: possible}}, {not: wells_monitored}]}
  then: advise_well_baseline
  because: Once drilling has begun it is too late to learn what the water was like before.
  examples:
    fires: {water_supply_damage.chance: 0.2, wells_monitored: no}
    silent: {water_supply_damage.chance: 0.2, wells_monitored: yes}
