//! What a template's text shows before it runs.

/// The expression of a template that is nothing else.
pub fn lone_expression(source: &str) -> Option<&str> {
    let inside = source.trim().strip_prefix("{{")?;
    let expression =
        inside.strip_suffix("}}").filter(|inner| !inner.starts_with('-') && !inner.ends_with('-'))?;
    Code::default().read_tag(inside).is_empty().then_some(expression)
}

/// What is within the tags, with its strings set apart.
#[derive(Default)]
pub struct Code {
    text: String,
    strings: Vec<String>,
}

impl Code {
    pub fn of(source: &str) -> Self {
        let (mut code, mut rest) = (Self::default(), source);
        while let Some(start) = ["{{", "{%"].iter().filter_map(|opening| rest.find(opening)).min() {
            rest = code.read_tag(&rest[start + 2..]);
        }
        code
    }

    /// Gives what follows the tag.
    fn read_tag<'a>(&mut self, inside: &'a str) -> &'a str {
        let (mut letters, mut depth) = (inside.char_indices(), 0);
        while let Some((at, letter)) = letters.next() {
            match letter {
                '\'' | '"' => {
                    let mut is_escaped = false;
                    let is_inside = |c: &char| {
                        let is_end = *c == letter && !is_escaped;
                        is_escaped = *c == '\\' && !is_escaped;
                        !is_end
                    };
                    self.strings.push(letters.by_ref().map(|(_, c)| c).take_while(is_inside).collect());
                }
                '}' | '%' if depth == 0 && inside[at + 1..].starts_with('}') => return &inside[at + 2..],
                _ => depth += i32::from(letter == '{') - i32::from(letter == '}'),
            }
            self.text.push(letter);
        }
        ""
    }

    pub fn filters(&self) -> impl Iterator<Item = &str> {
        let after_bars = self.text.split('|').skip(1);
        after_bars
            .filter_map(|rest| rest.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next())
    }

    /// Jinja's comparisons put all text above all numbers, with no error.
    pub fn compares_numbers(&self) -> bool {
        self.text.contains(['<', '>'])
            && self.strings.iter().all(|string| super::data::number_in(string).is_none())
    }
}
