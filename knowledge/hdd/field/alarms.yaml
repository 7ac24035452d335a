defaults: {source: judgement, grade: judgement}

facts:
- id: alarm_lost_returns
  kind: alarm
  urgency: 6
  says: >-
    Stop advancing and stop the pumps. Search the path, drains and water for mud, then trip back at low flow until
    returns come back.
  orders: {pumps: pause, string: move}
  if_overruled: >-
    Stop advancing. Search the path, drains and water for mud. Restore the returns only once work may go on.
- id: alarm_rising_pressure
  kind: alarm
  urgency: 6
  says: >-
    Stop advancing and cut the pump rate. Swab back until the pressure falls, check the mud weight, and resume more
    slowly.
  orders: {pumps: ease, string: move}
  if_overruled: >-
    Stop advancing. The pressure was rising, so check the mud weight, and clean the hole once work may go on.
- id: alarm_rising_torque
  kind: alarm
  urgency: 4
  says: >-
    Come off the face, keep rotating and circulating, and swab the hole. Check the returns for cuttings, and stay
    within the torque limit of the rods.
  orders: {pumps: run, string: move}
  if_overruled: >-
    The torque was rising. Check the returns for cuttings, and once work may go on, clean the hole within the torque
    limit of the rods.
- id: alarm_steering_drift
  kind: alarm
  urgency: 9
  says: >-
    Stop and check the calibration and the position of the head. Pull back to where it was on line and redrill; do not
    steer back sharply.
  orders: {string: move}
  if_overruled: >-
    Check the calibration and the position of the head. Once work may go on, redrill from where it was on line; do not
    steer back sharply.
- id: alarm_rising_pull_load
  kind: alarm
  urgency: 4
  says: >-
    Slow the pull but keep it moving, with steady mud flow. Check ballast and rollers, call up a rammer or thruster,
    and never exceed the pipe's safe load.
  orders: {pumps: run, string: move, pull: go_on}
  if_overruled: >-
    The pull was rising. Check ballast and rollers, and have a rammer or thruster ready for when work may go on. Never
    exceed the pipe's safe load.
- id: alarm_surface_mud
  kind: alarm
  urgency: 6
  says: >-
    Stop the pumps now. Contain the mud, keep it out of water and drains, give the required notices, and record the
    release as observed.
  orders: {pumps: stop}
- id: alarm_strike
  kind: alarm
  urgency: 9
  says: >-
    Stop drilling and do not move the string. For gas or fuel, shut off engines, clear the area and nearby buildings,
    and call the emergency services. For power, stay where you are, on the rig or off it, and let nobody approach or
    touch it. Call the owner of the line.
  orders: {pumps: stop, string: still, pull: stop}
- id: alarm_release
  kind: alarm
  urgency: 6
  says: >-
    Recover the mud and log its place and volume. Find the cause before restarting at lower pressure, and keep a watch
    on the outlet and nearby wells.
  orders: {pumps: pause}
  if_overruled: >-
    Recover the mud and log its place and volume. Find the cause, and keep a watch on the outlet and nearby wells.
- id: alarm_collapse
  kind: alarm
  urgency: 4
  says: >-
    Keep the string turning, ease the pumps, and work back to open hole. Keep people and plant off the ground above,
    and swab the hole clean before any pipe goes in.
  orders: {pumps: ease, string: move}
  if_overruled: >-
    Keep people and plant off the ground above. Once work may go on, work back to open hole, and clean it before any
    pipe goes in.
- id: alarm_stuck_pipe
  kind: alarm
  urgency: 4
  says: >-
    Stop pulling harder. Keep circulating if there are returns, clear people from the line of the string, and bring a
    rammer or thruster to the tail at once.
  orders: {pumps: run, pull: stop}
  if_overruled: >-
    Stop pulling harder. Clear people from the line of the string, and bring a rammer or thruster to the tail, for use
    once work may go on.
