# Answers that would clear a crossing, but that its other answers put in doubt.
defaults: {source: judgement, grade: judgement}

basics:
- id: age_known
  says: It is not known how long the bed has been sinking over the pipe
  otherwise: It is known how long the bed has been sinking over the pipe
  when: {all: [{century_cover_left: {below: no_distance}}, {cover_left: {above: no_distance}}, {not: surveyed_after_floods}]}
  needs: [pipe_age]
- id: cover_is_current
  says: It is not known whether the cover has been surveyed since the bed sank
  otherwise: It is known whether the cover has been surveyed since the bed sank
  when: {all: [{century_cover_left: {below: no_distance}}, {cover_left: {above: no_distance}}, {aged_cover_left: {below: no_distance}}]}
  needs: [surveyed_after_floods]

parameters:
- {id: slowest_flood, value: 0.5, unit: m/s, label: the slowest credible flood in a river}
- {id: third_of_it, value: 0.33, label: a third}
- {id: century, value: 100, unit: year, label: a century, grade: calculated}
- {id: least_share_of_estimate, value: 0.25, label: the least credible share of the regime scour in a loose bed}
- {id: trench_depth, value: 1.5, unit: m, label: a cover in rock that only a trench leaves}

quantities:
- id: channel_velocity
  label: Velocity with the whole flood in the channel
  unit: m/s
  formula: channel-velocity
  inputs: {discharge: flood_discharge, width: channel_width, water_depth: flood_depth}
  grade: calculated
- id: unstudied_scour
  label: General scour without a study
  unit: m
  formula: general-scour
  inputs: {velocity: channel_velocity, water_depth: flood_depth}
  with: [bend_factor, erodibility]
- id: unstudied_cover_left
  label: Cover less that scour
  unit: m
  formula: cover-left
  inputs: {lowering: unstudied_scour}
  grade: calculated
- id: share_of_estimate
  label: General scour over that without a study
  formula: ratio
  inputs: {numerator: general_scour, denominator: unstudied_scour}
  grade: calculated
- id: century_flood
  label: The 100-year flood of the table
  unit: m^3/s
  formula: flood-of-period
  inputs: {floods: flood_frequencies, peaks: annual_peaks, return_period: century}
  grade: calculated
- id: century_multiple
  label: The 100-year flood, against the design flood
  formula: ratio
  inputs: {numerator: century_flood, denominator: flood_discharge}
  grade: calculated
- id: century_margin
  label: Flood that uncovers the pipe, over the 100-year flood
  formula: ratio
  inputs: {numerator: exposing_multiple, denominator: century_multiple}
  grade: calculated
- id: past_degradation
  label: Bed degradation since the pipe was laid
  unit: m
  formula: channel-drift
  inputs: {rate: degradation_rate, life: pipe_age}
  grade: calculated
- id: aged_cover_left
  label: Cover left if the cover given is as built
  unit: m
  formula: cover-left
  inputs: {cover: cover_left, lowering: past_degradation}
  grade: calculated
- id: century_degradation
  label: Bed degradation in a century
  unit: m
  formula: channel-drift
  inputs: {rate: degradation_rate, life: century}
  grade: calculated
- id: century_cover_left
  label: Cover left if the cover given is a century old
  unit: m
  formula: cover-left
  inputs: {cover: cover_left, lowering: century_degradation}
  grade: calculated

facts:
- id: flood_doubted
  kind: condition
  says: The design flood barely moves in this channel
  remedy: Check its peak, width and depth. If they are right, give {studied_scour:name}.
- id: check_study
  kind: advice
  says: "Check the study's scour or velocity, since without it the design flood would reach the pipe"
- id: study_doubted
  kind: condition
  says: The pipe stays covered only on a scour that is under a quarter of the usual one for so loose a bed
  remedy: Check {studied_scour:name}, {modelled_velocity:name} and their units. If the bed resists scour, correct {bed_material:name}.
