# German. Model-translated; corrections are welcome.

gates:
  winsNothing: die Variante setzt dadurch matt oder gewinnt Material
  notForcing: unser Zug gibt Schach, droht etwas oder bietet einen Stein an
  pressureElsewhere: unser Zug gibt Schach, bringt diesen Verteidiger neu in Gefahr, oder die Antwort schlägt den gezogenen Stein
  payoffTooLate: jeder unserer Züge bis zur Pointe ist zwingend
  canKeepGuarding: ein Verteidiger, der einer Drohung wich, hatte kein sicheres Feld, um seine Aufgabe weiter zu erfüllen
  stillDefended: wir haben auf dem Schlüsselfeld mindestens so viele Angreifer wie der Gegner Verteidiger
  spareGuard: die Pointe bringt mehr ein als mit dem Verteidiger auf seinem Posten
  justHanging: unser Zug schlägt nicht bloß eine hängende Figur
  attackerLost: die Antwort schlägt den Angreifer nicht
  notWorse: wir haben weniger Material oder uns droht Matt, und wir stehen nicht auf Gewinn
  outranked: dieselbe Antwort ist keine Ablenkung
  fades: es gilt auch noch einige Züge, nachdem die Variante zur Ruhe gekommen ist
  unused: die Engine nutzt es in ihrem Spiel aus
  unforced: die Züge dorthin sind zwingend
  inBothLines: in der Variante des anderen Zuges kommt es nicht dazu
  notTheCause: macht man es rückgängig, kehrt mindestens ein Drittel des Bewertungssprungs zurück
  tooSlight: der Bewertungssprung ist mehr als Rauschen und nicht größer, als so etwas je wert ist
  tooFine: es ist bei dieser Spielstärke von Nutzen

