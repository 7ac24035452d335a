# Sound drives
- id: sound-rail-tunnel
  says: A rail tunnel in fair rock, described from portal to portal, may go.
  pack: tbm
  answers:
    tunnel_diameter: 9.4 m
    tunnel_length: 6000 m
    contract_value: 140000000
    sections:
    - &portal {start: 0, end: 1500, depth: 150, ucs: 73, gsi: 65, mi: 10, intact_modulus: 29 GPa}
    - &middle {start: 1500, end: 4500, depth: 600, ucs: 55, gsi: 55, mi: 10, intact_modulus: 22 GPa}
    - &far {start: 4500, end: 6000, depth: 220, ucs: 80, gsi: 60, mi: 10, intact_modulus: 32 GPa}
    gsi_gain: 0
    ground_tested: yes
    creeping_rock: no
    fault_zones: no
    water_under_pressure: no
    shield_length: 11.5 m
    overcut: 50 mm
    available_thrust: 95 MN
    boring_force: 14 MN
    lubricated_share: 0 percent
    lining_thrust_limit: 110 MN
    lining_for_squeezing: yes
    early_backfill: yes
    continuous_working: yes
    probe_drilling: yes
    release_plan: no
  expect: &go {verdict: go, feasibility: feasible, failed_checks: []}
- id: sound-water-tunnel
  says: A small tunnel in good rock, described by its weakest section, may go with a plain lining and no probing.
  pack: tbm
  answers:
    tunnel_diameter: 4 m
    tunnel_length: 2500 m
    depth: 150 m
    ucs: 70 MPa
    gsi: 55
    mi: 12
    intact_modulus: 25 GPa
    section_length: 200 m
    gsi_gain: 0
    ground_tested: yes
    creeping_rock: no
    fault_zones: no
    water_under_pressure: no
    shield_length: 9 m
    overcut: 40 mm
    available_thrust: 18 MN
    boring_force: 6 MN
    lubricated_share: 0 percent
    lining_thrust_limit: 20 MN
    lining_for_squeezing: no
    early_backfill: no
    continuous_working: no
    probe_drilling: no
    release_plan: no
  expect: *go
- id: sound-squeezing-tunnel
  says: Minor squeezing is no bar to a machine and a lining that are designed for it.
  like: sound-water-tunnel
  answers:
    {tunnel_diameter: 7 m, depth: 300 m, ucs: 35 MPa, gsi: 40, mi: 8, intact_modulus: 12 GPa, overcut: 80 mm,
     available_thrust: 55 MN, lining_thrust_limit: 60 MN, lining_for_squeezing: yes, probe_drilling: yes}
  expect: {verdict: go, feasibility: feasible, says: [ground_squeezes], silent: [severe_squeezing]}
- says: Where the ground stays well clear of the shield, its lubrication need not be known.
  like: sound-water-tunnel
  answers: {lubricated_share: unknown, release_plan: yes}
  expect: {verdict: go}
- says: Dry faults that are probed for do not stand against a drive.
  like: sound-rail-tunnel
  answers: {fault_zones: yes}
  expect: *go

# The basics
- says: Good practice alone is no description of a tunnel.
  pack: tbm
  answers: {lining_for_squeezing: yes, probe_drilling: yes, release_plan: yes, ground_tested: yes}
  expect: {verdict: incomplete, feasibility: not known, missing: [diameter_known, length_known, ground_known, shield_known]}
- says: Without the tunnel's length nobody can say that the sections cover it.
  like: sound-rail-tunnel
  answers: {tunnel_length: unknown}
  expect: {verdict: incomplete, missing: [length_known]}
- says: The first 1,500 m are not described.
  like: sound-rail-tunnel
  answers: {sections: [*middle, *far]}
  expect: {verdict: incomplete, notes: ["No section covers 0 m to 1,500 m."]}
- says: Chainages that are the route's, not the drive's, may describe the whole drive.
  like: sound-rail-tunnel
  answers: {tunnel_length: 4500 m, sections: [*middle, *far]}
  expect: {verdict: go, notes: ["from chainage 1,500 m to 6,000 m"]}
- says: Route chainages that span less than the drive leave its end undescribed.
  like: sound-rail-tunnel
  answers: {tunnel_length: 5000 m, sections: [*middle, *far]}
  expect: {verdict: incomplete, notes: ["No section covers 6,000 m to 6,500 m."]}
