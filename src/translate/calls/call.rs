//! One call to the engine, and what becomes of each string in it.

use std::{sync::Arc, time::Duration};

use futures_util::future::OptionFuture;
use tokio::time::{Instant, timeout};

use super::{Board, Calls, Lack, Priority, State, breaker::backoff, queue::Task};
use crate::{
    model::Locale,
    translate::{
        engine::{Answer, Trouble, Usage},
        memory::Lesson,
        prompt::{Prompt, estimate_tokens, read_reply},
        segment::Segment,
        verify::{Flaw, verify},
    },
};

/// The waits before a rejected string's second and third tries. After that, the memory has its failure.
const RETRY_AFTER: [Duration; 2] = [Duration::from_secs(3), Duration::from_secs(30)];
const SUSPICIONS_TO_GIVE_UP: u32 = 5;

pub struct Call {
    calls: Arc<Calls>,
    priority: Priority,
    batch: Vec<Arc<Segment>>,
    locales: [Locale; 2],
    prompt: Prompt,
    reserved: u64,
}

#[derive(Clone)]
enum Outcome {
    Translated(String),
    Rejected(Flaw),
    /// One of the batch may be at fault, so halves are tried at once.
    Split,
    SetBack(Lack),
}

impl Call {
    pub(super) fn new(
        calls: Arc<Calls>,
        priority: Priority,
        batch: Vec<Arc<Segment>>,
        board: &mut Board,
    ) -> Self {
        let first = &batch[0].original;
        let locales = [&first.source_locale, &first.locale]
            .map(|tag| Locale::parse(tag).unwrap_or_else(Locale::english));
        let prompt = Prompt::new(
            &batch,
            |segment| board.queue.tasks.get(&segment.key)?.flaw,
            &locales[0],
            &locales[1],
        );
        let reserved = prompt.input_tokens() + u64::from(prompt.reply_tokens);
        board.running[priority as usize] += 1;
        board.budget.reserved += reserved;
        Self { calls, priority, batch, locales, prompt, reserved }
    }

    pub async fn run(self) {
        let Calls { llm, memory, store, board, .. } = &*self.calls;
        let asked = timeout(llm.timeout, llm.engine.ask(&self.prompt)).await;
        let answer = asked.unwrap_or_else(|_| Trouble::Timeout.into());
        let outcomes = self.judge(&answer.content);
        let (has_spent, lessons);
        {
            let mut board = board.lock();
            has_spent = self.charge(&answer, &mut board);
            self.adapt(&answer.content, &mut board);
            let tasks = self.batch.iter().zip(outcomes);
            lessons = tasks
                .filter_map(|(segment, outcome)| {
                    Some((segment.clone(), self.decide(segment, outcome, &mut board)?))
                })
                .collect::<Vec<_>>();
        }
        let calls = self.calls.clone();
        let spending = OptionFuture::from(
            has_spent.then(|| store.save_spending(move || calls.board.lock().budget.spending())),
        );
        // The store logs its own faults, and the cache has the lessons even then.
        let (states, _) = tokio::join!(memory.learn(&lessons), spending);
        let mut board = board.lock();
        lessons.iter().zip(states).for_each(|((segment, _), state)| board.queue.finish(&segment.key, state));
    }

    fn judge(&self, content: &Result<String, Trouble>) -> Vec<Outcome> {
        let [source, target] = &self.locales;
        let for_all = match content {
            Ok(content) => match read_reply(content, self.batch.len()) {
                Some(texts) => {
                    let check = |(segment, text): (&Arc<Segment>, Option<String>)| {
                        let text = text.unwrap_or_default();
                        verify(segment, &text, source, target)
                            .map_or_else(Outcome::Rejected, |()| Outcome::Translated(text))
                    };
                    return self.batch.iter().zip(texts).map(check).collect();
                }
                None => Outcome::Rejected(Flaw::Unreadable),
            },
            Err(Trouble::TooLong | Trouble::Refused) if self.batch.len() > 1 => Outcome::Split,
            Err(Trouble::TooLong) => Outcome::Rejected(Flaw::CutOff),
            Err(Trouble::Refused) => Outcome::Rejected(Flaw::Refused),
            Err(Trouble::Timeout) => Outcome::SetBack(Lack::Timeout),
            Err(_) => Outcome::SetBack(Lack::Provider),
        };
        vec![for_all; self.batch.len()]
    }

