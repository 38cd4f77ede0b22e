//! Help, encodings, the size and safety of messages, and the order of chunks.

use crate::support::{failed, in_repository, model_with_weights, succeeded, tosa_opt};

#[test]
fn help_fits_a_screen_and_starts_with_examples() {
    let help = succeeded(tosa_opt(&["--help"], ""));
    assert!(help.lines().count() <= 50, "{help}");
    assert!(help.lines().all(|line| line.len() <= 100), "{help}");
    assert_eq!(help.lines().nth(2), Some("Examples:"));
}

#[test]
fn every_pass_is_in_every_listing() {
    for flag in
        ["--help-hidden", "--list-passes", "--man-page", "--completions=bash", "--completions=zsh"]
    {
        let text = succeeded(tosa_opt(&[flag], "")).replace("\\-", "-");
        for pass in tosa_opt::passes::table::passes() {
            assert!(text.contains(&format!("--{}", pass.name)), "{flag} lacks {}", pass.name);
        }
    }
}

#[test]
fn saved_variants_give_the_result_of_the_clean_file() {
    let example = std::fs::read_to_string(in_repository("examples/classifier.mlir")).unwrap();
    let clean = format!("// Größe 😀\n{example}");
    let expected = succeeded(tosa_opt(&[], &clean));
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    for variant in [windows.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
    {
        assert_eq!(succeeded(tosa_opt(&[], variant)), expected);
    }
}

#[test]
fn utf16_that_is_cut_short_is_refused() {
    assert!(failed(tosa_opt(&[], b"\xFF\xFE/\0/")).contains("not valid UTF-16LE"));
}

#[test]
fn an_error_on_a_huge_line_is_short() {
    let model = model_with_weights(1, 1 << 20);
    let cut = &model[..model.len() / 2];
    for text in
        [cut, &model.replace("}> :", "}> ;"), &"x".repeat(1 << 20), &"\u{1}".repeat(1 << 20)]
    {
        for flags in [&[][..], &["--color"]] {
            let errors = failed(tosa_opt(flags, text));
            assert!(errors.len() < 4096 && errors.contains("<stdin>"), "{errors:.5000}");
        }
    }
}

#[test]
fn messages_spell_out_what_a_terminal_would_obey() {
    let errors =
        failed(tosa_opt(&[], "\"a\\1B[2J.op\"() : () -> () // \u{1b}[31m \u{202e} \u{9b}"));
    assert!(errors.chars().all(|c| c == '\n' || c.is_ascii() && !c.is_control()), "{errors:?}");
    assert!(errors.contains(r"// \x1b[31m \u{202e} \u{9b}"), "{errors}");
}

#[test]
fn a_terminal_gets_repeats_grouped() {
    let function = |name| format!("func.func @{name}() {{ call @absent() : () -> () return }}\n");
    let errors = failed(tosa_opt(&["--verify", "--color"], ["a", "b", "c"].map(function).concat()));
    assert_eq!(errors.matches("<stdin>:1:18").count(), 1, "{errors}");
    assert!(errors.contains("and 2 more like it, on lines 2, 3"), "{errors}");
}

#[test]
fn chunks_come_out_in_order_on_any_number_of_threads() {
    let chunk = |index| match index % 7 {
        0 => format!("bad{index}\n"),
        _ => format!("func.func private @f{index}()\n"),
    };
    let text = (0..300).map(chunk).collect::<Vec<_>>().join("// -----\n");
    let parallel = tosa_opt(&["--split-input-file"], &text);
    assert_eq!(parallel, tosa_opt(&["--split-input-file", "--mlir-disable-threading"], &text));
    assert!(failed(parallel).contains("<stdin>:589:1: error: custom op 'bad294'"));
}

#[test]
fn text_that_only_looks_like_a_binary_format_is_text() {
    assert_eq!(succeeded(tosa_opt(&[], "//  TOSA")), "module {\n}\n\n");
}

#[test]
fn files_that_are_mistaken_for_a_model_are_named() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| "module {}".encode_utf16().flat_map(bytes).collect();
    let cases: [(Vec<u8>, _); 6] = [
        (b"\x1F\x8B\x08\0".into(), "a gzip file; convert it with `gzip -dc FILE | tosa-opt`"),
        (b"PK\x03\x04".into(), "a zip archive"),
        (b"\x1C\0\0\0TFL3".into(), "a TFLite model"),
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:0".into(), "a Git LFS pointer"),
        (utf16(u16::to_le_bytes), "without a byte-order mark; convert it with `iconv -f UTF-16LE"),
        (utf16(u16::to_be_bytes), "without a byte-order mark; convert it with `iconv -f UTF-16BE"),
    ];
    for (bytes, name) in cases {
        let errors = failed(tosa_opt(&[], bytes));
        assert!(errors.contains(name), "{errors}");
    }
}
