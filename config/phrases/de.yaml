# German. Model-translated; corrections are welcome.
# `the` is the nominative, `acc` the accusative and `dat` the dative; `a`, `won` and `it` are accusatives.

pieces:
  pawn: {letter: "", the: der Bauer, acc: den Bauern, dat: dem Bauern, a: einen Bauern, won: einen Bauern, many: Bauern, it: ihn}
  knight: {letter: S, the: der Springer, acc: den Springer, dat: dem Springer, a: einen Springer, won: einen Springer, many: Springer, it: ihn}
  bishop: {letter: L, the: der Läufer, acc: den Läufer, dat: dem Läufer, a: einen Läufer, won: einen Läufer, many: Läufer, it: ihn}
  rook: {letter: T, the: der Turm, acc: den Turm, dat: dem Turm, a: einen Turm, won: einen Turm, many: Türme, it: ihn}
  queen: {letter: D, the: die Dame, acc: die Dame, dat: der Dame, a: eine Dame, won: die Dame, many: Damen, it: sie}
  king: {letter: K, the: der König, acc: den König, dat: dem König, a: einen König, won: den König, many: Könige, it: ihn}

words:
  white: Weiß
  black: Schwarz
  placed: "{piece} auf {square}"
  two: "zwei {pieces}"
  three: "drei {pieces}"
  both: "{first} und {second}"
  traded: "{won} für {lost}"
  exchange: die Qualität
  material: Material
  mateIn: "{name} in {count}"
  forcedMate: ein erzwungenes Matt
  mateBy: "{mate} durch {idea}"
  times: {once: einmal, twice: zweimal, thrice: dreimal, four: viermal, many: "{count}-mal"}
  declinedArticles: einen eine ein den die das

story:
  clause: "{moves} {does}"
  then: "{first}; {second}"
  withAttack: "{story}; zudem gerät der König in einen starken Angriff."
  pinned: "{pinned@} ist an {behind.acc@} gefesselt"
  begins: es beginnt mit {moves}
  next: "{first}. Die Fortsetzung {second}"
  wins: "{story}, und {moves} gewinnt {gain}"
  nets: "{story}, und nach {moves} hat {us} {gain} gewonnen"
  winning: "{story}. Das gewinnt {gain}"
  promotes: "{story}, und {moves} wandelt um"
  mates: "{story}, und {moves} setzt matt"
  pattern: "{moves} bringt {name}"
  and: "{first}, und {second}"
  also: "{first}, und der Zug {second}"
  side: "{first}. {second}"
  if: "{reply} scheitert, denn {result}"
  ifThen: "{reply} scheitert, denn {result}"
  andThreatens: "{story}, und es droht {threat}"
  which: "{moves}; das {does}"
  after: "nach {moves} {stands}"
  does:
    mates: setzt matt
    leadsToMate: führt zum Matt
    wins: "gewinnt {gain}"
    winsBack: "holt {gain} zurück"
    goesOnToWin: "gewinnt am Ende {gain}"
    promotes: wandelt um
    backRank: setzt auf der Grundreihe matt
    givesUp: opfert {piece.acc} und {does}
    offers: bietet {piece.acc} an
    takes: schlägt {piece.acc@}
    threatens: droht {threat}
    draws: rettet das Remis
  stands:
    winning: "steht {us} auf Gewinn"
    better: "steht {us} besser"
    level: "steht {us} nicht schlechter"
    perpetual: "hat {us} Dauerschach"
  result:
    so: "Also gewinnt {us} mindestens {gain}."
    defence: "Auch die beste Verteidigung, {reply}, kostet {gain}."
    parry: Die Abwehr kostet {gain}.
    still: "Nach der besten Verteidigung, {reply}, {stands}."
  sequel:
    mate: Danach ist das Matt nicht zu verhindern.
    also: "Mehr noch: {moves} {does}."
    then: Es folgt {moves}; das {does}.
  opens:
    allowed: erlaubt {moves}; das {does}
    missed: verpasst {moves}; das {does}
  names:
    allowed: erlaubt {moves}
    missed: verpasst {moves}
  backRank: ein Grundreihenmatt mit {moves}
  starts:
    allowed: nun folgt {moves}; das {does}
    missed: verpasst {moves}; das {does}
  laterOutnumbered: "{story}; dann ist {piece@} {attacks} angegriffen und {guards} gedeckt: {move} gewinnt {gain}."
  laterHanging: "{story}; dann ist {piece@} ungedeckt: {move} gewinnt {gain}."

