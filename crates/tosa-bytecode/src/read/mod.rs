//! Bytecode to IR.

mod affine;
mod attributes;
mod cursor;
mod elements;
mod entries;
mod expansion;
mod locations;
mod ops;
mod properties;
mod quantized;
mod resources;
mod tables;
mod types;

use tosa_dialects::generation::VersionDetector;
use tosa_dialects::{Loader, load, new_module};
use tosa_ir::{Attr, Diagnostic, Generation, Module, Resource, Source, Type};
use tosa_parser::ParseOptions;

use crate::format::VERSIONED_DIALECTS;
use entries::DecodedEntries;
use expansion::Expansion;
use tables::Tables;

type Result<T> = std::result::Result<T, Diagnostic>;

/// Reads a file of any version and generation. The module is not verified, and its weights stay in
/// `source`. Each op's location has the op's offset in the file.
pub fn read(source: &Source, options: &ParseOptions) -> Result<Module> {
    let tables = Tables::locate(source.bytes())?;
    let mut reader = Reader {
        source,
        input: source.bytes(),
        options,
        module: new_module(source.clone()),
        loader: Loader::default(),
        attrs: DecodedEntries::new(tables.attrs.len()),
        types: DecodedEntries::new(tables.types.len()),
        resources: Vec::new(),
        expansion: Expansion::new(source.bytes().len()),
        tables: &tables,
    };
    // Other ops have few sets of properties between them.
    reader.module.expect_constants(tables.properties.len());
    note_generation(&tables, &mut reader.loader.detector);
    reader.read_resources()?;
    ops::read(&mut reader)?;
    let Reader { mut module, loader, .. } = reader;
    load::settle_root(&mut module, options.implicit_module, 0)?;
    loader.finish(&mut module, options.emit_for)?;
    Ok(module)
}

/// A module in the making, and the entries that have been decoded into it.
struct Reader<'s> {
    source: &'s Source,
    /// The bytes of `source`.
    input: &'s [u8],
    options: &'s ParseOptions,
    tables: &'s Tables<'s>,
    module: Module,
    loader: Loader,
    attrs: DecodedEntries<Attr>,
    types: DecodedEntries<Type>,
    resources: Vec<Resource>,
    expansion: Expansion,
}

/// A release of LLVM, or this program, names its generation as the producer. A snapshot does not:
/// `MLIR24.0.0git` has written two.
fn note_generation(tables: &Tables<'_>, detector: &mut VersionDetector) {
    let is_versioned = |name: &[u8]| VERSIONED_DIALECTS.iter().any(|own| own.as_bytes() == name);
    if tables.dialects.iter().any(|dialect| dialect.has_version && is_versioned(dialect.name)) {
        detector.since(Generation::Llvm24);
    }
    let producer = String::from_utf8_lossy(tables.producer);
    let name = match llvm_release(tables.producer) {
        Some(..=20) => return detector.note_old_ops(),
        Some(release) if !producer.ends_with("git") => format!("llvm{release}"),
        _ if producer.starts_with("tosa-opt ") => producer.rsplit(' ').next().unwrap_or("").into(),
        _ => return,
    };
    if let Some(generation) = Generation::ALL.into_iter().find(|known| known.name() == name) {
        detector.since(generation);
        detector.until(generation);
    }
}

/// The 19 in `MLIR19.1.7`.
fn llvm_release(producer: &[u8]) -> Option<u32> {
    str::from_utf8(producer).ok()?.strip_prefix("MLIR")?.split_once('.')?.0.parse().ok()
}
