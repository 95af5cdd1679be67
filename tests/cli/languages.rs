//! `--lang` and `GRIDSMITH_LANG`.

use serde_json::Value;

use crate::support::{Folder, Run};

fn folder() -> Folder {
    Folder::new()
        .with("short.in", "MATRIZ 2 2 COBRA 0 0 FRUTA 1 1 d")
        .with("typo.json", r#"{"kind":"goto","version":"1"}"#)
        .with("alley.txt", "#####\n#@..#\n#####\n")
        .with("arena.json", r#"{"kind":"bomber","version":1,"grid":["g1 g . g g2"]}"#)
        .with("east.txt", "1 face E")
}

#[test]
fn only_the_flag_and_the_variable_choose_the_language() {
    let run = |variable: &str, value: &str, arguments: &str| {
        let folder = Folder::new().with("empty", "");
        let mut command = folder.command(arguments);
        command.env(variable, value);
        Run::of(command, b"").stderr
    };
    let english = "empty: error: the file is empty [empty-file]\n";
    let portuguese = "empty: erro: o arquivo está vazio [empty-file]\n";
    assert_eq!(run("LC_ALL", "pt_BR.UTF-8", "check empty"), english);
    assert_eq!(run("GRIDSMITH_LANG", "pt_BR", "check empty"), portuguese);
    assert_eq!(run("GRIDSMITH_LANG", "pt", "--lang en check empty"), english);
    assert_eq!(run("GRIDSMITH_LANG", "", "--lang pt check empty"), portuguese);
    assert_eq!(run("GRIDSMITH_LANG", "xx", "check empty --lang=pt"), portuguese);
    assert_eq!(
        run("GRIDSMITH_LANG", "xx", "check empty"),
        format!("warning: GRIDSMITH_LANG cannot be `xx`: the languages are en, pt\n{english}")
    );
    assert!(run("GRIDSMITH_LANG", "", "check -- --lang").starts_with("--lang: error: cannot read"));
    assert_eq!(folder().run("--lang xx check short.in").code, 2);
}

#[test]
fn what_programs_read_is_the_same_in_each_language() {
    fn without_sentences(value: &mut Value) {
        match value {
            Value::Object(keys) => {
                keys.retain(|key, _| key != "message" && key != "reason");
                keys.values_mut().for_each(without_sentences);
            }
            Value::Array(items) => items.iter_mut().for_each(without_sentences),
            _ => {}
        }
    }
    let folder = folder();
    let both = |arguments| ["en", "pt"].map(|it| folder.run(&format!("--lang {it} {arguments}")));
    for arguments in [
        "cobra run short.in",
        "cobra generate --rows 3 --cols 4 --ending tail",
        "goto generate --size 6 --seed 1000",
        "convert alley.txt - --to tmj",
        "bomber run arena.json east.txt --json",
        "snake autoplay alley.txt --json",
    ] {
        let [english, portuguese] = both(arguments);
        assert_eq!((english.code, portuguese.code), (0, 0), "{arguments}");
        assert_eq!(english.stdout, portuguese.stdout);
    }
    for arguments in
        ["check typo.json --json", "snake prove alley.txt --json", "bomber solve arena.json --json"]
    {
        let mut reports = both(arguments).map(|run| run.json());
        assert_ne!(reports[0], reports[1]);
        reports.iter_mut().for_each(without_sentences);
        assert_eq!(reports[0], reports[1]);
    }
}

#[test]
fn facing_is_shown_in_each_languages_letters() {
    let run = |language| folder().run(&format!("--lang {language} bomber run arena.json east.txt"));
    assert!(run("en").stdout.contains("player 1 at row 0, col 0: facing E,"));
    assert!(run("pt").stdout.contains("jogador 1 na linha 0, coluna 0: direção L,"));
}

#[test]
fn a_missing_file_keeps_its_two_codes() {
    let run = |arguments| folder().run(arguments).stderr;
    let cause = "O arquivo ou a pasta não existe (erro 2 do sistema)";
    assert!(run("--lang pt check gone").ends_with(&format!("{cause} [cannot-read]\n")));
    assert!(
        run("--lang pt cobra compare short.in gone").ends_with(&format!("{cause} [unreadable]\n"))
    );
}

/// A doc comment on a command or a flag would show as the same line in both languages.
#[test]
fn no_line_of_any_help_is_left_in_english() {
    let (folder, mut commands) = (Folder::new(), vec![String::new()]);
    let mut seen = 0;
    while let Some(command) = commands.pop() {
        seen += 1;
        let [english, portuguese] =
            ["en", "pt"].map(|it| folder.run(&format!("--lang {it} {command} -h")).stdout);
        for line in english.lines().filter(|line| !line.contains("gridsmith")) {
            let words = line.rsplit("  ").next().unwrap().split(" [").next().unwrap();
            let is_flag = words.starts_with('-');
            assert!(
                words.is_empty() || is_flag || !portuguese.contains(words),
                "{command}: {words}"
            );
        }
        let listed = english.lines().skip_while(|line| *line != "Commands:").skip(1);
        let names = listed.map_while(|line| line.split_whitespace().next());
        commands.extend(names.filter(|name| *name != "help").map(|it| format!("{command} {it}")));
    }
    assert!(seen >= 17, "only {seen} commands were found");
}

#[test]
fn misuse_is_explained_in_portuguese() {
    for (arguments, explanation) in [
        ("check --jsno", "o argumento '--jsno' não era esperado\n\nVocê quis dizer '--json'?"),
        ("cobra rnu", "o comando 'rnu' não existe"),
        ("convert a", "faltam argumentos obrigatórios: <DESTINO>\n\nUso: gridsmith convert"),
        ("convert a b --to", "falta o valor de '--to <EXTENSÃO>'"),
        ("convert a b --to x", "os valores possíveis são json, code, cobra, pl"),
        ("goto generate --size 1 --seed 1", "'--size <N>': 1 não está entre 2 e 1024"),
        ("goto generate --size 2 --seed x", "escreva um número inteiro"),
        ("snake autoplay a --species x", "`x` não é uma das opções: simple, kitty, star"),
        ("bomber run a b --json --log", "'--json' não pode ser usado com '--log'"),
        ("check --json --json", "só pode ser usado uma vez"),
    ] {
        let run = Folder::new().run(&format!("--lang pt {arguments}"));
        assert_eq!((run.code, run.stdout.as_str()), (2, ""));
        assert!(
            run.stderr.starts_with("erro: ") && run.stderr.contains(explanation),
            "{}",
            run.stderr
        );
    }
}
