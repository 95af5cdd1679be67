use std::io;

use super::{Argument, Language, Text, tr};

fn both(text: &Text) -> [String; 2] {
    [Language::ENGLISH, Language::PORTUGUESE].map(|language| text.in_language(language))
}

#[test]
fn a_stored_text_follows_the_language_of_its_thread() {
    static STORED: &Text = &tr!("Permission denied");
    assert_eq!(STORED.to_string(), "Permission denied");
    Language::PORTUGUESE.make_current();
    assert_eq!(STORED.to_string(), "Permissão negada");
    let elsewhere = std::thread::spawn(|| STORED.to_string()).join().unwrap();
    assert_eq!(elsewhere, "Permission denied");
}

#[test]
fn counts_choose_the_form_and_are_grouped() {
    let cells = |count: usize| both(&tr!("{n} cell" | "{n} cells" % count));
    assert_eq!(cells(0), ["0 cells", "0 casas"]);
    assert_eq!(cells(1), ["1 cell", "1 casa"]);
    assert_eq!(cells(1_234_567), ["1,234,567 cells", "1.234.567 casas"]);
    assert_eq!(both(&(-123_456).to_text()), ["-123,456", "-123.456"]);
    assert_eq!(both(&Text::decimal(1234.56, 1)), ["1,234.6", "1.234,6"]);
    assert_eq!(both(&Text::verbatim(1234)), ["1234", "1234"]);
}

#[test]
fn braces_in_an_argument_stay_text() {
    let text = tr!("{cause} (os error {number})", cause = "{number} {{ {", number = "{cause}");
    assert_eq!(text, "{number} {{ { (os error {cause})");
}

#[test]
fn a_text_crosses_to_another_program_untranslated() {
    let cells = tr!("{n} cell" | "{n} cells" % 2000);
    let text = Text::join([tr!("the languages are {codes}", codes = cells), Text::EMPTY], "!");
    let sent = serde_json::to_string(&(text.capitalised(), Language::PORTUGUESE)).unwrap();
    let (received, language): (Text, Language) = serde_json::from_str(&sent).unwrap();
    assert_eq!(received, text.capitalised());
    assert_eq!(received.in_language(language), "Os idiomas são 2.000 casas!");
}

#[test]
fn a_locale_names_its_language() {
    for tag in ["pt", "PT", "pt-BR", "pt_PT.UTF-8"] {
        assert_eq!(Language::from_tag(tag), Some(Language::PORTUGUESE));
    }
    assert_eq!(["", "ptx", "fr-FR"].map(Language::from_tag), [None; 3]);
}

#[test]
fn errors_of_the_system_are_translated() {
    let missing = io::Error::from_raw_os_error(2).to_text();
    let expected = [
        "No such file or directory (os error 2)",
        "O arquivo ou a pasta não existe (erro 2 do sistema)",
    ];
    assert_eq!(both(&missing), expected);
    assert_eq!(io::Error::other(missing.clone()).to_text(), missing);
    assert_eq!(both(&io::Error::other("odd").to_text()), ["odd", "o sistema respondeu “odd”"]);
}
