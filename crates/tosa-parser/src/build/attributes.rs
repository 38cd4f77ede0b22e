//! Attributes, other than elements and locations.

use smallvec::SmallVec;
use tosa_dialects::tosa;
use tosa_ir::{Attr, AttrData, Generation, NamedAttr, Type};

use super::numbers::NumberType;
use super::{Builder, Literal, LiteralKind, Result, Span, layouts, pop};
use crate::errors::{error_at, quoted};
use crate::lexer::Token;
use crate::limits::MAX_BRACKET_DEPTH;

impl Builder<'_, '_> {
    pub fn push_attr(&mut self, attr: Attr) {
        self.stacks.attrs.push(attr);
    }

    pub fn array(&mut self, count: u32) -> Attr {
        self.module.array_attr(pop(&mut self.stacks.attrs, count).as_slice())
    }

    pub fn type_attr(&self, ty: Type) -> Attr {
        self.module.type_attr(ty)
    }

    pub fn string_attr(&self, text: Span, ty: Option<Type>) -> Attr {
        let bytes = SmallVec::from_slice(&self.unquoted(text));
        self.module.intern_attr(AttrData::String { bytes, ty })
    }

    pub fn number_attr(&self, literal: Literal, ty: Option<Type>) -> Result<Attr> {
        let is_float = literal.kind == LiteralKind::Float;
        let ty = ty.unwrap_or(if is_float { Type::F64 } else { Type::I64 });
        match NumberType::of(self.module.ty(ty)) {
            Some(number @ NumberType::Float(_)) => Ok(self
                .module
                .intern_attr(AttrData::Float { ty, bits: literal.bits(self.text, number)? })),
            Some(NumberType::Integer(ty)) if !is_float && literal.negative && ty.is_unsigned() => {
                let message = "negative integer literal not valid for unsigned integer type";
                Err(error_at(literal.start, message))
            }
            Some(number) if !is_float => {
                Ok(self.module.integer_attr(ty, literal.bits(self.text, number)? as i128))
            }
            _ => {
                let kind = if is_float { "floating point value" } else { "integer literal" };
                Err(error_at(literal.start, format_args!("{kind} not valid for specified type")))
            }
        }
    }

    pub fn dense_array(&mut self, at: usize, element: Type, count: u32) -> Result<Attr> {
        let ty = self.module.ty(element);
        let number = NumberType::of(ty).filter(|_| element != Type::INDEX);
        let (Some(number), Some(width)) = (number, ty.bit_width()) else {
            return Err(error_at(at, format_args!("expected integer or float type, got: '{ty}'")));
        };
        if width != 1 && width % 8 != 0 {
            return Err(error_at(at, "element type bitwidth must be a multiple of 8"));
        }
        let mut values = Vec::with_capacity(count as usize);
        for literal in pop(&mut self.stacks.literals, count) {
            let bits = literal.bits(self.text, number)? as i128;
            let bits = match number {
                NumberType::Integer(integer) => integer.wrap(bits),
                NumberType::Float(_) => bits,
            };
            values.push(bits as i64);
            if width > 64 {
                values.push((bits >> 64) as i64);
            }
        }
        Ok(self.module.intern_attr(AttrData::DenseArray { element, values: values.into() }))
    }

    /// `@name`, or `outer::@name`.
    pub fn symbol(&self, outer: Option<Attr>, name: Span) -> Result<Attr> {
        let outer = match outer.map(|outer| self.module.attr(outer).data()) {
            Some(AttrData::Symbol(path)) => &path[..],
            _ => &[],
        };
        if outer.len() >= MAX_BRACKET_DEPTH as usize {
            let limit = MAX_BRACKET_DEPTH;
            return Err(error_at(
                name.start,
                format_args!("symbols nest deeper than the limit of {limit}"),
            ));
        }
        let path = [outer, &[self.module.ident(&self.name(name)?)]].concat();
        Ok(self.module.intern_attr(AttrData::Symbol(path.into())))
    }

    pub fn push_entry(&mut self, key: Span, value: Attr) -> Result<()> {
        let name = self.name(key)?;
        if name.is_empty() {
            return Err(error_at(key.start, "expected valid attribute name"));
        }
        self.stacks.entries.push(self.module.named(&name, value));
        Ok(())
    }

    /// `nan_mode = IGNORE`: a bare case, whose enum the key tells.
    pub fn push_enum_entry(&mut self, key: Span, case: Span) -> Result<()> {
        let (name, case_name) = (self.name(key)?, self.name(case)?);
        match tosa::enum_of_property(&name) {
            Some(def) if def.cases.contains(&&*case_name) => {
                self.loader.detector.since(Generation::Llvm22);
                self.push_entry(key, self.module.enum_attr(def.mnemonic, &case_name))
            }
            Some(_) => {
                let case_name = quoted(case_name.as_bytes());
                Err(error_at(case.start, format_args!("invalid {name} value: {case_name}")))
            }
            None => Err(error_at(case.start, "expected attribute value")),
        }
    }

