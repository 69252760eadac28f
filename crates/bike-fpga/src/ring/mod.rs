//! Inverses and sparse products of any length that a board holds.

mod stream;

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use bike_core::accelerator::{Inversion, Product};
use bike_core::ring::Ring;
use stream::Stream;
use zeroize::zeroize_bytes;

use crate::board::Board;
use crate::fleet::Fleet;
use crate::protocol::shape::Shape;
use crate::secret::SecretBytes;
use crate::{Capabilities, Error, Kind, Setup};

/// The polynomials over GF(2) modulo x^r + 1, on the boards that hold them. [`Fpga::ring`] gives it.
///
/// Elements are encoded as in [`bike_core::ring`], and may be secret. Every job goes to a board,
/// whatever the routing, and a fault that retries do not cure is an error. The host checks each
/// inverse with one multiplication, and the multiplier with a known answer at this r.
///
/// ```no_run
/// let fpga = bike_fpga::Fpga::open(&bike_fpga::Config::from_env()?)?;
/// let ring = fpga.ring(17669)?;
/// let mut x = vec![0; ring.element_len()];
/// x[0] = 2;
/// for product in ring.products((0..1000).map(|shift| ([17669 + shift], &x))) {
///     println!("{:02x?}", &product?[..4]);
/// }
/// # Ok::<(), bike_fpga::Error>(())
/// ```
///
/// [`Fpga::ring`]: crate::Fpga::ring
pub struct BoardRing<'a> {
    fleet: &'a Fleet,
    ring: Ring,
    /// The boards that hold the ring.
    boards: Vec<(Arc<Board>, Capabilities)>,
}

/// An element that came from a board. It is wiped on drop, and hidden from `Debug`.
pub struct Element(SecretBytes);

impl<'a> BoardRing<'a> {
    pub(crate) fn new(fleet: &'a Fleet, r: usize) -> Result<Self, Error> {
        if let Some(why) = fleet.members()?.absence() {
            return Err(Error::NoBoardYet(why.into()));
        }
        let described = |board: Arc<Board>| (board.clone(), board.status().capabilities);
        let mut boards = Vec::from_iter(fleet.admitted()?.into_iter().map(described));
        let degrees = boards.iter().map(|(_, board)| board.degrees());
        let widest = degrees
            .max_by_key(|range| *range.end())
            .ok_or(Setup::NoCard)?;
        boards.retain(|(_, board)| board.degrees().contains(&r));
        if boards.is_empty() {
            let (least, greatest) = widest.into_inner();
            return Err(Error::DegreeLimit { r, least, greatest });
        }
        let ring = Ring::new(r).map_err(|_| Error::NotPrime(r))?;
        Ok(Self {
            fleet,
            ring,
            boards,
        })
    }

    /// The degree r.
    pub fn degree(&self) -> usize {
        self.ring.degree()
    }

    /// The bytes in an element.
    pub fn element_len(&self) -> usize {
        self.ring.element_len()
    }

    /// The most positions that a product may have.
    pub fn max_weight(&self) -> usize {
        let weights = self
            .boards
            .iter()
            .map(|(_, board)| board.max_weight_in(self.degree()));
        weights.max().unwrap_or(0)
    }

    /// Inverts each element. One that has no inverse gets zero, as from [`Ring::invert`].
    ///
    /// # Errors
    ///
    /// If a slice has the wrong length, before anything is done. After a board's fault the results
    /// are all zero.
    pub fn invert(&self, jobs: &mut [Inversion<'_>]) -> Result<(), Error> {
        for job in &*jobs {
            self.check_length(job.element)
                .and(self.check_length(job.inverse))?;
        }
        let inputs = jobs
            .iter_mut()
            .map(|job| ([], job.element, &mut *job.inverse));
        let done = store_all(Stream::new(self, Kind::Invert, inputs));
        done.inspect_err(|_| jobs.iter_mut().for_each(|job| zeroize_bytes(job.inverse)))
    }

    /// Computes each sparse product e0 + e1 · `dense`.
    ///
    /// # Errors
    ///
    /// If a slice has the wrong length or a job has more positions than [`Self::max_weight`], before
    /// anything is done. After a board's fault the results are all zero.
    pub fn multiply(&self, jobs: &mut [Product<'_>]) -> Result<(), Error> {
        for job in &*jobs {
            self.check_length(job.dense)
                .and(self.check_length(job.result))?;
            self.check_weight(job.positions)?;
        }
        let inputs = jobs
            .iter_mut()
            .map(|job| (job.positions, job.dense, &mut *job.result));
        let done = store_all(Stream::new(self, Kind::Multiply, inputs));
        done.inspect_err(|_| jobs.iter_mut().for_each(|job| zeroize_bytes(job.result)))
    }

    /// [`Self::invert`] on any number of elements, with the results in the same order.
    ///
    /// It reads ahead by three banks' worth for each board, and holds no more than that. An input
    /// that is refused gives an error in its place. A board's fault gives one error and ends it.
    pub fn inverses(
        &self,
        elements: impl IntoIterator<Item: AsRef<[u8]>>,
    ) -> impl Iterator<Item = Result<Element, Error>> {
        let inputs = elements.into_iter().map(|element| ([], element, ()));
        Stream::new(self, Kind::Invert, inputs).map(|((), inverse)| inverse)
    }

    /// [`Self::multiply`] on any number of pairs of positions and a dense element, as
    /// [`Self::inverses`] does it.
    pub fn products<P: AsRef<[u32]>, D: AsRef<[u8]>>(
        &self,
        operands: impl IntoIterator<Item = (P, D)>,
    ) -> impl Iterator<Item = Result<Element, Error>> {
        let inputs = operands
            .into_iter()
            .map(|(positions, dense)| (positions, dense, ()));
        Stream::new(self, Kind::Multiply, inputs).map(|((), product)| product)
    }

    fn check_length(&self, element: &[u8]) -> Result<(), Error> {
        let (r, expected, actual) = (self.degree(), self.element_len(), element.len());
        match actual == expected {
            true => Ok(()),
            false => Err(Error::ElementLength {
                r,
                expected,
                actual,
            }),
        }
    }

    fn check_weight(&self, positions: &[u32]) -> Result<(), Error> {
        let (weight, limit) = (positions.len(), self.max_weight());
        match weight <= limit {
            true => Ok(()),
            false => Err(Error::WeightLimit { weight, limit }),
        }
    }

    fn shape(&self, kind: Kind, weight: usize) -> Shape {
        Shape::in_ring(kind, self.degree(), weight)
    }
}

fn store_all<'t>(
    mut results: impl Iterator<Item = (&'t mut [u8], Result<Element, Error>)>,
) -> Result<(), Error> {
    results.try_for_each(|(target, result)| result.map(|element| target.copy_from_slice(&element)))
}

impl fmt::Debug for BoardRing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("BoardRing").field("r", &self.degree())).finish_non_exhaustive()
    }
}

impl Deref for Element {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl AsRef<[u8]> for Element {
    fn as_ref(&self) -> &[u8] {
        self
    }
}

impl fmt::Debug for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Element").finish_non_exhaustive()
    }
}
