//! Finding the functions of a module, and the one that a user means.

use foldhash::HashMap;
use tosa_dialects::{func, symbol};
use tosa_ir::{Diagnostic, OpRef};

/// The most names that a message lists.
const MAX_LISTED: usize = 8;

/// Where an op stands: for it and each op around it, its symbol, or else its name and its place
/// among the neighbours of that name.
type Path<'m> = Vec<(&'m [u8], usize)>;

/// The functions with a body under `root`, at any depth.
pub(crate) fn functions(root: OpRef<'_>) -> Vec<(Path<'_>, OpRef<'_>)> {
    let (mut found, mut pending) = (Vec::new(), vec![(Path::new(), root)]);
    while let Some((path, parent)) = pending.pop() {
        let (mut counts, first) = (HashMap::<_, usize>::default(), pending.len());
        for op in parent.children().filter(|op| op.walk().any(func::is_defined)) {
            let name = symbol::name(op).unwrap_or(op.name().as_bytes());
            let place = *counts.entry(name).and_modify(|count| *count += 1).or_default();
            pending.push(([&path[..], &[(name, place)]].concat(), op));
        }
        pending[first..].reverse();
        if func::is_defined(parent) {
            found.push((path, parent));
        }
    }
    found
}

/// The name of a function as the IR spells it.
pub(crate) fn spelled_name(function: OpRef<'_>) -> String {
    let name = String::from_utf8_lossy(symbol::name(function).unwrap_or_default());
    function.module().attr(function.module().symbol_attr(&name)).to_string()
}

/// The function under `root` with this `name`, or else the model's one. `option` is how a user names it.
pub(crate) fn chosen_function<'m>(
    root: OpRef<'m>,
    name: Option<&str>,
    option: &str,
) -> Result<OpRef<'m>, Diagnostic> {
    let mut all = functions(root);
    all.sort_by_key(|(path, _)| path.len());
    let all: Vec<_> = all.into_iter().map(|(_, function)| function).collect();
    let named = |name: &str| all.iter().find(|&&it| symbol::name(it) == Some(name.as_bytes()));
    let public: Vec<_> = all.iter().filter(|&&function| symbol::is_public(function)).collect();
    let (found, problem) = match (name, &public[..], &all[..]) {
        (.., []) => {
            return Err(Diagnostic::error(root.location(), "there is no function with a body"));
        }
        (Some(name), ..) => (
            named(name).or_else(|| named(name.strip_prefix('@')?)),
            format!("there is no function '{name}' with a body"),
        ),
        (None, &[only], _) | (None, [], [only]) => return Ok(*named("main").unwrap_or(only)),
        _ => (named("main"), "there are several functions, and none is @main".to_owned()),
    };
    found.copied().ok_or_else(|| {
        let names = list(all.iter().map(|&function| spelled_name(function)));
        Diagnostic::error(root.location(), format!("{problem}; {option} takes one of {names}"))
    })
}

/// The first few `names`, for a message.
pub(crate) fn list(names: impl ExactSizeIterator<Item = String>) -> String {
    let rest = match names.len() {
        0 => "none",
        1..=MAX_LISTED => "",
        _ => ", ...",
    };
    names.take(MAX_LISTED).collect::<Vec<_>>().join(", ") + rest
}
