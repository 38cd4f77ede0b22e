//! From a file to a module: the one that `tosa-translate --deserialize` prints.

mod attributes;
mod block;
mod buffer;
mod tensors;

use foldhash::{HashMap, HashSet};
use tosa_dialects::{Build, Builder, func};
use tosa_ir::{
    Attr, Diagnostic, FilePosition, Generation, InsertPoint, Location, LocationData, Module,
    OpSpec, Source, Type,
};

use self::buffer::{Buffer, Result, Table, damaged, quoted};
use crate::schema::{self, IDENTIFIER, compatibility, feature, graph, library, region};
use crate::version::{self, FileVersion};
use crate::{MAIN, MAX_SHARED_BYTES};

/// Whether `bytes` begin as a TOSA flatbuffer does.
pub fn recognizes(bytes: &[u8]) -> bool {
    // A comment may have the identifier in its place, but no null byte near it.
    bytes.get(4..8) == Some(IDENTIFIER.as_bytes()) && bytes.iter().take(32).any(|&byte| byte == 0)
}

/// Reads a file. The module is not verified. Its generation is that of Arm's tools.
pub fn read(source: &Source) -> std::result::Result<Module, Diagnostic> {
    if !recognizes(source.bytes()) {
        return Err(damaged(4, format_args!("the identifier is not '{IDENTIFIER}'")));
    }
    let limits = buffer::limits(source.bytes().len());
    let mut buffer = Buffer::new(source.bytes(), &limits);
    let graph = buffer.table_at(0)?;
    let version = read_version(&mut buffer, &graph)?;
    check_features(&mut buffer, &graph)?;
    let mut reader = Reader::new(source, buffer);
    let main = reader.index_blocks(&graph)?;
    reader.function(&main)?;

    let mut module = reader.module;
    let attributes = module.dictionary(&[
        ("tosa.description", module.string_attr("TOSA FBS Converted")),
        (version::ATTRIBUTE, module.string_attr(version.to_string())),
    ]);
    let root = module.root().id();
    module.set_attributes(root, attributes);
    module.set_location(root, Location::UNKNOWN.with_attr(reader.file_location));
    module.set_target_version(Generation::Llvm24.into());
    Ok(module)
}

fn read_version(buffer: &mut Buffer<'_>, graph: &Table) -> Result<FileVersion> {
    use schema::version::{DRAFT, MAJOR, MINOR, PATCH};
    let Some(table) = buffer.table(graph, graph::VERSION)? else {
        return Err(damaged(graph.position, "the graph has no version"));
    };
    let mut number = |slot| buffer.i32(&table, slot).map(|number| number.unwrap_or(-1));
    let numbers = [number(MAJOR)?, number(MINOR)?, number(PATCH)?];
    let version = FileVersion { numbers, is_draft: buffer.byte(&table, DRAFT)? != Some(0) };
    if version.specification().is_some() {
        return Ok(version);
    }
    let [major, minor, _] = numbers;
    let message =
        format!("the flatbuffer is of TOSA {major}.{minor}, and only 1.0 and 1.1 are read");
    Err(Diagnostic::error(Location::at(table.position), message).with_help(match major {
        0 => "export the model for TOSA 1.0, or as MLIR, which is upgraded as it is read",
        _ => "the file is damaged, or needs a newer tosa-opt",
    }))
}

fn check_features(buffer: &mut Buffer<'_>, graph: &Table) -> Result<()> {
    if let Some(library) = buffer.table(graph, graph::LIBRARY)? {
        // Nothing depends on this string, but it may be all that a file lost at its end.
        buffer.string(&library, library::MODIFIER)?;
    }
    let Some(table) = buffer.table(graph, graph::COMPATIBILITY)? else { return Ok(()) };
    match buffer.u64(&table, compatibility::FEATURES)? & !feature::ALL {
        0 => Ok(()),
        unknown => {
            let fault = format!("it needs the unknown feature {}", unknown.trailing_zeros());
            Err(damaged(table.position, fault))
        }
    }
}

struct Reader<'a> {
    source: &'a Source,
    buffer: Buffer<'a>,
    module: Module,
    file_location: Attr,
    function_location: Attr,
    /// The blocks that an op can name as its regions.
    blocks: HashMap<&'a [u8], Table>,
    /// The positions of the blocks that are being read, outermost first.
    open_blocks: Vec<usize>,
    /// By its name, the type of each variable that has been declared.
    variables: HashMap<Attr, Type>,
    /// What was read at each position that may be shared, however long it is.
    variable_names: HashMap<usize, Attr>,
    locations: HashMap<usize, Attr>,
    constants: HashMap<(usize, usize, Type), Attr>,
    /// At most this many bytes of weights have come into memory since they were last released.
    resident_bytes: usize,
}