- id: alarm_lift_failed
  kind: alarm
  urgency: 8
  says: >-
    Hold the pull and clear people from under and beside the string. Support it afresh, check the pipe and its coating,
    and have the lift examined before the pull goes on.
  orders: {pull: stop}

rules:
- id: respond_to_failed_lift
  when: {all: [{any: [side_crane_failure.observed, roller_cradle_failure.observed]}, {not: {phase: done}}]}
  then: alarm_lift_failed
  because: When one support lets go, the others take its load, and may follow it.
  examples:
    fires: {side_crane_failure.observed: yes, phase: pullback}
    silent: {side_crane_failure.observed: no, roller_cradle_failure.observed: no}

- id: respond_to_lost_returns
  when: {all: [lost_returns, {not: circulation_restored}, {not: {phase: done}}]}
  then: alarm_lost_returns
  because: Pumping on without returns widens the leak and leaves the cuttings in the hole.
  examples:
    fires: {lost_returns: yes, circulation_restored: no, phase: pilot}
    silent: {lost_returns: no}

- id: respond_to_rising_pressure
  when: annular_pressure_rising
  then: alarm_rising_pressure
  because: >-
    Cuttings or swelling ground are choking the annulus, and the ground will split if the pressure goes on rising.
  examples:
    fires: {annular_pressure_rising: yes}
    silent: {annular_pressure_rising: no}

- id: respond_to_rising_torque
  when: torque_rising
  then: alarm_rising_torque
  because: >-
    Torque that climbs off the face means that the hole is loading up or closing on the string. Forcing it ends in a
    twist-off.
  examples:
    fires: {torque_rising: yes}
    silent: {torque_rising: no}

- id: respond_to_steering_drift
  when: {all: [steering_drift, {phase: pilot}]}
  then: alarm_steering_drift
  because: A hard correction leaves a dogleg that every reamer and the pipe must then pass.
  examples:
    fires: {steering_drift: yes, phase: pilot}
    silent: {steering_drift: no}

- id: respond_to_rising_pull_load
  when: pull_load_rising
  then: alarm_rising_pull_load
  because: A pipe that stands still sticks, and one that is pulled too hard is damaged where nobody can see it.
  examples:
    fires: {pull_load_rising: yes}
    silent: {pull_load_rising: no}

- id: respond_to_surface_mud
  when: {all: [fluid_at_surface, {not: release_contained}]}
  then: alarm_surface_mud
  because: The flow dies away when the pressure comes off, and the first minutes decide how far it spreads.
  examples:
    fires: {fluid_at_surface: yes, release_contained: no}
    silent: {fluid_at_surface: yes, release_contained: yes}

- id: respond_to_strike
  when: {all: [utility_strike.observed, {not: strike_made_safe}]}
  then: alarm_strike
  because: >-
    Gas can travel along the bore and gather indoors, and a person who bridges a live rig and the ground takes the
    current.
  examples:
    fires: {utility_strike.observed: yes, strike_made_safe: no}
    silent: {utility_strike.observed: yes, strike_made_safe: yes}

- id: respond_to_release
  when: {all: [fluid_release.observed, {not: {phase: done}}]}
  then: alarm_release
  because: A fracture that has opened once reopens at a lower pressure, on every later pass.
  examples:
    fires: {fluid_release.observed: yes, phase: pullback}
    silent: {fluid_release.observed: yes, phase: done}

- id: respond_to_collapse
  when: {all: [borehole_collapse.observed, {not: {phase: done}}]}
  then: alarm_collapse
  because: Pumping against the fall splits the ground, and the void above it can work up to the surface.
  examples:
    fires: {borehole_collapse.observed: yes, phase: pullback}
    silent: {borehole_collapse.observed: yes, phase: done}

- id: respond_to_stuck_pipe
  when: {all: [stuck_pipe.observed, {not: {phase: done}}]}
  then: alarm_stuck_pipe
  because: The grip of the ground grows by the hour, and more pull only parts the string or stretches the pipe.
  examples:
    fires: {stuck_pipe.observed: yes, phase: pullback}
    silent: {stuck_pipe.observed: yes, phase: done}
