# Spanish. Model-translated; corrections are welcome.

game:
  sideLines:
    unchecked: No se revisaron las variantes.
    sound: Se revisaron las variantes y no se halló ningún error.
    inexact: Se revisaron las variantes y solo contienen imprecisiones.
    faulty: "En las variantes, revisa {moves} de nuevo."
    many: "Las variantes tienen {count} errores, con {moves} en primer lugar."
report:
  habits:
    byPawn: de peón
    byKnight: de caballo
    byBishop: de alfil
    byRook: de torre
    byQueen: de dama
    backRank: en la última fila
    mateInOne: en una jugada
    pawnAttack: en una casilla atacada por un peón
    justMoved: en la casilla a la que acababas de mover
    justOffered: en la casilla a la que el rival acababa de mover
    threatened: con la amenaza ya sobre el tablero
    guardMoved: tras quitar tú mismo una defensa
    lineOpened: tras abrir tú mismo una línea
    outnumbered: en una casilla con más atacantes que defensores
    backward: empezando con una jugada hacia atrás
    check: empezando con un jaque
    kingsPawn: al mover un peón junto a tu rey
    chased: al poner una pieza donde la expulsan
    trade: al iniciar un cambio
    pawnEnding: en un final de peones
    rookEnding: en un final de torres
  remedies:
    byKnight: mira cada casilla a la que puede saltar un caballo y qué atacaría desde allí
    backRank: antes de que una torre deje la última fila, mira si el rey tiene casilla de escape
    mateInOne: antes de mover, repasa todos los jaques de ambos bandos
    pawnAttack: antes de cada jugada, mira las casillas que atacan los peones rivales
    justMoved: antes de soltar una pieza, cuenta quién ataca y quién defiende su nueva casilla
    justOffered: tras cada jugada del rival, pregúntate primero si puedes capturar lo que ha movido
    threatened: antes de seguir con tu plan, pregúntate qué amenaza el rival
    guardMoved: antes de mover una pieza o un peón, pregúntate qué defiende
    lineOpened: antes de mover una pieza o un peón, mira qué hay detrás
    outnumbered: cuenta los atacantes y los defensores de cada casilla en disputa
    backward: mira también lo que pueden hacer tus piezas hacia atrás
    check: antes de mover, repasa todos los jaques de ambos bandos
    kingsPawn: no muevas los peones de tu rey sin un motivo concreto
    chased: antes de colocar una pieza, pregúntate qué puede atacarla allí
    trade: antes de un cambio, pregúntate quién queda mejor después
    pawnEnding: estudia las casillas clave, la oposición y las carreras de peones
    rookEnding: estudia los finales básicos de torre y mantén la torre activa
  census:
    unplayed: "Fuera de las cifras por descanso, incomparecencia o anulación ({count}): {games}."
    duplicates: "Fuera de las cifras por estar repetidas ({count}): {games}."
    failed: "Partidas tuyas que no se pudieron revisar y quedan fuera: {count}."
    others: "Partidas de otros jugadores, que quedan fuera: {count}."
    similar: "Estos nombres de esas partidas se parecen al tuyo: {names}."
    corrected: "El tablero muestra otro resultado que el archivo, y cuenta el tablero ({count}): {games}."
    unfinished: "Sin resultado, y por tanto fuera de la puntuación ({count}): {games}."
  repeated:
    position: "Te equivocaste en esta posición en {count} partidas"
    answer: "Respondiste mal a {question} en {count} partidas"
    way: "Surge tras {moves}."
    oneWay: "Las posiciones difieren. Una surge tras {moves}."
    always: "Siempre jugaste {played}."
    sometimes: "En {times} de ellas jugaste {played}."
    better: "Es mejor {better}."
    betterThere: "En la posición del diagrama es mejor {better}."
  repertoire:
    title: Tu repertorio
    counts: "Partidas en las que te saliste primero: {player}. En las que se salió el rival: {opponent}. En las que se acabó la línea preparada: {end}."
    player: "Tras {moves} te saliste con {played}; tenías preparado {prepared} ({games})."
    opponent: "Tras {moves} el rival se salió con {played}; solo recoge {prepared} ({games})."
    ownStart: "Abriste con {played}, que no recoge ({games})."
    theirStart: "El rival abrió con {played}, que no recoge ({games})."
    end: "La línea preparada acaba tras {moves}, y siguió {played} ({games})."
    never: "Acabaron dentro de lo preparado o empezaron en otra posición: {games}."
    own: Donde te saliste
    uncovered: "Partidas que abriste con una jugada que no recoge: {count}."
  progress:
    title: Progreso
    periods: "Partidas antes del {date}: {earlier}. Desde entonces: {later}."
    undated: "Fuera por falta de fecha: {count}."
    empty: No hay nada que comparar hasta que haya partidas en ambos periodos.
    method: Las cifras son errores y errores graves por cada 100 jugadas, con su número entre paréntesis. Los temas cuentan como en el plan. Una diferencia que puede ser azar quizá desaparezca el mes que viene.
    before: Antes
    since: Después
    change: Cambio
    blunders: Solo errores graves
    chance: puede ser azar
    same: ninguno
    unknown: no se sabe
    better: mejora real
    worse: empeora de verdad
  paper:
    before: "Antes de {move}"
    after: "Tras {move}"
    end: La posición final
    figures: "{side}: precisión {accuracy}, errores {mistakes}, errores graves {blunders}."
    brackets: Un signo entre paréntesis ya venía en la partida.
    exercises: Ejercicios
    exercisesOf: "Ejercicios para {name}"
    answers: Soluciones
