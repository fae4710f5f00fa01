# The words of the site. Model-translated.

site:
  tagline: Eine Engine sagt dir, dass ein Zug schlecht war. kibitzer sagt warum.
  private: Deine Partien werden in diesem Browser analysiert und nirgendwohin gesendet.
  home: Start
  language: Sprache
  paste: Oder füge PGN ein oder lege eine Datei hier ab
  file: Datei wählen
  example: Beispiel ausprobieren
  account: Dein Benutzername oder die Adresse einer Partie
  service: Seite
  last: Wie viele
  effort: Aufwand
  fast: Schnell
  normal: Normal
  deep: Tief
  review: Analysieren
  empty: Füge zuerst eine PGN ein, wähle eine Datei oder gib einen Namen ein.
  fetching: Die Partien werden geladen…
  running: "Noch zu analysieren: {count}"
  cancel: Abbrechen
  unfinished: Diese Analyse wurde vorzeitig beendet. Sie enthält die fertigen Partien.
  getPgn: Kommentierte PGN herunterladen
  getPuzzles: Aufgaben herunterladen
  getRejected: Abgelehnten Text herunterladen
  messages: "Warnungen ({count})"
  saved: Frühere Analysen
  gameCount: "Partien: {count}"
  remove: Löschen
  sure: "Die Analyse \"{title}\" aus diesem Browser löschen?"
  gone: Diese Analyse ist nicht in diesem Browser. Analysen bleiben, wo sie entstanden sind; zum Teilen lade die PGN herunter.
  later: Eine neuere Version von kibitzer hat diese Partien gespeichert. Lade die Seite online neu, um sie zu bekommen.
  yourMoves: Deine Züge
  moveHint: Mache einen beliebigen Zug auf dem Brett und erfahre, was er erlaubt oder verpasst.
  bestMove: "{move} ist der beste Zug ({score})."
  matingMove: "{move} ist Matt."
  fineMove: "{move} ist in Ordnung ({score}). Die Engine würde {best} spielen."
  weakerMove: "{move} ist etwas schwächer ({score}) als {best}."
  label: Motiv prüfen
  labelHint: Ist der Zug wirklich eine Gabel, eine Fesselung oder eine Ablenkung? Gib eine Stellung und einen Zug an, oder ziehe auf dem Brett.
  fen: Stellung (FEN)
  previous: Ein Zug davor (optional)
  line: Der Zug oder eine Variante
  motif: Motiv
  anyMotif: Was auch immer da ist
  check: Prüfen
  rule: Die Regel, Schritt für Schritt
  nothing: Kein Motiv gefunden.
  passed: Bestanden
  failed: Nicht bestanden
  skipped: Übersprungen
  others: Außerdem in dieser Variante
  shareHint: Die Adresse dieser Seite enthält die ganze Frage. Sende sie als deinen Bericht.
  licences: Lizenzen
  sources: Quelltext
  start: Analysiere deine Partien
  addGames: Partien hinzufügen
  variations: Auch die Nebenvarianten prüfen
  halted: "Angehalten. Es warten: {count}"
  sureCancel: Die wartenden Partien verwerfen? Die analysierten bleiben.
  retryRun: Noch einmal versuchen
  close: Schließen
  myGames: Meine Partien
  today: Heute
  due: "Heute zu übende Fehler: {count}"
  doneToday: "Für heute bist du fertig. Weiter geht es am {date}."
  nothingDue: Noch taugt keiner deiner Fehler als Übung. Füge mehr Partien hinzu.
  learnt: "Versuchte Übungen: {tried} von {all}. Auf Anhieb gefunden: {learnt}."
  practise: Jetzt üben
  fetchNew: Meine neuen Partien holen
  latest: Neueste Partien
  allGames: "Alle Partien ({count})"
  whoAreYou: "Für einen Trainingsplan: Wer davon bist du?"
  notMe: Nicht ich
  seenAs: "Du bist wohl {name}. Falls nicht, ändere das unter „Meine Partien“."
  youAre: "Du bist {names}."
  nobody: Sag, wer du bist, und du bekommst einen Trainingsplan und tägliche Übungen.
  unmatched: In keiner Partie steht dieser Name. Ist er so geschrieben wie dort?
  changeName: Ändern
  sayWho: Meinen Namen wählen
  namesHint: Kreuze jeden Namen an, unter dem du spielst. Keine Partie wird neu analysiert.
  otherName: Ein anderer Name
  saveNames: Speichern
  leftOut: "Partie {number} ({players}) fehlt. {cause}"
  cutShort: "Partie {number} ({players}) wird nur bis zu einem fehlerhaften Zug analysiert. {cause}"
  reviewedInPart: "Diese Partie ist nur bis zu einem fehlerhaften Zug analysiert; der Download ist dein unveränderter Text. {cause}"
  notReviewed: "{players} fehlt. {cause}"
  moreFaulty: "Weitere fehlerhafte Partien: {count}. Sie stehen unter „Meine Partien“."
  known: "Partien, die du schon hattest und die nicht doppelt aufgenommen werden: {count}."
  nothingNew: "Nichts Neues: Du hast alle diese Partien schon."
  keeping: Deine Daten
  keptSafely: Deine Partien und Übungen liegen nur in diesem Browser. Exportiere sie für einen Umzug oder als Sicherung.
  keptLoosely: Deine Partien und Übungen liegen nur in diesem Browser, und er kann sie löschen, wenn der Platz knapp wird. Exportiere sie ab und zu.
  restoreHint: Hast du deine Partien aus einem anderen Browser exportiert? Importiere die Datei hier.
  export: Alles exportieren
  import: Importieren
  imported: "Die Datei ist importiert. Neue Partien: {count}."
  savedHint: Sie bleiben, wie sie sind. Ihre Partien zählen für Plan und Übungen, sobald sie neu analysiert sind.
  join: Für meine Partien neu analysieren
  sureGame: "{title} samt Übungen aus diesem Browser löschen?"
  otherLanguage: Ein Teil davon ist in einer anderen Sprache geschrieben.
  translate: In dieser Sprache neu analysieren
  deepen: Gründlicher neu analysieren
  getText: Text herunterladen
  downloads: Downloads
  homework: Übungen zu
  wholePlan: Der ganze Plan
  anyTheme: Alle Themen
  getSheet: Blatt zum Drucken herunterladen
  comparisons: Fortschritt und Repertoire
  split: Partien vor und seit diesem Tag vergleichen
  compare: Vergleichen
  repertoire: Repertoire wählen
  repertoireHint: Mit einem PGN deiner Vorbereitung zeigt die Bilanz, wo jede Partie davon abwich.
  repertoireIs: "Dein Repertoire ist {name}."
  dropRepertoire: Nicht mehr verwenden
  newVersion: Eine neue Version von kibitzer ist bereit.
  update: Jetzt wechseln
  offerTitle: Kommentare für deine Spielstärke
  offer: "Mit Maia, einem Modell menschlichen Spiels, sagt kibitzer, was jemand mit deiner Wertung finden würde, und du kannst Stellungen ausspielen. Dafür werden einmal 6 MB von {host} geladen."
  getNetworks: Maia laden
  noThanks: Nein, danke
  gotNetworks: Maia ist geladen und gilt für die Partien, die du von jetzt an hinzufügst.
  withNetworks: Für meine Spielstärke neu analysieren
  playOut: Ausspielen
  letSlip: "{name} stand vor {move} auf Gewinn und hat nicht gewonnen."
  opponent: Wertung des Gegners
  yourSide: Du spielst
  begin: Los
  against: "Gegen einen Spieler mit {rating}"
  yourTurn: Du bist am Zug.
  theirTurn: Dein Gegner denkt nach…
  answered: "Dein Gegner hat {move} gespielt."
  comments: Kommentare zu den letzten Zügen
  takeBack: Zug zurücknehmen
  stopPlaying: Aufhören
  youWin: Matt. Du hast gewonnen.
  youLose: Matt. Du hast verloren.
  stalemate: Patt, also remis.
  repetition: Remis durch Stellungswiederholung.
  fiftyMoves: Remis nach der 50-Züge-Regel.
  noMaterial: Remis, denn keine Seite kann mattsetzen.

