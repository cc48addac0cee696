//! Which languages a request asks for, best first.

use std::cmp::Reverse;
use std::sync::Arc;

use axum::http::{HeaderMap, HeaderName, Uri, header};

use super::Api;
use crate::catalog::Reader;

const LOCALE_HEADER: HeaderName = HeaderName::from_static("x-iris-locale");
/// Browsers send a handful. Each one that we do not support costs a lookup.
const ACCEPTED_LANGUAGES: usize = 32;

/// Never fails, since a request that is wrong in every way still gets its problem in some language.
/// Only a trusted caller can name a person: the reply's language would tell a stranger who lives here.
pub(super) fn reader(api: &Api, uri: &Uri, headers: &HeaderMap, is_trusted: bool) -> Arc<Reader> {
    let in_query = |wanted| {
        form_urlencoded::parse(uri.query()?.as_bytes())
            .find_map(|(name, value)| (name == wanted).then_some(value))
    };
    let in_header = || headers.get(LOCALE_HEADER)?.to_str().ok();
    let named = in_query("locale").and_then(|tag| api.narrator.reader_of(&tag));
    let named = named.or_else(|| api.narrator.reader_of(in_header()?));
    let person = in_query("person").filter(|_| is_trusted);
    match (named, person.and_then(|id| api.people.household().member(&id).cloned())) {
        (Some(named), Some(member)) => Arc::new(member.reader_in(named.locale())),
        (Some(named), None) => named,
        (None, Some(member)) => member.reader.clone(),
        (None, None) => {
            let lines = headers.get_all(header::ACCEPT_LANGUAGE).iter().filter_map(|line| line.to_str().ok());
            api.narrator.reader(by_weight(lines))
        }
    }
}

fn by_weight<'a>(lines: impl Iterator<Item = &'a str>) -> impl Iterator<Item = &'a str> {
    let entries = lines.flat_map(|line| line.split(',')).take(ACCEPTED_LANGUAGES);
    let mut weighted: Vec<_> = entries.filter_map(weigh).collect();
    weighted.sort_by_key(|&(_, thousandths)| Reverse(thousandths));
    weighted.into_iter().map(|(tag, _)| tag)
}

/// `None` for a language that is refused with `q=0`, or whose weight is not one.
fn weigh(entry: &str) -> Option<(&str, u16)> {
    let Some((tag, parameter)) = entry.split_once(';') else { return Some((entry.trim(), 1000)) };
    let (name, weight) = parameter.split_once('=')?;
    let weight: f32 = weight.trim().parse().ok()?;
    let is_weight = name.trim().eq_ignore_ascii_case("q") && weight > 0.0 && weight <= 1.0;
    is_weight.then(|| (tag.trim(), (weight * 1000.0).round() as u16))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn order<'a>(lines: &[&'a str]) -> Vec<&'a str> {
        by_weight(lines.iter().copied()).collect()
    }

    #[test]
    fn weight_decides_and_position_breaks_ties() {
        assert_eq!(order(&["en;q=0.5, uk , es ; Q = 0.9", "ja,ru;q=0.501"]), ["uk", "ja", "es", "ru", "en"]);
    }

    #[test]
    fn refused_and_malformed_entries_are_left_out() {
        assert_eq!(order(&["ru;q=0,ru-RU;q=0.000,es;q=high,ja;q=NaN,de;q=2,fr;x=1,uk;q=0.1"]), ["uk"]);
    }

    #[test]
    fn a_long_list_is_cut() {
        assert_eq!(order(&[&"xx,".repeat(5000)]).len(), ACCEPTED_LANGUAGES);
    }
}