- says: A row that starts a metre after the last one ends leaves no gap.
  like: sound-rail-tunnel
  answers:
    sections: [*portal, {start: 1501, end: 6000, depth: 300, ucs: 80, gsi: 60, mi: 10, intact_modulus: 32 GPa}]
  expect: *go
- says: A release plan does not stand in for the jamming check.
  like: sound-rail-tunnel
  answers: {overcut: unknown, release_plan: yes}
  expect: {verdict: incomplete, feasibility: not known, missing: [shield_known]}
- says: Every push goes through the rings, so leaving out their limit clears nothing.
  like: sound-water-tunnel
  answers: {lining_thrust_limit: unknown}
  expect: {verdict: incomplete, open: [boring_cracks_rings]}
- says: A stress of 2 MPa under 900 m of rock is not believed.
  like: sound-water-tunnel
  answers: {depth: 900 m, measured_stress: 2 MPa, rockburst_assessed: yes}
  expect: {verdict: incomplete, missing: [stress_fits_cover]}
- says: Saying nothing of cores, faults, water and creep does not rule them out.
  like: sound-water-tunnel
  answers: {ground_tested: unknown, fault_zones: unknown, water_under_pressure: unknown, creeping_rock: unknown, probe_drilling: yes}
  expect: {verdict: incomplete, missing: [testing_known, faults_known, water_known, creep_known]}
- says: Where there is water under pressure, silence about probing is no probing.
  like: sound-rail-tunnel
  answers: {water_under_pressure: yes, probe_drilling: unknown}
  expect: {verdict: incomplete, missing: [probing_known]}
- says: In squeezing ground it must be known what the lining is designed for.
  like: sound-squeezing-tunnel
  answers: {lining_for_squeezing: unknown}
  expect: {verdict: incomplete, missing: [lining_known]}
- says: One shallow section says nothing of the cover over a 40 km drive.
  like: sound-water-tunnel
  answers: {tunnel_length: 40 km}
  expect: {verdict: incomplete, missing: [greatest_cover_known]}
- says: A long drive under low hills may go.
  like: sound-water-tunnel
  answers: {tunnel_length: 40 km, greatest_cover: 300 m}
  expect: *go
- says: A stress of half the cover's weight does not clear severe squeezing.
  like: sound-squeezing-tunnel
  answers: {depth: 550 m, measured_stress: 7.6 MPa}
  expect: {verdict: incomplete, missing: [stress_fits_cover]}

# The machine and the lining
- says: A machine whose cutters and weight take all but 4% of its thrust has nothing in hand.
  like: sound-rail-tunnel
  answers: {available_thrust: 18 MN}
  expect: {verdict: conditions, says: [no_thrust_in_hand]}
- says: No 15 m cutterhead bores with 0.2 MN, so 1 MN of thrust is not cleared.
  like: sound-water-tunnel
  answers: {tunnel_diameter: 15 m, available_thrust: 1 MN, boring_force: 0.2 MN}
  expect: {verdict: stop, broken: [cannot_bore], says: [boring_force_doubtful]}
- says: A machine whose cutters need more thrust than it has cannot bore, whatever the plan for freeing it.
  like: sound-rail-tunnel
  answers: {available_thrust: 12 MN, release_plan: yes}
  expect: {verdict: stop, feasibility: not feasible, broken: [cannot_bore]}
- says: Rings that cannot take the boring force crack in the best of rock.
  like: sound-rail-tunnel
  answers: {lining_thrust_limit: 10 MN}
  expect: {verdict: stop, feasibility: not feasible, broken: [boring_cracks_rings], plan_holds: [strengthen_segments]}
- says: Thrust that the rings cannot take does not free a shield.
  like: sound-squeezing-tunnel
  answers: {overcut: 15 mm, available_thrust: 400 MN, lining_thrust_limit: 30 MN}
  expect: {verdict: conditions, failed_checks: [spare_lining]}
- id: jam-expected
  says: An expected jam needs a plan for freeing the shield before boring starts.
  like: sound-squeezing-tunnel
  answers: {overcut: 15 mm, lining_thrust_limit: 300 MN}
  expect: {verdict: stop, feasibility: with conditions, broken: [no_way_to_free_shield], failed_checks: [spare_thrust]}
- says: Neither a release plan nor an override makes an expected jam a go.
  like: jam-expected
  answers: {release_plan: yes, shield_analysed: yes}
  overrides: {shield_jamming: {rating: low, reason: We have dug one out before., by: The agent}}
  expect: {verdict: conditions, above_tolerance: [shield_jamming]}
