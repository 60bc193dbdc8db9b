#!/bin/sh
# A UCI engine that plays the game in the option Moves, round and round. The moves `hang` and
# `crash` do as they say, and `odds` is legal only if White's increment is 8 s to Black's 1.
# Score is White's view, for a game that White starts.
set -f
moves='' score=0 ply=0
while read -r command rest; do
    case "$command $rest" in
    'uci ')
        printf 'option name %s type string default\n' Moves Score Threads
        echo uciok
        ;;
    'isready ') echo readyok ;;
    'setoption name Moves value '*) moves=${rest#* value } ;;
    'setoption name Score value '*) score=${rest#* value } ;;
    'position '*' moves '*) ply=$(($(echo "${rest#* moves }" | wc -w))) ;;
    'position '*) ply=0 ;;
    'go '*)
        # shellcheck disable=SC2086
        set -- $moves
        shift $((ply % $#))
        [ "$1" = odds ] && [ "${rest#*winc 8000 binc 1000}" != "$rest" ] && set -- e2e4
        [ "$1" = crash ] && exit
        [ "$1" = hang ] && continue
        echo "info depth 3 score cp $((score * (1 - ply % 2 * 2))) nodes 500 time 10"
        echo "bestmove $1"
        ;;
    'quit ') exit ;;
    esac
done