rules:
  mate:
    found: Die Variante endet damit, dass wir mattsetzen.
  hangingPiece:
    found: Unser erster Zug schlägt eine Figur, gedeckt oder nicht, mit einem Abtauschgewinn von mindestens 2, und die Variante führt nicht zum Matt.
    justRecapture: ein Zurückschlagen bringt mindestens 2 mehr, als der Zug davor genommen hat
    givenBack: die Variante behält das gewonnene Material, und wir werden nicht mattgesetzt
  doubleCheck:
    found: Der abziehende Stein und die Figur dahinter geben beide Schach.
  discoveredCheck:
    found: Ein Stein zieht von einer Linie ab, und die Figur dahinter gibt Schach.
  fork:
    found: Ein Stein greift zwei Ziele an (den König, einen Stein, den er mit Vorteil schlagen könnte, oder ein Mattfeld), und eines fällt.
    forkerLost: der gabelnde Stein wird nicht einfach geschlagen
    oneMoveSavesBoth: die Antwort rettet nicht alle Ziele
    winsNothing: die Variante erobert eines der Ziele und behält das Material
    justHanging: das Ziel war nicht ebenso gut sofort zu schlagen
  skewer:
    found: Läufer, Turm oder Dame greift eine Figur an, die ziehen muss, und gewinnt den Stein dahinter, der nicht mehr wert ist als sie.
    winsNothing: der Angreifer schlägt den Stein dahinter, und die Variante behält das Material
  discoveredAttack:
    found: Ein Stein zieht von einer Linie ab, und die Figur dahinter greift den König oder einen Stein an, den sie gewinnen könnte.
    winsNothing: die Figur dahinter erobert ihr Ziel, oder der abziehende Stein nutzt das Tempo
  pin:
    found: Ein Stein ist an den König oder eine wertvollere Figur gefesselt und geht dadurch verloren oder deckt ein Feld nur scheinbar.
    winsNothing: wir gewinnen den gefesselten Stein oder die Figur dahinter, oder wir nutzen ein Feld, das er nur scheinbar deckt
  trappedPiece:
    found: Wir greifen ohne Schach eine Figur an, und sie geht verloren, wohin sie auch zieht.
    canEscape: die Figur hat kein sicheres Feld
    winsNothing: die Variante gewinnt die Figur
  deflection:
    found: Eine Antwort lenkt einen Verteidiger von einem Schlüsselfeld ab, und später schlagen wir dort oder geben dort Schach.
    winsNothing: der Zug auf das Schlüsselfeld schlägt etwas oder ist ein Matt, das dieses Feld braucht
    spareGuard: wich der Verteidiger einer Drohung, bringt das Schlagen mehr ein als mit ihm auf seinem Posten
  overloading:
    found: Ein Verteidiger schlägt auf einem Feld zurück und gibt so ein anderes auf, wo wir dann schlagen oder mattsetzen.
  capturingDefender:
    found: Wir schlagen den unentbehrlichen Verteidiger eines Steins, und gleich darauf schlägt ein anderer unserer Steine diesen Stein.
    spareGuard: das zweite Schlagen bringt mehr ein als mit dem Verteidiger auf dem Brett
  interference:
    found: Ein eigener oder gegnerischer Stein verstellt die Linie zwischen einem Verteidiger und einem Feld, und wir schlagen dort oder setzen dort matt.
    notForcing: unser Zug ist zwingend, oder er verstellt selbst die Linie und bringt den gedeckten Stein in Gefahr
    spareGuard: das Schlagen bringt mehr ein als bei offener Linie
  xRayAttack:
    found: Unsere Figur deckt ein Feld durch eine gegnerische Figur hindurch und schlägt dort zurück, sobald diese dorthin gezogen ist.
  distraction:
    found: Eine Antwort lockt einen Stein weg, der einen Bauern aufhält, eine Linie sperrt oder ein Matt verhindert, und der Bauer wandelt um, die Linie wird genutzt oder das Matt folgt.
    stillDefended: die Umwandlung oder das Schlagen lohnt sich auf diesem Feld
    spareGuard: mit dem Verteidiger auf seinem Posten käme der Bauer nicht ebenso gut durch
  attraction:
    found: König, Dame oder Turm schlägt unseren Stein und wird auf diesem Feld von unserem nächsten Zug angegriffen.
  clearance:
    found: Unser Zug räumt ein Feld oder eine Linie für einen anderen unserer Steine, der gleich darauf davon Gebrauch macht; keine Batterie und kein Abzugsangriff.
    notForcing: unser Zug gibt Schach oder droht etwas, oder der gezogene Stein wird geschlagen
    winsNothing: der Stein, der das Feld nutzt, erzwingt Matt, Umwandlung oder Materialgewinn
  intermezzo:
    found: Der Gegner hat gerade geschlagen oder eine Figur hängen lassen, und wir schlagen erst nach einem anderen Zug zurück.
    notForcing: der Zwischenzug ist zwingend
    winsNothing: die Variante bringt mehr als sofortiges Zurückschlagen, oder ebenso viel, nachdem ein Stein gerettet oder getauscht ist
  underPromotion:
    found: Ein Bauer wird zu Turm, Läufer oder Springer.
    queenWouldDo: eine Dame würde pattsetzen, ins Matt laufen, das Matt oder ein gewinnendes Schach verpassen oder 10 Punkte Gewinnchance kosten
  promotion:
    found: Einer unserer Züge wandelt um; oder ein Bauer auf der siebten Reihe ist nur mit Materialverlust zu stoppen oder hat freien Weg zur Dame.
    takenForFree: der Gegner schlägt den Bauern nicht umsonst
    neverQueens: ein Bauer wandelt um, kostet den Gegner Material oder hat am Ende der Variante freien Weg zur Dame
  mateThreat:
    found: Der Gegner gibt Material, weil jede andere Antwort ein Matt durch Schachs in höchstens drei Zügen erlaubt oder ein zweites Schach, das eine Figur gewinnt.
  tiedDefender:
    found: Wir greifen eine Figur an und gewinnen sie, weil jeder ihrer sicheren Züge ein Matt durch Schachs in höchstens drei Zügen erlaubt oder eine Figur kostet.
  doubleAttack:
    found: Nach einem Zug drohen zwei verschiedene Steine etwas; die Antwort pariert die neue Drohung, und der andere bedrohte Stein fällt.
  desperado:
    found: Auf beiden Seiten ist eine Figur angegriffen. Unsere schlägt und wird geschlagen, dann nehmen wir die gegnerische, was mehr einbringt, als sie sofort zu nehmen.
  simplification:
    found: Wir tauschen die letzten Figuren oder erzwingen ihren Tausch und haben im Bauernendspiel mehr Bauern, den einzigen Freibauern oder den König, der zuerst einen ungedeckten Bauern erreicht.
    winsNothing: die Engine, falls vorhanden, gibt uns mindestens 70 %
  advancedPawn:
    found: Die Variante treibt einen Freibauern voran oder macht ihm den Weg frei, und weder holt ihn der gegnerische König ein, noch hält ihn eine Figur auf; oder er kostet eine Figur.
  kingHunt:
    found: Zwei oder mehr Schachs in Folge enden mit Materialgewinn.
  activeKing:
    found: In einem Endspiel mit höchstens einer Figur pro Seite läuft unser König zu einem Bauern und gewinnt ihn.
  opposition:
    found: Im Bauernendspiel tritt unser König dem gegnerischen mit einem Feld Abstand gegenüber; dieser weicht, und unserer rückt sofort vor.
  sacrifice:
    found: Der Gegner schlägt eine unserer Figuren, und nach dem Abtausch auf ihrem Feld liegen wir um mindestens 2 zurück.
    justTrade: der Abtausch geht nicht gleich auf
    winsNothing: die Variante setzt danach matt, gewinnt Material oder endet in einem rettenden Patt
  zugzwang:
    found: In einem Endspiel mit höchstens einer Figur pro Seite gewinnt unser stiller Zug. Dazu braucht es eine Engine oder die Bewertungen eines Testfalls.
    passingLosesToo: ohne Zugpflicht würde der Gegner die Stellung halten
  perpetualCheck:
    found: Wir geben Schach, bis sich die Stellung wiederholt.
    canEscape: die Engine, falls vorhanden, bestätigt das Remis
  stalemate:
    found: Am Ende der Variante sind wir patt.
    notWorse: wir haben weniger Material
  smotheredMate:
    found: Ein Springer setzt einen König matt, den die eigenen Steine einmauern.
  backRankMate:
    found: Turm oder Dame setzt auf der Grundreihe matt, während dem König die eigenen Steine den Weg nach vorn versperren.
  arabianMate:
    found: Ein Turm setzt den König in der Ecke vom Nachbarfeld aus matt, gedeckt von einem Springer, der auch das Fluchtfeld nimmt.
  anastasiaMate:
    found: Turm oder Dame setzt am Seitenrand matt, während ein Springer die Felder zu beiden Seiten des Steins nimmt, der neben dem König steht.
  hookMate:
    found: Ein Turm setzt vom Nachbarfeld aus matt, gedeckt von einem Springer, der beim König steht und von einem Bauern gedeckt ist.
  bodenMate:
    found: Zwei Läufer setzen auf sich kreuzenden Diagonalen matt.
  doubleBishopMate:
    found: Zwei Läufer setzen von derselben Seite auf benachbarten Diagonalen matt.
  dovetailMate:
    found: Die Dame setzt allein vom diagonalen Nachbarfeld aus matt, und auf den zwei Feldern, die sie nicht beherrscht, stehen eigene Steine des Königs.
  swallowstailMate:
    found: Die Dame setzt direkt vor dem König matt, und schräg hinter ihm stehen seine eigenen Steine, mit einer Lücke dazwischen.
  killBoxMate:
    found: Ein Turm und die Dame, die ihn deckt, stehen in gegenüberliegenden Ecken eines Kastens aus drei mal drei Feldern, und darin ist der König matt.
  triangleMate:
    found: Dame und Turm stehen zwei Felder auseinander, beide schräg neben dem König.
  blindSwineMate:
    found: Zwei Türme stehen Seite an Seite, beide neben dem König, und setzen ihn gemeinsam matt.
  vukovicMate:
    found: Ein gedeckter Turm setzt direkt vor dem König matt, und ein Springer hinter dem Turm nimmt die Felder zu beiden Seiten des Königs.
  operaMate:
    found: Ein Turm setzt vom Nachbarfeld aus matt, gedeckt von einem Läufer.
  pillsburysMate:
    found: Ein Turm setzt matt, und ein Läufer, der nicht zu seiner Deckung dient, nimmt das Fluchtfeld.
  morphysMate:
    found: Ein Läufer setzt einen König matt, den ein Turm einsperrt.
  balestraMate:
    found: Ein Läufer setzt den König am Rand matt, und die Dame nimmt ihm aus der Nähe alle übrigen Felder.
  cornerMate:
    found: Ein Springer setzt einen König matt, den Turm oder Dame am Rand einsperrt.
  epauletteMate:
    found: Dame oder Turm setzt von vorn matt, und an beiden Schultern des Königs stehen Steine. Ein Kommentar nennt den Namen nur, wenn es dessen eigene sind.
  king:
    found: Ein König verliert seinen Bauernschutz, das Rochaderecht oder einen Verteidiger, oder Angreifer sammeln sich, solange genug Material für einen Angriff bleibt.
  pieces:
    found: Eine Figur droht etwas oder gewinnt oder verliert Zeit, ein Feld oder eine Linie; oder ein Tausch nützt einer Seite.
  pawns:
    found: Ein Bauer wird zum Freibauern oder wird aufgehalten, ein Feld wird aufgegeben, die Struktur geschwächt oder das Zentrum besetzt oder geöffnet.
  ending:
    found: Ein Bauernrennen, das Quadrat des Bauern, die Opposition, ein aktiver König oder Turm, der falsche Läufer oder der letzte Tausch entscheidet ein Endspiel.
  rule:
    found: Stellungswiederholung, Fünfzig-Züge-Regel, Patt oder zu wenig Material rettet der Seite, die schlechter stand, das Remis.
  opening:
    found: Der Zug läuft in eine namentlich bekannte Falle oder verlässt eine benannte Variante, der der bessere Zug folgt.

