# Why an action is not on offer.
done: It is marked as done.
in_place: It is already in place.
only_where: It is only for jobs where {condition}.
unsized: It cannot be sized without {answer}.
unpriced: It cannot be priced on these answers.
too_late: "It is too late: it has to be done by the {phase} phase."
too_slow: It takes {lead} to arrange, and work starts in {left}.
rival_done: It cannot go with '{rival}', which is done.
requires_closed: It requires '{other}', which is not open. {why}
forbidden: You forbade it.
declined: It was declined.
not_suggested: "No rule suggests it: it bears on no risk or hold point of this job."
