//! Writing an op as its format says.

use smallvec::SmallVec;
use tosa_dialects::def::SEGMENT_SIZES;
use tosa_dialects::syntax::{Directive, Element, Format, Group};
use tosa_dialects::{OpDef, Presence, Property, PropertyKind};
use tosa_ir::spelling::{Output, write_integer};
use tosa_ir::{AttrRef, DYNAMIC, OpRef};

use crate::printer::{EntryLabel, Printer};

/// An op with a format.
#[derive(Clone, Copy)]
pub(crate) struct Formatted<'m> {
    pub(crate) op: OpRef<'m>,
    def: &'static OpDef,
    format: &'static Format,
}

impl<'m> Formatted<'m> {
    pub(crate) fn of(op: OpRef<'m>) -> Option<Self> {
        let format = Format::of(op.name_id())?;
        Some(Self { op, def: format.def, format })
    }

    /// Whether the generation that is written has this property in `attr-dict`, whatever the format.
    fn is_in_dictionary(self, property: &Property) -> bool {
        property.presence == Presence::Optional
            && self.op.module().target_version().generation < self.def.shows_properties_since
    }

    /// The elements that are not left out.
    pub(crate) fn elements(self) -> impl Iterator<Item = Element> {
        let mut rest = &self.format.elements[..];
        std::iter::from_fn(move || {
            loop {
                let &element = rest.split_off_first()?;
                let Directive::Optional { len, anchor } = element.directive else {
                    return Some(element);
                };
                if !self.is_present(rest[anchor].directive) {
                    rest = &rest[len..];
                }
            }
        })
    }

    fn is_present(self, anchor: Directive) -> bool {
        match anchor {
            Directive::Operands(index) => {
                self.def.values(self.op, Group::Operands(index)).len() > 0
            }
            Directive::Property(property) => {
                self.op.attr(property.name).is_some_and(|value| !property.is_default(value))
                    && !self.is_in_dictionary(property)
            }
            _ => true,
        }
    }

    /// The names of the properties that have a place of their own.
    pub(crate) fn shown(self) -> SmallVec<[&'m str; 4]> {
        let shown = self.format.shown.iter().filter(|property| !self.is_in_dictionary(property));
        let segments = Some(SEGMENT_SIZES.name).filter(|_| self.def.has_segments());
        shown.map(|property| property.name).chain(segments).collect()
    }
}

impl Printer<'_> {
    pub(crate) fn formatted(&mut self, formatted: Formatted<'_>) {
        let Formatted { op, def, .. } = formatted;
        let mut shown = formatted.shown();
        for Element { is_spaced, directive } in formatted.elements() {
            let space = if is_spaced { " " } else { "" };
            match directive {
                Directive::Attributes => self.custom_attributes(space, op, def, &shown),
                Directive::Properties => {
                    self.angled_properties(op, def.shows_properties_since, &mut shown);
                }
                _ => {
                    self.put(space);
                    self.directive(op, def, directive);
                }
            }
        }
    }

    fn directive(&mut self, op: OpRef<'_>, def: &OpDef, directive: Directive) {
        let value = |property: &Property| op.attr(property.name).expect("the op is valid");
        match directive {
            Directive::Literal(text) => self.put(text),
            Directive::Operands(index) => self.values(def.values(op, Group::Operands(index))),
            Directive::Region(index) => self.region(op.region(index), EntryLabel::WithArguments),
            Directive::Property(property) => self.property(property.kind, value(property)),
            Directive::Symbol(property) => self.symbol_name("", Some(value(property))),
            Directive::Mixed(index, property) => {
                let mut dynamic = def.values(op, Group::Operands(index));
                self.put("[");
                self.list(integers(value(property)), |this, integer| match integer {
                    DYNAMIC => this.values(dynamic.next()),
                    _ => write_integer(integer, this.out.buffer()),
                });
                self.put("]");
            }
            Directive::Types(group) => {
                self.spell().types(def.values(op, group).map(|value| value.type_id()));
            }
            Directive::Signature => self.spell().signature(op.operand_types(), op.result_types()),
            Directive::Attributes | Directive::Properties | Directive::Optional { .. } => {
                unreachable!("{directive:?} may be left out, so the caller writes it")
            }
        }
    }

    fn property(&mut self, kind: PropertyKind, value: AttrRef<'_>) {
        match kind {
            PropertyKind::I64 => self.spell().attr_without_type(value.id()),
            PropertyKind::I64List | PropertyKind::IndexElements => self.integer_list(value),
            _ => self.spell().attr(value.id()),
        }
    }

    /// Writes `[1, 2]`.
    pub(crate) fn integer_list(&mut self, list: AttrRef<'_>) {
        self.put("[");
        self.list(integers(list), |this, integer| write_integer(integer, this.out.buffer()));
        self.put("]");
    }
}

/// The items of `array<...>` or of `dense<...>`.
pub(crate) fn integers(list: AttrRef<'_>) -> impl Iterator<Item = i64> {
    let elements = list.as_elements().and_then(|elements| elements.integers());
    list.as_integers().into_iter().flatten().copied().chain(elements.into_iter().flatten())
}
