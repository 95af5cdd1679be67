//! Reads the words back from pictures, as a viewer would.

use std::collections::HashMap;
use std::io::Read;

use flate2::read::ZlibDecoder;
use memchr::memmem;
use regex_lite::Regex;

/// Returns each `<text>` with its position. The file must be valid XML.
pub fn svg_texts(bytes: &[u8]) -> Vec<(String, [f32; 2])> {
    let document = roxmltree::Document::parse(str::from_utf8(bytes).unwrap()).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    let place =
        |node: roxmltree::Node| ["x", "y"].map(|it| node.attribute(it).unwrap().parse().unwrap());
    texts.map(|node| (node.text().unwrap().to_owned(), place(node))).collect()
}

pub fn svg_words(bytes: &[u8]) -> String {
    svg_texts(bytes).into_iter().map(|(text, _)| text).collect::<Vec<_>>().join(" ")
}

/// Returns the text of each page, decoded through the fonts' maps to Unicode.
pub fn pdf_pages(bytes: &[u8]) -> Vec<String> {
    let whole = String::from_utf8_lossy(bytes);
    let all = |pattern: &str, text: &str| -> Vec<[String; 2]> {
        let pattern = Regex::new(pattern).unwrap();
        pattern.captures_iter(text).map(|found| [1, 2].map(|it| found[it].to_owned())).collect()
    };
    let mut letters = HashMap::new();
    for [font, map] in all(r"/BaseFont /[A-Z]{6}\+(\S+)[^>]*/ToUnicode (\d+)", &whole) {
        let map = String::from_utf8(stream(bytes, &map).to_vec()).unwrap();
        for pair in all(r"<(\w{4})> <(\w{4})>", map.split_once("beginbfchar").unwrap().1) {
            let [code, letter] = pair.map(|it| u32::from_str_radix(&it, 16).unwrap());
            letters.insert((font.clone(), code), char::from_u32(letter).unwrap());
        }
    }
    let page = |[_, contents]: [String; 2]| {
        let mut content = String::new();
        ZlibDecoder::new(stream(bytes, &contents)).read_to_string(&mut content).unwrap();
        let lines =
            all(r"/(\S+) \S+ Tf\n.*\n(.*) Tj", &content).into_iter().map(|[font, string]| {
                let letter = |pair: &[u8]| {
                    let code = u32::from(pair[0]) << 8 | u32::from(pair[1]);
                    letters.get(&(font.clone(), code)).copied().unwrap_or('\u{FFFD}')
                };
                unquoted(&string).chunks(2).map(letter).collect::<String>()
            });
        lines.collect::<Vec<_>>().join(" ")
    };
    all(r"(/Contents) (\d+)", &whole).into_iter().map(page).collect()
}

fn stream<'a>(bytes: &'a [u8], id: &str) -> &'a [u8] {
    let after = |bytes: &'a [u8], sign: &str| {
        &bytes[memmem::find(bytes, sign.as_bytes()).unwrap() + sign.len()..]
    };
    let start = after(after(bytes, &format!("\n{id} 0 obj")), "stream\n");
    &start[..memmem::find(start, b"\nendstream").unwrap()]
}

/// Decodes a PDF string, which is in hexadecimal or in parentheses.
fn unquoted(string: &str) -> Vec<u8> {
    let is_hexadecimal = string.starts_with('<');
    let byte = |it: regex_lite::Match| match it.as_str().as_bytes() {
        _ if is_hexadecimal => u8::from_str_radix(it.as_str(), 16).unwrap(),
        [_, _, _, _] => u8::from_str_radix(&it.as_str()[1..], 8).unwrap(),
        [_, sign] => b"btnvfr".iter().position(|it| it == sign).map_or(*sign, |at| at as u8 + 8),
        plain => plain[0],
    };
    let pattern = Regex::new(if is_hexadecimal { ".." } else { r"\\\d{3}|\\.|." }).unwrap();
    pattern.find_iter(&string[1..string.len() - 1]).map(byte).collect()
}
