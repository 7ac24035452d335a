# Fatigue and wear of bits, reamers, swivels and rods.
defaults: {source: judgement, grade: judgement}

parameters:
- id: tool_fatigue_length
  value: 200
  unit: m
  blur: 1.5
  label: a bore long enough for fatigue to build up in the string

facts:
- {id: ground_punishes_tools, kind: hazard, says: The ground is hard on cutters and joints}
- {id: string_works_long, kind: hazard, says: The string turns under load for many hours}
- {id: tools_outmatched, kind: exposure, says: The tools may not stand up to this ground,
   otherwise: The tools suit this ground}
- {id: reamer_loaded_on_one_side, kind: hazard, says: The reamer will cut on one side only}
- {id: string_may_be_overworked, kind: exposure, says: Nothing stops the string being worked past its limits,
   otherwise: "The string has set limits, or light work in proven hands"}
- {id: tool_steel_corrodes, kind: exposure, says: Corrosion will speed up cracking of the tools}
- id: limit_tool_hours
  kind: advice
  says: >-
    Log the rotating hours of each tool, pull it for inspection at a set limit, and move the rods next to the reamer
    along the string after each pass.
- id: keep_fishing_tools_ready
  kind: advice
  says: >-
    Measure every tool before it goes down, keep an overshot that fits and a spare reamer on site, and trail rods
    behind the reamer.

rules:
- id: hard_ground_wears_tools
  when: {any: [abrasive_ground, {ground: rock}]}
  then: ground_punishes_tools
  because: >-
    Rock and abrasive soil strip the hardfacing and wear cutter bearings, and a dull tool needs more torque for the
    same advance.
  examples:
    fires: {ground: rock}
    silent: {ground: clay, abrasive_ground: no}

- id: cobbles_shock_tools
  when: cobbles_or_boulders
  then: ground_punishes_tools
  because: >-
    A reamer catches on a cobble, winds up the string and breaks free. Each shock goes through the welds and threads.
  examples:
    fires: {cobbles_or_boulders: yes}
    silent: {cobbles_or_boulders: no}

- id: long_or_wide_bore_cycles_string
  when: {any: [{bore_length: {above: tool_fatigue_length}}, {pipe_diameter: {above: small_pipe}}]}
  then: string_works_long
  because: A rod in a curve is bent back and forth once a turn. Length and extra reaming passes multiply the turns.
  examples:
    fires: {bore_length: 700}
    silent: {bore_length: 70, pipe_diameter: 160}

- id: hard_ground_with_unmatched_tools
  when: {all: [ground_punishes_tools, {not: equipment_matched_to_ground}]}
  then: tools_outmatched
  because: >-
    A soil reamer sent into rock or cobbles stops cutting, and the driller makes up for it with pull and torque until
    something parts.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {ground_punishes_tools: yes, equipment_matched_to_ground: no}
    silent: {ground_punishes_tools: yes, equipment_matched_to_ground: yes}

- id: mixed_face_bends_reamer
  when: {any: [uneven_wear_expected, {all: [ground_changes_sharply, ground_punishes_tools]}]}
  then: reamer_loaded_on_one_side
  because: >-
    With hard ground on one side and soft on the other, a few cutters take all the load and the joint next to the
    reamer flexes on every turn.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {uneven_wear_expected: yes}
    silent: {uneven_wear_expected: no, ground_changes_sharply: no}

- id: hard_duty_without_rod_limits
  when: {all: [{not: drill_pipe_limits_set}, {any: [string_works_long, ground_punishes_tools]}]}
  then: string_may_be_overworked
  because: >-
    When progress slows, a driller with no figures for torque, pull and bend uses all that the rig has, and fatigue
    life goes quickly.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {drill_pipe_limits_set: no, string_works_long: yes}
    silent: {drill_pipe_limits_set: yes, string_works_long: yes}

- id: unproven_crew_without_rod_limits
  when: {all: [{not: drill_pipe_limits_set}, crew_unproven]}
  then: string_may_be_overworked
  because: Without written limits only experience protects the string from oversteering and badly made-up joints.
  examples:
    fires: {drill_pipe_limits_set: no, crew_unproven: yes}
    silent: {drill_pipe_limits_set: no, crew_unproven: no}

- id: corrosion_meets_fatigue
  when: {all: [corrosive_ground, {any: [string_works_long, tools_repaired]}]}
  then: tool_steel_corrodes
  because: >-
    Salt or acid water pits the steel. Cracks grow from the pits, first at repair welds and in joints that flex for
    days.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {corrosive_ground: yes, tools_repaired: yes}
    silent: {corrosive_ground: no, tools_repaired: yes}

- id: tool_procedure_speeds_recovery
  when: tool_failure_procedure
  then: {event: tool_failure, cost: 0.85, delay: 0.7, safety: -1}
  because: >-
    A crew that knows how to release stored torque and whom to call for fishing tools recovers sooner, and nobody puts
    a wrench on a loaded string.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {tool_failure_procedure: yes}
    silent: {tool_failure_procedure: no}

- id: lost_tool_cannot_be_dug_out
  when: {all: [{obstacle: [river, channel, reservoir, sea, wetland, railway, highway, levee, runway]}, string_works_long]}
  then: {event: tool_failure, cost: 1.4, delay: 1.4}
  because: >-
    Steel lost under water or a live route cannot be dug out. It must be fished from far away, or the hole sidetracked
    round it.
  examples:
    fires: {obstacle: river, string_works_long: yes}
    silent: {obstacle: none, string_works_long: yes}

- id: tool_failure_likely_on_hard_duty
  when: {all: [{tool_failure.chance: {above: likely}}, {any: [ground_punishes_tools, reamer_loaded_on_one_side]}]}
  then: limit_tool_hours
  because: A cutter bearing gives little warning before the cone drops off, so hours are a safer guide than feel.
  examples:
    fires: {tool_failure.chance: 0.7, ground_punishes_tools: yes}
    silent: {tool_failure.chance: 0.05, ground_punishes_tools: yes}

- id: tool_failure_likely
  when:
    all:
    - {tool_failure.chance: {above: likely}}
    - string_works_long
    - {any: [tools_outmatched, string_may_be_overworked, tools_repaired]}
  then: keep_fishing_tools_ready
  because: With rods to both ends, a parted string can be drawn out from either side and the hole is kept.
  examples:
    fires: {tool_failure.chance: 0.7, string_works_long: yes, tools_repaired: yes}
    silent: {tool_failure.chance: 0.05, string_works_long: yes, tools_repaired: yes}