comments:
  allowed:
    motif: "Erlaubt {idea}: {story}."
    spared: "{pin}, deshalb gewinnt {move} {gain}."
    outnumbered: "{piece@} ist {attacks} angegriffen und {guards} gedeckt: {moves} gewinnt {gain}."
    unsound: "Verliert {gain} durch {move}."
    hanging: "{piece@} hängt einfach: {moves} gewinnt {gain}."
    free: "{piece@} hängt einfach: {moves} schlägt {piece.it}."
    material: "Verliert nach {moves} {gain}."
    reminder: "Erlaubt weiterhin {idea}: {story}."
    changedMotif: "{change}, und das erlaubt {idea}: {story}."
    changedStory: "{change}: {story}."
    walksInto: "Läuft in {idea}: {story}."
  ignored:
    motif: "Übergeht die Drohung und erlaubt {idea}: {story}."
    hanging: "Übergeht die Drohung: {piece@} hängt einfach, und {moves} gewinnt {gain}."
    free: "Übergeht die Drohung: {piece@} hängt einfach, und {moves} schlägt {piece.it}."
    material: "Übergeht die Drohung {moves}, die {gain} gewinnt."
    story: "Übergeht die Drohung: {story}."
  missed:
    motif: "Verpasst {idea}: {story}."
    spared: "Verpasst {move}, was {gain} gewinnt: {pin}."
    outnumbered: "{piece@} war {attacks} angegriffen und {guards} gedeckt: {moves} hätte {gain} gewonnen."
    hanging: "{piece@} hing einfach: {moves} hätte {gain} gewonnen."
    free: "{piece@} hing einfach: {moves} hätte {piece.it} geschlagen."
    material: "Verpasst {moves}, was {gain} gewinnt."
    recapture: "Schlägt nicht zurück: {moves} holt das Material wieder."
    reminder: "Verpasst {idea}: {story}."
  played:
    motif: "Findet {idea}: {story}."
    spared: "Gewinnt {gain}: {pin}."
    initiative: "{story}."
    outnumbered: "Gewinnt {gain}: {piece@} war {attacks} angegriffen und {guards} gedeckt."
    recapture: "Schlägt zurück: {moves}."
    hanging: "Gewinnt {gain}: {piece@} hing einfach."
    free: "Schlägt zu: {piece@} hing einfach."
    material: "Gewinnt {gain}: {moves}."
    mate: "Findet {idea}."
  stalemates: "Patt: {them} hat keinen Zug mehr, und die Partie ist remis."
  draws: "Lässt {them} ins Remis entkommen; mit {better} wäre die Partie weitergegangen."
  accepts: "Nimmt das Opfer an und schlägt {piece.acc}."
  slip:
    win: Gibt den Gewinn aus der Hand
    advantage: Gibt den Vorteil aus der Hand
    worse: "Überlässt {them} den Vorteil"
    losing: "Bringt {us} in eine Verluststellung"
    quiet: "{effect}; besser war {better}."
    sharp: "{effect}, denn nun geht {reply}; besser war {better}."
    answered: Erlaubt {reply}.
    bare: Erlaubt {reply}; besser war {better}.
  only:
    wins: Der einzige Zug, der den Gewinn festhält.
    leads: Der einzige Zug, der den Vorteil festhält.
    holds: Der einzige Zug, der hält.
    sacrifice: "Opfert {piece.acc} und ist der einzige gute Zug."
  rejection: "{not}: {why}."