- id: design_flood_too_small
  kind: condition
  says: The design flood is below the table's 100-year flood, which the cover is not shown to survive
  otherwise: The design flood is at least the table's 100-year flood, or itself uncovers the pipe
  remedy: Give the 100-year flood, with its depth, as the design flood.
- id: floods_of_another_river
  kind: condition
  says: The design flood is over three times the 100-year flood of the frequencies or peaks, so the chances may be far too low
  remedy: Check the units of both, and that the gauge is on this reach. Or take the flood record out.
- id: cover_out_of_date
  kind: condition
  says: The bed may have sunk so far since the pipe was laid that the design flood now reaches it
  remedy: "Survey the cover, give today's figure, and keep it up with {surveyed_after_floods:name}: yes."
- id: trench_in_rock
  kind: condition
  says: So shallow a pipe lies in a trench, whose backfill scours more easily than the rock
  remedy: Give the backfill as {bed_material:name}, or give {studied_scour:name} for a trench that is capped with concrete.

rules:
- id: flood_too_slow
  when: {all: [{obstacle: river}, {velocity: {below: slowest_flood}}, scour_unstudied, far_deeper_scour_matters]}
  then: flood_doubted
  because: A flood this slow could not have formed the channel. It may be a mean flow, or in another unit.
  examples:
    fires: {obstacle: river, velocity: 0.2, scour_unstudied: yes, far_deeper_scour_matters: yes}
    silent: {obstacle: river, velocity: 2}

- id: study_far_below_estimate
  when: {all: [{unstudied_cover_left: {below: no_distance}}, {not: scour_reaches_pipe}]}
  then: check_study
  because: A study outranks the regime formula, but here the outcome rests on it alone.
  examples:
    fires: {unstudied_cover_left: -1, scour_reaches_pipe: no}
    silent: {unstudied_cover_left: 2}

- id: study_beyond_belief
  when: {all: [check_study, {share_of_estimate: {below: least_share_of_estimate}}, {bed_material: [silt, sand, gravel]}]}
  then: study_doubted
  because: A flood moves such a bed freely, so a slip of unit or of flood is likelier than so little scour.
  examples:
    fires: {check_study: yes, share_of_estimate: 0.1, bed_material: sand}
    silent: {check_study: yes, share_of_estimate: 0.5, bed_material: sand}

- id: century_flood_uncovers_pipe
  when: {all: [{century_margin: {below: unity}}, {not: flood_uncovers_pipe}]}
  then: design_flood_too_small
  because: The hold points are judged in the design flood, so a small one would pass any crossing.
  examples:
    fires: {century_margin: 0.6, flood_uncovers_pipe: no}
    silent: {century_margin: 2}

- id: record_far_below_design_flood
  when: {century_multiple: {below: third_of_it}}
  then: floods_of_another_river
  because: The chances over the life come from the flood record, so one that is too low makes any crossing look safe.
  examples:
    fires: {century_multiple: 0.03}
    silent: {century_multiple: 1}

- id: bed_sank_unsurveyed
  when: {all: [{aged_cover_left: {below: no_distance}}, {not: surveyed_after_floods}, {not: scour_reaches_pipe}]}
  then: cover_out_of_date
  because: Without surveys the cover on record is often the one that the pipe was laid with.
  examples:
    fires: {aged_cover_left: -0.5, surveyed_after_floods: no, scour_reaches_pipe: no}
    silent: {aged_cover_left: -0.5, surveyed_after_floods: yes}

- id: shallow_in_rock
  when: {all: [{bed_material: rock}, {cover: {below: trench_depth}}, scour_unstudied, {not: flood_uncovers_pipe}]}
  then: trench_in_rock
  because: Nobody drills so close under a river bed, so intact rock cannot be what covers the pipe.
  examples:
    fires: {bed_material: rock, cover: 0.6, scour_unstudied: yes, flood_uncovers_pipe: no}
    silent: {bed_material: rock, cover: 6}
