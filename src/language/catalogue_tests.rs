//! Keeps each catalogue in step with the sentences in `src`, whatever features they are built with,
//! and with the names and notes of the shipped levels.
//!
//! `UPDATE_DOCS=1 cargo test catalogue` adds missing entries, drops unused ones and sorts the rest.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use rspolib::{POEntry, POFile};

use super::Language;
use crate::core::level::shipped_tests::translated_words;

/// A sentence, in the order of the catalogues.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Id {
    english: String,
    context: Option<String>,
    plural: Option<String>,
}

impl Id {
    fn of(entry: &POEntry) -> Self {
        let (context, plural) = (entry.msgctxt.clone(), entry.msgid_plural.clone());
        Self { english: entry.msgid.clone(), context, plural }
    }

    /// Returns whether `form` has this sentence's names. A form of a plural may spell its count in
    /// words.
    fn fits(&self, form: &str) -> bool {
        self.names(form) == self.names(&self.english)
    }

    fn names<'a>(&self, form: &'a str) -> BTreeSet<&'a str> {
        let names = form.split('{').skip(1).filter_map(|piece| Some(piece.split_once('}')?.0));
        let is_word = |name: &str| name.chars().all(|it| it.is_ascii_alphanumeric() || it == '_');
        let is_count = |name: &str| name == "n" && self.plural.is_some();
        names.filter(|name| !name.is_empty() && is_word(name) && !is_count(name)).collect()
    }
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    paths.filter(|path| path.extension().is_some_and(|ending| ending == "rs")).collect()
}

/// What stands in the brackets of each `tr!`, apart from the macro's calls of itself.
fn calls(code: TokenStream, found: &mut Vec<Vec<TokenTree>>) {
    let tokens: Vec<_> = code.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let inside: Vec<_> = group.stream().into_iter().collect();
        if let [.., TokenTree::Ident(name), bang] = &tokens[..index]
            && name == "tr"
            && is(bang, '!')
            && !inside.first().is_some_and(|first| is(first, '@'))
        {
            found.push(inside);
        }
        calls(group.stream(), found);
    }
}

fn is(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(it) if it.as_char() == sign)
}

/// The sentence of a call, if it is written out and has the arguments that it names.
fn sentence(call: &[TokenTree]) -> Option<Id> {
    let string = |token: &TokenTree| {
        litrs::StringLit::parse(token.to_string()).ok().map(|it| it.value().to_owned())
    };
    let mut parts = call.split(|token| is(token, ','));
    let id = match parts.next()? {
        [english] => Id { english: string(english)?, context: None, plural: None },
        [one, bar, many, ..] if is(bar, '|') => {
            Id { english: string(one)?, context: None, plural: Some(string(many)?) }
        }
        [context, _, _, english] => {
            Id { english: string(english)?, context: Some(string(context)?), plural: None }
        }
        _ => return None,
    };
    // A comma between a closure's or a type's parameters is followed by neither form.
    let given: Vec<_> = parts
        .filter(|part| part.len() == 1 || part.get(1).is_some_and(|second| is(second, '=')))
        .map(|part| part[0].to_string())
        .collect();
    let is_whole = id.names(&id.english) == given.iter().map(String::as_str).collect()
        && id.plural.as_ref().is_none_or(|many| id.fits(many));
    is_whole.then_some(id)
}

fn sentences() -> BTreeSet<Id> {
    let of_level = |english| Id { english, context: Some("a level".into()), plural: None };
    let mut ids: BTreeSet<_> = translated_words().into_iter().map(of_level).collect();
    for path in sources(&root().join("src")) {
        let mut found = Vec::new();
        calls(fs::read_to_string(&path).unwrap().parse().unwrap(), &mut found);
        for call in found {
            let Some(id) = sentence(&call) else {
                let call = TokenStream::from_iter(call);
                panic!("{}: write out the sentence and its arguments: {call}", path.display());
            };
            ids.insert(id);
        }
    }
    ids
}

fn forms(entry: &POEntry) -> Vec<String> {
    match entry.msgid_plural {
        Some(_) => entry.msgstr_plural.clone(),
        None => vec![entry.msgstr.clone().unwrap_or_default()],
    }
}

/// `nplurals` of the header. The `tr` crate passes over a rule that has a space before it.
fn plural_forms(catalogue: &POFile) -> usize {
    let header = catalogue.metadata["Plural-Forms"].strip_prefix("nplurals=");
    let count = header.and_then(|header| header.split_once(";plural=")?.0.parse().ok());
    count.expect("Plural-Forms is written as `nplurals=2;plural=n != 1;`, with no space at the `;`")
}