motifs:
  mate: {name: Matt, text: "setzt matt in {count}"}
  hangingPiece:
    name: einen Figurengewinn
    guarded: "schlägt {piece.acc@}: die Deckung reicht nicht"
    text: "schlägt {piece.acc@}: die Figur hängt einfach"
    not: Keine geschenkte Figur
    rejected:
      justRecapture: "{move} schlägt nur zurück"
      givenBack: "{piece.acc@} zu schlagen lohnt sich nicht"
  doubleCheck:
    name: ein Doppelschach
    text: gibt mit {mover.dat} und {piece.dat@} zugleich Schach
    not: Das Doppelschach ist keine Taktik
  discoveredCheck:
    name: ein Abzugsschach
    text: zieht {mover.acc} ab, sodass {piece@} Schach gibt
    offered: lässt {piece.acc@} Schach geben
    not: Das Abzugsschach ist keine Taktik
  fork:
    name: eine Gabel
    text: gabelt {target.acc@} und {other.acc@}
    named: greift {target.acc@} und {other.acc@} zugleich an
    mateThreat: greift {target.acc@} an und droht Matt auf {square}
    not: Keine Gabel
    rejected:
      forkerLost: "{forker@} kann geschlagen werden"
      oneMoveSavesBoth: "{reply} pariert beide Drohungen"
      winsNothing: der Angriff gewinnt weder {target.acc@} noch {other.acc@}
      justHanging: der Stein, der fällt, hing einfach
  skewer:
    name: einen Spieß
    text: spießt {front.acc@} und {behind.acc@} auf
    named: "greift {front.acc@} an (dahinter steht {behind@})"
    not: Kein Spieß
    rejected:
      attackerLost: "{reply} schlägt den Angreifer"
      winsNothing: "{behind@} geht nicht verloren"
  discoveredAttack:
    name: einen Abzugsangriff
    text: zieht {mover.acc} ab, sodass {piece@} {target.acc@} angreift
    offered: lässt {piece.acc@} {target.acc@} angreifen
    not: Der Abzug ist keine Taktik
  pin:
    name: eine Fesselung
    text: fesselt {pinned.acc@} an {behind.acc@}
    bared: nimmt {pinned.dat@} eine Deckung und nutzt die Fesselung an {behind.acc@}
    piled: greift {pinned.acc@} an und nutzt die Fesselung an {behind.acc@}
    guard: gelingt, weil {pinned@} an {behind.acc@} gefesselt ist und {square} nur scheinbar deckt
    block: gelingt, weil {pinned@} an {behind.acc@} gefesselt ist und nicht auf {square} dazwischenziehen kann
    not: Die Fesselung ist keine Taktik
    rejected:
      attackerLost: "{reply} schlägt {pinner.acc}"
      winsNothing: "{pinned@} geht nicht verloren"
  trappedPiece:
    name: einen Figurenfang
    text: fängt {piece.acc@}
    not: Kein Figurenfang
    rejected:
      canEscape: "{reply} entkommt"
      winsNothing: "{piece@} geht nicht verloren"
  deflection:
    name: eine Ablenkung
    overloaded: "überlastet {defender.acc@}, denn {guarded.square} und {square} sind nicht zugleich zu decken"
    if:
      text: "{defender} deckt {square} nicht mehr"
      driven: "{defender} deckt {square} nicht mehr"
      overloaded: "{defender} deckt {square} nicht mehr"
    text: lenkt {defender.acc} von der Deckung von {square} ab
    driven: vertreibt {defender.acc} von der Deckung von {square}
    not: Keine Ablenkung
    rejected:
      winsNothing: "{payoff} ist nur ein Schach und gewinnt auf {square} nichts"
    named: lenkt {defender.acc} von der Deckung von {square} ab
    offered: lenkt {defender.acc} von der Deckung von {square} ab
  overloading:
    name: eine Überlastung
    if: {text: "{defender} deckt {square} nicht mehr"}
    text: "überlastet {defender.acc@}, denn {guarded.square} und {square} sind nicht zugleich zu decken"
    not: Keine Überlastung
  capturingDefender:
    name: die Beseitigung eines Verteidigers
    text: "schlägt {defender.acc@} und beseitigt so einen Verteidiger von {square}"
    not: Keine Beseitigung eines Verteidigers
    rejected:
      spareGuard: "{payoff} gewinnt auch mit {defender.dat@} ebenso viel"
  interference:
    name: eine Verstellung
    if: {text: "{defender@} ist von {square} abgeschnitten"}
    text: schneidet {defender.acc@} von {square} ab
    not: Keine Verstellung
    rejected:
      notForcing: nichts erzwingt, dass die Linie verstellt bleibt
      spareGuard: "{payoff} gewinnt bei offener Linie ebenso viel"
  xRayAttack:
    name: einen Röntgenangriff
    text: gelingt, weil {piece@} durch {defender.acc@} hindurch {square} deckt
    not: Der Röntgenblick ist keine Taktik
  distraction:
    name: eine Weglenkung
    mate: lockt {defender.acc} von {defender.square} weg, was das Matt erst möglich macht
    if:
      mate: "{defender} hat {defender.square} verlassen"
      text: "{defender} hält {pawn.acc@} nicht mehr auf"
      line: "{defender} steht {piece.dat@} nicht mehr im Weg"
    text: lockt {defender.acc} von {pawn.dat@} weg
    line: lockt {defender.acc} weg und öffnet {piece.dat@} den Weg
    not: Keine Weglenkung
    rejected:
      stillDefended: "{payoff} lohnt nicht, weil {square} noch gedeckt ist"
      spareGuard: der Bauer käme auch mit {defender.dat} auf {defender.square} durch
      outranked: "{defender.acc} von {square} wegzulocken ist eine Ablenkung"
    called: eine Ablenkung
  attraction:
    name: eine Hinlenkung
    if: {text: "{defender} wird nach {square} gelockt"}
    text: zieht {defender.acc} nach {square}
    not: Keine Hinlenkung
    rejected:
      winsNothing: "{defender.acc} nach {square} zu ziehen gewinnt nichts"
      payoffTooLate: "{them} hat Zeit, sich zu sammeln, bevor etwas fällt"
    called: eine Hinlenkung
  clearance:
    name: eine Räumung
    text: räumt {square} mit Tempo für {piece.acc@}
    line: öffnet {piece.dat@} mit Tempo den Weg über {square}
    not: Keine Räumung
    rejected:
      notForcing: "{move} räumt {square} ohne Tempo"
      winsNothing: "{square} zu räumen gewinnt nichts"
  intermezzo:
    name: einen Zwischenzug
    text: kommt zuerst, denn {piece@} läuft nicht weg
    not: Kein taktischer Zwischenzug
    rejected:
      notForcing: "{move} erzwingt nichts"
      winsNothing: "{piece.acc@} sofort zu schlagen bringt ebenso viel"
  underPromotion:
    name: eine Unterverwandlung
    unchecked: holt {piece.a}
    text: holt {piece.a}, was hier stärker ist als eine Dame
    onlyMate: holt {piece.a}, die einzige Figur, die mattsetzt
    stalemate: holt {piece.a}, weil eine Dame pattsetzen würde
    check: holt {piece.a} mit einem Schach, das eine Dame nicht gäbe
    mated: holt {piece.a}, weil eine Dame ins Matt liefe
    not: Keine taktische Unterverwandlung
    rejected:
      queenWouldDo: eine Dame täte es auch
  promotion:
    name: eine Umwandlung
    queen: holt eine Dame
    mate: holt eine Dame und setzt matt
    text: holt {piece.a}
    costly: droht die Umwandlung, und {pawn.acc@} mit {reply} zu stoppen kostet Material
    free: macht {pawn.dat@} den Weg zur Dame frei
    not: Keine Umwandlung
    rejected:
      takenForFree: "{reply} schlägt einfach den Bauern"
      neverQueens: "{pawn@} kommt nicht durch"
  mateThreat:
    name: einen Königsangriff
    text: droht Matt auf {square}
    longer: droht ein Matt, das auf {square} beginnt
    double: greift {target.acc@} an und droht Matt auf {square}
    forced: ist ein Schach, das nur mit Materialverlust abzuwehren ist
    costly: ist ein Schach, das bei jeder Antwort Material kostet
    check: lässt {them} nur die Wahl zwischen Matt und Materialverlust
  doubleAttack:
    name: einen Doppelangriff
    text: greift {target.acc@} an, während auch {other@} angegriffen ist
  advancedPawn:
    name: einen Freibauern
    text: lässt {pawn.acc@} dem König davonlaufen
    costly: droht die Umwandlung, und {pawn.acc@} zu stoppen kostet Material
  desperado:
    name: einen Desperado
    text: verkauft {piece.acc@} so teuer wie möglich, bevor {target@} geschlagen wird
  simplification:
    name: eine Abwicklung
    text: wickelt in ein Bauernendspiel ab, in dem {us} mehr Bauern hat
    passed: wickelt in ein Bauernendspiel ab, in dem nur {us} einen Freibauern bekommt
    king: wickelt in ein Bauernendspiel ab, in dem {us} den aktiveren König hat
    not: Keine gewinnbringende Abwicklung
    rejected:
      winsNothing: das Bauernendspiel nach {move} ist nicht gewonnen
  tiedDefender:
    name: einen Angriff auf einen gebundenen Verteidiger
    text: "greift {piece.acc@} an (jeder Rückzug erlaubt ein Matt oder kostet Material)"
    mate: "greift {piece.acc@} an (jeder Rückzug erlaubt ein Matt)"
    guard: "greift {piece.acc@} an (jeder Rückzug kostet {guarded.acc@})"
  opposition: {name: die Opposition, text: "nimmt die Opposition zu {king.dat@} ein"}
  kingHunt: {name: eine Königsjagd, text: beginnt eine Folge von Schachs}
  activeKing: {name: einen Königsmarsch, text: "nimmt Kurs auf den Bauern auf {square}"}
  sacrifice:
    name: ein Opfer
    text: opfert {piece.acc@}
    left: gibt {piece.acc@} preis
    not: Kein Opfer
    rejected:
      justTrade: es ist ein Abtausch auf {piece.square}
      winsNothing: die Variante bekommt für {piece.acc} nichts zurück
  zugzwang:
    name: einen Zugzwang
    text: lässt {them} nur Verlustzüge, wo Aussetzen halten würde
    not: Kein Zugzwang
    rejected:
      passingLosesToo: "{them} verlöre auch ohne Zugpflicht"
  perpetualCheck:
    name: ein Dauerschach
    text: wiederholt die Stellung mit Schachs und hält remis
    not: Kein rettendes Dauerschach
    rejected:
      canEscape: "{them} kann den Schachs entkommen"
  stalemate: {name: eine Pattrettung, text: "lässt {us} ohne Zug und hält remis", not: Kein rettendes Patt}
  smotheredMate: {name: ein ersticktes Matt}
  backRankMate: {name: ein Grundreihenmatt}
  arabianMate: {name: ein arabisches Matt}
  anastasiaMate: {name: Anastasias Matt}
  hookMate: {name: ein Hakenmatt}
  bodenMate: {name: ein Bodenmatt}
  doubleBishopMate: {name: ein Zweiläufermatt}
  dovetailMate: {name: ein Cozio-Matt}
  swallowstailMate: {name: ein Schwalbenschwanzmatt}
  killBoxMate: {name: ein Kastenmatt}
  triangleMate: {name: ein Dreiecksmatt}
  blindSwineMate: {name: ein Zweiturmmatt}
  vukovicMate: {name: ein Vuković-Matt}
  operaMate: {name: ein Opernmatt}
  pillsburysMate: {name: Pillsburys Matt}
  morphysMate: {name: Morphys Matt}
  balestraMate: {name: ein Balestra-Matt}
  cornerMate: {name: ein Eckmatt}
  epauletteMate: {name: ein Epaulettenmatt}

