attributes:
- id: structures_protected
  topic: site
  label: Structures above protected
  question: Have settlement and vibration been forecast for each structure, with limits that will be monitored?
  help: After a survey of their condition, and with a response agreed for each limit.
  type: boolean
  role: control
  better: yes
  applies: structures_above

facts:
- id: structures_unprotected
  kind: condition
  says: Structures stand within reach of the works, and nothing limits their settlement or vibration
  otherwise: Any structures within reach have limits on settlement and vibration
  remedy: Survey them, forecast both, and monitor against limits.

rules:
- id: structures_unwatched
  when: {all: [structures_above, {not: structures_protected}]}
  then: structures_unprotected
  because: Neither settlement nor vibration is calculated here.
  source: judgement
  grade: judgement
  examples:
    fires: {structures_above: yes, structures_protected: no}
    silent: {structures_above: yes, structures_protected: yes}

actions:
- id: protect_structures
  label: Survey and monitor the structures above
  description: Record their condition, forecast settlement and vibration, and monitor both against agreed limits.
  kind: prevent
  sets: {structures_protected: yes}
  cost: {fixed: 50000, job_value: 0.005}
  lead_days: 45
  owner: owner
  stage: design
  until: done
  trigger: Early enough to learn how they move with the seasons.
  fallback: Underpin or empty those that are nearest.

hazard_responses:
- {hazard: structures, treated_by: [structures_unprotected]}