    /// Whether it cost anything.
    fn charge(&self, answer: &Answer, board: &mut Board) -> bool {
        let Calls { llm, metrics, .. } = &*self.calls;
        let estimate = |output| Usage { input: self.prompt.input_tokens(), output };
        let is_retry = |segment: &Arc<Segment>| {
            board.queue.tasks.get(&segment.key).is_some_and(|task| task.setbacks > 0)
        };
        let usage = answer.usage.unwrap_or_else(|| match &answer.content {
            Ok(content) => estimate(estimate_tokens(content)),
            // Waiting out a provider that hangs must not spend the day's budget.
            Err(Trouble::Timeout) if self.batch.iter().any(is_retry) => Usage::default(),
            // The provider may have done the work, and bills it.
            Err(Trouble::Timeout | Trouble::TooLong | Trouble::Refused) => estimate(0),
            Err(_) => Usage::default(),
        });
        let had_budget = board.budget.left() > 0;
        board.budget.spend(usage.input.saturating_add(usage.output));
        if had_budget && board.budget.left() == 0 {
            tracing::warn!("--llm-daily-tokens is spent, so new text stays untranslated until midnight UTC");
        }
        let model = llm.engine.model();
        metrics.llm_tokens.with([model, "input"]).inc_by(usage.input);
        metrics.llm_tokens.with([model, "output"]).inc_by(usage.output);
        metrics.llm_calls.with([model, answer.content.as_ref().map_or_else(Trouble::as_str, |_| "ok")]).inc();

        usage != Usage::default()
    }

    /// Sets the pace and size of further calls.
    fn adapt(&self, content: &Result<String, Trouble>, board: &mut Board) {
        if matches!(content, Err(Trouble::Timeout | Trouble::TooLong)) {
            board.queue.shrink_batches(&self.batch);
        }
        let lone = if let [only] = &self.batch[..] { Some(only.key) } else { None };
        let earlier_failure = std::mem::take(&mut board.lone_failure);
        match content {
            Ok(_) | Err(Trouble::TooLong | Trouble::Refused) => {
                if board.breaker.is_probing() {
                    tracing::info!("the LLM answers again");
                }
                board.breaker.succeed();
                self.calls.metrics.links.llm.set(Ok(()));
                board.answered += 1;
                match content {
                    Ok(_) => board.queue.grow_batches(),
                    Err(trouble) if lone.is_some() => tracing::warn!("a string is not translated: {trouble}"),
                    Err(_) => {}
                }
            }
            Err(trouble) => {
                board.lone_failure = lone;
                self.calls.metrics.links.llm.set(Err(trouble.to_string()));
                // One string that keeps failing says nothing more about the provider.
                let is_old_news = lone.is_some()
                    && lone == earlier_failure
                    && matches!(trouble, Trouble::Timeout | Trouble::Unavailable(_));
                match (!is_old_news).then(|| board.breaker.fail(trouble, Instant::now())).flatten() {
                    Some(pause) => {
                        tracing::warn!("the LLM is left alone for {} s: {trouble}", pause.as_secs())
                    }
                    None => tracing::warn!("an LLM call failed: {trouble}"),
                }
            }
        }
    }

    /// Gives what the memory is to learn, if the string is finished. Else it waits for another call.
    fn decide(&self, segment: &Segment, outcome: Outcome, board: &mut Board) -> Option<Lesson> {
        let (task, size) = (board.queue.tasks.get_mut(&segment.key)?, self.batch.len());
        let delay = |task: &mut Task, wait: Duration, lack| {
            (task.not_before, task.priority) = (Instant::now() + wait, Priority::Background);
            task.state.send_replace(State::Delayed(lack));
        };
        match outcome {
            Outcome::Translated(text) => return Some(Lesson::Translated(text)),
            Outcome::Split => task.company = size / 2,
            Outcome::Rejected(flaw) => {
                tracing::debug!(
                    locale = segment.original.locale,
                    flaw = flaw.as_str(),
                    "rejected a translation"
                );
                self.calls
                    .metrics
                    .translations_rejected
                    .with([&segment.original.locale, flaw.as_str()])
                    .inc();
                // A string that has failed before gets one try each time that it comes due.
                let wait = RETRY_AFTER.get(task.rejections as usize).filter(|_| task.attempts == 0);
                let Some(wait) = wait else {
                    return Some(Lesson::Failed { flaw, attempts: task.attempts + 1 });
                };
                (task.rejections, task.flaw, task.company) =
                    (task.rejections + 1, Some(flaw), (size / 4).max(1));
                delay(task, *wait, Lack::Rejected);
            }
            Outcome::SetBack(lack) => {
                let (count, answered) = task.suspicion;
                task.suspicion = (count + u32::from(size == 1 && board.answered > answered), board.answered);
                if task.suspicion.0 == SUSPICIONS_TO_GIVE_UP {
                    return Some(Lesson::Failed { flaw: Flaw::Provider, attempts: task.attempts + 1 });
                }
                // One of them may be the cause.
                task.company = (size / 2).max(1);
                delay(task, backoff(Duration::from_secs(1), Duration::from_secs(60), task.setbacks), lack);
                task.setbacks += 1;
            }
        }
        task.is_in_call = false;
        None
    }
}

impl Drop for Call {
    /// Frees the slot even if the call has panicked. Its strings have then failed.
    fn drop(&mut self) {
        let mut board = self.calls.board.lock();
        board.running[self.priority as usize] -= 1;
        board.budget.reserved -= self.reserved;
        if std::thread::panicking() {
            self.batch
                .iter()
                .for_each(|segment| board.queue.finish(&segment.key, State::Failed(Lack::Provider)));
        }
    }
}
