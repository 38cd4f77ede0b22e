//! What all ops share: names, operands, results and attributes.

use smallvec::SmallVec;
use tosa_dialects::load;
use tosa_ir::{Attr, Block, InsertPoint, Location, Op, OpSpec, Region, Type, Value};

use super::locations::Located;
use super::{Builder, Head, Result, Span, Tail, TrailingLocation, pop};
use crate::errors::error_at;
use crate::lexer::scan;

/// An op as it was written. Its operands are on their stack, one for each of `operand_types`.
#[derive(Clone, Copy)]
pub(super) struct Written<'a> {
    pub(super) operand_types: &'a [Type],
    pub(super) result_types: &'a [Type],
    pub(super) properties: Option<Attr>,
    pub(super) attributes: Attr,
    pub(super) regions: &'a [Region],
    pub(super) successors: &'a [Block],
}

impl<'a> Written<'a> {
    #[inline]
    pub(super) fn new(
        operand_types: &'a [Type],
        attributes: Attr,
        result_types: &'a [Type],
    ) -> Self {
        Self {
            operand_types,
            result_types,
            properties: None,
            attributes,
            regions: &[],
            successors: &[],
        }
    }
}

const FEW: usize = 6;

pub(super) type Types = SmallVec<[Type; FEW]>;

/// A copy of a short list. Filling a whole array takes no call and no branch.
#[inline(always)]
pub(super) fn few(types: &[Type]) -> Types {
    if types.len() > FEW {
        return Types::from_slice(types);
    }
    let padded = std::array::from_fn(|index| types.get(index).copied().unwrap_or(Type::I1));
    Types::from_buf_and_len(padded, types.len())
}

impl Builder<'_, '_> {
    pub fn push_result(&mut self, name: Span) {
        self.stacks.results.push((name, 1));
    }

    pub fn push_counted_result(&mut self, name: Span, count: Span) -> Result<()> {
        match self.coordinate(count)? {
            0 => {
                return Err(error_at(
                    count.start,
                    "expected named operation to have at least 1 result",
                ));
            }
            count => self.stacks.results.push((name, count)),
        }
        Ok(())
    }

    /// Pushes each of the `count` names in a list, and returns that count.
    #[inline]
    pub fn push_operands(&mut self, list: Span, count: u32) -> u32 {
        match count {
            0 => {}
            1 => self.push_operand(list),
            _ => {
                let push = |start, end| self.stacks.operands.push(Span::new(start, end));
                scan::value_list(self.text, list.start, push)
                    .expect("the lexer has read this list");
            }
        }
        count
    }

    #[inline]
    pub fn push_operand(&mut self, name: Span) {
        self.stacks.operands.push(name);
    }

    /// The quoted name of an op in generic form.
    pub fn generic_name(&mut self, span: Span) -> Result<Head> {
        let (text, at) = (self.text(span), span.start);
        let word = &text[1..text.len() - 1];
        let known =
            tosa_dialects::lookup_bytes(word).or_else(|| tosa_dialects::lookup_retired(word));
        let known = known.map(|(name, _)| name);
        if let Some(name) = known.or_else(|| self.unregistered_names.get(text).copied()) {
            return Ok(Head { name, at });
        }
        let is_allowed = self.options.allow_unregistered_dialects;
        let name = load::resolve_op_name(&self.module, &self.name(span)?, is_allowed)
            .map_err(|why| error_at(at, why))?;
        self.unregistered_names.insert(text, name);
        Ok(Head { name, at })
    }

    pub(super) fn check_unregistered_allowed(
        &self,
        at: usize,
        problem: impl std::fmt::Display,
    ) -> Result<()> {
        if self.options.allow_unregistered_dialects {
            return Ok(());
        }
        Err(error_at(at, load::needs_unregistered_flag(problem)))
    }

