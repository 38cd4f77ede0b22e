//! From the text of a format to its elements. A fault in one is a bug in the table, and panics.

use super::{Directive, Element, Format, Group, TypeSource};
use crate::def::{Aspect, Constraint, Relation};
use crate::{OpDef, Property, Trait};

pub(super) fn compile(def: &'static OpDef, text: &'static str) -> Format {
    let mut compiler = Compiler { def, rest: text, elements: Vec::new() };
    compiler.elements(!text.starts_with('('));
    let elements = compiler.elements;
    let directives = || elements.iter().map(|element| element.directive);
    let operands = directives().filter_map(|directive| match directive {
        Directive::Operands(index) | Directive::Mixed(index, _) => Some(index),
        _ => None,
    });
    assert!(operands.eq(0..def.operands.len()), "{def:?} must show its operands in order");
    let shown =
        match directives().any(|directive| matches!(directive, Directive::InherentDictionary)) {
            true => def.properties.iter().collect(),
            false => directives().filter_map(Directive::property).collect(),
        };
    Format { def, inferred: inferred_types(def, &elements), shown, elements }
}

impl Directive {
    fn property(self) -> Option<&'static Property> {
        match self {
            Self::Property(property) | Self::Symbol(property) | Self::Mixed(_, property) => {
                Some(property)
            }
            _ => None,
        }
    }
}

struct Compiler {
    def: &'static OpDef,
    rest: &'static str,
    elements: Vec<Element>,
}

impl Compiler {
    /// Reads up to the end of the text, or of the optional part.
    fn elements(&mut self, mut is_spaced: bool) {
        while !self.rest.is_empty() && !self.eat("}") {
            if self.rest.starts_with(' ') && !is_spaced {
                is_spaced = self.eat(" ");
                continue;
            }
            let is_spaced = std::mem::take(&mut is_spaced);
            if self.eat("{") {
                self.optional(is_spaced);
            } else {
                let directive = self.directive();
                self.elements.push(Element { is_spaced, directive });
            }
        }
    }

    fn optional(&mut self, is_spaced: bool) {
        let start = self.elements.len();
        self.elements(is_spaced);
        let inner = &self.elements[start..];
        let is_variable = |element: &Element| !matches!(element.directive, Directive::Literal(_));
        let anchor = inner.iter().position(is_variable).expect("an optional part has a variable");
        let directive = Directive::Optional { len: inner.len(), anchor };
        self.elements.insert(start, Element { is_spaced: false, directive });
    }

    fn directive(&mut self) -> Directive {
        let def = self.def;
        if self.rest.starts_with(' ') {
            return Directive::Literal("");
        }
        if let Some(mixed) = self.mixed() {
            return mixed;
        }
        if self.rest.starts_with('$') {
            let name = self.variable();
            let region = def.regions.iter().position(|&region| region == name);
            return match (def.group(name), region) {
                (Some(Group::Operands(index)), _) => Directive::Operands(index),
                (_, Some(index)) => Directive::Region(index),
                _ => Directive::Property(self.property(name)),
            };
        }
        match self.token() {
            "attr-dict" => Directive::Attributes,
            "prop-dict" => Directive::Properties,
            "signature" => Directive::Signature,
            "inherent-dict" => Directive::InherentDictionary,
            "results" => Directive::Results,
            "type" => {
                self.expect("(");
                let name = self.variable();
                let directive = match self.group(name) {
                    Group::Operands(condition) if self.eat("?, ") => {
                        let name = self.variable();
                        Directive::TypesWithCondition(condition, self.group(name))
                    }
                    group => Directive::Types(group),
                };
                self.expect(")");
                directive
            }
            "symbol" => {
                self.expect("(");
                let name = self.variable();
                self.expect(")");
                Directive::Symbol(self.property(name))
            }
            literal => Directive::Literal(literal),
        }
    }

    /// `[$operands|$property]`, if that is next.
    fn mixed(&mut self) -> Option<Directive> {
        let (inside, rest) = self.rest.strip_prefix("[$")?.split_once(']')?;
        let (operands, integers) = inside.split_once("|$")?;
        let Group::Operands(index) = self.group(operands) else { return None };
        self.rest = rest;
        Some(Directive::Mixed(index, self.property(integers)))
    }

    fn eat(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, prefix: &str) {
        assert!(
            self.eat(prefix),
            "the format of {:?} lacks '{prefix}' at '{}'",
            self.def,
            self.rest
        );
    }

    /// A word, an arrow or one other character.
    fn token(&mut self) -> &'static str {
        let is_part = |byte: &u8| byte.is_ascii_alphanumeric() || b"_-".contains(byte);
        let len = match self.rest.starts_with("->") {
            true => 2,
            false => self.rest.bytes().take_while(is_part).count().max(1),
        };
        let token;
        (token, self.rest) = self.rest.split_at(len);
        token
    }

    fn variable(&mut self) -> &'static str {
        self.expect("$");
        self.token()
    }

    fn group(&self, name: &str) -> Group {
        self.def.group(name).unwrap_or_else(|| panic!("{:?} has no value '{name}'", self.def))
    }

    fn property(&self, name: &str) -> &'static Property {
        self.def.property(name).unwrap_or_else(|| panic!("{:?} has no '{name}'", self.def))
    }
}

fn inferred_types(def: &OpDef, elements: &[Element]) -> Vec<(Group, TypeSource)> {
    let mut known = Vec::new();
    for element in elements {
        match element.directive {
            Directive::Signature => return Vec::new(),
            Directive::Types(group) => known.push(group),
            Directive::TypesWithCondition(index, group) => {
                known.extend([Group::Operands(index), group])
            }
            Directive::Results => known.push(Group::Results(0)),
            _ => {}
        }
    }
    let mut inferred = Vec::new();
    loop {
        let mut open = def.groups().filter(|group| !known.contains(group)).peekable();
        if open.peek().is_none() {
            return inferred;
        }
        let next = open.find_map(|group| Some((group, source(def, group, &known)?)));
        let next = next.unwrap_or_else(|| panic!("the format of {def:?} leaves a type open"));
        known.push(next.0);
        inferred.push(next);
    }
}

/// What the entry says about the type of `group`, given those that are `known`.
fn source(def: &OpDef, group: Group, known: &[Group]) -> Option<TypeSource> {
    let declared = def.declaration(group);
    let from = |name: &str, relation| match def.group(name) {
        Some(other) => known.contains(&other).then_some(TypeSource::Group(other, relation)),
        None => def.property(name).map(TypeSource::Property),
    };
    if let Constraint::Index = declared.constraint {
        return Some(TypeSource::Fixed(tosa_ir::Type::INDEX));
    }
    if def.has(Trait::SameOperandsAndResultType) {
        return Some(TypeSource::Group(*known.first()?, Relation::Same));
    }
    if def.has(Trait::SameTypeOperands) && matches!(group, Group::Operands(_)) {
        return from(def.operands[0].name, Relation::Same);
    }
    if def.has(Trait::DestinationStyle) && group == Group::Results(0) {
        return Some(TypeSource::Tensors(def.operands.len() - 1));
    }
    if let Some(rule) = def.type_rules.iter().find(|rule| rule.of == declared.name) {
        return from(rule.from, rule.relation);
    }
    let matching = def.matching.filter(|matching| matching.aspect == Aspect::Type)?;
    let names = Some(matching.names).filter(|names| names.contains(&declared.name))?;
    names.iter().find_map(|name| from(name, Relation::Same))
}
