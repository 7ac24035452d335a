defaults: {source: judgement, grade: judgement}

events:
- id: shield_jamming
  label: Shield jamming
  description: The ground grips the shield harder than the jacks can push, and the machine has to be dug free.
  phases: [boring]
  # With gap_closes, which holds wherever the shield is loaded, the odds are even at a jamming ratio of 1.
  baseline: {value: 0.222}
  drivers:
    jamming_demand: 8
    gap_closes: strong
    creep_on_shield: moderate
    standing_in_creep: strong
    margin_untested: moderate
  classes: [no squeezing, minor squeezing, severe squeezing, very severe squeezing, extreme squeezing]
  severity: squeezing_class
  note: >-
    This chance comes from uncertain inputs to an unvalidated formula, with weights set by judgement. It is fitted to
    no record of jams.
  consequence:
    cost: {tunnel_diameter: 90000, job_value: 0.002}
    delay: {fixed: 60}
    safety: 3

- id: lining_damage
  label: Lining damage
  description: Rings crack or go out of shape under the ground or the jacks, and must be strengthened or replaced.
  phases: [boring]
  baseline: {value: 0.02}
  drivers:
    severe_squeezing: moderate
    extreme_squeezing: strong
    lining_underdesigned: severe
    full_thrust_on_weak_ring: severe
    rings_unbedded: strong
  note: This chance is judgement. The ground's load on the lining is not calculated.
  consequence:
    cost: {tunnel_diameter: 200000}
    delay: {fixed: 20}
    safety: 3

- id: face_collapse
  label: Face collapse
  description: Rock falls or flows against the cutterhead and stops it turning.
  phases: [boring]
  baseline: {value: 0.015}
  drivers:
    weak_face: strong
    extreme_squeezing: strong
    inrush_unguarded: moderate
    boring_blind: strong
    ground_loosened: slight
    faults_grouted: lowers slight
    mixed_face: strong
    karst: moderate
  note: This chance is judgement. The stability of the face is not calculated.
  consequence:
    cost: {tunnel_diameter: 80000}
    delay: {fixed: 25}
    safety: 3
