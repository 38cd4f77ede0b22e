//! What each part of an op with a format means, and the op that they add up to.

use tosa_dialects::def::SEGMENT_SIZES;
use tosa_dialects::syntax::{Directive, Group, TypeSource, build_implied_body};
use tosa_dialects::{Presence, Property, PropertyKind};
use tosa_ir::{Attr, AttrData, DYNAMIC, Generation, Op, Region, Type};

use super::format::Formatted;
use super::ops::{Types, Written, count_mismatch};
use super::{Builder, Literal, Result, Signature, Span, pop};
use crate::errors::error_at;
use crate::lexer::Marker;

/// What the grammar has read after a marker. A number counts the items on a stack.
#[derive(Clone, Copy)]
pub enum Part {
    Types(u32),
    Integers(u32),
    Cases(u32),
    Signature(Signature),
    Region(Region),
    Attr(Attr),
}

impl Formatted {
    /// The rule that reads a directive.
    pub(super) fn marker(&self, directive: Directive) -> Marker {
        match directive {
            Directive::Types(group) if self.def.declaration(group).variadic => Marker::Types,
            Directive::Types(_) => Marker::Type,
            Directive::TypesWithCondition(..) => Marker::Types,
            Directive::Results => Marker::Results,
            Directive::InherentDictionary => Marker::Dictionary,
            Directive::Signature => Marker::Signature,
            Directive::Region(_) => Marker::Region,
            Directive::Symbol(_) => Marker::Name,
            Directive::Mixed(..) => Marker::Mixed,
            Directive::Property(property) => match property.kind {
                PropertyKind::Symbol => Marker::Symbol,
                PropertyKind::String => Marker::String,
                PropertyKind::I64 => Marker::Integer,
                PropertyKind::I64List | PropertyKind::IndexElements => Marker::Integers,
                PropertyKind::IndexLists | PropertyKind::AffineMaps => Marker::Array,
                PropertyKind::IntegerEnum(..) => Marker::Case,
                PropertyKind::Flags(_) => Marker::Cases,
                _ => Marker::TypedAttr,
            },
            _ => unreachable!("{directive:?} needs no rule, or may be left out"),
        }
    }

    fn types_of(&self, group: Group) -> impl Iterator<Item = Type> {
        self.types.iter().filter(move |&&(own, _)| own == group).map(|&(_, ty)| ty)
    }
}

impl Builder<'_, '_> {
    pub fn push_dynamic_size(&mut self) {
        self.stacks.integers.push(DYNAMIC);
    }

    /// The least integer is refused, because in the list it stands for an operand.
    pub fn push_static_size(&mut self, literal: Literal) -> Result<()> {
        match self.signed(literal)? {
            DYNAMIC => return Err(error_at(literal.start, "size is out of range")),
            size => self.stacks.integers.push(size),
        }
        Ok(())
    }

    /// `#name`, in place of a dictionary.
    pub fn dictionary_alias(&mut self, name: Span) -> Result<Attr> {
        let attr = self.attr_alias(name)?;
        match self.module.attr(attr).data() {
            AttrData::Dictionary(_) => Ok(attr),
            _ => Err(error_at(name.start, "invalid kind of attribute specified")),
        }
    }

    pub(super) fn take_part(
        &mut self,
        op: &mut Formatted,
        directive: Directive,
        part: Part,
    ) -> Result<()> {
        match (directive, part) {
            (Directive::Types(group), Part::Types(count)) => {
                op.types.extend(pop(&mut self.stacks.types, count).map(|ty| (group, ty)));
            }
            (Directive::Results, Part::Types(count)) => {
                return self.take_part(op, Directive::Types(Group::Results(0)), Part::Types(count));
            }
            (Directive::TypesWithCondition(index, group), Part::Types(count)) => {
                let (condition, ty) = match *pop(&mut self.stacks.types, count).as_slice() {
                    [ty] => (Type::I1, ty),
                    [condition, ty] => (condition, ty),
                    _ => return Err(error_at(op.head.at, "expected one type or two")),
                };
                op.types.extend([(Group::Operands(index), condition), (group, ty)]);
            }
            (Directive::Property(property), Part::Cases(count)) => {
                let value = self.enum_value(property.kind, count)?;
                self.show(op, property, value);
            }
            (Directive::InherentDictionary, Part::Attr(dictionary)) => {
                op.shown.extend_from_slice(self.module.attr(dictionary).entries());
                for entry in &mut op.shown {
                    let property = op.def.property(self.module.text(entry.name));
                    if let Some(PropertyKind::EnumArray(def)) = property.map(|it| it.kind) {
                        entry.value =
                            self.enum_array(def, op.head.at, self.module.attr(entry.value))?;
                    }
                }
            }
            (_, Part::Signature(signature)) => op.signature = Some(signature),
            (_, Part::Region(region)) => op.regions.push(region),
            (Directive::Properties, Part::Attr(properties)) => op.properties = Some(properties),
            (Directive::Attributes, Part::Attr(attributes)) => {
                op.attributes = attributes;
                self.note_older_dictionary(op);
            }
            (Directive::Property(property) | Directive::Symbol(property), Part::Attr(value)) => {
                self.show(op, property, value);
            }
            (Directive::Property(property), Part::Integers(count)) => {
                let value = self.integers(property.kind, count);
                self.show(op, property, value);
            }
            (Directive::Mixed(index, property), Part::Integers(count)) => {
                let value = self.integers(property.kind, count);
                let sizes = self.module.attr(value).as_integers().unwrap_or_default();
                op.counts[index] = sizes.iter().filter(|&&size| size == DYNAMIC).count() as u32;
                self.show(op, property, value);
            }
            _ => unreachable!("the marker of {directive:?} is for another kind of part"),
        }
        Ok(())
    }

