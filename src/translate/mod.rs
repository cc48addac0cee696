//! Translates declared free text with an LLM, which nothing depends on.
//!
//! Prose is masked and looked up in the memory. What that lacks goes to `calls`, and only an answer that passes
//! `verify` is shown or remembered.

mod calls;
mod corrections;
mod document;
mod engine;
mod english;
mod glossary;
mod jobs;
mod language;
mod mask;
mod memory;
mod openai;
mod order;
mod policy;
mod prompt;
mod prose;
mod segment;
pub mod tmx;
mod verify;

use std::sync::Arc;

use foldhash::HashSet;
use parking_lot::{Mutex, RwLock};
use tokio::sync::watch;

pub use calls::{Lack, Llm, PATIENCE, Priority, State};
pub use corrections::{Found, Pair, Search};
pub use document::{Edit, Survey, splice};
pub use engine::{Answer, Engine, Trouble, Usage};
pub use jobs::Started;
pub use openai::OpenAi;
pub use order::Order;
pub use policy::Policy;
pub use prompt::Prompt;
pub use prose::Prose;
pub use segment::Direction;

use self::{calls::Calls, glossary::Glossary, memory::Memory, policy::Policies};
use crate::{
    config::{Diagnostic, Folder, Part},
    metrics::Metrics,
    model::{Locale, Problem},
    store::{Store, StoreError},
};

pub const POLICIES: Part = Part { name: "policies", endings: &["yaml", "yml"] };
pub const GLOSSARY: Part = Part { name: "glossary", endings: &["yaml", "yml"] };

/// The user's files about free text.
#[derive(Default)]
pub struct Guidance {
    policies: Policies,
    glossary: Arc<Glossary>,
}

impl Guidance {
    pub fn load(folder: &Folder) -> (Self, Vec<Diagnostic>) {
        let (policies, mut diagnostics) = folder.load(POLICIES, Policies::parse);
        let (glossary, faults) = folder.load(GLOSSARY, Glossary::parse);
        diagnostics.extend(faults);
        (Self { policies, glossary: Arc::new(glossary) }, diagnostics)
    }
}

pub struct Translator {
    guidance: RwLock<Guidance>,
    memory: Arc<Memory>,
    /// Without an engine, the memory still serves what it has.
    calls: Option<Arc<Calls>>,
    store: Store,
    metrics: Arc<Metrics>,
    starting: tokio::sync::Mutex<()>,
    /// The operations that have had their turn, by id.
    running: Mutex<HashSet<String>>,
    jobs_changed: watch::Sender<()>,
    cancelled: watch::Sender<()>,
}

impl Translator {
    pub async fn new(
        guidance: Guidance,
        llm: Option<Llm>,
        store: Store,
        metrics: Arc<Metrics>,
    ) -> Result<Self, StoreError> {
        let memory = Arc::new(Memory::new(store.clone(), llm.as_ref().map_or("", |llm| llm.engine.model())));
        let calls = match llm {
            Some(llm) => {
                Some(Arc::new(Calls::new(llm, memory.clone(), store.clone(), metrics.clone()).await?))
            }
            None => None,
        };
        Ok(Self {
            guidance: RwLock::new(guidance),
            memory,
            calls,
            store,
            metrics,
            starting: Default::default(),
            running: Default::default(),
            jobs_changed: Default::default(),
            cancelled: Default::default(),
        })
    }

    /// Never ends. Dropping it loses nothing that was saved.
    pub async fn run(self: Arc<Self>) {
        let warm = async {
            if let Err(error) = self.memory.warm().await {
                tracing::warn!(%error, "the translation cache starts cold");
            }
        };
        // With no engine, saved jobs wait for one.
        let Some(calls) = self.calls.clone() else { return tokio::join!(warm, std::future::pending()).1 };
        tokio::join!(warm, calls.run(), self.clone().run_jobs());
    }

    pub fn set_guidance(&self, guidance: Guidance) {
        *self.guidance.write() = guidance;
    }

    pub fn policy(&self, name: &str) -> Option<Arc<Policy>> {
        self.guidance.read().policies.get(name)
    }

    /// Nothing if the two are one language. The source's region does not matter.
    pub fn direction(&self, source: &Locale, target: &Locale) -> Option<Direction> {
        let source =
            Locale::parse(source.language()).filter(|source| source.language() != target.language())?;
        Some(Direction::new(source, target.clone(), self.guidance.read().glossary.clone()))
    }
}

fn unavailable(error: StoreError) -> Problem {
    tracing::debug!(%error, "the translation memory cannot be used");
    Problem::StoreUnavailable
}
