package bike.kem

import bike.Ring
import bike.hash.Reference

/** The positions of h0 and h1, the secret for implicit rejection, and v5.2's start of the public key. */
final case class SecretKey(h0: Seq[Int], h1: Seq[Int], sigma: BigInt, mu: BigInt = 0)

/** c0 as received, so it may have bits past r. Blocks are little-endian numbers too. */
final case class Ciphertext(c0: BigInt, c1: BigInt)

/** BIKE as its specification writes it, for any parameters. The threshold's slope and offset
  * are scaled by 2^32.
  *
  * @param margin
  *   makes it v5.2, with this δ. Keys are still drawn as in v5.1, and serve both versions
  */
final case class Bike(
    parameters: Parameters,
    slope: Long,
    offset: Long,
    margin: Option[Int] = None
) {
  import parameters.{d, r, t}

  val ring: Ring = Ring(r)

  def keygen(seed: BigInt, sigma: BigInt): (SecretKey, Option[BigInt]) = {
    val (first, second) = stream(Seq(seed), 2 * d).splitAt(d)
    complete(SecretKey(sample(first, r), sample(second, r), sigma))
  }

  /** The key with its μ, and its public key if h0 has an inverse. */
  def complete(key: SecretKey): (SecretKey, Option[BigInt]) = {
    val h = ring.invert(ring.fromPositions(key.h0)).map(ring.multiplySparse(_, key.h1))
    (key.copy(mu = h.fold(BigInt(0))(startOf)), h)
  }

  def encaps(h: BigInt, m: BigInt): (Ciphertext, BigInt) = {
    val (e0, e1) = functionH(m, startOf(h))
    val ciphertext = Ciphertext(e0 ^ ring.multiply(h, e1), m ^ functionL(e0, e1))
    (ciphertext, functionK(m, ciphertext))
  }

  def decaps(key: SecretKey, ciphertext: Ciphertext): BigInt = {
    val (e0, e1) = decode(key, ciphertext.c0 & ring.ones)
    val m = ciphertext.c1 ^ functionL(e0, e1)
    val accepted = functionH(m, key.mu) == ((e0, e1)) && ciphertext.c0 <= ring.ones
    functionK(if (accepted) m else key.sigma, ciphertext)
  }

  def decode(key: SecretKey, c0: BigInt): (BigInt, BigInt) = {
    val halves = Seq(key.h0, key.h1)
    val masked = (d + 1) / 2 + 1

    // The guess and the sets of positions are numbers of 2r bits: e0, then e1.
    def split(e: BigInt) = (e & ring.ones, e >> r)
    def syndrome(guess: BigInt) = {
      val (e0, e1) = split(guess)
      ring.multiplySparse(c0 ^ e0, key.h0) ^ ring.multiplySparse(e1, key.h1)
    }
    def reaching(s: BigInt, bound: Long) = ring.fromPositions((0 until 2 * r).filter { j =>
      halves(j / r).count(q => s.testBit((j + q) % r)) >= bound
    })
    def threshold(s: BigInt) = ((slope * s.bitCount + offset) >> 32) max ((d + 1) / 2).toLong

    val first = syndrome(0)
    def flip(guess: BigInt, bound: BigInt => Long) = {
      val s = syndrome(guess)
      guess ^ reaching(s, bound(s))
    }

    def blackGrayFlip = {
      val black = reaching(first, threshold(first))
      val gray = reaching(first, threshold(first) - 3) &~ black
      val afterMasked = Seq(black, gray).foldLeft(black) { (guess, set) =>
        guess ^ (set & reaching(syndrome(guess), masked.toLong))
      }
      Seq.fill(4)(threshold _).foldLeft(afterMasked)(flip)
    }

    // In real numbers, as the reference has it. None is ever whole at BIKE's own parameters.
    def bikeFlip(delta: Int) = {
      def line(s: BigInt) = (slope * s.bitCount + offset).toDouble / (1L << 32)
      val majority = (d + 1) / 2
      val falling = (0 to 2).map(k => ((3 - k) * line(first) + k * majority) / 3)
      val floors = falling.map(_.toLong + 1) ++ Seq.fill(4)(majority.toLong)
      floors.foldLeft(BigInt(0)) { (guess, floor) =>
        flip(guess, s => (line(s).toLong + 1) max (floor + delta))
      }
    }

    split(margin.fold(blackGrayFlip)(bikeFlip))
  }

  def functionH(m: BigInt, mu: BigInt): (BigInt, BigInt) = {
    val e = ring.fromPositions(sample(stream(m +: margin.map(_ => mu).toSeq, t), 2 * r))
    (e & ring.ones, e >> r)
  }

  def functionL(e0: BigInt, e1: BigInt): BigInt = hash(encode(e0) ++ encode(e1))

  def functionK(m: BigInt, ciphertext: Ciphertext): BigInt =
    hash(bytes(m, 32) ++ encode(ciphertext.c0) ++ bytes(ciphertext.c1, 32))

  private def sample(words: Seq[BigInt], n: Int): Seq[Int] =
    Reference.candidates(words, n).zip(words.indices.reverse).foldLeft(List.empty[Int]) {
      case (later, (candidate, i)) => (if (later.contains(candidate)) i else candidate) :: later
    }

  private def stream(blocks: Seq[BigInt], words: Int): Seq[BigInt] =
    Reference
      .shake256(blocks.flatMap(bytes(_, 32)), 4 * words)
      .grouped(4)
      .map(Reference.littleEndian)
      .toSeq

  private def hash(message: Seq[Byte]) =
    Reference.littleEndian(Reference.sha3_384(message).take(32))
  private def startOf(h: BigInt) = h & Ring(256).ones
  private def encode(element: BigInt) = bytes(element, (r + 7) / 8)
  private def bytes(value: BigInt, count: Int) =
    value.toByteArray.reverse.toSeq.padTo(count, 0.toByte).take(count)
}

object Bike {
  val Level1: Bike = Bike(Parameters.Level1, 29945371L, 58110907515L)
  val Level3: Bike = Bike(Parameters.Level3, 22613003L, 65536046977L)
  val Level5: Bike = Bike(Parameters.Level5, 17279169L, 76787572802L)

  val byLevel: Map[Int, Bike] = Map(1 -> Level1, 3 -> Level3, 5 -> Level5)

  val v52ByLevel: Map[Int, Bike] = Map(
    1 -> Bike(Parameters.Level1, 26864455L, 47680288827L, Some(3)),
    3 -> Bike(Parameters.Level3, 19472877L, 57048631556L, Some(5)),
    5 -> Bike(Parameters.Level5, 15497848L, 66275067767L, Some(6))
  )
}
