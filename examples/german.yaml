# For --wording: a worksheet in German.
language: de
title: Schachaufgaben
title-of-one: Schachaufgabe
name: Name
blank: "Notiere jeden Zug:"
task: "Ziehe mit {piece} auf {from} so selten wie möglich: {deeds}{captures}{safe}."
reach: "Erreiche {squares}"
via: "Besuche {squares}"
collect-one: Sammle den Stern ein
collect: Sammle alle Sterne ein
capture-black-pawns: Schlage alle schwarzen Bauern
capture-white-pawns: Schlage alle weißen Bauern
capture-black-pieces: Schlage alle schwarzen Steine
capture-white-pieces: Schlage alle weißen Steine
but-the-king: "{capture} außer dem König"
end-on: "Bleibe auf {squares} stehen"
give-check: Gib Schach
comma: ". "
and: ". "
or: " oder "
then: ", dann "
marked-squares: "{count} markierte Felder"
one-of-marked-squares: "eines von {count} markierten Feldern"
with-captures: ". Du darfst schlagen"
without-captures: ". Du darfst nicht schlagen"
without-captures-on-the-way: ". Unterwegs darfst du nicht schlagen"
safe: ". Meide angegriffene Felder"
pieces: {king: dem König, queen: der Dame, rook: dem Turm, bishop: dem Läufer, knight: dem Springer, pawn: dem Bauern}
key-title: Lösungen
key-title-with-title: "{title}: Lösungen"
key-of-one-move: "1 Zug: {moves}"
key: "{count} Züge: {moves}"
other-routes: "(einer von {count} kürzesten Wegen)"
many-routes: (einer von sehr vielen kürzesten Wegen)
unknown-routes: (es kann weitere kürzeste Wege geben)
too-long: zu lang zum Zeichnen
impossible: Es geht nicht.
letters: {king: K, queen: D, rook: T, bishop: L, knight: S}
how-to-play: Tippe oder klicke auf das Zielfeld. Pfeiltasten und Eingabetaste gehen auch.
progress: "Gelöst: {solved} von {count}"
undo: Zurück
hint: Tipp
try: "Versuche {square}."
give-up: Es geht nicht
can-be-done: Doch, es geht.
solved: Gelöst!
shorter-way: Es gibt einen kürzeren Weg.
leads-nowhere: "{square} führt nicht zum Ziel."
is-it-possible: Geht es überhaupt?
no-such-move: So zieht die Figur nicht.
blocked: Etwas steht im Weg.
over-a-star: Die Figur muss erst auf dem Stern halten.
wall: "{square} ist eine Mauer."
occupied: "Der Stein auf {square} darf nicht geschlagen werden."
attacked: "{square} wird angegriffen: {attackers}."
attacker: "{piece} auf {square}"
attackers: {king: König, queen: Dame, rook: Turm, bishop: Läufer, knight: Springer, pawn: Bauer}
king-attacked: Dann steht dein König im Schach.
not-played: Diese Aufgabe ist zu groß zum Spielen. Löse sie auf Papier.
show-key: Lösungen zeigen
