# German. Model-translated; corrections are welcome.

answer:
  "yes":
    played: Ja
    threat: Ja, als Drohung
    allowed: Ja, in dem, was der Zug erlaubt
    missed: Ja, in dem, was der Zug verpasst
  found: "{yes}: {finding}"
  kin: "{yes}, so wie Spieler das Wort gebrauchen: {finding} Nach den strengen Regeln handelt es sich um {idea}."
  "no": "Nein: {why}."
  hanging: "{piece} hing einfach"
  stalemates: "{move} setzt patt, und die Partie ist remis"
  absent: kein Zug der Variante deutet auf {idea} hin
  instead: "Die Variante zeigt {idea}: {finding}"
  playedOn: Die Variante endet zu früh und wurde daher mit {moves} fortgesetzt.
  stopsEarly: Die Variante endet aber zu früh. Gib die folgenden Züge an, oder lass eine Engine weiterspielen.
  line: "Die Variante: {moves}"
  mark:
    blunder: "{move} ist ein grober Fehler (??): Die Bewertung geht von {before} auf {after}."
    mistake: "{move} ist ein Fehler (?): Die Bewertung geht von {before} auf {after}."
    inaccuracy: "{move} ist eine Ungenauigkeit (?!): Die Bewertung geht von {before} auf {after}."
    brilliant: "{move} ist brillant (!!): ein Opfer, dem kein anderer Zug gleichkommt ({after})."
    good: "{move} ist ein starker Zug (!), die Bewertung ist {after}."
    best: "{move} ist der beste Zug ({after}) und bekommt kein Zeichen."
    sound: "{move} ist kein Fehler ({after}) und bekommt kein Zeichen."
    mates: "{move} setzt matt und bekommt kein Zeichen."
    noOffer: Brillant ist der Zug nicht, denn er bietet keine Figur an.
    unneeded: "Brillant ist der Zug nicht: Dazu gehört ein echtes Opfer, das weit besser ist als jeder andere Zug."
    common: Brillant ist der Zug nicht, denn viele Spieler dieser Stärke finden ihn.

explain:
  rows: {position: Stellung, after: Nach, line: Variante, gain: Gewinn, headline: Motiv, found: Gefunden, rejected: Abgelehnt}
  parts: {played: gespielt, missed: verpasst, allowed: erlaubt}
  trees: {played: "Was der Zug tut:", missed: "Was er verpasst:", allowed: "Was er erlaubt:"}
  states: {passed: erfüllt, failed: VERFEHLT, skipped: entfällt}
  questions: {best: beste, accepts: nimmt an, recaptures: nimmt zurück, defends: verteidigt, threat: Drohung, game: Partie}
  gain: "{gain} für {us}, in Bauern"
  gainSoFar: "{gain} für {us}, in Bauern, wenn der Abtausch zu Ende gespielt ist"
  stalemate: "keiner: Es ist Patt, und die Partie ist remis"
  noMotif: kein Motiv
  inLine: in {moves}
  gates: Die Bedingungen der Reihe nach. Die erste, die verfehlt wird, ist der Grund der Ablehnung.
  candidate: "Kandidat: {moves}, auf {squares}"
  then: "{moves}, dann {move}"
  noCandidate: "Kein Kandidat: Kein Zug dieser Variante hat diese Form."
  rejectedAs: "{needed}; daher abgelehnt als {reason}"
  noComment: Kein Kommentar.
  replies: "Die untersuchten Antworten:"
  notSaid: "Nicht gesagt:"
  features: "Gründe, die keine Taktik sind:"
  terms: {rule: nach den Regeln, forced: erzwungen, known: bekannt, threat: Drohung, slow: langsam, soon: bald, lasting: dauerhaft, fine: Feinheit, book: Theorie}
  proof:
    payoffs: "Die Folgen, in Hundertstelbauern von den {count}, die der Zug verliert:"
    mates: "{moves} ist Matt in {count}"
    wins: "{moves} gewinnt {count} in Bauern"
    takesBack: "{moves} nimmt zurück"
    saves: "{moves} ändert das Ergebnis"
    offers: "{moves} bietet an, was nicht genommen werden darf"
    chosen: "Gewählt. Probe: {test}."
    notChosen: Nicht gewählt ({reason}).
    counted: gezählt in der ersten ruhigen Stellung, gegen jede gute Verteidigung
    settles: es entscheidet das Ergebnis
    takenBack: die Bewertung, wenn der Zug zurückgenommen wird
    forbidden: die Bewertung, wenn die Züge dazu verboten sind; bei einem Angriff auch ohne Damen, bei geschwächten Bauern mit dem Bauern am alten Platz
    none: Keine reicht aus.
    chain: "Die Kette:"
    change: "{change}. Probe: das Brett vor dem Zug neben dem Brett danach."
    named: "{motif} (benannt): {finding}"
    unnamed: "{motif} (ohne Namen erzählt): {finding}"
    link: "{link} Probe: Die Bedingungen sind erfüllt, der Gegner kann nicht ausweichen, und {move} braucht es."
