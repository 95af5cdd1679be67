mod fonts;
mod pen;

use std::collections::{BTreeSet, HashMap};
use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, TextStr};

use super::page::{Page, fit_to_print};
use crate::art::Cells;
use crate::language::Language;
use fonts::Fonts;
use pen::PdfPen;

const CATALOGUE: Ref = Ref::new(1);
const PAGE_TREE: Ref = Ref::new(2);
/// All pages and stamps share one list of fonts, opacities, stamps and images.
const RESOURCES: Ref = Ref::new(3);
const FIRST_FREE: Ref = Ref::new(4);

pub struct Document {
    pdf: Pdf,
    next_id: Ref,
    pages: Vec<Ref>,
    fonts: Fonts,
    opacities: BTreeSet<u8>,
    /// `objects` lists the stamps and images, and `stamps` finds a stamp by its content.
    objects: Vec<Ref>,
    stamps: HashMap<Vec<u8>, Ref>,
}

impl Document {
    pub fn new() -> Self {
        Self {
            pdf: Pdf::new(),
            next_id: FIRST_FREE,
            pages: Vec::new(),
            fonts: Fonts::default(),
            opacities: BTreeSet::new(),
            objects: Vec::new(),
            stamps: HashMap::new(),
        }
    }

    pub fn add(&mut self, page: &Page) {
        let mut pen = PdfPen::on_page(self, page.size.y);
        page.print_on(&mut pen);
        let content = deflated(&pen.finish());
        let (id, contents) = (self.next_id.bump(), self.next_id.bump());
        self.pdf.stream(contents, &content).filter(Filter::FlateDecode);
        self.pdf
            .page(id)
            .parent(PAGE_TREE)
            .media_box(Rect::new(0.0, 0.0, page.size.x, page.size.y))
            .contents(contents)
            .pair(Name(b"Resources"), RESOURCES);
        self.pages.push(id);
    }

    pub fn finish(mut self, title: &str) -> Vec<u8> {
        let fonts = self.fonts.embed(&mut self.pdf, &mut self.next_id);
        let mut resources = self.pdf.indirect(RESOURCES).dict();
        let mut listed = resources.insert(Name(b"Font")).dict();
        for (face, id) in fonts {
            listed.pair(fonts::name(face), id);
        }
        listed.finish();
        let mut listed = resources.insert(Name(b"XObject")).dict();
        for &id in &self.objects {
            listed.pair(Name(object_name(id).as_bytes()), id);
        }
        listed.finish();
        let mut listed = resources.insert(Name(b"ExtGState")).dict();
        for &opacity in &self.opacities {
            let share = f32::from(opacity) / 255.0;
            let mut state = listed.insert(Name(opacity_name(opacity).as_bytes())).dict();
            state.pair(Name(b"ca"), share).pair(Name(b"CA"), share);
        }
        listed.finish();
        resources.finish();

        self.pdf.pages(PAGE_TREE).count(self.pages.len() as i32).kids(self.pages);
        self.pdf.catalog(CATALOGUE).pages(PAGE_TREE).lang(TextStr(Language::current().code()));
        let title: String = title.chars().map(fit_to_print).collect();
        self.pdf.document_info(self.next_id).title(TextStr(&title)).producer(TextStr("gridsmith"));
        self.pdf.finish()
    }

    /// Stores the drawing of a cell once, however often it is used, and returns its reference.
    fn stamp(&mut self, content: Vec<u8>, side: f32) -> Ref {
        *self.stamps.entry(content).or_insert_with_key(|content| {
            let (id, content) = (self.next_id.bump(), deflated(content));
            let mut form = self.pdf.form_xobject(id, &content);
            form.bbox(Rect::new(-side, -side, 2.0 * side, 2.0 * side));
            form.filter(Filter::FlateDecode).pair(Name(b"Resources"), RESOURCES);
            self.objects.push(id);
            id
        })
    }

    /// Makes an image with one pixel for each cell.
    fn image(&mut self, cells: &Cells) -> Ref {
        let (id, mask) = (self.next_id.bump(), self.next_id.bump());
        for (own, channels) in [(id, 0..3), (mask, 3..4)] {
            let mut samples = Vec::with_capacity(cells.size.area() * channels.len());
            cells.colours().for_each(|it| samples.extend_from_slice(&it.0[channels.clone()]));
            let samples = deflated(&samples);
            let mut image = self.pdf.image_xobject(own, &samples);
            image.width(cells.size.cols as i32).height(cells.size.rows as i32);
            image.bits_per_component(8).filter(Filter::FlateDecode);
            if own == mask {
                image.color_space().device_gray();
            } else {
                image.s_mask(mask).color_space().device_rgb();
            }
        }
        self.objects.push(id);
        id
    }
}

fn object_name(id: Ref) -> String {
    format!("X{}", id.get())
}

fn opacity_name(opacity: u8) -> String {
    format!("O{opacity}")
}

fn deflated(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(4));
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("memory takes every write")
}
