# Failure of the mud motor and of the mud cleaning plant.
defaults: {source: judgement, grade: judgement}

facts:
- {id: mud_carries_heavy_solids, kind: hazard, says: The returns will be heavy with solids}
- {id: motor_fed_gritty_mud, kind: exposure, says: The mud motor will be fed gritty mud}
- {id: motor_stator_may_break_up, kind: exposure, says: A used stator may break up before the pilot is out}
- {id: motor_repairs_doubtful, kind: gap, says: The mud motor carries repairs of doubtful quality}
- {id: motor_will_stall_often, kind: exposure, says: The mud motor is likely to be stalled again and again}
- id: watch_motor_pressure
  kind: advice
  says: >-
    Log the pump pressure on and off bottom at each rod, measure the sand in the feed, and look for rubber on the
    screens.
  orders: {pumps: run}
- id: keep_spare_motor
  kind: advice
  says: Keep a second, tested mud motor on site.
- {id: cleaner_has_much_to_clean, kind: hazard, says: The cleaning plant must handle a large volume of spoil}
- {id: cleaner_overloaded, kind: exposure, says: The cleaning plant may be swamped}
- {id: cleaner_poorly_tended, kind: gap, says: Nobody proven will tend the cleaning plant,
   otherwise: Any cleaning plant is in proven hands}
- {id: cleaner_repairs_doubtful, kind: gap, says: The cleaning plant carries repairs of doubtful quality}
- id: ream_at_cleaning_pace
  kind: advice
  says: >-
    Set the reaming speed by what the plant can clean. Test sand content and mud weight on both sides of it every
    shift, and stock spare screens, cones and pump seals.
- id: arrange_mud_haulage
  kind: advice
  says: Arrange vacuum tankers, a licensed tip and enough water and bentonite to work for a day without recycling.

rules:
- id: fine_sand_loads_returns
  when: {any: [high_solids_expected, {all: [uniform_sand, string_works_long]}]}
  then: mud_carries_heavy_solids
  because: >-
    Sand comes back grain by grain for as long as the reamer turns. It wears through screens and scours cones and
    impellers.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {high_solids_expected: yes}
    silent: {high_solids_expected: no, uniform_sand: no}

- id: reused_sandy_mud_reaches_motor
  when: {all: [mud_motor_used, mud_cleaning_used, mud_carries_heavy_solids, {not: spare_cleaning_capacity}]}
  then: motor_fed_gritty_mud
  because: >-
    Sand that gets past the cleaning plant is pumped back down, where it cuts the stator lining and washes out the
    bearings.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {mud_motor_used: yes, mud_cleaning_used: yes, mud_carries_heavy_solids: yes, spare_cleaning_capacity: no}
    silent: {mud_motor_used: yes, mud_cleaning_used: yes, mud_carries_heavy_solids: no}

- id: used_stator_on_hard_run
  when: {all: [{not: motor_elastomers_new}, {any: [string_works_long, ground_punishes_tools]}]}
  then: motor_stator_may_break_up
  because: >-
    Rubber hardens and cracks after a run. On another long or hard one it tears out in chunks, and the motor loses its
    torque.
  source: krechowicz_2021, section 4.1
  grade: judgement
  examples:
    fires: {motor_elastomers_new: no, string_works_long: yes}
    silent: {motor_elastomers_new: yes, string_works_long: yes}

- id: motor_repaired_with_other_parts
  when: {all: [motor_repaired, {not: motor_original_parts}]}
  then: motor_repairs_doubtful
  because: Rotor and stator must fit closely. A loose pair leaks and stalls, and a tight one overheats.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {motor_repaired: yes, motor_original_parts: no}
    silent: {motor_repaired: yes, motor_original_parts: yes}

- id: hard_ground_stalls_motor
  when: {all: [mud_motor_used, ground_punishes_tools, {any: [crew_unproven, {not: equipment_matched_to_ground}]}]}
  then: motor_will_stall_often
  because: >-
    Too much push, or too small a motor, stops the bit in hard ground. Each stall forces mud past the stator lobes and
    shocks the drive shaft.
  examples:
    fires: {mud_motor_used: yes, ground_punishes_tools: yes, crew_unproven: yes}
    silent: {mud_motor_used: yes, ground_punishes_tools: no}

- id: motor_procedure_shortens_trip
  when: motor_failure_procedure
  then: {event: mud_motor_failure, cost: 0.85, delay: 0.75, safety: -1}
  because: >-
    A crew that reads the pressure signs trips out before the motor comes apart, and bleeds the string before breaking
    a joint.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {motor_failure_procedure: yes}
    silent: {motor_failure_procedure: no}

- id: long_trip_to_change_motor
  when: {bore_length: {above: long_bore}}
  then: {event: mud_motor_failure, delay: 1.4}
  because: Every rod must come out and go back in to change the motor, and the bit has to find the old hole again.
  examples:
    fires: {bore_length: 1000}
    silent: {bore_length: 300}

- id: motor_failure_possible
  when: {all: [{mud_motor_failure.chance: {above: possible}}, {any: [motor_fed_gritty_mud, motor_stator_may_break_up]}]}
  then: watch_motor_pressure
  because: >-
    A wearing stator stalls at an ever lower pressure and sheds rubber into the returns, which gives time to trip out.
  examples:
    fires: {mud_motor_failure.chance: 0.7, motor_fed_gritty_mud: yes}
    silent: {mud_motor_failure.chance: 0.05, motor_fed_gritty_mud: yes}

