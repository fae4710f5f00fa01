# Spanish. Model-translated; corrections are welcome.
# `to` and `of` hold the contractions with "a" and "de"; `it` is the object pronoun.

pieces:
  pawn: {letter: "", the: el peón, to: al peón, of: del peón, a: un peón, won: un peón, many: peones, it: lo}
  knight: {letter: C, the: el caballo, to: al caballo, of: del caballo, a: un caballo, won: un caballo, many: caballos, it: lo}
  bishop: {letter: A, the: el alfil, to: al alfil, of: del alfil, a: un alfil, won: un alfil, many: alfiles, it: lo}
  rook: {letter: T, the: la torre, to: a la torre, of: de la torre, a: una torre, won: una torre, many: torres, it: la}
  queen: {letter: D, the: la dama, to: a la dama, of: de la dama, a: una dama, won: la dama, many: damas, it: la}
  king: {letter: R, the: el rey, to: al rey, of: del rey, a: un rey, won: el rey, many: reyes, it: lo}

words:
  white: las blancas
  black: las negras
  placed: "{piece} de {square}"
  two: "dos {pieces}"
  three: "tres {pieces}"
  both: "{first} y {second}"
  traded: "{won} por {lost}"
  exchange: la calidad
  material: material
  mateIn: "{name} en {count}"
  forcedMate: un mate forzado
  mateBy: "{mate} mediante {idea}"
  times: {once: una vez, twice: dos veces, thrice: tres veces, four: cuatro veces, many: "{count} veces"}
  declinedArticles: "-"

story:
  clause: "{moves} {does}"
  then: "{first}; luego {second}"
  withAttack: "{story}, y el rey queda bajo un fuerte ataque."
  pinned: "hay una clavada sobre {pinned@}, con {behind@} detrás"
  begins: empieza con {moves}
  next: "{first}. Luego {second}"
  wins: "{story}, y {moves} gana {gain}"
  nets: "{story}, y tras {moves} {us} han ganado {gain}"
  winning: "{story}, y gana {gain}"
  promotes: "{story}, y {moves} corona"
  mates: "{story}, y {moves} da mate"
  pattern: "{moves} es {name}"
  and: "{first}, y {second}"
  also: "{first}, y {second}"
  side: "{first}. {second}"
  if: "si {reply}, {result}"
  ifThen: "si {reply}, entonces {result}"
  andThreatens: "{story}, y amenaza {threat}"
  which: "{moves}, que {does}"
  after: "tras {moves} {stands}"
  does:
    mates: da mate
    leadsToMate: lleva al mate
    wins: "gana {gain}"
    winsBack: "recupera {gain}"
    goesOnToWin: "acaba ganando {gain}"
    promotes: corona
    backRank: da el mate del pasillo
    givesUp: entrega {piece} y {does}
    offers: ofrece {piece}
    takes: captura {piece@}
    threatens: amenaza {threat}
    draws: salva las tablas
  stands:
    winning: "{us} están ganando"
    better: "{us} están mejor"
    level: "{us} no están peor"
    perpetual: "{us} tienen jaque perpetuo"
  result:
    so: "Así que {us} ganan al menos {gain}."
    defence: "La mejor defensa, {reply}, también pierde {gain}."
    parry: Evitarlo cuesta {gain}.
    still: Tras la mejor defensa, {reply}, {stands}.
  sequel:
    mate: Después el mate es forzado.
    also: Además, {moves} {does}.
    then: Luego {moves} {does}.
  opens:
    allowed: permite {moves}, que {does}
    missed: deja pasar {moves}, que {does}
  names:
    allowed: permite {moves}
    missed: deja pasar {moves}
  backRank: un mate del pasillo con {moves}
  starts:
    allowed: ahora {moves} {does}
    missed: "deja pasar una ocasión: {moves} {does}"
  laterOutnumbered: "{story}; entonces se ataca {attacks} {piece.to@} y se defiende {guards}: {move} gana {gain}."
  laterHanging: "{story}; entonces {piece@} no tiene defensa: {move} gana {gain}."

