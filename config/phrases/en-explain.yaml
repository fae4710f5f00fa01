# The words of `kibitzer explain`, and of "Check a label".

answer:
  "yes":
    played: "Yes"
    threat: Yes, as a threat
    allowed: Yes, in what the move allows
    missed: Yes, in what the move misses
  found: "{yes}: {finding}"
  kin: "{yes}, as players use the word: {finding} By the strict rules it is {idea}."
  "no": "No: {why}."
  hanging: "{piece} was just hanging"
  stalemates: "{move} is stalemate, and the game is drawn"
  absent: no move of the line looks like {idea}
  instead: "It shows {idea}: {finding}"
  playedOn: The line stops early, so it was played on with {moves}.
  stopsEarly: But the line stops early. Give the moves that follow, or let an engine play it on.
  line: "The line: {moves}"
  mark:
    blunder: "{move} is a blunder (??): the evaluation goes from {before} to {after}."
    mistake: "{move} is a mistake (?): the evaluation goes from {before} to {after}."
    inaccuracy: "{move} is an inaccuracy (?!): the evaluation goes from {before} to {after}."
    brilliant: "{move} is brilliant (!!): a sacrifice that no other move can match ({after})."
    good: "{move} is a strong move (!), and the evaluation is {after}."
    best: "{move} is the best move ({after}), and gets no mark."
    sound: "{move} is no mistake ({after}), and gets no mark."
    mates: "{move} is mate, and gets no mark."
    noOffer: It is not brilliant, as it offers no piece.
    unneeded: "It is not brilliant: that takes a real sacrifice, far better than any other move."
    common: It is not brilliant, since many players at this level find it.

explain:
  rows: {position: Position, after: After, line: Line, gain: Gain, headline: Headline, found: Found, rejected: Rejected}
  parts: {played: played, missed: missed, allowed: allowed}
  trees: {played: "What it played:", missed: "What it missed:", allowed: "What it allowed:"}
  states: {passed: passed, failed: FAILED, skipped: skipped}
  questions: {best: best, accepts: accepts, recaptures: recaptures, defends: defends, threat: threat, game: game}
  gain: "{gain} for {us}, in pawns"
  gainSoFar: "{gain} for {us}, in pawns, once the exchange is played out"
  stalemate: "none: it is stalemate, and the game is drawn"
  noMotif: no motif
  inLine: in {moves}
  gates: The gates, in order. The first that fails is the reason for the rejection.
  candidate: "Candidate: {moves}, on {squares}"
  then: "{moves}, then {move}"
  noCandidate: "No candidate: no move of this line has that shape."
  rejectedAs: "{needed}; so it is rejected as {reason}"
  noComment: No comment.
  replies: "The replies that were searched:"
  notSaid: "Not said:"
  features: "Reasons that are no tactic:"
  terms: {rule: by rule, forced: forced, known: known, threat: threat, slow: slow, soon: soon, lasting: lasting, fine: fine point, book: book}
  proof:
    payoffs: "The payoffs, in centipawns of the {count} that the move loses:"
    mates: "{moves} mates in {count}"
    wins: "{moves} wins {count} in pawns"
    takesBack: "{moves} takes back"
    saves: "{moves} changes the result"
    offers: "{moves} offers what cannot be taken"
    chosen: "Chosen. Test: {test}."
    notChosen: Not chosen ({reason}).
    counted: counted at the first quiet position, against each sound defence
    settles: it settles the result
    takenBack: the score with the move taken back
    forbidden: the score with the moves that bring it about forbidden; for an attack, with the queens off too, and for spoilt pawns, with the pawn put back
    none: None is enough.
    chain: "The chain:"
    change: "{change}. Test: the board before the move, beside the board after it."
    named: "{motif} (named): {finding}"
    unnamed: "{motif} (told without its name): {finding}"
    link: "{link} Test: it passes its gates, they cannot avoid it, and {move} needs it."
