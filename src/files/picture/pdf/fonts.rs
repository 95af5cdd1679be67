//! The letters that a PDF uses, embedded as subsets of our fonts.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::{GlyphId, RawFace, Tag};

use super::deflated;
use crate::art::Face;

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

#[derive(Default)]
pub struct Fonts(BTreeMap<Face, Subset>);

struct Subset {
    glyphs: GlyphRemapper,
    /// Mapping each code back to its letter makes the text selectable.
    letters: BTreeMap<u16, char>,
}

/// Returns the name by which a page refers to the face.
pub fn name(face: Face) -> Name<'static> {
    Name(match face {
        Face::Regular => b"Inter-Regular",
        Face::Bold => b"Inter-SemiBold",
        Face::Mono => b"JetBrainsMono-Regular",
    })
}

impl Fonts {
    /// Encodes each letter as two bytes, which hold its glyph's number in the subset.
    pub fn encode(&mut self, face: Face, text: &str) -> Vec<u8> {
        let empty = || Subset { glyphs: GlyphRemapper::new(), letters: BTreeMap::new() };
        let Subset { glyphs, letters } = self.0.entry(face).or_insert_with(empty);
        let codes = text.chars().map(|letter| {
            let code = glyphs.remap(face.glyph(letter).0);
            if code != 0 {
                letters.entry(code).or_insert(letter);
            }
            code
        });
        codes.flat_map(u16::to_be_bytes).collect()
    }

    pub fn embed(&self, pdf: &mut Pdf, next_id: &mut Ref) -> Vec<(Face, Ref)> {
        self.0.iter().map(|(&face, subset)| (face, subset.embed(face, pdf, next_id))).collect()
    }
}

impl Subset {
    fn embed(&self, face: Face, pdf: &mut Pdf, next_id: &mut Ref) -> Ref {
        let [font, glyphs, descriptor, file, letters] = std::array::from_fn(|_| next_id.bump());
        let whole_name = [&self.tag()[..], b"+", name(face).0].concat();
        let whole_name = Name(&whole_name);
        let subset = subsetter::subset(face.bytes(), 0, &self.glyphs).expect("our fonts are sound");
        // If a font has PostScript outlines, a PDF takes only that table.
        let outlines =
            RawFace::parse(&subset, 0).ok().and_then(|it| it.table(Tag::from_bytes(b"CFF ")));
        let thousandths = |units: i16| face.ems(units) * 1000.0;

        pdf.type0_font(font)
            .base_font(whole_name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(letters);

        let mut cid = pdf.cid_font(glyphs);
        cid.subtype(if outlines.is_some() { CidFontType::Type0 } else { CidFontType::Type2 });
        cid.base_font(whole_name).system_info(IDENTITY).font_descriptor(descriptor);
        if outlines.is_none() {
            cid.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        let widths = self.glyphs.remapped_gids().map(|old| face.advance(GlyphId(old)) * 1000.0);
        cid.widths().consecutive(0, widths);
        cid.finish();

        let (parsed, bounds) = (face.parsed(), face.parsed().global_bounding_box());
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(thousandths);
        let mut described = pdf.font_descriptor(descriptor);
        described
            .name(whole_name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(thousandths(parsed.ascender()))
            .descent(thousandths(parsed.descender()))
            .cap_height(face.capital_height() * 1000.0)
            .stem_v(if face == Face::Bold { 130.0 } else { 85.0 });
        if outlines.is_some() {
            described.font_file3(file)
        } else {
            described.font_file2(file)
        };
        described.finish();

        let program = deflated(outlines.unwrap_or(&subset));
        let mut stream = pdf.stream(file, &program);
        stream.filter(Filter::FlateDecode);
        match outlines {
            Some(_) => stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C")),
            None => stream.pair(Name(b"Length1"), subset.len() as i32),
        };
        stream.finish();

        let mut map = UnicodeCmap::new(Name(b"Letters"), IDENTITY);
        for (&code, &letter) in &self.letters {
            map.pair(code, letter);
        }
        pdf.cmap(letters, &map.finish());
        font
    }

    /// Returns six capitals that tell this subset from others, when files are merged.
    fn tag(&self) -> [u8; 6] {
        let mut hasher = DefaultHasher::new();
        self.letters.hash(&mut hasher);
        let bytes = Hasher::finish(&hasher).to_le_bytes();
        std::array::from_fn(|index| b'A' + bytes[index] % 26)
    }
}