reasons:
  winsNothing: "{move} gewinnt nichts"
  notForcing: "{move} erzwingt nichts, also muss {defender@} nicht weichen"
  pressureElsewhere: "{move} greift {defender.acc@} nicht an, also ist {reply} freiwillig"
  payoffTooLate: "{them} hat Zeit, {square} wieder zu decken"
  canKeepGuarding: "{defender} könnte nach {refuge} gehen und {square} weiter decken"
  stillDefended: "{square} ist noch ausreichend gedeckt"
  spareGuard: "{payoff} gewinnt auch mit {defender.dat} auf {defender.square} ebenso viel"
  justHanging: was {move} schlägt, hängt einfach
  notWorse: "{us} steht nicht schlechter"

report:
  code: de
  title: Partieanalyse
  game: "Partie {number}"
  opening: "Eröffnung: {name}"
  accuracy: Genauigkeit
  phases: {opening: Eröffnung, middlegame: Mittelspiel, endgame: Endspiel}
  judgments: {inaccuracy: Ungenauigkeit, mistake: Fehler, blunder: Grober Fehler}
  counts: {inaccuracy: Ungenauigkeiten, mistake: Fehler, blunder: Grobe Fehler}
  evaluation: Bewertung
  moments: Schlüsselmomente
  noMoments: Kein einzelner Zug hat diese Partie entschieden.
  better: "Besser: {moves}"
  player:
    title: "Muster in den Partien von {name}"
    overview: "Partien: {games}. Züge: {moves}. Mittlere Genauigkeit: {accuracy}."
    trend: "Die Genauigkeit lag in den früheren Partien bei {earlier}, in den späteren bei {later}."
    missed: Taktik, die du verpasst hast
    allowed: Taktik, die du zugelassen hast
    material: Materialgewinn durch einfaches Schlagen
    all: Anzahl
    plenty: Mehr als die halbe Zeit übrig
    short: Weniger als die Hälfte übrig
    scramble: Weniger als ein Fünftel übrig
    earlier: Frühere Partien
    later: Spätere Partien
    positions: Stellungen
    planTitle: "Trainingsplan für {name}"
    names: "Diese Namen gelten als ein Spieler: {names}."
    others: Andere Gründe
    tactic: andere starke Züge
    unknown: kein Grund gefunden
    chances: "„3 von 8“ heißt: Du hattest 8-mal die Gelegenheit und hast sie 3-mal verpasst."
    counted: Anders als im Plan zählen hier auch kleine Fehler und entschiedene Partien.
  plan:
    evidence: "Das sind Fehler und grobe Fehler aus {games} Partien, die da noch nicht entschieden waren. Sie machen {share} von allem aus, was dich deine Fehler gekostet haben."
    among: "Im Einzelnen geht es um {ideas}."
    exercises: Übungen, die leichteste zuerst
    costliest: Teuerste Fehler
    tooFew: Keine Fehlerart kommt oft genug vor, um eine Schwäche zu sein. Diese kosteten am meisten.
    noMore: Keine weitere Fehlerart kommt oft genug vor, um eine Schwäche zu sein. Von den übrigen kosteten diese am meisten.
    flawless: Es gab keinen Fehler, solange eine Partie noch offen war.
    allowed:
      hangingPiece: Du lässt Figuren hängen
      material: Du verlierst Bauern, oder Material beim Abtausch
      tactic: Du übersiehst die Taktik des Gegners
      motif: "Du erlaubst {idea}"
      otherTactics: Du übersiehst weitere Taktik des Gegners
    missed:
      hangingPiece: Du nimmst hängende Figuren nicht
      material: Du lässt einfache Materialgewinne aus
      tactic: Du verpasst deine eigene Taktik
      motif: "Du verpasst {idea}"
      otherTactics: Du verpasst weitere eigene Taktik
    kinds:
      king: Du schätzt die Sicherheit der Könige falsch ein
      pieces: Du stellst Figuren auf falsche Felder oder tauschst die falschen
      pawns: Du schätzt Bauernzüge und Bauerntausch falsch ein
      ending: Du greifst im Endspiel fehl
      opening: Du greifst am Ende der Theorie fehl
      rule: Du übersiehst Remis nach den Regeln
    counted: "{headline}: {count}-mal"
    always: "immer {how}"
    some: "davon {count}-mal {how}"
    besides: Außerdem mehr als einmal
    times: "{count}-mal {how}"
    also: "Es geschah {ways}."
  results:
    openings: Nach Eröffnung
    openingAs: "{name}, mit {side}"
    otherOpenings: Alle anderen
    weakOpening: "Von den Eröffnungen, die du mindestens fünfmal gespielt hast, punktest du am schlechtesten mit {opening}: Du hast {losses} von {games} Partien verloren."
    coloursAndPhases: Nach Farbe und Phase
    phaseGames: Zu einer Phase zählen die Partien, die in ihr endeten.
    games: Partien
    record: Siege, Remis, Niederlagen
    score: Punkte
    clock: Umgang mit der Zeit
    moves: Züge
    errors: Fehler und grobe Fehler
    rushed: Du greifst viel öfter fehl, sobald deine Zeit knapp wird.
    lostOnTime: "Auf Zeit verlorene Partien: {count}."
    hasty: "Sofort gespielte grobe Fehler, trotz genug Zeit: {count}."
    unconverted: Gewonnene Stellungen
    conversion: "Partien, in denen du auf Gewinn standest: {winning}. Davon nicht gewonnen: {spoiled}."
    lastWinning: Jeweils deine letzte Gewinnstellung
    branch: "davon {moves}"
    transpositions: Bei Zugumstellung zählt eine Partie zu der Eröffnung, die sie erreicht.
  lines:
    reply: "Nach {move}"
    whatIf: "Was, wenn {move}?"
    threat: "Die Drohung: {move}"
    variation: "Variante: {move}"
    only: "Der Zug: {moves}."
    best: "Gegen die beste Verteidigung: {moves}."
    passes: "Wenn {them} nichts tut, folgt {move}."
    accepts: "Wenn {them} schlägt: {moves}."
    recaptures: "Wenn {them} zurückschlägt: {moves}."
    defends: "Wenn {them} sich mit {move} verteidigt: {moves}."
    wins: "{us} gewinnt {gain}."
    mates: "{us} setzt matt."
    pass: (kein Zug)
  attempt:
    best: "{move} ist der beste Zug."
    works: "{move} geht: Der Zug ist etwa so gut wie der beste."
    close: "{move} ist spielbar, aber es gibt einen besseren Zug."
    fails: "{move} geht nicht."
    played: "{move} geschah in der Partie."
    answer: "{them} antwortet {reply}, und die Bewertung geht von {before} auf {after}."
    ends: "Die Bewertung geht von {before} auf {after}."
    slower: "{move} gewinnt auch, aber es gibt ein Matt."
    line: "Es könnte so weitergehen: {moves} ({score})."
    stalemate: Das ist Patt, und die Partie ist remis.
    goesOn: "{them} antwortet {reply}. Wie geht es weiter?"
    threat: "Der Zug tut nichts gegen die Drohung {reply}, und die Bewertung geht von {before} auf {after}."
    mates: "{move} ist matt."
    longer: "{move} führt auch zum Matt, aber es geht schneller."
    natural: "{move} ist hier so gut wie jeder andere Zug."
  puzzle:
    event: "{game}, Zug {move}"
    instead: "In der Partie spielte {us} {move}."
    mate: "{us} zieht und setzt in {count} matt."
    win: "{us} zieht und gewinnt."
    material: "{us} zieht und gewinnt Material."
    draw: "{us} zieht und hält remis."
    defence: "{us} am Zug: finde die Verteidigung."
    alternative: Das hält ebenfalls.
    refutation: "{us} am Zug: was hat {move} erlaubt?"
    fight: "{us} zieht und bleibt im Spiel."
    balance: "{us} zieht und hält das Gleichgewicht."
    edge: "{us} zieht und kommt in Vorteil."
    keep: "{us} zieht und hält den Gewinn fest."
    alternatives: "Ebenfalls gut: {moves}."
    rating: "Aufgabenwertung: etwa {rating}."
  page:
    games: Partien
    moves: Züge
    clock: Zeit pro Zug
    board: Brett
    start: Erster Zug
    back: Voriger Zug
    forward: Nächster Zug
    end: Letzter Zug
    flip: Brett drehen
    theme: Hell oder dunkel
    hint: Geh mit den Knöpfen oder den Pfeiltasten durch die Partie oder wähle einen Schlüsselmoment.
    keys: "Tasten: ← und → gehen Zug für Zug. Pos1 und Ende springen. N und P gehen zum nächsten und zum vorigen Schlüsselmoment. T versucht einen Fehler neu. F dreht das Brett. Esc führt zur Partie zurück."
    showTactic: Taktik zeigen
    showBetter: Bessere Variante zeigen
    leave: Zurück zur Partie
    tryAgain: Neuer Versuch
    tryPrompt: "{side} am Zug. Finde etwas Besseres als {move}."
    typeMove: Oder Zug eintippen
    play: Ziehen
    illegal: Dieser Zug ist hier nicht möglich.
    retry: Anderen Zug versuchen
    solution: Lösung zeigen
    promote: Umwandeln in
    whyNot: "Gibt es hier {idea}?"
    copyCase: Als Testfall kopieren
    copied: Kopiert. Füge es in deinen Fehlerbericht ein.
    copyByHand: Kopiere diesen Text in deinen Fehlerbericht.
    left: "noch {time}"
    noScript: Diese Seite braucht JavaScript. Sie stellt keine Netzwerkanfrage.
    plan: Trainingsplan
    learn: Lerne aus deinen Fehlern
    practise: Diese üben
    progress: "Fehler {number} von {count}"
    next: Nächster Fehler
    skip: Überspringen
    finish: Beenden
    revealed: "Lösung: {move}"
    thinking: Rechnet…
    search: Partien durchsuchen
    allResults: Alle Ergebnisse
    allOpenings: Alle Eröffnungen
    allColours: Beide Farben
    sort: Sortieren nach
    inOrder: Reihenfolge der Datei
    newest: Neueste zuerst
    oldest: Älteste zuerst
    byOpening: Nach Eröffnung
    byResult: Nach Ergebnis
    mostAccurate: Genaueste zuerst
    leastAccurate: Ungenaueste zuerst
    won: Gewonnen
    drawn: Remis
    lost: Verloren
    round: "Runde {round}"
    shown: "{shown} von {count}"
    sideLines: Fehler in den Nebenvarianten
    point: Was in der Partie schiefging
    owner: Anmerkung aus der Datei
    print: Als Buch drucken
    resume: Zurück zur Lektion
    look: Partie ansehen
    done: "Auf Anhieb gefunden: {done} von {count}"
    noSuchGame: "Hier gibt es keine Partie {number}. Vielleicht wurde sie gelöscht oder liegt in einem anderen Browser."
    parts: Teile dieser Seite
    planPart: Plan
    resultsPart: Bilanz
    tablesPart: Tabellen
    startKey: Anfang
    backKey: Zurück
    forwardKey: Weiter
    endKey: Ende
    flipKey: Drehen
