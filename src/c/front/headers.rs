//! The standard headers. They declare what the machine's library has, and little else.

use crate::c::source::{Refusal, Span};
use crate::language::quoted;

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
    "stdarg.h" "stdbool.h" "stddef.h" "stdint.h" "stdio.h" "stdlib.h" "string.h" "sys/types.h"
    "time.h"
);

pub fn text(name: &str) -> Option<&'static str> {
    match name {
        "malloc.h" => Some("#include <stdlib.h>"),
        "memory.h" => Some("#include <string.h>"),

        "strings.h" | "unistd.h" => Some("#include <sys/types.h>"),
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

/// Refuses a name that the system's headers have and ours lack, which must not pass for a mistake.
/// A function that returns an `int` needs no place here, as it is refused when files are linked.
pub fn lacking(name: &str, span: Span) -> Option<Refusal> {
    const NAMES: &str = "uint ulong ushort u_char u_int wchar_t div_t ldiv_t off_t fpos_t pid_t \
        useconds_t localtime gmtime ctime asctime strerror strsep strtok_r strndup alloca \
        freopen tmpfile popen FILENAME_MAX PATH_MAX STDIN_FILENO STDOUT_FILENO M_SQRT2 M_PI_2 \
        M_PI_4 M_LN2 LDBL_MAX LC_TIME LC_COLLATE LC_MONETARY EPERM EIO EACCES EEXIST EOVERFLOW";
    let is_lacking = NAMES.split(' ').any(|it| it == name)
        || name.contains("int_fast")
        || name.contains("int_least");
    is_lacking.then(|| Refusal::unsupported(span, quoted(name)))
}
