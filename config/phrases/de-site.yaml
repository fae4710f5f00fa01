# The words of the site. Model-translated.

site:
  tagline: Eine Engine sagt dir, dass ein Zug schlecht war. kibitzer sagt warum.
  private: Deine Partien werden in diesem Browser analysiert und nirgendwohin gesendet.
  home: Start
  language: Sprache
  paste: PGN einfügen oder eine Datei hier ablegen
  file: Datei wählen
  example: Beispiel ausprobieren
  account: Oder ein Benutzername oder die Adresse einer Partie
  service: Seite
  last: Letzte Partien
  player: Dein Name in den Partien, für einen Trainingsplan
  effort: Aufwand
  fast: Schnell
  normal: Normal
  deep: Tief
  review: Analysieren
  empty: Füge zuerst eine PGN ein, wähle eine Datei oder gib einen Namen ein.
  pasted: der eingefügte Text
  fetching: Die Partien werden geladen…
  running: "Partie {number} von {count} wird analysiert…"
  setting: "Suche Aufgaben in Partie {number} von {count}…"
  cancel: Abbrechen
  unfinished: Diese Analyse wurde vorzeitig beendet. Sie enthält die fertigen Partien.
  getPgn: Kommentierte PGN herunterladen
  getPuzzles: Aufgaben herunterladen
  getRejected: Abgelehnten Text herunterladen
  noPuzzles: Keine verpasste Taktik oder Verteidigung ergibt in diesen Partien eine Aufgabe.
  messages: "Warnungen ({count})"
  saved: Deine Analysen
  gameCount: "Partien: {count}"
  remove: Löschen
  sure: "Die Analyse \"{title}\" aus diesem Browser löschen?"
  gone: Diese Analyse ist nicht in diesem Browser. Analysen bleiben, wo sie entstanden sind; zum Teilen lade die PGN herunter.
  later: Eine neuere Version von kibitzer hat diese Analyse erstellt. Lade die Seite online neu, um sie zu erhalten.
  notKept: "Dieser Browser speichert die Analyse nicht ({cause}). Lade die PGN herunter, bevor du gehst."
  unreachable: "{host} ist nicht erreichbar. Prüfe deine Verbindung und versuche es erneut, oder lade die PGN dort herunter und lege sie hier ab."
  busy: "{host} bittet um eine Pause. Versuche es in einer Minute erneut."
  refused: "{host} antwortete mit Status {status}. Versuche es später erneut, oder lade die PGN dort herunter und lege sie hier ab."
  whose: 'chess.com ordnet Partien nach Spielern. Gib den Benutzernamen einer Seite unter "{field}" ein.'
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
