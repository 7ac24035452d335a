# Cavities and old workings have to be found before the face finds them. Every price is judgement, in USD.
defaults: {source: judgement, grade: judgement}

attributes:
- id: cavities_planned_for
  topic: site
  label: Plan for cavities
  question: Is there a design for draining, filling or bridging the cavities that probing finds?
  help: It should cover those beside and under the opening, as well as those ahead.
  type: boolean
  role: control
  better: yes
  applies: karst
- id: workings_made_safe
  topic: site
  label: Old workings made safe
  question: Will the old workings be located by drilling, and drained or filled before the works come near?
  help: With a barrier of solid rock left until they are, and tests for gas.
  type: boolean
  role: control
  better: yes
  applies: old_workings

facts:
- id: cavities_unprobed
  kind: condition
  says: The rock may hold cavities or old workings, and nobody will probe ahead
  otherwise: The crew will probe ahead for any cavities or old workings
  remedy: Drill overlapping holes ahead of the face and round it, through a preventer.
- id: cavities_unplanned
  kind: condition
  says: The rock may hold cavities, and there is no design for crossing one
  otherwise: There is a design for crossing any cavities
  remedy: Design how each will be drained, filled or bridged, and keep the materials on site.
- id: workings_unproved
  kind: condition
  says: Old workings may be flooded, gassy or collapsing, and will not be made safe first
  otherwise: Any old workings will be made safe first
  remedy: Locate them by drilling, then drain or fill them.

rules:
- id: voids_met_blind
  when: {all: [{any: [karst, old_workings]}, {not: probe_drilling}]}
  then: cavities_unprobed
  because: Holes from the surface miss most voids, and old plans misplace them.
  examples:
    fires: {karst: yes, probe_drilling: no}
    silent: {karst: yes, probe_drilling: yes}
- id: karst_without_a_design
  when: {all: [karst, {not: cavities_planned_for}]}
  then: cavities_unplanned
  because: Finding a cavity helps only if the crew knows what to do with it.
  examples:
    fires: {karst: yes, cavities_planned_for: no}
    silent: {karst: yes, cavities_planned_for: yes}
- id: workings_left_as_found
  when: {all: [old_workings, {not: workings_made_safe}]}
  then: workings_unproved
  because: Breaking into a flooded working gives no time to get clear.
  examples:
    fires: {old_workings: yes, workings_made_safe: no}
    silent: {old_workings: yes, workings_made_safe: yes}

actions:
- id: plan_for_cavities
  label: Design the crossing of cavities
  description: Survey the line by geophysics, and design the draining, filling or bridging of what probing finds.
  kind: prevent
  sets: {cavities_planned_for: yes}
  cost: {fixed: 60000, job_value: 0.01}
  lead_days: 60
  owner: designer
  stage: design
  until: done
  trigger: Before the face enters soluble rock.
  fallback: Stop short of each cavity until its treatment is designed.
- id: make_workings_safe
  label: Locate, drain and fill the old workings
  description: Search the mine records, prove the workings by drilling, test them for gas, and drain or grout them.
  kind: prevent
  sets: {workings_made_safe: yes}
  cost: {fixed: 150000, job_value: 0.02}
  lead_days: 90
  owner: owner
  stage: design
  until: done
  trigger: Before the face comes within {50 m} of where they may lie.
  fallback: Move the line clear of them.

hazard_responses:
- {hazard: karst, treated_by: [cavities_unprobed, cavities_unplanned]}
- {hazard: old_workings, treated_by: [cavities_unprobed, workings_unproved]}
