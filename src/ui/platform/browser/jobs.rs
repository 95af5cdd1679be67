//! Tasks in web workers. A worker runs the page's own module, so a function has the same place in
//! the table of both, and that place is all that a worker needs to know of a task's type.

use std::cell::Cell;
use std::io::{self, BufReader, ErrorKind, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;

use js_sys::Function;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::host;
use crate::files::hand_in::{Allowance, Entry};
use crate::language::{Text, tr};
use crate::ui::platform::{Failure, Instant, Reporter, Task, TaskMessage, WorkTracker};

const BETWEEN_REPORTS: Duration = Duration::from_millis(50);
const CHUNK: usize = 1 << 22;

type Listener = Closure<dyn Fn(String)>;

/// A task under way. Dropping it ends its worker.
pub struct TaskHandle(Option<(Function, Listener)>);

impl Drop for TaskHandle {
    fn drop(&mut self) {
        if let Some((end, _listener)) = &self.0 {
            let _ = end.call0(&JsValue::UNDEFINED);
        }
    }
}

#[expect(clippy::needless_pass_by_value, reason = "the desktop's signature")]
pub fn assign<T: Task>(
    _tracker: &WorkTracker,
    task: T,
    hear: impl Fn(TaskMessage<T::Output>) + Send + 'static,
) -> TaskHandle {
    let failed = |cause| TaskMessage::Ended(Err(Failure { cause }));
    let hear = std::rc::Rc::new(hear);
    let theirs = hear.clone();
    let listener = Listener::new(move |news: String| {
        theirs(serde_json::from_str(&news).unwrap_or_else(|error| failed(error.to_string())));
    });
    let entry: extern "C" fn() = serve::<T>;
    let paths = task.files().iter().map(|path| path.to_string_lossy().into_owned()).collect();
    let started = host::start_job(entry as usize, &to_json(&task), paths, &listener);
    let end = started.map_err(|error| hear(failed(host::describe(&error))));
    TaskHandle(end.ok().map(|end| (end, listener)))
}

/// Returns the table in which the worker finds [`serve`].
#[wasm_bindgen(js_name = prepareWorker)]
pub fn prepare_worker() -> JsValue {
    std::panic::set_hook(Box::new(|panic| {
        let cause = panic.payload_as_str().unwrap_or("panic").to_owned();
        host::tell_page(&to_json(&TaskMessage::<()>::Ended(Err(Failure { cause }))));
    }));
    wasm_bindgen::function_table()
}

extern "C" fn serve<T: Task>() {
    let task: T = serde_json::from_str(&host::job_request()).expect("a task reads what it wrote");
    let next_report = Cell::new(Instant::now());
    let tell = |news: TaskMessage<T::Output>| {
        if !matches!(news, TaskMessage::Progress(_)) || next_report.get() <= Instant::now() {
            next_report.set(Instant::now() + BETWEEN_REPORTS);
            host::tell_page(&to_json(&news));
        }
        ControlFlow::Continue(())
    };
    let _ = tell(TaskMessage::Ended(Ok(task.run(&Reporter(&tell)))));
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("tasks and their outputs can be written")
}

/// Opens the current task's file as a stream, and returns it with its length.
pub fn open_stream(path: &Path) -> io::Result<(impl Read + use<>, u64)> {
    let file = files_at(path)?.remove(0);
    let length = file.length;
    Ok((BufReader::with_capacity(CHUNK, file), length))
}

/// Returns those of the current task's files and folders that lie at `paths`, as one entry.
pub fn given_entry(paths: &[PathBuf]) -> Result<Entry, Text> {
    let allowance = Allowance::for_class();
    let mut files = Vec::new();
    for path in paths {
        for file in files_at(path).map_err(|error| tr!("cannot be read: {error}", error))? {
            files.push((file.name.clone(), allowance.read(BufReader::with_capacity(CHUNK, file))?));
        }
    }
    Ok(Entry::together(Entry::in_memory("", files).children(&allowance)?))
}

/// The result is never empty.
fn files_at(path: &Path) -> io::Result<Vec<JobFile>> {
    let files: Vec<_> = serde_json::from_str(&host::job_files(&path.to_string_lossy()))?;
    if files.is_empty() { Err(ErrorKind::NotFound.into()) } else { Ok(files) }
}

#[derive(Deserialize)]
struct JobFile {
    index: usize,
    /// For a file in a folder, this is its path, from the folder's own name on.
    name: String,
    length: u64,
    #[serde(skip)]
    read: f64,
}

impl Read for JobFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let part =
            host::read_job_file(self.index, self.read, buffer.len()).map_err(host::io_error)?;
        let count = part.length() as usize;
        part.copy_to(&mut buffer[..count]);
        self.read += count as f64;
        Ok(count)
    }
}
