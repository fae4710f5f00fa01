# German, for the keys of en-reasons.yaml. Model-translated; corrections are welcome.

comments:
  cause:
    own: Das {does}.
    answered: "Das {does}; nun ist {moves} möglich."
    allowed: Erlaubt {moves}; das {does}.
    missed: Verpasst {moves}; das {does}.
    played: "{moves} {does}."
    changed: "{change}, und {moves} {does}."
    slip: "{effect}: {moves} {does}."
    slipChanged: "{effect}, denn {change}, und {moves} {does}."
    shown: Das {does}, wie {moves} zeigt.
    exploited: "Das {change}: {moves} {does}."
    after: Das {does} ({moves}).
  change:
    unguards: "{piece} deckt {square} nicht mehr"
    blocks: der Zug schneidet {piece.acc@} von {square} ab
    opens: der Zug öffnet {piece.dat@} den Weg
    uncovers: "der Zug öffnet eine Linie gegen {piece.acc@}"
  advice:
    recapture: "{better} schlägt erst zurück."
    wins: Stattdessen gewinnt {better} {gain}.
    idea: Stattdessen bringt {better} {idea}.
    alsoLoses: Der Zug verliert zudem {gain} durch {reply}.
    alsoAllows: Der Zug erlaubt zudem {idea}, mit {reply}.
    also: Nun folgt {reply}; das {does}.
    trades: "{better} tauscht zuerst {piece.acc@} ab."
    does: Besser war {better}; das {does}.
    keepsWin: "{better} hält den Gewinn fest."
    draws: "{better} hält das Remis."
    holds: "{better} hält das Endspiel."
    saves: "{better} bringt {piece.acc} in Sicherheit."
    guards: "{better} sichert {piece.acc@}."
    removes: "{better} schlägt zuerst {piece.acc}."
    stops: "{better} verhindert das."
    otherCapture: Richtig war, mit {better} zu schlagen.
    plain: Besser war {better}.
    alsoDoes: "Mehr noch: Der Zug {does}."
  result:
    draw: Jetzt ist es remis.
    loss: Jetzt ist das Endspiel verloren.
    onlyWin: Der einzige Zug, der gewinnt.
    onlyDraw: Der einzige Zug, der remis hält.
  haste: "Der Zug wurde {haste} gespielt."
  slip:
    advised: "{effect}, denn nun geht {reply}."
  allowed:
    changed: "{change}: {moves} gewinnt {gain}."
    terse: Stellt nach {moves} {gain} ein.
  missed:
    terse: Verpasst {moves}, was {gain} gewinnt.

game:
  theory: "{name}: {move} ist der erste Zug außerhalb des Eröffnungsbuchs."
  allTheory: "{name}: Jeder Zug ist Theorie."
  even: Kein einzelner Fehler entscheidet die Partie.
  turn: Die Partie kippt mit {move}; der Zug {why}.
  turnOnly: Die Partie kippt mit {move}.
  first:
    turn: "Die Partie kippt zuerst mit {move}; der Zug {why}."
    turnOnly: "Die Partie kippt zuerst mit {move}."
    turnReply: "Die Partie kippt zuerst mit {move}: Die Antwort {moves} {does}."
    turnInstead: "Die Partie kippt zuerst mit {move}: Besser war {moves}; das {does}."
  second:
    turn: "Der zweite Wendepunkt ist {move}; der Zug {why}."
    turnOnly: "Der zweite Wendepunkt ist {move}."
    turnReply: "Der zweite Wendepunkt ist {move}: Die Antwort {moves} {does}."
    turnInstead: "Der zweite Wendepunkt ist {move}: Besser war {moves}; das {does}."
  engine: Analysiert von {name}.
  builtin: Analysiert von der eingebauten Engine, Fairy-Stockfish, die schwächer ist als Stockfish.
  hasty: "{move} (gespielt {haste})"
  lesson: "Daraus kann {side} lernen: {lesson}."
  otherLesson: "Aus den anderen Fehlern kann {side} lernen: {lesson}."
  lessons:
    loose: Vor jedem Zug prüfen, was geschlagen werden kann
    replies: Vor dem Zug nach Schachs, Schlagzügen und Drohungen des Gegners suchen
    chances: Zuerst nach eigenen Schachs, Schlagzügen und Drohungen suchen
    clock: bei kritischen Zügen innehalten und Zeit dafür aufheben
    king: Bei jedem Zug an die Sicherheit beider Könige denken
    pieces: Die Figuren auf Felder stellen, wo sie aktiv sind und bleiben können
    pawns: Änderungen der Bauernstruktur bleiben, also frage bei jedem Zug, was er mit den Bauern beider Seiten macht
    ending: Im Endspiel erst die Züge zählen, dann ziehen
    opening: Diese Variante einige Züge weiter lernen
    rule: "Bei Vorteil auf Zugwiederholung, Patt und den letzten Bauern achten"
    threats: vor jedem Zug fragen, was der Gegner droht
    guards: vor jedem Zug fragen, was der ziehende Stein deckt
    allowed: vor dem Zug prüfen, ob er {idea} erlaubt
    missed: "Erst prüfen, ob es {idea} gibt, und sich dann für einen Zug entscheiden"
  haste:
    instant: nach einer Sekunde
    last: in letzter Sekunde
    trouble: mit {seconds} Sekunden auf der Uhr
    delay: "nach höchstens {seconds} Sekunden"
  why:
    allows: erlaubt {what}
    misses: verpasst {what}
    loses: verliert {what}
    missesGain: versäumt es, {what} zu gewinnen
    stalemates: setzt patt
    draws: lässt das Remis zu
    lost: führt in ein verlorenes Endspiel
  turnReply: "Die Partie kippt mit {move}: Die Antwort {moves} {does}."
  turnInstead: "Die Partie kippt mit {move}: Besser war {moves}; das {does}."
  mainTheory: "{name}: Jeder Zug der Hauptvariante ist Theorie."

