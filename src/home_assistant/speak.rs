//! Speech through `tts.speak`, which returns before the player has finished, or even begun.

use std::time::Duration;

use serde::Deserialize;
use serde_json::json;
use tokio::time::{Instant, timeout_at};

use super::session::{Entity, Session};
use crate::{
    format::{Lineage, is_wide},
    model::Locale,
    people::{Silence, Undelivered, Utterance},
};

/// Some players do not answer until they have finished.
const PATIENCE: Duration = Duration::from_secs(120);
/// For the engine to make the sound, and the player to fetch it.
const LEAD_TIME: Duration = Duration::from_secs(3);
const SLOW_LETTER: Duration = Duration::from_millis(85);
/// How far past the estimate a player may go before we take its sound for something else.
const OVERRUN: Duration = Duration::from_secs(20);

#[derive(Deserialize)]
struct EngineAnswer {
    provider: Engine,
}

#[derive(Deserialize)]
struct Engine {
    supported_languages: Option<Vec<String>>,
}

pub async fn say(session: &Session, player: &str, utterance: &Utterance) -> Result<Silence, Undelivered> {
    let Utterance { text, tts, languages } = utterance;
    session.available(tts).await?;
    let engine: EngineAnswer = session.ask(json!({ "type": "tts/engine/get", "engine_id": tts })).await?;
    let offered = engine.provider.supported_languages.unwrap_or_default();
    let language = languages
        .iter()
        .find_map(|wanted| spelling(wanted, &offered))
        .ok_or_else(|| Undelivered::Impossible(format!("{tts} does not speak {}", languages.join(" or "))))?;
    let watched = session.available(player).await?;
    let data =
        json!({ "entity_id": tts, "media_player_entity_id": player, "message": text, "language": language });
    session.act("tts.speak", data, PATIENCE).await?;
    Ok(Box::pin(silence(watched, estimate(text))))
}

/// The engine's own spelling of a language: that very one, else its usual region, else any region.
fn spelling<'a>(wanted: &str, offered: &'a [String]) -> Option<&'a String> {
    let lineage = |tag: &str| Locale::parse(tag).map(|locale| Lineage::of(&locale));
    let regional = || {
        let own = lineage(wanted)?;
        let usual = lineage(&own.family)?;
        let rank = |other: Lineage| {
            (other.family == own.family)
                .then(|| (other.full_tag != own.full_tag, other.full_tag != usual.full_tag))
        };
        let ranked = offered.iter().filter_map(|tag| Some((rank(lineage(tag)?)?, tag)));
        ranked.min_by_key(|(rank, _)| *rank).map(|(_, tag)| tag)
    };
    offered.iter().find(|tag| *tag == wanted).or_else(regional)
}

fn estimate(text: &str) -> Duration {
    // A digit or a Chinese character is a syllable or more.
    let weight = |letter: char| if letter.is_ascii_digit() { 5 } else { 1 + 2 * u32::from(is_wide(letter)) };
    LEAD_TIME + SLOW_LETTER * text.chars().map(weight).sum()
}

/// Until the player has played and stopped. One that was playing already, or never says so, gets the estimate.
async fn silence(mut player: Entity, estimate: Duration) {
    let is_playing = |player: &Entity| matches!(player.state.as_deref(), Some("playing" | "buffering"));
    let (estimated_end, was_playing) = (Instant::now() + estimate, is_playing(&player));
    let mut has_begun = false;
    while let Ok(Ok(())) = timeout_at(estimated_end + OVERRUN * u32::from(has_begun), player.changed()).await
    {
        if has_begun && !is_playing(&player) {
            return;
        }
        has_begun = !was_playing && is_playing(&player);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_is_sent_as_the_engine_spells_it() {
        let offered = ["es-AR", "es_MX", "es_ES", "uk", "uk_UA", "zh-TW", "ava"].map(String::from);
        for (wanted, sent) in [
            ("es", Some("es_ES")),
            ("es-MX", Some("es_MX")),
            ("es-CL", Some("es_ES")),
            ("uk_UA", Some("uk_UA")),
            ("UK-ua", Some("uk")),
            ("ava", Some("ava")),
            ("zh", None),
            ("ja", None),
        ] {
            assert_eq!(spelling(wanted, &offered).map(String::as_str), sent, "{wanted}");
        }
    }
}
