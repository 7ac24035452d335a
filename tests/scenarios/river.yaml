# Pipelines under rivers. Every crossing is invented.

# Sound crossings.
- id: sound-oil-line
  says: An oil line drilled 12 m under a steady gravel river, and far behind its banks, may go.
  pack: river
  phase: service
  answers:
    pipe_diameter: 324 mm
    pipe_material: steel
    wall_thickness: 12.7 mm
    yield_strength: 241 MPa
    operating_pressure: 4 MPa
    contents: oil
    pipe_age: 5 years
    welds_inspected: yes
    service_life: 30 years
    flood_discharge: 1200 m^3/s
    channel_width: 110 m
    flood_depth: 4.2 m
    debris: heavy
    ice_jams: no
    cover: 12 m
    bed_material: gravel
    channel_bend: moderate
    degradation_rate: 5 mm/yr
    sediment_starved: no
    flow_constricted: no
    shoulder_soil: medium
    bank_erosion_rate: 0.2 m/yr
    setback: 100 m
    avulsion_signs: none
    deep_under_floodplain: no
    bank_protected: no
    armour_size: 0
    supported: no
    surveyed_after_floods: yes
    shut_in_planned: no
    remote_valves: yes
    sensitive_downstream: yes
    outage_cost: 25000
  expect:
    verdict: go
    feasibility: feasible
    cleared: [overlong_span_now, live_in_breaking_flood, bank_at_pipe, overpressured, pipe_damaged]

- id: sound-great-river-crossing
  says: A large gas line 30 m under a great sand river and its whole floodplain may go, despite ice and a bridge.
  like: sound-oil-line
  phase: design
  answers:
    pipe_diameter: 1067 mm
    wall_thickness: 22 mm
    yield_strength: 483 MPa
    operating_pressure: 9.9 MPa
    contents: gas
    pipe_age: 0
    service_life: 50 years
    flood_discharge: 12000 m^3/s
    channel_width: 700 m
    flood_depth: 8 m
    bed_material: sand
    cover: 30 m
    ice_jams: yes
    flow_constricted: yes
    bank_erosion_rate: 0.5 m/yr
    setback: 400 m
    avulsion_signs: old_channels
    deep_under_floodplain: yes
  expect: {verdict: go, feasibility: feasible}

- id: sound-creek-crossing
  says: A polyethylene water main 3 m under a creek may go on the basics alone.
  pack: river
  answers:
    pipe_diameter: 250 mm
    pipe_material: polyethylene
    contents: water
    service_life: 50 years
    flood_discharge: 15 m^3/s
    channel_width: 9 m
    flood_depth: 1.2 m
    cover: 3 m
    bed_material: clay
    channel_bend: straight
    degradation_rate: 0
    bank_erosion_rate: 0.02 m/yr
    setback: 10 m
    bank_protected: no
    avulsion_signs: none
  expect: {verdict: go, feasibility: feasible, not checked: [overpressured]}

- id: sound-trenched-crossing
  says: A gas line trenched 2 m under that creek may go, once someone has rated it.
  like: sound-creek-crossing
  answers: {pipe_material: steel, contents: gas, cover: 2 m, ice_jams: no, flow_constricted: no, sediment_starved: no,
    rating_checked: yes}
  expect: {verdict: go, not checked: [overpressured]}

# A span that is there today.
- id: river-span-13-m
  says: A 13 m span passes the paper's 14 m but fails screening, so it stops the line.
  like: sound-oil-line
  answers:
    pipe_age: 55 years
    welds_inspected: no
    debris: light
    cover: 0 m
    found_span: 13 m
    setback: 15 m
    surveyed_after_floods: no
    remote_valves: no
  expect:
    verdict: stop
    broken: [overlong_span_now]
    says: [exposed_pipe_struck]
    # The reference's 15.9 m and 12.3 m at 2 m/s, times the root of 2 / 2.597.
    calculated: {inline_span: [13.9, 14.1], inline_onset_span: [10.7, 10.9], allowed_span: [7, 10.8]}

- says: The 13 m span stops the line with every other answer at its best.
  like: river-span-13-m
  answers: {weighted: yes, cover_restored: yes, break_repaired: yes, floodplain_length: 500 m, obstacle: river}
  expect: {verdict: stop, broken: [overlong_span_now]}

- says: The 13 m span stops a water main too.
  like: river-span-13-m
  answers: {contents: water}
  expect: {verdict: stop, broken: [overlong_span_now]}

- says: A 5 m span can stand, but a flood will lengthen it.
  like: river-span-13-m
  answers: {found_span: 5 m}
  expect: {verdict: stop, cleared: [overlong_span_now], broken: [live_in_breaking_flood]}

