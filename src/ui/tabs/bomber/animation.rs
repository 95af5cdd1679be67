//! A turn in motion: first a player walks or a bomb flies, then things fall and burn.

use super::previews::flight;
use crate::art::bomber::draw_item;
use crate::art::{Palette, Pen, centre};
use crate::core::bomber::{Blast, Event, Explosion, Item, Player, PlayerId, Stack, Symbol};
use crate::core::direction::Direction;
use crate::core::grid::Grid;
use crate::core::position::Position;

/// The durations are in seconds.
const WALK: f32 = 0.09;
const FLIGHT: f32 = 0.24;
const AFTERMATH: f32 = 0.45;

pub struct Animation {
    started: f64,
    travel: Option<Travel>,
    /// While something travels, the board is drawn as it was before, without the traveller.
    backdrop: Grid<Stack>,
    /// These items fall into a hole or burn away.
    vanishing: Vec<(Position, Item)>,
    blast: Option<Blast>,
}

struct Travel {
    item: Item,
    from: Position,
    to: Position,
    is_flight: bool,
}

impl Animation {
    /// `before` is the board before `events`.
    pub fn new(now: f64, before: &Grid<Stack>, events: &[Event]) -> Self {
        let (mut travel, mut vanishing, mut blast) = (None, Vec::new(), None);
        for event in events {
            let top = |at: Position| before[at].items().last().cloned();
            match *event {
                Event::Moved { way, from, to, .. } => {
                    let walker = before[from].players().next();
                    let item = walker.map(|it| Player { facing: way, ..it }.into());
                    travel = item.map(|item| Travel { item, from, to, is_flight: false });
                }
                Event::Threw { from, to, .. } => {
                    travel = top(from).map(|item| Travel { item, from, to, is_flight: true });
                }
                Event::Fell { at, .. }
                | Event::BombLost { at }
                | Event::Caught { at, .. }
                | Event::Destroyed { at, .. } => {
                    let arrived = travel.as_ref().filter(|travel| travel.to == at);
                    let item = arrived.map(|travel| travel.item.clone()).or_else(|| top(at));
                    vanishing.extend(item.map(|item| (at, item)));
                }
                Event::Exploded(ref chain) => blast = Some(chain.clone()),
                _ => {}
            }
        }
        let mut backdrop = before.clone();
        if let Some(travel) = &travel {
            backdrop.set(travel.from, Stack::default());
        }
        Self { started: now, travel, backdrop, vanishing, blast }
    }

    pub fn is_over(&self, now: f64) -> bool {
        let has_aftermath = self.blast.is_some() || !self.vanishing.is_empty();
        self.since_arrival(now) >= if has_aftermath { AFTERMATH } else { 0.0 }
    }

    pub fn eliminates(&self, id: PlayerId) -> bool {
        self.vanishing.iter().any(|(_, item)| item.symbol() == Symbol::Player(id))
    }

    /// Returns the board to draw in place of the game's.
    pub fn backdrop(&self, now: f64) -> Option<&Grid<Stack>> {
        (self.since_arrival(now) < 0.0).then_some(&self.backdrop)
    }

    pub fn draw(&self, pen: &mut dyn Pen, palette: &Palette, now: f64) {
        let since = self.since_arrival(now);
        if let Some(&Travel { ref item, from, to, is_flight }) =
            self.travel.as_ref().filter(|_| since < 0.0)
        {
            let share = 1.0 + since / self.travel_time();
            let (place, scale) = if is_flight {
                (flight(from, to, share), 1.0 + share * (1.0 - share))
            } else {
                (centre(from) + (centre(to) - centre(from)) * share, 1.0)
            };
            return draw_item(pen, palette, Some(item), place, scale);
        }
        let share = since / AFTERMATH;
        if let Some(blast) = &self.blast {
            for burst in blast.bursts.iter().filter(|burst| age(blast, burst, share) < 0.0) {
                draw_item(pen, palette, Some(&Symbol::Bomb.into()), centre(burst.at), 1.0);
            }
            draw_flames(pen, palette, blast, share);
        }
        for (at, item) in &self.vanishing {
            draw_item(pen, palette, Some(item), centre(*at), (1.0 - share * share * 1.5).max(0.0));
        }
    }

    fn travel_time(&self) -> f32 {
        self.travel.as_ref().map_or(0.0, |travel| if travel.is_flight { FLIGHT } else { WALK })
    }

    fn since_arrival(&self, now: f64) -> f32 {
        (now - self.started) as f32 - self.travel_time()
    }
}

/// Returns how far a bomb's own explosion has come, from 0 to 1. It is below 0 until the chain gets
/// there.
fn age(blast: &Blast, burst: &Explosion, share: f32) -> f32 {
    let waves = f32::from(blast.bursts.last().map_or(0, |last| last.wave));
    let delay = 0.5 * f32::from(burst.wave) / (waves + 1.0);
    (share - delay) / (1.0 - delay)
}

/// Each cross shoots out and thins away.
fn draw_flames(pen: &mut dyn Pen, palette: &Palette, blast: &Blast, share: f32) {
    let core = palette.yellow.mix(palette.paper, 0.55);
    for (colour, width) in [(palette.red, 0.8), (palette.orange, 0.6), (core, 0.3)] {
        for burst in &blast.bursts {
            let age = age(blast, burst, share);
            if !(0.0..1.0).contains(&age) {
                continue;
            }
            let (middle, reach) = (centre(burst.at), (age * 4.0).min(1.0));
            for (way, cells) in Direction::ALL.into_iter().zip(burst.arms) {
                let tip = middle.towards(way, f32::from(cells) * reach, 0.0);
                pen.line(&[middle, tip], width * (1.0 - age.powi(3)), colour);
            }
        }
    }
}
