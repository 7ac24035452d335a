# What drilling does about each hazard of a crossing, and the questions on hazards that few sites have.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: soil_like_rock, value: 5, unit: MPa, label: the strongest rock that is cut as a hard soil is}

attributes:
- id: ground_gas_found
  topic: ground
  label: Gas in the ground
  question: Is there methane, carbon dioxide or hydrogen sulphide in the ground?
  help: From coal, old workings or buried organic soil, as the desk study or the standpipes show.
  type: boolean
  role: site
  asked: no
  asked_if: {size: [MIDI, MAXI]}
  better: no
  typical: 0.001
  typical_if:
  - {when: {size: [MIDI, MAXI]}, typical: 0.005}

- id: mine_workings_near
  topic: ground
  label: Old mine workings
  question: Are there old mine workings or shafts on or under the line?
  help: From the mining records. Say no once they are proved to be filled, or too deep to matter.
  type: boolean
  role: site
  asked: no
  asked_if: {size: [MIDI, MAXI]}
  better: no
  typical: 0.001
  typical_if:
  - {when: {size: [MIDI, MAXI]}, typical: 0.005}

- id: ordnance_suspected
  topic: ground
  label: Unexploded ordnance
  question: Could unexploded bombs or shells lie on the line?
  help: Land that was bombed, fought over or used as a range.
  type: boolean
  role: site
  asked: no
  asked_if: {size: [MIDI, MAXI]}
  better: no
  typical: 0.001
  typical_if:
  - {when: {size: [MIDI, MAXI]}, typical: 0.005}

- id: slope_may_slide
  topic: ground
  label: Slope that may slide
  question: Does the line cross a landslide, or a slope or bank that may slide?
  help: Say no once an analysis shows that it stands during the work, or that the pipe lies below any slip.
  type: boolean
  role: site
  asked: no
  asked_if: {size: [MIDI, MAXI]}
  better: no
  typical: 0.001
  typical_if:
  - {when: {size: [MIDI, MAXI]}, typical: 0.005}

- id: fault_or_liquefaction
  topic: ground
  label: Active fault or liquefaction
  question: Does the line cross an active fault, or soil that would liquefy in an earthquake?
  help: From the seismic hazard maps. A fault that no longer moves is only fractured rock.
  type: boolean
  role: site
  asked: no
  asked_if: {size: [MIDI, MAXI]}
  better: no
  typical: 0.001
  typical_if:
  - {when: {size: [MIDI, MAXI]}, typical: 0.005}

- id: permafrost_on_line
  topic: ground
  label: Permafrost
  question: Does the line cross ground that stays frozen all year?
  help: Frost that thaws each spring is harsh weather.
  type: boolean
  role: site
  asked: no
  better: no
  typical: 0.001

- id: river_shifting
  topic: ground
  label: River cutting its bed or banks
  question: Is a river on the line cutting down, or moving sideways?
  help: Bare pipes or footings nearby, eroding banks, or a dam or dredging that starves it of sediment.
  type: boolean
  role: site
  asked: no
  asked_if: {all: [{size: [MIDI, MAXI]}, {obstacle: river}]}
  better: no
  typical: 0.001
  typical_if:
  - {when: {obstacle: river}, typical: 0.05}

- id: gas_controlled
  topic: ground
  label: Ground gas controlled
  question: Will gas be measured all the time at the works, with forced air and nothing to ignite it?
  help: With levels at which everyone leaves, and seals so that gas cannot follow the pipe to a building.
  type: boolean
  role: control
  asked: no
  better: yes
  typical: 0.3

- id: ordnance_cleared
  topic: ground
  label: Line cleared of ordnance
  question: Has a specialist surveyed and cleared the pits and the line?
  help: To the greatest depth that a bomb could have reached.
  type: boolean
  role: control
  asked: no
  better: yes
  typical: 0.3

- id: scour_allowed_for
  topic: design
  label: Scour allowed for
  question: Does the pipe lie below the scour, and behind the banks, that a study gives for its life?
  help: The river pack estimates both.
  type: boolean
  role: control
  asked: no
  better: yes
  typical: 0.3

implications:
- id: peat_under_asset_untreated_until_confirmed
  when:
    all:
    - any: [soft_organic_ground, {peat_crossed: {above: nothing}}, {logged_cohesion: {below: very_soft_clay}}]
    - any:
      - {obstacle: [railway, runway, levee, highway]}
      - {tracks_listed: {above: nothing}}
      - {levees_listed: {above: nothing}}
      - {highways_listed: {above: nothing}}
      - fragile_structures_above
  then: {surface_levels_monitored: no, overcut_filled: no}
  because: Peat under something that must not move counts as untreated until someone says otherwise.
facts:
- id: surface_unwatched
  kind: condition
  says: A track, a levee or a fragile structure could move with nobody reading its levels
  otherwise: Levels are read wherever this bore could move a track, a levee or a structure
  remedy: Survey levels over the bore, against limits agreed with the owner.
