:- module(gridsmith_ask, []).

/** <module> Asks a student's solver for the path of one board

The arguments are the hand-in's folder, the solver's file and its predicate's name. The board comes
on standard input, as a list of facts, and replaces any that the file holds. The last line of the
output is the reply.
*/

:- dynamic user:term_expansion/2, user:goal_expansion/2.
:- multifile user:term_expansion/2, user:goal_expansion/2.
:- public main/0, expand/4, set_up/2.

board_fact(goto(_, _, _)).
board_fact(tamanho(_)).
board_fact(size(_)).

main :-
    current_prolog_flag(argv, [Folder, File, Name]),
    format(user_output, "gridsmith started~n", []),
    flush_output(user_output),
    read(Facts),
    dynamic(user:goto/3),
    forall(lists:member(Fact, Facts), assertz(user:Fact)),
    assertz((user:term_expansion(Old, New) :- gridsmith_ask:expand(Folder, Name, Old, New))),
    % A solver may print its path and halt.
    assertz(user:goal_expansion(halt, true)),
    assertz(user:goal_expansion(halt(_), true)),
    catch(load_files(user:File, []), Error, print_message(error, Error)),
    catch(ask(File, Name, Reply), Ball, thrown(Ball, Reply)),
    format(user_output, "~Ngridsmith ~w ~W~n", Reply),
    halt.

% Leaves out the student's own board, and the directives with which the file runs itself.
expand(Folder, Name, Old, New) :-
    nonvar(Old),
    prolog_load_context(directory, Directory),
    sub_atom(Directory, 0, _, _, Folder),
    prolog_load_context(module, Module),
    (   ground(Old), board_fact(Old)
    ->  New = []
    ;   ( Old = (:- Goal) ; Old = (?- Goal) ),
        nonvar(Goal)
    ->  expand_directive(Goal, Module, Name, New)
    ).

expand_directive(initialization(_, main), _, _, []) :- !.
expand_directive(initialization(Goal), Module, Name, (:- initialization(Later))) :-
    !,
    Later = gridsmith_ask:set_up(Module:Goal, Name).
expand_directive(Goal, Module, Name, []) :- runs([Goal], Module, Name, []).

% A goal that only prepares, as by asserting facts, is still called.
set_up(Module:Goal, Name) :- ( runs([Goal], Module, Name, []) -> true ; call(Module:Goal) ).

% One of the goals leads to the solver, to reading input or to halting.
runs([Goal|Goals], Module, Name, Seen) :-
    (   callable(Goal), Goal \= _/_, functor(Goal, Functor, Arity)
    ->  (   memberchk(Functor/Arity, [Name/1, halt/0, halt/1, read/1, read_term/2, repeat/0])
        ->  true
        ;   Goal =.. [_|Arguments],
            findall(Body, body(Module, Functor/Arity, Seen, Body), Bodies),
            lists:append([Arguments, Bodies, Goals], Next),
            runs(Next, Module, Name, [Functor/Arity|Seen])
        )
    ;   runs(Goals, Module, Name, Seen)
    ).

body(Module, Functor/Arity, Seen, Body) :-
    \+ memberchk(Functor/Arity, Seen),
    current_predicate(Module:Functor/Arity),
    functor(Head, Functor, Arity),
    \+ predicate_property(Module:Head, imported_from(_)),
    catch(clause(Module:Head, Body), _, fail).

ask(File, Name, Reply) :-
    (   source_file_property(File, module(Module))
    ->  true
    ;   Module = user
    ),
    (   \+ current_predicate(Module:Name/1)
    ->  Reply = [undefined, Name/1, []]
    ;   call(Module:Name, Path)
    ->  Reply = [answer, Path, [quoted(true), cycles(true)]]
    ;   Reply = [failed, Name/1, []]
    ).

thrown(error(resource_error(_), _), [overflow, stack, []]) :- !.
thrown(error(existence_error(procedure, Missing), _), [missing, Missing, [quoted(true)]]) :- !.
thrown(error(Formal, _), Reply) :- !, thrown(Formal, Reply).
thrown(Ball, [error, Ball, [quoted(true), max_depth(6)]]).
