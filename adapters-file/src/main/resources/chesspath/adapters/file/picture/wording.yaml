# The words of a worksheet. Save this as UTF-8, change or delete any line, and give it to --wording.
# A sentence may move or leave out what it has in braces.

language: en
title: Chess exercises
title-of-one: Chess exercise
name: Name
blank: "Write each move:"

# The task, where a record has none of its own.
task: "With the {piece} on {from}, {deeds} in as few moves as you can{captures}{safe}."
reach: "reach {squares}"
via: "visit {squares}"
collect-one: collect the star
collect: collect all the stars
capture-black-pawns: capture every black pawn
capture-white-pawns: capture every white pawn
capture-black-pieces: capture every black piece
capture-white-pieces: capture every white piece
but-the-king: "{capture} but the king"
end-on: "end on {squares}"
give-check: give check
comma: ", "
and: " and "
or: " or "
then: ", then "
marked-squares: "{count} marked squares"
one-of-marked-squares: "one of {count} marked squares"
with-captures: ", capturing if you like"
without-captures: ", without capturing"
without-captures-on-the-way: ", without capturing on the way"
safe: ", but never stop where it can be taken"
# The mover's name, as the task needs it. Any other piece can be added.
pieces: {king: king, queen: queen, rook: rook, bishop: bishop, knight: knight, pawn: pawn}

# The key.
key-title: Answer key
key-title-with-title: "{title}: answer key"
key-of-one-move: "1 move: {moves}"
key: "{count} moves: {moves}"
other-routes: "(one of {count} shortest routes)"
many-routes: (one of very many shortest routes)
unknown-routes: (there may be other shortest routes)
too-long: too long to draw
impossible: It cannot be done.
# A piece without a letter gets a list of squares. Any other piece can be added.
letters: {king: K, queen: Q, rook: R, bishop: B, knight: N, pawn: ""}
takes: x
check: "+"
promotes: "="

# On a screen.
how-to-play: Tap or click the square to move to. The arrow keys and Enter work too.
progress: "Solved: {solved} of {count}"
undo: Undo
hint: Hint
try: "Try {square}."
give-up: It cannot be done
can-be-done: It can be done.
solved: Solved!
shorter-way: There is a shorter way.
leads-nowhere: "{square} leads nowhere."
is-it-possible: Can it be done at all?
no-such-move: The piece does not move that way.
blocked: Something is in the way.
over-a-star: The piece must stop on the star first.
wall: "{square} is a wall."
occupied: "The piece on {square} cannot be taken."
attacked: "{square} is attacked by {attackers}."
attacker: "the {piece} on {square}"
attackers: {king: king, queen: queen, rook: rook, bishop: bishop, knight: knight, pawn: pawn}
king-attacked: That leaves your king attacked.
not-played: This one is too large to play here. Solve it on paper.
show-key: Show the answer key
