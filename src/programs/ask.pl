:- module(gridsmith_ask, []).

/** <module> Asks a student's solver for the path of one board

The arguments are the solver's file and its predicate's name. The board comes on standard input,
as a list of facts, and replaces any that the file holds. The last line of the output is the reply.
*/

:- dynamic user:term_expansion/2, user:goal_expansion/2.
:- multifile user:term_expansion/2, user:goal_expansion/2.
:- public main/0.

board_fact(goto(_, _, _)).
board_fact(tamanho(_)).
board_fact(size(_)).

main :-
    current_prolog_flag(argv, [File, Name]),
    read(Facts),
    dynamic(user:goto/3),
    forall(lists:member(Fact, Facts), assertz(user:Fact)),
    assertz((user:term_expansion(Term, []) :- ground(Term), gridsmith_ask:board_fact(Term))),
    % A file may run itself and halt as it is loaded.
    assertz(user:goal_expansion(halt, true)),
    assertz(user:goal_expansion(halt(_), true)),
    catch(load_files(user:File, []), Error, print_message(error, Error)),
    catch(ask(File, Name, Reply), Ball, thrown(Ball, Reply)),
    format(user_output, "~Ngridsmith ~w ~W~n", Reply),
    halt.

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
thrown(error(Formal, _), Reply) :- !, thrown(Formal, Reply).
thrown(Ball, [error, Ball, [quoted(true), max_depth(6)]]).
