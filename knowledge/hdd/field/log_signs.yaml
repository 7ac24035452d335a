# The signs that only a log gives, each with its answer and any alarm. The rules that combine them are in log.yaml.
defaults: {source: judgement, grade: judgement}

signs:
- sign: dogleg
  warning: yes
  dealt_with: as_built_accepted
  answer:
    id: radius_too_tight
    topic: field
    label: Dogleg in the pilot
    question: Does the hole as drilled bend more tightly than the pipe allows?

- sign: thin_cover
  dealt_with: as_built_accepted
  answer:
    id: cover_short_as_drilled
    topic: field
    label: Cover short as drilled
    question: Has the hole less cover under a feature than it must have?

- sign: close_service
  dealt_with: as_built_accepted
  answer:
    id: service_close_as_drilled
    topic: field
    label: Service close as drilled
    question: Does the hole pass, or is it about to pass, too near a known service?

- sign: exit_missed
  answer:
    id: exit_out_of_reach
    topic: field
    label: Exit out of reach
    question: Is it too late to reach the exit at a radius that the pipe allows?
  alarm:
    id: alarm_exit_out_of_reach
    urgency: 5
    says: >-
      Do not force the head round. Pull back to where the exit can be reached, or agree another exit.
    orders: {string: move}
    if_overruled: >-
      Do not force the head round. Agree another exit, or redrill from where this one can be reached once work may go on.
    rule: respond_to_missed_exit
    when: {phase: pilot}
    example: {phase: pilot}
    because: To reach it now would leave a bend that the pipe cannot take.

- sign: over_allowable
  answer:
    id: pressure_over_allowable
    topic: field
    label: Pressure over the allowable
    question: Is the pressure over what is allowed under the feature above the bit?

- sign: limit_ahead
  answer:
    id: pressure_limit_ahead
    topic: field
    label: Pressure limit ahead
    question: At this rate, will the pressure soon pass what is allowed under a feature?
  alarm:
    id: alarm_pressure_ahead
    urgency: 5
    says: >-
      Bring the pressure down before the bit reaches the feature: swab the hole, thin and clean the mud, and drill
      more slowly.
    orders: {pumps: ease, string: move}
    if_overruled: >-
      The pressure must come down before the bit reaches the feature. Thin and clean the mud, and once work may go on,
      clean the hole and drill more slowly.
    rule: respond_to_pressure_ahead
    when: {not: {phase: done}}
    example: {phase: pilot}
    because: It is easier to clean the hole before the weak ground than over it.
