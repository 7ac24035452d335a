# Failure of the rollers, cradles and side cranes that carry the pipe string to the hole.
defaults: {source: judgement, grade: judgement}

parameters:
- id: heavy_steel_pipe
  value: 330
  unit: mm
  blur: 1.5
  label: a steel pipe heavy and stiff enough to load its supports hard

facts:
- {id: pipe_string_heavy, kind: hazard, says: The pipe string is heavy and stiff}
- {id: pipe_string_long, kind: hazard, says: A long string must run over its supports for hours}
- {id: pipe_side_ground_soft, kind: hazard, says: The ground under the pipe string may be soft}
- {id: support_loads_unknown, kind: exposure, says: Supports may be loaded past their rating}
- {id: rollers_may_seize, kind: exposure, says: Worn rollers may seize under the string}
- {id: roller_rating_doubtful, kind: gap, says: The rollers cannot be trusted to their rated load,
   otherwise: Any rollers can be trusted to their rated load}
- {id: lift_poorly_coordinated, kind: exposure, says: The lifting machines may not work together,
   otherwise: Any lifting machines are in the hands of a crew fit for the lift}
- id: hold_for_crane_inspection
  kind: hold_point
  stage: mobilisation
  urgency: 4
  says: The pipe would be lifted by cranes overdue for inspection
  remedy: Have a competent person examine every side crane, and put right or replace any that fails, before it lifts.
- id: hold_for_cradle_inspection
  kind: hold_point
  stage: mobilisation
  urgency: 4
  says: The pipe would hang in cradles overdue for inspection
  remedy: >-
    Have a competent person examine and tag every cradle and shackle, and withdraw any that fails, before the lift.
- id: walk_the_rollers
  kind: advice
  says: >-
    Level and line in the rollers on firm pads, keep spare blocks beside the string, and have someone with a radio
    watch them throughout the pull.
- id: rehearse_the_lift
  kind: advice
  says: >-
    Make a trial lift of the overbend under one lift supervisor before the pull, with a spare cradle and a spare
    lifting machine at hand.

rules:
- id: steel_string_loads_supports
  when: {all: [{pipe_material: steel}, {pipe_diameter: {above: heavy_steel_pipe}}]}
  then: pipe_string_heavy
  because: Stiff steel bridges over a low support and puts the weight of two spans on the next one.
  examples:
    fires: {pipe_material: steel, pipe_diameter: 700}
    silent: {pipe_material: steel, pipe_diameter: 160}

- id: large_string_loads_supports
  when: {pipe_diameter: {at_least: large_pipe}}
  then: pipe_string_heavy
  because: At this size even plastic pipe puts tonnes on each support.
  examples:
    fires: {pipe_diameter: 800}
    silent: {pipe_diameter: 400}

- id: long_string_works_supports
  when: {bore_length: {above: long_bore}}
  then: pipe_string_long
  because: >-
    The supports nearest the hole carry the whole string and every weld in it, and a longer pull needs more of them to
    last.
  examples:
    fires: {bore_length: 900}
    silent: {bore_length: 300}

- id: wet_strip_settles
  when: {any: [{obstacle: wetland}, flood_prone, {all: [harsh_weather_expected, {ground: [clay, silt]}]}]}
  then: pipe_side_ground_soft
  because: >-
    Marsh, flood plain and rain-soaked clay give way under roller bases and crane tracks, which tilts them and shifts
    the load.
  examples:
    fires: {obstacle: wetland}
    silent: {obstacle: street, flood_prone: no, harsh_weather_expected: no}

- id: heavy_string_set_by_eye
  when: {all: [pipe_string_heavy, {not: lift_engineered}]}
  then: support_loads_unknown
  because: A small error in height or spacing moves a lot of load onto one support, and it cannot be seen by eye.
  examples:
    fires: {pipe_string_heavy: yes, lift_engineered: no}
    silent: {pipe_string_heavy: yes, lift_engineered: yes}

- id: unchecked_rollers_under_load
  when:
    all:
    - {not: rollers_inspected}
    - {any: [pipe_string_heavy, pipe_string_long, {roller_repairs: [original, not_original]}]}
  then: rollers_may_seize
  because: >-
    Rollers stand in mud between jobs. A dry or once-damaged bearing locks under load, and the pipe drags the block
    over.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {rollers_inspected: no, pipe_string_heavy: yes}
    silent: {rollers_inspected: yes, pipe_string_heavy: yes}

- id: rollers_repaired_with_other_parts
  when: {roller_repairs: not_original}
  then: roller_rating_doubtful
  because: The load on the plate no longer holds once an axle or bearing has been swapped for whatever would fit.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {roller_repairs: not_original}
    silent: {roller_repairs: original}

- id: rollers_from_uncertified_maker
  when: {not: roller_maker_certified}
  then: roller_rating_doubtful
  because: Roller stands are easy to weld up in a yard, and such stands have seldom been load-tested.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {roller_maker_certified: no}
    silent: {roller_maker_certified: yes}

- id: unproven_crew_shares_lift
  when: {all: [{any: [roller_cradles_used, side_cranes_used]}, crew_unproven]}
  then: lift_poorly_coordinated
  because: >-
    Several machines hold one moving pipe. If one operator lags, or the rig pulls without warning, the others take a
    shock or a side load.
  examples:
    fires: {side_cranes_used: yes, crew_unproven: yes}
    silent: {side_cranes_used: yes, crew_unproven: no}