faults:
  noPgn: Das ist keine Schachpartie. Füge Züge wie „1. e4 e5 2. Sf3“ oder eine als PGN exportierte Partie ein. Ein Benutzername gehört in das Feld dafür.
  onlyFen: "Das ist eine einzelne Stellung, keine Partie. Züge darin kannst du hier ausprobieren:"
  archive: Das ist ein Archiv. Entpacke es und wähle die PGN-Datei darin.
  guessedEncoding: "Die Datei ist nicht in UTF-8 und wird als {name} gelesen. Sehen Namen falsch aus, speichere sie in einem Editor als UTF-8 und füge sie neu hinzu."
  looseText: "Der Text in Zeile {line} gehört zu keiner Partie und wird übergangen."
  variant: "Diese Partie wurde in der Variante {name} gespielt; kibitzer kennt nur Schach und Schach960."
  badFen: "„{fen}“ ist keine gültige Stellung. Kopiere die FEN noch einmal."
  illegalMove: "{word} ist dort nicht möglich. Prüfe diesen Zug und die Züge davor."
  ambiguousMove: "{word} könnten zwei Figuren ziehen. Gib an, welche, wie in Sbd2."
  unreadableMove: "{word} lässt sich dort nicht als Zug lesen. Prüfe die Schreibweise."
  ambiguousLetters: Ihre Figurenbuchstaben passen zu zwei Sprachen. Exportiere sie mit englischen Buchstaben.
  badTag: "Die Kopfzeile {word} ist fehlerhaft. Korrigiere oder entferne sie."
  brackets: Einer Klammer darin fehlt ihr Gegenstück. Prüfe Kommentare und Varianten.
  tooLarge: Das ist zu lang für kibitzer. Kürze es.
  laterFormat: Eine neuere Version von kibitzer hat sie kommentiert. Lade die Seite online neu.
  unknownWord: "„{word}“ im Text ist kein Zug und bleibt als Kommentar erhalten."
  resultSignal: "Der letzte Zug, {word}, ist nur das Ergebnissignal eines elektronischen Bretts."
  lostRecord: Die Partie enthält ältere Anmerkungen von kibitzer, die nun als deine erscheinen.
  doubtfulLetters: Die Figurenbuchstaben passen zu zwei Sprachen. Prüfe, ob die Züge stimmen.
  twoResults: "Der Kopf nennt {given} als Ergebnis, die Züge enden mit {counted}, und das zählt."
  wrongResult: "Als Ergebnis steht {given}, aber das Brett zeigt {counted}, und das zählt."
  badName: "„{name}“ ist kein Benutzername: Der hat nur Buchstaben, Ziffern, _ und -."
  badAddress: Von dieser Adresse lassen sich keine Partien holen. Nenne die einer Partie, eines Profils oder einer Studie auf Lichess oder chess.com, oder lade dort das PGN herunter und lege es hier ab.
  noLichessUser: "Auf Lichess gibt es {name} nicht. Prüfe die Schreibweise oder wähle chess.com als Seite."
  noChessComUser: "Auf chess.com gibt es {name} nicht. Prüfe die Schreibweise oder wähle Lichess als Seite."
  closed: "Das Lichess-Konto {name} ist geschlossen; seine Partien lassen sich nicht holen."
  blocked: "Lichess kennt {name}, gibt aber keine Partien heraus. Lade sie dort herunter und lege die Datei hier ab."
  noGames: "{name} hat dort keine Partien."
  noGame: Lichess hat unter dieser Adresse keine Partie. Kopiere sie noch einmal.
  noStudy: Diese Studie ist privat oder existiert nicht. Öffne sie auf Lichess, lade ihr PGN herunter und lege die Datei hier ab.
  cutOff: Der Download brach ab. Versuche es noch einmal.
  badAnswer: Die Antwort von chess.com lässt sich nicht lesen. Versuche es später noch einmal.
  needsPlayer: "chess.com ordnet Partien nach Spielern. Hole zuerst deine Partien über deinen Benutzernamen oder füge das PGN der Partie ein."
  notInArchives: "Diese Partie ist nicht unter denen von {name}. Füge stattdessen ihr PGN ein."
  partial: Einige ältere Partien ließen sich nicht holen. Die neueren sind aufgenommen; hole den Rest später.
  unreachable: "{host} ist nicht erreichbar. Prüfe deine Verbindung und versuche es noch einmal, oder lade dort das PGN herunter und lege es hier ab."
  busy: "{host} bittet um eine Pause. Versuche es in einer Minute noch einmal."
  refused: "{host} antwortete mit Status {status}. Versuche es später, oder lade dort das PGN herunter und lege es hier ab."
  engineMissing: Die Schach-Engine ließ sich nicht laden. Prüfe deine Verbindung und versuche es noch einmal. Deine Partien bleiben erhalten.
  engine: Die Schach-Engine hat angehalten. Versuche es noch einmal. Deine Partien bleiben erhalten.
  config: "Die Einstellungen dieser Seite sind fehlerhaft. Sag es ihrem Betreiber: {detail}"
  notKept: Dieser Browser speichert deine Partien nicht. Erlaube dieser Seite, Daten zu speichern, oder schaffe Platz, und versuche es noch einmal.
  noPuzzles: Noch ergibt keine verpasste Taktik oder Verteidigung eine solche Übung.
  badRepertoire: "Diese Datei taugt nicht als Repertoire: Sie hat keine Züge oder einen unmöglichen. Füge sie als Partie hinzu, um die Stelle zu sehen."
  badBackup: Dieser Export ist beschädigt; nichts davon wurde importiert. Exportiere noch einmal.
  laterBackup: Eine neuere Version von kibitzer hat diesen Export erstellt. Lade die Seite online neu.
  other: "Das hat nicht geklappt. Passiert es wieder, melde es bitte mit diesem Wortlaut: {detail}"
  noNetworks: "Maia ließ sich nicht von {host} laden. Prüfe deine Verbindung und versuche es noch einmal."
  badNetworks: "Die Dateien von {host} sind nicht die veröffentlichten von Maia und werden nicht verwendet."