    /// An op in generic or standard form. The counts are of items on the stacks.
    #[inline]
    pub fn op_with_tail(
        &mut self,
        head: Head,
        operands: u32,
        tail: Tail,
        successors: u32,
        regions: u32,
    ) -> Result<Op> {
        let (operand_types, result_types) = self.signature_parts(tail.signature);
        let written = Written::new(&operand_types, tail.attributes, &result_types);
        let written = Written { properties: tail.properties, ..written };
        if successors == 0 && regions == 0 {
            return self.create(head, operands, &written);
        }
        let successors: Vec<Block> = pop(&mut self.stacks.successors, successors).collect();
        let regions: Vec<Region> = pop(&mut self.stacks.regions, regions).collect();
        self.create(
            head,
            operands,
            &Written { regions: &regions, successors: &successors, ..written },
        )
    }

    /// Creates an op at the end of the current block.
    pub(super) fn create(
        &mut self,
        head: Head,
        operands: u32,
        written: &Written<'_>,
    ) -> Result<Op> {
        if operands as usize != written.operand_types.len() {
            return Err(count_mismatch(head, operands, written.operand_types.len()));
        }
        let mut values = SmallVec::<[Value; 8]>::new();
        for (name, &ty) in pop(&mut self.stacks.operands, operands).zip(written.operand_types) {
            values.push(self.values.resolve(
                &mut self.module,
                &self.text[name.range()],
                name.start,
                ty,
            )?);
        }
        self.note_form(head, written)?;
        let spec = OpSpec {
            name: head.name,
            location: Location::at(head.at),
            operands: &values,
            result_types: written.result_types,
            attributes: written.attributes,
            regions: written.regions,
            successors: written.successors,
            properties: written.properties,
        };
        let op = self.loader.create_op(&mut self.module, &spec)?;
        let block = self.current_block();
        self.module.insert(op, InsertPoint::End(block));
        Ok(op)
    }

    /// Checks and notes the way that a registered op's properties are written.
    #[inline]
    fn note_form(&mut self, head: Head, written: &Written<'_>) -> Result<()> {
        let properties = written.properties;
        let Some(def) = tosa_dialects::def_of(head.name) else { return Ok(()) };
        if def.properties.is_empty() && properties.is_none() {
            return Ok(());
        }
        let is_custom = self.text[head.at] != b'"';
        if is_custom || properties.is_some() {
            self.loader.detector.note_recent_form(def);
        }
        self.note_spelling(head.at, def);
        match properties {
            Some(clauses) if is_custom => self.check_clauses(head.at, def, clauses),
            _ => Ok(()),
        }
    }

    pub fn finish_op_with_groups(
        &mut self,
        groups: u32,
        op: Op,
        location: Option<TrailingLocation>,
    ) -> Result<()> {
        let names: Vec<_> = pop(&mut self.stacks.results, groups).collect();
        self.finish_op(&names, op, location)
    }

    /// Names the results of an op that has been created, and gives it its location.
    #[inline]
    pub fn finish_op(
        &mut self,
        names: &[(Span, u32)],
        op: Op,
        location: Option<TrailingLocation>,
    ) -> Result<()> {
        if let Some(location) = location {
            self.locate(Located::Op(op), location);
        }
        let Some(at) = names.first().map(|(name, _)| name.start) else { return Ok(()) };
        let named: usize = names.iter().map(|&(_, count)| count as usize).sum();
        match self.module.op(op).result_count() {
            0 => return Err(error_at(at, "cannot name an operation with no results")),
            defined if defined != named => {
                return Err(error_at(
                    at,
                    format_args!(
                        "operation defines {defined} results but was provided {named} to bind"
                    ),
                ));
            }
            _ => {}
        }
        let mut position = 0;
        for &(name, count) in names {
            let first = self.module.op(op).result(position).id();
            self.values.define(
                &mut self.module,
                &self.text[name.range()],
                name.start,
                first,
                count,
            )?;
            position += count as usize;
        }
        Ok(())
    }
}

#[cold]
pub(super) fn count_mismatch(head: Head, operands: u32, types: usize) -> tosa_ir::Diagnostic {
    let counts = format_args!("got {operands} operands and {types} types");
    error_at(head.at, format_args!("number of operands and types do not match: {counts}"))
}
