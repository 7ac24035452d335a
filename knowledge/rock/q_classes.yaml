# A value on a boundary takes the poorer class.
parameters:
- id: q_extremely_poor
  value: 0.01
  label: the Q above which rock is extremely poor
  source: barton_q
  grade: published
- {id: q_very_poor, value: 0.1, label: the Q above which rock is very poor, source: barton_q, grade: published}
- {id: q_poor, value: 1, label: the Q above which rock is poor, source: barton_q, grade: published}
- {id: q_fair, value: 4, label: the Q above which rock is fair, source: barton_q, grade: published}
- {id: q_good, value: 10, label: the Q above which rock is good, source: barton_q, grade: published}
- {id: q_very_good, value: 40, label: the Q above which rock is very good, source: barton_q, grade: published}
- id: q_extremely_good
  value: 100
  label: the Q above which rock is extremely good
  source: barton_q
  grade: published
- id: q_exceptionally_good
  value: 400
  label: the Q above which rock is exceptionally good
  source: barton_q
  grade: published

facts:
- {id: advise_q_exceptionally_poor, kind: advice, says: "By Q the rock is exceptionally poor (0.001 to {q_extremely_poor})."}
- {id: advise_q_extremely_poor, kind: advice, says: "By Q the rock is extremely poor ({q_extremely_poor} to {q_very_poor})."}
- {id: advise_q_very_poor, kind: advice, says: "By Q the rock is very poor ({q_very_poor} to {q_poor})."}
- {id: advise_q_poor, kind: advice, says: "By Q the rock is poor ({q_poor} to {q_fair})."}
- {id: advise_q_fair, kind: advice, says: "By Q the rock is fair ({q_fair} to {q_good})."}
- {id: advise_q_good, kind: advice, says: "By Q the rock is good ({q_good} to {q_very_good})."}
- {id: advise_q_very_good, kind: advice, says: "By Q the rock is very good ({q_very_good} to {q_extremely_good})."}
- {id: advise_q_extremely_good, kind: advice, says: "By Q the rock is extremely good ({q_extremely_good} to {q_exceptionally_good})."}
- {id: advise_q_exceptionally_good, kind: advice, says: "By Q the rock is exceptionally good ({q_exceptionally_good} to 1000)."}

rules:
- id: q_class_exceptionally_poor
  when: {rock_q: {at_most: q_extremely_poor}}
  then: advise_q_exceptionally_poor
  because: Q from 0.001 to {q_extremely_poor} is classed as exceptionally poor.
  source: barton_q
  grade: published
  examples:
    fires: {rock_q: 0.01}
    silent: {rock_q: 0.02}

- id: q_class_extremely_poor
  when: {rock_q: {above: q_extremely_poor, at_most: q_very_poor}}
  then: advise_q_extremely_poor
  because: Q from {q_extremely_poor} to {q_very_poor} is classed as extremely poor.
  source: barton_q
  grade: published
  examples:
    fires: {rock_q: 0.1}
    silent: {rock_q: 0.01}

- id: q_class_very_poor
  when: {rock_q: {above: q_very_poor, at_most: q_poor}}
  then: advise_q_very_poor
  because: Q from {q_very_poor} to {q_poor} is classed as very poor.
  source: barton_q
  grade: published
  examples:
    fires: {rock_q: 1}
    silent: {rock_q: 0.1}

- id: q_class_poor
  when: {rock_q: {above: q_poor, at_most: q_fair}}
  then: advise_q_poor
  because: Q from {q_poor} to {q_fair} is classed as poor.
  source: barton_q
  grade: published
  examples:
    fires: {rock_q: 4}
    silent: {rock_q: 1}

- id: q_class_fair
  when: {rock_q: {above: q_fair, at_most: q_good}}
  then: advise_q_fair
  because: Q from {q_fair} to {q_good} is classed as fair.
  source: barton_q
  grade: published
  examples:
    fires: {rock_q: 10}
    silent: {rock_q: 4}

- id: q_class_good
  when: {rock_q: {above: q_good, at_most: q_very_good}}
  then: advise_q_good
  because: Q from {q_good} to {q_very_good} is classed as good.
  source: barton_q
  grade: published
  examples:
    fires: {rock_q: 40}
    silent: {rock_q: 10}

- id: q_class_very_good
  when: {rock_q: {above: q_very_good, at_most: q_extremely_good}}
  then: advise_q_very_good
  because: Q from {q_very_good} to {q_extremely_good} is classed as very good.
  source: barton_q
  grade: published
  examples:
    fires: {rock_q: 100}
    silent: {rock_q: 40}

- id: q_class_extremely_good
  when: {rock_q: {above: q_extremely_good, at_most: q_exceptionally_good}}
  then: advise_q_extremely_good
  because: Q from {q_extremely_good} to {q_exceptionally_good} is classed as extremely good.
  source: barton_q
  grade: published
  examples:
    fires: {rock_q: 400}
    silent: {rock_q: 100}

- id: q_class_exceptionally_good
  when: {rock_q: {above: q_exceptionally_good}}
  then: advise_q_exceptionally_good
  because: Q from {q_exceptionally_good} to 1000 is classed as exceptionally good.
  source: barton_q
  grade: published
  examples:
    fires: {rock_q: 1000}
    silent: {rock_q: 400}
