//! Bytes to UTF-8: by the encoding that is named or marked, or else by chardetng's guess.

use std::{
    borrow::Cow,
    io::{self, Read},
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::{i18n::Message, msg};

/// The most bytes of a line that are waited for before they are decoded.
const LONGEST_WAIT: usize = 1 << 16;

/// chardetng, shown only the words that are not ASCII, and only so many: it is far slower than any
/// reader, and more would not change its mind.
pub(crate) struct Detector {
    detector: Box<EncodingDetector>,
    room: usize,
    guess: Option<&'static Encoding>,
}

impl Detector {
    /// A detector that looks at about so many bytes.
    pub fn new(room: usize) -> Self {
        let detector = Box::new(EncodingDetector::new(Iso2022JpDetection::Deny));
        Self { detector, room, guess: None }
    }

    pub fn feed(&mut self, bytes: &[u8]) {
        for word in bytes.split_inclusive(stands_alone).filter(|word| !word.is_ascii()) {
            if self.room == 0 {
                return;
            }
            let word = &word[..word.len().min(self.room)];
            self.detector.feed(word, false);
            (self.room, self.guess) = (self.room - word.len(), None);
        }
    }

    pub fn guess(&mut self) -> &'static Encoding {
        self.guess.get_or_insert_with(|| self.detector.guess(None, Utf8Detection::Allow))
    }
}

/// Whether this byte is a whole character in every encoding that is guessed.
pub(crate) fn stands_alone(byte: &u8) -> bool {
    *byte < b'0'
}

/// Whether bytes that are not UTF-8 went into this text.
pub(crate) fn is_garbled(text: &str) -> bool {
    text.contains(['\0', char::REPLACEMENT_CHARACTER])
}

/// Decodes the next part of a stream, and says whether some bytes broke the encoding.
pub(crate) fn decode_part(
    decoder: &mut encoding_rs::Decoder,
    bytes: &[u8],
    last: bool,
) -> (String, bool) {
    let mut text = String::with_capacity(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
    let (_, _, broken) = decoder.decode_to_string(bytes, &mut text, last);
    (text, broken)
}

/// Reads text as valid UTF-8 without a byte-order mark. It never waits past the end of a line.
pub struct Decoder<R> {
    input: R,
    /// Read and not yet decoded.
    raw: Vec<u8>,
    /// Decoded and not yet handed over.
    text: io::Cursor<String>,
    /// The encoding that a byte-order mark names.
    marked: Option<encoding_rs::Decoder>,
    detector: Option<Detector>,
    started: bool,
    drained: bool,
    /// What ended the input. It waits for the text before it.
    error: Option<io::Error>,
}

impl<R: Read> Decoder<R> {
    /// Obeys a byte-order mark. Without one, lines that are not UTF-8 go by chardetng's guess.
    pub fn new(input: R) -> Self {
        Self {
            input,
            raw: Vec::new(),
            text: io::Cursor::default(),
            marked: None,
            detector: None,
            started: false,
            drained: false,
            error: None,
        }
    }

    /// A fault of the text, naming the encoding as a possible cause if that was guessed.
    pub fn with_guess(&self, why: Message) -> Message {
        match self.detector.as_ref().and_then(|detector| detector.guess) {
            Some(guess) => msg!("input-guessed-encoding", why, encoding = guess.name()),
            None => why,
        }
    }

    /// How many of the raw bytes can be decoded with no more to go by. The last `new` have just come.
    fn ready(&self, new: usize) -> usize {
        let (raw, old) = (&self.raw, self.raw.len() - new);
        match memchr::memrchr2(b'\n', b'\r', &raw[old..]) {
            _ if self.drained || self.marked.is_some() => raw.len(),
            // The unfinished line goes too if it can, so that the next read is not copied.
            Some(at) if raw[old + at..].is_ascii() => raw.len(),
            Some(at) => old + at + 1,
            None if raw.len() < LONGEST_WAIT => 0,
            None => match str::from_utf8(raw) {
                Err(error) if error.error_len().is_none() => error.valid_up_to(),
                _ => raw.iter().rposition(stands_alone).map_or(raw.len(), |at| at + 1),
            },
        }
    }

    fn decode(&mut self, new: usize) {
        if !self.started
            && let Some((encoding, _)) = Encoding::for_bom(&self.raw)
        {
            self.marked = Some(encoding.new_decoder());
            self.started = true;
        }
        let ready = self.ready(new);
        let bytes = &self.raw[..ready];
        let text = match (&mut self.marked, str::from_utf8(bytes)) {
            (Some(decoder), _) => decode_part(decoder, bytes, self.drained).0.into(),
            (None, Ok(text)) => Cow::from(text),
            (None, Err(_)) => {
                let detector = self.detector.get_or_insert_with(|| Detector::new(LONGEST_WAIT));
                detector.feed(bytes);
                detector.guess().decode_without_bom_handling(bytes).0
            }
        };
        self.text = io::Cursor::new(text.into_owned());
        self.started |= ready > 0;
        self.raw.drain(..ready);
    }
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.text.read(buffer)?;
            if count > 0 || buffer.is_empty() {
                return Ok(count);
            } else if self.drained {
                return self.error.take().map_or(Ok(0), Err);
            }
            let new = match self.input.read(buffer) {
                Ok(count) => &buffer[..count],
                Err(error) if error.kind() == io::ErrorKind::Interrupted => return Err(error),
                Err(error) => {
                    self.error = Some(error);
                    &[]
                }
            };
            self.drained = new.is_empty();
            // The fast path, for the problems' bulk readers: ASCII stays where it was read.
            if self.raw.is_empty() && self.marked.is_none() && !self.drained && new.is_ascii() {
                self.started = true;
                return Ok(new.len());
            }
            self.raw.extend_from_slice(new);
            self.decode(new.len());
        }
    }
}

