//! A script as a level: its text, faulty or not, and what could be read of it.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::parse::{Parsed, parse, too_long_message};
use super::{Action, Program, Trace};
use crate::core::answer::{Answer, Effort, Improved, Verdict};
use crate::core::diagnostic::Diagnostic;
use crate::core::level::{
    Complaint, GameLevel, Header, Kind, NoAdditions, SizeLimits, UnknownKeys,
};
use crate::core::limits::{MAX_INSTRUCTIONS, MAX_SIDE};
use crate::core::position::{Position, Size};
use crate::core::progress::Progress;
use crate::language::{Text, tr};

#[derive(Debug, Clone)]
pub struct Script {
    header: Header,
    text: Arc<str>,
    parsed: Arc<Parsed>,
}

impl Script {
    /// Keeps any text, so that a faulty script can be edited and saved.
    pub fn from_text(text: &str) -> Self {
        let text = with_plain_line_ends(text);
        Self { header: Header::default(), parsed: Arc::new(parse(&text)), text }
    }

    /// Like [`Self::from_text`], but refuses more instructions than the limit.
    pub fn read(text: &str) -> Result<Self, Diagnostic> {
        let script = Self::from_text(text);
        script.refusal().filter(|_| script.parsed.is_too_long).map_or(Ok(script), Err)
    }

    /// Returns the error if the board or the script is larger than the limits allow.
    pub fn refusal(&self) -> Option<Diagnostic> {
        self.parsed.errors.iter().find(|error| error.code == "too-large").cloned()
    }

    /// Returns the same level with another text.
    pub fn with_text(&self, text: &str) -> Self {
        Self { header: self.header.clone(), ..Self::from_text(text) }
    }

    /// Every line ends in `\n`, including the last.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Returns the instructions before the first syntax error, or `None` without a valid `MATRIZ`.
    pub fn runnable_part(&self) -> Option<&Program> {
        self.parsed.program.as_ref()
    }

    /// Returns the whole script, unless it has a syntax error or a cell off the board.
    pub fn program(&self) -> Option<&Program> {
        self.runnable_part().filter(|_| self.parsed.errors.is_empty())
    }

    /// Does [`GameLevel::check`] for a caller that already has the `trace` of the runnable part.
    pub fn check_with(&self, trace: Option<&Trace>) -> Vec<Diagnostic> {
        match trace.filter(|_| self.program().is_some()) {
            Some(trace) => trace.problem().into_iter().chain(trace.missing_fruit()).collect(),
            None => self.parsed.errors.clone(),
        }
    }
}

impl Default for Script {
    fn default() -> Self {
        Self::blank(Self::SIZES.usual)
    }
}

impl PartialEq for Script {
    fn eq(&self, other: &Self) -> bool {
        self.header == other.header
            && (Arc::ptr_eq(&self.text, &other.text) || self.text == other.text)
    }
}

fn with_plain_line_ends(text: &str) -> Arc<str> {
    if !text.contains('\r') && (text.is_empty() || text.ends_with('\n')) {
        return text.into();
    }
    let mut plain = text.replace("\r\n", "\n").replace('\r', "\n");
    if !plain.ends_with('\n') {
        plain.push('\n');
    }
    plain.into()
}

/// A COBRA script.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct ScriptFile {
    /// The script's lines.
    #[schemars(with = "Vec<String>")]
    script: Lines,
    #[serde(flatten)]
    unknown: UnknownKeys,
}

impl GameLevel for Script {
    const KIND: Kind = Kind::Cobra;
    const TITLE: &'static str = "COBRA";
    const SIZES: SizeLimits = SizeLimits {
        usual: Size::new(6, 8),
        max_side: MAX_SIDE,
        is_square: false,
        has_grid: false,
    };
    const EXAMPLES: &'static [&'static str] = super::EXAMPLES;

    type File = ScriptFile;
    type Additions = NoAdditions;
    type Additions3 = NoAdditions;
    type Solution = ();

    fn from_file(file: ScriptFile) -> Result<Self, Diagnostic> {
        // The span is dropped, since it counts lines of the script and not of the JSON file.
        let mut script =
            Self::read(&file.script.0).map_err(|refusal| Diagnostic { span: None, ..refusal })?;
        script.header.unknown = file.unknown;
        Ok(script)
    }

    fn to_file(&self) -> ScriptFile {
        ScriptFile { script: Lines(self.text.clone()), unknown: self.header.unknown.clone() }
    }

    fn header(&self) -> &Header {
        &self.header
    }

    fn header_mut(&mut self) -> &mut Header {
        &mut self.header
    }

    fn bytes_apart_from(&self, other: &Self) -> usize {
        if Arc::ptr_eq(&self.text, &other.text) {
            return 0;
        }
        self.text.len() + self.runnable_part().map_or(0, Program::bytes)
    }

    /// A script leaves nothing to decide, so it is won if it runs.
    fn solve(&self, _: Effort, _: Progress, _: Improved<Self::Solution>) -> Answer<Self::Solution> {
        match self.check().iter().find(|problem| problem.is_error()) {
            Some(error) => Answer::unplayable(error),
            None => Answer::new(Verdict::Winnable, tr!("the script runs")),
        }
    }

    /// Makes a script with a snake and a fruit, and no move yet.
    fn blank(size: Size) -> Self {
        let snake = Position::new((size.rows - 1) / 2, (size.cols - 1) / 4);
        let far = Position::new(snake.row, size.cols - 1 - size.cols / 4);
        let fruit = [far].into_iter().chain(size.positions()).find(|&at| at != snake);
        let actions =
            [Action::Board(size), Action::Snake(snake)].into_iter().chain(fruit.map(Action::Fruit));
        Self::from_text(&actions.map(|action| action.to_string()).collect::<Vec<_>>().join("\n"))
    }

    fn length_of_win(_moves: usize) -> Option<Text> {
        None
    }

    fn check(&self) -> Vec<Diagnostic> {
        self.check_with(self.program().map(Trace::new).as_ref())
    }
}

/// The file's list of lines, held as one text. A string for each line would take thirty times the
/// memory.
struct Lines(Arc<str>);

impl Serialize for Lines {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.lines())
    }
}

impl<'de> Deserialize<'de> for Lines {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Line<'a>(#[serde(borrow)] Cow<'a, str>);

        struct Joiner;

        impl<'de> Visitor<'de> for Joiner {
            type Value = Lines;

            fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.write_str("a list of the script's lines")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut lines: A) -> Result<Lines, A::Error> {
                let (mut text, mut instructions) = (String::new(), 0);
                while let Some(Line(line)) = lines.next_element()? {
                    // A line may hold several instructions. The parser counts them exactly later.
                    instructions +=
                        usize::from(line.as_bytes().first().is_some_and(u8::is_ascii_alphabetic));
                    if instructions > MAX_INSTRUCTIONS {
                        return Err(Complaint::TooLarge(too_long_message()).raised());
                    }
                    text.push_str(&line);
                    text.push('\n');
                }
                Ok(Lines(text.into()))
            }
        }

        deserializer.deserialize_seq(Joiner)
    }
}
