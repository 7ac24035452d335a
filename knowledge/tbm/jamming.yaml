defaults: {source: judgement, grade: judgement}

parameters:
- {id: squeezing_onset, value: 1, unit: percent, label: the onset of squeezing, source: hoek_practical, grade: published}
- {id: severe_strain, value: 2.5, unit: percent, label: severe squeezing, source: hoek_practical, grade: published}
- {id: extreme_strain, value: 10, unit: percent, label: extreme squeezing, source: hoek_practical, grade: published}
- {id: safe_clearance, value: 1.5, label: an overcut with room for error}
- {id: jamming_limit, value: 1, label: the jamming limit, source: "hasanpour, section 5", grade: published}
- {id: hopeless_ratio, value: 5, label: a jamming ratio at which digging free is no remedy}
- {id: least_overcut, value: 5, unit: mm, label: the least overcut in which a shield can move}
- {id: no_strength, value: 0, unit: MPa, label: no strength, grade: calculated}
- {id: long_stretch, value: 200, unit: m, label: a long stretch at risk}

implications:
- id: shield_presumed_unanalysed
  when: {least_ucs: {above: no_strength}}
  then: {shield_analysed: no}
  because: An analysis counts only once someone says that it was made.

facts:
- {id: ground_squeezes, kind: hazard, says: The ground squeezes}
- {id: severe_squeezing, kind: hazard, says: The squeezing is severe or worse}
- {id: extreme_squeezing, kind: hazard, says: "The squeezing is extreme, beyond what the shield model covers"}
- {id: gap_closes, kind: hazard, says: "The ground reaches the shield, or nearly"}
- {id: thrust_short, kind: exposure, says: The thrust cannot be relied on to restart the shield,
   otherwise: The thrust is enough to restart the shield}
- {id: creep_on_shield, kind: exposure, says: Creeping rock can tighten on the shield}
- {id: standing_in_creep, kind: exposure, says: The machine will stand still while the rock creeps}
- {id: margin_untested, kind: exposure, says: The margin against jamming rests on untested rock properties,
   otherwise: The rock was tested wherever the margin against jamming depends on it}
- id: no_way_to_free_shield
  kind: hold_point
  says: A jam is expected or cannot be ruled out, and there is no plan for freeing the shield
  otherwise: A jam is unlikely, or there is a plan for freeing the shield
  remedy: Design the release works before boring, or change the machine or the ground until the shield restarts.
  stage: mobilisation
  urgency: 1
- id: cannot_bore
  kind: hold_point
  says: Cutting the rock and sliding the machine need all the thrust that it has, or more
  remedy: Fit more thrust, or choose a cutterhead that needs less.
  urgency: 2
- id: shield_cannot_pass
  kind: hold_point
  says: The shield needs many times the thrust that it has, or more than it has in extreme squeezing
  remedy: Treat the ground or change the machine until it restarts; or mine that stretch conventionally, or move the alignment.
  urgency: 2
- id: no_room_to_steer
  kind: hold_point
  says: The overcut leaves the shield no room to steer, or for the gauge cutters to wear
  otherwise: The overcut leaves room to steer, and for the gauge cutters to wear
  remedy: Widen the overcut. A bare number is read as millimetres.
  urgency: 2
- id: weak_ground_untested
  kind: hold_point
  stage: investigation
  says: The ground may squeeze or reach the shield, and it has not been cored and tested
  otherwise: Any ground that may squeeze or reach the shield has been cored and tested
  remedy: Core the weak ground at tunnel level, and assess again with the results.
- id: properties_unproved
  kind: condition
  says: The rock's properties do not come from cores at tunnel level
  otherwise: The rock's properties come from cores at tunnel level
  remedy: Core and test the weakest ground before relying on them.
- {id: screening_stretched, kind: hazard, says: "Untreated ground would squeeze severely, or a dry shield would jam",
   otherwise: The squeezing is mild enough for the screening model}
- id: analysis_needed
  kind: condition
  says: Untreated ground would squeeze severely or a dry shield would jam, and the screening model is too rough to clear that
  otherwise: The screening model is enough here, or the shield has been analysed
  remedy: "Confirm the load with a 3D or axisymmetric analysis, try any treatment or lubricant on this rock, then answer {shield_analysed:name}: yes."
