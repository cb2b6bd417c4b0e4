//! The file that `--secrets` names.

use std::collections::HashMap;

use anyhow::bail;

pub const NAMES: [&str; 4] = ["PASSWORD", "SASL_USER", "SASL_PASSWORD", "KEY"];
/// Goes before each name in the environment.
pub const PREFIX: &str = "NATTERBOARD_IRC_";

/// A fault is reported by its line's number alone, since the line may hold a secret.
pub fn read(text: &str) -> anyhow::Result<HashMap<&'static str, String>> {
    let mut secrets = HashMap::new();
    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim));
    for (number, line) in lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#')) {
        let (name, value) = line.split_once('=').unwrap_or_default();
        let name = name.trim().to_ascii_uppercase();
        let name = name.trim_start_matches("EXPORT ").trim_start_matches(PREFIX);
        let Some(name) = NAMES.into_iter().find(|known| *known == name) else {
            bail!("line {number} is not NAME=VALUE with one of these names: {}", NAMES.join(", "));
        };
        let value = value.trim();
        let unquoted = ['"', '\'']
            .into_iter()
            .find_map(|quote| value.strip_prefix(quote)?.strip_suffix(quote));
        if secrets.insert(name, unquoted.unwrap_or(value).to_owned()).is_some() {
            bail!("line {number} gives {name} a second time");
        }
    }
    Ok(secrets)
}

#[cfg(test)]
mod tests {
    use super::read;

    #[test]
    fn a_secrets_file_reads_the_same_however_it_was_saved() {
        let clean = read("KEY=a b=$c#\nSASL_USER=ann").unwrap();
        assert_eq!(clean["KEY"], "a b=$c#");
        let untidy = "\u{feff}# Mine\r\n\r\n key = \"a b=$c#\" \r\nexport NATTERBOARD_IRC_SASL_USER='ann'\r\n";
        assert_eq!(read(untidy).unwrap(), clean);
    }

    #[test]
    fn a_wrong_line_is_named_and_not_shown() {
        let fault = read("KEY=a\nhunter2").unwrap_err().to_string();
        assert!(fault.starts_with("line 2 ") && !fault.contains("hunter2"), "{fault}");
    }
}
