//! Caches the text field's layout. egui would lay out every line again after each key, so this
//! keeps the lines and redoes only those that changed.

use std::sync::Arc;

use egui::layers::ShapeIdx;
use egui::text::LayoutJob;
use egui::{Color32, Galley, Painter, Shape};

use super::lines;
use crate::ui::tabs::cobra::run::common_ends;

/// Its glyphs must never be painted, since it outlives the font atlas that they point into.
#[derive(Default)]
pub struct CachedGalley {
    whole: Option<Arc<Galley>>,
    lines: Vec<Arc<Galley>>,
}

impl CachedGalley {
    pub fn of(&mut self, painter: &Painter, text: &str) -> Arc<Galley> {
        let scale = painter.pixels_per_point();
        let kept = self.whole.take().filter(|it| it.pixels_per_point.total_cmp(&scale).is_eq());
        let (above, below) = match kept {
            Some(kept) if kept.text() == text => return self.whole.insert(kept).clone(),
            Some(kept) => {
                let (start, end) = common_ends(kept.text(), text);
                let count = |part: &[u8]| memchr::memchr_iter(b'\n', part).count();
                (count(&text.as_bytes()[..start]), count(&text.as_bytes()[text.len() - end..]))
            }
            None => (0, 0),
        };
        let newlines = || memchr::memchr_iter(b'\n', text.as_bytes());
        let start = newlines().take(above).last().map_or(0, |at| at + 1);
        let end = newlines().rev().take(below).last().unwrap_or(text.len());
        let changed = text[start..end].split('\n').map(|line| painter.layout_job(job(line)));
        self.lines.splice(above..self.lines.len() - below, changed);
        let whole = Galley::concat(Arc::new(job(text)), &self.lines, scale);
        self.whole.insert(Arc::new(whole)).clone()
    }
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
            let row = |row: &egui::epaint::text::PlacedRow| {
                (row.text(), row.rect(), row.ends_with_newline)
            };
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
                assert_eq!(rows(&kept.of(ui.painter(), &text)), rows(&fresh), "{text:?}");
            }
        });
        harness.step();
    }

    #[test]
    fn a_key_lays_out_only_its_own_line() {
        let mut harness = egui_kittest::Harness::new_ui(|ui| {
            let mut kept = CachedGalley::default();
            kept.of(ui.painter(), "w\na\ns");
            // Nothing but the kept lines could give these back.
            let marked = ui.painter().layout_job(job("kept"));
            kept.lines.fill(marked);
            let rows = &kept.of(ui.painter(), "w\na d\ns").rows;
            assert_eq!(
                rows.iter().map(|it| it.text()).collect::<Vec<_>>(),
                ["kept", "a d", "kept"]
            );
        });
        harness.step();
    }
}
