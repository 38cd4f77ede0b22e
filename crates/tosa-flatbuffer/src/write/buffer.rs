//! The tables of a file, and the data that follows them.
//!
//! Offsets in a flatbuffer lead forwards, and a vector may lie anywhere. So the builder holds only
//! the tables. Their offsets to tensor data lead past its end, where that data is streamed.

use flatbuffers::{FlatBufferBuilder, UnionWIPOffset, WIPOffset, field_index_to_field_offset};

use super::Encoded;
use super::data::{Data, LENGTH_BYTES};
use crate::schema::{DataSlots, IDENTIFIER, Slot};

/// A table, a vector or a string that has been built.
pub(super) type Offset = WIPOffset<UnionWIPOffset>;

/// The tables may take this much. The builder cannot pass twice that.
const MAX_BYTES: usize = 1 << 30;

#[derive(Clone, Copy)]
pub(super) enum Field {
    Byte(u8),
    I32(i32),
    U32(u32),
    U64(u64),
    Child(Offset),
    /// The vector of the data at this place after the tables.
    DataVector(u64),
    /// The position in the file of that data.
    DataPosition(u64),
}

/// How tensors refer to their data.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Addressing {
    Vectors,
    /// By position and size, which reach beyond 2 GB.
    Positions,
}

pub(super) struct Buffer {
    builder: FlatBufferBuilder<'static>,
    addressing: Addressing,
    /// An empty vector or string. Arm's reader wants one for a field that is not in use.
    pub empty: Offset,
    data: Vec<Data>,
    data_len: u64,
    /// Each field that refers to data, by its distance from the end of the tables.
    unresolved: Vec<(usize, Field)>,
    has_overflowed: bool,
}

impl Buffer {
    pub(super) fn new(addressing: Addressing, capacity: usize) -> Self {
        let mut builder = FlatBufferBuilder::with_capacity(capacity.min(MAX_BYTES));
        // This makes the tables a multiple of 8 bytes, which aligns the data.
        builder.push(0u64);
        let empty = builder.create_string("").as_union_value();
        let (data, unresolved) = Default::default();
        Self { builder, addressing, empty, data, data_len: 0, unresolved, has_overflowed: false }
    }

    pub(super) fn len(&self) -> usize {
        self.builder.unfinished_data().len()
    }

    /// Whether there is room for `len` bytes. Once there is not, nothing more is built.
    fn has_room(&mut self, len: usize) -> bool {
        self.has_overflowed |= self.len().saturating_add(len) > MAX_BYTES;
        !self.has_overflowed
    }

    /// A string, or a vector of bytes.
    pub(super) fn string(&mut self, bytes: &[u8]) -> Offset {
        if !self.has_room(bytes.len()) {
            return self.empty;
        }
        self.builder.create_byte_string(bytes).as_union_value()
    }

    pub(super) fn integers(&mut self, values: &[i32]) -> Offset {
        if !self.has_room(size_of_val(values)) {
            return self.empty;
        }
        self.builder.create_vector(values).as_union_value()
    }

    pub(super) fn list(&mut self, items: &[Offset]) -> Offset {
        if items.is_empty() || !self.has_room(size_of_val(items)) {
            return self.empty;
        }
        self.builder.create_vector(items).as_union_value()
    }

    pub(super) fn table(&mut self, fields: &[(Slot, Field)]) -> Offset {
        if !self.has_room(size_of_val(fields)) {
            return self.empty;
        }
        let builder = &mut self.builder;
        let start = builder.start_table();
        for &(slot, field) in fields {
            let slot = field_index_to_field_offset(slot);
            match field {
                Field::Byte(value) => builder.push_slot_always(slot, value),
                Field::I32(value) => builder.push_slot_always(slot, value),
                Field::U32(value) => builder.push_slot_always(slot, value),
                Field::U64(value) => builder.push_slot_always(slot, value),
                Field::Child(child) => builder.push_slot_always(slot, child),
                Field::DataVector(_) => builder.push_slot_always(slot, 0u32),
                Field::DataPosition(_) => builder.push_slot_always(slot, 0u64),
            }
            if let Field::DataVector(_) | Field::DataPosition(_) = field {
                self.unresolved.push((builder.unfinished_data().len(), field));
            }
        }
        builder.end_table(start).as_union_value()
    }

    /// Places `data` after the tables, and returns the fields that refer to it.
    pub(super) fn data(&mut self, data: Data, slots: DataSlots) -> Vec<(Slot, Field)> {
        let (place, len) = (self.data_len, data.len());
        self.data_len = place.saturating_add(data.extent());
        self.data.push(data);
        match self.addressing {
            Addressing::Vectors => vec![(slots.vector, Field::DataVector(place))],
            Addressing::Positions => vec![
                (slots.offset, Field::DataPosition(place)),
                (slots.size, Field::U64(len)),
                (slots.vector, Field::Child(self.empty)),
            ],
        }
    }

    /// The file whose root is `graph`, unless its tables are too large.
    pub(super) fn finish(mut self, graph: Offset) -> Option<Encoded> {
        if self.has_overflowed {
            return None;
        }
        self.builder.finish(graph, Some(IDENTIFIER));
        let (mut tables, start) = self.builder.collapse();
        let end = tables.len();
        for (distance, field) in self.unresolved {
            let slot = &mut tables[end - distance..];
            match field {
                // A vector starts at its length. A file in which this wraps is too large to be kept.
                Field::DataVector(place) => {
                    let offset = (place as u32).wrapping_add((distance + LENGTH_BYTES - 4) as u32);
                    slot[..4].copy_from_slice(&offset.to_le_bytes());
                }
                Field::DataPosition(place) => {
                    let position = place.saturating_add((end - start + LENGTH_BYTES) as u64);
                    slot[..8].copy_from_slice(&position.to_le_bytes());
                }
                _ => unreachable!("no other field refers to data"),
            }
        }
        Some(Encoded { tables, start, data: self.data, data_len: self.data_len })
    }
}
