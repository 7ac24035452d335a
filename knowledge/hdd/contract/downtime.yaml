defaults: {source: judgement, grade: judgement}

facts:
- {id: previous_job_may_overrun, kind: hazard, says: The contractor's previous job may hold the spread back}
- {id: spread_arrival_secured, kind: safeguard, says: The contract covers a late release of the spread}
- {id: plant_hard_to_replace, kind: hazard, says: The job needs plant or tools that are not on local hire,
   otherwise: The plant and tools can be hired locally}
- {id: tooling_is_a_guess, kind: exposure, says: The tools on site may not suit the ground,
   otherwise: "The ground is known well enough to choose the tools, or spares are on site"}
- {id: firm_overstretched, kind: exposure, says: A firm that runs late has taken on more than it can field}
- id: machines_lack_papers
  kind: hold_point
  stage: mobilisation
  urgency: 3
  says: Some machines have no conformity or safety papers
  otherwise: The machines have their conformity and safety papers
  remedy: >-
    Collect the declaration and certificates for every machine. Have any without them examined, or take it off the
    job.
- id: advise_tracking_previous_job
  kind: advice
  says: >-
    Ask for weekly progress on the contractor's current job, and book no closures or cranes until its pipe is
    pulled.
- id: advise_plant_muster
  kind: advice
  says: >-
    Check every tool and crossover on site against the drilling plan before the pilot starts, and note where each
    can be replaced.

rules:
- id: previous_job_is_maxi
  when: {previous_job_size: 3}
  then: previous_job_may_overrun
  because: A maxi crossing can overrun by weeks, and no rig leaves an open hole for its next booking.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {previous_job_size: 3}
    silent: {previous_job_size: 1}

- id: previous_job_is_a_stretch
  when: previous_job_challenging
  then: previous_job_may_overrun
  because: A job at the edge of what the firm can do finishes late, and sends its tools on worn or not at all.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {previous_job_challenging: yes}
    silent: {previous_job_challenging: no}

- id: late_release_covered
  when: {all: [previous_job_may_overrun, spread_reserved]}
  then: spread_arrival_secured
  because: Float after the last job and a named substitute rig keep one overrun from becoming two.
  examples:
    fires: {previous_job_may_overrun: yes, spread_reserved: yes}
    silent: {previous_job_may_overrun: yes, spread_reserved: no}

- id: big_spread_is_scarce
  when: {rig_duty: {at_least: midi_duty}}
  then: plant_hard_to_replace
  because: >-
    Large reamers, pumps and subs are few and travel by truck from far away. One missing item idles the whole
    spread.
  examples:
    fires: {rig_duty: 600}
    silent: {rig_duty: 5}

- id: rock_tools_are_scarce
  when: {any: [{ground: rock}, cobbles_or_boulders]}
  then: plant_hard_to_replace
  because: Rock bits and hole openers wear out quickly and are often built to order.
  examples:
    fires: {ground: rock, cobbles_or_boulders: no}
    silent: {ground: clay, cobbles_or_boulders: no}

- id: tools_packed_for_assumed_ground
  when: {all: [ground_poorly_known, {not: standby_kit_on_site}]}
  then: tooling_is_a_guess
  because: >-
    The crew brings tools for the ground it was told of. If the bit finds something else, the rig waits for a
    delivery.
  examples:
    fires: {ground_poorly_known: yes, standby_kit_on_site: no}
    silent: {ground_poorly_known: no, standby_kit_on_site: no}

- id: late_firm_on_new_kind_of_job
  when: {all: [past_delays, {not: contractor_references}]}
  then: firm_overstretched
  because: >-
    A firm new to this kind of bore must hire much of the spread, and one with a record of delay books it too late.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {past_delays: yes, contractor_references: no}
    silent: {past_delays: no, contractor_references: no}

- id: no_work_with_unpapered_machines
  when: {not: machines_conform}
  then: machines_lack_papers
  because: Without the papers nothing shows that the guards, emergency stops and pressure parts are fit to use.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {machines_conform: no}
    silent: {machines_conform: yes}

- id: hole_decays_while_waiting
  when: {any: [running_ground, swelling_clay]}
  then: {event: equipment_downtime, cost: 1.5, delay: 1.2}
  because: >-
    A hole in running or swelling ground closes while the rig stands, and must be reamed again before work goes on.
  examples:
    fires: {running_ground: yes, swelling_clay: no}
    silent: {running_ground: no, swelling_clay: no}

- id: waiting_loses_the_track_slot
  when: {any: [{obstacle: [railway, runway]}, {tracks_listed: {above: nothing}}]}
  then: {event: equipment_downtime, delay: 1.6}
  because: >-
    Drilling under track or a runway is tied to slots agreed with its owner, and a missed one is not soon given back.
  examples:
    fires: {obstacle: railway}
    silent: {tracks_listed: 0, obstacle: street}

- id: downtime_likely_from_last_job
  when: {all: [{equipment_downtime.chance: {above: likely}}, previous_job_may_overrun]}
  then: advise_tracking_previous_job
  because: The start date is only as good as the finish of the job before.
  examples:
    fires: {equipment_downtime.chance: 0.7, previous_job_may_overrun: yes}
    silent: {equipment_downtime.chance: 0.05, previous_job_may_overrun: yes}

- id: downtime_likely_with_scarce_plant
  when:
    all:
    - {equipment_downtime.chance: {above: likely}}
    - plant_hard_to_replace
    - {any: [tooling_is_a_guess, firm_overstretched]}
  then: advise_plant_muster
  because: A missing sub costs little while the ground is unbroken, and a great deal once the hole is open.
  examples:
    fires: {equipment_downtime.chance: 0.7, plant_hard_to_replace: yes, tooling_is_a_guess: yes}
    silent: {equipment_downtime.chance: 0.05, plant_hard_to_replace: yes, tooling_is_a_guess: yes}
