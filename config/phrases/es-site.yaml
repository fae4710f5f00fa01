# The words of the site. Model-translated.

site:
  tagline: Un motor te dice que una jugada fue mala. kibitzer te dice por qué.
  private: Tus partidas se analizan en este navegador y no se envían a ningún sitio.
  home: Inicio
  language: Idioma
  paste: O pega un PGN, o suelta aquí un archivo
  file: Elegir un archivo
  example: Probar un ejemplo
  account: Tu nombre de usuario o la dirección de una partida
  service: Sitio
  last: Cuántas
  effort: Esfuerzo
  fast: Rápido
  normal: Normal
  deep: Profundo
  review: Revisar
  empty: Primero pega un PGN, elige un archivo o escribe un nombre.
  fetching: Descargando las partidas…
  running: "Partidas por revisar: {count}"
  cancel: Cancelar
  unfinished: Esta revisión se detuvo antes de acabar. Contiene las partidas terminadas.
  getPgn: Descargar el PGN comentado
  getPuzzles: Descargar los ejercicios
  getRejected: Descargar el texto rechazado
  messages: "Avisos ({count})"
  saved: Revisiones anteriores
  gameCount: "Partidas: {count}"
  remove: Borrar
  sure: "¿Borrar la revisión \"{title}\" de este navegador?"
  gone: Esta revisión no está en este navegador. Las revisiones se quedan donde se hicieron; para compartir una, descarga su PGN.
  later: Una versión posterior de kibitzer guardó estas partidas. Recarga la página con conexión para obtenerla.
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
  start: Revisa tus partidas
  addGames: Añadir partidas
  variations: Revisar también las variantes
  halted: "Detenido. Partidas en espera: {count}"
  sureCancel: "¿Descartar las partidas en espera? Las revisadas se quedan."
  retryRun: Reintentar
  close: Cerrar
  myGames: Mis partidas
  today: Hoy
  due: "Errores para practicar hoy: {count}"
  doneToday: "Has terminado por hoy. Habrá más el {date}."
  nothingDue: Ninguno de tus errores sirve aún de ejercicio. Añade más partidas.
  learnt: "Ejercicios intentados: {tried} de {all}. Resueltos a la primera: {learnt}."
  practise: Practicar ahora
  fetchNew: Traer mis partidas nuevas
  latest: Últimas partidas
  allGames: "Todas las partidas ({count})"
  whoAreYou: "Para un plan de entrenamiento: ¿quién eres tú?"
  notMe: No soy yo
  seenAs: "Parece que eres {name}. Si no, cámbialo en «Mis partidas»."
  youAre: "Eres {names}."
  nobody: Di quién eres para tener un plan de entrenamiento y práctica diaria.
  unmatched: Ninguna partida tiene ese nombre. ¿Está escrito como en las partidas?
  changeName: Cambiar
  sayWho: Elegir mi nombre
  namesHint: Marca todos los nombres con los que juegas. No se vuelve a analizar ninguna partida.
  otherName: Otro nombre
  saveNames: Guardar
  leftOut: "La partida {number} ({players}) queda fuera. {cause}"
  cutShort: "La partida {number} ({players}) solo se revisa hasta una jugada incorrecta. {cause}"
  reviewedInPart: "Esta partida solo está revisada hasta una jugada incorrecta, y su descarga es tu texto sin cambios. {cause}"
  notReviewed: "{players} queda fuera. {cause}"
  moreFaulty: "Más partidas con fallos: {count}. Figuran en «Mis partidas»."
  known: "Partidas que ya tenías y no se añaden dos veces: {count}."
  nothingNew: "No hay nada nuevo: ya tienes todas estas partidas."
  keeping: Tus datos
  keptSafely: Tus partidas y tu práctica solo están en este navegador. Expórtalas para cambiar de navegador o como copia.
  keptLoosely: Tus partidas y tus ejercicios solo están en este navegador, que puede borrarlos si le falta espacio. Expórtalos de vez en cuando.
  restoreHint: "¿Exportaste tus partidas desde otro navegador? Importa aquí el archivo."
  export: Exportarlo todo
  import: Importar
  imported: "Archivo importado. Partidas nuevas: {count}."
  savedHint: Se quedan como están. Sus partidas cuentan para tu plan y tu práctica cuando se revisan de nuevo.
  join: Revisar de nuevo para mis partidas
  sureGame: "¿Borrar {title} y sus ejercicios de este navegador?"
  otherLanguage: Parte de esto está escrito en otro idioma.
  translate: Revisar de nuevo en este idioma
  deepen: Revisar de nuevo, más a fondo
  getText: Descargar su texto
  downloads: Descargas
  homework: Ejercicios sobre
  wholePlan: Todo el plan
  anyTheme: Todos los temas
  getSheet: Descargar una hoja para imprimir
  comparisons: Progreso y repertorio
  split: Comparar las partidas de antes y desde
  compare: Comparar
  repertoire: Elegir un repertorio
  repertoireHint: Con un PGN de tus líneas preparadas, los resultados dicen dónde se salió cada partida.
  repertoireIs: "Tu repertorio es {name}."
  dropRepertoire: Dejar de usarlo
  newVersion: Hay una nueva versión de kibitzer.
  update: Cambiar ahora
  offerTitle: Comentarios para tu nivel
  offer: "Con Maia, un modelo de cómo juegan las personas, kibitzer dice qué encontraría alguien de tu Elo, y puedes jugar posiciones hasta el final. Es una descarga de 6 MB desde {host}, una sola vez."
  getNetworks: Descargar Maia
  noThanks: No, gracias
  gotNetworks: Maia ya está aquí, y se usa en las partidas que añadas desde ahora.
  withNetworks: Revisar de nuevo para mi nivel
  playOut: Jugarla
  letSlip: "{name} tenía posición ganadora antes de {move}, y no ganó."
  opponent: Elo del rival
  yourSide: Juegas con
  begin: Empezar
  against: "Contra un jugador de {rating}"
  yourTurn: Te toca.
  theirTurn: Tu rival está pensando…
  answered: "Tu rival ha jugado {move}."
  comments: Comentarios de las últimas jugadas
  takeBack: Deshacer
  stopPlaying: Parar
  youWin: Jaque mate. Has ganado.
  youLose: Jaque mate. Has perdido.
  stalemate: Ahogado, y por tanto tablas.
  repetition: Tablas por repetición.
  fiftyMoves: Tablas por la regla de las cincuenta jugadas.
  noMaterial: Tablas, porque nadie puede dar mate.

