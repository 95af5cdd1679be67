//! The pictures and pages of the releases that wrote no [seal](crate::files::seal).
//!
//! They are known by how they are built. That tells them from other people's files, and from those
//! that another program has saved again. It cannot see words that were changed in a text editor.

use tiny_skia::{Pixmap, PremultipliedColorU8};

use crate::files::seal::Markup;

/// The light theme's grid lines and walls. Every board has one of them.
const BOARD_COLOURS: [[u8; 3]; 2] = [[0xE1, 0xE5, 0xEB], [0x66, 0x71, 0x88]];
/// No picture of ours has a longer side, in pixels.
const LONGEST_SIDE: u32 = 8192;

const SVG_START: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width=""#;
const SVG_STYLE: &str = r#" stroke-linejoin="round" style="font-variant-ligatures: none">"#;
const SVG_ELEMENTS: &str = "svg title rect circle polyline polygon text clipPath g defs use image";
const REPORT_POLICY: &str = r#"content="default-src 'none'; style-src 'unsafe-inline'">"#;
const REPORT_STYLE: &str = "</title>\n<style>\n";
const REPORT_ELEMENTS: &str =
    "html meta title style h1 h2 h3 p pre code i mark div table tr th td a";
const PACK_SLOT: &str = r#"<script type="text/plain" id="pack">gridsmith1:"#;
/// These are all of a published page's elements, in their order.
const PUBLISHED_ELEMENTS: &str = "html meta meta meta meta title link style canvas main div img \
    h1 progress p noscript pre button script script script script script";

/// Another program would not pack the same pixels into the very same bytes.
pub fn is_our_png(bytes: &[u8]) -> bool {
    let header = png::Decoder::new(std::io::Cursor::new(bytes)).read_header_info().cloned();
    if !header.is_ok_and(|it| it.width.max(it.height) <= LONGEST_SIDE) {
        return false;
    }
    let is_of_a_board =
        |it: &PremultipliedColorU8| BOARD_COLOURS.contains(&[it.red(), it.green(), it.blue()]);
    Pixmap::decode_png(bytes).is_ok_and(|picture| {
        picture.pixels().iter().any(is_of_a_board)
            && picture.encode_png().is_ok_and(|again| again == bytes)
    })
}

pub fn is_our_markup(text: &str, kind: Markup) -> bool {
    let text = text.replace("\r\n", "\n");
    let text = text.trim_end();
    let has_only = |known: &str| elements(text).all(|name| known.split(' ').any(|it| it == name));
    match kind {
        Markup::Svg => {
            let first_line = text.lines().next().unwrap_or_default();
            first_line.starts_with(SVG_START)
                && first_line.ends_with(SVG_STYLE)
                && text.ends_with("</svg>")
                && has_only(SVG_ELEMENTS)
        }
        Markup::ReportPage => {
            text.contains(REPORT_POLICY)
                && text.contains(REPORT_STYLE)
                && text.ends_with("</html>")
                && has_only(REPORT_ELEMENTS)
        }
        Markup::PublishedPage => {
            // A browser adds these two when the page publishes a copy of itself.
            let found = elements(text).filter(|name| !["head", "body"].contains(name));
            text.contains(PACK_SLOT)
                && text.ends_with("</html>")
                && found.eq(PUBLISHED_ELEMENTS.split_whitespace())
        }
    }
}

/// The name in each opening tag. A comment counts as an element, and a script's text is passed over.
fn elements(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    let tags = std::iter::from_fn(move || {
        rest = rest.split_once('<')?.1;
        let name = rest.split([' ', '\n', '>']).next()?;
        if name == "script" {
            rest = rest.split_once("</script>").map_or("", |(_, after)| after);
        }
        Some(name)
    });
    tags.filter(|name| !name.starts_with('/') && *name != "!doctype")
}
