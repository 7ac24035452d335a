# What has happened on the drive outranks what was calculated for it.
defaults: {source: judgement, grade: judgement}

attributes:
- id: incident_reviewed
  topic: operation
  label: Incident reviewed
  question: Has the heading been made safe, the cause found, and the design checked against it?
  help: Revise the answers about the ground to what was found. Answer no again after any further incident.
  type: boolean
  role: control
  better: yes
  applies: &incident {any: [shield_jamming.observed, lining_damage.observed, face_collapse.observed]}

implications:
- id: incident_presumed_unreviewed
  when: *incident
  then: {incident_reviewed: no}
  because: An incident counts as reviewed only once someone says so.

facts:
- id: incident_unreviewed
  kind: hold_point
  stage: site
  says: The shield has jammed, the lining is damaged or the face has collapsed, and the cause is not yet dealt with
  otherwise: The cause of any jam, damaged lining or collapse has been dealt with
  remedy: "Make the heading safe, find the cause and check the design against it, then answer {incident_reviewed:name}: yes."
  urgency: 4

rules:
- id: boring_on_after_incident
  when: {all: [*incident, {not: incident_reviewed}]}
  then: incident_unreviewed
  because: The ground has shown that it is worse than the design allowed for, and more of it may lie ahead.
  examples:
    fires: {face_collapse.observed: yes, incident_reviewed: no}
    silent: {face_collapse.observed: yes, incident_reviewed: yes}
- id: jammed_without_release_plan
  when: {all: [shield_jamming.observed, {not: release_plan}]}
  then: no_way_to_free_shield
  because: A shield that has jammed once must be expected to jam again, whatever the calculation says.
  examples:
    fires: {shield_jamming.observed: yes, release_plan: no}
    silent: {shield_jamming.observed: yes, release_plan: yes}
