//! What the readers of all formats share: finding an op by name, completing its attributes, and
//! bringing the finished module up to date.
//!
//! ```
//! use tosa_dialects::{Loader, new_module, tosa};
//! use tosa_ir::{InsertPoint, Location, OpSpec, Source};
//!
//! let (mut module, mut loader) = (new_module(Source::from_text("example", "")), Loader::default());
//! let spec = OpSpec::new(tosa::MAXIMUM.op_name(), Location::UNKNOWN);
//! let op = loader.create_op(&mut module, &spec)?;
//! module.insert(op, InsertPoint::End(module.body().id()));
//! loader.finish(&mut module, None)?;
//!
//! assert_eq!(module.op(op).attributes().to_string(), "{nan_mode = #tosa.nan_mode<PROPAGATE>}");
//! # Ok::<(), tosa_ir::Diagnostic>(())
//! ```

use std::fmt::Display;

use tosa_ir::{
    Attr, AttrData, AttrRef, Diagnostic, FilePosition, Generation, Location, LocationData, Module,
    Op, OpName, OpSpec, RepeatCache,
};

use crate::generation::VersionDetector;
pub use crate::tosa::upgrade::former_properties;
use crate::{OpDef, def_of, lookup_bytes, lookup_retired};

/// Regions nest at most this deep in any file, so that code may recurse into them.
pub const MAX_REGION_DEPTH: usize = 200;

/// The dialects whose every op is in the table, so that an unknown name is a mistake.
const COMPLETE_DIALECTS: [&str; 2] = ["tosa", "builtin"];

/// Turns ops as a file has them into ops as passes see them.
#[derive(Default)]
pub struct Loader {
    /// Readers tell it of the spellings that only some generations have.
    pub detector: VersionDetector,
    completed: Completions,
}

/// What an op's name, properties and attributes add up to.
#[derive(Default)]
struct Completions {
    /// By the index of a dictionary, an op for which it lacks nothing, as a constant's does not.
    complete_for: Vec<Option<OpName>>,
    others: RepeatCache<(OpName, Attr), Attr>,
}

impl Completions {
    /// The op's dictionary that is less likely to repeat, and the other. A constant's data may be
    /// in either.
    #[inline]
    fn dictionaries(spec: &OpSpec<'_>) -> (Attr, Attr) {
        match spec.properties {
            Some(properties) => (properties, spec.attributes),
            None => (spec.attributes, Attr::EMPTY_DICTIONARY),
        }
    }

    #[inline]
    fn get(&self, spec: &OpSpec<'_>) -> Option<Attr> {
        let (rarer, other) = Self::dictionaries(spec);
        let is_complete = other == Attr::EMPTY_DICTIONARY
            && self.complete_for.get(rarer.index()) == Some(&Some(spec.name));
        if is_complete { Some(rarer) } else { self.others.get(rarer, (spec.name, other)) }
    }

    fn insert(&mut self, spec: &OpSpec<'_>, completed: Attr) {
        let (rarer, other) = Self::dictionaries(spec);
        if self.others.see(rarer) {
            return self.others.insert(rarer, (spec.name, other), completed);
        }
        if (rarer, other) == (completed, Attr::EMPTY_DICTIONARY) {
            if self.complete_for.len() <= rarer.index() {
                self.complete_for.resize((rarer.index() + 1).next_multiple_of(256), None);
            }
            self.complete_for[rarer.index()] = Some(spec.name);
        }
    }
}

impl Loader {
    /// Creates an op, which may be of any generation. A registered op gets its `properties`, its
    /// `attributes` and their defaults in one dictionary.
    #[inline]
    pub fn create_op(&mut self, module: &mut Module, spec: &OpSpec<'_>) -> Result<Op, Diagnostic> {
        let (mut spec, mut is_new) = (*spec, false);
        if let Some(def) = def_of(spec.name)
            && (!def.properties.is_empty() || spec.properties.is_some())
        {
            let known = self.completed.get(&spec);
            is_new = known.is_none();
            let attributes = known.map_or_else(|| self.complete(module, def, &spec), Ok)?;
            if is_new {
                self.completed.insert(&spec, attributes);
            }
            (spec.attributes, spec.properties) = (attributes, None);
        }
        let op = module.create_op(&spec);
        if is_new || VersionDetector::wants(spec.name, spec.operands.len()) {
            self.detector.examine(module.op(op));
        }
        Ok(op)
    }

