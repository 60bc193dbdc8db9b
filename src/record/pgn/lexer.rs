//! The tokens of a list of moves.

use std::borrow::Cow;

use super::{folding::unfold, next_header, opens_header};
use crate::{
    record::{Glyph, MAX_COMMENT_BYTES, symbols::result_named},
    text::{fold, folded},
};

pub(in crate::record) enum Token<'a> {
    /// A move, if it is anything.
    Word(&'a str),
    Number(u32),
    Glyph(Glyph),
    Comment(Cow<'a, str>),
    /// A comment that runs into the next game or the end.
    UnclosedComment(&'a str),
    /// A line that starts with `%`.
    Escape(&'a str),
    Open,
    Close,
    Result(&'static str),
    /// The next game's tags, which are left unread.
    Header,
    /// The `}END` of a WXF file.
    WxfEnd,
    End,
}

#[derive(Clone)]
pub(in crate::record) struct Lexer<'a> {
    pub text: &'a str,
    /// Where the last token starts.
    pub start: usize,
    /// Where it ends.
    pub at: usize,
    pub in_wxf: bool,
    /// More text might have closed a comment.
    pub hungry: bool,
    /// A result that only this game's tag shows to be one, such as `0-0` for a double forfeit.
    pub odd_result: &'a str,
}

pub(in crate::record) fn is_space(c: char) -> bool {
    // Old editors end a file with Ctrl-Z or pad it with zeros.
    matches!(c, ' ' | '\t'..='\r' | '\0' | '\x1a') || !c.is_ascii() && fold(c) == ' '
}

/// The bytes that a word runs on through without a second look.
const IN_WORD: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = b'!';
    while byte <= b'~' {
        table[byte as usize] = !matches!(
            byte,
            b'{' | b'}' | b'(' | b')' | b';' | b'$' | b'!' | b'?' | b',' | b'*' | b'[' | b'%'
        );
        byte += 1;
    }
    table
};

fn is_separator(c: char) -> bool {
    is_space(c) || matches!(fold(c), '.' | ',' | '…' | '、' | '。') || c == '；'
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { text, start: at, at, in_wxf: false, hungry: false, odd_result: "" }
    }

    /// The next token. What nearly all of a large file consists of is dealt with here.
    #[inline(always)]
    pub fn next(&mut self) -> Token<'a> {
        let bytes = self.text.as_bytes();
        let mut at = self.at;
        while let Some(b' ' | b'\n' | b'.') = bytes.get(at) {
            at += 1;
        }
        self.start = at;
        match bytes.get(at) {
            Some(b'a'..=b'z' | b'A'..=b'Z') => {
                while bytes.get(at).is_some_and(|&byte| IN_WORD[usize::from(byte)]) {
                    at += 1;
                }
                if bytes.get(at).is_none_or(|&byte| byte.is_ascii()) {
                    self.at = at;
                    return Token::Word(&self.text[self.start..at]);
                }
            }
            Some(b'1'..=b'9') => {
                let mut number = 0u32;
                while let Some(digit @ b'0'..=b'9') = bytes.get(at) {
                    number = number.wrapping_mul(10).wrapping_add(u32::from(digit - b'0'));
                    at += 1;
                }
                if matches!(bytes[at..], [b'.', next, ..] if !next.is_ascii_digit()) {
                    self.at = at + 1;
                    return Token::Number(number);
                }
            }
            Some(b'{') => return self.comment(),
            _ => {}
        }
        self.unusual()
    }

    /// The next token that is no comment, glyph or escaped line.
    pub fn peek_past_remarks(&self) -> Token<'a> {
        let mut ahead = self.clone();
        loop {
            match ahead.next() {
                Token::Comment(_) | Token::Glyph(_) | Token::Escape(_) => {}
                token => return token,
            }
        }
    }

    fn unusual(&mut self) -> Token<'a> {
        let mut rest = self.text[self.start..].trim_start_matches(is_separator);
        // Forums and chats set the main line in Markdown's bold, which is no result.
        while let Some(after) = rest.strip_prefix("**").map(|it| it.trim_start_matches('*'))
            && (after.starts_with(|c| !is_space(c))
                || self.text[..self.text.len() - rest.len()].ends_with(|c| !is_space(c)))
        {
            rest = after.trim_start_matches(is_separator);
        }
        self.start = self.text.len() - rest.len();
        let first = rest.chars().next();
        self.at = self.start + first.map_or(0, char::len_utf8);
        let Some(first) = first else { return Token::End };
        let mut spaced = [("1 - 0", "1-0"), ("0 - 1", "0-1"), ("1/2 - 1/2", "1/2-1/2")].into_iter();
        if let Some((text, result)) = spaced.find(|(text, _)| rest.starts_with(text)) {
            self.at = self.start + text.len();
            return Token::Result(result);
        }
        if let Some(glyph) = Glyph::from_sign(first) {
            return Token::Glyph(glyph);
        }
        match fold(first) {
            '%' if self.start == 0 || self.text[..self.start].ends_with(['\n', '\u{feff}']) => {
                self.take_while(usize::MAX, |c| c != '\n');
                Token::Escape(self.token())
            }
            '{' if first == '{' => self.comment(),
            ';' => self.line_comments(),
            '(' => Token::Open,
            ')' => Token::Close,
            '*' => Token::Result("*"),
            '}' if self.in_wxf => {
                let rest = self.text[self.at..].trim_ascii_start();
                if rest.get(..3).is_some_and(|word| word.eq_ignore_ascii_case("END")) {
                    self.at = self.text.len() - rest.len() + 3;
                }
                Token::WxfEnd
            }
            '[' if opens_header(rest) || rest.starts_with("[DhtmlXQ") => {
                self.at = self.start;
                Token::Header
            }
            '$' => {
                let number = self.take_while(usize::MAX, |c| c.is_ascii_digit()).parse();
                number.map_or_else(|_| Token::Word(self.token()), |n| Token::Glyph(Glyph(n)))
            }
            '!' | '?' => {
                self.take_while(1, |c| matches!(fold(c), '!' | '?'));
                let symbol = folded(self.token());
                Glyph::from_symbol(&symbol).map_or(Token::Word(self.token()), Token::Glyph)
            }
            _ => self.word(),
        }
    }

    fn token(&self) -> &'a str {
        &self.text[self.start..self.at]
    }

    fn take_while(&mut self, most: usize, mut wanted: impl FnMut(char) -> bool) -> &'a str {
        let from = self.at;
        let taken = self.text[from..].chars().take(most).take_while(|&c| wanted(c));
        self.at += taken.map(char::len_utf8).sum::<usize>();
        &self.text[from..self.at]
    }

    /// A word in any script, or the number or result that it proves to be.
    fn word(&mut self) -> Token<'a> {
        const MOST_DIGITS: usize = 7;
        let first_end = self.at;
        // Chinese needs no spaces: a move ends one character after its direction.
        let (mut last, mut ended) = (self.token().chars().next().unwrap_or(' '), false);
        self.take_while(usize::MAX, |c| {
            let plain = match fold(c) {
                ascii if ascii.is_ascii() => IN_WORD[ascii as usize],
                '∞' => matches!(last, '=' | '/'),
                _ => !is_separator(c) && Glyph::from_sign(c).is_none(),
            };
            let wanted = plain && !ended;
            (ended, last) = (matches!(last, '进' | '進' | '退' | '平'), c);
            wanted
        });
        let word = folded(self.token());
        if let Some(result) = result_named(word.trim_end_matches('.')) {
            return Token::Result(result);
        }
        if self.token() == self.odd_result && self.ends_game() {
            return Token::Result("*");
        }
        let (digits, rest) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
        // `25=6`, `25.6` and `0-0` are moves; `12`, `12.` and `12炮` start with a number.
        let is_number = match rest.as_bytes() {
            _ if digits.is_empty() || digits.len() > MOST_DIGITS || digits == "0000" => false,
            [b'.', b'1'..=b'9'] => digits.len() != 2,
            [b'+' | b'-' | b'=' | b'/', ..] => false,
            [letter, ..] if letter.is_ascii_alphabetic() => digits.len() > 1,
            _ => true,
        };
        if !is_number {
            return Token::Word(self.token());
        }
        self.at = first_end;
        self.take_while(digits.len() - 1, |_| true);
        // People number their moves as `1)`, too.
        self.take_while(1, |c| c == ')');
        Token::Number(digits.parse().unwrap_or(0))
    }

    /// Whether the last token has no move's number before it, and nothing of this game after it.
    #[cold]
    fn ends_game(&mut self) -> bool {
        let mut ahead = Lexer { odd_result: "", ..self.clone() };
        let (next, gap) = loop {
            let end = ahead.at;
            match ahead.next() {
                Token::Comment(_) | Token::Escape(_) => {}
                token => break (token, &self.text[end..ahead.start]),
            }
        };
        self.hungry |= matches!(next, Token::End);
        let is_last = match next {
            Token::End | Token::Header => true,
            Token::Word(_) | Token::Number(1) => gap.matches('\n').count() > 1,
            _ => false,
        };
        is_last && !self.text[..self.start].trim_ascii_end().ends_with('.')
    }

    /// A comment in braces. It was left open if it runs over a game's tags to another `{`.
    fn comment(&mut self) -> Token<'a> {
        let from = self.start + 1;
        let rest = &self.text[from..];
        if let Some(end) = memchr::memchr2(b'}', b'\n', rest.as_bytes())
            && rest.as_bytes()[end] == b'}'
        {
            self.at = from + end + 1;
            return Token::Comment(rest[..end].into());
        }
        let mut scanned = 0;
        loop {
            let brace = memchr::memchr2(b'{', b'}', &rest.as_bytes()[scanned..]);
            let end = brace.map_or(rest.len(), |at| scanned + at);
            let closes = rest[end..].starts_with('}');
            if (!closes || end > MAX_COMMENT_BYTES)
                && let Some(at) = next_header(&rest[scanned..end])
            {
                self.hungry |= brace.is_none() && end <= MAX_COMMENT_BYTES;
                self.at = from + scanned + at;
                return Token::UnclosedComment(&rest[..scanned + at]);
            }
            if closes {
                self.at = from + end + 1;
                return Token::Comment(unfold(&self.text[..from + end], from).into());
            }
            if brace.is_none() {
                self.at = self.text.len();
                return Token::UnclosedComment(rest);
            }
            scanned = end + 1;
        }
    }

    /// A comment from `;` to the end of the line, with the lines like it that follow.
    fn line_comments(&mut self) -> Token<'a> {
        let mut comment = String::new();
        loop {
            let line = self.take_while(usize::MAX, |c| c != '\n');
            comment.push_str(line.strip_prefix(' ').unwrap_or(line));
            if !self.text[self.at..].starts_with("\n;") {
                return Token::Comment(comment.into());
            }
            comment.push('\n');
            self.at += 2;
        }
    }
}
