# Each event's first driver is already a log-odds, so its strength is e and the baseline is even odds.
# Whatever raises the exposure raises both breaks equally, so that a break is never likelier than an exposure.
# They last into the `done` phase, since floods go on for as long as the pipe is in the river.
defaults: {source: judgement, grade: judgement}

events:
- id: exposure
  dealt_with: [cover_restored]
  label: Pipe exposed
  description: Scour, a sinking bed, a retreating bank or a new channel uncovers the pipe.
  phases: [service, done]
  baseline: {value: 0.5}
  drivers:
    exposure_odds: 2.718282
    scour_concentrated: moderate
    downcutting_unwatched: slight
  note: >-
    This comes from formulas, their uncertain inputs and a judged scatter, not from records. It is the chance over the
    service life if flood frequencies and a life are given, and otherwise the chance if the design flood comes.
  consequence:
    cost: {fixed: 40000, job_value: 0.2}
    delay: {fixed: 2}
    spread: 3

- id: vibration_fatigue
  dealt_with: [break_repaired]
  label: Vibration fatigue
  description: The pipe is uncovered, vortex shedding shakes the span, and a girth weld cracks through.
  phases: [service, done]
  baseline: {value: 0.5}
  drivers:
    vibration_odds: 2.718282
    scour_concentrated: moderate
    downcutting_unwatched: slight
    welds_sound: lowers slight
    spans_caught_early: lowers slight
  note: >-
    This comes from formulas, their uncertain inputs and a judged scatter, not from records. It is the chance over the
    service life if flood frequencies and a life are given, and otherwise the chance if the design flood comes.
  consequence:
    cost: {fixed: 200000, job_value: 1.2}
    delay: {fixed: 30}
    spread: 4
    safety: 2
    environment: 2

- id: debris_loading
  dealt_with: [break_repaired]
  label: Debris loading
  description: The pipe is uncovered, catches debris, and bends under the drag until it breaks.
  phases: [service, done]
  baseline: {value: 0.5}
  drivers:
    debris_odds: 2.718282
    scour_concentrated: moderate
    downcutting_unwatched: slight
    spans_caught_early: lowers slight
  note: >-
    This comes from formulas, their uncertain inputs and a judged scatter, not from records. It is the chance over the
    service life if flood frequencies and a life are given, and otherwise the chance if the design flood comes.
  consequence:
    cost: {fixed: 200000, job_value: 1.2}
    delay: {fixed: 30}
    spread: 4
    safety: 2
    environment: 2
