defaults: {source: judgement, grade: judgement}

facts:
- {id: supplier_unproven, kind: gap, says: The supplier has not shown that it can serve such a job,
   otherwise: The supplier has references or a good record}
- {id: materials_unverified, kind: gap, says: The materials may not be what was ordered,
   otherwise: The materials are certified and in date}
- {id: supply_demand_heavy, kind: hazard, says: The job needs large and steady deliveries}
- {id: big_order_on_weak_supplier, kind: exposure, says: A large order rests on an untried supplier,
   otherwise: "The order is modest, or the supplier is proven"}
- id: advise_trial_batch
  kind: advice
  says: Mix a trial batch from each bentonite delivery, and measure the pipe wall and ovality before any joint is made.
- id: advise_second_source
  kind: advice
  says: Agree terms with a second mud supplier, and start no pass without the stock on site to finish it.

rules:
- id: supplier_new_to_drilling
  when: {all: [{not: supplier_references}, {not: supplier_known_good}]}
  then: supplier_unproven
  because: >-
    A merchant new to drilling sends civil-grade bentonite or pipe made for a trench, and does not know that the rig
    cannot wait.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {supplier_references: no, supplier_known_good: no}
    silent: {supplier_references: yes, supplier_known_good: no}

- id: batches_without_certificates
  when: {not: materials_certified}
  then: materials_unverified
  because: >-
    In the paper's projects, supplies seldom gave trouble when the supplier and all the materials were certified.
  source: krechowicz_2021, section 4.1
  grade: published
  examples:
    fires: {materials_certified: no}
    silent: {materials_certified: yes}

- id: stock_past_its_date
  when: {not: materials_in_date}
  then: materials_unverified
  because: >-
    Old polymer builds little viscosity and old resin does not cure, whatever the certificate said when they were
    made.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {materials_in_date: no}
    silent: {materials_in_date: yes}

- id: big_hole_drinks_mud
  when: {any: [{rig_duty: {at_least: maxi_duty}}, {pipe_diameter: {above: small_pipe}}]}
  then: supply_demand_heavy
  because: A big hole takes several times its own volume in mud, more than most sites can store the powder for.
  examples:
    fires: {rig_duty: 600, pipe_diameter: 720}
    silent: {rig_duty: 5, pipe_diameter: 160}

- id: losses_empty_the_mud_store
  when: {any: [{ground: gravel}, fractured_rock, karst]}
  then: supply_demand_heavy
  because: Open ground swallows the returns, so stock meant for a week can be gone in a shift.
  examples:
    fires: {ground: gravel, fractured_rock: no, karst: no}
    silent: {ground: clay, fractured_rock: no, karst: no}

- id: heavy_demand_untried_supplier
  when: {all: [supply_demand_heavy, {any: [{not: supplier_known_good}, {not: supplier_references}]}]}
  then: big_order_on_weak_supplier
  because: >-
    A supplier that is new to such orders, or to this customer, runs short or serves others first. A rig without mud
    cannot turn.
  examples:
    fires: {supply_demand_heavy: yes, supplier_known_good: no}
    silent: {supply_demand_heavy: yes, supplier_known_good: yes, supplier_references: yes}

- id: large_pipe_made_to_order
  when: {pipe_diameter: {at_least: large_pipe}}
  then: {event: supply_problem, cost: 1.3, delay: 1.5}
  because: Large pipe is not held in stock, so a rejected length waits for the mill and the coating yard.
  examples:
    fires: {pipe_diameter: 900}
    silent: {pipe_diameter: 160}

- id: supply_trouble_likely_unverified
  when: {all: [{supply_problem.chance: {above: likely}}, materials_unverified]}
  then: advise_trial_batch
  because: Bad material found on delivery can be sent back while there is still time to replace it.
  examples:
    fires: {supply_problem.chance: 0.7, materials_unverified: yes}
    silent: {supply_problem.chance: 0.05, materials_unverified: yes}

- id: supply_trouble_likely_on_big_order
  when: {all: [{supply_problem.chance: {above: likely}}, big_order_on_weak_supplier]}
  then: advise_second_source
  because: Running out in mid-pass leaves cuttings to settle around the string.
  examples:
    fires: {supply_problem.chance: 0.7, big_order_on_weak_supplier: yes}
    silent: {supply_problem.chance: 0.05, big_order_on_weak_supplier: yes}
