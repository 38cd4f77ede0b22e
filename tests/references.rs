//! The generated pages of `docs/` are current.

use crate::support::{in_repository, succeeded, tosa_opt};

#[test]
fn references_match_the_tables() {
    for subject in ["passes", "rewrites", "ops"] {
        let page = std::fs::read_to_string(in_repository(&format!("docs/{subject}.md"))).unwrap();
        let generated = succeeded(tosa_opt(&["--reference", subject], ""));
        assert!(page == generated, "docs/{subject}.md is out of date: run `just docs`");
    }
}