- id: tired_crew_holds_long_lift
  when: {all: [{any: [roller_cradles_used, side_cranes_used]}, crew_fatigued, pipe_string_long]}
  then: lift_poorly_coordinated
  because: A long pullback runs without a break, and tired operators let the hooks drift out of level.
  examples:
    fires: {side_cranes_used: yes, crew_fatigued: yes, pipe_string_long: yes}
    silent: {side_cranes_used: yes, crew_fatigued: no, pipe_string_long: yes}

- id: no_lift_with_uninspected_cranes
  when: {all: [side_cranes_used, {not: cranes_inspected}]}
  then: hold_for_crane_inspection
  because: A worn rope or brake drops the string with no warning, where people are working beside it.
  examples:
    fires: {side_cranes_used: yes, cranes_inspected: no}
    silent: {side_cranes_used: yes, cranes_inspected: yes}

- id: no_lift_with_uninspected_cradles
  when: {all: [roller_cradles_used, {not: cradles_inspected}]}
  then: hold_for_cradle_inspection
  because: When one cradle parts, its load is thrown onto the next, and the whole overbend can come down.
  examples:
    fires: {roller_cradles_used: yes, cradles_inspected: no}
    silent: {roller_cradles_used: yes, cradles_inspected: yes}

- id: roller_procedure_stops_pull
  when: roller_failure_procedure
  then: {event: roller_block_failure, cost: 0.7, delay: 0.7, safety: -1}
  because: >-
    If the pull stops at once, one block is changed under a supported pipe. If not, the fallen frame scores a long
    stretch of the coating.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {roller_failure_procedure: yes}
    silent: {roller_failure_procedure: no}

- id: cradle_procedure_restarts_pull
  when: cradle_failure_procedure
  then: {event: roller_cradle_failure, cost: 0.85, delay: 0.7}
  because: An agreed way to stop the pull and take up the load again saves the coating and gets the pipe moving sooner.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {cradle_failure_procedure: yes}
    silent: {cradle_failure_procedure: no}

- id: unexamined_cradle_fails_under_load
  when: {not: cradles_inspected}
  then: {event: roller_cradle_failure, safety: 1}
  because: A sound cradle at worst seizes. One with broken wires or a worn shackle parts, and lets the pipe down.
  examples:
    fires: {cradles_inspected: no}
    silent: {cradles_inspected: yes}

- id: crane_procedure_restarts_pull
  when: crane_failure_procedure
  then: {event: side_crane_failure, cost: 0.85, delay: 0.7}
  because: >-
    With one stop signal and an agreed way to lower the string, a disabled crane is changed without overloading its
    neighbours.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {crane_failure_procedure: yes}
    silent: {crane_failure_procedure: no}

- id: unexamined_crane_fails_under_load
  when: {not: cranes_inspected}
  then: {event: side_crane_failure, safety: 1}
  because: A sound crane that breaks down holds its load on the brake. One with a worn brake or rope may not.
  examples:
    fires: {cranes_inspected: no}
    silent: {cranes_inspected: yes}

- id: heavy_string_falls_from_cradle
  when: {all: [pipe_string_heavy, {not: cradles_inspected}, {not: cradle_failure_procedure}]}
  then: {event: roller_cradle_failure, cost: 1.5, safety: 1}
  because: >-
    A heavy string that falls from the overbend springs sideways. With unexamined cradles and no exclusion zone, it
    can crush someone.
  examples:
    fires: {pipe_string_heavy: yes, cradles_inspected: no, cradle_failure_procedure: no}
    silent: {pipe_string_heavy: yes, cradles_inspected: yes, cradle_failure_procedure: no}

- id: heavy_string_overturns_crane
  when: {all: [pipe_string_heavy, {not: cranes_inspected}, {not: crane_failure_procedure}]}
  then: {event: side_crane_failure, cost: 1.5, safety: 1}
  because: >-
    When an unexamined crane lets go of a heavy string, the next takes the load and may overturn, with no plan to keep
    people clear.
  examples:
    fires: {pipe_string_heavy: yes, cranes_inspected: no, crane_failure_procedure: no}
    silent: {pipe_string_heavy: yes, cranes_inspected: yes, crane_failure_procedure: no}

- id: roller_failure_likely
  when:
    all:
    - {roller_block_failure.chance: {above: likely}}
    - {any: [rollers_may_seize, {all: [roller_blocks_used, pipe_side_ground_soft]}]}
  then: walk_the_rollers
  because: A roller squeals or leans before it goes over, and the driller on the far side can see none of it.
  examples:
    fires: {roller_block_failure.chance: 0.7, rollers_may_seize: yes}
    silent: {roller_block_failure.chance: 0.05, rollers_may_seize: yes}

- id: lifting_failure_likely
  when:
    all:
    - {any: [{roller_cradle_failure.chance: {above: likely}}, {side_crane_failure.chance: {above: likely}}]}
    - {any: [support_loads_unknown, lift_poorly_coordinated]}
  then: rehearse_the_lift
  because: A fault found in a trial costs an hour. Found during the pull, it leaves the pipe standing in the hole.
  examples:
    fires: {side_crane_failure.chance: 0.5, support_loads_unknown: yes}
    silent: {side_crane_failure.chance: 0.5, support_loads_unknown: no, lift_poorly_coordinated: no}
