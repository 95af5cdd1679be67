//! Tasks in web workers. A worker runs the page's own module, so a function has the same place in
//! the table of both, and that place is all that a worker needs to know of a task's type.

use std::cell::Cell;
use std::io::{self, BufReader, ErrorKind, Read};
use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

use js_sys::Function;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::host;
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
    let file = task.file().map(|path| host::file_at(&path.to_string_lossy()));
    let started = host::start_job(entry as usize, &to_json(&task), file, &listener);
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
pub fn open_stream(_path: &Path) -> io::Result<(impl Read + use<>, u64)> {
    let length = host::job_file_length().ok_or(ErrorKind::NotFound)?;
    Ok((BufReader::with_capacity(CHUNK, JobFile { read: 0.0 }), length as u64))
}

struct JobFile {
    read: f64,
}

impl Read for JobFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let part = host::read_job_file(self.read, buffer.len()).map_err(host::io_error)?;
        let count = part.length() as usize;
        part.copy_to(&mut buffer[..count]);
        self.read += count as f64;
        Ok(count)
    }
}
