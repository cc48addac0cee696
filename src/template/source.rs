//! What a template's text shows before it runs.

use std::ops::Range;

use minijinja::{
    Error,
    machinery::{Token, tokenize},
};

pub struct Source<'a> {
    pub text: &'a str,
    pub tokens: Vec<(Token<'a>, Range<usize>)>,
}

impl<'a> Source<'a> {
    pub fn read(text: &'a str) -> Result<Self, Error> {
        let tokens = tokenize(text, false, Default::default())
            .map(|token| token.map(|(token, at)| (token, at.start_offset as usize..at.end_offset as usize)));
        Ok(Self { text, tokens: tokens.collect::<Result<_, _>>()? })
    }

    /// The expression of a template that is nothing else.
    pub fn lone_expression(&self) -> Option<&'a str> {
        let [(Token::VariableStart, start), inside @ .., (Token::VariableEnd, end)] = &self.tokens[..] else {
            return None;
        };
        let is_one = !inside.iter().any(|(token, _)| matches!(token, Token::VariableEnd));
        is_one.then(|| &self.text[start.end..end.start])
    }

    pub fn has_statements(&self) -> bool {
        self.tokens.iter().any(|(token, _)| matches!(token, Token::BlockStart))
    }

    /// Each name that it needs, after the word `filter` or `test`.
    pub fn filters_and_tests(&self) -> impl Iterator<Item = (&'static str, &'a str)> {
        self.tokens.windows(3).filter_map(|three| match (&three[0].0, &three[1].0, &three[2].0) {
            (Token::Pipe, Token::Ident(name), _) => Some(("filter", *name)),
            (Token::Ident("is"), Token::Ident("not"), Token::Ident(name))
            | (Token::Ident("is"), Token::Ident(name), _) => Some(("test", *name)),
            _ => None,
        })
    }
}