- says: A shield that needs many times its thrust cannot be driven, even on paper after the event.
  like: sound-rail-tunnel
  phase: done
  answers: {overcut: 5 mm, release_plan: yes, shield_analysed: yes}
  expect: {verdict: stop, feasibility: not feasible, broken: [shield_cannot_pass]}
- says: A shield with a millimetre of overcut cannot be steered, even in granite that does not move.
  like: sound-water-tunnel
  answers: {overcut: 1 mm, depth: 50 m, ucs: 200 MPa, gsi: 85, intact_modulus: 70 GPa}
  expect: {verdict: stop, feasibility: not feasible, broken: [no_room_to_steer], plan_holds: [widen_overcut]}
- id: lubricated
  says: A restart that rests on lubricant needs more than the screening model.
  like: sound-squeezing-tunnel
  answers: {overcut: 15 mm, lubricated_share: 100 percent, available_thrust: 70 MN, lining_thrust_limit: 80 MN}
  expect: {verdict: conditions, failed_checks: [], says: [analysis_needed]}
- says: Once an analysis confirms the lubricated shield, that condition falls away.
  like: lubricated
  answers: {shield_analysed: yes}
  expect: {silent: [analysis_needed]}

# The ground
- says: Grouting on paper does not clear ground that would squeeze severely without it.
  like: sound-squeezing-tunnel
  answers: {ucs: 22 MPa, gsi: 32, gsi_gain: 15, intact_modulus: 9 GPa}
  expect: {verdict: conditions, says: [analysis_needed], silent: [severe_squeezing]}
- says: Rock of 35 MPa is not as stiff as 140 GPa, and is taken at 35 GPa.
  like: sound-squeezing-tunnel
  answers: {overcut: 15 mm, intact_modulus: 140 GPa}
  expect: {says: [gap_closes], notes: [is cut to that], calculated: {credible_modulus: [34999, 35001]}}
- says: Crushed rock near the surface can run to daylight, however strong its pieces.
  like: sound-water-tunnel
  answers: {rock_cover: 20 m, depth: 20 m, gsi: 8, ucs: 100 MPa, probe_drilling: yes}
  expect: {verdict: conditions, says: [face_unassessed]}
- says: A shield cannot be driven through extreme squeezing with too little thrust.
  like: sound-squeezing-tunnel
  answers: {depth: 600 m, ucs: 15 MPa, gsi: 25, intact_modulus: 4 GPa, release_plan: yes, shield_analysed: yes}
  expect: {verdict: stop, feasibility: not feasible, broken: [shield_cannot_pass], says: [mine_conventionally]}
- says: A modulus too good to be true does not clear severe squeezing.
  like: sound-squeezing-tunnel
  answers: {ucs: 22 MPa, intact_modulus: 140 GPa}
  expect: {verdict: conditions, says: [severe_squeezing, analysis_needed], silent: [gap_closes]}
- says: Soft rock closes more than its strength suggests, and the greater strain governs.
  like: sound-water-tunnel
  answers: {depth: 300 m, ucs: 45 MPa, gsi: 42, intact_modulus: 2 GPa}
  expect: {verdict: stop, broken: [lining_may_fail], calculated: {strain: [0, 1]}}
- says: Squeezing ground that nobody has cored is not known.
  like: sound-squeezing-tunnel
  answers: {ground_tested: no}
  expect: {verdict: stop, feasibility: not known, broken: [weak_ground_untested], plan_holds: [core_weak_ground]}
- says: Good rock that nobody has cored is a condition.
  like: sound-water-tunnel
  answers: {ground_tested: no}
  expect: {verdict: conditions, says: [properties_unproved]}
- id: crushed-and-wet
  says: Rock with a GSI of 15 is a crushed zone, whatever was said about faults.
  like: sound-water-tunnel
  answers: {depth: 60 m, gsi: 15, water_under_pressure: yes}
  expect: {verdict: stop, broken: [inrush_unguarded], notes: [sheared or crushed]}
- says: An unprobed wet fault is still unprobed when the drive is called done.
  like: crushed-and-wet
  phase: done
  expect: {verdict: stop, broken: [inrush_unguarded]}
- says: A tick under done does not cancel the answer that nobody probes.
  like: crushed-and-wet
  done: [probe_ahead]
  expect: {verdict: stop, broken: [inrush_unguarded]}
