//! Calls of one decapsulation, between its decoding and its secret.
//!
//! Whichever of them is polled first takes several, finishes them side by side on its own thread,
//! and hands the others theirs. None waits for company, or for another call to be polled. Who goes
//! with whom depends only on the parameter set and on the order of the calls.

use super::{CallId, Queue};
use crate::job::rest::{Rest, SIDE_BY_SIDE};
use crate::secret::SecretBytes;

/// The call that a secret is for, and the job's place in it.
pub(in crate::board) struct Owner(CallId, usize);

impl Queue {
    /// Has the result of a call's only job finished with `rest`.
    pub(in crate::board) fn finish_with(&mut self, id: CallId, rest: Rest) {
        if let Some(call) = self.calls.get_mut(&id) {
            call.rest = Some(rest);
        }
    }

    /// The decodings that have come, and that no caller has got round to finishing.
    pub(in crate::board) fn unfinished_decodings(&self) -> usize {
        self.decoded.len()
    }

    /// Whether the callers have so much to finish that the few jobs which are not `on_board` would
    /// end no later for leaving with the next ones.
    pub(in crate::board) fn can_wait(&self, on_board: usize) -> bool {
        self.depth < on_board + SIDE_BY_SIDE && self.decoded.len() >= 2 * SIDE_BY_SIDE
    }

    /// If this call's decoding has come, takes it and those of the oldest calls like it.
    pub(in crate::board) fn take_decoded(
        &mut self,
        id: CallId,
    ) -> (Vec<Owner>, Vec<(Rest, SecretBytes)>) {
        let set = (self.calls.get(&id)).and_then(|call| Some(call.rest.as_ref()?.set));
        let Some(set) = set.filter(|&set| self.decoded.contains(&(set, id))) else {
            return Default::default();
        };
        let alike = self
            .decoded
            .range((set, CallId(0))..=(set, CallId(u64::MAX)));
        let others = alike.map(|&(_, other)| other).filter(|&other| other != id);
        let group = Vec::from_iter([id].into_iter().chain(others).take(SIDE_BY_SIDE));
        let take = |id| {
            self.decoded.remove(&(set, id));
            let call = self.calls.get_mut(&id).expect("it was not withdrawn");
            let (Some(rest), Some((index, Ok(error)))) = (call.rest.take(), call.outcomes.pop())
            else {
                unreachable!("only calls that have both are listed");
            };
            (Owner(id, index), (rest, error))
        };
        group.into_iter().map(take).unzip()
    }

    /// Gives a call its secret, which is wiped if the call has been withdrawn meanwhile.
    pub(in crate::board) fn hand_back(&mut self, Owner(id, index): Owner, secret: SecretBytes) {
        if let Some(call) = self.calls.get_mut(&id) {
            call.outcomes.push((index, Ok(secret)));
            self.woken.extend(call.waker.take());
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use bike_core::accelerator::Decapsulation;
    use bike_core::{Level, Parameters};

    use super::super::{SentJob, Terms};
    use super::*;
    use crate::Kind;
    use crate::job::{Job, LoneDecapsulation};
    use crate::protocol::message::Request;
    use crate::protocol::shape::Shape;

    /// Opens a call, and has its decoding come back.
    fn decoded(queue: &mut Queue, level: Level) -> CallId {
        let (id, set) = (queue.open(Terms::default()), Parameters::from(level));
        let job = LoneDecapsulation(&mut Decapsulation {
            positions: &vec![0; 2 * level.key_weight()],
            sigma: &[0; 32],
            mu: &[0; 32],
            ciphertext: &vec![0; level.ciphertext_len()],
            shared_secret: &mut [0; 32],
        });
        let request = Request::new(Shape::new(Kind::Decode, level), 0, &job.operands(set.spec));
        let sent = SentJob {
            call: id,
            index: 0,
            receipt: request.receipt(),
            waited: None,
        };
        queue.finish_with(id, job.rest(set).unwrap());
        queue.add(id, [(0, request)].into_iter(), 0, Duration::ZERO);
        queue.calls.get_mut(&id).unwrap().on_board = 1;
        queue.claim(&sent, None).unwrap();
        queue.finish(&sent, Ok(SecretBytes::zeroed(2 * level.public_key_len())));
        id
    }

    #[test]
    fn a_call_takes_the_seven_oldest_of_its_parameter_set_that_are_still_wanted() {
        let mut queue = Queue::default();
        let pairs =
            [(); 12].map(|()| [Level::L1, Level::L3].map(|level| decoded(&mut queue, level)));
        let calls = pairs.map(|[first, _]| first);
        queue.withdraw(calls[1]);
        let mut group = |number: usize| {
            let (owners, _) = queue.take_decoded(calls[number]);
            let number = |owner: &Owner| calls.iter().position(|&id| id == owner.0).unwrap();
            Vec::from_iter(owners.iter().map(number))
        };
        assert_eq!(group(10), [10, 0, 2, 3, 4, 5, 6, 7]);
        assert!(group(2).is_empty(), "another call has it");
        assert_eq!(group(9), [9, 8, 11]);
        assert_eq!(queue.unfinished_decodings(), 12);
    }
}