faults:
  noPgn: Eso no es una partida. Pega jugadas como «1. e4 e5 2. Cf3» o una partida exportada en PGN. El nombre de usuario va en su propio campo.
  onlyFen: "Eso es una posición, no una partida. Puedes probar jugadas en ella aquí:"
  archive: Eso es un archivo comprimido. Descomprímelo y elige el PGN que contiene.
  guessedEncoding: "El archivo no está en UTF-8 y se lee como {name}. Si los nombres salen mal, guárdalo como UTF-8 en un editor y añádelo de nuevo."
  looseText: "El texto de la línea {line} no es de ninguna partida y se omite."
  variant: "Es una partida de {name}, y kibitzer solo conoce el ajedrez y el Chess960."
  badFen: "«{fen}» no es una posición válida. Copia el FEN de nuevo."
  illegalMove: "{word} no es legal ahí. Revisa esa jugada y las anteriores."
  ambiguousMove: "{word} la pueden hacer dos piezas. Indica cuál, como en Cbd2."
  unreadableMove: "{word} no se puede leer ahí como jugada. Revisa cómo está escrita."
  ambiguousLetters: Sus letras de piezas encajan en dos idiomas. Expórtala con letras inglesas.
  badTag: "La cabecera {word} está mal escrita. Corrígela o quítala."
  brackets: Un paréntesis o una llave no tiene pareja. Revisa sus comentarios y variantes.
  tooLarge: Es demasiado larga para kibitzer. Acórtala.
  laterFormat: La anotó una versión posterior de kibitzer. Recarga la página con conexión.
  unknownWord: "«{word}» en el texto no es una jugada y se conserva como comentario."
  resultSignal: "La última jugada, {word}, es solo la señal del resultado de un tablero electrónico."
  lostRecord: La partida tiene notas antiguas de kibitzer, que ahora aparecen como tuyas.
  doubtfulLetters: Las letras de las piezas encajan en dos idiomas. Comprueba que las jugadas son las correctas.
  twoResults: "La cabecera da el resultado {given} y las jugadas acaban en {counted}, que es lo que cuenta."
  wrongResult: "El resultado figura como {given}, pero el tablero muestra {counted}, que es lo que cuenta."
  badName: "«{name}» no es un nombre de usuario: solo llevan letras, cifras, _ y -."
  badAddress: De esa dirección no se pueden traer partidas. Da la de una partida, un perfil o un estudio de Lichess o chess.com, o descarga allí el PGN y suéltalo aquí.
  noLichessUser: "En Lichess no existe {name}. Revisa el nombre o elige chess.com como sitio."
  noChessComUser: "En chess.com no existe {name}. Revisa el nombre o elige Lichess como sitio."
  closed: "La cuenta de Lichess {name} está cerrada y no se pueden traer sus partidas."
  blocked: "Lichess conoce a {name}, pero no entrega partidas. Descárgalas allí y suelta aquí el archivo."
  noGames: "{name} no tiene partidas allí."
  noGame: Lichess no tiene ninguna partida en esa dirección. Cópiala de nuevo.
  noStudy: Ese estudio es privado o no existe. Ábrelo en Lichess, descarga su PGN y suelta aquí el archivo.
  cutOff: La descarga se cortó. Inténtalo de nuevo.
  badAnswer: La respuesta de chess.com no se puede leer. Inténtalo más tarde.
  needsPlayer: chess.com archiva las partidas por jugador. Trae primero las de tu usuario o pega el PGN de la partida.
  notInArchives: "Esa partida no está entre las de {name}. Pega su PGN."
  partial: No se pudieron traer algunas partidas antiguas. Las nuevas están añadidas; trae el resto más tarde.
  unreachable: "No se puede conectar con {host}. Comprueba tu conexión e inténtalo de nuevo, o descarga allí el PGN y suéltalo aquí."
  busy: "{host} pide una pausa. Inténtalo dentro de un minuto."
  refused: "{host} respondió con el estado {status}. Inténtalo más tarde, o descarga allí el PGN y suéltalo aquí."
  engineMissing: No se pudo cargar el motor de ajedrez. Comprueba tu conexión e inténtalo de nuevo. Tus partidas se conservan.
  engine: El motor de ajedrez se ha detenido. Inténtalo de nuevo. Tus partidas se conservan.
  config: "Los ajustes de este sitio tienen un fallo. Avisa a quien lo administra: {detail}"
  notKept: Este navegador no guarda tus partidas. Permite que este sitio guarde datos, o libera espacio, e inténtalo de nuevo.
  noPuzzles: Ninguna táctica o defensa da aún para un ejercicio así.
  badRepertoire: "Ese archivo no sirve de repertorio: no tiene jugadas o alguna es ilegal. Añádelo como partida para ver dónde."
  badBackup: Esa exportación está dañada y no se importa nada. Exporta de nuevo.
  laterBackup: Esa exportación es de una versión posterior de kibitzer. Recarga la página con conexión.
  other: "Eso no ha funcionado. Si se repite, informa de ello con estas palabras: {detail}"
  noNetworks: "No se pudo descargar Maia de {host}. Comprueba tu conexión e inténtalo de nuevo."
  badNetworks: "Los archivos de {host} no son los publicados de Maia, así que no se usan."
