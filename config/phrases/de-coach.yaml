# German. Model-translated; corrections are welcome.

game:
  sideLines:
    unchecked: Die Nebenvarianten wurden nicht geprüft.
    sound: Die Nebenvarianten wurden geprüft; es fand sich kein Fehler.
    inexact: Die Nebenvarianten wurden geprüft und enthalten nur Ungenauigkeiten.
    faulty: "In den Nebenvarianten solltest du {moves} noch einmal ansehen."
    many: "Die Nebenvarianten enthalten {count} Fehler, darunter zuerst {moves}."
report:
  habits:
    byPawn: durch einen Bauern
    byKnight: durch einen Springer
    byBishop: durch einen Läufer
    byRook: durch einen Turm
    byQueen: durch die Dame
    backRank: auf der Grundreihe
    mateInOne: in einem Zug
    pawnAttack: auf einem Feld, das ein Bauer angreift
    justMoved: auf dem Feld, auf das du gerade gezogen hattest
    justOffered: auf dem Feld, auf das der Gegner gerade gezogen hatte
    threatened: bei einer Drohung, die schon bestand
    guardMoved: nach einem eigenen Zug, der eine Deckung aufgab
    lineOpened: nach einem eigenen Zug, der eine Linie öffnete
    outnumbered: auf einem Feld mit mehr Angreifern als Verteidigern
    backward: mit einem Rückwärtszug als Auftakt
    check: mit einem Schach als Auftakt
    kingsPawn: durch einen Bauernzug am eigenen König
    chased: durch eine Figur, die sich vertreiben ließ
    trade: durch einen Abtausch
    pawnEnding: im Bauernendspiel
    rookEnding: im Turmendspiel
  remedies:
    byKnight: sieh dir jedes Feld an, das ein Springer als Nächstes erreicht, und was er von dort angreift
    backRank: prüfe, ob der König ein Fluchtfeld hat, bevor ein Turm die Grundreihe verlässt
    mateInOne: geh vor deinem Zug jedes Schach durch, für beide Seiten
    pawnAttack: sieh dir vor jedem Zug die Felder an, die gegnerische Bauern angreifen
    justMoved: zähle, wer das neue Feld angreift und wer es deckt, bevor du eine Figur loslässt
    justOffered: frage nach jedem Zug des Gegners zuerst, ob du diesen Stein schlagen kannst
    threatened: frage, was der Gegner droht, bevor du deinen Plan fortsetzt
    guardMoved: frage, was eine Figur oder ein Bauer deckt, bevor du ziehst
    lineOpened: frage, was hinter einer Figur oder einem Bauern steht, bevor du ziehst
    outnumbered: zähle Angreifer und Verteidiger jedes Feldes, auf das beide Seiten zielen
    backward: sieh dir auch an, was deine Figuren rückwärts können
    check: geh vor deinem Zug jedes Schach durch, für beide Seiten
    kingsPawn: lass die Bauern am König stehen, solange du keinen konkreten Grund hast
    chased: "frage vor dem Zug, womit der Gegner die Figur auf ihrem neuen Feld angreifen kann"
    trade: frage vor einem Abtausch, wer danach besser steht
    pawnEnding: übe Schlüsselfelder, Opposition und Bauernrennen
    rookEnding: übe die einfachen Turmendspiele und halte den Turm aktiv
  census:
    unplayed: "Als Freilos, kampflose oder abgebrochene Partie nicht mitgezählt ({count}): {games}."
    duplicates: "Als Dublette nicht mitgezählt ({count}): {games}."
    failed: "Deine Partien, die sich nicht analysieren ließen und fehlen: {count}."
    others: "Partien anderer Spieler, die nicht mitzählen: {count}."
    similar: "Diese Namen darin ähneln deinem: {names}."
    corrected: "Das Brett zeigt ein anderes Ergebnis als die Datei, und das Brett zählt ({count}): {games}."
    unfinished: "Ohne Ergebnis und daher in keiner Bilanz ({count}): {games}."
  repeated:
    position: "In dieser Stellung hast du in {count} Partien fehlgegriffen"
    answer: "Auf {question} hast du in {count} Partien falsch geantwortet"
    way: "Sie entsteht nach {moves}."
    oneWay: "Die Stellungen unterscheiden sich. Eine entsteht nach {moves}."
    always: "Jedes Mal spieltest du {played}."
    sometimes: "In {times} davon spieltest du {played}."
    better: "Besser ist {better}."
    betterThere: "In der gezeigten Stellung ist {better} besser."
  repertoire:
    title: Dein Repertoire
    counts: "Partien, in denen du zuerst abgewichen bist: {player}. In denen der Gegner zuerst abwich: {opponent}. In denen eine vorbereitete Variante endete: {end}."
    player: "Nach {moves} bist du mit {played} abgewichen; vorbereitet war {prepared} ({games})."
    opponent: "Nach {moves} wich der Gegner mit {played} ab; dein Repertoire enthält nur {prepared} ({games})."
    ownStart: "Du hast mit {played} eröffnet, was dein Repertoire nicht abdeckt ({games})."
    theirStart: "Der Gegner eröffnete mit {played}, was dein Repertoire nicht abdeckt ({games})."
    end: "Die Vorbereitung endet nach {moves}, und es folgte {played} ({games})."
    never: "Innerhalb der Vorbereitung beendet oder aus einer fremden Stellung begonnen: {games}."
    own: Wo du abgewichen bist
    uncovered: "Partien, die du mit einem Zug außerhalb deines Repertoires eröffnet hast: {count}."
  progress:
    title: Fortschritt
    periods: "Partien vor dem {date}: {earlier}. Seitdem: {later}."
    undated: "Mangels Datum nicht mitgezählt: {count}."
    empty: Ein Vergleich braucht Partien in beiden Zeiträumen.
    method: Die Zahlen sind Fehler und grobe Fehler je 100 Züge, in Klammern ihre Anzahl. Die Themen zählen wie im Plan. Ein Unterschied, der Zufall sein kann, ist nächsten Monat vielleicht wieder weg.
    before: Vorher
    since: Seitdem
    change: Änderung
    blunders: Nur grobe Fehler
    chance: kann Zufall sein
    same: keine
    unknown: unbekannt
    better: wirklich besser
    worse: wirklich schlechter
  paper:
    before: "Vor {move}"
    after: "Nach {move}"
    end: Die Schlussstellung
    figures: "{side}: Genauigkeit {accuracy}, Fehler {mistakes}, grobe Fehler {blunders}."
    brackets: Ein Zeichen in Klammern stand schon in der Partie.
    exercises: Übungen
    exercisesOf: "Übungen für {name}"
    answers: Lösungen