    /// Whether some op has had this dictionary as its properties, or as all its attributes.
    #[inline]
    pub fn has_seen(&self, dictionary: Attr) -> bool {
        self.completed.others.has_seen(dictionary)
    }

    fn complete(
        &self,
        module: &Module,
        def: &OpDef,
        spec: &OpSpec<'_>,
    ) -> Result<Attr, Diagnostic> {
        let mut attributes = module.attr(spec.attributes);
        if let Some(properties) = spec.properties.map(|properties| module.attr(properties)) {
            if !matches!(properties.data(), AttrData::Dictionary(_)) {
                let (name, expected) = (def.name, "expected DictionaryAttr to set properties");
                let message = format!("invalid properties {properties} for op {name}: {expected}");
                return Err(Diagnostic::error(spec.location, message));
            }
            attributes = merged(properties, attributes);
        }
        Ok(def.with_defaults(self.detector.respelled(def, attributes)))
    }

    /// Upgrades what is old in a module that has been read. Its target version becomes `wanted`, or
    /// else the generation that it was in.
    pub fn finish(self, module: &mut Module, wanted: Option<Generation>) -> Result<(), Diagnostic> {
        self.detector.conclude(module, wanted)
    }
}

/// An attribute overrides the property of its name.
fn merged<'c>(properties: AttrRef<'c>, attributes: AttrRef<'c>) -> AttrRef<'c> {
    if attributes.id() == Attr::EMPTY_DICTIONARY {
        return properties;
    }
    let own: foldhash::HashSet<_> = attributes.entries().iter().map(|entry| entry.name).collect();
    let others = properties.entries().iter().filter(|entry| !own.contains(&entry.name));
    let context = attributes.context();
    context.attr(context.dictionary_of(others.chain(attributes.entries()).copied()))
}

/// The handle of an op that a file names, or why the file may not have it.
pub fn resolve_op_name(
    module: &Module,
    name: &str,
    allow_unregistered: bool,
) -> Result<OpName, String> {
    if let Some((known, _)) =
        lookup_bytes(name.as_bytes()).or_else(|| lookup_retired(name.as_bytes()))
    {
        return Ok(known);
    }
    let dialect = name.split('.').next().unwrap_or_default();
    if name.is_empty() {
        Err("empty operation name is invalid".into())
    } else if COMPLETE_DIALECTS.contains(&dialect) {
        let name: String = name.escape_debug().take(MAX_SHOWN_CHARS).collect();
        Err(format!(
            "unregistered operation '{name}' found in dialect ('{dialect}') that does not allow unknown operations"
        ))
    } else if allow_unregistered {
        Ok(module.op_name(name))
    } else {
        Err(needs_unregistered_flag("operation being parsed with an unregistered dialect"))
    }
}

const MAX_SHOWN_CHARS: usize = 80;

/// The message for something of an unknown dialect, where that is not allowed.
pub fn needs_unregistered_flag(problem: impl Display) -> String {
    format!(
        "{problem}. If this is intended, please use -allow-unregistered-dialect with the MLIR tool used"
    )
}

/// Makes the one top-level op the root if it is a module, or if no `implicit_module` is wanted.
/// Otherwise the ops stay in the module that they were read into, from the offset `start` on.
pub fn settle_root(
    module: &mut Module,
    implicit_module: bool,
    start: usize,
) -> Result<(), Diagnostic> {
    let (root, mut location) = (module.root(), Location::at(start));
    if let Some(only) = module.body().first_op().filter(|op| op.next().is_none())
        && (!implicit_module || only.name_id() == root.name_id())
    {
        module.set_root(only.id());
        return Ok(());
    }
    if !implicit_module {
        let count = module.body().ops().count();
        let message = format!("source must contain a single top-level operation, found: {count}");
        return Err(Diagnostic::error(location, message));
    }
    // MLIR puts the module that it wraps a file in at line 0, and that of a later chunk at its start.
    if start == 0 {
        let (file, origin) =
            (module.string_attr(module.source().name()), FilePosition { line: 0, column: 0 });
        location = location.with_attr(module.intern_location(LocationData::File {
            file,
            start: origin,
            end: origin,
        }));
    }
    module.set_location(root.id(), location);
    Ok(())
}
