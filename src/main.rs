//! The `gridsmith` program.

fn main() -> std::process::ExitCode {
    gridsmith::run()
}
