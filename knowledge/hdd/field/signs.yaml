defaults: {source: judgement, grade: judgement}

facts:
- {id: mud_leaving_hole, kind: hazard, says: Mud is going into the ground}
- {id: drifting_among_services, kind: exposure, says: The head is off line among buried services}
- id: hold_release_uncontained
  kind: hold_point
  stage: site
  urgency: 6
  says: Mud has reached the surface and is not contained
  otherwise: Any mud that has reached the surface is contained
  remedy: >-
    Keep the pumps off until the mud is contained, the release is reported and a restart is agreed. Then answer yes to
    {release_contained:name}.
  orders: {pumps: stop}
- id: hold_loss_untraced
  kind: hold_point
  stage: site
  urgency: 6
  says: Returns are lost under water, a road, a railway, a levee or a sensitive area
  remedy: >-
    Stop advancing, search the path and any water, check the levels above, and treat the loss before drilling on. Then
    answer yes to {circulation_restored:name}.
- id: hold_drift_near_live_line
  kind: hold_point
  stage: site
  urgency: 9
  says: The head is off line near a live gas, fuel or power line
  remedy: >-
    Stop advancing until the head has been located by other means and shown to be clear of the line. Then answer yes
    to {head_position_confirmed:name}.
- id: hold_strike_not_made_safe
  kind: hold_point
  stage: site
  urgency: 9
  says: A struck service has not been made safe
  otherwise: Any struck service has been made safe
  remedy: >-
    Keep everyone clear and leave the string where it is until the owner of the line releases the site. Then answer
    yes to {strike_made_safe:name}.
  orders: {pumps: stop, string: still, pull: stop}

rules:
- id: signs_of_mud_loss
  when: {any: [lost_returns, fluid_at_surface]}
  then: mud_leaving_hole
  because: >-
    What is pumped and does not come back to a pit has gone into the ground. It need not surface: a study of 54 large
    crossings found no link between lost returns and releases.
  examples:
    fires: {lost_returns: yes, fluid_at_surface: no}
    silent: {lost_returns: no, fluid_at_surface: no}

- id: drift_uses_up_clearance
  when: {all: [steering_drift, services_in_the_way, {not: head_position_confirmed}]}
  then: drifting_among_services
  because: The clearances were checked for the planned path, and the head is no longer on it.
  examples:
    fires: {steering_drift: yes, services_in_the_way: yes, head_position_confirmed: no}
    silent: {steering_drift: yes, services_in_the_way: yes, head_position_confirmed: yes}

- id: surface_mud_stops_work
  when: {all: [{any: [fluid_at_surface, fluid_release.observed]}, {not: release_contained}]}
  then: hold_release_uncontained
  because: Once a path to the surface is open, every further stroke of the pump feeds it.
  examples:
    fires: {fluid_at_surface: yes, release_contained: no}
    silent: {fluid_at_surface: yes, release_contained: yes}

- id: unseen_loss_stops_work
  when: {all: [lost_returns, release_would_do_harm, {not: circulation_restored}]}
  then: hold_loss_untraced
  because: >-
    Under water or thick growth a release can run for hours unseen, and the missing returns are the only warning.
  examples:
    fires: {lost_returns: yes, release_would_do_harm: yes, circulation_restored: no}
    silent: {lost_returns: yes, release_would_do_harm: yes, circulation_restored: yes}

- id: loss_under_asset_stops_work
  when:
    all:
    - lost_returns
    - any: [{obstacle: [railway, highway, street, runway, levee]}, {levees_listed: {above: nothing}}, {tracks_listed: {above: nothing}}, {highways_listed: {above: nothing}}, fragile_structures_above]
    - {not: circulation_restored}
  then: hold_loss_untraced
  because: Mud that does not come back is lifting the track or the road, or washing out a void beneath it.
  examples:
    fires: {lost_returns: yes, obstacle: railway, circulation_restored: no}
    silent: {lost_returns: yes, obstacle: railway, circulation_restored: yes}

- id: drift_near_live_line_stops_work
  when: {all: [steering_drift, hazardous_utility_near, {not: head_position_confirmed}]}
  then: hold_drift_near_live_line
  because: The next rod could reach the line, and a live cable may itself be what is upsetting the readings.
  examples:
    fires: {steering_drift: yes, hazardous_utility_near: yes, head_position_confirmed: no}
    silent: {steering_drift: yes, hazardous_utility_near: no, head_position_confirmed: no}

- id: strike_stops_work
  when: {all: [utility_strike.observed, {not: strike_made_safe}]}
  then: hold_strike_not_made_safe
  because: >-
    Moving the string can tear the line open or strike a spark, and a tripped cable can be switched back on without
    warning.
  examples:
    fires: {utility_strike.observed: yes, strike_made_safe: no}
    silent: {utility_strike.observed: yes, strike_made_safe: yes}

- id: containment_limits_clean_up
  when: release_contained
  then: {event: fluid_release, cost: 0.7}
  because: Mud held at the outlet can be pumped back to the pit instead of being cleaned off the land.
  examples:
    fires: {release_contained: yes}
    silent: {release_contained: no}
