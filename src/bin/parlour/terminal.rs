//! Standard output and error: language, colour, width, progress, and keeping users' text harmless.

use std::{
    io::{self, BufWriter, IsTerminal, StdoutLock, Write},
    sync::{
        Mutex, OnceLock, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use anstream::{AutoStream, ColorChoice};
use indicatif::{ProgressBar, ProgressStyle, WeakProgressBar};
use parlour::{
    api::{Notice, escape_commands, printable},
    draw::Style,
    i18n::{Arg, Lang, Message},
    msg,
};

static LANG: OnceLock<Lang> = OnceLock::new();
/// The latest progress bar, which messages must not tear.
static BAR: Mutex<Option<WeakProgressBar>> = Mutex::new(None);
static IS_TYPING: AtomicBool = AtomicBool::new(false);

/// Overrides the locale's language, before anything is said.
pub fn choose_lang(lang: Lang) {
    LANG.get_or_init(|| lang);
}

/// The language of everything that is said to the user.
pub fn lang() -> Lang {
    *LANG.get_or_init(|| {
        // POSIX's order, which also holds where the system has a setting of its own.
        let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
        let locale = locale.or_else(sys_locale::get_locale);
        locale.and_then(|locale| Lang::of_locale(&locale)).unwrap_or_default()
    })
}

/// How text is to be laid out on standard output.
pub fn style() -> Style {
    Style::new().colour(colour()).columns(width()).lang(lang())
}

pub type Stdout = BufWriter<Harmless<StdoutLock<'static>>>;

/// Buffered standard output. Flush it before returning, so that a failed write is noticed.
pub fn stdout() -> Stdout {
    let out = Harmless { allowed: "\n\r\t\x1b", ..Harmless::new(io::stdout().lock()) };
    BufWriter::with_capacity(1 << 16, out)
}

/// A writer that, on a terminal, escapes whatever the terminal would obey, as JSON would escape it.
pub struct Harmless<W> {
    out: W,
    is_terminal: bool,
    /// The controls that lay text out and, in answers, colour it.
    allowed: &'static str,
    /// The start of a character whose end is still to come.
    pending: Vec<u8>,
}

impl<W: IsTerminal> Harmless<W> {
    pub fn new(out: W) -> Self {
        Self { is_terminal: out.is_terminal(), out, allowed: "\n\r\t", pending: Vec::new() }
    }
}

impl<W: Write> Write for Harmless<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if !self.is_terminal {
            return self.out.write(bytes);
        }
        let whole = [&std::mem::take(&mut self.pending), bytes].concat();
        for chunk in whole.utf8_chunks() {
            self.out.write_all(&std::mem::replace(&mut self.pending, chunk.invalid().into()))?;
            self.out.write_all(escape_commands(chunk.valid(), self.allowed).as_bytes())?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.write_all(&std::mem::take(&mut self.pending))?;
        self.out.flush()
    }
}

/// The same JSON, safe to show wherever it goes next, such as through `head` to a terminal.
pub fn json(json: &str) -> String {
    escape_commands(json, "\n")
}

/// Whether standard output takes colour: it is a terminal, and `NO_COLOR` is not set.
pub fn colour() -> bool {
    // Making the stream also switches escape codes on in a Windows console.
    AutoStream::auto(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi
}

/// The columns of standard output, if it is a terminal.
pub fn width() -> Option<usize> {
    terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into())
}

/// A message in the user's language, fit for a terminal.
pub fn say(message: impl Into<Arg>) -> String {
    printable(&message.into().text(lang()))
}

fn tell(label: Message, colour: u8, message: impl Into<Arg>) {
    let label = format!("\x1b[1;{colour}m{}\x1b[0m", say(label));
    let line = msg!("file-labelled", label, text = say(message)).text(lang());
    // There is nowhere left to report a failure of standard error.
    let _ = above_progress(|| writeln!(anstream::stderr(), "{line}"));
}

pub fn error(message: impl Into<Arg>) {
    tell(msg!("file-error"), 31, message);
}

pub fn warn(message: impl Into<Arg>) {
    tell(msg!("file-warning"), 33, message);
}

pub fn note(message: impl Into<Arg>) {
    tell(msg!("file-note"), 36, message);
}

pub fn notify(notices: &[Notice]) {
    for notice in notices {
        match notice {
            Notice::Note(message) => note(message),
            Notice::Warning(message) => warn(message),
        }
    }
}

/// Tells what a game's file gave to say, and what was wrong with it.
pub fn report(notices: &[Notice], errors: &[Message]) {
    notify(notices);
    errors.iter().for_each(error);
}

/// Says that the input is to be typed. No progress bar then draws over it.
pub fn await_typing() {
    IS_TYPING.store(true, Relaxed);
    note(msg!("file-typing", windows = cfg!(windows)));
}

/// Prints with the progress bar, if there is one, out of the way. It must not be nested.
pub fn above_progress<T>(print: impl FnOnce() -> T) -> T {
    let bar = BAR
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .as_ref()
        .and_then(WeakProgressBar::upgrade);
    match bar {
        Some(bar) => bar.suspend(print),
        None => print(),
    }
}

/// A bar towards `total`, or a spinner. It shows only on a terminal, and clears when dropped.
pub fn progress(total: Option<u64>) -> ProgressBar {
    if IS_TYPING.load(Relaxed) {
        return ProgressBar::hidden();
    }
    let bar = ProgressBar::new(u64::MAX);
    set_total(&bar, total);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(120));
        *BAR.lock().unwrap_or_else(PoisonError::into_inner) = Some(bar.downgrade());
    }
    bar
}

/// Makes it a bar towards `total`, or a spinner.
pub fn set_total(bar: &ProgressBar, total: Option<u64>) {
    if bar.length() == total {
        return;
    }
    total.map_or_else(|| bar.unset_length(), |total| bar.set_length(total));
    let template =
        total.map_or("{spinner} {wide_msg}", |_| "{wide_bar} {percent:>3}% {eta:>3} {msg}");
    if let Ok(style) = ProgressStyle::with_template(template) {
        bar.set_style(style);
    }
}
