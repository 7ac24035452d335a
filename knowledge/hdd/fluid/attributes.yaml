attributes:
- id: large_elevation_difference
  symbol: x87
  topic: design
  label: Large difference in level
  question: Does the ground level differ greatly between the two ends, or along the path?
  help: Say yes when the mud in the higher end will stand well above the ground or water anywhere else on the path.
  type: boolean
  role: site
  better: no
  typical: 0.12
  typical_if:
  - {when: {rig_duty: {at_least: midi_duty}}, typical: 0.3}
  follows: site

- id: shallow_cover
  symbol: x88
  topic: design
  label: Shallow cover
  question: Is the cover under the obstacle shallow?
  help: >-
    Shallow is less than {confining_cover} or 8.5 hole diameters, or under a river 2.5 diameters. Ignore the run-in at
    each end. A MINI bore never has {confining_cover}, so judge it by the diameters alone.
  type: boolean
  role: design
  better: no
  typical: 0.1
  typical_if:
  - {when: {cover_in_diameters: {below: confining_diameters}}, typical: 0.85}
  - {when: {cover_under_obstacle: {at_least: confining_cover}}, typical: 0.02}
  - {when: {all: [{rig_duty: {at_least: maxi_duty}}, {cover_under_obstacle: {below: confining_cover}}]}, typical: 0.95}
  - {when: {all: [{rig_duty: {at_least: midi_duty}}, {cover_under_obstacle: {below: confining_cover}}]}, typical: 0.55}
  - {when: {obstacle: none}, typical: 0.35}

- id: permeable_layer
  symbol: x90
  topic: ground
  label: Permeable layer
  question: Will the bore pass through a clean, coarse layer that drains freely?
  help: Sand or gravel with less than 12% fines, or broken rock.
  type: boolean
  role: site
  better: no
  typical: 0.35
  typical_if:
  - {when: {ground: gravel}, typical: 0.95}
  - {when: {ground: sand}, typical: 0.6}
  - {when: {ground: [clay, silt, rock]}, typical: 0.08}
  follows: site

- id: near_utility_backfill
  symbol: x91
  topic: utilities
  label: Trench backfill near the path
  question: Does the path run close to a backfilled service trench that could drain the mud away?
  help: Sand or gravel bedding around a sewer, main or duct carries mud a long way from the bore.
  type: boolean
  role: site
  better: no
  typical: 0.1
  typical_if:
  - {when: {any: [urban, post_industrial]}, typical: 0.4}
  follows: site

- id: confined_aquifer
  topic: ground
  label: Confined aquifer
  question: Is there water under pressure in a sealed layer at or just below the path?
  help: Look for flowing wells, springs, or water that rose in a boring above the level at which it was struck.
  type: boolean
  role: site
  better: no
  typical: 0.04
  typical_if:
  - {when: {rig_duty: {at_least: midi_duty}}, typical: 0.14}
  follows: site

- id: mud_pressure_calculated
  symbol: x93
  topic: mud
  label: Mud pressure calculated
  question: Has the mud pressure been calculated along the bore?
  help: A hydrofracture analysis compares the pressure needed to lift the cuttings with what the ground can hold.
  type: boolean
  role: control
  better: yes
  typical: 0.5
  typical_if:
  - {when: {rig_duty: {at_least: maxi_duty}}, typical: 0.65}
  follows: owner

- id: seepage_predicted
  symbol: x94
  topic: mud
  label: Mud loss predicted
  question: Does the calculation show mud escaping into the ground?
  help: Say yes if the pressure needed exceeds the allowable pressure anywhere but the last few rods before the exit.
  type: boolean
  role: site
  better: no
  applies: mud_pressure_calculated
  typical: 0.15
  follows: site

- id: entry_casing
  symbol: x95
  topic: design
  label: Entry casing
  question: Will a casing protect the first section of the hole?
  help: A steel conductor driven through loose or made ground at the entry. It matters only where that ground is poor.
  type: boolean
  role: design
  better: yes
  typical: 0.08
  typical_if:
  - {when: {rig_duty: {at_least: midi_duty}}, typical: 0.45}
  follows: owner

