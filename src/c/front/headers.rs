//! The standard headers. They declare what the machine's library has, and little else.

/// Every file begins with these definitions.
pub const PREDEFINED: &str = include_str!("include/predefined.h");

/// These functions are not standard C, so a program may use their names for its own. Only a call
/// of one that the program has not declared finds it.
const POSIX: &str = include_str!("include/posix.h");

macro_rules! headers {
    ($($name:literal)+) => { &[$(($name, include_str!(concat!("include/", $name)))),+] };
}

const HEADERS: &[(&str, &str)] = headers!(
    "assert.h" "ctype.h" "err.h" "errno.h" "float.h" "inttypes.h" "limits.h" "locale.h" "math.h"
    "stdarg.h" "stdbool.h" "stddef.h" "stdint.h" "stdio.h" "stdlib.h" "string.h" "time.h"
);

pub fn text(name: &str) -> Option<&'static str> {
    match name {
        "malloc.h" => Some("#include <stdlib.h>"),
        "memory.h" => Some("#include <string.h>"),

        "strings.h" | "unistd.h" | "sys/types.h" => {
            Some("#include <stddef.h>\ntypedef long ssize_t;")
        }
        _ => HEADERS.iter().find(|it| it.0 == name).map(|it| it.1),
    }
}

/// Finds the header that declares a function, and its name if it is a standard one.
pub fn declaring(function: &str) -> Option<(Option<&'static str>, &'static str)> {
    let declares =
        |text: &str| [' ', '*'].iter().any(|it| text.contains(&format!("{it}{function}(")));
    let standard =
        HEADERS.iter().filter(|it| it.0 != "assert.h").map(|&(name, text)| (Some(name), text));
    standard.chain([(None, POSIX)]).find(|(_, text)| declares(text))
}
