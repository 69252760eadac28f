package bike

import scala.annotation.tailrec
import scala.util.Random

/** GF(2)[x]/(x^r + 1) by the textbook methods, sharing nothing with the engines that it checks.
  * Bit i of an element is the coefficient of x^i.
  */
final case class Ring(r: Int) {

  /** The element with all r coefficients set. */
  val ones: BigInt = (BigInt(1) << r) - 1

  def random(source: Random): BigInt = BigInt(r, source)

  /** `weight` distinct positions, unsorted. */
  def randomPositions(source: Random, weight: Int): Seq[Int] =
    source.shuffle((0 until r).toVector).take(weight)

  /** The sum of x^p over the positions. */
  def fromPositions(positions: Seq[Int]): BigInt = positions.foldLeft(BigInt(0))(_.flipBit(_))

  /** a · x^k, for k from 0 to r. */
  def rotate(a: BigInt, k: Int): BigInt = ((a << k) & ones) | (a >> (r - k))

  def multiplySparse(a: BigInt, positions: Seq[Int]): BigInt =
    positions.foldLeft(BigInt(0))((sum, position) => sum ^ rotate(a, position))

  def multiply(a: BigInt, b: BigInt): BigInt = multiplySparse(a, (0 until r).filter(b.testBit))

  /** The inverse, if there is one, by Euclid's algorithm. */
  def invert(a: BigInt): Option[BigInt] = {
    // Throughout, u = uFactor · a and v = vFactor · a in the ring.
    @tailrec
    def reduce(u: BigInt, uFactor: BigInt, v: BigInt, vFactor: BigInt): Option[BigInt] = {
      val shift = u.bitLength - v.bitLength
      if (v == 0) Option.when(u == 1)(uFactor)
      else if (shift < 0) reduce(v, vFactor, u, uFactor)
      else reduce(u ^ (v << shift), uFactor ^ rotate(vFactor, shift), v, vFactor)
    }
    reduce(BigInt(1).setBit(r), 0, a, 1)
  }

  /** The ceil(r / width) words of an element, lowest first. */
  def toWords(a: BigInt, width: Int): Seq[BigInt] =
    (0 until r by width).map(offset => (a >> offset) & ((BigInt(1) << width) - 1))

  def fromWords(words: Seq[BigInt], width: Int): BigInt =
    words.foldRight(BigInt(0))((word, higher) => (higher << width) | word)
}
