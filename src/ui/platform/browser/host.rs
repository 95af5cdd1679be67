//! The page's own script, in `page/`.

use std::io::{self, ErrorKind};

use js_sys::{Function, Promise, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::language::tr;

#[wasm_bindgen(raw_module = "host")]
extern "C" {
    #[wasm_bindgen(js_name = repaintBy)]
    pub fn repaint_by(callback: JsValue);
    #[wasm_bindgen(js_name = takeArrivals)]
    pub fn take_arrivals() -> Option<String>;
    #[wasm_bindgen(js_name = showStopped)]
    pub fn show_stopped(cause: &str);
    pub fn uncover();
    pub fn mirror(controls: &str);
    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(title: &str);
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(code: &str);
    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(is_on: bool);
    #[wasm_bindgen(js_name = isFullScreen)]
    pub fn is_full_screen() -> bool;
    #[wasm_bindgen(js_name = wentBack)]
    pub fn went_back(is_in_level: bool) -> bool;
    pub fn languages() -> Vec<String>;
    #[wasm_bindgen(js_name = userAgent)]
    pub fn user_agent() -> String;
    pub fn cores() -> usize;

    #[wasm_bindgen(js_name = pageSource)]
    pub fn page_source() -> String;
    #[wasm_bindgen(js_name = pageAddress)]
    pub fn page_address() -> String;
    #[wasm_bindgen(js_name = takeSharedCodes)]
    pub fn take_shared_codes() -> Vec<String>;
    #[wasm_bindgen(js_name = isReload)]
    pub fn is_reload() -> bool;

    pub fn copy(text: &str);
    #[wasm_bindgen(js_name = requestPaste)]
    pub fn request_paste();
    #[wasm_bindgen(js_name = wheelNotchSize)]
    pub fn wheel_notch_size() -> Option<f32>;
    pub fn sleep(milliseconds: f64) -> Promise;
    #[wasm_bindgen(js_name = untilIdle)]
    pub async fn until_idle();

    #[wasm_bindgen(catch, js_name = startJob)]
    pub fn start_job(
        entry: usize,
        request: &str,
        paths: Vec<String>,
        hear: &Closure<dyn Fn(String)>,
    ) -> Result<Function, JsValue>;
    #[wasm_bindgen(js_name = jobRequest)]
    pub fn job_request() -> String;
    #[wasm_bindgen(js_name = jobFiles)]
    pub fn job_files(path: &str) -> String;
    #[wasm_bindgen(catch, js_name = readJobFile)]
    pub fn read_job_file(index: usize, start: f64, length: usize) -> Result<Uint8Array, JsValue>;
    #[wasm_bindgen(js_name = tellPage)]
    pub fn tell_page(news: &str);

    #[wasm_bindgen(catch, js_name = pickFiles)]
    pub async fn pick_files(multiple: bool) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = pickFolder)]
    pub async fn pick_folder() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    pub async fn deliver(
        name: &str,
        bytes: Uint8Array,
        kept: Vec<String>,
    ) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = fileAt)]
    pub fn file_at(path: &str) -> Promise;
    #[wasm_bindgen(catch, js_name = stampOf)]
    pub async fn stamp_of(path: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = readFile)]
    pub async fn read_file(path: &str, most: usize) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = askToWrite)]
    pub async fn ask_to_write(path: &str) -> JsValue;
    #[wasm_bindgen(catch, js_name = writeFile)]
    pub async fn write_file(path: &str, bytes: Uint8Array, is_allowed: bool)
    -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = offerDownload)]
    pub fn offer_download(name: &str, bytes: Uint8Array);
    #[wasm_bindgen(js_name = wasDownloaded)]
    pub fn was_downloaded(path: &str) -> bool;

    #[wasm_bindgen(catch, js_name = readData)]
    pub fn read_data(name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = writeData)]
    pub fn write_data(name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = takeInherited)]
    pub fn take_inherited() -> Vec<String>;
    #[wasm_bindgen(js_name = keepWork)]
    pub fn keep_work(name: &str, record: &str);
    #[wasm_bindgen(js_name = renameWork)]
    pub fn rename_work(old_name: &str, name: &str);
    #[wasm_bindgen(js_name = forgetWork)]
    pub fn forget_work(name: &str);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    pub fn describe(value: &JsValue) -> String;
}

#[expect(clippy::needless_pass_by_value, reason = "it fits `map_err`")]
pub fn io_error(error: JsValue) -> io::Error {
    let words = describe(&error);
    match words.split(':').next() {
        Some("NotFoundError") => ErrorKind::NotFound.into(),
        Some("QuotaExceededError") => io::Error::other(tr!("the browser's storage is full")),
        Some("NotAllowedError" | "SecurityError") => {
            io::Error::other(tr!("the browser does not allow it"))
        }
        _ => io::Error::other(words),
    }
}