- id: motor_failure_likely
  when: {all: [{mud_motor_failure.chance: {above: likely}}, {any: [motor_will_stall_often, motor_repairs_doubtful]}]}
  then: keep_spare_motor
  because: A motor cannot be relined in the field, so without a spare the whole spread waits for a delivery.
  examples:
    fires: {mud_motor_failure.chance: 0.7, motor_will_stall_often: yes}
    silent: {mud_motor_failure.chance: 0.05, motor_will_stall_often: yes}

- id: big_hole_makes_much_spoil
  when: {all: [mud_cleaning_used, {any: [{bore_length: {above: short_bore}}, {pipe_diameter: {above: small_pipe}}]}]}
  then: cleaner_has_much_to_clean
  because: >-
    Spoil grows with the length and with the square of the diameter, and all of it crosses the same screens and pumps.
  examples:
    fires: {mud_cleaning_used: yes, pipe_diameter: 700}
    silent: {mud_cleaning_used: yes, pipe_diameter: 160, bore_length: 80}

- id: unmatched_cleaner_meets_heavy_solids
  when: {all: [mud_cleaning_used, mud_carries_heavy_solids, {not: equipment_matched_to_ground}]}
  then: cleaner_overloaded
  because: >-
    Screens and cones chosen without a grading curve either blind or let the sand through, and it settles in the tanks
    and chokes the pumps.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {mud_cleaning_used: yes, mud_carries_heavy_solids: yes, equipment_matched_to_ground: no}
    silent: {mud_cleaning_used: yes, mud_carries_heavy_solids: yes, equipment_matched_to_ground: yes}

- id: sticky_clay_blinds_screens
  when: {all: [mud_cleaning_used, swelling_clay, {not: mud_tested_with_soil}]}
  then: cleaner_overloaded
  because: >-
    Plastic clay coats the screens and thickens the mud until it runs over the end of the shaker. A trial mix would
    have shown the treatment needed.
  examples:
    fires: {mud_cleaning_used: yes, swelling_clay: yes, mud_tested_with_soil: no}
    silent: {mud_cleaning_used: yes, swelling_clay: yes, mud_tested_with_soil: yes}

- id: cleaner_without_skilled_hand
  when: {all: [mud_cleaning_used, {any: [{not: mud_service_qualified}, crew_unproven]}]}
  then: cleaner_poorly_tended
  because: >-
    The plant lasts only if the mud hand spots torn screens and plugged cones, and the driller reams no faster than it
    can clean.
  examples:
    fires: {mud_cleaning_used: yes, mud_service_qualified: no}
    silent: {mud_cleaning_used: yes, mud_service_qualified: yes, crew_unproven: no}

- id: cleaner_repaired_with_other_parts
  when: {all: [cleaner_repaired, {not: cleaner_original_parts}, {not: cleaner_hired_in}]}
  then: cleaner_repairs_doubtful
  because: Mismatched shaker motors and springs crack the basket, and ordinary pump parts do not last in sandy mud.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {cleaner_repaired: yes, cleaner_original_parts: no, cleaner_hired_in: no}
    silent: {cleaner_repaired: yes, cleaner_original_parts: yes}

- id: cleaner_procedure_contains_returns
  when: cleaner_failure_procedure
  then: {event: mud_cleaning_failure, cost: 0.8, delay: 0.7, safety: -1}
  because: >-
    When the pumps stop promptly and the returns have somewhere to go, the pits do not overflow and the plant can be
    isolated and cleared.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {cleaner_failure_procedure: yes}
    silent: {cleaner_failure_procedure: no}

- id: cleaner_overflow_reaches_habitat
  when: {all: [sensitive_area, {not: cleaner_failure_procedure}]}
  then: {event: mud_cleaning_failure, cost: 1.2, environment: 1}
  because: Returns keep coming after the plant stops. With nowhere to hold them they spill, and here the spill matters.
  examples:
    fires: {sensitive_area: yes, cleaner_failure_procedure: no}
    silent: {sensitive_area: yes, cleaner_failure_procedure: yes}

- id: cleaning_failure_likely_with_solids
  when: {all: [{mud_cleaning_failure.chance: {above: likely}}, mud_carries_heavy_solids, cleaner_has_much_to_clean]}
  then: ream_at_cleaning_pace
  because: Rising weight in the cleaned mud is the first sign that the plant is falling behind.
  examples:
    fires: {mud_cleaning_failure.chance: 0.7, mud_carries_heavy_solids: yes, cleaner_has_much_to_clean: yes}
    silent: {mud_cleaning_failure.chance: 0.05, mud_carries_heavy_solids: yes, cleaner_has_much_to_clean: yes}

- id: weak_cleaner_very_likely_to_stop
  when:
    all:
    - {mud_cleaning_failure.chance: {above: very_likely}}
    - {any: [cleaner_overloaded, cleaner_repairs_doubtful]}
  then: arrange_mud_haulage
  because: >-
    Fresh mud keeps the hole alive during a repair. Pumping dirty mud instead wears the pumps and raises the annular
    pressure.
  examples:
    fires: {mud_cleaning_failure.chance: 0.7, cleaner_overloaded: yes}
    silent: {mud_cleaning_failure.chance: 0.05, cleaner_overloaded: yes}
