//! `loc(...)`.

use smallvec::SmallVec;
use tosa_ir::{Attr, Block, FilePosition, LocationData, Op, Shift};

use super::{Builder, Result, Span, pop};
use crate::errors::error_at;

/// The `loc(...)` after an op or an argument.
#[derive(Clone, Copy)]
pub enum TrailingLocation {
    Known(Attr),
    /// An alias that is not defined yet. MLIR prints most of them at the end of the file.
    Forward {
        start: usize,
        len: u32,
    },
}

/// What a location belongs to.
#[derive(Clone, Copy)]
pub(super) enum Located {
    Op(Op),
    Argument(Block, usize),
}

pub(super) struct PendingLocation {
    owner: Located,
    alias: Span,
}

impl Builder<'_, '_> {
    pub fn trailing_alias(&mut self, name: Span) -> Result<TrailingLocation> {
        let forward =
            TrailingLocation::Forward { start: name.start, len: name.range().len() as u32 };
        Ok(self.defined_location(name)?.map_or(forward, TrailingLocation::Known))
    }

    pub(super) fn locate(&mut self, owner: Located, location: TrailingLocation) {
        match (owner, location) {
            (_, TrailingLocation::Forward { start, len }) => {
                let alias = Span::new(start, start + len as usize);
                self.pending_locations.push(PendingLocation { owner, alias });
            }
            (Located::Op(op), TrailingLocation::Known(attr)) => {
                self.module.set_location(op, self.module.op(op).location().with_attr(attr));
            }
            (Located::Argument(block, position), TrailingLocation::Known(attr)) => {
                let location = self.module.block(block).argument(position).location();
                self.module.set_argument_location(block, position, location.with_attr(attr));
            }
        }
    }

    /// Takes over the locations of a fragment, to which no alias was known.
    pub(super) fn join_locations(
        &mut self,
        pending: Vec<PendingLocation>,
        shift: Shift,
    ) -> Result<()> {
        for PendingLocation { owner, alias } in pending {
            let owner = match owner {
                Located::Op(op) => Located::Op(shift.op(op)),
                Located::Argument(block, position) => {
                    Located::Argument(shift.block(block), position)
                }
            };
            let location = self.trailing_alias(alias)?;
            self.locate(owner, location);
        }
        Ok(())
    }

    pub(super) fn resolve_pending_locations(&mut self) -> Result<()> {
        for PendingLocation { owner, alias } in std::mem::take(&mut self.pending_locations) {
            match self.trailing_alias(alias)? {
                TrailingLocation::Forward { .. } => {
                    return Err(error_at(
                        alias.start,
                        "operation location alias was never defined",
                    ));
                }
                known => self.locate(owner, known),
            }
        }
        Ok(())
    }

    pub fn name_location(&self, name: Span, child: Option<Attr>) -> Attr {
        let name = SmallVec::from_slice(&self.unquoted(name));
        let child = child.unwrap_or(Attr::UNKNOWN_LOCATION);
        self.module.intern_location(LocationData::Name { name, child })
    }

    /// `"file":line:column to end_line:end_column`, of which all after the line may be missing.
    #[inline]
    pub fn file_location(
        &mut self,
        file: Span,
        line: Span,
        column: Option<Span>,
        end: Option<(Option<u32>, u32)>,
    ) -> Result<Attr> {
        let file = match self.last_file {
            Some((text, attr)) if text == self.text(file) => attr,
            _ => self.last_file.insert((self.text(file), self.string_attr(file, None))).1,
        };
        let line = self.coordinate(line)?;
        let start = FilePosition { line, column: column.map_or(Ok(0), |it| self.coordinate(it))? };
        let end =
            end.map_or(start, |(own, column)| FilePosition { line: own.unwrap_or(line), column });
        Ok(self.module.intern_location(LocationData::File { file, start, end }))
    }

    pub fn call_site(&self, callee: Attr, caller: Attr) -> Attr {
        self.module.intern_location(LocationData::CallSite { callee, caller })
    }

    pub fn fused(&mut self, metadata: Option<Attr>, count: u32) -> Attr {
        self.module.fused_location_attr(pop(&mut self.stacks.attrs, count).as_slice(), metadata)
    }
}