- says: In still water a span is limited by its own weight, not by vibration.
  like: river-span-13-m
  answers: {contents: water, modelled_velocity: 0.1 m/s, found_span: 30 m}
  expect: {broken: [overlong_span_now], calculated: {vibration_span: [40, 46], allowed_span: [23, 24.5]}}

- id: river-span-surveyed
  says: A surveyed 60 m span outranks 10 m of as-built cover.
  like: sound-oil-line
  phase: design
  answers:
    contents: gas
    pipe_age: 55 years
    flood_frequencies:
    - {return_period: 2, discharge: 480}
    - {return_period: 10, discharge: 800}
    - {return_period: 50, discharge: 1080}
    - {return_period: 100, discharge: 1200}
    - {return_period: 500, discharge: 1480}
    cover: 10
    found_span: 60
    bank_erosion_rate: 0
    setback: 200
    deep_under_floodplain: yes
    sensitive_downstream: no
  expect:
    verdict: stop
    feasibility: not feasible
    broken: [overlong_span_now, live_in_breaking_flood]
    calculated: {cover: [0, 0]}
    notes: [you said 10 m, A survey found a free span of 60 m]

- says: The surveyed span stops the line with every other answer at its best.
  like: river-span-surveyed
  answers: {weighted: yes, cover_restored: yes, break_repaired: yes, floodplain_length: 500 m, obstacle: river}
  expect: {verdict: stop, broken: [overlong_span_now]}

- says: The surveyed span still stops the line in the last phase.
  like: river-span-surveyed
  phase: done
  expect: {verdict: stop, broken: [overlong_span_now]}

- says: A surveyed span outranks the supports and armour on record.
  like: river-span-surveyed
  answers: {supported: yes, support_spacing: 5 m, armour_size: 0.9 m}
  expect:
    broken: [overlong_span_now, live_in_breaking_flood]
    silent: [armour_holds]
    notes: [outranks the support spacing of 5 m]

- says: A surveyed span outranks a study that expected a shorter one.
  like: river-span-surveyed
  answers: {studied_span: 4 m}
  expect: {broken: [live_in_breaking_flood], calculated: {flood_span: [60, 60]}}

- says: Supports fitted since the survey shorten the span, but the pipe is still exposed.
  like: river-span-surveyed
  answers: {supported: yes, support_spacing: 5 m, span_after_supports: 5 m}
  expect: {verdict: conditions, cleared: [overlong_span_now], says: [exposed_pipe_struck]}

- says: A span left by supports counts for nothing on a pipe that has none.
  like: river-span-surveyed
  answers: {span_after_supports: 5 m}
  expect: {verdict: stop, broken: [overlong_span_now]}

- id: river-exposure-observed
  says: An observed exposure with a 60 m span stops the line, whatever the as-built cover.
  like: river-span-surveyed
  phase: service
  observed: {exposure: yes}
  answers: {cover: 5}
  expect: {verdict: stop, broken: [overlong_span_now], says: [survey_exposed_pipe]}

- says: The observed span stops the line with every other answer at its best.
  like: river-exposure-observed
  answers: {weighted: yes, cover_restored: yes, break_repaired: yes, floodplain_length: 500 m, obstacle: river}
  expect: {verdict: stop, broken: [overlong_span_now], says: [survey_exposed_pipe]}

- says: An observed exposure outranks the cover even before the span is measured.
  like: river-exposure-observed
  answers: {found_span: unknown}
  expect: {verdict: stop, open: [overlong_span_now], broken: [live_in_breaking_flood], notes: [seen exposed]}

- says: Once the pipe is buried again, its new cover counts and the alarm falls silent.
  like: river-exposure-observed
  answers: {found_span: 0, cover: 12 m, cover_restored: yes}
  expect: {verdict: [conditions, go], cleared: [overlong_span_now, live_in_breaking_flood], silent: [survey_exposed_pipe]}

- says: A water main that the river has bent is stopped until it is repaired.
  like: sound-creek-crossing
  phase: done
  observed: {debris_loading: yes}
  expect: {verdict: stop, broken: [pipe_damaged], calculated: {cover: [0, 0]}}

# The pipe.
- says: A wall at 90% of yield is not sound, however deep it lies.
  like: sound-oil-line
  answers: {wall_thickness: 3 mm}
  expect: {verdict: stop, feasibility: not feasible, broken: [overpressured]}

- says: Leaving out the strength of that wall does not clear it.
  like: sound-oil-line
  answers: {wall_thickness: 3 mm, yield_strength: unknown}
  expect: {verdict: incomplete, open: [overpressured]}

