//! What the text mentions by name: aliases, in MLIR's order, and resources.

use foldhash::{HashMap, HashSet};
use tosa_dialects::syntax::Directive;
use tosa_dialects::{OpExt, Syntax, def_of};
use tosa_ir::spelling::write_integer;
use tosa_ir::{
    Attr, AttrData, BlockRef, Location, LocationData, Module, OpRef, OpaqueText, Reference,
    Resource, Type, TypeData, TypeRef,
};

use crate::PrintOptions;
use crate::custom::has_custom_form;
use crate::format::Formatted;

/// A tuple with more types than this gets an alias.
const MAX_INLINE_TUPLE: usize = 16;

#[derive(Clone, Copy)]
pub(crate) enum Entity {
    Type(Type),
    Attr(Attr),
}

/// `#loc`, `#loc1` and so on.
#[derive(Clone, Copy)]
pub(crate) struct AliasName {
    stem: Stem,
    number: u32,
}

/// In the order of their names, by which definitions are sorted.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stem {
    Tuple,
    Distinct,
    Location,
    Map,
    Set,
}

const STEMS: [&str; 5] = ["!tuple", "#distinct", "#loc", "#map", "#set"];

impl AliasName {
    #[inline]
    pub(crate) fn write(self, out: &mut Vec<u8>) {
        out.extend_from_slice(STEMS[self.stem as usize].as_bytes());
        if self.number > 0 {
            write_integer(self.number, out);
        }
    }

    fn is_among(self, names: &HashSet<&[u8]>) -> bool {
        !names.is_empty() && {
            let mut spelled = Vec::new();
            self.write(&mut spelled);
            names.contains(spelled.as_slice())
        }
    }
}

pub(crate) struct Alias {
    pub(crate) name: AliasName,
    pub(crate) entity: Entity,
    /// Whether only trailing locations use it, so that it is defined after the module.
    pub(crate) is_deferred: bool,
}

#[derive(Default)]
pub(crate) struct Mentions {
    pub(crate) aliases: Vec<Alias>,
    /// In the order of their first use.
    pub(crate) resources: Vec<Resource>,
    /// By the index of a type, and of an attribute. Both are empty if nothing has an alias.
    type_names: Vec<Option<AliasName>>,
    attr_names: Vec<Option<AliasName>>,
    distinct_ids: HashMap<Attr, u64>,
}

impl Mentions {
    pub(crate) fn collect(root: OpRef<'_>, options: &PrintOptions) -> Self {
        if !options.debug_info && !may_have_any(root.module()) {
            return Self::default();
        }
        let mut collector = Collector {
            module: root.module(),
            options,
            types: Vec::new(),
            attrs: Vec::new(),
            aliased: Vec::new(),
            seen_resources: HashSet::default(),
            reserved_names: HashSet::default(),
            mentions: Self::default(),
        };
        collector.op(root);
        collector.finish()
    }

    #[inline]
    pub(crate) fn attr_alias(&self, attr: Attr) -> Option<AliasName> {
        *self.attr_names.get(attr.index())?
    }

    pub(crate) fn type_alias(&self, ty: Type) -> Option<AliasName> {
        *self.type_names.get(ty.index())?
    }

    pub(crate) fn distinct_id(&self, attr: Attr) -> Option<u64> {
        self.distinct_ids.get(&attr).copied()
    }
}

/// Whether anything but a trailing location could have a name. In most modules nothing does.
fn may_have_any(module: &Module) -> bool {
    let holds_any = |ty: TypeRef<'_>| {
        matches!(ty.data(), TypeData::Tuple(_) | TypeData::MemRef { .. })
            || ty.encoding().is_some()
            || !references(module, Entity::Type(ty.id())).is_empty()
    };
    module.uncommon_attrs().any(|attr| !matches!(attr.data(), AttrData::Symbol(_)))
        || module.op_names().any(|name| def_of(name).is_none())
        || module.all_types().any(holds_any)
}

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
enum Seen {
    #[default]
    Never,
    InTrailingLocations,
    Anywhere,
}

#[derive(Clone, Copy, Default)]
struct Visit {
    seen: Seen,
    /// How many levels lead down to the deepest alias inside. Definitions are sorted by it.
    depth: u16,
}

struct Collector<'m> {
    module: &'m Module,
    options: &'m PrintOptions,
    types: Vec<Visit>,
    attrs: Vec<Visit>,
    /// What needs an alias, with the stem of its name, in the order of first use.
    aliased: Vec<(Entity, Stem)>,
    seen_resources: HashSet<Resource>,
    /// The names that opaque text has for something else, which an alias would capture.
    reserved_names: HashSet<&'m [u8]>,
    mentions: Mentions,
}

