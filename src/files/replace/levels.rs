//! A level or a pack may be replaced only by itself, with all of it carried over.

use super::exports;
use crate::core::level::{Content, Header};
use crate::files::{Choices, Export, Format, Imported, import_to_edit};
use crate::language::{Text, tr};

/// Checks a file that is both read and written.
pub fn check_carried_over(old: &[u8], format: Export, new: &[u8]) -> Result<(), Text> {
    let (Some(before), Some(after)) = (read(old), read(new)) else {
        return Err(only_a_part_is_kept());
    };
    if let Some(warning) = before.warnings.first() {
        return Err(warning.message.clone());
    }
    // A reader of another program's format passes over things in silence, such as comments.
    let is_read_whole = matches!(before.format, Format::Level | Format::Script)
        || exports::check_board(old, format).is_ok();
    if before.format != after.format {
        Err(tr!("it is also an input, and would be turned into another format"))
    } else if is_read_whole && holds_all_of(&after.content, &before.content) {
        Ok(())
    } else {
        Err(only_a_part_is_kept())
    }
}

pub fn only_a_part_is_kept() -> Text {
    tr!("it is also an input, and not all of it would stay as it is")
}

/// Says what a file that is no input would lose, if a level or a pack replaced it.
pub fn describe_loss(old: &[u8]) -> Text {
    match read(old).filter(|it| matches!(it.format, Format::Level | Format::Script)) {
        Some(Imported { content: Content::Pack(pack), .. }) => {
            tr!("it holds a pack of {n} level, which would be lost"
                | "it holds a pack of {n} levels, which would be lost" % pack.levels.len())
        }
        Some(_) => tr!("it holds a level, which would be lost"),
        None => tr!("it holds something else, which would be lost"),
    }
}

fn read(bytes: &[u8]) -> Option<Imported> {
    import_to_edit(bytes, Choices::NONE).ok()
}

/// A pack may get more levels, and another name.
fn holds_all_of(new: &Content, old: &Content) -> bool {
    let (Content::Pack(new), Content::Pack(old)) = (new, old) else { return new == old };
    let renamed = Header { name: new.header.name.clone(), ..old.header.clone() };
    let mut new_levels = new.levels.iter();
    new.header == renamed && old.levels.iter().all(|level| new_levels.any(|it| it == level))
}
