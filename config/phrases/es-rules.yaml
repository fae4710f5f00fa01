# Spanish. Model-translated; corrections are welcome.

gates:
  winsNothing: la variante da mate o gana material gracias a ello
  notForcing: nuestra jugada da jaque, amenaza algo o permite capturar la pieza movida
  pressureElsewhere: nuestra jugada da jaque o crea un peligro nuevo para este defensor, o la respuesta captura la pieza movida
  payoffTooLate: todas nuestras jugadas hasta el remate son forzantes
  canKeepGuarding: el defensor que huyó de una amenaza no tenía casilla segura desde la que cumplir su función
  stillDefended: tenemos al menos tantos atacantes sobre la casilla clave como defensores tiene el rival
  spareGuard: el remate gana más que con el defensor en su sitio
  justHanging: nuestra jugada no se limita a capturar una pieza colgada
  attackerLost: la respuesta no captura la pieza atacante
  notWorse: tenemos material de menos o nos amenazan mate, y no estamos ganando
  outranked: la misma respuesta no es una desviación
  fades: sigue siendo así unas jugadas después de calmarse la variante
  unused: el motor lo aprovecha en su juego
  unforced: las jugadas que llevan a ello son forzantes
  inBothLines: no ocurre en la variante de la otra jugada
  notTheCause: al deshacerlo, se recupera al menos un tercio del cambio de evaluación
  tooSlight: el cambio de evaluación es más que ruido y no supera lo que algo así puede valer
  tooFine: es útil para el nivel del jugador

