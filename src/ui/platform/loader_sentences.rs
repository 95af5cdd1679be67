//! Lists the sentences of the page's loader, which speaks before the program can. That puts them
//! into the catalogues, from which the page's build takes them.

use crate::language::tr;

#[test]
fn the_loader_says_only_what_is_listed_here() {
    let listed = [
        tr!("loader" => "Loading…"),
        tr!("loader" => "gridsmith cannot start in this browser. It needs a recent Chrome, Edge, Firefox or Safari."),
        tr!("loader" => "gridsmith draws with WebGL, which this browser does not offer now. Turn on graphics acceleration in its settings, or try another browser."),
        tr!("loader" => "A fault has stopped gridsmith."),
        tr!("loader" => "The work that this browser has stored is still there."),
        tr!("loader" => "Reload"),
    ];
    let calls = include_str!("browser/page/cover.js").split("say(").skip(1);
    let said = calls.filter_map(|call| call.trim_start().strip_prefix('"')?.split('"').next());
    assert_eq!(said.collect::<Vec<_>>(), listed.map(|sentence| sentence.english()));
}
