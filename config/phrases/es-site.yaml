# The words of the site. Model-translated.

site:
  tagline: Un motor te dice que una jugada fue mala. kibitzer te dice por qué.
  private: Tus partidas se analizan en este navegador y no se envían a ningún sitio.
  home: Inicio
  language: Idioma
  paste: Pega un PGN o suelta aquí un archivo
  file: Elegir un archivo
  example: Probar un ejemplo
  account: O un nombre de usuario, o la dirección de una partida
  service: Sitio
  last: Últimas partidas
  player: Tu nombre en las partidas, para un plan de entrenamiento
  effort: Esfuerzo
  fast: Rápido
  normal: Normal
  deep: Profundo
  review: Revisar
  empty: Primero pega un PGN, elige un archivo o escribe un nombre.
  pasted: el texto pegado
  fetching: Descargando las partidas…
  running: "Revisando la partida {number} de {count}…"
  setting: "Buscando ejercicios en la partida {number} de {count}…"
  cancel: Cancelar
  unfinished: Esta revisión se detuvo antes de acabar. Contiene las partidas terminadas.
  getPgn: Descargar el PGN comentado
  getPuzzles: Descargar los ejercicios
  getRejected: Descargar el texto rechazado
  noPuzzles: Ninguna táctica ni defensa omitida da un ejercicio en estas partidas.
  messages: "Avisos ({count})"
  saved: Tus revisiones
  gameCount: "Partidas: {count}"
  remove: Borrar
  sure: "¿Borrar la revisión \"{title}\" de este navegador?"
  gone: Esta revisión no está en este navegador. Las revisiones se quedan donde se hicieron; para compartir una, descarga su PGN.
  later: Una versión posterior de kibitzer hizo esta revisión. Recarga la página con conexión para obtenerla.
  notKept: "Este navegador no guarda la revisión ({cause}). Descarga su PGN antes de salir."
  unreachable: "No se puede conectar con {host}. Comprueba tu conexión y vuelve a intentarlo, o descarga allí el PGN y suéltalo aquí."
  busy: "{host} pide una pausa. Vuelve a intentarlo en un minuto."
  refused: "{host} respondió con el estado {status}. Inténtalo más tarde, o descarga allí el PGN y suéltalo aquí."
  whose: 'chess.com archiva las partidas por jugador. Escribe el nombre de usuario de un bando en "{field}".'
  yourMoves: Tus jugadas
  moveHint: Haz cualquier jugada en el tablero para saber qué permite o deja pasar.
  bestMove: "{move} es la mejor jugada ({score})."
  matingMove: "{move} es mate."
  fineMove: "{move} es correcta ({score}). El motor jugaría {best}."
  weakerMove: "{move} es algo más débil ({score}) que {best}."
  label: Comprobar una etiqueta
  labelHint: "¿Es esa jugada de verdad una horquilla, una clavada o una desviación? Da una posición y una jugada, o hazla en el tablero."
  fen: Posición (FEN)
  previous: Una jugada previa (opcional)
  line: La jugada, o una variante
  motif: Motivo
  anyMotif: Lo que haya
  check: Comprobar
  rule: La regla, paso a paso
  nothing: No se encuentra ningún motivo.
  passed: Superada
  failed: No superada
  skipped: Omitida
  others: También en esta variante
  shareHint: La dirección de esta página contiene toda la pregunta. Envíala como informe.
  licences: Licencias
  sources: Código fuente
