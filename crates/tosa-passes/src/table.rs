//! The pass table. Each pass is declared beside its code, and listed here.

use crate::Pass;

/// Passes that the help and the pass reference show together.
#[derive(Debug)]
pub struct Group {
    pub title: &'static str,
    pub passes: &'static [&'static Pass],
}

#[rustfmt::skip]
pub static GROUPS: &[Group] = &[
    Group { title: "Simplification", passes: &[
        &crate::optimize::PASS,
        &crate::simplify::canonicalize::PASS,
        &crate::simplify::cse::PASS,
        &crate::simplify::cse::BY_COST,
        &crate::simplify::canonicalize::WITH_CLEANUPS,
        &crate::layout::PASS,
        &crate::strength::PASS,
        &crate::transposes::PASS,
        &crate::affine::PASS,
        &crate::symbols::inline::PASS,
        &crate::symbols::dce::PASS,
        &crate::symbols::privatize::PASS,
        &crate::simplify::single_fold::PASS,
    ] },
    Group { title: "Constants", passes: &[
        &crate::constants::fold::PASS,
        &crate::constants::tied::PASS,
        &crate::constants::layerwise::PASS,
        &crate::constants::from_arith::PASS,
    ] },
    Group { title: "Shapes", passes: &[
        &crate::shapes::input_shape::PASS,
        &crate::shapes::infer::PASS,
        &crate::shapes::infer::LLVM_PASS,
        &crate::shapes::equalize::PASS,
        &crate::shapes::channels_last::PASS,
    ] },
    Group { title: "Targets and types", passes: &[
        &crate::target::legalize::PASS,
        &crate::target::attach::PASS,
        &crate::target::validate::PASS,
        &crate::target::narrow::INTEGERS,
        &crate::target::narrow::FLOATS,
        &crate::target::narrow::HALVES,
        &crate::target::signless::PASS,
        &crate::target::isolate::PASS,
        &crate::target::decompose::PASS,
        &crate::target::downgrade::PASS,
        &crate::target::harden::PASS,
    ] },
    Group { title: "Inspection", passes: &[
        &crate::inspect::verify::PASS,
        &crate::extract::PASS,
        &crate::inspect::op_stats::PASS,
        &crate::inspect::op_graph::PASS,
        &crate::inspect::strip_debuginfo::PASS,
    ] },
];

pub fn passes() -> impl Iterator<Item = &'static Pass> {
    GROUPS.iter().flat_map(|group| group.passes).copied()
}

/// The pass with this name or alias.
pub fn find(name: &str) -> Option<&'static Pass> {
    passes().find(|pass| pass.is_named(name))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Pipeline;

    #[test]
    fn every_name_leads_to_its_own_pass() {
        for pass in passes() {
            for name in pass.aliases.iter().chain([&pass.name]) {
                assert!(std::ptr::eq(find(name).unwrap(), pass), "'{name}' is taken twice");
            }
        }
    }

    #[test]
    fn every_rewrite_has_its_own_name_and_can_be_switched_off() {
        let mut owners = foldhash::HashMap::default();
        for pass in passes() {
            for rewrite in pass.all_rewrites() {
                let name = rewrite.name;
                assert!(name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-')));
                assert!(find(name).is_none(), "'{name}' is also a pass");
                assert!(*owners.entry(name).or_insert(rewrite) == rewrite, "'{name}' is taken");
                Pipeline::parse(&format!("{}{{disable-patterns={name}}}", pass.name)).unwrap();
            }
        }
    }

    #[test]
    fn every_pass_reads_back_from_a_dumped_pipeline() {
        for pass in passes() {
            let dump = Pipeline::parse(pass.name).unwrap().to_string();
            assert_eq!(Pipeline::parse(&dump).unwrap().to_string(), dump);
        }
    }
}
