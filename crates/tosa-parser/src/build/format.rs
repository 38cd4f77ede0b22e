//! Following an op's format through the text.
//!
//! Keywords and operands are single tokens, and are passed here. For any other part, the grammar is
//! asked to apply a rule, and `format_parts` takes what that gives.

use logos::Logos;
use smallvec::{SmallVec, smallvec};
use tosa_dialects::syntax::{Directive, Format, Group};
use tosa_dialects::{OpDef, Property, PropertyKind};
use tosa_ir::{Attr, Diagnostic, NamedAttr, Region, Type};

use super::{Builder, Head, Part, Result, Signature, Span};
use crate::errors::expected_one_of;
use crate::lexer::{Marker, Token, scan};

/// An op with a format, as far as it has been read. Its operands are on their stack.
pub(super) struct Formatted {
    pub(super) head: Head,
    pub(super) def: &'static OpDef,
    pub(super) format: &'static Format,
    /// The element that is being read.
    position: usize,
    /// How many values each of the entry's operands has.
    pub(super) counts: SmallVec<[u32; 6]>,
    pub(super) types: SmallVec<[(Group, Type); 4]>,
    pub(super) signature: Option<Signature>,
    pub(super) attributes: Attr,
    pub(super) properties: Option<Attr>,
    /// The properties that have a place of their own.
    pub(super) shown: SmallVec<[NamedAttr; 4]>,
    pub(super) regions: SmallVec<[Region; 2]>,
}

/// A place in the text, between two tokens.
struct Cursor<'s> {
    text: &'s [u8],
    /// The end of the last token.
    at: usize,
    /// What else could have stood here, as the grammar would name it.
    alternatives: SmallVec<[&'static str; 4]>,
}

impl Cursor<'_> {
    fn start(&self) -> usize {
        scan::skip_trivia(self.text, self.at)
    }

    fn advance_to(&mut self, end: usize) {
        self.at = end;
        self.alternatives.clear();
    }

    /// Where `terminal` ends, if it is next. Of an operand, that is where its `%` ends.
    fn find(&mut self, terminal: &'static str) -> Option<usize> {
        let start = self.start();
        let mut lexer = Token::lexer(&self.text[start..]);
        let is_next = match lexer.next() {
            Some(Ok(Token::ValueName)) => terminal == OPERAND,
            Some(Ok(_)) => lexer.slice() == terminal.as_bytes() && terminal != OPERAND,
            _ => false,
        };
        if !is_next {
            self.alternatives.push(terminal);
            return None;
        }
        Some(start + lexer.span().end)
    }

    fn eat(&mut self, terminal: &'static str) -> bool {
        self.find(terminal).map(|end| self.advance_to(end)).is_some()
    }

    fn operand(&mut self) -> Result<Span> {
        if self.find(OPERAND).is_none() {
            return Err(self.unexpected());
        }
        let start = self.start();
        let end = scan::value_name_end(self.text, start)?;
        if self.text.get(scan::skip_trivia(self.text, end)) == Some(&b'=') {
            // This is the result of the next op.
            return Err(expected_one_of(&mut [OPERAND], self.text, start));
        }
        self.advance_to(end);
        Ok(Span::new(start, end))
    }

    #[cold]
    fn unexpected(&mut self) -> Diagnostic {
        let start = self.start();
        expected_one_of(&mut self.alternatives, self.text, start)
    }
}

const OPERAND: &str = "ValueName";

impl Builder<'_, '_> {
    /// Begins to read the op whose name ends at `end`.
    pub fn start_format(&mut self, head: Head, end: usize) -> Result<()> {
        let format = Format::of(head.name).expect("the lexer has seen this op's format");
        let def = format.def;
        let op = Formatted {
            head,
            def,
            format,
            position: 0,
            counts: smallvec![0; def.operands.len()],
            types: SmallVec::new(),
            signature: None,
            attributes: Attr::EMPTY_DICTIONARY,
            properties: None,
            shown: SmallVec::new(),
            regions: SmallVec::new(),
        };
        self.request_part(op, Cursor { text: self.text, at: end, alternatives: SmallVec::new() })
    }

    /// Takes the part that was asked for, which ends at `end`.
    pub fn continue_format(&mut self, part: Part, end: usize) -> Result<()> {
        let mut op = self.formatted.pop().expect("a part belongs to an op");
        let directive = op.format.elements[op.position].directive;
        self.take_part(&mut op, directive, part)?;
        op.position += 1;
        let mut cursor = Cursor { text: self.text, at: end, alternatives: SmallVec::new() };
        if matches!(directive, Directive::Types(group) if op.def.declaration(group).variadic) {
            cursor.alternatives.push(",");
        }
        self.request_part(op, cursor)
    }

    /// Goes on to the next element that needs the grammar, and asks for that.
    fn request_part(&mut self, mut op: Formatted, mut cursor: Cursor<'_>) -> Result<()> {
        let marker = loop {
            let Some(element) = op.format.elements.get(op.position) else { break Marker::End };
            if let Some(marker) = self.pass(&mut op, element.directive, &mut cursor)? {
                break marker;
            }
            op.position += 1;
        };
        self.feedback.next_part.set(Some((marker, cursor.at)));
        self.formatted.push(op);
        Ok(())
    }

    /// Passes the text of one directive, or else tells which rule is to read it.
    fn pass(
        &mut self,
        op: &mut Formatted,
        directive: Directive,
        cursor: &mut Cursor<'_>,
    ) -> Result<Option<Marker>> {
        let following = &op.format.elements[op.position + 1..];
        match directive {
            Directive::Literal("") => {}
            Directive::Literal(literal) => {
                // The colon before no types may be left out.
                let is_needed = !following.first().is_some_and(|next| op.has_none(next.directive));
                if !cursor.eat(literal) && is_needed {
                    return Err(cursor.unexpected());
                }
            }
            Directive::Optional { len, .. } => {
                let is_present = match following[0].directive {
                    Directive::Literal(literal) => cursor.find(literal).is_some(),
                    Directive::Property(&Property {
                        kind: PropertyKind::IntegerEnum(def, _),
                        ..
                    }) => def.cases.iter().any(|case| cursor.find(case).is_some()),
                    _ => cursor.find(OPERAND).is_some(),
                };
                if !is_present {
                    op.position += len;
                }
            }
            Directive::Operands(index) => {
                op.counts[index] = self.pass_operands(op.def.operands[index].variadic, cursor)?;
            }
            Directive::Property(property) if property.kind == PropertyKind::Unit => {
                self.show(op, property, Attr::UNIT);
            }
            Directive::Attributes => return Ok(cursor.find("{").map(|_| Marker::Dictionary)),
            Directive::Properties => return Ok(cursor.find("<").map(|_| Marker::Properties)),
            Directive::Types(_) if op.has_none(directive) => {}
            _ => return Ok(Some(op.marker(directive))),
        }
        Ok(None)
    }

    /// Pushes one operand, or any number of them, and returns the count.
    fn pass_operands(&mut self, is_variadic: bool, cursor: &mut Cursor<'_>) -> Result<u32> {
        if is_variadic && cursor.find(OPERAND).is_none() {
            return Ok(0);
        }
        let mut count = 0;
        while count == 0 || is_variadic && cursor.eat(",") {
            self.push_operand(cursor.operand()?);
            count += 1;
        }
        Ok(count)
    }
}

impl Formatted {
    /// Whether the directive is the types of an empty list of operands.
    fn has_none(&self, directive: Directive) -> bool {
        matches!(directive, Directive::Types(Group::Operands(index)) if self.counts[index] == 0)
    }
}
