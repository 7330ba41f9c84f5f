//! `gridmend manual`

use std::io::{self, Write};

use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use crate::error::{Exit, Result};
use crate::output;

pub const EXAMPLES: &str = "\
Examples:
  gridmend manual > gridmend.1";

pub fn run(root: &clap::Command) -> Result<Exit> {
    output::print(|out| {
        let page = Man::new(root.clone());
        page.render_title(out)?;
        page.render_name_section(out)?;
        write_command(root, "SYNOPSIS", out)
    })?;
    Ok(Exit::Yes)
}

/// Writes a section for `command`, and one for each command under it.
fn write_command(command: &clap::Command, title: &str, out: &mut dyn Write) -> io::Result<()> {
    let mut head = Roff::new();
    head.control("SH", [title]);
    if let Some(about) = command.get_long_about().or(command.get_about()) {
        head.text([roman(about.to_string())]).control("PP", []);
    }
    verbatim(&mut head, &command.clone().render_usage().to_string()).to_writer(out)?;

    // The sections that the generator makes belong under this one.
    let mut options = Vec::new();
    Man::new(command.clone()).render_options_section(&mut options)?;
    let options = String::from_utf8_lossy(&options).replace("\n.SH ", "\n.SS ");
    out.write_all(options.as_bytes())?;

    if let Some(examples) = command.get_after_help() {
        verbatim(Roff::new().control("PP", []), &examples.to_string()).to_writer(out)?;
    }
    for below in command.get_subcommands() {
        if below.get_name() != "help" {
            let title = below.get_bin_name().unwrap_or(below.get_name());
            write_command(below, &title.to_uppercase(), out)?;
        }
    }
    Ok(())
}

fn verbatim<'a>(page: &'a mut Roff, text: &str) -> &'a mut Roff {
    page.control("nf", []).text([roman(text)]).control("fi", [])
}
