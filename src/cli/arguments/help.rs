//! Translates the words that clap itself adds to the help.

use clap::{Arg, ArgAction, Command};

use crate::language::{Text, tr};

pub fn translated(command: Command) -> Command {
    let mut command = with_named_subcommands(command);
    // This adds `--help`, `--version` and the `help` command.
    command.build();
    with_own_words(command)
}

fn with_named_subcommands(command: Command) -> Command {
    command.subcommand_value_name(tr!("COMMAND")).mut_subcommands(with_named_subcommands)
}

fn with_own_words(mut command: Command) -> Command {
    if command.get_name() == "help" {
        command = with_named_subcommands(command)
            .about(tr!("Print this message or the help of the given subcommand(s)"));
    }
    let usage = without_title(&command.render_usage().to_string())
        .replace("[OPTIONS]", &tr!("[OPTIONS]").to_string());
    let (style, title) = (*command.get_styles().get_usage(), tr!("Usage:"));
    let indent = format!("\n{}", " ".repeat(title.to_string().chars().count() + 1));
    let template = format!(
        "{{about-with-newline}}\n{style}{title}{style:#} {{usage}}\n\n{{all-args}}{{after-help}}"
    );
    command
        .override_usage(usage.lines().map(str::trim).collect::<Vec<_>>().join(&indent))
        .help_template(template)
        .subcommand_help_heading(tr!("Commands"))
        .mut_args(with_own_notes)
        .mut_subcommands(with_own_words)
}

/// clap puts a title of one word before the usage.
pub fn without_title(usage: &str) -> &str {
    usage.split_once(' ').map_or(usage, |(_, rest)| rest)
}

fn with_own_notes(argument: Arg) -> Arg {
    let mut help = vec![match argument.get_action() {
        ArgAction::Help => tr!("Print help"),
        ArgAction::Version => tr!("Print version"),
        _ => Text::verbatim(argument.get_help().cloned().unwrap_or_default()),
    }];
    // Under a heading of ours, clap would sort the positional arguments by name.
    let (heading, argument) = match argument.get_index() {
        Some(index) => (tr!("Arguments"), argument.display_order(index)),
        None => (tr!("Options"), argument),
    };
    if !argument.get_action().takes_values() {
        return argument.help_heading(heading).help(help.remove(0)).long_help(None);
    }
    if let [value] = argument.get_default_values()
        && !argument.is_hide_default_value_set()
    {
        help.push(tr!("[default: {value}]", value = value.to_string_lossy()));
    }
    let choices = argument.get_possible_values().into_iter().map(|choice| {
        let name = choice.get_name();
        Text::verbatim(
            choice.get_help().map_or(format!("- {name}"), |it| format!("- {name}: {it}")),
        )
    });
    let help = Text::join([Text::join(help, " ")].into_iter().chain(choices), "\n");
    argument.help_heading(heading).help(help).hide_default_value(true).hide_possible_values(true)
}
