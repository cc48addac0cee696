//! The other programs that the settings name: Home Assistant, an LLM, the broker and Redis.

use std::sync::Arc;

use anyhow::{Context, bail};

use crate::{
    home_assistant::{AiTask, HomeAssistant, Supervisor},
    iris::Streams,
    mqtt,
    rules::{Kind, Rulebook},
    settings::Settings,
    translate::{Engine, Llm, OpenAi},
};

pub struct Peers {
    pub home_assistant: Option<HomeAssistant>,
    pub llm: Option<Llm>,
    pub mqtt: Option<mqtt::Options>,
    pub streams: Option<Streams>,
}

impl Peers {
    /// Uses no network.
    pub fn new(settings: &Settings) -> anyhow::Result<Self> {
        let supervisor =
            settings.supervisor_token.as_ref().map(|token| Supervisor::new(&settings.supervisor_url, token));
        let supervisor = supervisor.transpose()?;
        let home_assistant = match (&settings.ha_url, &settings.ha_token) {
            (Some(url), Some(token)) => Some(HomeAssistant::new(url, token)?),
            (None, None) => supervisor.as_ref().map(Supervisor::home_assistant).transpose()?,
            (Some(_), None) => {
                bail!("--ha-url needs --ha-token, a long-lived access token from your profile there")
            }
            (None, Some(_)) => bail!("--ha-token needs --ha-url, the address of Home Assistant"),
        };
        let llm = engine(settings, home_assistant.as_ref())?.map(|engine| Llm {
            engine,
            timeout: settings.llm_timeout,
            concurrency: settings.llm_concurrency.into(),
            daily_tokens: settings.llm_daily_tokens,
        });
        let mqtt = broker(settings, supervisor).map(|broker| mqtt::Options {
            broker,
            prefix: settings.mqtt_prefix.clone(),
            discovery_prefix: Some(settings.discovery_prefix.clone())
                .filter(|prefix| !prefix.eq_ignore_ascii_case("off")),
            ca_file: settings.mqtt_ca_file.clone(),
        });
        let streams = settings
            .iris_redis_url
            .as_ref()
            .map(|url| Streams::new(url, settings.iris_url.as_ref()))
            .transpose()?;
        Ok(Self { home_assistant, llm, mqtt, streams })
    }
}

pub fn report_idle_rules(book: &Rulebook, settings: &Settings) {
    let supervisor = settings.supervisor_token.as_ref();
    for (kind, setting, flag) in [
        (Kind::Mqtt, settings.mqtt_url.as_ref().or(supervisor), "--mqtt-url"),
        (Kind::Entity, settings.ha_url.as_ref().or(supervisor), "--ha-url"),
        (Kind::Stream, settings.iris_redis_url.as_ref(), "--iris-redis-url"),
    ] {
        if let Some(rule) = book.of_kind(kind).next().filter(|_| setting.is_none()) {
            tracing::warn!("{} hears nothing until {flag} is set", rule.path.display());
        }
    }
}

fn engine(
    settings: &Settings,
    home_assistant: Option<&HomeAssistant>,
) -> anyhow::Result<Option<Box<dyn Engine>>> {
    Ok(Some(match (&settings.llm_url, &settings.ai_task) {
        (Some(_), Some(_)) => bail!("--llm-url and --ai-task each name a translator: set only one"),
        (Some(url), None) => {
            let model = settings
                .llm_model
                .as_deref()
                .context("--llm-url needs --llm-model, the name of a model there")?;
            Box::new(OpenAi::new(url, model, settings.llm_key.as_ref())?)
        }
        (None, Some(entity)) => {
            let home_assistant = home_assistant.context("--ai-task needs --ha-url and --ha-token")?.clone();
            Box::new(AiTask {
                home_assistant,
                entity: Some(entity.clone()).filter(|entity| entity != "default"),
            })
        }
        (None, None) => {
            if settings.llm_model.is_some() || settings.llm_key.is_some() {
                tracing::warn!("free text stays untranslated until --llm-url is set too");
            }
            return Ok(None);
        }
    }))
}

fn broker(settings: &Settings, supervisor: Option<Supervisor>) -> Option<mqtt::Broker> {
    let ask = |supervisor: Supervisor| {
        mqtt::Broker::Asked(Arc::new(move || {
            let supervisor = supervisor.clone();
            Box::pin(async move { supervisor.broker().await })
        }))
    };
    settings.mqtt_url.clone().map(mqtt::Broker::Given).or(supervisor.map(ask))
}