- {id: model_in_3d, kind: advice, says: Confirm the shield load with a 3D or axisymmetric analysis before ordering the machine}
- {id: test_for_creep, kind: advice, says: "Run creep and swelling tests: the calculated thrust leaves out time"}
- {id: watch_the_gap, kind: advice, says: "Log the shield gap and the restart thrust at every ring, and set a trigger on each"}
- {id: mine_conventionally, kind: method, says: "Mine the worst ground conventionally with yielding support, or move the alignment"}

rules:
- id: strain_squeezes
  when: {any: [{strain: {at_least: squeezing_onset}}, {curve_strain: {at_least: squeezing_onset}}]}
  then: ground_squeezes
  because: Above {squeezing_onset} strain the rock yields round the opening and loads whatever holds it.
  source: hoek_practical
  grade: published
  examples:
    fires: {strain: 1.5}
    silent: {strain: 0.5, curve_strain: 0.5}
- id: strain_severe
  when: {any: [{strain: {at_least: severe_strain}}, {curve_strain: {at_least: severe_strain}}]}
  then: severe_squeezing
  because: Above {severe_strain} strain the support must be heavy and go in quickly.
  source: hoek_practical
  grade: published
  examples:
    fires: {strain: 3}
    silent: {strain: 2, curve_strain: 2}
- id: strain_extreme
  when: {any: [{strain: {above: extreme_strain}}, {curve_strain: {above: extreme_strain}}]}
  then: extreme_squeezing
  because: Above {extreme_strain} strain the face itself is unstable, and small-strain solutions no longer hold.
  source: hoek_practical
  grade: judgement
  examples:
    fires: {strain: 12}
    silent: {strain: 8, curve_strain: 8}
- id: closure_near_overcut
  when: {clearance: {below: safe_clearance}}
  then: gap_closes
  because: The closure is only an estimate, so an overcut that barely exceeds it may still be used up.
  examples:
    fires: {clearance: 1.2}
    silent: {clearance: 2}
- id: ratio_above_limit
  when: {jamming_ratio: {above: jamming_limit}}
  then: thrust_short
  because: A shield is expected to jam when it needs more thrust than the machine has.
  source: hasanpour, section 5
  grade: published
  examples:
    fires: {jamming_ratio: 1.2}
    silent: {jamming_ratio: 0.8}
- id: ratio_beyond_model
  when: extreme_squeezing
  then: thrust_short
  because: In extreme squeezing the calculated load is no upper bound, so a low ratio clears nothing.
  examples:
    fires: {extreme_squeezing: yes}
    silent: {extreme_squeezing: no}
- id: creep_meets_shield
  when: {all: [creeping_rock, {any: [gap_closes, ground_squeezes]}]}
  then: creep_on_shield
  because: Creep and consolidation add to the closure and the load, and the calculation includes neither.
  source: hasanpour, section 8
  grade: judgement
  examples:
    fires: {creeping_rock: yes, gap_closes: yes}
    silent: {creeping_rock: no, gap_closes: yes}
- id: stops_in_creep
  when: {all: [creep_on_shield, {not: continuous_working}]}
  then: standing_in_creep
  because: The load on a shield grows during a standstill.
  source: hasanpour, section 8
  grade: published
  examples:
    fires: {creep_on_shield: yes, continuous_working: no}
    silent: {creep_on_shield: yes, continuous_working: yes}
- id: untested_near_contact
  when: {all: [{not: ground_tested}, {any: [gap_closes, fault_zones]}]}
  then: margin_untested
  because: Outcrops show the rock that survived, so properties taken from them flatter the weak zones.
  examples:
    fires: {ground_tested: no, gap_closes: yes}
    silent: {ground_tested: yes, gap_closes: yes}
- id: jam_without_release_plan
  when: {all: [thrust_short, {not: release_plan}]}
  then: no_way_to_free_shield
  because: A trapped shield is dug out by hand, by people working under moving ground.
  source: hasanpour, section 1
  grade: judgement
  examples:
    fires: {thrust_short: yes, release_plan: no}
    silent: {thrust_short: yes, release_plan: yes}
- id: boring_takes_all_thrust
  when: {any: [{thrust_after_boring: {at_most: no_force}}, {thrust_after_sliding: {at_most: no_force}}]}
  then: cannot_bore
  because: The jacks must overcome the cutters and the machine's weight before they move the shield at all.
  examples:
    fires: {thrust_after_boring: -2}
    silent: {thrust_after_boring: 30, thrust_after_sliding: 28}