/// The catalogue with an entry for each of `ids`, and one line a string so that merges are clean.
fn updated(text: &str, ids: &BTreeSet<Id>) -> String {
    let catalogue = rspolib::pofile(text).unwrap();
    let known: BTreeMap<_, _> = catalogue.entries.iter().map(|it| (Id::of(it), it)).collect();
    let mut new = text.split("\n\n").next().unwrap().trim_end().to_owned() + "\n";
    for id in ids {
        new.push('\n');
        let entry = known.get(id);
        for comment in entry.iter().flat_map(|it| &it.tcomment).flat_map(|it| it.lines()) {
            writeln!(new, "# {comment}").unwrap();
        }
        let mut field = |name: &str, value: Option<&String>| {
            if let Some(value) = value {
                writeln!(new, "{name} {}", serde_json::to_string(value).unwrap()).unwrap();
            }
        };
        field("msgctxt", id.context.as_ref());
        field("msgid", Some(&id.english));
        field("msgid_plural", id.plural.as_ref());
        let mut forms = entry.map(|entry| forms(entry)).unwrap_or_default();
        forms.resize(id.plural.as_ref().map_or(1, |_| plural_forms(&catalogue)), String::new());
        for (index, form) in forms.iter().enumerate() {
            let index = id.plural.as_ref().map(|_| format!("[{index}]")).unwrap_or_default();
            field(&format!("msgstr{index}"), Some(form));
        }
    }
    new
}

fn faults(text: &str, ids: &BTreeSet<Id>) -> Vec<String> {
    let catalogue = rspolib::pofile(text).unwrap();
    let mut missing = ids.clone();
    let mut faults = Vec::new();
    for entry in &catalogue.entries {
        let (id, forms) = (Id::of(entry), forms(entry));
        let needed = id.plural.as_ref().map_or(1, |_| plural_forms(&catalogue));
        let fault = if !missing.remove(&id) {
            "unused"
        } else if forms.len() != needed || forms.iter().any(String::is_empty) {
            "not translated"
        } else if !forms.iter().all(|form| id.fits(form)) {
            "other arguments"
        } else {
            continue;
        };
        faults.push(format!("{fault}: {}", id.english));
    }
    faults.extend(missing.iter().map(|id| format!("missing: {}", id.english)));
    faults
}

#[test]
fn each_catalogue_translates_exactly_the_sentences_in_use() {
    let ids = sentences();
    for language in Language::all().filter(|&language| language != Language::ENGLISH) {
        let path = root().join(format!("assets/languages/{}.po", language.code()));
        let mut text = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        if std::env::var_os("UPDATE_DOCS").is_some() {
            text = updated(&text, &ids);
            fs::write(&path, &text).unwrap();
        }
        let faults = faults(&text, &ids).join("\n");
        let advice = "run `UPDATE_DOCS=1 cargo test catalogue`, and fill the empty entries of";
        assert!(faults.is_empty(), "{advice} {}\n{faults}", path.display());
        for entry in rspolib::pofile(text.as_str()).unwrap().entries {
            let Id { english, context, plural } = Id::of(&entry);
            let key = context.map_or(english.clone(), |context| format!("{context}\u{4}{english}"));
            let found = match &plural {
                Some(many) => language.translate_plural(&english, many, 1),
                None => language.translate(&key),
            };
            assert!(forms(&entry).contains(&found.into()), "not read back: {english}");
        }
    }
}

#[test]
fn each_fault_of_a_catalogue_is_found() {
    let code = r#"f(tr!("a {x}", x), tr!("b"), tr!("k" => "c"), tr!("d" | "{n} d" % 2), tr!("e"))"#;
    let mut found = Vec::new();
    calls(code.parse().unwrap(), &mut found);
    let ids = found.iter().map(|call| sentence(call).unwrap()).collect();
    let text = r#"msgid ""
msgstr "Plural-Forms: nplurals=2;plural=n != 1;\n"

msgid "a {x}"
msgstr "A {y}"

msgid "c"
msgstr "C"

msgid "d"
msgid_plural "{n} d"
msgstr[0] "D"
msgstr[1] ""

msgid "e"
msgstr "E \"\\\n"
"#;
    let before =
        ["other arguments: a {x}", "unused: c", "not translated: d", "missing: b", "missing: c"];
    assert_eq!(faults(text, &ids), before);
    let new = updated(text, &ids);
    let after = [before[0], "not translated: b", "not translated: c", "not translated: d"];
    assert_eq!(faults(&new, &ids), after);
    assert!(new.ends_with("msgstr \"E \\\"\\\\\\n\"\n"), "{new}");
}

#[test]
fn a_call_must_give_the_arguments_that_it_names() {
    for call in [r#""a {x}""#, r#""a", x = 1"#, r#""a {x}" | "b" % 2, x"#, "$label"] {
        let tokens: Vec<_> = call.parse::<TokenStream>().unwrap().into_iter().collect();
        assert_eq!(sentence(&tokens), None, "{call}");
    }
}
