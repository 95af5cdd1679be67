% It only follows arrows, so it fails at the first blank.
size(2).
goto(1,1,right).
goto(2,1,final).

delta(up, 0-1).
delta(down, 0-(-1)).
delta(left, -1-0).
delta(right, 1-0).

caminho(Path) :- follow(1-1, Path).

follow(X-Y, [X-Y]) :- goto(X, Y, final).
follow(X-Y, [X-Y|Rest]) :-
    size(_), goto(X, Y, Way), delta(Way, DX-DY),
    NextX is X + DX, NextY is Y + DY,
    follow(NextX-NextY, Rest).