#[cfg(test)]
pub(super) mod tests {
    use encoding_rs::{BIG5, GBK, SHIFT_JIS, UTF_8, WINDOWS_1250, WINDOWS_1251};

    use super::*;

    /// Gives so many bytes a read, and then fails.
    pub struct Pipe<'a>(pub &'a [u8], pub usize);

    impl Read for Pipe<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let most = buffer.len().min(self.1);
            match self.0.read(&mut buffer[..most])? {
                0 => Err(io::ErrorKind::BrokenPipe.into()),
                count => Ok(count),
            }
        }
    }

    fn decoded(bytes: &[u8], step: usize) -> String {
        let mut text = Vec::new();
        Decoder::new(Pipe(bytes, step)).read_to_end(&mut text).unwrap_err();
        String::from_utf8(text).unwrap()
    }

    #[test]
    fn a_line_is_decoded_however_it_arrives_and_before_an_error() {
        for (encoding, line) in [
            (UTF_8, "é 炮 😀"),
            (GBK, "炮二平五"),
            (BIG5, "馬８進７"),
            (SHIFT_JIS, "これは良い手です"),
            (WINDOWS_1250, "Białe grają śmiało"),
            (WINDOWS_1251, "Хороший ход"),
        ] {
            let text = format!("{}{line}\n{line}", "plain\n".repeat(20));
            let marked = format!("\u{feff}{text}");
            let wide = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            for bytes in [encoding.encode(&text).0.into_owned(), wide, marked.into_bytes()] {
                for step in [1, 2, 7, 1000] {
                    assert_eq!(decoded(&bytes, step), text);
                }
            }
        }
    }

    #[test]
    fn a_finished_line_does_not_wait() {
        for (bytes, line) in
            [(&b"a\n"[..], "a\n"), (b"\xc5\xda\xb6\xfe\xc6\xbd\xce\xe5\n", "炮二平五\n")]
        {
            let (mut decoder, mut buffer) = (Decoder::new(Pipe(bytes, 100)), [0; 100]);
            let count = decoder.read(&mut buffer).unwrap();
            assert_eq!((&buffer[..count], decoder.drained), (line.as_bytes(), false));
        }
    }

    #[test]
    fn an_endless_line_comes_in_whole_characters() {
        let line = "炮".repeat(LONGEST_WAIT);
        assert_eq!(decoded(line.as_bytes(), 1000), line);
        assert!(Decoder::new(io::repeat(0xff)).read(&mut [0; 1000]).unwrap() > 0);
    }
}
