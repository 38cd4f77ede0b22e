//! The two file formats. npyz reads and writes the headers, and zip the archive.

use std::io::{self, Cursor, Read, Write};

use npyz::{NpyHeader, Order, WriteOptions, WriterBuilder};
use tosa_kernels::{Tensor, transpose};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::convert::MAX_BYTES;
use crate::{Array, Dtype, Error};

const NPY_MAGIC: &[u8] = b"\x93NUMPY";
const ZIP_MAGIC: &[u8] = b"PK";

/// The magic string, the version, and the first two bytes of the header's length.
const PREAMBLE_BYTES: usize = 10;
/// NumPy itself refuses a longer header.
const MAX_HEADER_BYTES: u64 = 10_000;
/// A plain array's header has two brackets. The time to parse one doubles with each nested one.
const MAX_BRACKETS: usize = 8;

/// The array of a `.npy` file, or the named arrays of an `.npz` file.
pub fn read(bytes: &[u8]) -> Result<Vec<Array>, Error> {
    if !bytes.starts_with(ZIP_MAGIC) {
        return Ok(vec![Array::from_npy(bytes)?]);
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    let members = 0..archive.len();
    let member = |index| {
        let file = archive.by_index(index)?;
        let name = file.name()?.into_owned();
        let name = name.strip_suffix(".npy").unwrap_or(&name);
        let array = read_npy(file).map_err(|error| Error::Member(name.into(), error.into()))?;
        Ok(array.named(name))
    };
    members.map(member).collect()
}

/// An `.npz` file. Names must differ, and an array without one is called as `numpy.savez` calls it.
pub fn to_npz(arrays: &[Array]) -> Result<Vec<u8>, Error> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (position, array) in arrays.iter().enumerate() {
        let (name, file) =
            (array.name.clone().unwrap_or(format!("arr_{position}")), array.to_npy());
        let options = SimpleFileOptions::default()
            .compression_method(CompressionMethod::Stored)
            .large_file(file.len() as u64 >= u32::MAX.into());
        archive.start_file(format!("{name}.npy"), options)?;
        archive.write_all(&file)?;
    }
    Ok(archive.finish()?.into_inner())
}

impl Array {
    pub fn from_npy(bytes: &[u8]) -> Result<Self, Error> {
        read_npy(bytes)
    }

    pub fn to_npy(&self) -> Vec<u8> {
        let shape: Vec<_> = self.shape().iter().map(|&size| size as u64).collect();
        let header = WriteOptions::new_header_only().dtype(self.dtype.to_header()).shape(&shape);
        let mut file =
            header.writer(Vec::new()).write_header_only().expect("memory takes a header");
        let repeats = if self.items.is_splat() { self.items.len() } else { 1 };
        (0..repeats).for_each(|_| file.extend(self.items.bytes()));
        file
    }
}

fn read_npy(mut file: impl Read) -> Result<Array, Error> {
    let mut start = Vec::new();
    file.by_ref().take(MAX_HEADER_BYTES).read_to_end(&mut start)?;
    let mut rest = &start[..];
    let header = read_header(&mut rest)?;
    let (dtype, is_big_endian) = Dtype::from_header(&header.dtype())?;

    let sizes = header.shape().iter();
    let expected = sizes.clone().fold(dtype.size() as u64, |all, &size| all.saturating_mul(size));
    if expected > MAX_BYTES {
        return Err(tosa_kernels::Error::TooLarge.into());
    }
    // Reading past the end lets an archive compare its checksum.
    let mut data = Vec::new();
    let found = rest.chain(file).take(expected + 1).read_to_end(&mut data)? as u64;
    if found != expected {
        return Err(Error::Length(expected));
    }
    if is_big_endian {
        data.chunks_mut(dtype.size()).for_each(<[u8]>::reverse);
    }

    let mut shape: Vec<_> = sizes.map(|&size| size as usize).collect();
    let mut axes: Vec<_> = (0..shape.len() as i64).collect();
    if header.order() == Order::Fortran {
        shape.reverse();
        axes.reverse();
    }
    let items = transpose(&Tensor::from_storage(dtype.bits(), &shape, data)?, &axes)?;
    Ok(Array { name: None, dtype, items })
}

fn read_header(bytes: &mut &[u8]) -> Result<NpyHeader, Error> {
    if !bytes.starts_with(NPY_MAGIC) {
        return Err(Error::NotNumpy);
    }
    // The header is one line, after a length that has two bytes in version 1 and four later.
    let text_start = PREAMBLE_BYTES + if bytes.get(NPY_MAGIC.len()) == Some(&1) { 0 } else { 2 };
    let text = bytes.get(text_start..).unwrap_or_default();
    let line = text.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
    if line.iter().filter(|byte| b"([{".contains(byte)).count() > MAX_BRACKETS {
        return Err(Error::Dtype("a structure".into()));
    }
    let (mut header, rest) = bytes
        .split_at_checked(text_start + line.len())
        .ok_or(io::Error::from(io::ErrorKind::UnexpectedEof))?;
    *bytes = rest;
    Ok(NpyHeader::from_reader(&mut header)?)
}
