% A plain search in the assignment's words, with a board of its own. It runs itself when loaded.
tamanho(2).
goto(1,1,d).
goto(2,1,f).

passo(c, 0, 1).
passo(b, 0, -1).
passo(e, -1, 0).
passo(d, 1, 0).

caminho(C) :- anda((1,1), [], C).

anda((X,Y), _, [(X,Y)]) :- goto(X, Y, f), !.
anda((X,Y), Vistos, [(X,Y)|Resto]) :-
    ( goto(X, Y, Seta) -> true ; true ),
    passo(Seta, DX, DY),
    X1 is X + DX, Y1 is Y + DY,
    tamanho(N), between(1, N, X1), between(1, N, Y1),
    \+ memberchk((X1,Y1), Vistos),
    anda((X1,Y1), [(X,Y)|Vistos], Resto).

:- initialization((caminho(C), writeln(C), halt)).
