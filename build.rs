//! On Linux, links the C library into the command, which then starts in two thirds of the time.
//!
//! Cargo has no setting for this that spares procedural macros or reaches `cargo install --git`.
//! So the linker is shown a folder in which each shared library's name leads to its archive.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

/// Set this to link in the usual way, as a distribution would.
const OPT_OUT: &str = "GRIDMEND_SHARED_LIBC";

/// What the standard library asks for, and the archives that stand in for each.
const LIBRARIES: [(&str, &str); 7] = [
    ("gcc_s", "-l:libgcc_eh.a"),
    ("util", "-l:libutil.a"),
    ("rt", "-l:librt.a"),
    ("pthread", "-l:libpthread.a"),
    ("m", "-l:libm.a"),
    ("dl", "-l:libdl.a"),
    ("c", "-l:libc.a -l:libgcc_eh.a -l:libgcc.a"),
];

/// Needs threads, unwinding and the mathematics library, which a bad link would break.
const TRIAL: &str = "fn main() {
    let fail = || assert!(std::hint::black_box(1f64).exp() < 2.0);
    assert!(std::thread::spawn(fail).join().is_err());
}";

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-env-changed={OPT_OUT}");
    let is_native_glibc =
        setting("TARGET") == setting("HOST") && setting("HOST").ends_with("-linux-gnu");
    // Whoever passes flags of their own, say for a sanitiser, has their own idea of the link.
    let is_plain = ["CARGO_ENCODED_RUSTFLAGS", "RUSTC_LINKER", OPT_OUT]
        .map(setting)
        .concat()
        .is_empty();
    if !is_native_glibc || !is_plain {
        return;
    }
    let folder = PathBuf::from(setting("OUT_DIR"));
    let arguments = [format!("-L{}", folder.display()), "-static-pie".to_owned()];
    // Some systems lack the archives. The usual link then stands.
    if works(&folder, &arguments).unwrap_or(false) {
        for argument in arguments {
            println!("cargo::rustc-link-arg-bins={argument}");
        }
    }
}

fn setting(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

/// Fills `folder`, then builds and runs a small program with these arguments for the linker.
fn works(folder: &Path, arguments: &[String]) -> io::Result<bool> {
    for (name, archives) in LIBRARIES {
        fs::write(
            folder.join(format!("lib{name}.so")),
            format!("GROUP({archives})"),
        )?;
    }
    let (source, program) = (folder.join("trial.rs"), folder.join("trial"));
    fs::write(&source, TRIAL)?;
    let mut compile = Command::new(setting("RUSTC"));
    compile.arg(&source).arg("-o").arg(&program);
    compile.args(
        arguments
            .iter()
            .map(|argument| format!("-Clink-arg={argument}")),
    );
    Ok(succeeds(&mut compile)? && succeeds(&mut Command::new(program))?)
}

fn succeeds(command: &mut Command) -> io::Result<bool> {
    Ok(command.stderr(Stdio::null()).status()?.success())
}
