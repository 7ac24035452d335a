# What an answer rests on. Each can follow "From".
rows: the log of the {run}, {joints} ({rows})
one: "{noun} {first:d}"
several: "{noun}s {first:d} to {last:d}"
log: the log {place}
remark: "the log {place}: “{text}”"
imported: "{source} (imported)"
imported_as: "{source} (imported as {answer})"
done: the action {action}, done
seen: a sighting on site
done_by: by {by}
done_on: on {date}
done_note: (“{note}”)
