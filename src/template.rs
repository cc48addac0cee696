//! Users' Jinja expressions, bounded in time and output.

use std::{io, sync::Arc};

use minijinja::{Environment, UndefinedBehavior, value::Serde};
use serde::Serialize;

const NAME: &str = "template";
/// Instructions: far more than a condition needs, and a few milliseconds on a Pi.
const FUEL: u64 = 50_000;
const OUTPUT_BYTES: usize = 4096;

#[derive(Clone, Debug)]
pub struct Template(Arc<Environment<'static>>);

impl Template {
    /// Refuses a name that is not among `variables`: a misspelled one would silently be undefined.
    pub fn parse(source: &str, variables: &[&str]) -> Result<Self, String> {
        let mut environment = Environment::new();
        environment.set_fuel(Some(FUEL));
        environment.set_undefined_behavior(UndefinedBehavior::Chainable);
        environment.set_unknown_method_callback(minijinja_contrib::pycompat::unknown_method_callback);
        environment.add_template_owned(NAME, source.to_owned()).map_err(cause)?;
        let is_known = |name: &String| {
            variables.contains(&name.as_str()) || environment.globals().any(|(global, _)| global == name)
        };
        let used = environment.get_template(NAME).map_err(cause)?.undeclared_variables(false);
        match used.into_iter().filter(|name| !is_known(name)).min() {
            Some(unknown) => {
                Err(format!("there is no variable {unknown}; there are {}", variables.join(", ")))
            }
            None => Ok(Self(Arc::new(environment))),
        }
    }

    /// Whether it renders as anything but a way to say no.
    pub fn holds(&self, variables: &impl Serialize) -> Result<bool, String> {
        let mut output = io::Cursor::new([0; OUTPUT_BYTES]);
        let template = self.0.get_template(NAME).map_err(cause)?;
        template.render_captured_to(Serde(variables), &mut output).map_err(cause)?;
        let written = output.get_ref()[..output.position() as usize].trim_ascii();
        let noes = ["", "false", "no", "off", "none", "0", "0.0", "[]", "{}"];
        Ok(!noes.iter().any(|no| written.eq_ignore_ascii_case(no.as_bytes())))
    }
}

fn cause(error: minijinja::Error) -> String {
    error.detail().map_or_else(|| error.kind().to_string(), |detail| format!("{}: {detail}", error.kind()))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn holds(source: &str) -> Result<bool, String> {
        Template::parse(source, &["params"])?.holds(&json!({ "params": { "decision": "BUY", "n": 0 } }))
    }

    #[test]
    fn conditions_read_as_in_home_assistant() {
        for (source, expected) in [
            ("{{ params.decision != 'HOLD' }}", true),
            ("{{ params.decision.lower() in ['sell'] }}", false),
            ("{{ params.get('decision') }}", true),
            ("{{ params.absent.deeper == 1 }}", false),
            ("{{ params.n }}", false),
            ("{% if params.n < 1 %}\n yes\n{% endif %}", true),
        ] {
            assert_eq!(holds(source), Ok(expected), "{source}");
        }
    }

    #[test]
    fn each_fault_is_named() {
        for (source, cause) in [
            ("{{ params. }}", "syntax error"),
            ("{{ param.n }}", "there is no variable param; there are params"),
            ("{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}", "fuel"),
            ("{{ 'x' * 5000 }}", "write"),
        ] {
            let error = holds(source).unwrap_err();
            assert!(error.contains(cause), "{source}: {error}");
        }
    }
}