unsaid:
  noGain: Die beste Verteidigung verliert auf Dauer kein Material.
  notForced: Der Gewinn lässt der Gegenseite zu viele freie Züge, um als erzwungen zu gelten.
  unconfirmed: Eine andere Suche oder eine andere gute Verteidigung bestätigt den Gewinn nicht.
  noDifference: Der andere Zug gewinnt oder verliert ebenso viel.
  tooSmall: Der Materialgewinn ist zu klein, um den Sprung der Bewertung zu erklären.
  notBorneOut: Die Bewertung bestätigt den Materialgewinn nicht.
  replyHolds: Es zeigt sich erst nach einer Antwort, die nichts verliert.
  incidental: Es trifft auf die Variante zu, erklärt aber nichts.
  superseded: An seiner Stelle steht eine genauere Beschreibung desselben Zuges.
  justTakes: Das erste Schlagen gewinnt allein schon ebenso viel.
  afterFreeMove: Es kommt erst nach einem Zug, der der Gegenseite freie Wahl lässt.
  despair: Es kommt erst, nachdem der Verlierer Material verschenkt hat.
  smallPart: Es macht zu wenig von dem aus, was die Variante gewinnt.
  outranked: Eine andere Idee geht vor, und ein Kommentar nennt höchstens zwei.
  lesser: Der Kommentar nennt den größeren Mangel des Zuges.
  ordinary: Der Zug ist kein Fehler, und ein anderer ist etwa gleich gut.
  book: Der Zug ist bekannte Theorie.
  obvious: Der Zug braucht keine Erklärung.
  onlyRegains: Es holt nur zurück, was die letzten Züge gekostet haben.
  decided: Die Partie ist längst entschieden.
  toldBefore: Ein früherer Kommentar hat es schon gesagt.
  otherPlayer: Kommentare waren nur für den anderen Spieler verlangt.
  guarded: Die Figur ist gedeckt, und die Pointe ist, warum der Verteidiger nicht zurückschlagen kann.
  inBetween: Das Schlagen dient als Zwischenzug vor dem Zurückschlagen.
  noHelp: Der Bauer stand schon zur Umwandlung bereit, und der Zug trägt nichts dazu bei.
  onlyPawn: Es öffnet nur nebenbei eine Linie auf einen Bauern.
  unchecked: Keine Suche hat es geprüft.
  fades: Es ist wieder verschwunden, wenn die Variante zur Ruhe gekommen ist.
  unused: Die Engine macht in ihrem Spiel nichts daraus.
  unforced: Es kommt erst nach einem Zug, der nichts erzwingt.
  inBothLines: Es kommt auch nach dem anderen Zug dazu.
  notTheCause: Macht man es rückgängig, bleibt die Bewertung fast gleich.
  tooSlight: Es ist zu wenig wert für den Sprung der Bewertung.
  tooFine: Es ist für diese Spielstärke zu fein.
