//! Rewording one message, in whichever of the user's files has it.

use jiff::Timestamp;
use serde_json::Value as Json;

use super::{Document, Editor, invalid, path, version_of, write};
use crate::{
    catalog::{self, Catalog, Occasion, Reader, entry},
    config::{Diagnostic, File, Place},
    model::{Descriptor, Locale, MessageKey, Narration, Problem},
};

/// Where a message goes that is in none of the user's files yet.
const OWN_FILE: &str = "reworded.ftl";

/// Whole Fluent entries.
pub struct Wording {
    pub bundled: Option<String>,
    pub own: Option<String>,
    /// Of `own`.
    pub version: Option<String>,
    pub english: Option<String>,
    /// Above the English one.
    pub comment: String,
}

pub struct Preview {
    /// With their lines counted within the entry.
    pub faults: Vec<Diagnostic>,
    pub narrations: Vec<Result<Narration, Problem>>,
}

/// A file with one entry changed.
struct Draft {
    file: File,
    /// As it would be saved, with any byte order mark.
    text: String,
    /// The entry's own, with their lines counted within it.
    faults: Vec<Diagnostic>,
}

impl Editor {
    /// Blocks, as do the rest.
    pub fn wording(&self, key: &MessageKey, locale: &Locale) -> Result<Wording, Problem> {
        let (id, english) = (key.fluent_id(), Locale::english());
        let text = |locale| Ok::<_, Problem>(self.file_for(id, locale)?.text.unwrap_or_default());
        let (own_text, own_english) = (text(locale)?, text(&english)?);
        let english = entry::bundled(id, &english).or_else(|| entry::find(&own_english, id));
        let own = entry::find(&own_text, id).map(|entry| entry.text());
        Ok(Wording {
            bundled: entry::bundled(id, locale).map(|entry| entry.text()),
            version: own.as_deref().map(version_of),
            own,
            comment: english.as_ref().map(entry::Entry::comment).unwrap_or_default(),
            english: english.map(|entry| entry.text()),
        })
    }

    /// With no `source`, the bundled message is back. `version` is that of the user's own, as the caller knows it.
    pub fn reword(
        &self,
        key: &MessageKey,
        locale: &Locale,
        version: Option<&str>,
        source: Option<&str>,
    ) -> Result<Wording, Problem> {
        self.in_turn(|| {
            if self.wording(key, locale)?.version.as_deref() != version {
                return Err(Problem::FileChanged);
            }
            if source.is_none() && version.is_none() {
                return Ok(());
            }
            let Draft { file, text, faults } = self.draft(key, locale, source)?;
            faults.first().map_or(Ok(()), |fault| Err(invalid(fault)))?;
            let is_blank = file.text.trim().is_empty();
            let new = Document { path: file.path.clone(), text: (!is_blank).then_some(text) };
            self.refuse_if_held_back(file)?;
            write(&new)
        })?;
        self.wording(key, locale)
    }

    pub fn preview(
        &self,
        key: &MessageKey,
        reader: &Reader,
        source: &str,
        params: &[Json],
    ) -> Result<Preview, Problem> {
        let Draft { file, faults, .. } = self.draft(key, reader.locale(), Some(source))?;
        if !faults.is_empty() {
            return Ok(Preview { faults, narrations: Vec::new() });
        }
        let catalog = Catalog::load(&self.folder_with(file)).0;
        let render = |params| {
            let descriptor = Descriptor::new(key.as_str(), params)?;
            catalog.render_with_speech(Occasion::of(
                &descriptor,
                &descriptor.params(),
                reader,
                Timestamp::now(),
            ))
        };
        Ok(Preview { faults, narrations: params.iter().map(render).collect() })
    }

    fn file_for(&self, id: &str, locale: &Locale) -> Result<Document, Problem> {
        let files = catalog::LOCALES.read_in(&self.root).0;
        let is_of_locale = |file: &&File| {
            self.within(&file.path).iter().nth(1).and_then(|tag| Locale::parse(tag.to_str()?)).as_ref()
                == Some(locale)
        };
        let holder = files.iter().filter(is_of_locale).rfind(|file| entry::find(&file.text, id).is_some());
        let name = holder.map_or_else(
            || format!("locales/{locale}/{OWN_FILE}"),
            |file| self.within(&file.path).to_string_lossy().into(),
        );
        Document::read(path::resolve(&self.root, &name)?)
    }

    fn draft(&self, key: &MessageKey, locale: &Locale, source: Option<&str>) -> Result<Draft, Problem> {
        let (id, source) = (key.fluent_id(), source.map(str::trim));
        let Document { path, text } = self.file_for(id, locale)?;
        let (text, first_line) = entry::replace(&text.unwrap_or_default(), id, source);
        let file = File::new(&path, text.clone());
        let Some(source) = source else { return Ok(Draft { file, text, faults: Vec::new() }) };
        let mut faults = self.faults_of(file.clone());
        faults.retain_mut(|fault| {
            let Some(Place { line, .. }) = &mut fault.place else { return true };
            *line = (*line + 1).saturating_sub(first_line);
            (1..=source.lines().count() + 1).contains(line)
        });
        let whole = entry::find(source, id).map(|entry| entry.text());
        if whole.is_none() {
            // The parser's words for a bare sentence would not say what is missing.
            faults.clear();
        }
        if faults.is_empty() && whole.as_ref().is_none_or(|whole| whole.lines().ne(source.lines())) {
            let at = whole
                .filter(|whole| source.starts_with(whole))
                .map_or(0, |whole| source.len() - source[whole.len()..].trim_start().len());
            let message = format!(
                "this must be one message that starts with `{id} =`, with its further lines indented"
            );
            faults.push(File::new(&path, source.to_owned()).diagnostic(at..at, message));
        }
        faults.iter_mut().for_each(|fault| fault.path = self.within(&fault.path).into());
        Ok(Draft { file, text, faults })
    }
}
