//! The `baem` command.

fn main() -> std::process::ExitCode {
    baem::run()
}
