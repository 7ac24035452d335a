# Costs are judgement, in US dollars, for work on a crossing that exists.
actions:
- id: add_cover
  label: Lower the pipe by {size}
  description: Trench the pipe deeper from bank to bank, or design it that much deeper.
  kind: prevent
  sets: {cover: {plus: size}, found_span: 0, cover_restored: yes}
  sizes: [1, 2, 3]
  size_unit: m
  cost: {fixed: 60000, job_value: 0.45, size: 70000}
  lead_days: 120
  owner: operator
  until: service
  trigger: In the next low-water season.
  fallback: Replace the crossing by HDD.

- id: replace_by_hdd
  label: Drill a new crossing, at least {size} deep
  description: >-
    Drill a new pipe that keeps its depth for {100 m} behind each bank. Assess the drilling itself with the hdd pack.
  kind: prevent
  sets:
    cover: {at_least: size}
    setback: {at_least: 100}
    pipe_age: 0
    found_span: 0
    cover_restored: yes
    break_repaired: yes
  sizes: [8, 15, 25]
  size_unit: m
  cost: {job_value: 1, outage_cost: 3, size: 8000}
  lead_days: 270
  owner: operator
  until: service
  trigger: When the crossing is vulnerable in a flood that its life is likely to see.
  fallback: Lower the pipe in an open cut, or move the crossing.
  # These would protect the old pipe.
  excludes: [add_supports, armour_bed, inspect_welds]

- id: add_supports
  label: Support the pipe every {size}
  description: Clamp the pipe to piles or screw anchors that are founded below the total scour depth.
  kind: prevent
  sets: {supported: yes, support_spacing: size, span_after_supports: size}
  sizes: [3, 5, 8, 12, 20]
  size_unit: m
  when: {pipe_material: steel}
  cost: {fixed: 80000, more support_count: 30000}
  lead_days: 90
  owner: operator
  until: service
  trigger: Before the next flood season.
  fallback: Lower or replace the pipe.

- id: armour_bed
  label: Armour the bed with {size} stone
  description: Lay graded rock on a filter over the pipe from bank to bank, keyed in upstream and downstream.
  kind: prevent
  sets: {armour_size: {at_least: size}}
  sizes: [0.3, 0.6, 0.9]
  size_unit: m
  cost: {fixed: 50000, more armour_section: 4000}
  lead_days: 90
  owner: operator
  until: service
  trigger: In the next low-water season, with the river authority's consent.
  fallback: Lower or replace the pipe.

- id: protect_bank
  label: Protect the eroding bank
  description: Build a revetment with its toe below the scour depth, tied into stable bank at both ends.
  kind: prevent
  sets: {bank_protected: yes}
  cost: {fixed: 60000, channel_width: 800}
  lead_days: 90
  owner: operator
  until: service
  trigger: Before the bank has taken half of the setback.
  fallback: Move the sag bend back.

- id: deepen_floodplain
  label: Carry the full depth across the floodplain
  description: Lay or drill the pipe below the scoured bed level under every old and side channel.
  kind: prevent
  sets: {deep_under_floodplain: yes, floodplain_length: {at_least: 100}}
  cost: {fixed: 50000, job_value: 0.6}
  lead_days: 180
  owner: operator
  until: service
  trigger: When a side channel starts to grow.
  fallback: Move the crossing to a confined reach.

- id: set_shut_in
  label: Shut in at {size} of the design flood
  description: Watch a gauge and its forecast, and isolate and depressurise the crossing when the flow reaches this level.
  kind: limit
  sets: {shut_in_planned: yes, shut_in_level: size}
  sizes: [15, 30, 45, 60, 80]
  size_unit: percent
  when: {contents: [oil, gas]}
  # The days lost over the life rise as the trigger falls: ten at the design flood, twenty at half of it.
  cost: {fixed: 20000, more shut_in_cost: 10}
  lead_days: 14
  owner: operator
  until: service
  trigger: When the forecast flow passes the level.
  fallback: Purge the crossing for the flood season.

- id: fit_remote_valves
  label: Fit remote valves on both banks
  description: Put actuated valves above flood level, with power and signals that survive a flood.
  kind: limit
  sets: {remote_valves: yes}
  when: {contents: [oil, gas]}
  cost: {fixed: 120000, pipe_diameter: 400}
  lead_days: 180
  owner: operator
  until: service
  trigger: At the next planned outage.
  fallback: Staff the hand valves when a flood is forecast.

- id: survey_after_floods
  label: Survey the cover after each large flood
  description: Sound the bed and locate the pipe once the water falls, and mend any span before the next rise.
  kind: prevent
  sets: {surveyed_after_floods: yes}
  cost: {fixed: 10000, service_life: 2000}
  lead_days: 14
  owner: operator
  until: service
  trigger: After any flood that fills the channel.
  fallback: Bury scour sensors over the pipe.

- id: inspect_welds
  label: Inspect the girth welds and repair flaws
  description: Run an in-line tool that finds circumferential cracks, and repair what it finds in the crossing.
  kind: prevent
  sets: {welds_inspected: yes}
  cost: {fixed: 90000}
  lead_days: 60
  owner: operator
  until: service
  trigger: With the next in-line inspection.
  fallback: Replace the crossing.
