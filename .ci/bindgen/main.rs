//! `bindgen MODULE FOLDER` writes the page's module and its JavaScript glue into the folder.
//!
//! This is the one step of `wasm-bindgen-cli` that the page needs, without its test server.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen MODULE FOLDER".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).web(true)?.omit_default_module_path(true).remove_name_section(true);
    Ok(bindgen.generate(folder)?)
}