motifs:
  king:
    name: die Königssicherheit
    not: Nicht die Königssicherheit
    castling: nimmt dem König die Rochade
    ownCastling: gibt die Rochade auf
    castles: bringt den König aus der Mitte, bevor er unter Beschuss gerät
    cover: reißt die Bauern vor dem König auf
    ownCover: lockert die Bauern vor dem König
    weakens: schwächt den Königsflügel
    sacrifice: opfert {piece.acc}, um die Bauern vor dem König aufzureißen
    castlesInto: rochiert ohne genug Bauernschutz in einen Angriff hinein
    castlesIntoStorm: rochiert in einen Bauernsturm hinein
    opensFile: öffnet die {title}-Linie gegen den König
    storm: schickt die Bauern gegen den König vor
    attack: führt {piece.acc} in den Königsangriff
    startsAttack: leitet einen Königsangriff ein
    mate: droht {blow}
    longMate: droht ein Matt, das mit {blow} beginnt
    defender: beseitigt {guard.acc@}, einen Verteidiger des Königs
    hunt: treibt den König ins Freie
    queensOff: tauscht die Damen und beendet so den Königsangriff
    ownQueensOff: lässt den Damentausch zu, der den Königsangriff beendet
    walk: zwingt den König zu ziehen, sodass er nicht mehr rochieren kann
    backRank: droht ein Grundreihenmatt mit {blow}
    matingAttack: droht einen Mattangriff mit {blow}
    opensLines: bietet {piece.acc} an, um Linien gegen den König in der Mitte zu öffnen
  pieces:
    name: das Figurenspiel
    not: Nicht das Figurenspiel
    double: greift {target.acc@} und {other.acc@} zugleich an
    takes: schlägt {target.acc@}
    takesWithTempo: schlägt {piece.acc@} und greift dabei {target.acc@} an
    queenless: tauscht die Damen und führt in ein besseres Endspiel
    threatens: droht, mit {blow} {target.acc@} zu gewinnen
    attacks: greift {target.acc@} an
    attacksSecond: greift {target.acc@} an, während auch {other@} hängt
    backRank: bringt {piece.acc} auf die gegnerische Grundreihe
    tempo: gewinnt Zeit durch den Angriff auf {target.acc@}
    drivesBack: treibt {target.acc@} zurück
    pin: fesselt {target.acc@} an {other.acc@}
    pilesOn: greift {target.acc@} an und nutzt die Fesselung an {other.acc@}
    outpost: verankert {piece.acc@}, wo kein Bauer ihn angreifen kann
    seventh: bringt {piece.acc} auf die siebte Reihe
    file: besetzt die offene Linie
    strikes: hebelt gegen {target.acc@}
    retreats: zieht {piece.acc} auf die Grundreihe und aus dem Spiel zurück
    minors: tauscht mit Mehrmaterial Figuren ab
    ownMinors: lässt trotz Materialnachteil einen Figurentausch zu
    tradesQueens: tauscht die Damen
    gives: gibt {piece.acc} für {target.acc@}
    unpins: entfesselt {piece.acc@}
    guards: schützt {piece.acc@}
    covers: nimmt {piece.dat} das Feld {square}
    drivesKing: treibt den König nach {square}
    castles: bringt den König aus der Mitte
    shutIn: sperrt {target.acc@} ein
    earlyQueen: "verbraucht ein Tempo für die Dame, während die Leichtfiguren noch zu Hause stehen"
    again: "verbraucht ein weiteres Tempo für {piece.acc}, während andere Figuren noch zu Hause stehen"
    pawnMove: "verbraucht ein Tempo für einen Flügelbauern, während noch Figuren zu Hause stehen"
    queens: tauscht mit Mehrmaterial die Damen
    rooks: tauscht mit Mehrmaterial die Türme
    ownQueens: lässt trotz Materialnachteil den Damentausch zu
    ownRooks: lässt trotz Materialnachteil den Turmtausch zu
    pair: gewinnt das Läuferpaar
    ownPair: gibt das Läuferpaar auf
    threatensTrap: droht, mit {blow} {target.acc@} zu fangen
    threatensPin: droht, mit {blow} {target.acc@} durch eine Fesselung zu gewinnen
    guardAttacked: "greift {target.acc@} an und gefährdet so die Deckung für {other.acc@}"
    pinnerAttacked: greift {target.acc@} an, und nur die Fesselung auf {pinned.square} schützt {other.acc@}
    threatensFork: droht eine Gabel mit {blow}
    threatensToHit: bereitet {blow} mit Angriff auf {target.acc@} vor
    threatensSkewer: droht einen Spieß mit {blow}
    threatensDiscovery: droht einen Abzugsangriff mit {blow}
    threatensMaterial: droht Materialgewinn mit {blow}
    cornered: "lässt {target.dat@} kein sicheres Feld"
    centre: besetzt das Zentrum
    twoForRook: gibt zwei Figuren für einen Turm und zu wenige Bauern
    goodForBad: tauscht {piece.acc@}, eine aktive Figur, gegen {target.acc@}, eine passive
    helps: schlägt zurück und bringt {piece.acc} ins Spiel
  pawns:
    name: die Bauern
    not: Nicht die Bauern
    runs: treibt den Freibauern voran
    passed: schafft einen Freibauern auf {square}
    ownPassed: gibt dem Gegner einen Freibauern auf {square}
    stops: hält den Freibauern auf {pawn.square} auf
    doubled: verdoppelt die Bauern auf {square} und {other}
    ownDoubled: hinterlässt Doppelbauern auf {square} und {other}
    isolated: isoliert den Bauern auf {square}
    ownIsolated: lässt den Bauern auf {square} isoliert zurück
    break: greift {pawn.acc@} an und öffnet das Zentrum
    breakWithTempo: öffnet das Zentrum mit Angriff auf {target.acc@}
    mends: löst dem Gegner den Doppelbauern auf
    closes: schließt das Zentrum
    releases: löst die Spannung im Zentrum auf
    hole: gibt {square} für immer auf
    centre: besetzt das Zentrum
    threatensToQueen: droht die Umwandlung, beginnend mit {blow}
    threatensQueen: droht {blow}
  ending:
    name: das Endspiel
    not: Nicht das Endspiel
    tradeWins: wickelt in ein gewonnenes Bauernendspiel ab
    ownTradeLoses: wickelt in ein verlorenes Bauernendspiel ab
    tradeDraws: wickelt in ein ausgeglichenes Bauernendspiel ab
    ownTradeDraws: wickelt in ein nur ausgeglichenes Bauernendspiel ab
    wrongBishop: hält remis, denn der König erreicht die Ecke, und der Läufer deckt {square} nicht
    corner: hält remis, denn der König ist aus der Ecke {square} nicht zu vertreiben
    race: gewinnt das Rennen zur Umwandlung, denn {pawn@} zieht zuerst ein
    raceCheck: gewinnt das Rennen zur Umwandlung, denn {pawn@} zieht zuerst und mit Schach ein
    square: bringt {pawn.acc@} durch, denn der König steht außerhalb des Quadrats
    queens: bringt {pawn.acc@} zur Umwandlung
    key: stellt den König auf ein Schlüsselfeld, sodass der Bauer durchläuft
    opposition: nimmt die Opposition ein
    raid: schickt den König gegen {pawn.acc@}
    king: bringt den König ins Zentrum
    cutOff: schneidet den König von {pawn.dat@} ab
    behind: stellt den Turm hinter den Freibauern auf {pawn.square}
  rule:
    name: ein Remis nach den Regeln
    not: Kein Remis nach den Regeln
    repetition: remisiert durch Stellungswiederholung
    ownRepetition: wiederholt die Stellung zum dritten Mal, und das ist remis
    fiftyMoves: remisiert nach der Fünfzig-Züge-Regel
    ownFiftyMoves: ist der fünfzigste Zug ohne Schlagen oder Bauernzug, und das ist remis
    perpetual: hält mit einer Serie von Schachs das Remis
    immune: "gibt ewig Schach, denn {piece.acc} zu schlagen setzt patt"
    ownPerpetual: gibt Material für nicht mehr als ein Dauerschach
    stalemate: endet im Patt
    noMaterial: lässt zu wenig Material zum Gewinnen
    ownNoMaterial: lässt zu wenig Material zum Gewinnen
  opening:
    name: die Eröffnung
    not: Nicht die Eröffnung
    trap: ist eine bekannte Variante ({title})
    theory: ist der Theoriezug ({title})

reasons:
  fades: was {move} erreicht, ist nicht von Dauer
  unused: das beste Spiel macht nichts aus {move}
  unforced: nichts erzwingt die Folge bis {move}
  inBothLines: es kommt auch nach dem anderen Zug dazu
  notTheCause: die Bewertung ist ohne {move} dieselbe
  tooSlight: es ist zu wenig für den Sprung der Bewertung
  tooFine: es ist für diese Spielstärke zu fein

reach:
  most: Die meisten Spieler deiner Stärke sehen das. Ein Blick auf jedes Schach und jeden Schlagzug genügt.
  hard: "Schwer zu sehen: In deiner Stärke findet das {odds}."
  five: etwa jeder Fünfte
  ten: etwa jeder Zehnte
