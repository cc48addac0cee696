//! Messages that load, but cannot work as they are meant to. Only `check` reports them, since each may
//! still say something.

use fluent_syntax::ast::{InlineExpression as Inline, Variant, VariantKey};
use foldhash::HashSet;
use jiff::tz::TimeZone;

use super::{
    compile::{Outline, advice},
    function::Function,
    layer::Layer,
    names::GENDERS,
    signature::Kind,
};
use crate::{
    config::{Diagnostic, closest},
    format::{Moment, Number},
    model::{self, Expected, Surface},
};

/// The slice of source at fault, and what is wrong with it.
pub type Doubt<'a> = (&'a str, String);

/// Keys that can never be chosen.
pub fn keys<'a>(function: &Function, variants: &[Variant<&'a str>]) -> Vec<Doubt<'a>> {
    let answers: Option<(_, &[_])> = match function {
        Function::Has => Some(("HAS", &["yes", "no"])),
        Function::Gender => Some(("GENDER", &GENDERS)),
        _ => None,
    };
    let (mut doubts, mut earlier) = (Vec::new(), Vec::new());
    for variant in variants {
        let (VariantKey::Identifier { name: word } | VariantKey::NumberLiteral { value: word }) = variant.key;
        let key = Number::parse(word).ok_or(word);
        if earlier.contains(&key) {
            doubts.push((word, format!("this selector has [{word}] twice")));
        } else if let Some((name, answers)) = answers
            && !variant.default
            && !answers.iter().any(|answer| answer.eq_ignore_ascii_case(word))
        {
            doubts.push((word, format!("{name} never gives {word}{}", advice(word, answers))));
        }
        earlier.push(key);
    }
    doubts
}

/// A literal that its function cannot use.
pub fn argument<'a>(argument: &Inline<&'a str>, kind: Kind) -> Option<Doubt<'a>> {
    let (Inline::StringLiteral { value } | Inline::NumberLiteral { value }) = *argument else { return None };
    let expected = match kind {
        Kind::Number | Kind::Duration if Number::parse(value).is_none() => Expected::Number,
        Kind::Time if Moment::parse(value, &TimeZone::UTC).is_none() => Expected::Time,
        _ => return None,
    };
    Some((value, format!("{value:?} is not {expected}")))
}

/// Everything doubtful in the layer's own files.
pub fn layer(layer: &Layer<'_, '_>, diagnostics: &mut Vec<Diagnostic>) {
    let forms = forms();
    let references = layer.entries.values().flat_map(|entry| &entry.references);
    let included: HashSet<_> = references.map(|reference| (reference.id, reference.attribute)).collect();
    for (sheet, entry) in layer.own_entries() {
        let mut doubts = entry.doubts.clone();
        doubts.extend(lacking_words(layer, entry));
        for reference in &entry.references {
            if layer.included([reference]).contains(&(entry.id, reference.within)) {
                doubts.push((reference.id, format!("{} includes itself", entry.id)));
            }
        }
        if entry.has_value && !entry.id.starts_with('-') {
            let unused = entry.attributes.iter().filter(|name| !included.contains(&(entry.id, Some(**name))));
            doubts.extend(unused.filter_map(|name| {
                let meant = closest(name, forms.iter().map(String::as_str)).filter(|meant| meant != name)?;
                Some((*name, format!(".{name} is never used; did you mean .{meant}?")))
            }));
        }
        diagnostics.extend(doubts.into_iter().map(|(part, message)| sheet.diagnostic(part, message)));
    }
}

/// The attributes that a render looks for.
fn forms() -> Vec<String> {
    use {Surface::*, model::Variant::*};
    let variants = [Short, Normal, Extended].map(|variant| variant.as_str());
    let mut forms: Vec<_> = variants.into_iter().chain(["title"]).map(String::from).collect();
    for surface in [Api, Ha, Notification, Speech, Operation].map(|surface| surface.as_str()) {
        forms.push(surface.into());
        forms.extend(variants.map(|variant| format!("{surface}-{variant}")));
    }
    forms
}

fn lacking_words<'a>(layer: &Layer<'_, 'a>, entry: &Outline<'a>) -> Vec<Doubt<'a>> {
    let mut doubts = Vec::new();
    for used in &entry.vocabulary {
        let (function, id, locale) = (used.function, &used.message, layer.locale);
        if !layer.entries.contains_key(id.as_str()) {
            doubts
                .push((function, format!("{function} needs the message {id}, which is missing in {locale}")));
        } else if let Some(phrase) = used.phrase {
            // An override keeps the phrases that it does not define.
            let versions =
                layer.sheets.iter().flat_map(|sheet| &sheet.entries).filter(|entry| entry.id == id);
            let names = versions.flat_map(|entry| &entry.attributes);
            let known: Vec<_> = names.map(|name| name.strip_prefix("speech-").unwrap_or(name)).collect();
            if !known.iter().any(|name| name.eq_ignore_ascii_case(phrase)) {
                doubts.push((phrase, format!("{id} has no .{phrase} in {locale}{}", advice(phrase, &known))));
            }
        }
    }
    doubts
}