- says: Polyethylene cannot carry gas at 10 MPa.
  like: sound-creek-crossing
  answers: {contents: gas, operating_pressure: 10 MPa}
  expect: {verdict: stop, feasibility: not feasible, broken: [overpressured]}

- says: It can carry water at 1 MPa.
  like: sound-creek-crossing
  answers: {operating_pressure: 1 MPa, wall_thickness: 23 mm, polyethylene_grade: PE100}
  expect: {verdict: go, cleared: [overpressured], not checked: [wall_buckles], says: [span_not_calculated]}

- says: Without its wall, that pipe is not rated.
  like: sound-creek-crossing
  answers: {operating_pressure: 1 MPa}
  expect: {verdict: incomplete, open: [overpressured]}

- says: A duct needs no pressure, though its wall is given.
  like: sound-creek-crossing
  answers: {contents: cable, wall_thickness: SDR 11}
  expect: {verdict: go, not checked: [overpressured]}

- says: PE100 of SDR 17 is rated for 6.25 bar of gas, and not 30.
  like: sound-creek-crossing
  answers: {contents: gas, pipe_material: PE100, wall_thickness: SDR 17, operating_pressure: 30 bar}
  expect: {verdict: stop, broken: [overpressured], calculated: {pressure_rating: [0.62, 0.63]}}

- id: river-gas-at-65-percent
  says: Gas at 65% of yield passes in open country and fails in a town, so the verdict waits for the class.
  like: sound-oil-line
  answers: {contents: gas, operating_pressure: 12.3 MPa}
  expect: {verdict: incomplete, open: [overpressured]}

- says: In open country it may go.
  like: river-gas-at-65-percent
  answers: {location_class: 1}
  expect: {verdict: go}

- says: A town has grown up round it.
  like: river-gas-at-65-percent
  answers: {location_class: 3}
  expect: {verdict: stop, broken: [overpressured]}

- says: An older line that is allowed a higher factor is not stopped, but someone must show that it is.
  like: river-gas-at-65-percent
  answers: {location_class: 2, design_code: us, design_factor: 0.72}
  expect: {verdict: conditions, says: [factor_above_code]}

- says: A 42 in pipe with a 6 mm wall buckles under 38 m of water, however low its pressure.
  like: sound-great-river-crossing
  answers: {wall_thickness: 6 mm, operating_pressure: 1 MPa}
  # 455 GPa × (6 / 1,061)³ is 82 kPa, against 373 kPa.
  expect: {verdict: stop, broken: [wall_buckles], calculated: {collapse_margin: [0.215, 0.225]}}

- says: Ductile iron gets no steel span, though a wall and a strength are given.
  like: river-span-13-m
  answers: {pipe_material: ductile_iron, contents: water, found_span: 2 m}
  expect: {verdict: stop, broken: [overlong_span_now], says: [span_not_calculated]}

- says: A pipe of unknown material is not taken for steel.
  like: sound-creek-crossing
  answers: {pipe_material: unknown}
  expect: {verdict: incomplete, feasibility: not known, missing: [material_known]}

# The basics.
- says: A water main breaks no hold point, but is not cleared without its cover.
  like: sound-creek-crossing
  answers: {cover: unknown}
  expect: {verdict: incomplete, missing: [cover_known]}

- says: Cover under a levee says nothing of the cover under the river.
  like: sound-oil-line
  answers: {obstacle: levee}
  expect: {verdict: incomplete, missing: [cover_is_under_water]}

- says: A flood outside the range of the formulas is no pass.
  like: sound-creek-crossing
  answers: {flood_discharge: 0.5 m^3/s, channel_width: 400 m}
  expect: {verdict: incomplete, missing: [scour_known]}

- says: A mean flow given as the design flood is doubted.
  like: sound-oil-line
  answers: {flood_discharge: 60 m^3/s, cover: 2 m}
  expect: {verdict: conditions, says: [flood_doubted]}

# Banks and floodplain.
- says: Protection does not excuse an oil line 5 m behind a bank that loses 5 m a year.
  like: sound-oil-line
  answers: {bank_erosion_rate: 5 m/yr, setback: 5 m, bank_protected: yes}
  expect: {verdict: stop, broken: [bank_at_pipe]}

- says: A bank that reaches the pipe in 20 years has to be held.
  like: sound-oil-line
  answers: {bank_erosion_rate: 1 m/yr, setback: 20 m}
  expect: {verdict: conditions, feasibility: with conditions, says: [keep_bank_from_pipe]}

