# Spanish, for the keys of en-reasons.yaml. Model-translated; corrections are welcome.

comments:
  cause:
    own: "{does}."
    answered: "{does}, y permite {moves}."
    allowed: Permite {moves}, que {does}.
    missed: Deja pasar {moves}, que {does}.
    played: "{moves} {does}."
    changed: "{change}, y {moves} {does}."
    slip: "{effect}: {moves} {does}."
    slipChanged: "{effect}: {change}, y {moves} {does}."
    shown: "{does}, como muestra {moves}."
    exploited: "{change}: {moves} {does}."
    after: "{does} ({moves})."
  change:
    unguards: "{piece} ya no defiende {square}"
    blocks: la jugada impide {piece.to@} defender {square}
    opens: la jugada abre paso {piece.to@}
    uncovers: la jugada abre una línea hacia {piece@}
  advice:
    recapture: "{better} recaptura primero."
    wins: En cambio, {better} gana {gain}.
    idea: En cambio, {better} logra {idea}.
    alsoLoses: Además, la jugada pierde {gain} por {reply}.
    alsoAllows: Además, la jugada permite {idea}, con {reply}.
    also: Ahora {reply} {does}.
    trades: "{better} cambia antes {piece@}."
    does: En cambio, {better} {does}.
    keepsWin: "{better} mantiene la victoria."
    draws: "{better} mantiene las tablas."
    holds: "{better} sostiene el final."
    saves: "{better} pone a salvo {piece}."
    guards: "{better} protege {piece@}."
    removes: "{better} captura antes {piece}."
    stops: "{better} lo impide."
    otherCapture: Había que capturar con {better}.
    plain: Era mejor {better}.
    alsoDoes: Además, la jugada {does}.
  result:
    draw: Ahora son tablas.
    loss: Ahora el final está perdido.
    onlyWin: La única jugada que gana.
    onlyDraw: La única jugada que hace tablas.
  haste: Se jugó {haste}.
  slip:
    advised: "{effect} tras {reply}."
  allowed:
    changed: "{change}: {moves} gana {gain}."
    terse: Pierde {gain} por {moves}.
  missed:
    terse: Deja pasar {moves}, que gana {gain}.

game:
  theory: "{name}: {move} es la primera jugada fuera del libro."
  allTheory: "{name}: todas las jugadas son teoría."
  even: Ningún error aislado decide la partida.
  turn: La partida cambia con {move}, que {why}.
  turnOnly: La partida cambia con {move}.
  first:
    turn: "La partida cambia primero con {move}, que {why}."
    turnOnly: "La partida cambia primero con {move}."
    turnReply: "La partida cambia primero con {move}: la respuesta {moves} {does}."
    turnInstead: "La partida cambia primero con {move}: en su lugar, {moves} {does}."
  second:
    turn: "Vuelve a cambiar con {move}, que {why}."
    turnOnly: "Vuelve a cambiar con {move}."
    turnReply: "Vuelve a cambiar con {move}: la respuesta {moves} {does}."
    turnInstead: "Vuelve a cambiar con {move}: en su lugar, {moves} {does}."
  engine: Analizada con {name}.
  builtin: Analizada con el motor integrado, Fairy-Stockfish, que es más débil que Stockfish.
  hasty: "{move} (jugada {haste})"
  lesson: "Lección para {side}: {lesson}."
  otherLesson: "Lección de los otros errores para {side}: {lesson}."
  lessons:
    loose: antes de cada jugada, mirar qué se puede capturar
    replies: buscar los jaques, capturas y amenazas del rival antes de mover
    chances: buscar primero los propios jaques, capturas y amenazas
    clock: pensar con calma las jugadas críticas, y guardar tiempo para ellas
    king: pensar en cada jugada en la seguridad de ambos reyes
    pieces: colocar las piezas donde estén activas y puedan quedarse
    pawns: los cambios en los peones son duraderos, así que pregúntate qué hace cada jugada con ambas estructuras
    ending: en el final, contar las jugadas antes de elegir
    opening: estudiar esta línea unas jugadas más
    rule: con ventaja, vigilar la repetición, el ahogado y el último peón
    threats: antes de cada jugada, preguntarse qué amenaza el rival
    guards: antes de mover una pieza o un peón, preguntarse qué defiende
    allowed: antes de jugar, comprobar si se permite {idea}
    missed: buscar {idea} antes de decidirse por otra jugada
  haste:
    instant: en un segundo
    last: en el último segundo
    trouble: con {seconds} segundos en el reloj
    delay: "en {seconds} segundos o menos"
  why:
    allows: permite {what}
    misses: deja pasar {what}
    loses: pierde {what}
    missesGain: no aprovecha para ganar {what}
    stalemates: ahoga al rey
    draws: permite las tablas
    lost: deja un final perdido
  turnReply: "La partida cambia con {move}: la respuesta {moves} {does}."
  turnInstead: "La partida cambia con {move}: en su lugar, {moves} {does}."
  mainTheory: "{name}: todas las jugadas de la línea principal son teoría."

