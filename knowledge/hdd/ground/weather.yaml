defaults: {source: judgement, grade: judgement}

parameters:
- id: beyond_forecast
  value: 10
  unit: day
  blur: 1.8
  label: a job that outlasts a useful forecast

facts:
- {id: unsettled_season, kind: hazard, says: The work falls in an unsettled season,
   otherwise: The work falls in a settled season}
- {id: river_likely_to_rise, kind: exposure, says: The river is likely to rise during the work}
- {id: outlasts_forecast, kind: hazard, says: The job is too long to fit a weather window}
- {id: site_works_through_weather, kind: safeguard, says: The site is fitted out for bad weather}
- {id: plant_clear_of_flood, kind: safeguard, says: The plant and pits stand clear of a flood}
- id: advise_flood_trigger
  kind: advice
  says: >-
    Pick an upstream gauge and the level at which the site is cleared. Do not start the last reaming pass unless the
    river forecast covers the whole pullback.
- id: advise_weather_window
  kind: advice
  says: >-
    Move the work to a calmer season if the programme allows. If not, put weather days in the contract and set wind
    and temperature limits for lifting and jointing.

rules:
- id: winter_and_spring_are_harsher
  when: {any: [in_winter, in_spring]}
  then: unsettled_season
  because: >-
    Frost, gales and floods come mostly then. The paper ties these seasons to the risk that was estimated beforehand,
    and not to any stoppage; its table 5 even gives that link a negative sign.
  source: krechowicz_2021, section 4.1
  grade: judgement
  examples:
    fires: {in_winter: yes, in_spring: no}
    silent: {in_winter: no, in_spring: no}

- id: wet_autumn_softens_site
  when: {all: [in_autumn, {any: [{ground: [clay, silt]}, soft_organic_ground]}]}
  then: unsettled_season
  because: >-
    Autumn rain does not dry out of clay or peat, and tankers soon churn the access until nothing can reach the rig.
  examples:
    fires: {in_autumn: yes, ground: clay, soft_organic_ground: no}
    silent: {in_autumn: yes, ground: sand, soft_organic_ground: no}

- id: thaw_or_storm_on_flood_plain
  when: {all: [flood_prone, {any: [in_spring, harsh_weather_expected]}]}
  then: river_likely_to_rise
  because: Snowmelt or heavy rain upstream fills the flood plain, which is where the rig and the pipe string stand.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {flood_prone: yes, in_spring: yes, harsh_weather_expected: no}
    silent: {flood_prone: no, in_spring: yes, harsh_weather_expected: no}

- id: long_job_meets_weather
  when: {job_days: {above: beyond_forecast}}
  then: outlasts_forecast
  because: A short bore can wait for a fine week. A long one takes whatever comes once the hole is open.
  examples:
    fires: {job_days: 35}
    silent: {job_days: 2}

- id: weatherproofing_keeps_rig_turning
  when: {all: [harsh_weather_expected, site_weatherproofed]}
  then: site_works_through_weather
  because: It is frozen lines and bogged lorries that stop the work, more often than the weather itself.
  examples:
    fires: {harsh_weather_expected: yes, site_weatherproofed: yes}
    silent: {harsh_weather_expected: yes, site_weatherproofed: no}

- id: raised_pads_ride_out_flood
  when: {all: [flood_prone, pads_above_flood_level]}
  then: plant_clear_of_flood
  because: An ordinary flood passes round a raised pad, and the mud can be kept circulating.
  examples:
    fires: {flood_prone: yes, pads_above_flood_level: yes}
    silent: {flood_prone: yes, pads_above_flood_level: no}

- id: flood_swamps_site
  when: {all: [flood_prone, {not: pads_above_flood_level}]}
  then: {event: bad_weather, cost: 2, delay: 1.6, safety: 1, environment: 1}
  because: A flood drowns the power pack, cuts off the crew and washes mud and fuel into the river.
  examples:
    fires: {flood_prone: yes, pads_above_flood_level: no}
    silent: {flood_prone: yes, pads_above_flood_level: yes}

- id: frost_bursts_lines
  when: {all: [in_winter, harsh_weather_expected, {not: site_weatherproofed}]}
  then: {event: bad_weather, cost: 1.3, delay: 1.3}
  because: >-
    Mud freezes in pumps and hoses as soon as it stops moving. They must be thawed and mended before work restarts.
  examples:
    fires: {in_winter: yes, harsh_weather_expected: yes, site_weatherproofed: no}
    silent: {in_winter: yes, harsh_weather_expected: yes, site_weatherproofed: yes}

- id: summer_storm_without_warning
  when: {all: [in_summer, harsh_weather_expected, {not: weather_procedure}]}
  then: {event: bad_weather, safety: 1}
  because: >-
    Summer storms build within the hour, and the crew is handling a long steel string in the open when the lightning
    comes.
  examples:
    fires: {in_summer: yes, harsh_weather_expected: yes, weather_procedure: no}
    silent: {in_summer: yes, harsh_weather_expected: yes, weather_procedure: yes}

- id: orderly_shutdown_for_weather
  when: weather_procedure
  then: {event: bad_weather, cost: 0.7, delay: 0.85, safety: -1}
  because: >-
    A crew that knows when to stop leaves the hole full and the plant secured, and gets out while the road is open.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {weather_procedure: yes}
    silent: {weather_procedure: no}

- id: flood_stoppage_possible
  when: {all: [flood_prone, {bad_weather.chance: {above: possible}}]}
  then: advise_flood_trigger
  because: A reamed hole will not wait for a flood to go down, so the time to decide is before it is opened up.
  examples:
    fires: {flood_prone: yes, bad_weather.chance: 0.2}
    silent: {flood_prone: yes, bad_weather.chance: 0.03}

- id: weather_stoppage_likely
  when: {all: [harsh_weather_expected, {bad_weather.chance: {above: likely}}]}
  then: advise_weather_window
  because: A crew with no allowance for weather will lift and joint in conditions that it should sit out.
  examples:
    fires: {harsh_weather_expected: yes, bad_weather.chance: 0.5}
    silent: {harsh_weather_expected: yes, bad_weather.chance: 0.1}
