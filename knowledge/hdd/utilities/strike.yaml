defaults: {source: judgement, grade: judgement}

parameters:
- id: service_depth
  value: 3
  unit: m
  blur: 1.5
  label: the depth within which most services lie
- id: credible_strike
  value: 0.02
  label: a chance of a strike too high to leave to routine

facts:
- {id: services_in_the_way, kind: hazard, says: Buried services lie along the path}
- {id: bore_at_service_depth, kind: exposure, says: The whole bore runs at the depth of the services}
- {id: services_unlocated, kind: gap, says: The crew does not know where the services run,
   otherwise: The crew knows where the services run}
- {id: service_depth_unproven, kind: exposure, says: The work will pass services that nobody has seen,
   otherwise: Any services in the way will be exposed first}
- {id: unrecorded_services_likely, kind: exposure, says: Some services may be missing from the plans}
- id: threading_by_doubtful_plans
  kind: exposure
  says: The pipe must thread between services that may not all be known
  otherwise: The services are sparse, or their records can be trusted
- {id: services_shown_to_driller, kind: safeguard, says: The driller can see the located services from the rig}
- id: hold_live_line_unexposed
  kind: hold_point
  stage: mobilisation
  urgency: 10
  says: A live line near the path will not be exposed first
  otherwise: Any live line near the path will be exposed first
  remedy: Uncover each gas, fuel and power line by vacuum or hand digging, and watch every tool pass it.
- id: hold_no_one_call
  kind: hold_point
  stage: mobilisation
  urgency: 8
  says: The owners of buried services have not been notified
  otherwise: The owners of buried services have been notified
  remedy: Make the one-call for the whole path and both pits, and wait for every owner to mark or clear it.
- id: hold_no_strike_procedure
  kind: hold_point
  stage: mobilisation
  urgency: 8
  says: A live line is near and there is no strike procedure
  otherwise: There is a strike procedure for any live line near the path
  remedy: Write a procedure for gas, fuel and electrical strikes, and take the crew through it before work starts.
- id: advise_clearance_from_services
  kind: advice
  urgency: 8
  says: >-
    Survey and uncover the services, then redraw the path to clear each by the reamer radius plus the steering error.
- id: advise_line_owner_standby
  kind: advice
  urgency: 10
  says: >-
    Have the live line's owner isolate it or stand by at the shut-off while the tools pass. Near gas, test the sewers
    and cellars for leaks before leaving.
- id: advise_cross_bore_check
  kind: advice
  says: Locate the sewer laterals before drilling, and run a camera through them after pullback.

rules:
- id: services_follow_people
  when: {any: [urban, post_industrial, {obstacle: [street, highway, railway, runway]}, {tracks_listed: {above: nothing}}, {highways_listed: {above: nothing}}]}
  then: services_in_the_way
  because: Mains, cables and connections run along every street, verge and track, and old works are full of them.
  examples:
    fires: {urban: yes, post_industrial: no, obstacle: river}
    silent: {tracks_listed: 0, highways_listed: 0, urban: no, post_industrial: no, obstacle: river}

- id: services_known_near
  when: {any: [hazardous_utility_near, utilities_congested, near_utility_backfill]}
  then: services_in_the_way
  because: A line that is known to be close can be hit in open country as well as in town.
  examples:
    fires: {hazardous_utility_near: yes, utilities_congested: no, near_utility_backfill: no}
    silent: {hazardous_utility_near: no, utilities_congested: no, near_utility_backfill: no}

- id: bore_never_gets_below_services
  when: {all: [services_in_the_way, {max_depth: {below: service_depth}}]}
  then: bore_at_service_depth
  because: A deep bore meets services only near its ends. A shallow one can meet them on every rod.
  examples:
    fires: {services_in_the_way: yes, max_depth: 2}
    silent: {services_in_the_way: yes, max_depth: 8}

- id: services_not_called_or_marked
  when: {any: [{not: one_call_made}, {not: utilities_marked}]}
  then: services_unlocated
  because: >-
    The locator follows the drill head and sees nothing ahead of it. Without marks from the owners the crew steers
    blind.
  examples:
    fires: {one_call_made: yes, utilities_marked: no}
    silent: {one_call_made: yes, utilities_marked: yes}

- id: services_not_uncovered
  when: {all: [services_in_the_way, {not: utilities_exposed}]}
  then: service_depth_unproven
  because: >-
    Paint gives a rough line and no reliable depth. Of 83 reported drilling strikes on gas lines, 60 had visible
    marks.
  source: phmsa_strikes
  grade: judgement
  examples:
    fires: {services_in_the_way: yes, utilities_exposed: no}
    silent: {services_in_the_way: yes, utilities_exposed: yes}