comments:
  allowed:
    motif: "Permite {idea}: {story}."
    spared: "{pin}, así que {move} gana {gain}."
    outnumbered: "Se ataca {attacks} {piece.to@} y se defiende {guards}: {moves} gana {gain}."
    unsound: "Pierde {gain} tras {move}."
    hanging: "{piece@} simplemente cuelga: {moves} gana {gain}."
    free: "{piece@} simplemente cuelga: {moves} {piece.it} captura."
    material: "Pierde {gain} tras {moves}."
    reminder: "Sigue permitiendo {idea}: {story}."
    changedMotif: "{change}, lo que permite {idea}: {story}."
    changedStory: "{change}: {story}."
    walksInto: "Cae en {idea}: {story}."
  ignored:
    motif: "Ignora la amenaza de {idea}: {story}."
    hanging: "Ignora la amenaza contra {piece@}, que simplemente cuelga: {moves} gana {gain}."
    free: "Ignora la amenaza contra {piece@}, que simplemente cuelga: {moves} {piece.it} captura."
    material: "Ignora la amenaza de {moves}, que gana {gain}."
    story: "Ignora la amenaza: {story}."
  missed:
    motif: "Deja pasar {idea}: {story}."
    spared: "Deja pasar {move}, que gana {gain}: {pin}."
    outnumbered: "Se atacaba {attacks} {piece.to@} y se defendía {guards}: {moves} gana {gain}."
    hanging: "{piece@} simplemente colgaba: {moves} gana {gain}."
    free: "{piece@} simplemente colgaba, y {moves} {piece.it} captura."
    material: "Deja pasar {moves}, que gana {gain}."
    recapture: "No recaptura: {moves} recupera el material."
    reminder: "Desaprovecha la ocasión de {idea}: {story}."
  played:
    motif: "{idea}: {story}."
    spared: "Gana {gain}: {pin}."
    initiative: "{story}."
    outnumbered: "Gana {gain}: se atacaba {attacks} {piece.to@} y se defendía {guards}."
    recapture: "Recaptura: {moves}."
    hanging: "Gana {gain}: {piece@} simplemente colgaba."
    free: "Captura {piece@}, que simplemente colgaba."
    material: "Gana {gain}: {moves}."
    mate: "{idea}."
  stalemates: "Ahogado: {them} no tienen jugada legal y la partida es tablas."
  draws: "Deja que {them} escapen con tablas; {better} mantenía la lucha."
  accepts: "Acepta el sacrificio {piece.of}."
  slip:
    win: Deja escapar la victoria
    advantage: Deja escapar la ventaja
    worse: "Cede la ventaja a {them}"
    losing: "Deja a {us} en una posición perdida"
    quiet: "{effect}; era mejor {better}."
    sharp: "{effect} tras {reply}; era mejor {better}."
    answered: Permite {reply}.
    bare: Permite {reply}; era mejor {better}.
  only:
    wins: La única jugada que conserva la victoria.
    leads: La única jugada que conserva la ventaja.
    holds: La única jugada que aguanta.
    sacrifice: "Entrega {piece} y es la única jugada buena."
  rejection: "{not}: {why}."

