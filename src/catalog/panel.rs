//! The panel's own words: the attributes of messages whose ids start with `panel-`.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::{Catalog, Reader, scope::Voice};
use crate::format::Medium;

pub(super) const PANEL_PREFIX: &str = "panel-";

impl Catalog {
    /// By `group.word`, each in the reader's language if that has it.
    pub fn panel_words(&self, reader: &Reader) -> BTreeMap<String, String> {
        let mut words = BTreeMap::new();
        for language in
            [&reader.lineage].into_iter().chain(&reader.fallbacks).flat_map(|lineage| self.relatives(lineage))
        {
            let Some(formats) = reader.own_formats() else { break };
            let voice = Voice::new(language.clone(), formats, Medium::Text, Timestamp::now());
            for book in &language.books {
                for (id, group) in
                    book.messages.keys().filter_map(|id| Some((id, id.strip_prefix(PANEL_PREFIX)?)))
                {
                    for name in book
                        .bundle()
                        .get_message(id)
                        .iter()
                        .flat_map(|message| message.attributes())
                        .map(|word| word.id())
                    {
                        let word = voice.say(
                            id,
                            |message| Some(message.get_attribute(name)?.value()),
                            |_| None::<&str>,
                        );
                        if let Some(Ok(word)) = word {
                            words.entry(format!("{group}.{name}")).or_insert(word);
                        }
                    }
                }
            }
        }
        words
    }
}