- says: A pipe that rises 1 m behind a steady bank 4 m high is within reach of a slump.
  like: sound-oil-line
  answers: {bank_erosion_rate: 0, setback: 1 m}
  expect: {verdict: conditions, says: [bank_slump]}

- says: Supports in the channel do not hold the pipe where the bank retreats to.
  like: sound-oil-line
  answers: {bank_erosion_rate: 1 m/yr, setback: 40 m, supported: yes, support_spacing: 4 m}
  expect: {verdict: conditions, above_tolerance: [vibration_fatigue, debris_loading]}

- says: A water main that rises at the very edge of the bank is not sound, though the bank is protected.
  like: sound-creek-crossing
  answers: {bank_erosion_rate: 0, setback: 0, bank_protected: yes}
  expect: {verdict: conditions, says: [keep_bank_from_pipe]}

- id: river-shallow-floodplain
  says: A pipe that rises 15 m behind the bank is not deep under the floodplain, whatever was ticked.
  like: sound-oil-line
  answers: {bank_erosion_rate: 0, setback: 15 m, avulsion_signs: active, deep_under_floodplain: yes}
  expect: {verdict: conditions, says: [floodplain_depth_doubted, go_deep_under_side_channel], above_tolerance: [debris_loading]}

- says: It may be deep under the floodplain on the other side.
  like: river-shallow-floodplain
  answers: {floodplain_length: 400 m}
  expect: {verdict: go}

- says: Nor is 35 m behind the bank the floodplain of a river 700 m wide.
  like: sound-great-river-crossing
  answers: {bank_erosion_rate: 0, setback: 35 m, avulsion_signs: active}
  expect: {verdict: conditions, says: [floodplain_depth_doubted]}

# Overrides.
- id: river-overridden
  says: No override brings the break of an oil line within tolerance.
  like: sound-oil-line
  answers: {cover: 2.5 m}
  overrides:
    exposure: {rating: low, by: The operator, reason: It has never happened here.}
    vibration_fatigue: {rating: low, by: The operator, reason: It has never happened here.}
    debris_loading: {rating: low, by: The operator, reason: It has never happened here.}
  expect: {verdict: conditions, above_tolerance: [vibration_fatigue, debris_loading]}

- says: Nor does it for a gas line with a shut-in plan.
  like: river-overridden
  answers: {contents: gas, shut_in_planned: yes, shut_in_level: 50}
  expect: {verdict: conditions, says: [shut_in_in_time], above_tolerance: [vibration_fatigue, debris_loading]}

- says: Overrides do not pass a sewer that its design flood breaks.
  like: river-overridden
  answers: {contents: sewage, cover: 1.5 m}
  expect: {verdict: conditions, says: [flood_breaks_pipe]}

- says: Floods do not stop because the job is marked as done.
  like: sound-oil-line
  phase: done
  answers: {cover: 2.5 m}
  expect: {verdict: conditions, above_tolerance: [vibration_fatigue]}

# Hazards that the formulas do not reach.
- id: river-by-a-bridge
  says: A bridge pier can dig to a pipe that has 6 m of cover against 2.2 m of scour.
  like: sound-oil-line
  answers: {cover: 6 m, flow_constricted: yes}
  expect: {verdict: conditions, says: [structure_scour]}

- says: A site study settles the scour at the bridge.
  like: river-by-a-bridge
  answers: {studied_scour: 1.8 m}
  expect: {verdict: go}

- says: Leaving out the bridge does not clear that pipe.
  like: river-by-a-bridge
  answers: {flow_constricted: unknown}
  expect: {verdict: incomplete, missing: [structures_known]}

- says: An ice jam can dig to it too.
  like: river-by-a-bridge
  answers: {flow_constricted: no, ice_jams: yes}
  expect: {verdict: conditions, says: [ice_scour]}

- says: So can a headcut from a gravel pit that nobody watches.
  like: river-by-a-bridge
  answers: {flow_constricted: no, sediment_starved: yes, degradation_rate: 0, surveyed_after_floods: no}
  expect: {verdict: conditions, says: [headcut]}

- says: A mountain torrent is beyond the regime formula.
  like: sound-trenched-crossing
  answers: {flood_discharge: 45 m^3/s, bed_material: cobbles}
  expect: {verdict: conditions, says: [debris_flow]}

- says: A sea crossing is not a river.
  like: sound-oil-line
  answers: {obstacle: sea}
  expect: {verdict: conditions, says: [tides_and_waves]}

