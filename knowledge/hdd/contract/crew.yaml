defaults: {source: judgement, grade: judgement}

parameters:
- {id: full_shift, value: 10, unit: hour, label: a full shift}
- id: longest_sound_shift
  value: 12
  unit: hour
  label: the longest shift that a crew works well
- {id: several_shifts, value: 2, label: work beyond the day shift}
- id: long_campaign
  value: 10
  unit: day
  blur: 1.8
  label: a job long enough for tiredness to build up

facts:
- {id: crew_unproven, kind: gap, says: The crew is unproven on work like this,
   otherwise: The crew is proven on work like this}
- {id: crew_fatigued, kind: gap, says: The crew will be working tired}
- {id: work_unchecked, kind: gap, says: Nobody qualified checks the work,
   otherwise: Someone qualified checks the work}
- {id: skills_unexamined, kind: gap, says: Neither driller nor superintendent has been examined,
   otherwise: The driller or the superintendent has been examined}
- {id: bore_unforgiving, kind: hazard, says: The bore leaves little room for error}
- {id: crew_out_of_depth, kind: exposure, says: An unproven crew faces an unforgiving bore,
   otherwise: "The crew is proven, or the bore leaves room for error"}
- id: crew_tickets_lapsed
  kind: hold_point
  stage: mobilisation
  urgency: 3
  says: Some of the crew have no valid safety ticket
  otherwise: All the crew have valid safety tickets
  remedy: Check every ticket against the crew list, and retrain or replace anyone without one before they work.
- id: advise_naming_key_staff
  kind: advice
  says: >-
    Name the driller and superintendent in the contract, ring their last clients, and allow no substitutes without
    consent.
- id: advise_rested_pullback_crew
  kind: advice
  says: Start the pullback with a rested crew, and have a relief driller ready in case it runs on.
- id: advise_stage_sign_off
  kind: advice
  says: >-
    Have an independent HDD engineer sign off the pilot survey, each reaming pass and the state of the hole before
    pullback.

rules:
- id: driller_new_to_rig_class
  when: {not: driller_experienced}
  then: crew_unproven
  because: >-
    A driller reads the hole through torque, thrust and returns. That feel takes years, and does not carry over from
    a smaller rig.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {driller_experienced: no}
    silent: {driller_experienced: yes}

- id: nothing_vouches_for_crew
  when: {all: [{not: contractor_references}, {not: driller_certified}]}
  then: crew_unproven
  because: >-
    With no like job behind the firm and no examination behind the driller, there is only their word that they can
    drill this bore.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {contractor_references: no, driller_certified: no}
    silent: {contractor_references: yes, driller_certified: no}

- id: shift_too_long
  when: {working_hours: {above: longest_sound_shift}}
  then: crew_fatigued
  because: Late in a very long shift, rods are miscounted, gauges go unread and the mud goes unchecked.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {working_hours: 14}
    silent: {working_hours: 10}

- id: long_shifts_into_the_night
  when: {all: [{working_hours: {above: full_shift}}, {shifts: {at_least: several_shifts}}]}
  then: crew_fatigued
  because: A long back shift runs through the small hours on daytime sleep, and ends in a hurried handover.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {working_hours: 12, shifts: 2}
    silent: {working_hours: 8, shifts: 2}

- id: long_shifts_for_weeks
  when: {all: [{working_hours: {above: full_shift}}, {job_days: {above: long_campaign}}]}
  then: crew_fatigued
  because: >-
    A crew can work long days for a short bore. Over weeks the lost sleep adds up, and is worst when the pullback
    comes.
  examples:
    fires: {working_hours: 12, job_days: 35}
    silent: {working_hours: 12, job_days: 2}

- id: supervisor_green
  when: {not: supervisor_experienced}
  then: work_unchecked
  because: A supervisor who cannot read a drilling log signs off a skipped reaming pass or thin mud without knowing it.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {supervisor_experienced: no}
    silent: {supervisor_experienced: yes}

- id: oversight_uncertified
  when: {all: [{not: supervisor_certified}, {not: superintendent_certified}]}
  then: work_unchecked
  because: When both the planner of the work and its checker learned only on the job, they share the same blind spots.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {supervisor_certified: no, superintendent_certified: no}
    silent: {supervisor_certified: yes, superintendent_certified: no}

