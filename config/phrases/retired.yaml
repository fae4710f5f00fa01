# Phrases that are no longer used, and placeholders that a phrase no longer needs. A user's config
# may still name them.

words:
  combination: a combination
story:
  where: "{first}, where {second}"
  goesOn: "{moves} and so on"
comments:
  allowed: {again: "{move} {gain}"}
  missed: {again: "{move} {gain}"}