- id: river-light-pipe
  says: A bare 48 in gas line can float through 1 m of cover.
  like: sound-trenched-crossing
  answers: {pipe_diameter: 1219 mm, wall_thickness: 16 mm, yield_strength: 483 MPa, operating_pressure: 7 MPa, cover: 1.4 m,
    location_class: 1}
  expect: {verdict: conditions, says: [flotation]}

- says: Concrete coating holds it down.
  like: river-light-pipe
  answers: {weighted: yes}
  expect: {verdict: go}

- says: A gas line with 0.5 m of cover is too shallow, however little the bed scours.
  like: sound-trenched-crossing
  answers: {cover: 0.5 m, studied_scour: 0.02 m, armour_size: 0}
  expect: {verdict: conditions, says: [restore_least_cover]}

- says: Leaving out the wall of that gas line does not hold it down.
  like: river-light-pipe
  answers: {wall_thickness: unknown, yield_strength: unknown, operating_pressure: unknown}
  expect: {verdict: incomplete, missing: [weight_known]}

- says: Leaving out the gravel pit does not clear a pipe that nobody surveys.
  like: river-by-a-bridge
  answers: {flow_constricted: no, sediment_starved: unknown, surveyed_after_floods: no}
  expect: {verdict: incomplete, missing: [starvation_known]}

- says: A line drilled 30 m under a torrent is below its debris flows.
  like: sound-oil-line
  answers: {flood_discharge: 300 m^3/s, channel_width: 30 m, flood_depth: 2 m, bed_material: cobbles, cover: 30 m}
  expect: {verdict: go}

- says: A line drilled 25 m under a slow reservoir is below its waves and anchors.
  like: sound-oil-line
  answers: {obstacle: reservoir, flood_discharge: 200 m^3/s, cover: 25 m}
  expect: {verdict: go}

- says: A line 6 m under that reservoir is not.
  like: sound-oil-line
  answers: {obstacle: reservoir, flood_discharge: 200 m^3/s, cover: 6 m}
  expect: {verdict: conditions, says: [tides_and_waves]}

# Answers that the others put in doubt.
- says: A study that finds a tenth of the usual scour in gravel is used, but earns no go.
  like: sound-oil-line
  answers: {cover: 1.5 m, studied_scour: 0.15 m}
  expect: {verdict: conditions, says: [check_study, study_doubted], cleared: [live_in_breaking_flood]}

- says: A line drilled 25 m under a sluggish river may go, even if its flood is understated.
  like: sound-oil-line
  answers: {flood_discharge: 200 m^3/s, cover: 25 m}
  expect: {verdict: go}

- id: river-two-year-flood
  says: A two-year design flood and a short life do not pass a pipe that the 100-year flood uncovers.
  like: sound-oil-line
  answers:
    service_life: 1 year
    cover: 3.5 m
    flood_discharge: 500 m^3/s
    flood_depth: 2.5 m
    flood_frequencies:
    - {return_period: 2, discharge: 500}
    - {return_period: 10, discharge: 1500}
    - {return_period: 100, discharge: 4000}
  expect: {verdict: conditions, says: [design_flood_too_small], calculated: {century_flood: [3999, 4001]}}

- says: With the 100-year flood as its design flood, a deep line under that river may go.
  like: river-two-year-flood
  answers: {cover: 20 m, flood_discharge: 4000 m^3/s, flood_depth: 8 m}
  expect: {verdict: go}

- id: river-old-record
  says: A bed that has sunk 50 mm a year for 70 years, unsurveyed, has taken 3.5 m of the 4.5 m on record.
  like: sound-oil-line
  answers:
    pipe_age: 70 years
    service_life: 2 years
    cover: 4.5 m
    degradation_rate: 50 mm/yr
    studied_scour: 1 m
    surveyed_after_floods: no
  expect: {verdict: conditions, says: [cover_out_of_date]}

- says: Leaving out the age of that pipe does not clear it.
  like: river-old-record
  answers: {pipe_age: unknown}
  expect: {verdict: incomplete, missing: [age_known]}

- says: Nor does leaving out its surveys.
  like: river-old-record
  answers: {surveyed_after_floods: unknown}
  expect: {verdict: incomplete, missing: [cover_is_current]}

- says: Where the cover is surveyed, the figure given stands.
  like: river-old-record
  answers: {surveyed_after_floods: yes}
  expect: {verdict: go}

- says: A pipe 0.6 m down in rock lies in backfill.
  like: sound-oil-line
  answers: {bed_material: rock, cover: 0.6 m, degradation_rate: 0}
  expect: {verdict: conditions, says: [trench_in_rock]}

- says: A pipe drilled 6 m down in rock may go.
  like: sound-oil-line
  answers: {bed_material: rock, cover: 6 m}
  expect: {verdict: go}
