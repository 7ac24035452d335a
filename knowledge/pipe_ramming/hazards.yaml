# Where ramming differs from the other drives.
facts:
- id: casing_open_to_water
  kind: condition
  says: With no plug, water and soil could run through the casing and leave a void above
  otherwise: The casing is plugged against any water that could bring in soil
  remedy: Keep a plug in the casing until it is through and the water is controlled.

rules:
- id: wet_drive_needs_plug
  when: {all: [{any: [water_may_bring_soil, open_water]}, {not: plug_kept}]}
  then: casing_open_to_water
  because: The plug is all that holds the face.
  source: judgement
  grade: judgement
  examples:
    fires: {water_may_bring_soil: yes, plug_kept: no}
    silent: {plug_kept: yes}

additions:
- {id: loose_soil_fills_overcut, event: ground_movement, drivers: {running_ground: faint}}

hazard_responses:
- {hazard: hard_rock, treated_by: [hold_rock]}
- {hazard: structures, treated_by: [vibration_matters, track_needs_watching, settlement_margin]}
- {hazard: fractured_rock, cannot_matter: Any rock on the line already rules ramming out.}
- hazard: open_water
  treated_by: [water_head, casing_open_to_water]
  passes_when: A plug holds the head of water.
  rests_on:
  - {measure: plug_kept}
- hazard: groundwater
  treated_by: [water_head, casing_open_to_water]
  passes_when: A plug holds the head of water.
  rests_on:
  - {measure: plug_kept}
- hazard: running_sand
  treated_by: [ground_movement, casing_open_to_water]
  passes_when: A plug holds any wet soil, and the surface can bear the settlement.
  rests_on:
  - {measure: plug_kept, example: {wet_ground: yes, water_depth: 1 m}}