- id: deeper_profile
  topic: design
  label: Path lowered for confinement
  question: Will the path be lowered to hold the mud in, by an amount that is not yet fixed?
  help: Once the cover is given, it is judged as it stands and this answer is not used.
  type: boolean
  role: design
  typical: 0.04

- id: mud_service_qualified
  symbol: x109
  topic: mud
  label: Qualified mud service
  question: Is the mud run by a certified mud service with references from similar jobs?
  help: On a small job the supplier's technician or a trained member of the crew counts, if certified and proven.
  type: boolean
  role: control
  better: yes
  typical: 0.6
  follows: contractor

- id: mix_water_tested
  symbol: x112
  topic: mud
  label: Mix water tested
  question: Will the water for the mud be tested?
  help: Check pH, hardness and salt at the source that will be used.
  type: boolean
  role: control
  better: yes
  typical: 0.65
  follows: contractor

- id: annular_pressure_monitored
  symbol: x114
  topic: mud
  label: Annular pressure monitored
  question: Will a downhole tool measure the mud pressure in the hole?
  help: A pressure sub or sonde behind the bit, read at the rig. The pump gauge does not count.
  type: boolean
  role: control
  better: yes
  typical: 0.45
  typical_if:
  - {when: {rig_duty: {at_least: maxi_duty}}, typical: 0.65}
  follows: contractor

- id: loss_zones_sealed
  topic: mud
  label: Loss zones to be sealed
  question: Will leaky zones be plugged or grouted as the pilot reaches them?
  help: Lost-circulation material or grout is on site, with a dose and a method for each zone.
  type: boolean
  role: control
  better: yes
  typical: 0.12
  follows: contractor

- id: fluid_release_plan
  topic: mud
  label: Fluid release plan
  question: Is there a plan for a mud release, with the equipment for it on site?
  help: It covers patrols of the path, containment on land and in water, clean-up and whom to notify.
  type: boolean
  role: control
  better: yes
  typical: 0.4
  typical_if:
  - {when: {rig_duty: {at_least: maxi_duty}}, typical: 0.7}
  follows: contractor

- id: sensitive_area
  symbol: x121
  topic: permits
  label: Sensitive area nearby
  question: Is the site in or beside a sensitive area?
  help: >-
    Wetland, river bank, seasonal watercourse, protected plants or habitat, contaminated land, or housing with special
    noise limits.
  type: boolean
  role: site
  better: no
  typical: 0.2
  typical_if:
  - {when: {obstacle: wetland}, typical: 1}
  - {when: {obstacle: [river, channel, reservoir, sea, wetland]}, typical: 0.65}
  follows: site

- id: water_wells_near
  topic: permits
  label: Water wells nearby
  question: Does anyone draw water from a well or spring near the path?
  help: >-
    Private wells are often unregistered, so ask the landowners. Look further afield in fissured rock and limestone.
  type: boolean
  role: site
  better: no
  typical: 0.25
  typical_if:
  - {when: urban, typical: 0.08}
  follows: site

- id: wells_monitored
  topic: permits
  label: Wells sampled and backed up
  question: Will nearby wells be sampled before and during drilling, with another supply on call?
  help: Record level, yield and turbidity before the rig arrives.
  type: boolean
  role: control
  better: yes
  applies: water_wells_near
  typical: 0.25
  follows: owner

- id: annulus_grouted
  topic: design
  label: Annulus to be grouted
  question: Will the gap around the installed pipe be sealed with grout?
  help: Plugs at the ends, and wherever the bore pierces a layer that holds water back.
  type: boolean
  role: design
  better: yes
  typical: 0.08
  follows: owner

implications:
- id: seepage_result_implies_calculation
  when: seepage_predicted
  then: {mud_pressure_calculated: yes}
  because: Only a calculation can predict a loss of mud.

- id: wetland_is_sensitive
  when: {obstacle: wetland}
  then: {sensitive_area: yes}
  because: A wetland is a sensitive area.

conflicts:
- id: seepage_without_calculation
  when: {all: [seepage_predicted, {not: mud_pressure_calculated}]}
  because: A calculation that was never made cannot predict a loss of mud.
