//! Message keys, and patterns that select them.

use std::fmt;

use super::{Problem, limits, problem::excerpt};

const SEPARATORS: [char; 2] = ['.', '-'];

/// Segments of letters, digits and `_`, joined by dots or, as in Fluent, by hyphens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MessageKey {
    /// The key as it was given, then its Fluent id, which is as long.
    spellings: String,
}

impl MessageKey {
    pub fn parse(key: &str) -> Result<Self, Problem> {
        check(key, |_| false)?;
        let mut spellings = [key, key].concat().into_bytes();
        spellings[key.len()..].iter_mut().for_each(|byte| *byte = if *byte == b'.' { b'-' } else { *byte });
        Ok(Self { spellings: String::from_utf8(spellings).map_err(|_| Problem::Internal)? })
    }

    pub fn as_str(&self) -> &str {
        &self.spellings[..self.spellings.len() / 2]
    }

    pub fn segments(&self) -> impl Iterator<Item = &str> {
        self.fluent_id().split('-')
    }

    pub fn fluent_id(&self) -> &str {
        &self.spellings[self.spellings.len() / 2..]
    }
}

impl fmt::Display for MessageKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

fn check(key: &str, is_wildcard: impl Fn(&[u8]) -> bool) -> Result<(), Problem> {
    let is_word = |segment: &[u8]| {
        !segment.is_empty() && segment.iter().all(|byte| byte.is_ascii_alphanumeric() || *byte == b'_')
    };
    let mut segments = key.as_bytes().split(|byte| SEPARATORS.contains(&char::from(*byte)));
    if key.len() <= limits::KEY_CHARS && segments.all(|segment| is_word(segment) || is_wildcard(segment)) {
        Ok(())
    } else {
        Err(Problem::InvalidKey { key: excerpt(key) })
    }
}

/// A key in which `*` stands for one segment or, at the end, for all the rest.
#[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(try_from = "String")]
pub struct KeyPattern(Box<str>);

impl TryFrom<String> for KeyPattern {
    type Error = Problem;

    fn try_from(pattern: String) -> Result<Self, Problem> {
        Self::parse(pattern.trim())
    }
}

impl fmt::Display for KeyPattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl KeyPattern {
    pub fn parse(pattern: &str) -> Result<Self, Problem> {
        check(pattern, |segment| segment == b"*").map(|()| Self(pattern.into()))
    }

    /// No patterns allow every key.
    pub fn any_allows(patterns: &[Self], key: &str) -> bool {
        patterns.is_empty() || patterns.iter().any(|pattern| pattern.matches(key))
    }

    pub fn matches(&self, key: &str) -> bool {
        let mut segments = key.split(SEPARATORS);
        let starts_alike = self
            .0
            .split(SEPARATORS)
            .all(|wanted| segments.next().is_some_and(|segment| wanted == "*" || wanted == segment));
        starts_alike && (self.0.ends_with('*') || segments.next().is_none())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_safe_in_a_topic_or_a_path() {
        assert_eq!(MessageKey::parse("home.battery_2.low").unwrap().fluent_id(), "home-battery_2-low");
        for bad in ["", "a..b", ".a", "a/b", "a.#", "a+", "двері", "a b", "a.*", &"a".repeat(129)] {
            assert!(MessageKey::parse(bad).is_err(), "{bad}");
        }
    }

    #[test]
    fn patterns_match_whole_segments_in_either_spelling() {
        let matches = |pattern, key| KeyPattern::parse(pattern).unwrap().matches(key);
        assert!(matches("home.*", "home.door.opened"));
        assert!(matches("home.*.opened", "home-door-opened"));
        assert!(matches("*", "text.plain"));
        assert!(!matches("home.*", "home"));
        assert!(!matches("home.*", "homer.left"));
        assert!(!matches("home.door", "home.door.opened"));
    }
}
