//! `bomber generate` and `snake generate`.

use std::io::Write;

use super::arguments::within;
use super::outcome::tell;
use super::progress_meter::ProgressMeter;
use super::{Answer, Outcome, Output};
use crate::core::answer::Need;
use crate::core::invent::{Draft, Invention, Order, invent};
use crate::core::level::{Content, Header, Pack};
use crate::core::limits::MAX_PACK_LEVELS;
use crate::core::position::Size;
use crate::language::{Text, tr};

#[derive(clap::Args)]
pub struct Generate {
    #[arg(help = tr!("The rows of the board"))]
    #[arg(long, value_name = "R", value_parser = within::<usize>(1..=1_000_000))]
    rows: usize,
    #[arg(help = tr!("The columns of the board"))]
    #[arg(long, value_name = "C", value_parser = within::<usize>(1..=1_000_000))]
    cols: usize,
    #[arg(help = tr!("The same seed and options give the same puzzle on every machine"))]
    #[arg(long, value_name = "S")]
    seed: u64,
    #[arg(help = tr!("What a win must need, with commas between: bomb, dash or throw; wrap in Snake"))]
    #[arg(long, value_name = tr!("LIST"), value_delimiter = ',')]
    needs: Vec<Need>,
    #[arg(help = tr!("The lowest par to accept"))]
    #[arg(long, value_name = tr!("AT_LEAST"), value_parser = within::<usize>(0..=1_000_000))]
    par: Option<usize>,
    #[arg(help = tr!("Print a pack of this many puzzles; each takes the next seed"))]
    #[arg(long, value_name = "N", value_parser = within::<usize>(1..=MAX_PACK_LEVELS as i64))]
    count: Option<usize>,
}

impl Generate {
    pub fn run<D: Draft>(self, out: &mut Output) -> Outcome {
        let inventions = match self.search::<D>() {
            Ok(inventions) => inventions,
            Err(cause) => {
                tell(&tr!("error: {cause}", cause));
                return Ok(Answer::No);
            }
        };
        let mut levels: Vec<_> = inventions.iter().map(|it| it.level.clone()).collect();
        let content = match self.count {
            Some(_) => Content::Pack(Pack { header: Header::default(), levels }),
            None => Content::Level(levels.remove(0)),
        };
        out.write_all(content.to_json().as_bytes())?;
        for invention in &inventions {
            let name = Text::verbatim(invention.level.name());
            out.remark(&Text::join([name, invention.summary()], ": "))?;
        }
        Ok(Answer::Done)
    }

    fn search<D: Draft>(&self) -> Result<Vec<Invention>, Text> {
        let order = Order {
            size: Size::new(self.rows, self.cols),
            seed: self.seed,
            needs: self.needs.clone(),
            least_par: self.par.unwrap_or_default(),
        };
        let count = self.count.unwrap_or(1);
        let meter = ProgressMeter::new(&tr!("Generating"));
        let one = |index: usize| {
            let progress = &mut |share| meter.show((index as f32 + share) / count as f32);
            invent::<D>(&order.nth(index), progress)
        };
        (0..count).map(one).collect()
    }
}
