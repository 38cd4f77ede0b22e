//! The stream's side of reading an op with a format: it puts each part between a marker and a pause.
//!
//! `build/format.rs` chooses the markers. This file finds where each part ends.

use std::cell::Cell;

use crate::lexer::{Marker, Spanned, Token, Tokens};

/// The marker that the builder wants next, and the offset at which its part begins.
pub(crate) type Request = Cell<Option<(Marker, usize)>>;

/// The parts that are being read. A region is one, and has others in it.
#[derive(Default)]
pub(crate) struct Parts {
    /// Each with the depth of brackets around it. An op's name has no marker.
    open: Vec<(Option<Marker>, u32)>,
    /// Within this many brackets or more, no part can begin or end.
    quiet_depth: u32,
}

impl Parts {
    #[inline(always)]
    pub(crate) fn may_intervene(&self, depth: u32) -> bool {
        depth < self.quiet_depth
    }

    pub(crate) fn begin(&mut self, marker: Option<Marker>, depth: u32) {
        self.open.push((marker, depth));
        self.quiet_depth = depth + 1;
    }

    /// The marker or the pause that comes after `last`, if one does.
    #[inline(never)]
    pub(crate) fn intervene(
        &mut self,
        lexer: &mut Tokens<'_, '_>,
        last: Token,
        depth: u32,
        request: &Request,
    ) -> Option<Spanned> {
        if last == Token::Pause {
            self.quiet_depth = self.open.last().map_or(0, |&(_, depth)| depth + 1);
            // There is no request if the op's name was only a key in a dictionary.
            let (marker, at) = request.take()?;
            lexer.skip_to(at);
            if marker != Marker::End {
                self.begin(Some(marker), depth);
            }
            return Some((at, Token::Marker(marker), at));
        }
        let (marker, _) = self.open.last_mut()?;
        if last == Token::Colon {
            // All that is left of an attribute is its type.
            *marker = Some(Marker::Type);
        }
        if marker.is_some_and(|marker| goes_on(marker, last, lexer.peek())) {
            return None;
        }
        self.open.pop();
        self.quiet_depth = u32::MAX;
        Some((lexer.offset(), Token::Pause, lexer.offset()))
    }
}

/// Whether a part whose brackets are all closed goes on after its `last` token, into `rest`.
fn goes_on(marker: Marker, last: Token, rest: &[u8]) -> bool {
    use Token::{Arrow, AttrAlias, Colon, Comma, DoubleColon, False, Minus, True};
    match (last, rest) {
        (Token::Marker(_) | Colon | DoubleColon | Comma | Minus | Arrow, _) => true,
        (True | False | AttrAlias, _) => false,
        (_, [b'<', ..]) => last.takes_parameters(),
        (_, [b'-', b'>', ..]) => last == Token::CloseParen,
        (_, [b',', ..]) => marker == Marker::Types,
        (_, [b':', b':', ..]) => marker == Marker::Symbol,
        (_, [b':', ..]) => marker == Marker::TypedAttr,
        _ => false,
    }
}
