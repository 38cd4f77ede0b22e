//! Files as NumPy and Arm's reference model write them.

use std::io::{Cursor, Write};

use tosa_kernels::{ElementType, FloatFormat, Tensor};
use tosa_numpy::{Array, read, to_npz};

fn npy(descr: &str, fortran_order: &str, shape: &str, data: &[u8]) -> Vec<u8> {
    let header =
        format!("{{'descr': {descr}, 'fortran_order': {fortran_order}, 'shape': {shape}, }}\n");
    [b"\x93NUMPY\x01\x00", &(header.len() as u16).to_le_bytes()[..], header.as_bytes(), data]
        .concat()
}

fn integers(file: &[u8], element: ElementType) -> Result<Vec<i64>, String> {
    let tensor = Array::from_npy(file).and_then(|array| array.to_tensor(element));
    Ok(tensor.map_err(|error| error.to_string())?.to_integers().unwrap())
}

#[test]
fn any_byte_order_and_layout_gives_the_same_elements() {
    let big_endian = npy("'>i2'", "False", "(2,)", &[1, 2, 0xFF, 0xFE]);
    assert_eq!(integers(&big_endian, ElementType::I16).unwrap(), [258, -2]);
    let fortran = npy("'|i1'", "True", "(2, 3)", &[1, 4, 2, 5, 3, 6]);
    assert_eq!(Array::from_npy(&fortran).unwrap().shape(), [2, 3]);
    assert_eq!(integers(&fortran, ElementType::I8).unwrap(), [1, 2, 3, 4, 5, 6]);
    assert_eq!(integers(&npy("'|b1'", "False", "()", &[1]), ElementType::Bool).unwrap(), [1]);
    assert_eq!(integers(&npy("'<i4'", "False", "(0, 2)", &[]), ElementType::I32).unwrap(), [0; 0]);
}

#[test]
fn types_that_numpy_lacks_are_stored_as_the_reference_model_does() {
    let float = ElementType::Float;
    let cases: [(_, _, &str, &[u8]); 9] = [
        (ElementType::Signed(4), -3.0, "'|i1', 'fortran_order': False, 'shape': (4", &[0xFD; 4]),
        (ElementType::I48, -1.0, "'<i8'", &[0xFF; 32]),
        (ElementType::BF16, 1.5, "'<V2'", &[0xC0, 0x3F, 0xC0, 0x3F, 0xC0, 0x3F, 0xC0, 0x3F]),
        (float(FloatFormat::F8E4M3FN), 1.5, "'<V1'", &[0x3C; 4]),
        (float(FloatFormat::F8E5M2), 1.5, "'|u1'", &[0x3E; 4]),
        (ElementType::SCALE, 2.0, "'<V1'", &[0x80; 4]),
        (ElementType::MxInt8, 0.5, "'|u1'", &[32; 4]),
        (
            float(FloatFormat::F4E2M1FN),
            1.5,
            "'|u1', 'fortran_order': False, 'shape': (2",
            &[0x33; 2],
        ),
        (
            float(FloatFormat::F6E2M3FN),
            1.5,
            "'|u1', 'fortran_order': False, 'shape': (3",
            &[0x0C, 0xC3, 0x30],
        ),
    ];
    for (element, value, header, data) in cases {
        let tensor = Tensor::from_floats(element, &[4], &[value]).unwrap();
        let file = Array::from_tensor(&tensor).unwrap().to_npy();
        assert!(String::from_utf8_lossy(&file).contains(header), "{element:?}");
        assert!(file.ends_with(&[b"\n", data].concat()), "{element:?}: {file:x?}");
        let read = Array::from_npy(&file).unwrap().to_tensor(element).unwrap();
        assert_eq!(read.to_floats().unwrap(), [value; 4], "{element:?}");
    }
}

#[test]
fn no_value_is_converted() {
    let bytes = npy("'|i1'", "False", "(2,)", &[7, 8]);
    assert_eq!(
        integers(&bytes, ElementType::Signed(4)).unwrap_err(),
        "the value 8 is out of range"
    );
    assert_eq!(
        integers(&bytes, ElementType::Unsigned(8)).unwrap_err(),
        "the dtype should be uint8"
    );
    let halves = npy("'<f2'", "False", "(1,)", &[0, 0x3C]);
    assert_eq!(integers(&halves, ElementType::BF16).unwrap_err(), "the dtype should be void16");
}

#[test]
fn bad_files_are_named_for_what_they_are() {
    let nested = format!("{}1{}", "(".repeat(2000), ",)".repeat(2000));
    for (file, problem) in [
        (b"1, 2, 3".to_vec(), "neither"),
        (npy("'<i4'", "False", "(3,)", &[0; 4]), "the 12 bytes"),
        (npy("'<i4'", "False", "(1,)", &[0; 8]), "the 4 bytes"),
        (npy("'<c8'", "False", "(1,)", &[0; 8]), "dtype is '<c8'"),
        (npy("'|O'", "False", "(1,)", &[0; 8]), "dtype is '|O'"),
        (npy("'<i4'", "False", "(1000000, 1000000)", &[]), "too large"),
        (npy("'<i4'", "False", &nested, &[]), "a structure"),
        (b"PK\x03\x04".to_vec(), "damaged"),
    ] {
        let message = read(&file).unwrap_err().to_string();
        assert!(message.contains(problem), "{message}");
    }
    let whole = npy("'<i4'", "False", "(2,)", &[0; 8]);
    assert!((0..whole.len()).all(|len| read(&whole[..len]).is_err()));
}

#[test]
fn archives_keep_names_and_order_and_may_be_compressed() {
    let file = npy("'|i1'", "False", "(64,)", &[5; 64]);
    let array = Array::from_npy(&file).unwrap();
    let archive = to_npz(&[array.clone().named("serving/z:0"), array]).unwrap();
    let names: Vec<_> =
        read(&archive).unwrap().into_iter().filter_map(|array| array.name).collect();
    assert_eq!(names, ["serving/z:0", "arr_1"]);

    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default();
    archive
        .start_file("x.npy", options.compression_method(zip::CompressionMethod::Deflated))
        .unwrap();
    archive.write_all(&file).unwrap();
    let arrays = read(archive.finish().unwrap().get_ref()).unwrap();
    assert_eq!(arrays[0].to_tensor(ElementType::I8).unwrap().to_integers().unwrap(), [5; 64]);
}