motifs:
  mate: {name: mate, text: "es mate en {count}"}
  hangingPiece:
    name: una pieza colgada
    guarded: captura {piece@}, que no tiene defensa suficiente
    text: captura {piece@}, que simplemente cuelga
    not: No es una pieza gratis
    rejected:
      justRecapture: "{move} solo recaptura"
      givenBack: capturar {piece@} no compensa
  doubleCheck:
    name: un jaque doble
    text: da jaque a la vez con {mover} y con {piece@}
    not: El jaque doble no es táctica
  discoveredCheck:
    name: un jaque a la descubierta
    text: aparta {mover} y descubre el jaque {piece.of@}
    offered: descubre el jaque {piece.of@}
    not: El jaque a la descubierta no es táctica
  fork:
    name: una horquilla
    text: hace una horquilla {target.to@} y {other.to@}
    named: ataca a la vez {target.to@} y {other.to@}
    mateThreat: ataca {target.to@} y amenaza mate en {square}
    not: No es una horquilla
    rejected:
      forkerLost: se puede capturar {forker@}
      oneMoveSavesBoth: "{reply} para las dos amenazas"
      winsNothing: el ataque no gana ni {target@} ni {other@}
      justHanging: lo que cae simplemente colgaba
  skewer:
    name: una enfilada
    text: enfila {front.to@} y {behind.to@}
    named: ataca {front.to@}, con {behind@} detrás
    not: No es una enfilada
    rejected:
      attackerLost: "{reply} captura la pieza atacante"
      winsNothing: no se gana {behind@}
  discoveredAttack:
    name: un ataque a la descubierta
    text: aparta {mover} y descubre el ataque {piece.of@} contra {target@}
    offered: descubre el ataque {piece.of@} contra {target@}
    not: La descubierta no es táctica
  pin:
    name: una clavada
    text: clava {pinned@} contra {behind@}
    bared: quita una defensa {pinned.to@}, que sufre una clavada contra {behind@}
    piled: ataca {pinned.to@}, que sufre una clavada contra {behind@}
    guard: funciona porque, por la clavada contra {behind@}, {pinned@} no defiende de verdad {square}
    block: funciona porque, por la clavada contra {behind@}, {pinned@} no puede cubrir en {square}
    not: La clavada no es táctica
    rejected:
      attackerLost: "{reply} captura {pinner}"
      winsNothing: no se gana {pinned@}
  trappedPiece:
    name: "una pieza atrapada"
    text: atrapa {piece.to@}
    not: No es una pieza atrapada
    rejected:
      canEscape: "{reply} escapa"
      winsNothing: no se gana {piece@}
  deflection:
    name: una desviación
    overloaded: sobrecarga {defender.to@}, que no puede defender a la vez {guarded.square} y {square}
    if:
      text: "{defender} ya no defiende {square}"
      driven: "{defender} ya no defiende {square}"
      overloaded: "{defender} ya no defiende {square}"
    text: desvía {defender.to} de la defensa de {square}
    driven: expulsa {defender.to} de la defensa de {square}
    not: No es una desviación
    rejected:
      winsNothing: "{payoff} es solo un jaque y no gana nada en {square}"
    named: desvía {defender.to} de la defensa de {square}
    offered: desvía {defender.to} de la defensa de {square}
  overloading:
    name: una sobrecarga
    if: {text: "{defender} ya no defiende {square}"}
    text: sobrecarga {defender.to@}, que no puede defender a la vez {guarded.square} y {square}
    not: No es una sobrecarga
  capturingDefender:
    name: una eliminación del defensor
    text: elimina {defender@}, que defendía {square}
    not: No es una eliminación del defensor
    rejected:
      spareGuard: "{payoff} gana lo mismo con {defender@} en el tablero"
  interference:
    name: una intercepción
    if: {text: "{defender@} pierde el contacto con {square}"}
    text: corta la línea {defender.of@} hacia {square}
    not: No es una intercepción
    rejected:
      notForcing: nada obliga a que la línea siga cortada
      spareGuard: "{payoff} gana lo mismo con la línea abierta"
  xRayAttack:
    name: un ataque de rayos X
    text: funciona porque {piece@} cubre {square} a través {defender.of@}
    not: Los rayos X no son táctica
  distraction:
    name: una distracción
    mate: aleja {defender.to} de {defender.square}, donde impedía el mate
    if:
      mate: "{defender} abandona {defender.square}"
      text: "{defender} ya no frena {pawn.to@}"
      line: "{defender} deja libre el camino {piece.of@}"
    text: aleja {defender.to} {pawn.of@}
    line: aparta {defender.to} del camino {piece.of@}
    not: No es una distracción
    rejected:
      stillDefended: "{payoff} no compensa, porque {square} sigue defendida"
      spareGuard: el peón coronaría también con {defender} en {defender.square}
      outranked: alejar {defender.to} de {square} es una desviación
    called: una desviación
  attraction:
    name: una atracción
    if: {text: "{defender} acaba en {square}"}
    text: atrae {defender.to} a {square}
    not: No es una atracción
    rejected:
      winsNothing: atraer {defender.to} a {square} no gana nada
      payoffTooLate: "{them} tienen tiempo de rehacerse antes de perder nada"
    called: una atracción
  clearance:
    name: un despeje
    text: despeja {square} con ganancia de tiempo para {piece@}
    line: abre con ganancia de tiempo el paso por {square} {piece.to@}
    not: No es un despeje
    rejected:
      notForcing: "{move} despeja {square} sin ganar tiempo"
      winsNothing: despejar {square} no gana nada
  intermezzo:
    name: una jugada intermedia
    text: va primero, mientras {piece@} espera su captura
    not: No es una intermedia táctica
    rejected:
      notForcing: "{move} no fuerza nada"
      winsNothing: capturar {piece@} de inmediato gana lo mismo
  underPromotion:
    name: una subpromoción
    unchecked: corona {piece.a}
    text: corona {piece.a}, que aquí es más fuerte que una dama
    onlyMate: corona {piece.a}, la única pieza que da mate
    stalemate: corona {piece.a}, porque una dama ahogaría
    check: corona {piece.a} con un jaque que una dama no daría
    mated: corona {piece.a}, porque con una dama se recibiría mate
    not: No es una subpromoción táctica
    rejected:
      queenWouldDo: una dama serviría igual
  promotion:
    name: una coronación
    queen: corona
    mate: corona con mate
    text: corona {piece.a}
    costly: amenaza coronar, y parar {pawn@} con {reply} cuesta material
    free: deja {pawn.to@} vía libre para coronar
    not: No es una coronación
    rejected:
      takenForFree: "{reply} simplemente captura el peón"
      neverQueens: "{pawn@} no llega a coronar"
  mateThreat:
    name: un ataque al rey
    text: amenaza mate en {square}
    longer: amenaza un mate que empieza en {square}
    double: ataca {target.to@} y amenaza mate en {square}
    forced: es un jaque que solo se para entregando material
    costly: es un jaque que cuesta material con cualquier respuesta
    check: obliga a {them} a elegir entre el mate y entregar material
  doubleAttack:
    name: un ataque doble
    text: ataca {target.to@} mientras sigue la amenaza contra {other@}
  advancedPawn:
    name: un peón pasado
    text: deja correr {pawn.to@}, fuera del alcance del rey
    costly: amenaza coronar, y parar {pawn@} cuesta material
  desperado:
    name: una pieza desesperada
    text: saca lo que puede por {piece@} antes de capturar {target@}
  simplification:
    name: una simplificación
    text: pasa a un final de peones en el que {us} tienen más peones
    passed: pasa a un final de peones en el que solo {us} logran un peón pasado
    king: pasa a un final de peones en el que {us} tienen el rey más activo
    not: No es una simplificación ganadora
    rejected:
      winsNothing: el final de peones tras {move} no está ganado
  tiedDefender:
    name: un ataque a un defensor atado
    text: ataca {piece.to@}, que no puede irse sin permitir el mate o perder material
    mate: ataca {piece.to@}, que no puede irse sin permitir el mate
    guard: ataca {piece.to@}, que no puede irse sin perder {guarded@}
  opposition: {name: la oposición, text: "toma la oposición frente {king.to@}"}
  kingHunt: {name: una caza del rey, text: inicia una serie de jaques}
  activeKing: {name: una incursión del rey, text: "va a por el peón de {square}"}
  sacrifice:
    name: un sacrificio
    text: entrega {piece@}
    left: deja caer {piece@}
    not: No es un sacrificio
    rejected:
      justTrade: es un cambio en {piece.square}
      winsNothing: la variante no recupera nada por {piece}
  zugzwang:
    name: un zugzwang
    text: deja a {them} solo jugadas que pierden, cuando pasar aguantaría
    not: No es un zugzwang
    rejected:
      passingLosesToo: "{them} perderían aunque pudieran pasar"
  perpetualCheck:
    name: un jaque perpetuo
    text: repite la posición con jaques y hace tablas
    not: No es un perpetuo salvador
    rejected:
      canEscape: "{them} pueden escapar de los jaques"
  stalemate: {name: un recurso de ahogado, text: "deja a {us} sin jugada y hace tablas", not: No es un ahogado salvador}
  smotheredMate: {name: un mate de la coz}
  backRankMate: {name: un mate del pasillo}
  arabianMate: {name: un mate árabe}
  anastasiaMate: {name: un mate de Anastasia}
  hookMate: {name: un mate del gancho}
  bodenMate: {name: un mate de Boden}
  doubleBishopMate: {name: un mate de dos alfiles}
  dovetailMate: {name: un mate de Cozio}
  swallowstailMate: {name: un mate de cola de golondrina}
  killBoxMate: {name: un mate de la caja}
  triangleMate: {name: un mate del triángulo}
  blindSwineMate: {name: un mate de dos torres}
  vukovicMate: {name: un mate de Vuković}
  operaMate: {name: un mate de la ópera}
  pillsburysMate: {name: un mate de Pillsbury}
  morphysMate: {name: un mate de Morphy}
  balestraMate: {name: un mate de la ballesta}
  cornerMate: {name: un mate en la esquina}
  epauletteMate: {name: un mate de las hombreras}

