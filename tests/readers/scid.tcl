# Imports a PGN file into Scid and prints it back, after any complaints on standard error.

fconfigure stdout -encoding utf-8
set base [sc_base create MEMORY scratch]
lassign [sc_base import $base [lindex $argv 0]] count complaints
puts -nonewline stderr $complaints
for {set game 1} {$game <= $count} {incr game} {
    sc_game load $game
    puts [sc_game pgn -tags 1 -comments 1 -var 1 -symbols 0 -markCodes 0 -width 75]
}
exit 0
