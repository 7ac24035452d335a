defaults: {source: judgement, grade: judgement}

parameters:
- {id: wide_overcut, value: 100, unit: mm, label: a wide overcut}

facts:
- {id: lining_underdesigned, kind: exposure, says: Squeezing ground will load a lining that is not designed for it,
   otherwise: The lining is designed for any squeezing}
- {id: jacks_exceed_lining, kind: hazard, says: The jacks can push harder than the segments can take}
- {id: full_thrust_on_weak_ring, kind: exposure, says: Squeezing ground will call for thrust that can crack the rings}
- {id: rings_unbedded, kind: exposure, says: The rings will stand unbedded in a wide gap,
   otherwise: "The gap behind the rings is narrow, or is filled early"}
- id: lining_may_fail
  kind: hold_point
  says: The squeezing is severe, and the lining is not designed for it
  otherwise: The lining is designed for any severe squeezing
  remedy: Design the lining for the long-term squeezing load, to resist it or to yield.
  urgency: 2
- id: boring_cracks_rings
  kind: hold_point
  says: The segments cannot take the thrust needed for boring
  otherwise: The segments can take the thrust needed for boring
  remedy: Design the segments for the thrust that the machine will use.
  urgency: 2
- {id: limit_the_jacks, kind: advice, says: "Strengthen the segments, or give the lining's limit as the available thrust"}

rules:
- id: squeezing_on_plain_lining
  when: {all: [ground_squeezes, {not: lining_for_squeezing}]}
  then: lining_underdesigned
  because: A stiff ring built close to the face takes the load that the ground has not yet shed.
  examples:
    fires: {ground_squeezes: yes, lining_for_squeezing: no}
    silent: {ground_squeezes: yes, lining_for_squeezing: yes}
- id: severe_on_plain_lining
  when: {all: [severe_squeezing, lining_underdesigned]}
  then: lining_may_fail
  because: A ring that fails behind the machine cuts off the crew's only way out.
  examples:
    fires: {severe_squeezing: yes, lining_underdesigned: yes}
    silent: {severe_squeezing: no, lining_underdesigned: yes}
- id: thrust_above_lining_limit
  when: {jack_overload: {above: one}}
  then: jacks_exceed_lining
  because: A single shield has nothing to push against but the last ring.
  examples:
    fires: {jack_overload: 1.2}
    silent: {jack_overload: 0.9}
- id: full_thrust_needed
  when: {all: [jacks_exceed_lining, {any: [ground_squeezes, gap_closes]}]}
  then: full_thrust_on_weak_ring
  because: A crew that feels the shield tighten will use all the thrust it has.
  examples:
    fires: {jacks_exceed_lining: yes, ground_squeezes: yes}
    silent: {jacks_exceed_lining: no, ground_squeezes: yes}
- id: thrust_not_usable
  when: jacks_exceed_lining
  then: limit_the_jacks
  because: The jamming ratio counts thrust that cannot be used without damage.
  examples:
    fires: {jacks_exceed_lining: yes}
    silent: {jacks_exceed_lining: no}
- id: wide_gap_filled_late
  when: {all: [{overcut: {above: wide_overcut}}, {not: early_backfill}]}
  then: rings_unbedded
  because: A ring with nothing round it goes out of shape, and then takes the ground's load at a few points.
  examples:
    fires: {overcut: 130, early_backfill: no}
    silent: {overcut: 130, early_backfill: yes}
- id: boring_above_lining_limit
  when: {any: [{lining_after_boring: {below: no_force}}, {lining_after_sliding: {below: no_force}}]}
  then: boring_cracks_rings
  because: Every push goes through the last ring, so every ring would crack.
  examples:
    fires: {lining_after_boring: -3}
    silent: {lining_after_boring: 20, lining_after_sliding: 18}
- id: ring_fails_under_load
  when: {any: [severe_squeezing, lining_underdesigned]}
  then: {event: lining_damage, safety: 1}
  because: A ring that the ground is still loading can fall in, on the crew's only way out.
  examples:
    fires: {severe_squeezing: yes}
    silent: {severe_squeezing: no, lining_underdesigned: no}
