//! Reads accessors of any component type, stride and sparseness, trusting none of their numbers.

use std::borrow::Cow;

use gltf::Accessor;
use gltf::accessor::DataType;
use gltf::accessor::sparse::IndexType;
use gltf::buffer::View;

use super::Result;

/// The most elements that one accessor may have.
const MAX_COUNT: usize = 1 << 25;

/// The bytes of each of a document's buffers.
pub(super) struct Buffers(pub Vec<Cow<'static, [u8]>>);

impl Buffers {
    pub(super) fn view(&self, view: &View) -> Result<&[u8]> {
        let bytes = self.0[view.buffer().index()].get(view.offset()..).and_then(|rest| rest.get(..view.length()));
        bytes.ok_or_else(|| format!("bufferViews[{}] runs past the end of its buffer", view.index()))
    }

    /// Each element as `N` finite numbers. Normalised integers come scaled.
    pub(super) fn floats<const N: usize>(&self, accessor: &Accessor) -> Result<Vec<[f32; N]>> {
        let kind = accessor.data_type();
        let whole = match kind {
            _ if !accessor.normalized() => None,
            DataType::I8 => Some(127.0),
            DataType::U8 => Some(255.0),
            DataType::I16 => Some(32767.0),
            DataType::U16 => Some(65535.0),
            DataType::U32 | DataType::F32 => None,
        };
        let scale = |value: f64| whole.map_or(value, |whole: f64| (value / whole).max(-1.0)) as f32;
        let elements = self.elements::<f32, N>(accessor, |bytes| scale(component(kind, bytes)))?;
        if elements.as_flattened().iter().all(|value| value.is_finite()) {
            Ok(elements)
        } else {
            Err(format!("accessors[{}] holds a number that is not finite", accessor.index()))
        }
    }

    /// Each element as `N` whole numbers.
    pub(super) fn integers<const N: usize>(&self, accessor: &Accessor) -> Result<Vec<[u32; N]>> {
        match accessor.data_type() {
            kind @ (DataType::U8 | DataType::U16 | DataType::U32) => {
                self.elements(accessor, |bytes| component(kind, bytes) as u32)
            }
            kind => Err(format!("accessors[{}] holds {kind:?} where unsigned integers belong", accessor.index())),
        }
    }

    fn elements<T: Copy + Default, const N: usize>(
        &self,
        accessor: &Accessor,
        read: impl Fn(&[u8]) -> T,
    ) -> Result<Vec<[T; N]>> {
        let fail = |cause: &str| format!("accessors[{}] {cause}", accessor.index());
        if accessor.dimensions().multiplicity() != N {
            return Err(fail(&format!("is {:?}, where {N} numbers to an element belong", accessor.dimensions())));
        }
        if accessor.count() > MAX_COUNT {
            return Err(fail(&format!("has more than the limit of {MAX_COUNT} elements")));
        }
        let width = accessor.data_type().size();
        let element = |bytes: &[u8]| std::array::from_fn(|i| read(&bytes[i * width..]));
        let items = |view: &View, offset, size, count| {
            strided(self.view(view)?, offset, view.stride().unwrap_or(size), size, count)
                .ok_or_else(|| fail("does not fit its bufferView"))
        };

        let mut elements: Vec<[T; N]> = match accessor.view() {
            Some(view) => items(&view, accessor.offset(), N * width, accessor.count())?.map(element).collect(),
            None => vec![[T::default(); N]; accessor.count()],
        };
        if let Some(sparse) = accessor.sparse() {
            let (places, values) = (sparse.indices(), sparse.values());
            let kind = match places.index_type() {
                IndexType::U8 => DataType::U8,
                IndexType::U16 => DataType::U16,
                IndexType::U32 => DataType::U32,
            };
            let places = items(&places.view(), places.offset(), kind.size(), sparse.count())?;
            for (place, value) in places.zip(items(&values.view(), values.offset(), N * width, sparse.count())?) {
                let slot = elements.get_mut(component(kind, place) as usize);
                *slot.ok_or_else(|| fail("has a sparse index past its end"))? = element(value);
            }
        }
        Ok(elements)
    }
}

/// `count` runs of `size` bytes that start `stride` apart, if they all fit.
fn strided(
    bytes: &[u8],
    offset: usize,
    stride: usize,
    size: usize,
    count: usize,
) -> Option<impl Iterator<Item = &[u8]>> {
    let length = stride.checked_mul(count.checked_sub(1)?)?.checked_add(size)?;
    let bytes = bytes.get(offset..)?.get(..length)?;
    (stride >= size).then(|| bytes.chunks(stride))
}

/// The number at the start of `bytes`. An `f64` holds every kind exactly.
fn component(kind: DataType, bytes: &[u8]) -> f64 {
    match kind {
        DataType::I8 => (bytes[0] as i8).into(),
        DataType::U8 => bytes[0].into(),
        DataType::I16 => i16::from_le_bytes([bytes[0], bytes[1]]).into(),
        DataType::U16 => u16::from_le_bytes([bytes[0], bytes[1]]).into(),
        DataType::U32 => u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]).into(),
        DataType::F32 => f32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]).into(),
    }
}
