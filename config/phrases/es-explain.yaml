# Spanish. Model-translated; corrections are welcome.

answer:
  "yes":
    played: Sí
    threat: Sí, como amenaza
    allowed: Sí, en lo que la jugada permite
    missed: Sí, en lo que la jugada deja pasar
  found: "{yes}: {finding}"
  kin: "{yes}, tal como los jugadores usan la palabra: {finding} Según las reglas estrictas es {idea}."
  "no": "No: {why}."
  hanging: "{piece} simplemente colgaba"
  stalemates: "{move} ahoga al rey, y la partida es tablas"
  absent: ninguna jugada de la variante parece {idea}
  instead: "Lo que muestra es {idea}: {finding}"
  playedOn: La variante se corta antes de tiempo, así que se continuó con {moves}.
  stopsEarly: Pero la variante se corta antes de tiempo. Da las jugadas que siguen, o deja que un motor la continúe.
  line: "La variante: {moves}"
  mark:
    blunder: "{move} es un error grave (??): la evaluación pasa de {before} a {after}."
    mistake: "{move} es un error (?): la evaluación pasa de {before} a {after}."
    inaccuracy: "{move} es una imprecisión (?!): la evaluación pasa de {before} a {after}."
    brilliant: "{move} es brillante (!!): un sacrificio que ninguna otra jugada iguala ({after})."
    good: "{move} es una jugada fuerte (!), y la evaluación es {after}."
    best: "{move} es la mejor jugada ({after}), y no lleva signo."
    sound: "{move} no es un error ({after}), y no lleva signo."
    mates: "{move} es mate, y no lleva signo."
    noOffer: No es brillante, porque no ofrece ninguna pieza.
    unneeded: "No es brillante: para eso hace falta un sacrificio real, mucho mejor que cualquier otra jugada."
    common: No es brillante, porque muchos jugadores de este nivel la encuentran.

explain:
  rows: {position: Posición, after: Tras, line: Variante, gain: Ganancia, headline: Motivo, found: Hallado, rejected: Rechazado}
  parts: {played: juega, missed: omite, allowed: permite}
  trees: {played: "Lo que juega:", missed: "Lo que deja pasar:", allowed: "Lo que permite:"}
  states: {passed: cumple, failed: FALLA, skipped: omitida}
  questions: {best: mejor, accepts: acepta, recaptures: recaptura, defends: defiende, threat: amenaza, game: partida}
  gain: "{gain} para {us}, en peones"
  gainSoFar: "{gain} para {us}, en peones, una vez terminado el cambio"
  stalemate: "ninguna: es ahogado, y la partida es tablas"
  noMotif: ningún motivo
  inLine: en {moves}
  gates: Las condiciones, en orden. La primera que falla es la razón del rechazo.
  candidate: "Candidata: {moves}, en {squares}"
  then: "{moves}, luego {move}"
  noCandidate: "Sin candidata: ninguna jugada de esta variante tiene esa forma."
  rejectedAs: "{needed}; por eso se rechaza como {reason}"
  noComment: Sin comentario.
  replies: "Las respuestas analizadas:"
  notSaid: "No se dice:"
  features: "Razones que no son tácticas:"
  terms: {rule: por reglamento, forced: forzado, known: conocido, threat: amenaza, slow: lento, soon: próximo, lasting: duradero, fine: sutileza, book: teoría}
  proof:
    payoffs: "Las consecuencias, en centipeones de los {count} que pierde la jugada:"
    mates: "{moves} da mate en {count}"
    wins: "{moves} gana {count} en peones"
    takesBack: "{moves} recaptura"
    saves: "{moves} cambia el resultado"
    offers: "{moves} ofrece lo que no se puede tomar"
    chosen: "Elegida. Prueba: {test}."
    notChosen: No elegida ({reason}).
    counted: contada en la primera posición tranquila, contra cada defensa correcta
    settles: decide el resultado
    takenBack: la evaluación con la jugada deshecha
    forbidden: la evaluación con las jugadas que lo causan prohibidas; en un ataque, también sin damas, y con peones dañados, con el peón en su sitio
    none: Ninguna basta.
    chain: "La cadena:"
    change: "{change}. Prueba: el tablero antes de la jugada, junto al de después."
    named: "{motif} (con nombre): {finding}"
    unnamed: "{motif} (contado sin su nombre): {finding}"
    link: "{link} Prueba: cumple sus condiciones, el rival no puede evitarlo, y {move} lo necesita."