- id: drilling_by_habit
  when: {all: [{not: driller_certified}, {not: superintendent_certified}]}
  then: skills_unexamined
  because: >-
    Pump rates, reaming speeds and rod limits are then set by habit, and nobody on the rig has had to show the sums.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {driller_certified: no, superintendent_certified: no}
    silent: {driller_certified: yes, superintendent_certified: no}

- id: big_bore_has_many_steps
  when: {any: [{rig_duty: {at_least: maxi_duty}}, {bore_length: {above: short_bore}}]}
  then: bore_unforgiving
  because: Every added rod and reaming pass is another chance to slip, and far from the rig a slip is hard to undo.
  examples:
    fires: {rig_duty: 600, bore_length: 750}
    silent: {rig_duty: 5, bore_length: 70}

- id: ground_punishes_slips
  when: {any: [{ground: [rock, gravel]}, cobbles_or_boulders]}
  then: bore_unforgiving
  because: >-
    In rock and coarse ground, the wrong weight on the bit or too fast a reaming pass wrecks tools and leaves
    cuttings in the hole.
  examples:
    fires: {ground: gravel, cobbles_or_boulders: no}
    silent: {ground: clay, cobbles_or_boulders: no}

- id: learning_on_a_hard_bore
  when: {all: [crew_unproven, bore_unforgiving]}
  then: crew_out_of_depth
  because: >-
    Habits that pass on an easy bore, such as outrunning the pump, lose a hard one before the crew sees the signs.
  examples:
    fires: {crew_unproven: yes, bore_unforgiving: yes}
    silent: {crew_unproven: no, bore_unforgiving: yes}

- id: no_work_without_tickets
  when: {not: safety_tickets_valid}
  then: crew_tickets_lapsed
  because: Turning rods, loaded wrenches and slung pipe kill people who have not been trained to keep clear of them.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {safety_tickets_valid: no}
    silent: {safety_tickets_valid: yes}

- id: accident_response_improvised
  when: {not: accident_procedure}
  then: {event: contractor_error, delay: 1.15, safety: 1}
  because: >-
    With the crew split between two ends, an injury is worse for each minute spent deciding who stops the rig and
    calls for help.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {accident_procedure: no}
    silent: {accident_procedure: yes}

- id: untrained_hands_near_heavy_plant
  when: {all: [{not: safety_tickets_valid}, {size: [MIDI, MAXI]}]}
  then: {event: contractor_error, safety: 1}
  because: On a bigger rig a slip releases enough force to maim, and untrained hands stand where it lands.
  examples:
    fires: {safety_tickets_valid: no, size: MAXI}
    silent: {safety_tickets_valid: yes, size: MAXI}

- id: mistake_out_of_reach
  when: {obstacle: [river, reservoir, sea, railway, levee, runway]}
  then: {event: contractor_error, cost: 1.3, delay: 1.3}
  because: >-
    Under water or track nobody can dig down to put a mistake right, so the string comes out and the length is
    drilled again.
  examples:
    fires: {obstacle: river}
    silent: {obstacle: street}

- id: error_likely_with_green_crew
  when: {all: [{contractor_error.chance: {above: likely}}, crew_unproven]}
  then: advise_naming_key_staff
  because: References belong to the firm, but the bore is drilled by whoever turns up.
  examples:
    fires: {contractor_error.chance: 0.7, crew_unproven: yes}
    silent: {contractor_error.chance: 0.05, crew_unproven: yes}

- id: error_likely_with_tired_crew
  when: {all: [{contractor_error.chance: {above: likely}}, crew_fatigued, bore_unforgiving]}
  then: advise_rested_pullback_crew
  because: The pullback cannot safely be paused, and it comes when the crew is most tired.
  examples:
    fires: {contractor_error.chance: 0.7, crew_fatigued: yes, bore_unforgiving: yes}
    silent: {contractor_error.chance: 0.05, crew_fatigued: yes, bore_unforgiving: yes}

- id: error_very_likely_unchecked
  when: {all: [{contractor_error.chance: {above: very_likely}}, work_unchecked, bore_unforgiving]}
  then: advise_stage_sign_off
  because: A fault caught between passes costs one pass. Found with the pipe in the hole, it can cost the crossing.
  examples:
    fires: {contractor_error.chance: 0.7, work_unchecked: yes, bore_unforgiving: yes}
    silent: {contractor_error.chance: 0.05, work_unchecked: yes, bore_unforgiving: yes}
