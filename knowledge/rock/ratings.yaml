# Rock that was logged by RMR or GSI. Q is taken from them only where it is neither logged nor given by the joints.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: ratings_apart, value: 30, label: the most by which Q and its correlation can differ}
- {id: beyond_the_log, value: 2, label: the factor by which a rating may pass the most that the log allows}
- {id: rmr_class_width, value: 20, label: one class of RMR, source: bieniawski_1989, grade: published}

attributes:
- id: logged_rmr
  symbol: RMR
  topic: rock_mass
  label: RMR, as logged
  question: What is the rock mass rating (RMR89), if it has been logged?
  help: After the adjustment for orientation. It stands in for Q where that is not known.
  type: number
  role: site
  range: [0, 100]
  better: high
  asked: no

- id: gsi
  topic: rock_mass
  label: GSI, as logged
  question: What is the geological strength index, if it has been logged?
  help: It stands in for Q where that is not known.
  type: number
  role: site
  range: [5, 100]
  better: high
  asked: no

quantities:
- {id: known_water_rating, label: "RMR rating for water, once it is known", formula: as-given, inputs: {value: water_rating}, grade: calculated}
- {id: known_orientation_rating, label: "RMR adjustment for orientation, once it is known", formula: as-given, inputs: {value: orientation_rating}, grade: calculated}
- {id: known_described_rmr, label: "RMR from the joints, once they are described", formula: as-given, inputs: {value: described_rmr}, grade: calculated}
- {id: known_described_q, label: "Q from the joints, once they are described", formula: as-given, inputs: {value: described_q}, grade: calculated}
- id: correlated_q
  label: Q from RMR or GSI
  formula: q-from-ratings
  inputs: {rmr: logged_rmr, described_rmr: known_described_rmr, water_rating: known_water_rating,
    orientation_rating: known_orientation_rating}
  with: [gsi]
  source: correlations
  grade: judgement
- id: stand_in_q
  label: Q from RMR or GSI, where the joints do not give it
  formula: stand-in
  inputs: {value: correlated_q, better: known_described_q}
  grade: calculated
- id: unlogged_q
  label: Q from the joints, or else from RMR or GSI
  given: stand_in_q
  from: described_q
  grade: calculated
- id: claimed_q
  label: Q as logged in any system
  given: q
  formula: held-to
  inputs: {value: stand_in_q}
  grade: calculated
- id: q_of_logged_ratings
  label: Q from the poorest RMR or GSI
  formula: q-from-ratings
  inputs: {rmr: logged_rmr, described_rmr: known_described_rmr}
  with: [gsi]
  source: correlations
  grade: judgement
- id: q_over_ratings
  label: Q over that from a logged RMR or GSI
  formula: ratio
  inputs: {numerator: rock_q, denominator: q_of_logged_ratings}
  grade: calculated
- {id: known_q_over_ratings, label: "Q over that from RMR or GSI, once both are known", formula: as-given, inputs: {value: q_over_ratings}, grade: calculated}
- {id: known_stand_in_q, label: "Q from RMR or GSI, once it stands in", formula: as-given, inputs: {value: stand_in_q}, grade: calculated}
- {id: proven_q, label: "Q, as far as it is logged", formula: given-or-zero, inputs: {value: q}, grade: calculated}
- {id: q_over_the_log, label: Q over the most that the core and joints allow, from: believed_q, result: overstated}
- {id: q_prime_over_the_log, label: Q prime over the most that the core and joints allow, from: believed_q_prime, result: overstated}
- {id: rmr_over_the_log, label: Logged RMR less that of the joints, formula: difference, inputs: {first: known_logged_rmr, second: known_described_rmr}, grade: calculated}
- {id: known_logged_rmr, label: "RMR, once it is logged", formula: as-given, inputs: {value: logged_rmr}, grade: calculated}

facts:
- id: condition_rating_beyond_the_log
  kind: condition
  says: The rating that was given describes far better rock than the core and the joints do
  remedy: Rate the same rock again from the core, and correct whichever figure is wrong.
- id: condition_ratings_disagree
  kind: condition
  says: Q describes far better rock than the RMR or GSI does
  remedy: Log the same rock again in both systems, and give the figures that agree.
- id: advise_q_correlated
  kind: advice
  says: Q is estimated from RMR or GSI, and can be several times out. Log it directly before designing support.

rules:
- id: rating_contradicted_by_the_log
  when: {any: [{q_over_the_log: {above: beyond_the_log}}, {q_prime_over_the_log: {above: beyond_the_log}},
    {rmr_over_the_log: {above: rmr_class_width}}]}
  then: condition_rating_beyond_the_log
  because: The measurement is used, but support that was designed for the rating may be too light.
  examples:
    fires: {q_over_the_log: 10}
    silent: {q_over_the_log: 1.2, q_prime_over_the_log: 1, rmr_over_the_log: 5}

- id: q_far_above_its_correlation
  when: {known_q_over_ratings: {above: ratings_apart}}
  then: condition_ratings_disagree
  because: The systems scatter about each other, but not by more than two classes of rock.
  examples:
    fires: {known_q_over_ratings: 200}
    silent: {known_q_over_ratings: 4}

- id: q_rests_on_a_correlation
  when: {all: [{known_stand_in_q: {above: zero}}, {proven_q: {at_most: zero}}]}
  then: advise_q_correlated
  because: RMR and GSI leave out the stress, and weigh the joints differently.
  examples:
    fires: {known_stand_in_q: 2, proven_q: 0}
    silent: {known_stand_in_q: 2, proven_q: 3}