rules:
  mate:
    found: La variante acaba con mate a nuestro favor.
  hangingPiece:
    found: Nuestra primera jugada captura una pieza, defendida o no, con un saldo de 2 o más en el cambio, y la variante no acaba en mate.
    justRecapture: una recaptura gana al menos 2 más de lo que capturó la jugada anterior
    givenBack: la variante conserva lo ganado, y no recibimos mate
  doubleCheck:
    found: Dan jaque a la vez la pieza que se mueve y la que queda descubierta.
  discoveredCheck:
    found: Una pieza o un peón se aparta de una línea, y la pieza de detrás da jaque.
  fork:
    found: Una pieza o un peón ataca dos objetivos (el rey, algo que podría capturar con provecho o una casilla de mate), y uno cae.
    forkerLost: la pieza que hace la horquilla no es capturada sin más
    oneMoveSavesBoth: la respuesta no salva todos los objetivos
    winsNothing: la variante gana uno de los objetivos y conserva lo ganado
    justHanging: el objetivo no se podía capturar de inmediato con igual provecho
  skewer:
    found: Un alfil, una torre o una dama ataca una pieza que debe moverse, y gana la pieza o el peón de detrás, de valor igual o menor.
    winsNothing: el atacante captura lo que hay detrás, y la variante conserva lo ganado
  discoveredAttack:
    found: Una pieza o un peón se aparta de una línea, y la pieza de detrás ataca al rey o algo que podría ganar.
    winsNothing: la pieza descubierta gana su objetivo, o la que se movió aprovecha el tiempo ganado
  pin:
    found: Una pieza o un peón sufre una clavada contra el rey o una pieza de más valor, y por ello cae o no defiende de verdad una casilla.
    winsNothing: ganamos la pieza clavada o la de detrás, o usamos una casilla que la clavada solo defiende en apariencia
  trappedPiece:
    found: Atacamos una pieza, sin jaque, y se pierde vaya adonde vaya.
    canEscape: la pieza no tiene casilla segura
    winsNothing: la variante gana la pieza
  deflection:
    found: Una respuesta desvía a un defensor de una casilla clave, y más tarde entramos en ella con captura o jaque.
    winsNothing: la jugada a la casilla clave es una captura, o un mate que necesita esa casilla
    spareGuard: si el defensor huyó de una amenaza, la captura gana más que con él en su sitio
  overloading:
    found: Un defensor recaptura en una casilla y abandona así otra, en la que luego capturamos o damos mate.
  capturingDefender:
    found: Eliminamos el defensor imprescindible de una pieza o un peón, que capturamos acto seguido con otra pieza o peón.
    spareGuard: la segunda captura gana más que con el defensor en el tablero
  interference:
    found: Una pieza o un peón de cualquier bando corta la línea entre un defensor y una casilla, y allí capturamos o damos mate.
    notForcing: nuestra jugada es forzante, o corta ella misma la línea y pone en peligro la pieza defendida
    spareGuard: la captura gana más que con la línea abierta
  xRayAttack:
    found: Nuestra pieza cubre una casilla a través de una pieza rival, y recaptura allí cuando esta la ocupa.
  distraction:
    found: Una respuesta aleja una pieza o un peón que frenaba un peón, tapaba una línea o impedía un mate, y el peón corona, se usa la línea o llega el mate.
    stillDefended: la coronación o la captura compensa en esa casilla
    spareGuard: el peón no coronaría igual con el defensor en su sitio
  attraction:
    found: El rey, la dama o una torre nos captura una pieza o un peón, y nuestra siguiente jugada ataca a esa pieza rival en esa casilla.
  clearance:
    found: Nuestra jugada despeja una casilla o una línea que usa enseguida otra pieza o peón nuestro; no es una batería ni un ataque a la descubierta.
    notForcing: nuestra jugada da jaque o amenaza algo, o la pieza movida es capturada
    winsNothing: la pieza o el peón que usa la casilla da mate, corona o gana material por fuerza
  intermezzo:
    found: El rival acaba de capturar o de dejar una pieza colgada, y solo recapturamos después de otra jugada.
    notForcing: la jugada intermedia es forzante
    winsNothing: la variante gana más que recapturar de inmediato, o lo mismo tras salvar o cambiar una pieza o un peón
  underPromotion:
    found: Un peón corona torre, alfil o caballo.
    queenWouldDo: una dama ahogaría, permitiría el mate, no daría mate o un jaque ganador, o costaría 10 puntos de opciones de ganar
  promotion:
    found: Una de nuestras jugadas corona; o un peón en séptima solo se para entregando material, o tiene vía libre para coronar.
    takenForFree: el rival no captura el peón gratis
    neverQueens: un peón corona, le cuesta material al rival o tiene vía libre al acabar la variante
  mateThreat:
    found: El rival entrega material porque cualquier otra respuesta permite un mate a base de jaques en tres jugadas o menos, o un segundo jaque que gana una pieza.
  tiedDefender:
    found: Atacamos una pieza y la ganamos, porque todas sus jugadas seguras permiten un mate a base de jaques en tres jugadas o menos, o pierden una pieza.
  doubleAttack:
    found: Una jugada deja dos amenazas de piezas o peones distintos; la respuesta para la nueva, y cae el otro objetivo.
  desperado:
    found: Cada bando tiene una pieza atacada. La nuestra captura y es capturada, y luego tomamos la rival, lo que gana más que tomarla de inmediato.
  simplification:
    found: Cambiamos las últimas piezas, o forzamos su cambio, y pasamos a un final de peones con más peones, el único peón pasado o el rey que llega antes a un peón indefenso.
    winsNothing: el motor, si lo hay, nos da un 70 % o más
  advancedPawn:
    found: La variante avanza o libera un peón pasado que el rey rival no alcanza y que ninguna pieza frena; o se entrega una pieza por él.
  kingHunt:
    found: Dos o más jaques seguidos acaban ganando material.
  activeKing:
    found: En un final con una pieza por bando como mucho, nuestro rey va a por un peón y lo gana.
  opposition:
    found: En un final de peones, nuestro rey se pone frente al rival con una casilla de por medio; este cede el paso, y el nuestro avanza de inmediato.
  sacrifice:
    found: El rival nos captura una pieza y, acabados los cambios en esa casilla, perdemos 2 o más de material.
    justTrade: el cambio no queda igualado
    winsNothing: después la variante da mate, gana material o acaba en un ahogado salvador
  zugzwang:
    found: En un final con una pieza por bando como mucho, nuestra jugada tranquila gana. Hace falta un motor, o las evaluaciones de un caso.
    passingLosesToo: el rival aguantaría si pudiera pasar
  perpetualCheck:
    found: Damos jaques hasta que se repite la posición.
    canEscape: el motor, si lo hay, confirma las tablas
  stalemate:
    found: La variante acaba con nuestro rey ahogado.
    notWorse: tenemos material de menos
  smotheredMate:
    found: Un caballo da mate a un rey encerrado por sus propias piezas o peones.
  backRankMate:
    found: Una torre o una dama da mate en la última fila, mientras al rey le cierran el paso sus propias piezas o peones.
  arabianMate:
    found: Una torre da mate desde la casilla contigua a un rey en la esquina, defendida por un caballo que también controla la casilla de escape.
  anastasiaMate:
    found: Una torre o una dama da mate por la banda, mientras un caballo controla las casillas a ambos lados de la pieza o el peón que está junto al rey.
  hookMate:
    found: Una torre da mate desde la casilla contigua, defendida por un caballo que está junto al rey, apoyado por un peón.
  bodenMate:
    found: Dos alfiles dan mate por diagonales que se cruzan.
  doubleBishopMate:
    found: Dos alfiles dan mate desde el mismo lado, por diagonales contiguas.
  dovetailMate:
    found: La dama sola da mate desde la casilla contigua en diagonal, y las dos casillas que no controla las ocupan piezas o peones del propio rey.
  swallowstailMate:
    found: La dama da mate cara a cara, y el rey tiene detrás, en diagonal, piezas o peones propios con un hueco entre ellos.
  killBoxMate:
    found: Una torre y la dama que la defiende ocupan esquinas opuestas de una caja de tres por tres casillas, y el rey recibe mate dentro.
  triangleMate:
    found: Dama y torre están a dos casillas una de otra, ambas junto al rey en diagonal.
  blindSwineMate:
    found: Dos torres contiguas, ambas junto al rey, le dan mate entre las dos.
  vukovicMate:
    found: Una torre defendida da mate cara a cara, y un caballo tras ella controla las casillas a ambos lados del rey.
  operaMate:
    found: Una torre da mate desde la casilla contigua, defendida por un alfil.
  pillsburysMate:
    found: Una torre da mate, y un alfil que no está ahí para defenderla quita la casilla de escape.
  morphysMate:
    found: Un alfil da mate a un rey encerrado por una torre.
  balestraMate:
    found: Un alfil da mate a un rey en la banda, y la dama, desde cerca, le quita todas las demás casillas.
  cornerMate:
    found: Un caballo da mate a un rey que una torre o una dama encierra en la banda.
  epauletteMate:
    found: Una dama o una torre da mate de frente, y el rey tiene piezas o peones a ambos lados. Un comentario solo usa el nombre si son del propio rey.
  king:
    found: Un rey pierde su cobertura, el derecho al enroque o un defensor, o se acumulan atacantes, mientras queda material suficiente para atacar.
  pieces:
    found: Una pieza amenaza algo, o gana o pierde tiempo, una casilla o una línea; o un cambio favorece a un bando.
  pawns:
    found: Un peón queda pasado o frenado, se cede una casilla, se daña la estructura, o se ocupa o se abre el centro.
  ending:
    found: Una carrera, el cuadrado del peón, la oposición, un rey o una torre en actividad, el alfil del color equivocado o el último cambio deciden un final.
  rule:
    found: La repetición, las cincuenta jugadas, el ahogado o la falta de material dan las tablas al bando que estaba peor.
  opening:
    found: La jugada cae en una celada con nombre propio, o se sale de una línea con nombre que la jugada mejor sí sigue.