impl<'a> Reader<'a> {
    fn new(source: &'a Source, buffer: Buffer<'a>) -> Self {
        let module = tosa_dialects::new_module(source.clone());
        let (file, start) =
            (module.string_attr(source.name()), FilePosition { line: 0, column: 0 });
        let file_location = module.intern_location(LocationData::File { file, start, end: start });
        let function = LocationData::Name { name: MAIN.as_bytes().into(), child: file_location };
        Self {
            source,
            buffer,
            file_location,
            function_location: module.intern_location(function),
            module,
            blocks: HashMap::default(),
            open_blocks: Vec::new(),
            variables: HashMap::default(),
            variable_names: HashMap::default(),
            locations: HashMap::default(),
            constants: HashMap::default(),
            resident_bytes: 0,
        }
    }

    /// Finds all blocks, and returns the main one. A region's name stands for its first block.
    fn index_blocks(&mut self, graph: &Table) -> Result<Table> {
        let (mut first, mut region_names) = (None, HashSet::default());
        for item in self.buffer.items(graph, graph::REGIONS)? {
            let region = self.buffer.table_at(item)?;
            let region_name = self.buffer.string(&region, region::NAME)?;
            if !region_names.insert(region_name) {
                let fault = format!("the graph has two regions {}", quoted(region_name));
                return Err(damaged(region.position, fault));
            }
            for (index, item) in self.buffer.items(&region, region::BLOCKS)?.enumerate() {
                let block = self.buffer.table_at(item)?;
                let name = self.buffer.string(&block, schema::block::NAME)?;
                self.blocks.entry(name).or_insert(block);
                if index == 0 {
                    self.blocks.insert(region_name, block);
                }
                first.get_or_insert(block);
            }
        }
        let main = self.blocks.get(MAIN.as_bytes()).copied().or(first);
        main.ok_or_else(|| damaged(graph.position, "the graph has no block"))
    }

    fn function(&mut self, main: &Table) -> Result<()> {
        let region = self.region(main, &func::RETURN)?;
        let [arg_attrs, res_attrs] =
            [schema::block::INPUTS, schema::block::OUTPUTS].map(|slot| self.names(main, slot));
        let module = &mut self.module;
        let body = module.region(region).entry().expect("a region that was read has a block");
        let inputs: Vec<Type> = body.arguments().map(|argument| argument.type_id()).collect();
        let results: Vec<Type> =
            body.last_op().into_iter().flat_map(|op| op.operand_types()).collect();
        let mut entries = vec![
            ("sym_name", module.string_attr(MAIN)),
            ("function_type", module.type_attr(module.function_type(&inputs, &results))),
        ];
        for (key, names) in [("arg_attrs", arg_attrs?), ("res_attrs", res_attrs?)] {
            if !names.is_empty() {
                entries.push((key, module.array_attr(&names)));
            }
        }
        let location = Location::at(main.position).with_attr(self.function_location);
        let (attributes, end) = (module.dictionary(&entries), InsertPoint::End(module.body().id()));
        let spec = OpSpec::new(func::FUNC.op_name(), location);
        Builder::new(module, end).insert(&OpSpec { attributes, regions: &[region], ..spec });
        Ok(())
    }

    /// The attributes that name the inputs or the outputs of `block`.
    fn names(&mut self, block: &Table, slot: schema::Slot) -> Result<Vec<Attr>> {
        let items = self.buffer.items(block, slot)?;
        let named = items.map(|item| {
            let name = self.module.string_attr(self.buffer.string_at(item)?);
            Ok(self.module.dictionary(&[(tosa_dialects::func::TENSOR_NAME, name)]))
        });
        named.collect()
    }

    /// An operator's place in the file, and its text as a name within the function's location.
    fn location(&mut self, operator: &Table) -> Result<Location> {
        let place = Location::at(operator.position);
        let Some(table) = self.buffer.table(operator, schema::operator::LOCATION)? else {
            return Ok(place.with_attr(self.function_location));
        };
        if let Some(&known) = self.locations.get(&table.position) {
            return Ok(place.with_attr(known));
        }
        let text = self.buffer.string(&table, schema::location::TEXT)?;
        let data = LocationData::Name { name: text.into(), child: self.function_location };
        let attr = self.module.intern_location(data);
        if text.len() > MAX_SHARED_BYTES {
            self.locations.insert(table.position, attr);
        }
        Ok(place.with_attr(attr))
    }
}
