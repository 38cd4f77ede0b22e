//! The files of `--mlir-print-ir-tree-dir`: a directory for each op that passes run on, inside that
//! of its parent, with the dumps numbered so that they sort in the order of the run.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io;
use std::path::Path;

use tosa_dialects::symbol;
use tosa_ir::{Op, OpRef};

/// File systems take 255.
const MAX_NAME_BYTES: usize = 240;

#[derive(Default)]
pub struct DumpTree {
    /// The number of each op's latest dump.
    numbers: HashMap<Op, usize>,
}

impl DumpTree {
    /// Creates the file for the next dump of `op`.
    pub fn create(&mut self, root: &Path, op: OpRef<'_>, pass: &str) -> io::Result<File> {
        self.numbers.entry(op.id()).and_modify(|number| *number += 1).or_default();
        let scopes: Vec<_> = std::iter::once(op).chain(op.ancestors()).collect();
        let (mut path, mut name) = (root.to_owned(), String::new());
        for &scope in scopes.iter().rev() {
            path.push(directory_name(scope));
            name += &format!("{}_", self.numbers.entry(scope.id()).or_default());
        }
        fs::create_dir_all(&path)?;
        File::create(path.join(format!("{name}{pass}.mlir")))
    }
}

/// Such as `func_func_main`. A symbol is the user's text, and may not lead out of the tree.
fn directory_name(op: OpRef<'_>) -> String {
    let symbol = String::from_utf8_lossy(symbol::name(op).unwrap_or(b"no-symbol-name"));
    let name = format!("{}_{symbol}", op.name().replace('.', "_"));
    let plain = name.replace(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c), "_");
    if plain.len() <= MAX_NAME_BYTES {
        return plain;
    }
    // Long names may differ only at their ends.
    format!("{}_{}", &plain[..plain.floor_char_boundary(MAX_NAME_BYTES)], op.id().index())
}
