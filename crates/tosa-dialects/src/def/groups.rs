//! Which of an op's values each operand or result of its entry stands for.

use std::ops::Range;

use tosa_ir::{Generation, List, OpRef, ValueRef};

use super::property::{Property, PropertyKind, required};
use super::{OpDef, ValueDecl};
use crate::syntax::Group;

/// The length of each operand, in an op that has several variadic ones.
pub const SEGMENT_SIZES: Property = required("operandSegmentSizes", PropertyKind::I32Array)
    .renamed(Generation::OLDEST, "operand_segment_sizes");

impl OpDef {
    /// Whether the op has the property [`SEGMENT_SIZES`]. It is the last.
    #[inline]
    pub fn has_segments(&self) -> bool {
        self.properties.last().is_some_and(|last| last.name == SEGMENT_SIZES.name)
    }

    /// The operands, and then the results.
    pub fn groups(&self) -> impl Iterator<Item = Group> + use<> {
        let results = (0..self.results.len()).map(Group::Results);
        (0..self.operands.len()).map(Group::Operands).chain(results)
    }

    /// The operand or result with this name.
    pub fn group(&self, name: &str) -> Option<Group> {
        self.groups().find(|&group| self.declaration(group).name == name)
    }

    #[inline]
    pub fn declaration(&self, group: Group) -> &'static ValueDecl {
        match group {
            Group::Operands(index) => &self.operands[index],
            Group::Results(index) => &self.results[index],
        }
    }

    /// The values of a group in `op`, whose counts must suit this entry.
    #[inline]
    pub fn values<'m>(&self, op: OpRef<'m>, group: Group) -> impl List<ValueRef<'m>> + use<'m> {
        let positions = match group {
            Group::Operands(index) if self.has_segments() => {
                let sizes = SEGMENT_SIZES.integers(op);
                let start = sizes[..index].iter().sum::<i64>() as usize;
                start..start + sizes[index] as usize
            }
            Group::Operands(index) => positions(self.operands, index, op.operand_count()),
            Group::Results(index) => positions(self.results, index, op.result_count()),
        };
        positions.map(move |position| match group {
            Group::Operands(_) => op.operand(position),
            Group::Results(_) => op.result(position),
        })
    }
}

/// Where the one at `index` is among `count` values, if the variadic ones are equally long.
#[inline]
fn positions(declared: &[ValueDecl], index: usize, count: usize) -> Range<usize> {
    let variadic = |list: &[ValueDecl]| list.iter().filter(|it| it.variadic).count();
    let (all, before) = (variadic(declared), variadic(&declared[..index]));
    let len = (count + all - declared.len()).checked_div(all).unwrap_or(0);
    let start = index - before + before * len;
    start..start + if declared[index].variadic { len } else { 1 }
}
