//! The characters of a user's text: their plain forms, and making them safe to show.

use std::borrow::Cow;

/// The ASCII character that a full-width form, an unusual space or a dash stands for.
pub(crate) fn fold(c: char) -> char {
    match c {
        _ if c.is_ascii() => c,
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(c) - 0xfee0) as u8),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '\u{200b}' | '\u{2060}' | '\u{feff}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// A text with each character [folded](fold).
pub(crate) fn folded(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.chars().map(fold).collect() }
}

/// Whether a terminal would obey this character rather than show it.
pub(crate) fn is_command(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A user's text with everything escaped that a terminal would obey, but for line breaks.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if c != '\n' && is_command(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// Text in which what a terminal would obey is escaped as JSON would escape it, unless `allowed`.
pub fn escape_commands(text: &str, allowed: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if is_command(c) && !allowed.contains(c) {
            shown += &format!("\\u{:04x}", u32::from(c));
        } else {
            shown.push(c);
        }
    }
    shown
}

/// A file's name as it is typed in a shell. Letters beyond ASCII need no quotes.
pub fn shell_word(name: &str) -> String {
    let is_special = |c: char| c.is_ascii() && !c.is_alphanumeric() && !"-_./".contains(c);
    let quoted = shlex::try_quote(name).ok().filter(|_| name.contains(is_special));
    quoted.map_or_else(|| name.into(), String::from)
}

/// A user's text, quoted for a message: short, on one line, and harmless to a terminal.
pub(crate) fn quote(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut quoted = String::from('"');
    for (count, c) in text.chars().enumerate() {
        if count == LONGEST {
            quoted.push('…');
            break;
        } else if is_command(c) {
            quoted.extend(c.escape_default());
        } else {
            quoted.push(c);
        }
    }
    quoted + "\""
}

/// Drops a terminal's colour codes, each of which ends at its letter.
pub(crate) fn without_colours(text: &str) -> String {
    let mut parts = text.split("\x1b[");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_once(|c: char| c.is_ascii_alphabetic()) {
            Some((_, after)) => plain += after,
            None => plain.extend(["\x1b[", part]),
        }
    }
    plain
}

/// Bytes as lower-case hexadecimal digits.
pub(crate) fn hex(bytes: impl AsRef<[u8]>) -> String {
    bytes.as_ref().iter().map(|byte| format!("{byte:02x}")).collect()
}