reasons:
  winsNothing: "{move} no gana nada"
  notForcing: "{move} no fuerza nada, así que {defender@} no tiene que irse"
  pressureElsewhere: "{move} no ataca {defender.to@}, así que {reply} es voluntaria"
  payoffTooLate: "{them} tienen tiempo de volver a defender {square}"
  canKeepGuarding: "{defender} podría ir a {refuge} y seguir cubriendo {square}"
  stillDefended: "{square} sigue bien defendida"
  spareGuard: "{payoff} gana lo mismo con {defender} aún en {defender.square}"
  justHanging: lo que captura {move} simplemente cuelga
  notWorse: "{us} no están peor"

report:
  code: es
  title: Revisión de la partida
  game: "Partida {number}"
  opening: "Apertura: {name}"
  accuracy: Precisión
  phases: {opening: Apertura, middlegame: Medio juego, endgame: Final}
  judgments: {inaccuracy: Imprecisión, mistake: Error, blunder: Error grave}
  counts: {inaccuracy: Imprecisiones, mistake: Errores, blunder: Errores graves}
  evaluation: Evaluación
  moments: Momentos clave
  noMoments: Ninguna jugada decidió esta partida.
  better: "Mejor: {moves}"
  player:
    title: "Patrones en las partidas de {name}"
    overview: "Partidas: {games}. Jugadas: {moves}. Precisión media: {accuracy}."
    trend: "La precisión pasó de {earlier} en las primeras partidas a {later} en las últimas."
    missed: Tácticas que no viste
    allowed: Tácticas que permitiste
    material: una simple ganancia de material
    all: Veces
    plenty: Queda más de la mitad del tiempo
    short: Queda menos de la mitad
    scramble: Queda menos de la quinta parte
    earlier: Primeras partidas
    later: Últimas partidas
    positions: Posiciones
    planTitle: "Plan de entrenamiento para {name}"
    names: "Estos nombres cuentan como un solo jugador: {names}."
    others: Otros motivos
    tactic: otra jugada fuerte
    unknown: sin motivo hallado
    chances: "«3 de 8» quiere decir que tuviste la ocasión 8 veces y la dejaste pasar 3."
    counted: A diferencia del plan, aquí cuentan también los errores leves y las partidas decididas.
  plan:
    evidence: "Son errores y errores graves de {games} partidas que aún no estaban decididas. Suponen el {share} de todo lo que te costaron tus errores."
    among: "Son: {ideas}."
    exercises: Ejercicios, del más fácil al más difícil
    costliest: Errores más caros
    tooFew: Ningún tipo de error se repite lo bastante para llamarlo debilidad. Estos costaron más.
    noMore: Ningún otro tipo de error se repite lo bastante para llamarlo debilidad. Del resto, estos costaron más.
    flawless: No hubo errores mientras una partida seguía abierta.
    allowed:
      hangingPiece: Dejas piezas colgadas
      material: Pierdes peones, o material en los cambios
      tactic: No ves las tácticas del rival
      motif: "Permites {idea}"
      otherTactics: No ves otras tácticas del rival
    missed:
      hangingPiece: No capturas piezas colgadas
      material: Dejas pasar ganancias sencillas de material
      tactic: Dejas pasar tus propias tácticas
      motif: "Dejas pasar {idea}"
      otherTactics: Dejas pasar otras tácticas propias
    kinds:
      king: Valoras mal la seguridad de los reyes
      pieces: Colocas mal las piezas o cambias las que no debes
      pawns: Valoras mal las jugadas y los cambios de peones
      ending: Te equivocas en los finales
      opening: Te equivocas al salir de la teoría
      rule: No ves las tablas por reglamento
    counted: "{headline}: {count} veces"
    always: "siempre {how}"
    some: "{count} de ellas {how}"
    besides: También más de una vez
    times: "{count} veces {how}"
    also: "Ocurrió {ways}."
  results:
    openings: Por apertura
    openingAs: "{name}, con {side}"
    otherOpenings: Todas las demás
    weakOpening: "De las aperturas que has jugado cinco veces o más, tu peor resultado es con {opening}: perdiste {losses} de {games} partidas."
    coloursAndPhases: Por color y fase
    phaseGames: Las partidas de una fase son las que acabaron en ella.
    games: Partidas
    record: Ganadas, tablas, perdidas
    score: Puntos
    clock: Uso del reloj
    moves: Jugadas
    errors: Errores y errores graves
    rushed: Te equivocas mucho más cuando te queda poco tiempo.
    lostOnTime: "Partidas perdidas por tiempo: {count}."
    hasty: "Errores graves jugados al instante, con tiempo de sobra: {count}."
    unconverted: Posiciones ganadas
    conversion: "Partidas que tuviste ganadas: {winning}. De ellas, no ganadas: {spoiled}."
    lastWinning: Tu última posición ganada en cada una
    branch: "de ellas, {moves}"
    transpositions: Una partida que traspone cuenta con la apertura a la que llega.
  lines:
    reply: "Tras {move}"
    whatIf: "¿Y si {move}?"
    threat: "La amenaza: {move}"
    variation: "Variante: {move}"
    only: "La jugada: {moves}."
    best: "Contra la mejor defensa: {moves}."
    passes: "Si {them} no hacen nada, sigue {move}."
    accepts: "Si {them} capturan: {moves}."
    recaptures: "Si {them} recapturan: {moves}."
    defends: "Si {them} se defienden con {move}: {moves}."
    wins: "{us} ganan {gain}."
    mates: "{us} dan mate."
    pass: (sin jugada)
  attempt:
    best: "{move} es la mejor jugada."
    works: "{move} funciona: es casi tan buena como la mejor jugada."
    close: "{move} es jugable, pero hay una jugada mejor."
    fails: "{move} no funciona."
    played: "{move} es lo que se jugó."
    answer: "{them} responden {reply}, y la evaluación pasa de {before} a {after}."
    ends: "La evaluación pasa de {before} a {after}."
    slower: "{move} también gana, pero hay mate."
    line: "Podría seguir así: {moves} ({score})."
    stalemate: Es ahogado, y la partida es tablas.
    goesOn: "{them} responden {reply}. ¿Cómo sigue?"
    threat: "No hace nada contra la amenaza {reply}, y la evaluación pasa de {before} a {after}."
    mates: "{move} es mate."
    longer: "{move} también lleva al mate, pero hay un camino más rápido."
    natural: "{move} es tan buena como cualquier otra jugada aquí."
  puzzle:
    event: "{game}, jugada {move}"
    instead: "En la partida, {us} jugaron {move}."
    mate: "Juegan {us} y dan mate en {count}."
    win: "Juegan {us} y ganan."
    material: "Juegan {us} y ganan material."
    draw: "Juegan {us} y hacen tablas."
    defence: "Juegan {us}: encuentra la defensa."
    alternative: Esto también aguanta.
    refutation: "Juegan {us}: ¿qué permitió {move}?"
    fight: "Juegan {us} y siguen en la partida."
    balance: "Juegan {us} y mantienen el equilibrio."
    edge: "Juegan {us} y obtienen ventaja."
    keep: "Juegan {us} y conservan la victoria."
    alternatives: "También vale: {moves}."
    rating: "Dificultad: {rating}."
  page:
    games: Partidas
    moves: Jugadas
    clock: Tiempo por jugada
    board: Tablero
    start: Primera jugada
    back: Jugada anterior
    forward: Jugada siguiente
    end: Última jugada
    flip: Girar el tablero
    theme: Claro u oscuro
    hint: Recorre la partida con los botones o las flechas, o elige un momento clave.
    keys: "Teclas: ← y → recorren las jugadas. Inicio y Fin saltan. N y P van al momento clave siguiente y al anterior. T reintenta un error. F gira el tablero. Esc vuelve a la partida."
    showTactic: Ver la táctica
    showBetter: Ver la mejor variante
    leave: Volver a la partida
    tryAgain: Inténtalo de nuevo
    tryPrompt: "Juegan {side}. Encuentra algo mejor que {move}."
    typeMove: O escribe la jugada
    play: Jugar
    illegal: Esa jugada no es legal aquí.
    retry: Probar otra jugada
    solution: Ver la solución
    promote: Coronar
    whyNot: "¿Por qué no es {idea}?"
    copyCase: Copiar como caso
    copied: Copiado. Pégalo en tu informe de error.
    copyByHand: Copia este texto en tu informe de error.
    left: "quedan {time}"
    noScript: Esta página necesita JavaScript. No hace ninguna petición de red.
    plan: Plan de entrenamiento
    learn: Aprende de tus errores
    practise: Practicar estos
    progress: "Error {number} de {count}"
    next: Siguiente error
    skip: Saltar
    finish: Terminar
    revealed: "Solución: {move}"
    thinking: Calculando…
    search: Buscar partidas
    allResults: Todos los resultados
    allOpenings: Todas las aperturas
    allColours: Ambos colores
    sort: Ordenar por
    inOrder: Orden del archivo
    newest: Más recientes primero
    oldest: Más antiguas primero
    byOpening: Por apertura
    byResult: Por resultado
    mostAccurate: Más precisas primero
    leastAccurate: Menos precisas primero
    won: Ganada
    drawn: Tablas
    lost: Perdida
    round: "Ronda {round}"
    shown: "{shown} de {count}"
    sideLines: Errores en las variantes
    point: Lo que falló en la partida
    owner: Nota del archivo
    print: Imprimir como libro
    resume: Volver a la lección
    look: Ver la partida
    done: "Hallados a la primera: {done} de {count}"
    noSuchGame: "Aquí no hay ninguna partida {number}. Puede que se haya borrado o esté en otro navegador."
    parts: Partes de esta página
    planPart: Plan
    resultsPart: Resultados
    tablesPart: Tablas
    startKey: Inicio
    backKey: Atrás
    forwardKey: Avanzar
    endKey: Final
    flipKey: Girar
