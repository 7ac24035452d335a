# Every price is judgement, in USD.
actions:
- id: widen_overcut
  label: Widen the overcut by {size}
  description: Fit shimmed or extendable gauge cutters, so that the ground can close further before it meets the shield.
  kind: prevent
  sets: {overcut: {plus: size}}
  sizes: [25, 50, 75, 100]
  size_unit: mm
  where: [contact_from, contact_to]
  cost: {tunnel_diameter: 20000, size: 6000}
  lead_days: 90
  owner: machine maker
  until: procurement
  trigger: Before the cutterhead's design is fixed. Extend the cutters before the weak ground, not in it.
  fallback: Lubricate the shield, or treat the ground.
  side_effects:
    lining_damage: A wide gap leaves the rings unbedded until it is filled.
    face_collapse: Weak ground loosens further over the cutterhead.

- id: lubricate_shield
  label: Lubricate {size} of the shield
  description: Fit injection ports and pumps. Shear-test the lubricant on this rock first, as the gain is not assured.
  kind: prevent
  sets: {lubricated_share: {at_least: size}}
  sizes: [50, 100]
  size_unit: percent
  where: [contact_from, contact_to]
  cost: {tunnel_diameter: 12000, size: 2500}
  lead_days: 60
  owner: contractor
  stage: procurement
  until: procurement
  trigger: Inject from before the gap closes, and before every stop.
  fallback: Add thrust.

- id: shorten_shield
  label: Shorten the shield by {size}
  description: Use narrower rings and a more compact drive, so that less skin lies where the ground has closed.
  kind: prevent
  sets: {shield_length: {minus: size}}
  sizes: [1, 2]
  size_unit: m
  cost: {tunnel_diameter: 30000, size: 500000}
  lead_days: 180
  owner: machine maker
  trigger: Before the machine is specified. Ask the maker what length can be built.
  fallback: Taper the shield towards the tail.

- id: add_thrust
  label: Add {size} of thrust
  description: Fit more or larger jacks, or a high-pressure circuit for restarts, as far as the shield has room.
  kind: prevent
  sets: {available_thrust: {plus: size}}
  sizes: [5, 10, 20, 40]
  size_unit: MN
  cost: {fixed: 100000, size: 20000}
  lead_days: 120
  owner: machine maker
  until: procurement
  trigger: Before the machine is ordered.
  fallback: Keep removable auxiliary jacks on site.
  side_effects: {lining_damage: The jacks may then push harder than the segments can take.}

- id: improve_ground
  label: Improve the ground by {size} GSI points
  description: >-
    Grout, drain or bolt ahead of the face in the squeezing ground. Prove the gain by a trial, since clay-rich rock
    takes little grout.
  kind: prevent
  sets: {gsi_gain: {at_least: size}}
  sizes: [5, 10]
  where: [treat_from, treat_to]
  cost: {fixed: 250000, more treatment: 100}
  lead_days: 45
  owner: contractor
  until: boring
  trigger: Start two diameters before the squeezing ground.
  fallback: Mine a bypass, and excavate the stretch ahead of the machine.

- id: strengthen_segments
  label: Design the segments for {size} more thrust
  description: Thicken or reinforce the rings for the weak ground, and widen the jack shoes.
  kind: prevent
  sets: {lining_thrust_limit: {plus: size}}
  sizes: [10, 20, 40]
  size_unit: MN
  cost: {fixed: 80000, size: 8000, area_to_treat: 30}
  lead_days: 90
  owner: designer
  until: procurement
  trigger: Before the moulds are ordered.
  fallback: Use steel rings where full thrust is expected.

- id: design_lining_for_squeezing
  label: Design the lining for the squeezing load
  description: Work out the long-term load, and give the weak ground stronger rings or a compressible layer.
  kind: prevent
  sets: {lining_for_squeezing: yes}
  where: [treat_from, treat_to]
  cost: {fixed: 150000, area_to_treat: 250}
  lead_days: 120
  owner: designer
  until: boring
  trigger: Before the rings for the weak ground are cast.
  fallback: Leave room for an inner lining.

- id: backfill_at_tail
  label: Fill the gap as each ring leaves the shield
  description: Inject quick-setting grout through the tail, with seals that keep it off the shield's skin.
  kind: prevent
  sets: {early_backfill: yes}
  cost: {tunnel_diameter: 25000}
  lead_days: 60
  owner: contractor
  stage: procurement
  until: boring
  trigger: From the first ring built with a wider overcut.
  fallback: Wedge each ring, and blow in pea gravel at once.

- id: work_continuously
  label: Work round the clock through the weak ground
  description: Overhaul the machine before the weak ground, and crew it every day until the tail is clear.
  kind: prevent
  sets: {continuous_working: yes}
  where: [treat_from, treat_to]
  cost: {fixed: 60000, length_to_treat: 300}
  lead_days: 30
  owner: contractor
  stage: boring
  until: boring
  trigger: "{100 m} before the weak ground."
  fallback: During any stop, move the shield a little every few hours.

- id: core_weak_ground
  label: Core and test the weak ground
  description: Drill to tunnel level in the weak zones, run triaxial tests, and assess again with the results.
  kind: prevent
  sets: {ground_tested: yes}
  cost: {fixed: 450000}
  lead_days: 120
  owner: owner
  until: procurement
  trigger: Before the machine is specified.
  fallback: Core ahead from the machine.

- id: probe_ahead
  label: Probe and drain ahead of the face
  description: Drill overlapping holes through a preventer, and drain or grout bad ground before boring into it.
  kind: prevent
  sets: {probe_drilling: yes}
  called_for_by: [inflow_unassessed]
  cost: {fixed: 250000, job_value: 0.004}
  lead_days: 60
  owner: contractor
  stage: procurement
  until: boring
  trigger: From {100 m} before each suspected fault.
  fallback: Stop short of the fault, and drill it from a niche.

- id: drain_faults
  label: Drain wet faults before boring into them
  description: Stop behind a plug of sound rock, drill a fan of valved holes, and go on once the measured head has fallen.
  kind: limit
  sets: {faults_drained: yes}
  requires: [probe_ahead]
  cost: {fixed: 150000, tunnel_diameter: 20000}
  lead_days: 30
  owner: contractor
  stage: procurement
  until: boring
  trigger: When a probe finds water under pressure in broken rock.
  fallback: Grout it, if the head does not fall or springs begin to fail.

- id: grout_faults
  label: Grout wet faults before boring into them
  description: Grout overlapping fans of holes round the face through preventers, and prove each by control holes.
  kind: prevent
  sets: {faults_grouted: yes}
  requires: [probe_ahead]
  cost: {fixed: 300000, tunnel_diameter: 60000}
  lead_days: 60
  owner: contractor
  stage: procurement
  until: boring
  trigger: When a probe finds water under pressure in broken rock.
  fallback: Treat the fault from a bypass, or freeze it.

- id: plan_release
  label: Design the works for freeing the shield
  description: Design the hatches, the supported gallery and the escape routes; stock the materials and drill the crew.
  kind: limit
  sets: {release_plan: yes}
  cost: {fixed: 60000, tunnel_diameter: 10000}
  lead_days: 45
  owner: contractor
  stage: procurement
  until: boring
  trigger: Before the machine enters the weak ground.
  fallback: Stop in sound rock until it is ready.