unsaid:
  noGain: La mejor defensa no pierde material de forma definitiva.
  notForced: La ganancia deja al otro bando demasiadas jugadas libres para llamarla forzada.
  unconfirmed: Otra búsqueda, u otra defensa correcta, no confirma la ganancia.
  noDifference: La otra jugada gana, o pierde, lo mismo.
  tooSmall: La ganancia es demasiado pequeña para explicar el cambio de evaluación.
  notBorneOut: La evaluación no confirma la ganancia.
  replyHolds: Solo aparece tras una respuesta que no pierde nada.
  incidental: Se da en la variante, pero no explica nada.
  superseded: Ocupa su lugar una descripción más precisa de la misma jugada.
  justTakes: La primera captura gana lo mismo por sí sola.
  afterFreeMove: Solo llega tras una jugada que deja libre elección al otro bando.
  despair: Solo llega después de que el bando perdedor haya regalado material.
  smallPart: Explica muy poco de lo que gana la variante.
  outranked: Otra idea va primero, y un comentario nombra dos como mucho.
  lesser: El comentario señala el defecto más grave de la jugada.
  ordinary: La jugada no es un error, y hay otra más o menos igual de buena.
  book: La jugada es teoría conocida.
  obvious: La jugada no necesita explicación.
  onlyRegains: Solo recupera lo que costaron las últimas jugadas.
  decided: La partida está decidida desde hace tiempo.
  toldBefore: Ya lo ha dicho un comentario anterior.
  otherPlayer: Solo se pidieron comentarios para el otro jugador.
  guarded: La pieza tiene un defensor, y la clave es por qué este no puede recapturar.
  inBetween: La captura funciona como jugada intermedia, antes de recapturar.
  noHelp: El peón ya estaba listo para coronar, y la jugada no le ayuda en nada.
  onlyPawn: Solo abre una línea hacia un peón, de camino a otra cosa.
  unchecked: Ninguna búsqueda lo ha comprobado.
  fades: Ya ha desaparecido cuando la variante se calma.
  unused: El motor no lo aprovecha en su juego.
  unforced: Solo llega tras una jugada que no fuerza nada.
  inBothLines: También ocurre tras la otra jugada.
  notTheCause: Al deshacerlo, la evaluación es casi la misma.
  tooSlight: Vale demasiado poco para el cambio de evaluación.
  tooFine: Es demasiado sutil para el nivel del jugador.
