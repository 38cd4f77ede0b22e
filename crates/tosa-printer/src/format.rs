//! Writing an op as its format says.

use smallvec::SmallVec;
use tosa_dialects::def::SEGMENT_SIZES;
use tosa_dialects::syntax::{Directive, Element, Format, Group};
use tosa_dialects::{OpDef, Presence, Property, PropertyKind};
use tosa_ir::spelling::{Output, write_integer, write_string};
use tosa_ir::{AttrRef, DYNAMIC, OpRef, Type};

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
        property.presence != Presence::Required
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
            Directive::Types(group) => self.def.values(self.op, group).len() > 0,
            Directive::Results => self.op.result_count() > 0,
            Directive::Attributes => self.other_attributes().next().is_some(),
            _ => true,
        }
    }

    /// The entries that are left for `attr-dict`.
    pub(crate) fn other_attributes(self) -> impl Iterator<Item = AttrRef<'m>> {
        let shown = self.shown();
        let others =
            self.op.attributes().named_entries().filter(move |(name, _)| !shown.contains(name));
        others.map(|(_, value)| value)
    }

    /// The entries of `inherent-dict`, with their properties.
    pub(crate) fn inherent_entries(self) -> impl Iterator<Item = (&'static Property, AttrRef<'m>)> {
        let entries =
            self.op.attributes().named_entries().filter(|&(name, _)| name != SEGMENT_SIZES.name);
        entries.filter_map(move |(name, value)| Some((self.def.property(name)?, value)))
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
                    self.directive(formatted, directive);
                }
            }
        }
    }

    fn directive(&mut self, formatted: Formatted<'_>, directive: Directive) {
        let Formatted { op, def, .. } = formatted;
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
            Directive::TypesWithCondition(index, group) => {
                let conditions = def.values(op, Group::Operands(index));
                let values =
                    conditions.filter(|it| it.type_id() != Type::I1).chain(def.values(op, group));
                self.spell().types(values.map(|value| value.type_id()));
            }
            Directive::Results => self.spell().result_types(op.result_types()),
            Directive::InherentDictionary => {
                self.put("{");
                self.list(formatted.inherent_entries(), |this, (property, value)| {
                    [property.name, " = "].into_iter().for_each(|part| this.put(part));
                    this.property(property.kind, value);
                });
                self.put("}");
            }
            Directive::Signature => self.spell().signature(op.operand_types(), op.result_types()),
            Directive::Attributes | Directive::Properties | Directive::Optional { .. } => {
                unreachable!("{directive:?} may be left out, so the caller writes it")
            }
        }
    }

    fn property<'m>(&mut self, kind: PropertyKind, value: AttrRef<'m>) {
        let case = |value: AttrRef<'m>| value.as_enum().map_or("", |(_, case)| case);
        match kind {
            PropertyKind::Unit => {}
            PropertyKind::IntegerEnum(def, _) => {
                self.put(def.cases[value.as_i64().unwrap_or_default() as usize]);
            }
            PropertyKind::Flags(_) => {
                ["<", case(value), ">"].into_iter().for_each(|part| self.put(part))
            }
            PropertyKind::EnumArray(_) => {
                self.put("[");
                self.list(value.as_array().unwrap_or_default(), |this, &item| {
                    write_string(case(value.context().attr(item)).as_bytes(), this.out.buffer());
                });
                self.put("]");
            }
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
