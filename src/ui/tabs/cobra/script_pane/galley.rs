//! Caches the text field's layout. egui would lay out every line again after each key, so this
//! keeps the lines and redoes only those that changed.

use std::ops::Range;
use std::sync::Arc;

use egui::emath::GuiRounding;
use egui::epaint::text::PlacedRow;
use egui::layers::ShapeIdx;
use egui::text::LayoutJob;
use egui::{Color32, Galley, Painter, Rect, Shape, pos2};

use super::lines;
use crate::ui::tabs::cobra::run::common_ends;

/// Its glyphs must never be painted, since it outlives the font atlas that they point into.
#[derive(Default)]
pub struct CachedGalley {
    newest: Option<Arc<Galley>>,
    /// The galley before the newest, and the edit that it lacks. egui still holds the newest when
    /// it asks for the next, so only this one can be changed without copying every row.
    spare: Option<(Arc<Galley>, RowEdit)>,
}

/// Some rows of a galley, and those that replace them.
type RowEdit = (Range<usize>, Vec<PlacedRow>);

impl CachedGalley {
    pub fn of(&mut self, painter: &Painter, text: &str) -> Arc<Galley> {
        let scale = painter.pixels_per_point();
        if self.newest.as_ref().is_some_and(|it| it.pixels_per_point.total_cmp(&scale).is_ne()) {
            *self = Self::default();
        }
        let old = self.newest.get_or_insert_with(|| painter.layout_job(job(""))).clone();
        if old.text() == text {
            return old;
        }
        let edit = row_edit(painter, &old, text);
        let nothing_missed = || (old.clone(), RowEdit::default());
        let (spare, missed) = self.spare.take().unwrap_or_else(nothing_missed);
        let mut galley = Arc::unwrap_or_clone(spare);
        for (replaced, rows) in [missed, edit.clone()] {
            galley.rows.splice(replaced, rows);
        }
        galley.job = Arc::new(job(text));
        stack_rows(&mut galley);
        self.spare = Some((old, edit));
        self.newest.insert(Arc::new(galley)).clone()
    }
}

/// Lays out the lines in which `text` differs from that of `old`. Each line is one row.
fn row_edit(painter: &Painter, old: &Galley, text: &str) -> RowEdit {
    let (start, end) = common_ends(old.text(), text);
    let (bytes, end) = (text.as_bytes(), text.len() - end);
    let newlines = |part| memchr::memchr_iter(b'\n', part).count();
    let replaced = newlines(&bytes[..start])..old.rows.len() - newlines(&bytes[end..]);
    let start = memchr::memrchr(b'\n', &bytes[..start]).map_or(0, |at| at + 1);
    let end = memchr::memchr(b'\n', &bytes[end..]).map_or(text.len(), |at| end + at);
    let rows = text[start..end].split('\n').map(|it| painter.layout_job(job(it)).rows[0].clone());
    (replaced, rows.collect())
}

/// Puts each row below the one before it, and measures the whole.
fn stack_rows(galley: &mut Galley) {
    let last = galley.rows.len() - 1;
    galley.rect = Rect::ZERO;
    for (index, row) in galley.rows.iter_mut().enumerate() {
        row.pos = pos2(0.0, galley.rect.bottom().round_to_pixels(galley.pixels_per_point));
        row.ends_with_newline = index < last;
        galley.rect |= row.rect();
    }

    galley.mesh_bounds = galley.rect;
}

/// Removes the text shapes painted since `first`. They are invisible without a selection, but egui
/// would still go through all their lines twice.
pub fn withdraw(painter: &Painter, first: ShapeIdx) {
    painter.ctx().graphics_mut(|graphics| {
        let shapes = graphics.entry(painter.layer_id());
        for index in first.0..shapes.next_idx().0 {
            shapes.mutate_shape(ShapeIdx(index), |it| {
                if matches!(it.shape, Shape::Text(_)) {
                    it.shape = Shape::Noop;
                }
            });
        }
    });
}

fn job(text: &str) -> LayoutJob {
    LayoutJob::single_section(text.to_owned(), lines::format(Color32::TRANSPARENT))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::random::Random;

    #[test]
    fn after_any_edit_it_is_the_layout_that_egui_makes() {
        let rows = |galley: &Galley| -> Vec<_> {
            let row = |row: &PlacedRow| (row.text(), row.rect(), row.ends_with_newline);
            galley.rows.iter().map(row).collect()
        };
        let mut harness = egui_kittest::Harness::new_ui(|ui| {
            let (mut kept, mut letters) = (CachedGalley::default(), Vec::new());
            let mut random = Random::new(1);
            for _ in 0..300 {
                let start = random.below(letters.len() + 1);
                let end = (start + random.below(4)).min(letters.len());
                let typed =
                    (0..random.below(5)).map(|_| ['d', '\n', 'é', 'è', ' '][random.below(5)]);
                letters.splice(start..end, typed);
                let text: String = letters.iter().collect();
                let fresh = ui.painter().layout_job(job(&text));
                let patched = kept.of(ui.painter(), &text);
                assert_eq!(rows(&patched), rows(&fresh), "{text:?}");
                assert!((patched.size() - fresh.size()).length() < 0.1, "{text:?}");
            }
        });
        harness.step();
    }

    #[test]
    fn a_key_lays_out_only_its_own_line() {
        let mut harness = egui_kittest::Harness::new_ui(|ui| {
            let mut kept = CachedGalley::default();
            let mut marked = Galley::clone(&kept.of(ui.painter(), "w\na\ns"));
            // Nothing but the kept rows could give these back.
            marked.rows.fill(ui.painter().layout_job(job("kept")).rows[0].clone());
            kept = CachedGalley { newest: Some(Arc::new(marked)), spare: None };
            let rows = &kept.of(ui.painter(), "w\na d\ns").rows;
            assert_eq!(
                rows.iter().map(|it| it.text()).collect::<Vec<_>>(),
                ["kept", "a d", "kept"]
            );
        });
        harness.step();
    }
}
