fn main() -> std::process::ExitCode {
    blockcade::run()
}