- id: extreme_and_short_of_thrust
  when: {all: [extreme_squeezing, {jamming_ratio: {above: jamming_limit}}]}
  then: shield_cannot_pass
  because: A shield that is dug free in such ground is gripped again within a few rings.
  examples:
    fires: {extreme_squeezing: yes, jamming_ratio: 2}
    silent: {extreme_squeezing: no, jamming_ratio: 2}
- id: far_short_of_thrust
  when: {all: [gap_closes, {jamming_ratio: {above: hopeless_ratio}}]}
  then: shield_cannot_pass
  because: So far short of thrust, the shield would have to be dug free at every ring.
  examples:
    fires: {gap_closes: yes, jamming_ratio: 8}
    silent: {gap_closes: yes, jamming_ratio: 2}
- id: overcut_too_small
  when: {overcut: {below: least_overcut}}
  then: no_room_to_steer
  because: A long rigid shield wedges in a bore of its own size, whether or not the ground moves.
  examples:
    fires: {overcut: 1}
    silent: {overcut: 25}
- id: squeezing_on_hearsay
  when: {all: [{not: ground_tested}, {any: [gap_closes, ground_squeezes]}]}
  then: weak_ground_untested
  because: Strain goes with the inverse square of strength, so a guessed strength can hide a jam.
  examples:
    fires: {ground_tested: no, ground_squeezes: yes}
    silent: {ground_tested: yes, ground_squeezes: yes}
- id: no_cores
  when: {not: ground_tested}
  then: properties_unproved
  because: Every figure here follows from the strength and stiffness of rock that nobody has seen.
  examples:
    fires: {ground_tested: no}
    silent: {ground_tested: yes}
- id: severe_or_jammed_dry
  when: {any: [severe_squeezing, {untreated_strain: {at_least: severe_strain}}, {spare_thrust_dry: {below: no_force}}]}
  then: screening_stretched
  because: The error of the model grows with the strain, and the gains from treatment and lubricant are unverified.
  examples:
    fires: {spare_thrust_dry: -5}
    silent: {severe_squeezing: no, untreated_strain: 1, spare_thrust_dry: 5}
- id: stretched_and_unconfirmed
  when: {all: [screening_stretched, {not: shield_analysed}]}
  then: analysis_needed
  because: An unvalidated screening model can find such ground, but cannot size a machine for it.
  examples:
    fires: {screening_stretched: yes, shield_analysed: no}
    silent: {screening_stretched: yes, shield_analysed: yes}
- id: release_in_moving_ground
  when: severe_squeezing
  then: {event: shield_jamming, safety: 1}
  because: The gallery that frees the shield is mined by hand in ground that is still closing.
  examples:
    fires: {severe_squeezing: yes}
    silent: {severe_squeezing: no}
- id: release_prepared
  when: release_plan
  then: {event: shield_jamming, delay: 0.7, safety: -1}
  because: With the method designed and the materials on site, the gallery starts at once and is properly supported.
  examples:
    fires: {release_plan: yes}
    silent: {release_plan: no}
- id: jams_repeat
  when: {length_at_risk: {above: long_stretch}}
  then: {event: shield_jamming, cost: 2, delay: 2}
  because: A shield that is freed in a long stretch of the same ground is likely to jam again.
  examples:
    fires: {length_at_risk: 400}
    silent: {length_at_risk: 50}
- id: screening_not_enough
  when: {all: [gap_closes, {not: screening_stretched}]}
  then: model_in_3d
  because: This screening model is unvalidated, and its two estimates of the load can be far apart.
  examples:
    fires: {gap_closes: yes, screening_stretched: no}
    silent: {gap_closes: no}
- id: creep_unmeasured
  when: creep_on_shield
  then: test_for_creep
  because: How long the machine may stand depends on a rate that only tests can give.
  examples:
    fires: {creep_on_shield: yes}
    silent: {creep_on_shield: no}
- id: early_warning
  when: {any: [gap_closes, creep_on_shield]}
  then: watch_the_gap
  because: A shrinking gap and a rising restart thrust give warning while the machine can still move.
  examples:
    fires: {gap_closes: yes}
    silent: {gap_closes: no, creep_on_shield: no}
- id: beyond_a_shield
  when: {any: [extreme_squeezing, {all: [severe_squeezing, creeping_rock, thrust_short]}]}
  then: mine_conventionally
  because: A shield can give the ground only its overcut, where a mined heading can let it move much further.
  examples:
    fires: {extreme_squeezing: yes}
    silent: {extreme_squeezing: no, severe_squeezing: no}
