//! MQTT topic filters.

use std::fmt;

/// Levels of which `+` is any one, and a last `#` any number.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TopicFilter(String);

impl TopicFilter {
    pub fn parse(filter: &str) -> Option<Self> {
        let stem = if filter == "#" { "" } else { filter.strip_suffix("/#").unwrap_or(filter) };
        let is_valid = stem.split('/').all(|level| level == "+" || !level.contains(['+', '#']));
        let fits = (1..=1024).contains(&filter.len()) && !filter.contains(char::is_control);
        (is_valid && fits).then(|| Self(filter.into()))
    }

    pub fn matches(&self, topic: &str) -> bool {
        // Most filters part from most topics within their first letters.
        let stem = self.0.split(['+', '#']).next().unwrap_or_default();
        if !topic.starts_with(stem.trim_end_matches('/')) || stem.is_empty() && topic.starts_with('$') {
            return false;
        }
        let mut levels = topic.split('/');
        for wanted in self.0.split('/') {
            if wanted == "#" {
                return true;
            }
            if !levels.next().is_some_and(|level| wanted == "+" || wanted == level) {
                return false;
            }
        }
        levels.next().is_none()
    }

    /// Filters that match all that these do, and of which no two match one topic: a broker may send a message
    /// once for each subscription.
    pub fn disjoint(filters: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut apart: Vec<Self> = Vec::new();
        for mut filter in filters {
            while let Some((at, both)) =
                apart.iter().enumerate().find_map(|(at, other)| Some((at, filter.joined(other)?)))
            {
                apart.swap_remove(at);
                filter = both;
            }
            apart.push(filter);
        }
        apart.sort();
        apart
    }

    /// Nothing if no topic matches both.
    fn joined(&self, other: &Self) -> Option<Self> {
        if self.0.starts_with('$') != other.0.starts_with('$') {
            return None;
        }
        let (mut ours, mut theirs, mut levels) = (self.0.split('/'), other.0.split('/'), Vec::new());
        loop {
            match (ours.next(), theirs.next()) {
                (None, None) => break,
                (Some("#"), _) | (_, Some("#")) => break levels.push("#"),
                (Some(a), Some(b)) if a == b => levels.push(a),
                (Some("+"), Some(_)) | (Some(_), Some("+")) => levels.push("+"),
                _ => return None,
            }
        }
        Some(Self(levels.join("/")))
    }
}

impl fmt::Display for TopicFilter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    #[test]
    fn filters_match_as_the_standard_says() {
        let matches = |filter, topic| TopicFilter::parse(filter).unwrap().matches(topic);
        assert!(
            matches("a/#", "a")
                && matches("a/+/c", "a//c")
                && matches("#", "я/b")
                && matches("$SYS/#", "$SYS/a")
        );
        assert!(
            !matches("a/+", "a")
                && !matches("a", "ab")
                && !matches("a/+", "a/b/c")
                && !matches("#", "$SYS/a")
        );
        for invalid in ["", "a#", "a/#/b", "a+/b", "#/#", "a\n"] {
            assert_eq!(TopicFilter::parse(invalid), None, "{invalid}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), cases: 2000, ..ProptestConfig::default() })]

        #[test]
        fn what_any_filter_matches_comes_through_exactly_one_subscription(
            filters in prop::collection::vec("[ab+$](/[ab+]){0,2}(/#)?|#", 1..6),
            topic in "[ab$](/[ab]){0,3}",
        ) {
            let filters: Vec<_> = filters.iter().map(|filter| TopicFilter::parse(filter).unwrap()).collect();
            let is_wanted = filters.iter().any(|filter| filter.matches(&topic));
            let copies = TopicFilter::disjoint(filters).iter().filter(|filter| filter.matches(&topic)).count();
            prop_assert!(copies == 1 || copies == 0 && !is_wanted);
        }
    }
}
