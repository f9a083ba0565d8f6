//! The shell completions and the manual page, both made from the options themselves.

use std::io::Write;

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::Cli;
use super::failure::Result;

pub fn completions(shell: Shell, out: &mut impl Write) -> Result {
    // The generator panics if a write fails, so it gets a buffer, which cannot.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "nimatron", &mut script);
    Ok(out.write_all(&script)?)
}

/// One page, with a section for each command in place of a page for each.
pub fn page(out: &mut impl Write) -> Result {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let page = Man::new(program.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_description_section(out)?;
    for command in program.get_subcommands().filter(|c| !c.is_hide_set()) {
        let section = Man::new(command.clone());
        let mut roff = Vec::new();
        section.render_synopsis_section(&mut roff)?;
        section.render_description_section(&mut roff)?;
        section.render_options_section(&mut roff)?;
        writeln!(
            out,
            ".SH \"NIMATRON {}\"",
            command.get_name().to_uppercase()
        )?;
        write!(
            out,
            "{}",
            String::from_utf8_lossy(&roff).replace(".SH ", ".SS ")
        )?;
    }
    page.render_extra_section(out)?;
    Ok(page.render_version_section(out)?)
}
