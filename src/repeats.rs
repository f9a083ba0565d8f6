//! Reads a map from a file in which a key may have been written twice, and loses neither value.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};

/// A value that can take in another that was stored under the same key.
pub(crate) trait Repeatable {
    fn take_in(&mut self, repeat: Self);
}

/// For `#[serde(deserialize_with)]`.
pub(crate) fn merged<'de, D, Key, Value>(from: D) -> Result<BTreeMap<Key, Value>, D::Error>
where
    D: Deserializer<'de>,
    Key: Deserialize<'de> + Ord,
    Value: Deserialize<'de> + Repeatable,
{
    from.deserialize_map(Merging(PhantomData))
}

struct Merging<Key, Value>(PhantomData<(Key, Value)>);

impl<'de, Key, Value> Visitor<'de> for Merging<Key, Value>
where
    Key: Deserialize<'de> + Ord,
    Value: Deserialize<'de> + Repeatable,
{
    type Value = BTreeMap<Key, Value>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a map")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
        let mut map = Self::Value::new();
        while let Some((key, value)) = entries.next_entry()? {
            match map.get_mut(&key) {
                Some(first) => first.take_in(value),
                None => _ = map.insert(key, value),
            }
        }
        Ok(map)
    }
}