impl Collector<'_> {
    fn op(&mut self, op: OpRef<'_>) {
        self.location(op.location(), Seen::InTrailingLocations);
        if !op.has_regions() || self.options.skip_regions {
            return self.signature_and_attributes(op);
        }
        let is_generic =
            self.options.generic || op.def().is_none_or(|def| !has_custom_form(op, def));
        if !is_generic && let Some(formatted) = Formatted::of(op) {
            return self.formatted(formatted);
        }
        if !is_generic {
            self.signature_and_attributes(op);
        }
        // A loop's header names the arguments of its first block, without their locations.
        let unlocated =
            usize::from(!is_generic && op.def().is_some_and(|def| def.syntax == Syntax::While));
        for (position, block) in op.blocks().enumerate() {
            self.block(block, position >= unlocated);
        }
        if is_generic {
            self.signature_and_attributes(op);
        }
    }

    fn block(&mut self, block: BlockRef<'_>, shows_arguments: bool) {
        for argument in block.arguments().filter(|_| shows_arguments) {
            self.mention(Entity::Type(argument.type_id()), Seen::Anywhere);
            self.location(argument.location(), Seen::Anywhere);
        }
        block.ops().for_each(|op| self.op(op));
    }

    /// Only what the format shows is mentioned, and in its order.
    fn formatted(&mut self, formatted: Formatted<'_>) {
        let op = formatted.op;
        for element in formatted.elements() {
            let values: Vec<_> = match element.directive {
                Directive::Region(index) => {
                    op.region(index).blocks().for_each(|block| self.block(block, true));
                    continue;
                }
                Directive::Property(property) => property.of(op).into_iter().collect(),
                Directive::InherentDictionary => {
                    formatted.inherent_entries().map(|(_, value)| value).collect()
                }
                Directive::Attributes => formatted.other_attributes().collect(),
                _ => continue,
            };
            for value in values {
                self.mention(Entity::Attr(value.id()), Seen::Anywhere);
            }
        }
        for ty in op.result_types() {
            self.mention(Entity::Type(ty), Seen::Anywhere);
        }
    }

    /// An operand's type has been seen where its value was defined.
    #[inline]
    fn signature_and_attributes(&mut self, op: OpRef<'_>) {
        if let Some(properties) = op.opaque_properties() {
            self.mention(Entity::Attr(properties), Seen::Anywhere);
        }
        self.mention(Entity::Attr(op.attributes().id()), Seen::Anywhere);
        for ty in op.result_types() {
            self.mention(Entity::Type(ty), Seen::Anywhere);
        }
    }

    #[inline]
    fn location(&mut self, location: Location, seen: Seen) {
        if self.options.debug_info {
            self.mention(Entity::Attr(self.module.location_attr(location)), seen);
        }
    }

    #[inline]
    fn visit(&mut self, entity: Entity) -> &mut Visit {
        let (table, index) = match entity {
            Entity::Type(ty) => (&mut self.types, ty.index()),
            Entity::Attr(attr) => (&mut self.attrs, attr.index()),
        };
        if table.len() <= index {
            table.resize((index + 1).next_multiple_of(128), Visit::default());
        }
        &mut table[index]
    }

    /// Returns the entity's depth.
    #[inline]
    fn mention(&mut self, entity: Entity, seen: Seen) -> u16 {
        let before = *self.visit(entity);
        if before.seen >= seen {
            before.depth
        } else {
            self.descend(entity, seen, before.seen == Seen::Never)
        }
    }

    fn descend(&mut self, entity: Entity, seen: Seen, is_new: bool) -> u16 {
        let stem = self.stem(entity);
        if is_new {
            self.aliased.extend(stem.map(|stem| (entity, stem)));
            self.note(entity);
        }
        let mut deepest = 0;
        each_child(self.module, entity, |child| deepest = deepest.max(self.mention(child, seen)));
        let depth = if deepest > 0 { deepest.saturating_add(1) } else { u16::from(stem.is_some()) };
        *self.visit(entity) = Visit { seen, depth };
        depth
    }

    fn stem(&self, entity: Entity) -> Option<Stem> {
        match entity {
            Entity::Type(ty) => match self.module.ty(ty).data() {
                TypeData::Tuple(parts) if parts.len() > MAX_INLINE_TUPLE => Some(Stem::Tuple),
                _ => None,
            },
            Entity::Attr(attr) => match self.module.attr(attr).data() {
                AttrData::Location(_) => Some(Stem::Location),
                AttrData::AffineMap(_) => Some(Stem::Map),
                AttrData::AffineSet(_) => Some(Stem::Set),
                AttrData::Distinct { referenced, .. } if *referenced != Attr::UNIT => {
                    Some(Stem::Distinct)
                }
                _ => None,
            },
        }
    }

    fn note(&mut self, entity: Entity) {
        if let Some(opaque) = opaque_text(self.module, entity) {
            for reference in opaque.references() {
                match *reference {
                    Reference::Resource(resource) => self.note_resource(resource),
                    Reference::Undefined { start, end } => {
                        self.reserved_names.insert(&opaque.text().as_bytes()[start..end]);
                    }
                    _ => {}
                }
            }
        }
        let Entity::Attr(attr) = entity else { return };
        match *self.module.attr(attr).data() {
            AttrData::DenseResource { resource, .. } => self.note_resource(resource),
            AttrData::Distinct { .. } => {
                let ids = &mut self.mentions.distinct_ids;
                ids.insert(attr, ids.len() as u64);
            }
            _ => {}
        }
    }

    fn note_resource(&mut self, resource: Resource) {
        if self.seen_resources.insert(resource) {
            self.mentions.resources.push(resource);
        }
    }

    fn finish(mut self) -> Mentions {
        let mut aliased = std::mem::take(&mut self.aliased);
        aliased.sort_by_key(|&(entity, stem)| (self.visit(entity).depth, stem));
        if !aliased.is_empty() {
            self.mentions.type_names = vec![None; self.types.len()];
            self.mentions.attr_names = vec![None; self.attrs.len()];
        }
        let mut counts = [0; STEMS.len()];
        for (entity, stem) in aliased {
            let mut name = AliasName { stem, number: counts[stem as usize] };
            while name.is_among(&self.reserved_names) {
                name.number += 1;
            }
            counts[stem as usize] = name.number + 1;
            let is_deferred = self.visit(entity).seen == Seen::InTrailingLocations;
            self.mentions.aliases.push(Alias { name, entity, is_deferred });
            match entity {
                Entity::Type(ty) => self.mentions.type_names[ty.index()] = Some(name),
                Entity::Attr(attr) => self.mentions.attr_names[attr.index()] = Some(name),
            }
        }
        self.mentions
    }
}

