//! The formats that gridsmith reads, and the signs by which each knows a file as its own.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use crate::core::level::Kind;
use crate::core::named::named_enum;

named_enum! {
    pub enum Format {
        /// This is gridsmith's own JSON.
        Level = "level",
        Script = "script",
        Facts = "facts",
        TextGrid = "text-grid",
        GoogleSnake = "google-snake",
        TiledJson = "tiled-json",
        TiledXml = "tiled-xml",
        ShareCode = "share-code",
        /// Separated values, or an array literal.
        Table = "table",
        Ldtk = "ldtk",
        Picture = "picture",
        /// A pack that gridsmith has published as a web page.
        Page = "page",
        SokobanXml = "sokoban-xml",
        RunLength = "run-length",
    }
}

impl Format {
    /// Returns whether its files are drawings, which the preview can show, and not whole levels.
    pub fn is_drawing(self) -> bool {
        !matches!(self, Self::Level | Self::Script | Self::Facts | Self::ShareCode | Self::Page)
    }
}

/// A file's format must show within this many bytes of its start.
const HEAD: usize = 1 << 20;
const KEYWORDS: &[&str] = &["MATRIZ", "COBRA", "FRUTA"];

/// A file, with whatever more than one reader needs to know of it worked out only once.
pub(super) struct Input<'a> {
    pub bytes: &'a [u8],
    /// Its lines end in LF. It is empty for a picture.
    pub text: &'a str,
    /// The start of the text, without the white space before it.
    pub head: &'a str,
    /// This is `None` unless the text is a sound JSON object that may have one of them.
    keys: Option<Keys<'a>>,
}

/// Those keys of a JSON object that tell its format.
#[derive(Deserialize)]
struct Keys<'a> {
    #[serde(borrow)]
    kind: Option<&'a RawValue>,
    layers: Option<&'a RawValue>,
    version: Option<IgnoredAny>,
    tilewidth: Option<IgnoredAny>,
}

impl<'a> Input<'a> {
    pub fn new(bytes: &'a [u8], text: &'a str) -> Self {
        let body = text.trim_start();
        let head = &body[..body.floor_char_boundary(HEAD)];
        let may_have_keys = head.starts_with('{')
            && ["kind", "layers", "tilewidth"].iter().any(|it| text.contains(it));
        let keys = if may_have_keys { serde_json::from_str(text).ok() } else { None };
        Self { bytes, text, head, keys }
    }

    /// Finds what follows each use of `key`, even in JSON that is damaged or has lost its quotes.
    fn values_of(&self, key: &'static str) -> impl Iterator<Item = &'a str> {
        let text = self.text;
        memchr::memmem::find_iter(text.as_bytes(), key).filter_map(move |at| {
            let value = text[at + key.len()..].trim_start_matches(is_filling).strip_prefix(':')?;
            let is_whole_word = !text[..at].ends_with(char::is_alphanumeric);
            is_whole_word.then(|| value.trim_start_matches(is_filling))
        })
    }

    fn has_key(&self, key: &'static str) -> bool {
        self.values_of(key).next().is_some()
    }

    pub fn starts_as_json(&self) -> bool {
        self.head.trim_start_matches(|it: char| it == '[' || it.is_whitespace()).starts_with('{')
    }

    /// A level that is damaged, or has something before it, is still ours, and gets our error.
    pub fn is_level(&self) -> bool {
        let is_ours = |value: &str| {
            let word = value.split(|it: char| !it.is_alphabetic()).next().unwrap_or_default();
            word == "pack" || word.parse::<Kind>().is_ok()
        };
        let has_our_keys = || {
            let has_kind = self.values_of("kind").any(is_ours);
            let has_setting = ["tick_ms", "fuse", "heading", "script"].map(|it| self.has_key(it));
            self.head.contains('{')
                && (has_kind || (self.has_key("version") && has_setting.contains(&true)))
                && ["grid", "script", "levels"].into_iter().any(|key| self.has_key(key))
                && !self.has_key("layerInstances")
                && !self.has_key("tilewidth")
                && (self.starts_as_json() || (has_kind && !self.head.starts_with('<')))
        };
        match &self.keys {
            Some(Keys { kind: Some(kind), version, .. }) => {
                version.is_some() || is_ours(kind.get().trim_matches('"'))
            }
            _ => has_our_keys(),
        }
    }

    pub fn may_be_level(&self) -> bool {
        self.starts_as_json() && ["kind", "grid", "script"].into_iter().any(|it| self.has_key(it))
    }

    pub fn is_ldtk(&self) -> bool {
        self.starts_as_json() && self.has_key("layerInstances") && !self.is_level()
    }

    pub fn is_tiled_json(&self) -> bool {
        let is_list_of_objects = |value: &str| {
            value.strip_prefix('[').is_some_and(|it| it.trim_start().starts_with(['{', ']']))
        };
        let has_its_keys = || match &self.keys {
            Some(Keys { tilewidth: Some(_), .. }) => true,
            Some(keys) => keys.layers.is_some_and(|it| is_list_of_objects(it.get())),
            None => self.has_key("tilewidth") || self.values_of("layers").any(is_list_of_objects),
        };
        self.starts_as_json() && has_its_keys() && !self.is_ldtk() && !self.is_level()
    }

    /// Goes by the first element, since HTML has a `<map>` too.
    pub fn has_root(&self, names: &[&str]) -> bool {
        let mut tags = self.head.split('<').filter(|tag| tag.starts_with(char::is_alphabetic));
        let name = tags.next().and_then(|tag| tag.split(|it: char| !it.is_alphanumeric()).next());
        self.head.starts_with('<') && name.is_some_and(|name| names.contains(&name))
    }

    pub fn starts_as_script(&self) -> bool {
        let is_move = |word: &str| is_one_of(word, &["w", "a", "s", "d"]);
        // A row of a maze may be letters between spaces too, but a script has a move on each line.
        is_instruction(self.head)
            || (!self.head.is_empty() && self.head.lines().map(str::trim).all(is_move))
    }

    pub fn holds_instruction(&self) -> bool {
        self.head.lines().any(is_instruction)
    }

    pub fn may_be_script(&self) -> bool {
        let words = || self.head.split_whitespace();
        self.head.lines().any(|line| is_one_of(line.trim(), KEYWORDS))
            || words().next().is_some_and(|first| {
                KEYWORDS.contains(&first) || words().all(|it| is_one_of(it, &["w", "a", "s", "d"]))
            })
    }
}

fn is_filling(character: char) -> bool {
    character.is_whitespace() || "\"'“”".contains(character)
}

/// Returns whether `text` starts with a keyword of COBRA scripts and two numbers.
fn is_instruction(text: &str) -> bool {
    let mut words = text.split_whitespace();
    let is_number =
        |word: &str| word.trim_start_matches('-').starts_with(|it: char| it.is_ascii_digit());
    // A row of a maze is one long word, which is not worth reading to its end.
    text.trim_start().starts_with(char::is_alphabetic)
        && words.next().is_some_and(|word| is_one_of(word, KEYWORDS))
        && words.take(2).filter(|word| is_number(word)).count() == 2
}

fn is_one_of(word: &str, choices: &[&str]) -> bool {
    choices.iter().any(|choice| choice.eq_ignore_ascii_case(word))
}