motifs:
  king:
    name: la seguridad del rey
    not: No es la seguridad del rey
    castling: deja al rey sin enroque
    ownCastling: renuncia al enroque
    castles: saca al rey del centro antes de que lo ataquen
    cover: rompe los peones que cubren al rey
    ownCover: debilita los peones que cubren al rey
    weakens: debilita el flanco de rey
    sacrifice: entrega {piece} para romper los peones que cubren al rey
    castlesInto: enroca hacia un ataque, con pocos peones que cubran al rey
    castlesIntoStorm: enroca hacia una avalancha de peones
    opensFile: abre la columna {title} contra el rey
    storm: lanza los peones contra el rey
    attack: suma {piece} al ataque contra el rey
    startsAttack: inicia un ataque contra el rey
    mate: amenaza {blow}
    longMate: amenaza un mate que empieza con {blow}
    defender: elimina {guard@}, que defendía al rey
    hunt: saca al rey a campo abierto
    queensOff: cambia damas y acaba así con el ataque al rey
    ownQueensOff: permite cambiar damas, lo que acaba con el ataque al rey
    walk: obliga al rey a moverse, de modo que pierde el enroque
    backRank: amenaza un mate del pasillo con {blow}
    matingAttack: amenaza un ataque de mate con {blow}
    opensLines: ofrece {piece} para abrir líneas contra el rey en el centro
  pieces:
    name: el juego de piezas
    not: No es el juego de piezas
    double: ataca a la vez {target@} y {other@}
    takes: captura {target@}
    takesWithTempo: captura {piece@} y ataca {target@}
    queenless: cambia damas hacia un final mejor
    threatens: amenaza ganar {target@} con {blow}
    attacks: ataca {target@}
    attacksSecond: ataca {target@} mientras sigue la amenaza sobre {other@}
    backRank: mete {piece} en la última fila
    tempo: gana un tiempo al atacar {target@}
    drivesBack: hace retroceder {target.to@}
    pin: clava {target@} ante {other@}
    pilesOn: ataca {target@}, aprovechando la clavada contra {other@}
    outpost: instala {piece@} donde ningún peón puede atacarlo
    seventh: mete {piece} en la séptima fila
    file: ocupa la columna abierta
    strikes: golpea {target@}
    retreats: retira {piece} a la primera fila, fuera de juego
    minors: cambia piezas con ventaja material
    ownMinors: permite cambiar piezas con material de menos
    tradesQueens: cambia damas
    gives: entrega {piece} por {target@}
    unpins: desclava {piece@}
    guards: protege {piece@}
    covers: quita la casilla {square} {piece.to}
    drivesKing: empuja al rey a {square}
    castles: saca al rey del centro
    shutIn: encierra {target@}
    earlyQueen: mueve la dama con las piezas menores aún en casa
    again: vuelve a mover {piece} con otras piezas aún en casa
    pawnMove: gasta un tiempo en un peón de flanco con piezas aún en casa
    queens: cambia damas con ventaja material
    rooks: cambia torres con ventaja material
    ownQueens: permite cambiar damas con material de menos
    ownRooks: permite cambiar torres con material de menos
    pair: gana la pareja de alfiles
    ownPair: cede la pareja de alfiles
    threatensTrap: amenaza atrapar {target.to@} con {blow}
    threatensPin: amenaza ganar {target@} por una clavada con {blow}
    guardAttacked: ataca {target@}, que hace falta para defender {other@}
    pinnerAttacked: ataca {target@}, cuya clavada sobre {pinned@} es lo único que protege {other@}
    threatensFork: amenaza una horquilla con {blow}
    threatensToHit: prepara {blow}, que ataca {target@}
    threatensSkewer: amenaza una enfilada con {blow}
    threatensDiscovery: amenaza un ataque a la descubierta con {blow}
    threatensMaterial: amenaza ganar material con {blow}
    cornered: deja sin casilla segura {target.to@}
    centre: ocupa el centro
    twoForRook: entrega dos piezas por una torre y pocos peones
    goodForBad: cambia {piece@}, una pieza activa, por {target@}, una pasiva
    helps: recaptura y pone {piece} en juego
  pawns:
    name: los peones
    not: No son los peones
    runs: avanza el peón pasado
    passed: crea un peón pasado en {square}
    ownPassed: da al rival un peón pasado en {square}
    stops: frena el peón pasado de {pawn.square}
    doubled: dobla los peones de {square} y {other}
    ownDoubled: deja peones doblados en {square} y {other}
    isolated: aísla el peón de {square}
    ownIsolated: deja aislado el peón de {square}
    break: golpea {pawn@} y abre el centro
    breakWithTempo: abre el centro atacando {target@}
    mends: desdobla los peones del rival
    closes: cierra el centro
    releases: libera la tensión en el centro
    hole: cede {square} para siempre
    centre: ocupa el centro
    threatensToQueen: amenaza coronar, empezando por {blow}
    threatensQueen: amenaza {blow}
  ending:
    name: el final
    not: No es el final
    tradeWins: liquida a un final de peones ganado
    ownTradeLoses: liquida a un final de peones perdido
    tradeDraws: liquida a un final de peones igualado
    ownTradeDraws: liquida a un final de peones solo igualado
    wrongBishop: hace tablas, pues el rey llega al rincón y el alfil no controla {square}
    corner: hace tablas, pues no se puede echar al rey del rincón de {square}
    race: gana la carrera a la promoción, pues {pawn@} corona primero
    raceCheck: gana la carrera a la promoción, pues {pawn@} corona primero y con jaque
    square: corona {pawn@}, pues el rey está fuera del cuadrado
    queens: lleva {pawn@} a coronar
    key: lleva el rey a una casilla clave, y el peón corona por fuerza
    opposition: toma la oposición
    raid: manda al rey a por {pawn@}
    king: centraliza el rey
    cutOff: aparta al rey {pawn.of@}
    behind: pone la torre detrás del peón pasado de {pawn.square}
  rule:
    name: unas tablas por reglamento
    not: No son tablas por reglamento
    repetition: hace tablas por repetición
    ownRepetition: repite la posición por tercera vez, y son tablas
    fiftyMoves: hace tablas por la regla de las cincuenta jugadas
    ownFiftyMoves: es la quincuagésima jugada sin captura ni avance de peón, y son tablas
    perpetual: logra las tablas con una serie de jaques
    immune: "da jaques sin fin, porque capturar {piece} es ahogado"
    ownPerpetual: entrega material por solo un jaque perpetuo
    stalemate: termina en ahogado
    noMaterial: deja muy poco material para ganar
    ownNoMaterial: deja muy poco material para ganar
  opening:
    name: la apertura
    not: No es la apertura
    trap: es una línea conocida ({title})
    theory: es la jugada teórica ({title})

reasons:
  fades: lo que logra {move} no dura
  unused: el mejor juego no saca nada de {move}
  unforced: nada fuerza la línea hasta {move}
  inBothLines: también ocurre tras la otra jugada
  notTheCause: la evaluación es la misma sin {move}
  tooSlight: es poco para el cambio de evaluación
  tooFine: es demasiado sutil para este nivel

reach:
  most: La mayoría de los jugadores de tu nivel lo ve. Basta con mirar cada jaque y cada captura.
  hard: "Difícil de ver: en tu nivel lo encuentra {odds}."
  five: uno de cada cinco, más o menos
  ten: uno de cada diez, más o menos
