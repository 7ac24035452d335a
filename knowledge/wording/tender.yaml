# What is in doubt in a bid.
hedged: "A hold point rests on ‘{label}’, and its own words may take that back: {words}"
refused: >-
  It answers {answer} to a safety question: {question} Unless the site rules it out, that breaks a hold point. {hold}.
