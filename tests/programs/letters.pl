% A module with no board, in letters, which keeps its visited squares in the database.
:- module(letters, [route/1]).
:- dynamic seen/1.

next(u, s(X,Y), s(X,Z)) :- succ(Y, Z).
next(d, s(X,Y), s(X,Z)) :- succ(Z, Y).
next(l, s(X,Y), s(Z,Y)) :- succ(Z, X).
next(r, s(X,Y), s(Z,Y)) :- succ(X, Z).

route(Route) :- from(s(1,1), Route), !.

from(s(X,Y), [s(X,Y)|Rest]) :-
    user:size(N), X > 0, Y > 0, X =< N, Y =< N,
    \+ seen(s(X,Y)), assertz(seen(s(X,Y))),
    ( user:goto(X, Y, Way) -> true ; true ),
    ( Way == f -> Rest = [] ; next(Way, s(X,Y), Square), from(Square, Rest) ).
