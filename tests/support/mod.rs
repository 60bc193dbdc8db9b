//! Running the real command, and finding the outside corpus.

#![allow(dead_code, reason = "each test binary uses its own part")]

use std::{
    io::Write,
    path::PathBuf,
    process::{Command, Stdio},
};

/// A path in the corpus. Mark its test
/// `#[cfg_attr(not(corpus), ignore = "needs PARLOUR_CORPUS")]`.
pub fn corpus(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("PARLOUR_CORPUS").expect("PARLOUR_CORPUS is set")).join(path)
}

/// The lines of a corpus file, without blank ones and `#` comments.
pub fn corpus_lines(path: &str) -> Vec<String> {
    let text = std::fs::read_to_string(corpus(path)).expect("the corpus has this file");
    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(Into::into).collect()
}

/// Where tests keep endgame tables, away from the user's own.
pub fn cache() -> PathBuf {
    PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("endgames")
}

/// Lets SIGINT reach a program. It would ignore that, if the tests run as a shell's background job.
#[cfg(unix)]
pub fn interruptible(command: &mut Command) -> &mut Command {
    // SAFETY: `signal` may be called between fork and exec.
    unsafe {
        std::os::unix::process::CommandExt::pre_exec(command, || {
            libc::signal(libc::SIGINT, libc::SIG_DFL);
            Ok(())
        })
    }
}

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// Standard output of a run that must have succeeded.
    #[track_caller]
    pub fn answer(self) -> String {
        assert_eq!(self.status, 0, "{self:#?}");
        self.stdout
    }

    /// The one JSON object of a run that must have succeeded.
    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.answer()).expect("one JSON object")
    }

    /// Standard error of a run that must have refused its input.
    #[track_caller]
    pub fn refusal(self) -> String {
        assert_eq!(self.status, 2, "{self:#?}");
        self.stderr
    }
}

/// Runs a program to its end with this standard input, in English unless it sets `LC_ALL`.
pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    if !command.get_envs().any(|(name, _)| name == "LC_ALL") {
        command.env("LC_ALL", "C.UTF-8");
    }
    if !command.get_envs().any(|(name, _)| name == "PARLOUR_CACHE") {
        command.env("PARLOUR_CACHE", cache());
    }
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().expect("the program starts");
    let (mut stdin, input) = (child.stdin.take().expect("piped"), input.as_ref());
    let output = std::thread::scope(|scope| {
        // A program that refuses its input need not read all of it.
        scope.spawn(move || stdin.write_all(input).is_ok());
        child.wait_with_output().expect("the program ends")
    });
    Run {
        status: output.status.code().expect("no signal killed it"),
        stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
        stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
    }
}

/// Runs `parlour` with these arguments and this standard input.
#[cfg(feature = "cli")]
pub fn parlour(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    run(Command::new(env!("CARGO_BIN_EXE_parlour")).args(args), input)
}

/// Runs `parlour` with arguments as they are typed in a shell.
#[cfg(feature = "cli")]
pub fn typed(line: &str, input: &str) -> Run {
    let words = shlex::split(line).expect("balanced quotes");
    parlour(&words.iter().map(String::as_str).collect::<Vec<_>>(), input)
}