/// The text of an unknown dialect's type or attribute.
fn opaque_text(module: &Module, entity: Entity) -> Option<&OpaqueText> {
    match entity {
        Entity::Type(ty) => match module.ty(ty).data() {
            TypeData::Opaque(text) => Some(text),
            _ => None,
        },
        Entity::Attr(attr) => match module.attr(attr).data() {
            AttrData::Opaque { text, .. } => Some(text),
            _ => None,
        },
    }
}

fn references(module: &Module, entity: Entity) -> &[Reference] {
    opaque_text(module, entity).map_or(&[], OpaqueText::references)
}

/// Visits the types and attributes that the text of `entity` contains, in order.
#[inline]
fn each_child(module: &Module, entity: Entity, mut visit: impl FnMut(Entity)) {
    let mut list = |types: &[Type], attrs: &[Attr]| {
        attrs.iter().for_each(|&attr| visit(Entity::Attr(attr)));
        types.iter().for_each(|&ty| visit(Entity::Type(ty)));
    };
    for reference in references(module, entity) {
        if let Reference::Alias { value, .. } | Reference::NestedLocation { value, .. } = *reference
        {
            list(&[], &[value]);
        }
    }
    match entity {
        Entity::Type(ty) => match module.ty(ty).data() {
            TypeData::Tuple(parts) => list(parts, &[]),
            TypeData::Function { inputs, results } => {
                list(inputs, &[]);
                list(results, &[]);
            }
            TypeData::Tensor { element, encoding, .. } => list(&[*element], encoding.as_slice()),
            TypeData::Vector { element, .. } => list(&[*element], &[]),
            TypeData::MemRef { element, attributes, .. } => list(&[*element], attributes),
            _ => {}
        },
        Entity::Attr(attr) => match module.attr(attr).data() {
            AttrData::Dictionary(entries) => {
                entries.iter().for_each(|entry| list(&[], &[entry.value]));
            }
            AttrData::Array(items) => list(&[], items),
            AttrData::Type(ty) => list(&[*ty], &[]),
            AttrData::Distinct { referenced, .. } => list(&[], &[*referenced]),
            AttrData::Location(LocationData::Name { child, .. })
                if *child != Attr::UNKNOWN_LOCATION =>
            {
                list(&[], &[*child])
            }
            AttrData::Location(LocationData::CallSite { callee, caller }) => {
                list(&[], &[*callee, *caller])
            }
            AttrData::Location(LocationData::Fused { parts, metadata }) => {
                list(&[], metadata.as_slice());
                list(&[], parts);
            }
            _ => list(module.attr(attr).ty().map(|ty| ty.id()).as_slice(), &[]),
        },
    }
}
