# Decisions on actions. `action` and `rival` are titles.
still_against: "‘{action}’ is marked as done, but {answers}. The answer stands until the action is recorded again."
still_declined: "‘{action}’ was declined, so this hold point stands."
answer_is: "{name} is {value}"
outranked: "It counts as not done, since {answers}."
leaves_standing: "It leaves a hold point standing: {hold}."
too_late: It is too late, and is not counted. It had to be done by the {phase} phase.
has_rival: It is not counted, since it cannot go with ‘{rival}’.
impossible: "It is not counted. {cause}"
needs_first: "It requires {actions}, which nothing shows to be in place."