- id: peat_settles_under_asset
  kind: condition
  says: Peat or very soft ground would close on the bore, under something that must not settle
  otherwise: Any peat under a track, levee, highway or structure is allowed for
  remedy: Survey levels over the bore, and grout the gap round any but a small pipe.
- id: coating_unfit_for_ground
  kind: condition
  says: The steel's coating was not chosen for salty or acid ground
  otherwise: Any steel in salty or acid ground has a coating chosen for it
  remedy: Choose the coating and the field joints from tests of the soil and the water.
- id: levee_unsealed
  kind: condition
  says: A flood could follow the gap round the pipe under the levee
  remedy: Grout the annulus, as the levee's owner requires.
- id: gas_uncontrolled
  kind: condition
  says: Gas from the ground may gather where people work
  remedy: Measure it all the time, ventilate, keep sparks away, and seal round the pipe.
- id: ordnance_uncleared
  kind: condition
  says: The works may strike unexploded ordnance
  remedy: Have the pits and the line surveyed and cleared.
- id: scour_not_allowed_for
  kind: condition
  says: The river may cut down or across to the pipe
  remedy: Have the scour and the movement of the banks studied, and keep the pipe beyond both.

rules:
- id: guarded_surface_needs_levels
  when:
    all:
    - any: [site_has_track, site_has_levee, site_has_structures]
    - {pipe_diameter: {above: small_pipe}}
    - {not: surface_levels_monitored}
  then: surface_unwatched
  because: Any but a small pipe leaves room for a dip, and one that nobody looks for is found by a train, a flood or a crack.
  examples:
    fires: {site_has_track: yes, pipe_diameter: 400, surface_levels_monitored: no}
    silent: {surface_levels_monitored: yes}

- id: peat_under_asset_needs_care
  when:
    all:
    - site_has_peat
    - any: [site_has_track, site_has_levee, site_has_highway, site_has_structures]
    - any: [{not: surface_levels_monitored}, {all: [{pipe_diameter: {above: small_pipe}}, {not: overcut_filled}]}]
  then: peat_settles_under_asset
  because: Such ground forms no arch, and goes on settling for months after it is disturbed.
  examples:
    fires: {site_has_peat: yes, site_has_track: yes, surface_levels_monitored: no}
    silent: {surface_levels_monitored: yes, overcut_filled: yes}

- id: corrosive_ground_needs_coating
  when: {all: [site_has_corrosive_ground, {pipe_material: steel}, {not: coating_matched_to_ground}]}
  then: coating_unfit_for_ground
  because: A drilled pipe cannot be dug up to mend its coating.
  examples:
    fires: {site_has_corrosive_ground: yes, pipe_material: steel, coating_matched_to_ground: no}
    silent: {coating_matched_to_ground: yes}

- id: levee_needs_seal
  when: {all: [site_has_levee, {not: annulus_grouted}]}
  then: levee_unsealed
  because: The mud that is left round the pipe has no strength, and a flood can push it out.
  examples:
    fires: {site_has_levee: yes, annulus_grouted: no}
    silent: {annulus_grouted: yes}

- id: ground_gas_needs_control
  when: {all: [site_has_ground_gas, {not: gas_controlled}]}
  then: gas_uncontrolled
  because: A test at the start of a shift says nothing of the pocket that is opened an hour later.
  examples:
    fires: {site_has_ground_gas: yes, gas_controlled: no}
    silent: {gas_controlled: yes}

- id: ordnance_needs_clearing
  when: {all: [site_has_ordnance, {not: ordnance_cleared}]}
  then: ordnance_uncleared
  because: No search for services finds a bomb that lies several metres down.
  examples:
    fires: {site_has_ordnance: yes, ordnance_cleared: no}
    silent: {ordnance_cleared: yes}

- id: shifting_river_needs_study
  when: {all: [site_has_scour, {not: scour_allowed_for}]}
  then: scour_not_allowed_for
  because: The usual cover is measured from today's bed.
  examples:
    fires: {site_has_scour: yes, scour_allowed_for: no}
    silent: {scour_allowed_for: yes}

actions:
- id: control_ground_gas
  label: Monitor and ventilate for ground gas
  description: Fixed and personal detectors, forced air, plant that cannot spark, and seals round the pipe.
  kind: prevent
  sets: {gas_controlled: yes}
  cost: {fixed: 3000, job_days: 200}
  lead_days: 14
  owner: contractor
  stage: tender
  until: pullback
  trigger: Before the first pit is dug.
  fallback: Move the line.

- id: clear_ordnance
  label: Have the line cleared of ordnance
  description: A magnetometer survey of the pits and the line, and each find dug out by a specialist.
  kind: prevent
  sets: {ordnance_cleared: yes}
  cost: {fixed: 8000, job_value: 0.03}
  lead_days: 30
  owner: owner
  stage: design
  until: pilot
  trigger: Before any boring or digging.
  fallback: Move the line.

