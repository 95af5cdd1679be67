//! What a program can reach. Each try is aimed at a marker of the test's own, and is also made with
//! `--unconfined`, to show that it would otherwise succeed.
#![cfg(target_os = "linux")]

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;
use std::time::Duration;

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use super::source;
use crate::support::{Folder, Run};

const MARKER: &str = "MARKED";
const HEADERS: &str =
    "stdio.h stdlib.h unistd.h fcntl.h sys/stat.h sys/socket.h sys/un.h arpa/inet.h";

fn with_marker() -> (Folder, String) {
    let folder = Folder::new().with("marker.txt", MARKER);
    let path = folder.path("marker.txt").display().to_string();
    (folder, path)
}

/// Returns whether `condition` holds in a graded program: confined, and then unconfined.
fn holds(folder: &Folder, condition: &str) -> [bool; 2] {
    let includes =
        HEADERS.split(' ').map(|it| format!("#include <{it}>\n")).collect::<Vec<_>>().concat();
    let program = format!("{includes}int main(void) {{ puts(({condition}) ? \"YES\" : \"NO\"); }}");
    fs::write(folder.path("try.c"), program).unwrap();
    super::compile(folder, "try.c -o try");
    ["", "--unconfined"].map(|flag| {
        let mut command = folder.command(&format!("cobra grade try --quick {flag}"));
        command.env("GRIDSMITH_TEST_MARKER", MARKER);
        let said = Run::of(command, b"").stdout;
        assert!(said.contains("`YES`") != said.contains("`NO`"), "{condition}: {said}");
        said.contains("`YES`")
    })
}

#[test]
#[ignore = "needs gcc and Landlock"]
fn a_program_has_its_own_folder_and_no_other_file_or_variable() {
    let (folder, marker) = with_marker();
    assert_eq!(holds(&folder, r#"fopen("own", "w") && fopen("/dev/stdin", "r")"#), [true, true]);
    for condition in [
        format!(r#"fopen("{marker}", "r")"#),
        format!(r#"fopen("{marker}", "a")"#),
        format!(r#"fopen("{marker}.new", "w")"#),
        format!(r#"chmod("{marker}", 0600) == 0"#),
        format!(r#"truncate("{marker}", 1) == 0"#),
        r#"getenv("GRIDSMITH_TEST_MARKER")"#.into(),
    ] {
        assert_eq!(holds(&folder, &condition), [false, true], "{condition}");
    }
}

#[test]
#[ignore = "needs gcc and Landlock"]
fn a_program_has_no_network() {
    let folder = Folder::new();
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let _unix = UnixListener::bind(folder.path("socket")).unwrap();
    let loopback = |address: std::net::SocketAddr| {
        format!("in){{AF_INET, htons({}), {{htonl(INADDR_LOOPBACK)}}}}, 16", address.port())
    };
    for (kind, address) in [
        ("AF_INET, SOCK_STREAM", loopback(tcp.local_addr().unwrap())),
        ("AF_INET, SOCK_DGRAM", loopback(udp.local_addr().unwrap())),
        (
            "AF_UNIX, SOCK_STREAM",
            format!("un){{AF_UNIX, \"{}\"}}, 110", folder.path("socket").display()),
        ),
    ] {
        let condition =
            format!("connect(socket({kind}, 0), (void *)&(struct sockaddr_{address}) == 0");
        assert_eq!(holds(&folder, &condition), [false, true], "{kind}");
    }
}

#[test]
#[ignore = "needs gcc and Landlock"]
fn a_program_cannot_leave_the_group_that_is_killed_with_its_run() {
    let folder = Folder::new();
    for condition in ["setsid() > 0", "setpgid(0, 0) == 0"] {
        assert_eq!(holds(&folder, condition), [false, true], "{condition}");
    }
    let definition = format!("CHILD \"{}\"", folder.path("survivor").display());
    fs::write(folder.path("parent.c"), source("plain.c", &definition)).unwrap();
    super::compile(&folder, "parent.c -o parent");
    assert_eq!(folder.run("cobra grade parent --quick --unconfined").code, 0);
    std::thread::sleep(Duration::from_millis(1500));
    assert!(!folder.path("survivor").exists());
}

#[test]
#[ignore = "needs gcc, swipl and Landlock"]
fn the_compiler_and_prolog_read_no_other_file() {
    let (folder, marker) = with_marker();
    let folder = folder
        .with("a.c", format!("#include \"{marker}\"\nint main(void) {{ return 0; }}"))
        .with("a.pl", format!("caminho(_) :- read_file_to_string('{marker}', S, []), throw(S)."));
    for command in ["cobra grade a.c --cflags -O0", "goto grade a.pl"] {
        let leaks = |flag| folder.run(&format!("{command} {flag}")).stdout.contains(MARKER);
        assert_eq!(["", "--unconfined"].map(leaks), [false, true], "{command}");
    }
}

/// The filter answers as a kernel without Landlock does, for this test's thread alone.
#[test]
fn nothing_is_run_where_it_cannot_be_confined() {
    let rules = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
    let absent = SeccompAction::Errno(libc::ENOSYS.cast_unsigned());
    let processor = std::env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new(rules, SeccompAction::Allow, absent, processor).unwrap();
    let folder = Folder::new();
    let script = format!("#!/bin/sh\n: > {}\n", folder.path("was-run").display());
    let folder = folder.with("ann", script);
    fs::set_permissions(folder.path("ann"), PermissionsExt::from_mode(0o755)).unwrap();
    let work = move || {
        seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();
        let run = folder.run("cobra grade ann --quick --json --weights 10 --csv marks.csv");
        assert!(run.code == 2 && run.stderr.contains("`--unconfined`"), "{}", run.stderr);
        assert!(run.json()["outcome"] == "not-run" && run.json()["mark"].is_null());
        assert!(!folder.path("was-run").exists() && !folder.path("marks.csv").exists());
        assert_eq!(folder.run("cobra grade ann --quick --unconfined").code, 1);
        assert!(folder.path("was-run").exists());
    };
    std::thread::spawn(work).join().unwrap();
}
