# What this pack does about each hazard of works in rock. The shared folder `underground` answers for the rest.
hazard_responses:
- {hazard: fault, treated_by: [boring_blind, inrush_unguarded, wet_fault_untreated, face_collapse]}
- {hazard: running_ground, treated_by: [face_unassessed]}
- {hazard: mixed_face, treated_by: [face_unassessed, face_collapse]}
- {hazard: thin_cover, treated_by: [face_unassessed]}
- {hazard: wedges, cannot_matter: Nobody stands under bare rock between a shield and its rings.}
- hazard: squeezing
  treated_by: [shield_jamming, lining_damage, spare_thrust]
  passes_when: The squeezing is minor, the lining is designed for it, and the shield restarts.
- {hazard: swelling, treated_by: [creep_unassessed]}
- {hazard: bursting, treated_by: [rockburst_unassessed]}
- {hazard: hard_rock, treated_by: [rock_beyond_the_discs]}
- {hazard: inflow, not_assessed: "Forecast it, and size the pumps, the grouting and the tail seals for the worst."}
- {hazard: confined_water, treated_by: [inflow_unassessed, inrush_unguarded]}

rules:
- id: collapse_under_structures
  when: structures_above
  then: {event: face_collapse, cost: 2, delay: 1.5}
  because: Ground that is lost at the face settles what stands above it.
  source: judgement
  grade: judgement
  examples:
    fires: {structures_above: yes}
    silent: {structures_above: no}
