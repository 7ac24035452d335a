defaults: {source: judgement, grade: judgement}

facts:
- {id: pipe_bears_on_wall, kind: hazard, says: The pipe will bear hard on the wall of the hole}
- {id: pull_outlasts_mud, kind: hazard, says: The mud will stiffen before the pipe is through}
- {id: debris_left_in_hole, kind: exposure, says: Cuttings or stones will be left lying in the hole}
- {id: pipe_stands_in_closing_hole, kind: exposure, says: Pullback must stop in ground that closes on the pipe}
- id: pull_without_stopping
  kind: advice
  says: >-
    Start the pull straight after the last swab, run it round the clock, and place any tie-in weld early, while little
    pipe is in the hole.
  orders: {pumps: run, string: move, pull: go_on}
- id: agree_recovery_plan
  kind: advice
  says: >-
    Agree before pullback the load at which to stop, how the pipe will be pushed on or drawn back, and who pays for a
    lost hole.

rules:
- id: empty_pipe_floats
  when: {all: [{pipe_diameter: {at_least: large_pipe}}, {not: ballasting_used}]}
  then: pipe_bears_on_wall
  because: A large empty pipe floats hard against the crown, and that uplift turns into friction along its whole length.
  examples:
    fires: {pipe_diameter: 900, ballasting_used: no}
    silent: {pipe_diameter: 900, ballasting_used: yes}

- id: stiff_pipe_forced_round_curve
  when: {all: [{pipe_material: steel}, curve_is_tight]}
  then: pipe_bears_on_wall
  because: Steel tries to stay straight, so in a tight curve it presses on the wall at the middle and at both ends.
  examples:
    fires: {pipe_material: steel, curve_is_tight: yes}
    silent: {pipe_material: steel, curve_is_tight: no}

- id: very_long_hole_stands_for_days
  when: {bore_length: {above: very_long_bore}}
  then: pull_outlasts_mud
  because: >-
    Each pass takes days and little mud circulates in the middle of the hole, so it loses water and gels there before
    the pipe arrives.
  examples:
    fires: {bore_length: 1600}
    silent: {bore_length: 700}

- id: stones_stay_in_hole
  when: {any: [cobbles_or_boulders, {ground: gravel}]}
  then: debris_left_in_hole
  because: Mud cannot carry stones out. They roll to the bottom, heap up ahead of the pulling head and wedge it.
  examples:
    fires: {cobbles_or_boulders: yes, ground: mixed}
    silent: {cobbles_or_boulders: no, ground: mixed}

- id: cuttings_bed_in_long_hole
  when: {all: [{bore_length: {above: short_bore}}, {any: [high_solids_expected, {ground: [sand, rock]}]}]}
  then: debris_left_in_hole
  because: >-
    Returns move slowly in a reamed hole, so over a long run sand and rock chips settle into a bed that the pipe must
    plough.
  examples:
    fires: {bore_length: 700, ground: sand}
    silent: {bore_length: 80, ground: sand}

- id: weld_stop_in_closing_ground
  when: {all: [pipe_strung_in_sections, {any: [running_ground, swelling_clay]}]}
  then: pipe_stands_in_closing_hole
  because: >-
    While a joint is made and coated the mud gels and the ground settles on the pipe. Restarting takes far more pull
    than keeping moving.
  examples:
    fires: {pipe_strung_in_sections: yes, running_ground: yes}
    silent: {pipe_strung_in_sections: no, running_ground: yes}

- id: stuck_beyond_digging
  when: {obstacle: [river, channel, reservoir, sea, wetland, railway, highway, levee, runway]}
  then: {event: stuck_pipe, cost: 1.5, delay: 1.3}
  because: No rescue pit can be dug here, so a pipe that will not move means a new bore and often new pipe.
  examples:
    fires: {obstacle: river}
    silent: {obstacle: street}

- id: rescue_tool_frees_pipe
  when: pipe_rescue_on_standby
  then: {event: stuck_pipe, cost: 0.6, delay: 0.5}
  because: >-
    The grip on a standing pipe tightens by the hour. A push or a blow from the tail the same day often frees one that
    would be lost in a week.
  examples:
    fires: {pipe_rescue_on_standby: yes}
    silent: {pipe_rescue_on_standby: no}

- id: stuck_pipe_pulled_apart
  when: {not: pull_load_monitored}
  then: {event: stuck_pipe, cost: 1.2, safety: 1}
  because: >-
    With no reading at the pipe the driller keeps adding pull, until the pipe is ruined or the string parts and whips
    back.
  examples:
    fires: {pull_load_monitored: no}
    silent: {pull_load_monitored: yes}

- id: rescue_saves_the_pipe
  when: pipe_rescue_on_standby
  then: {event: hole_lost, cost: 0.8, delay: 0.8}
  because: A pipe that cannot be driven on can often be drawn back out, and used again.
  examples:
    fires: {pipe_rescue_on_standby: yes}
    silent: {pipe_rescue_on_standby: no}

- id: sticking_possible_at_stops
  when: {all: [{stuck_pipe.chance: {above: possible}}, pipe_stands_in_closing_hole]}
  then: pull_without_stopping
  because: The pull needed to restart grows with the length in the hole and the time it has stood.
  examples:
    fires: {stuck_pipe.chance: 0.25, pipe_stands_in_closing_hole: yes}
    silent: {stuck_pipe.chance: 0.25, pipe_stands_in_closing_hole: no}

- id: sticking_worth_planning_for
  when:
    all:
    - {stuck_pipe.chance: {above: likely}}
    - {any: [pull_is_heavy, rig_too_small, debris_left_in_hole, torque_rising]}
  then: agree_recovery_plan
  because: Hours spent arguing with the pipe standing still are the hours in which it could have been freed.
  examples:
    fires: {stuck_pipe.chance: 0.5, pull_is_heavy: yes}
    silent: {stuck_pipe.chance: 0.2, pull_is_heavy: yes}
