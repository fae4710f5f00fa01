//! `kibitzer completions` and `kibitzer man`.

use anyhow::Result;
use clap::Command;
use clap_mangen::Man;

use super::Status;
use super::output::print;

pub fn completions(mut cli: Command, shell: clap_complete::Shell) -> Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut cli, "kibitzer", &mut script);
    print(script).map(|()| Status::Done)
}

/// One page, with a section for each command.
pub fn man(cli: Command) -> Result<Status> {
    let (mut page, whole) = (Vec::new(), Man::new(cli.clone()));
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_options_section(&mut page)?;
    for command in cli.get_subcommands() {
        let about = command.get_about().map(ToString::to_string).unwrap_or_default();
        page.extend(
            format!(".SH \"KIBITZER {}\"\n{about}.\n", command.get_name().to_uppercase()).bytes(),
        );
        let (mut sections, part) = (
            Vec::new(),
            Man::new(command.clone().bin_name(format!("kibitzer {}", command.get_name()))),
        );
        part.render_synopsis_section(&mut sections)?;
        part.render_options_section(&mut sections)?;
        page.extend(String::from_utf8_lossy(&sections).replace("\n.SH ", "\n.SS ").bytes());
    }
    whole.render_extra_section(&mut page)?;
    print(page).map(|()| Status::Done)
}
