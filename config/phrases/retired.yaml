# Phrases that are no longer used. A user's config may still name them.

words:
  combination: a combination
story:
  where: "{first}, where {second}"
report:
  player: {none: None.}
  page: {patterns: Patterns}
  puzzle: {prompt: "{us} to play."}
