//! A small file of the data folder that several windows add to, such as the best scores.

use std::io;

use egui::Context;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::language::{Text, tr};
use crate::ui::background::Worker;
use crate::ui::platform::{Data, WorkTracker};

/// What such a file holds beside its version.
pub trait Record: Default + Serialize + DeserializeOwned + 'static {
    /// The file's name, without `.json`.
    const STEM: &str;
    const VERSION: u64;

    /// Recovers whatever can still be read from a damaged file.
    fn salvage(file: &Value) -> Self;
}

#[derive(Serialize, Deserialize)]
struct Versioned<R> {
    version: u64,
    #[serde(flatten)]
    record: R,
}

pub struct Stored<R> {
    record: R,
    data: Option<Data>,
    tracker: WorkTracker,
    writer: Worker<()>,
}

impl<R: Record> Stored<R> {
    pub fn load(ctx: &Context, data: Option<Data>) -> Self {
        let found = data.as_ref().and_then(|it| read(&it.read(&name::<R>()).ok()??).ok());
        let record = found.map(|(record, _)| record).unwrap_or_default();
        Self { record, data, tracker: WorkTracker::of(ctx), writer: Worker::new(ctx) }
    }

    pub fn get(&self) -> &R {
        &self.record
    }

    /// Applies `change` here, and again to the file as it is by then, which keeps what another
    /// window wrote. The user is told if that goes wrong.
    pub fn change(&mut self, change: impl Fn(&mut R) + Send + 'static) {
        change(&mut self.record);
        let (Some(data), tracker) = (self.data.clone(), self.tracker.clone()) else { return };
        self.writer.send(move || async move {
            if let Some(Some(news)) = tracker.ok_or_report(tracker.catch(|| store(&data, change))) {
                tracker.notify(news);
            }
        });
    }
}

impl<R> Drop for Stored<R> {
    fn drop(&mut self) {
        self.writer.finish();
    }
}

fn name<R: Record>() -> String {
    format!("{}.json", R::STEM)
}

/// Also returns whether the file was undamaged. A later release's is refused, so it is left alone.
fn read<R: Record>(bytes: &[u8]) -> io::Result<(R, bool)> {
    let file: Value = serde_json::from_slice(bytes).unwrap_or_default();
    if let Some(version) = file["version"].as_u64().filter(|&version| version > R::VERSION) {
        return Err(io::Error::other(tr!("it has version {version}", version)));
    }
    let whole = Versioned::deserialize(&file).map(|it| (it.record, true));
    Ok(whole.unwrap_or_else(|_| (R::salvage(&file), false)))
}

/// Returns what the user should be told. A damaged file is first copied aside.
fn store<R: Record>(data: &Data, change: impl Fn(&mut R)) -> Option<Text> {
    let (name, copy, mut news) = (name::<R>(), format!("{}.damaged.json", R::STEM), None);
    let stored = data.update(&name, |old| {
        let (mut record, is_whole) = old.as_deref().map_or(Ok((R::default(), true)), read)?;
        if !is_whole {
            data.write(&copy, &old.unwrap_or_default())?;
            news = Some(tr!("{name} was damaged. Its old content is kept as {copy}.", name, copy));
        }
        change(&mut record);
        Ok(serde_json::to_vec_pretty(&Versioned { version: R::VERSION, record })?)
    });
    let failure =
        |cause| tr!("This will be forgotten, since {name} cannot be written: {cause}", name, cause);
    stored.err().map(failure).or(news)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Default, Serialize, Deserialize)]
    struct Tally {
        counts: Vec<u64>,
    }

    impl Record for Tally {
        const STEM: &str = "tally";
        const VERSION: u64 = 1;

        fn salvage(file: &Value) -> Self {
            let counts = file["counts"].as_array().into_iter().flatten();
            Self { counts: counts.filter_map(Value::as_u64).collect() }
        }
    }

    #[test]
    fn a_damaged_file_is_kept_aside_and_a_later_one_is_left_alone() {
        for (content, kept_as, told, counts) in [
            (r#"{"version": 1, "cou"#, "tally.damaged.json", "was damaged", &[7][..]),
            (r#"{"version": 1, "counts": [3, "x"]}"#, "tally.damaged.json", "was damaged", &[3, 7]),
            (r#"{"version": 2, "counts": [3]}"#, "tally.json", "it has version 2", &[]),
        ] {
            let (folder, ctx) = (tempfile::tempdir().unwrap(), Context::default());
            let data = Data::at(folder.path().into());
            data.write("tally.json", content.as_bytes()).unwrap();
            let open = || Stored::<Tally>::load(&ctx, Some(data.clone()));
            open().change(|tally| tally.counts.push(7));
            assert!(WorkTracker::of(&ctx).take_notices()[0].contains(told));
            assert_eq!(data.read(kept_as).unwrap().unwrap(), content.as_bytes());
            assert_eq!(open().get().counts, counts);
        }
    }
}