    pub(super) fn show(&self, op: &mut Formatted, property: &Property, value: Attr) {
        if property.presence != Presence::Required {
            self.loader.detector.since(op.def.shows_properties_since);
        }
        let entry = self.module.named(property.name, value);
        op.shown.retain(|earlier| earlier.name != entry.name);
        op.shown.push(entry);
    }

    /// Notes a property in the dictionary, if later generations write it outside.
    fn note_older_dictionary(&self, op: &Formatted) {
        let mut earlier = Generation::ALL.into_iter();
        let Some(last) = earlier.rfind(|&it| it < op.def.shows_properties_since) else { return };
        let mut optional = op.def.properties.iter().filter(|it| it.presence != Presence::Required);
        if optional.any(|property| self.module.attr(op.attributes).get(property.name).is_some()) {
            self.loader.detector.until(last);
        }
    }

    /// The last `count` integers, as a property of this kind holds them.
    fn integers(&mut self, kind: PropertyKind, count: u32) -> Attr {
        let integers = pop(&mut self.stacks.integers, count);
        match (kind, integers.as_slice()) {
            (PropertyKind::I64, &[integer]) => self.module.integer_attr(Type::I64, integer),
            (PropertyKind::IndexElements, integers) => self.module.index_elements(integers),
            (_, integers) => self.module.dense_array_attr(Type::I64, integers),
        }
    }

    pub fn finish_format(&mut self) -> Result<Op> {
        let mut op = self.formatted.pop().expect("the end belongs to an op");
        if op.def.has_segments() {
            let sizes: Vec<i64> = op.counts.iter().map(|&count| count.into()).collect();
            self.show(&mut op, &SEGMENT_SIZES, self.module.dense_array_attr(Type::I32, &sizes));
        }
        let mut attributes = self.with_shown(&op);
        // A format states each property that it shows, even by leaving it out.
        for property in &op.format.shown {
            if let Presence::Implied(value) = property.presence
                && self.module.attr(attributes).get(property.name).is_none()
            {
                attributes = self.with(attributes, property.name, value.to_attr(&self.module));
            }
        }
        let (operand_types, result_types) = match op.signature {
            Some(signature) => self.signature_parts(signature),
            None => self.all_types(&mut op, attributes)?,
        };
        let has_implied_body = op.def.implied_body.is_some();
        if has_implied_body {
            op.regions.push(self.module.create_region());
        }
        let written = Written::new(&operand_types, attributes, &result_types);
        let written = Written { properties: op.properties, regions: &op.regions, ..written };
        let created = self.create(op.head, op.counts.iter().sum(), &written)?;
        if has_implied_body {
            build_implied_body(&mut self.module, created)?;
            // Without segments it has the operands' locations, which a worker may not have seen.
            *self.needs_earlier_text.get_mut() |= !op.def.has_segments();
        }
        Ok(created)
    }

    /// The op's dictionary, with the properties that stood outside it. Those take precedence.
    fn with_shown(&self, op: &Formatted) -> Attr {
        if op.shown.is_empty() {
            return op.attributes;
        }
        let others = self.module.attr(op.attributes).entries().iter();
        let others = others.filter(|entry| op.shown.iter().all(|own| own.name != entry.name));
        self.module.dictionary_of(others.chain(&op.shown).copied())
    }

    /// The types of the operands and of the results, whether they were written or follow from others.
    fn all_types(&self, op: &mut Formatted, attributes: Attr) -> Result<(Types, Types)> {
        for &(group, source) in &op.format.inferred {
            let ty = match source {
                TypeSource::Fixed(ty) => Some(ty),
                TypeSource::Group(from, relation) => {
                    op.types_of(from).next().map(|ty| relation.apply(self.module.ty(ty)))
                }
                TypeSource::Tensors(index) => {
                    let types = op.types_of(Group::Operands(index));
                    let tensors: Types =
                        types.filter(|&ty| self.module.ty(ty).is_tensor()).collect();
                    op.types.extend(tensors.into_iter().map(|ty| (group, ty)));
                    continue;
                }
                TypeSource::Property(property) => {
                    let value = self.module.attr(attributes).get(property.name);
                    value.and_then(|value| value.ty()).map(|ty| ty.id())
                }
            };
            let ty =
                ty.ok_or_else(|| error_at(op.head.at, "invalid kind of attribute specified"))?;
            let count = match group {
                Group::Operands(index) => op.counts[index],
                Group::Results(_) => 1,
            };
            op.types.extend((0..count).map(|_| (group, ty)));
        }
        let (mut operands, mut results) = (Types::new(), Types::new());
        for group in op.def.groups() {
            let Group::Operands(index) = group else {
                results.extend(op.types_of(group));
                continue;
            };
            let before = operands.len();
            operands.extend(op.types_of(group));
            if operands.len() - before != op.counts[index] as usize {
                return Err(count_mismatch(op.head, op.counts[index], operands.len() - before));
            }
        }
        Ok((operands, results))
    }
}