- id: study_scour
  label: Set the pipe beyond a studied scour
  description: Have the scour and the banks studied over the pipe's life. Any more depth or length is not in this price.
  kind: prevent
  sets: {scour_allowed_for: yes}
  cost: {fixed: 12000}
  lead_days: 45
  owner: owner
  stage: design
  until: tender
  trigger: Before the depth is fixed.
  fallback: Armour the bed and the banks, and survey the cover after each flood.

hazard_responses:
- {hazard: levee, treated_by: [levee_unsealed, levee_seepage, hold_release_predicted, hold_no_borings]}
- hazard: track
  treated_by: [ground_movement, hold_cover_too_thin, surface_unwatched]
  passes_when: The cover is enough, levels are read over any but a small pipe, and the chance of moving the surface is tolerable.
  rests_on:
  - {measure: surface_levels_monitored, example: {pipe_diameter: 400 mm}}
- hazard: highway
  treated_by: [ground_movement, hold_cover_too_thin]
  passes_when: The cover is enough, and the chance of moving the surface is tolerable.
- hazard: open_water
  treated_by: [fluid_release, hold_release_predicted, hold_cover_too_thin]
  passes_when: The cover is enough, and the ground holds the mud.
- {hazard: scour, treated_by: [scour_not_allowed_for]}
- {hazard: habitat, treated_by: [fluid_release, hold_release_predicted], passes_when: The ground holds the mud.}
- hazard: structures
  treated_by: [ground_movement, surface_unwatched]
  passes_when: Levels are read over any but a small pipe, and the chance of moving the surface is tolerable.
  rests_on:
  - {measure: surface_levels_monitored, example: {pipe_diameter: 400 mm}}
- hazard: thin_cover
  treated_by: [ground_movement]
  passes_when: The cover is still what the obstacle needs, and the chance of moving the surface is tolerable.
- {hazard: landfill, treated_by: [contamination_untreated]}
- {hazard: contamination, treated_by: [contamination_untreated, contaminated_returns]}
- {hazard: ground_gas, treated_by: [gas_uncontrolled]}
- {hazard: made_ground, treated_by: [unexpected_obstacle], passes_when: The chance of an obstruction is tolerable.}
- hazard: old_workings
  not_assessed: Have the workings found by probing, and filled or avoided.
- {hazard: ordnance, treated_by: [ordnance_uncleared]}
- {hazard: live_lines, treated_by: [hold_live_line_unexposed, hold_congested_services_unexposed, utility_strike]}
- {hazard: overhead_line, treated_by: [hold_overhead_line]}
- {hazard: laterals, treated_by: [hold_laterals_untraced, laterals_untraced, cross_bore]}
- {hazard: wells, treated_by: [water_supply_damage], passes_when: Mud is unlikely to reach them.}
- hazard: peat
  treated_by: [ground_movement, fluid_release, peat_settles_under_asset]
  passes_when: The ground holds the mud. Under a track, a levee, a highway or a structure, levels are read and the overcut is filled.
  rests_on:
  - {measure: surface_levels_monitored, example: {obstacle: highway}}
  - {measure: overcut_filled, example: {obstacle: highway, pipe_diameter: 400 mm}}
- {hazard: soft_soil, treated_by: [fluid_release], passes_when: The ground holds the mud.}
- {hazard: swelling_clay, treated_by: [ground_swelling], passes_when: The chance that the hole closes is tolerable.}
- {hazard: running_sand, treated_by: [borehole_collapse], passes_when: The mud can be expected to hold the hole open.}
- {hazard: boulders, treated_by: [coarse_ground_untreated, unexpected_obstacle], passes_when: The stones are scattered.}
- hazard: hard_rock
  treated_by: [tool_failure]
  passes_when: Rock can be drilled, at a price that is in the estimate.
- {hazard: mixed_face, treated_by: [steering_trouble], passes_when: The chance of losing the line is tolerable.}
- {hazard: fractured_rock, treated_by: [fluid_release], passes_when: The chance of a release is tolerable.}
- {hazard: karst, treated_by: [karst_untreated]}
- hazard: corrosive_ground
  treated_by: [wrong_coating, coating_unfit_for_ground]
  passes_when: The coating suits the ground.
  rests_on:
  - {measure: coating_matched_to_ground}
- {hazard: permafrost, not_assessed: Have the thaw round the hole and the pipe analysed.}
- {hazard: groundwater, treated_by: [borehole_collapse], passes_when: The mud can be expected to hold the water back.}
- {hazard: confined_water, treated_by: [artesian_water_untreated]}
- {hazard: flooding, treated_by: [bad_weather], passes_when: The chance and the cost of a flood are tolerable.}
- hazard: unstable_slope
  not_assessed: Have the slope analysed with the mud's pressure in it, and keep below any slip.
- hazard: fault
  not_assessed: Have the pipe designed for the movement. A deep bore is held fast, and is hard to repair.
