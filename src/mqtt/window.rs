//! The messages on their way to the broker, and the points in the log that their acknowledgements reach.

use std::collections::VecDeque;

/// Counts the messages sent on one connection, from zero.
pub type Ticket = u64;

#[derive(PartialEq)]
enum State {
    Unsent,
    Sent(Ticket),
    Done,
}

/// Only the first `size` messages may be in flight, and a mark is reached once every message
/// before it is done.
pub struct Window<Message, Mark> {
    size: usize,
    slots: VecDeque<(State, Message)>,
    /// Each with the count of messages pushed before it.
    marks: VecDeque<(u64, Mark)>,
    retired: u64,
    next_ticket: Ticket,
}

impl<Message, Mark> Window<Message, Mark> {
    pub fn new(size: usize) -> Self {
        Self { size, slots: VecDeque::new(), marks: VecDeque::new(), retired: 0, next_ticket: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.slots.is_empty()
    }

    pub fn has_room(&self) -> bool {
        self.slots.len() < self.size
    }

    pub fn push(&mut self, message: Message) {
        self.slots.push_back((State::Unsent, message));
    }

    pub fn mark(&mut self, mark: Mark) {
        self.marks.push_back((self.retired + self.slots.len() as u64, mark));
    }

    /// For a new connection: what was unanswered is to be sent again.
    pub fn restart(&mut self, size: usize) {
        (self.size, self.next_ticket) = (size, 0);
        for (state, _) in self.slots.iter_mut().filter(|(state, _)| *state != State::Done) {
            *state = State::Unsent;
        }
    }

    /// For a message that is sent from outside the window.
    pub fn take_ticket(&mut self) {
        self.next_ticket += 1;
    }

    /// The next message to send, which counts as sent from now on.
    pub fn take_unsent(&mut self) -> Option<(Ticket, &Message)> {
        let ticket = self.next_ticket;
        let (state, message) =
            self.slots.iter_mut().take(self.size).find(|(state, _)| *state == State::Unsent)?;
        *state = State::Sent(ticket);
        self.next_ticket += 1;
        Some((ticket, message))
    }

    /// The next message to send if it is `unfit`, which then counts as done.
    pub fn skip_next_if(&mut self, unfit: impl Fn(&Message) -> bool) -> Option<&Message> {
        let next = self.slots.iter_mut().take(self.size).find(|(state, _)| *state == State::Unsent);
        let (state, message) = next.filter(|(_, message)| unfit(message))?;
        *state = State::Done;
        Some(message)
    }

    /// Sent and not yet answered.
    pub fn in_flight(&self) -> impl Iterator<Item = (Ticket, &Message)> {
        self.slots.iter().take(self.size).filter_map(|(state, message)| match state {
            State::Sent(ticket) => Some((*ticket, message)),
            _ => None,
        })
    }

    pub fn finish(&mut self, ticket: Ticket) -> Option<&Message> {
        self.set(ticket, State::Done)
    }

    pub fn send_again(&mut self, ticket: Ticket) -> Option<&Message> {
        self.set(ticket, State::Unsent)
    }

    /// Slides past what is done, and gives the next mark that this reaches.
    pub fn reached(&mut self) -> Option<Mark> {
        while self.slots.pop_front_if(|(state, _)| *state == State::Done).is_some() {
            self.retired += 1;
        }
        self.marks.pop_front_if(|(position, _)| *position <= self.retired).map(|(_, mark)| mark)
    }

    fn set(&mut self, ticket: Ticket, new: State) -> Option<&Message> {
        let (state, message) =
            self.slots.iter_mut().take(self.size).find(|(state, _)| *state == State::Sent(ticket))?;
        *state = new;
        Some(message)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::Index;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn marks_never_pass_an_unacknowledged_message(
            size in 1..6_usize,
            count in 1..30_usize,
            answers in prop::collection::vec((any::<Index>(), any::<bool>()), 0..60),
        ) {
            let mut window = Window::new(size);
            for number in 0..count {
                window.push(number);
                window.mark(number);
            }
            let (mut done, mut reached, mut answers) = (vec![false; count], Vec::new(), answers.into_iter());
            while !window.is_empty() {
                while let Some((_, &number)) = window.take_unsent() {
                    prop_assert!(!done[number] && number < reached.len() + size);
                }
                let in_flight: Vec<Ticket> = window.in_flight().map(|(ticket, _)| ticket).collect();
                match answers.next().map_or((in_flight[0], true), |(index, taken)| (*index.get(&in_flight), taken)) {
                    (ticket, true) => done[*window.finish(ticket).unwrap()] = true,
                    (ticket, false) => prop_assert!(window.send_again(ticket).is_some()),
                }
                reached.extend(std::iter::from_fn(|| window.reached()));
                prop_assert_eq!(&reached, &(0..count).take_while(|&number| done[number]).collect::<Vec<_>>());
            }
            prop_assert_eq!(reached.len(), count);
        }
    }
}
