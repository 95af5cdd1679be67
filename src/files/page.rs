//! A copy of the browser build that opens on a pack.

use std::path::Path;

use super::seal::Markup;
use super::{decode, read_bytes, share_code};
use crate::core::diagnostic::Diagnostic;
use crate::core::level::{Content, Pack};
use crate::core::limits::MAX_FILE_BYTES;
use crate::language::tr;

const FILE_NAME: &str = "gridsmith.html";
/// The element of the page that its script takes a share code from.
const SLOT: [&str; 2] = [r#"<script type="text/plain" id="pack">"#, "</script>"];
const TITLE: [&str; 2] = ["<title>", "</title>"];
const LONGEST_TITLE: usize = 100;

/// Reads the page at `path`, or else the one beside the program or where `.ci/build-web` puts it.
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "the page has its own source"))]
pub fn read(path: Option<&Path>) -> Result<String, Diagnostic> {
    let beside = std::env::current_exe().unwrap_or_default().with_file_name(FILE_NAME);
    let folder = beside.parent().unwrap_or(&beside);
    let built = folder.with_file_name("web").join(FILE_NAME);
    let Some(path) = path.or([&*beside, &built].into_iter().find(|it| it.is_file())) else {
        let message = tr!(
            "publishing needs the browser build, {file}; take it from a release or build it with \
             `.ci/build-web`, and put it beside the program in {folder}",
            file = FILE_NAME,
            folder = folder.display(),
        );
        return Err(Diagnostic::error("no-page", message));
    };
    Ok(decode(&read_bytes(path)?).0.into_owned())
}

/// A single level becomes a pack of one. Only the title holds the user's own characters, each
/// written as a numeric reference.
pub fn publish(page: &str, content: &Content) -> Result<String, Diagnostic> {
    let mut pack = Pack { header: content.header().clone(), levels: content.levels().to_vec() };
    if let Content::Level(_) = content {
        (pack.header.note, pack.header.unknown) = Default::default();
    }
    let json = pack.to_json();
    if json.len() > MAX_FILE_BYTES {
        return Err(super::read::too_large());
    }
    let name = pack.header.name.chars().take(LONGEST_TITLE).filter(|it| !it.is_control());
    let title: String =
        name.flat_map(|it| format!("&#{};", u32::from(it)).into_bytes()).map(char::from).collect();
    let page = filled(page, TITLE, if title.is_empty() { "gridsmith" } else { &title });
    let page = page.and_then(|page| filled(&page, SLOT, &share_code::write(&json)));
    page.map(|page| Markup::PublishedPage.seal(&page)).ok_or_else(|| {
        Diagnostic::error("not-the-page", tr!("that is not the browser build of this gridsmith"))
    })
}

/// Returns what a copy of the browser build holds in the place of a share code.
pub(super) fn code_in(page: &str) -> Option<&str> {
    let (_, rest) = page.trim_start().strip_prefix('<')?.split_once(SLOT[0])?;
    Some(rest.split_once(SLOT[1]).map_or(rest, |(code, _)| code))
}

pub(super) fn pack_in(page: &str) -> Result<&str, Diagnostic> {
    let message = tr!("this page holds no pack; only one that gridsmith has published does");
    code_in(page)
        .filter(|code| !code.trim().is_empty())
        .ok_or(Diagnostic::error("no-pack", message))
}

fn filled(page: &str, [open, close]: [&str; 2], filling: &str) -> Option<String> {
    let start = page.find(open)? + open.len();
    let end = start + page[start..].find(close)?;
    Some([&page[..start], filling, &page[end..]].concat())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::goto::Board;

    const TEMPLATE: &str = include_str!("../ui/platform/browser/page/page.html");

    #[test]
    fn a_name_stays_text_and_a_published_page_can_publish_again() {
        let mut level = Content::from(Board::default());
        level.header_mut().name = "</title></script><img src=x>".into();
        let first = publish(TEMPLATE, &Content::from(Board::default())).unwrap();
        let page = publish(&first, &level).unwrap();
        assert_eq!(page.matches('<').count(), first.matches('<').count());
        assert_eq!(page.matches("gridsmith1:").count(), 1);

        let json =
            share_code::read(share_code::find(&page[page.find(SLOT[0]).unwrap()..]).unwrap());
        let pack = Content::from_json_to_edit(&json.unwrap()).unwrap();
        assert!(matches!(pack, Content::Pack(_)) && pack.levels() == level.levels());
        assert_eq!(publish("<title></title>", &level).unwrap_err().code, "not-the-page");
    }
}