- id: plans_out_of_date
  when: {all: [services_in_the_way, {not: utility_plans_verified}]}
  then: unrecorded_services_likely
  because: >-
    Diversions and new connections reach the drawings late or never, and nobody marks or uncovers a line that is not
    drawn.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {services_in_the_way: yes, utility_plans_verified: no}
    silent: {services_in_the_way: yes, utility_plans_verified: yes}

- id: old_works_not_swept
  when: {all: [post_industrial, {not: utility_radar_survey}]}
  then: unrecorded_services_likely
  because: The private pipes and cables of an old works belong to no utility, so no one-call finds them.
  examples:
    fires: {post_industrial: yes, utility_radar_survey: no}
    silent: {post_industrial: yes, utility_radar_survey: yes}

- id: no_room_for_a_surprise
  when: {all: [utilities_congested, unrecorded_services_likely]}
  then: threading_by_doubtful_plans
  because: The gap that the bore is aimed through is where an unrecorded service would have been laid.
  examples:
    fires: {utilities_congested: yes, unrecorded_services_likely: yes}
    silent: {utilities_congested: no}

- id: display_backed_by_records
  when: {all: [augmented_reality, utility_plans_verified]}
  then: services_shown_to_driller
  because: A display keeps the clearances in front of the driller, but is only as good as the plans behind it.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {augmented_reality: yes, utility_plans_verified: yes}
    silent: {augmented_reality: yes, utility_plans_verified: no}

- id: strike_on_live_line
  when: hazardous_utility_near
  then: {event: utility_strike, cost: 5, delay: 2, safety: 3, environment: 1}
  because: >-
    Gas tracks along the bore into buildings, and a cut cable makes the rig live. Of 83 reported drilling strikes on
    gas lines, 31 ignited and 7 killed someone.
  source: phmsa_strikes
  grade: judgement
  examples:
    fires: {hazardous_utility_near: yes}
    silent: {hazardous_utility_near: no}

- id: strike_procedure_limits_damage
  when: strike_procedure
  then: {event: utility_strike, cost: 0.7, delay: 0.8}
  because: A drilled crew gets the line shut off and the area cleared sooner. A strike on a live line can still kill.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {strike_procedure: yes}
    silent: {strike_procedure: no}

- id: live_line_must_be_seen
  when: {all: [hazardous_utility_near, {not: utilities_exposed}]}
  then: hold_live_line_unexposed
  because: >-
    Only seeing a line proves where it is. Of 83 reported drilling strikes on gas lines, 57 came after a one-call
    and with the marks in view.
  source: phmsa_strikes
  grade: judgement
  examples:
    fires: {hazardous_utility_near: yes, utilities_exposed: no}
    silent: {hazardous_utility_near: yes, utilities_exposed: yes}

- id: one_call_comes_first
  when: {not: one_call_made}
  then: hold_no_one_call
  because: >-
    Until the owners have answered, nobody can say that the path is clear. In many places the notice is required by
    law.
  examples:
    fires: {one_call_made: no}
    silent: {one_call_made: yes}

- id: live_line_needs_procedure
  when: {all: [hazardous_utility_near, {not: strike_procedure}]}
  then: hold_no_strike_procedure
  because: >-
    After a strike, instinct is wrong: stepping off a live rig or pulling back from a gas main can be what kills.
  examples:
    fires: {hazardous_utility_near: yes, strike_procedure: no}
    silent: {hazardous_utility_near: yes, strike_procedure: yes}

- id: possible_strike_among_services
  when:
    any:
    - {utility_strike.chance: {above: possible}}
    - {all: [{utility_strike.chance: {above: credible_strike}}, {any: [service_depth_unproven, services_unlocated]}]}
  then: advise_clearance_from_services
  because: >-
    A pilot that misses a service proves little, since the reamer is wider and cuts towards the inside of each bend.
  examples:
    fires: {utility_strike.chance: 0.2}
    silent: {utility_strike.chance: 0.01, service_depth_unproven: no, services_unlocated: no}

- id: live_line_strike_credible
  when:
    all:
    - hazardous_utility_near
    - {any: [{not: utilities_exposed}, utilities_congested, {utility_strike.chance: {above: credible_strike}}]}
  then: advise_line_owner_standby
  because: >-
    The driller may feel nothing on cutting a plastic service. Gas then follows the bore into buildings, and the time
    taken to shut it off decides the harm.
  examples:
    fires: {hazardous_utility_near: yes, utilities_exposed: no}
    silent: {hazardous_utility_near: no, utilities_exposed: no}

- id: shallow_town_bore_may_cross_sewers
  when: {all: [urban, bore_at_service_depth, {not: utility_radar_survey}]}
  then: advise_cross_bore_check
  because: >-
    Clay and plastic laterals are seldom marked, and the driller feels nothing on boring through one. The new line is
    cut later, when the drain is cleared.
  examples:
    fires: {urban: yes, bore_at_service_depth: yes, utility_radar_survey: no}
    silent: {urban: no, bore_at_service_depth: yes, utility_radar_survey: no}