- says: The collapse of a wet fault can kill, so no override brings it within tolerance.
  like: sound-rail-tunnel
  answers: {fault_zones: yes, water_under_pressure: yes}
  overrides: {face_collapse: {rating: low, reason: We probe., by: The agent}}
  expect: {verdict: conditions, above_tolerance: [face_collapse]}
- id: probed-wet-fault
  says: Probing finds a wet fault and does not treat it, so a plan drains it.
  like: sound-rail-tunnel
  answers: {fault_zones: yes, water_under_pressure: yes, probe_drilling: yes, water_above: no}
  expect: {verdict: conditions, says: [wet_fault_untreated], plan_holds: [drain_faults], after_plan: {verdict: go}}
- says: A wet fault that is found and drained may be bored.
  like: probed-wet-fault
  answers: {faults_drained: yes}
  expect: {verdict: go}
- says: A wet fault under a lake cannot be drained, so a plan grouts it.
  like: probed-wet-fault
  answers: {faults_drained: yes, water_above: yes}
  expect: {says: [wet_fault_untreated], plan_holds: [grout_faults]}
- says: Nobody can grout a wet fault that no probe has found.
  like: probed-wet-fault
  answers: {faults_grouted: yes, probe_drilling: no}
  expect: {verdict: stop, broken: [inrush_unguarded], above_tolerance: [face_collapse]}

# Hazards that the pack does not assess
- says: Rockburst is named for a deep single section too.
  like: sound-water-tunnel
  answers: {depth: 900 m, ucs: 150 MPa, gsi: 75, mi: 25, intact_modulus: 55 GPa}
  expect: {verdict: conditions, says: [rockburst_unassessed], silent: [heat_unassessed]}
- says: A high measured stress can burst rock under little cover.
  like: sound-water-tunnel
  answers: {depth: 400 m, measured_stress: 30 MPa, ucs: 180 MPa, gsi: 80, mi: 25, intact_modulus: 60 GPa}
  expect: {verdict: conditions, says: [rockburst_unassessed], calculated: {burst_index: [1.09, 1.11]}}
- says: Very strong rock under a modest stress is not said to burst.
  like: sound-water-tunnel
  answers: {depth: 700 m, ucs: 220 MPa, gsi: 80, mi: 25, intact_modulus: 60 GPa}
  expect: *go
- says: The weakest section may be shallow while the drive runs under a mountain.
  like: sound-water-tunnel
  answers: {greatest_cover: 1800 m}
  expect: {verdict: conditions, says: [rockburst_unassessed, heat_unassessed]}
- says: A table of sections does not cancel a greater cover that was stated.
  like: sound-rail-tunnel
  answers: {greatest_cover: 2200 m}
  expect: {verdict: conditions, says: [rockburst_unassessed, heat_unassessed]}
- says: A 15 m machine under 20 m of cover is no deep tunnel.
  like: sound-water-tunnel
  answers: {rock_cover: 20 m, tunnel_diameter: 15 m, depth: 20 m}
  expect: {verdict: conditions, says: [face_unassessed]}
- says: Rock that crumbles in the hand may run at an open face, though it does not squeeze.
  like: sound-water-tunnel
  answers: {rock_cover: 22 m, depth: 22 m, ucs: 3 MPa, gsi: 60, intact_modulus: 1.5 GPa}
  expect: {verdict: conditions, says: [face_unassessed], silent: [ground_squeezes]}
- says: Swelling rock loads a lining even where nothing squeezes.
  like: sound-water-tunnel
  answers: {creeping_rock: yes}
  expect: {verdict: conditions, says: [creep_unassessed]}
- says: Water under pressure must be probed for, faults or none.
  like: sound-water-tunnel
  answers: {water_under_pressure: yes}
  expect: {verdict: conditions, says: [inflow_unassessed]}
- says: Gas is named until the drive is designed for it.
  like: sound-water-tunnel
  answers: {gassy_ground: yes}
  expect: {verdict: conditions, says: [gas_unassessed]}

# On site
- id: jammed
  says: A shield that has jammed outranks a calculation that says it cannot.
  like: sound-rail-tunnel
  phase: boring
  observed: {shield_jamming: yes}
  expect: {verdict: stop, broken: [incident_unreviewed, no_way_to_free_shield]}
- says: Boring may resume once the jam is understood and the next one is planned for.
  like: jammed
  answers: {incident_reviewed: yes, release_plan: yes}
  expect: {verdict: [conditions, go], cleared: [incident_unreviewed, no_way_to_free_shield]}