    pub fn dictionary(&mut self, span: Span, count: u32) -> Result<Attr> {
        let dictionary = self.module.dictionary_of(pop(&mut self.stacks.entries, count));
        self.check_distinct_keys(span.start, dictionary)?;
        let entries = self.module.attr(dictionary).entries();
        // Without a value, the same text could be a region: `{}` or `{return}`. A constant's data
        // is repeated only with the rest of its op.
        let mut values = entries.iter().map(|entry| self.module.attr(entry.value).data());
        if values.any(|value| !matches!(value, AttrData::Unit | AttrData::Dense { .. })) {
            self.remember(span, Token::Dictionary(dictionary));
        }
        Ok(dictionary)
    }

    pub(super) fn check_distinct_keys(&self, at: usize, dictionary: Attr) -> Result<()> {
        let entries = self.module.attr(dictionary).entries();
        if let Some(pair) = entries.windows(2).find(|pair| pair[0].name == pair[1].name) {
            let key = quoted(self.module.text(pair[0].name).as_bytes());
            return Err(error_at(
                at,
                format_args!("duplicate key '{key}' in dictionary attribute"),
            ));
        }
        Ok(())
    }

    /// The name after `#tosa.`.
    fn tosa_kind(&self, span: Span) -> Result<String> {
        let name = self.name(span)?;
        Ok(name.strip_prefix("#tosa.").unwrap_or(&name).to_owned())
    }

    pub fn tosa_enum(&self, kind: Span, case: Span) -> Result<Attr> {
        let (name, case_name) = (self.tosa_kind(kind)?, self.name(case)?);
        let def = tosa::enum_named(&name).ok_or_else(|| unknown_attribute(kind, &name))?;
        if !def.cases.contains(&&*case_name) {
            let cases = def.cases.join(", ");
            return Err(error_at(
                case.start,
                format_args!("expected {name} to be one of: {cases}"),
            ));
        }
        self.loader.detector.since(Generation::Llvm22);
        Ok(self.module.enum_attr(def.mnemonic, &case_name))
    }

    /// A record, with its fields put in the order of their declaration.
    pub fn tosa_record(&mut self, kind: Span, count: u32) -> Result<Attr> {
        let name = self.tosa_kind(kind)?;
        let declared = tosa::record_fields(&name).ok_or_else(|| unknown_attribute(kind, &name))?;
        let written: Vec<NamedAttr> = pop(&mut self.stacks.entries, count).collect();
        let find = |field: &&str| {
            written.iter().find(|entry| self.module.text(entry.name) == *field).copied()
        };
        match declared.iter().map(find).collect::<Option<Box<[NamedAttr]>>>() {
            Some(fields) if fields.len() == written.len() => Ok(self
                .module
                .intern_attr(AttrData::Record { kind: self.module.ident(&name), fields })),
            _ => Err(error_at(
                kind.start,
                format_args!("expected each parameter of {name} once: {}", declared.join(", ")),
            )),
        }
    }

    /// A bare word in a record. One that is quoted stays a string.
    pub fn keyword(&self, word: Span) -> Attr {
        match self.text(word) {
            [b'"', ..] => self.string_attr(word, None),
            text => {
                let word = self.module.ident(&String::from_utf8_lossy(text));
                self.module.intern_attr(AttrData::Keyword(word))
            }
        }
    }

    pub fn distinct(&self, id: Literal, referenced: Option<Attr>) -> Result<Attr> {
        let (id, referenced) = (self.signed(id)? as u64, referenced.unwrap_or(Attr::UNIT));
        Ok(self.module.intern_attr(AttrData::Distinct { id, referenced }))
    }

    /// `affine_set<...>` or `strided<...>`.
    pub fn layout(&self, span: Span) -> Result<Attr> {
        let text = layouts::normalize(self.text(span));
        let text = text.ok_or_else(|| error_at(span.start, "unexpected character in layout"))?;
        Ok(self.module.intern_attr(match self.text[span.start] {
            b's' => AttrData::Opaque { text: text.as_str().into(), ty: None },
            _ => AttrData::AffineSet(text.into()),
        }))
    }
}

fn unknown_attribute(span: Span, name: &str) -> tosa_ir::Diagnostic {
    let name = quoted(name.as_bytes());
    error_at(span.start, format_args!("unknown attribute `{name}` in dialect `tosa`"))
}
