# Phrases that are no longer used, and placeholders that a phrase no longer needs. A user's config
# may still name them.

words:
  combination: a combination
story:
  where: "{first}, where {second}"
comments:
  allowed: {again: "{move} {gain}"}
  missed: {again: "{move} {gain}"}
