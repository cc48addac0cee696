//! Machines send numbers as text. Jinja would put all text above all numbers, and repeat it when multiplied, with
//! no error. So comparisons and arithmetic are rewritten to call the functions here.

use std::{cmp::Ordering, ops::Range};

use minijinja::{
    Environment, Error, ErrorKind, Value,
    machinery::Token,
    value::{Rest, ValueKind},
};

use super::{Absence, source::Source};

const COMPARE: &str = "_compare";
const AS_NUMBER: &str = "_number";

pub fn add_to(environment: &mut Environment<'static>, absence: Absence) {
    environment.add_filter(AS_NUMBER, |value: Value| as_number(&value));
    environment.add_function(COMPARE, move |chain: Rest<Value>| {
        for link in chain.windows(3).step_by(2) {
            let (left, operator, right) = (&link[0], link[1].as_str().unwrap_or_default(), &link[2]);
            match (compare(left, operator, right), absence) {
                (Some(true), _) => {}
                (Some(false), _) => return Ok(false),
                (None, Absence::IsFalse) => return Ok(operator == "!="),
                (None, Absence::IsUnknown) => {
                    let cause = format!("cannot tell whether {left:?} {operator} {right:?}");
                    return Err(Error::new(ErrorKind::UndefinedError, cause));
                }
            }
        }
        Ok(true)
    });
}

fn number_in(text: &str) -> Option<Value> {
    let whole = text.trim().parse::<i64>().ok().map(Value::from);
    whole.or_else(|| text.trim().parse::<f64>().ok().filter(|number| number.is_finite()).map(Value::from))
}

fn as_number(value: &Value) -> Value {
    value.as_str().and_then(number_in).unwrap_or_else(|| value.clone())
}

fn compare(left: &Value, operator: &str, right: &Value) -> Option<bool> {
    if left.is_undefined() || right.is_undefined() {
        return None;
    }
    let is_equality = matches!(operator, "==" | "!=");
    if is_equality {
        // "007" is not "7".
        let is_same = left == right || left.kind() != right.kind() && as_number(left) == as_number(right);
        return Some(is_same == (operator == "=="));
    }
    let (left, right) = (as_number(left), as_number(right));
    let kind = |value: &Value| match value.kind() {
        ValueKind::Number if f64::try_from(value.clone()).is_ok_and(|number| !number.is_finite()) => None,
        ValueKind::Bool => Some(ValueKind::Number),
        kind => Some(kind),
    };
    (kind(&left)? == kind(&right)?).then(|| match left.cmp(&right) {
        Ordering::Less => operator.starts_with('<'),
        Ordering::Equal => operator.ends_with('='),
        Ordering::Greater => operator.starts_with('>'),
    })
}

/// Operands and the operators between them, as far as a bracket, a comma or a word such as `and`.
#[derive(Default)]
struct Chain {
    start: Option<usize>,
    comparisons: Vec<Range<usize>>,
    involves_numbers: bool,
    /// The operand that is being read follows `*`, `/` or `-`.
    is_factor: bool,
}

/// Each puts its text in the place of a range of the source.
type Edits = Vec<(Range<usize>, String)>;

impl Chain {
    fn end_operand(&mut self, at: usize, edits: &mut Edits) {
        if std::mem::take(&mut self.is_factor) {
            edits.push((at..at, format!("|{AS_NUMBER} ")));
        }
    }

    fn end(mut self, at: usize, text: &str, edits: &mut Edits) {
        self.end_operand(at, edits);
        let Some(start) = self.start.filter(|_| self.involves_numbers && !self.comparisons.is_empty()) else {
            return;
        };
        edits.extend(self.comparisons.into_iter().map(|at| (at.clone(), format!(",'{}',", &text[at]))));
        edits.extend([(start..start, format!(" {COMPARE}(")), (at..at, ") ".into())]);
    }
}

pub fn rewrite(source: &Source<'_>) -> String {
    let (mut chain, mut outer, mut edits) = (Chain::default(), Vec::new(), Edits::new());
    let (mut previous, mut follows_operand) = (&Token::VariableEnd, false);
    for (token, at) in &source.tokens {
        let is_name = matches!(previous, Token::Dot | Token::Pipe | Token::Ident("is"));
        let is_boundary = match token {
            Token::Ident(word) => {
                matches!(previous, Token::BlockStart)
                    || !is_name && ["and", "or", "not", "if", "else", "in"].contains(word)
            }
            Token::Comma | Token::Colon | Token::Assign | Token::TemplateData(_) => true,
            Token::VariableStart | Token::VariableEnd | Token::BlockStart | Token::BlockEnd => true,
            _ => false,
        };
        let mut is_operand = false;
        if is_boundary {
            std::mem::take(&mut chain).end(at.start, source.text, &mut edits);
        } else {
            chain.start.get_or_insert(at.start);
            match token {
                Token::ParenOpen | Token::BracketOpen | Token::BraceOpen => {
                    outer.push(std::mem::take(&mut chain))
                }
                Token::ParenClose | Token::BracketClose | Token::BraceClose => {
                    let inner = std::mem::replace(&mut chain, outer.pop().unwrap_or_default());
                    inner.end(at.start, source.text, &mut edits);
                    is_operand = true;
                }
                Token::Lt | Token::Lte | Token::Gt | Token::Gte | Token::Eq | Token::Ne => {
                    chain.end_operand(at.start, &mut edits);
                    chain.comparisons.push(at.clone());
                    chain.involves_numbers |= !matches!(token, Token::Eq | Token::Ne);
                }
                Token::Mul | Token::Div | Token::FloorDiv | Token::Minus if follows_operand => {
                    chain.is_factor = true;
                    chain.end_operand(at.start, &mut edits);
                    chain.is_factor = true;
                }
                Token::Plus | Token::Tilde | Token::Mod => chain.end_operand(at.start, &mut edits),
                Token::Int(_) | Token::Float(_) => (chain.involves_numbers, is_operand) = (true, true),
                Token::Str(text) => {
                    chain.involves_numbers |= number_in(text).is_some();
                    is_operand = true;
                }
                _ => is_operand = matches!(token, Token::Ident(_) | Token::String(_)),
            }
        }
        (previous, follows_operand) = (token, is_operand);
    }
    edits.sort_by_key(|(at, _)| at.start);
    let (mut text, mut done) = (String::new(), 0);
    for (at, new) in edits {
        text.extend([&source.text[done.min(at.start)..at.start], &new]);
        done = done.max(at.end);
    }
    text + &source.text[done..]
}
