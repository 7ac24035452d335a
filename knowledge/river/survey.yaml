# The pipe as it stands today: what a survey has found, and what has been seen.
defaults: {source: judgement, grade: judgement}

quantities:
- id: surveyed_cover
  label: Cover where the pipe is exposed
  unit: m
  formula: span-survey
  inputs: {exposure_seen: exposure.observed}
  with: [found_span, span_after_supports, support_spacing, cover_restored]
  results:
  - {id: standing_span, label: Surveyed span that still stands, unit: m}
# Armour that has let the pipe be exposed no longer protects it.
- id: standing_armour
  label: Stone size of the armour that still covers the pipe
  unit: m
  given: surveyed_cover
  formula: same-as
  inputs: {value: armour_size}
- id: present_span
  label: Span today
  unit: m
  formula: unsupported-length
  inputs: {exposed_length: found_span, support_spacing: standing_span}
  grade: calculated
- id: vibration_room
  label: Allowed span less the span today
  unit: m
  formula: spare-span
  inputs: {limit: allowed_span}
  grade: calculated
- id: debris_room
  label: Debris span less the span today
  unit: m
  formula: spare-span
  inputs: {limit: debris_span}
  grade: calculated
- id: collapse_margin
  label: Buckling pressure of the empty pipe, over the water's
  formula: collapse-check
  inputs: {diameter: pipe_diameter, wall_thickness: steel_wall, water_depth: flood_depth}
  grade: calculated

# A settlement, not an implication, so that lowering or replacing the pipe lifts it.
settlements:
- id: exposure_outranks_cover
  attribute: cover
  to: surveyed_cover
  because: A pipe that spans, or has been seen exposed, has no cover there, whatever it was laid with.

facts:
- id: overlong_span_now
  kind: hold_point
  says: The pipe already spans more than it can carry in the design flood
  remedy: >-
    Support, lower or replace the span before the river next rises, and keep the line shut in at high water until
    then.
  urgency: 2
  check: {results: [present_span]}
- id: pipe_damaged
  kind: hold_point
  says: The river has cracked or bent the pipe
  remedy: "Shut the line in and isolate the crossing. Once the pipe is replaced and tested, give {break_repaired:name}: yes."
  stage: site
  urgency: 3
- id: wall_buckles
  kind: hold_point
  says: The water in the design flood would crush the pipe when it is empty
  remedy: Lay a thicker pipe.
  check: {results: [collapse_margin], needed: {steel_wall_given: {at_least: unity}}}
- id: survey_exposed_pipe
  kind: alarm
  says: The pipe has been exposed, so keep its span measured, and shut in if the river is rising

rules:
- id: found_span_too_long
  when:
    all:
    - {cover: {at_most: no_distance}}
    - any:
      - {vibration_room: {below: no_distance}}
      - {debris_room: {below: no_distance}}
      - all: [span_not_calculated, {present_span: {above: no_distance}}]
  then: overlong_span_now
  because: No more scour is needed. The flood alone can break the span that is there.
  examples:
    fires: {cover: 0, vibration_room: -6}
    silent: {cover: 0, vibration_room: 4, debris_room: 9, span_not_calculated: no}

- id: break_seen
  when: {all: [{any: [vibration_fatigue.observed, debris_loading.observed]}, {not: break_repaired}]}
  then: pipe_damaged
  because: A cracked weld or a buckle can let go at any time, flood or no flood.
  examples:
    fires: {debris_loading.observed: yes, break_repaired: no}
    silent: {debris_loading.observed: yes, break_repaired: yes}

- id: water_buckles_wall
  when: {collapse_margin: {below: unity}}
  then: wall_buckles
  because: A line is emptied for shut-ins and repairs, and a bed that scours gives its wall no support.
  examples:
    fires: {collapse_margin: 0.4}
    silent: {collapse_margin: 8}

- id: exposure_seen
  when: {all: [exposure.observed, {surveyed_cover: {at_most: no_distance}}]}
  then: survey_exposed_pipe
  because: Local scour quickly turns an exposed pipe into a span, and lengthens a span with each rise of the river.
  examples:
    fires: {exposure.observed: yes, surveyed_cover: 0}
    silent: {exposure.observed: no}
