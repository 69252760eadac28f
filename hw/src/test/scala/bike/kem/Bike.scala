package bike.kem

import bike.Ring
import bike.hash.Reference

/** The positions of h0 and h1, and the secret for implicit rejection. */
final case class SecretKey(h0: Seq[Int], h1: Seq[Int], sigma: BigInt)

/** c0 as received, so it may have bits past r. Blocks are little-endian numbers too. */
final case class Ciphertext(c0: BigInt, c1: BigInt)

/** BIKE v5.1 as its specification writes it, for any parameters. The threshold's slope and offset
  * are scaled by 2^32.
  */
final case class Bike(parameters: Parameters, slope: Long, offset: Long) {
  import parameters.{d, r, t}

  val ring: Ring = Ring(r)

  def keygen(seed: BigInt, sigma: BigInt): (SecretKey, Option[BigInt]) = {
    val (first, second) = stream(seed, 2 * d).splitAt(d)
    val key = SecretKey(sample(first, r), sample(second, r), sigma)
    (key, ring.invert(ring.fromPositions(key.h0)).map(ring.multiplySparse(_, key.h1)))
  }

  def encaps(h: BigInt, m: BigInt): (Ciphertext, BigInt) = {
    val (e0, e1) = functionH(m)
    val ciphertext = Ciphertext(e0 ^ ring.multiply(h, e1), m ^ functionL(e0, e1))
    (ciphertext, functionK(m, ciphertext))
  }

  def decaps(key: SecretKey, ciphertext: Ciphertext): BigInt = {
    val (e0, e1) = decode(key, ciphertext.c0 & ring.ones)
    val m = ciphertext.c1 ^ functionL(e0, e1)
    val accepted = functionH(m) == ((e0, e1)) && ciphertext.c0 <= ring.ones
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
    val black = reaching(first, threshold(first))
    val gray = reaching(first, threshold(first) - 3) &~ black
    val afterMasked = Seq(black, gray).foldLeft(black) { (guess, set) =>
      guess ^ (set & reaching(syndrome(guess), masked.toLong))
    }
    split((1 to 4).foldLeft(afterMasked) { (guess, _) =>
      val s = syndrome(guess)
      guess ^ reaching(s, threshold(s))
    })
  }

  def functionH(m: BigInt): (BigInt, BigInt) = {
    val e = ring.fromPositions(sample(stream(m, t), 2 * r))
    (e & ring.ones, e >> r)
  }

  def functionL(e0: BigInt, e1: BigInt): BigInt = hash(encode(e0) ++ encode(e1))

  def functionK(m: BigInt, ciphertext: Ciphertext): BigInt =
    hash(bytes(m, 32) ++ encode(ciphertext.c0) ++ bytes(ciphertext.c1, 32))

  private def sample(words: Seq[BigInt], n: Int): Seq[Int] =
    Reference.candidates(words, n).zip(words.indices.reverse).foldLeft(List.empty[Int]) {
      case (later, (candidate, i)) => (if (later.contains(candidate)) i else candidate) :: later
    }

  private def stream(seed: BigInt, words: Int): Seq[BigInt] =
    Reference.shake256(bytes(seed, 32), 4 * words).grouped(4).map(Reference.littleEndian).toSeq

  private def hash(message: Seq[Byte]) =
    Reference.littleEndian(Reference.sha3_384(message).take(32))
  private def encode(element: BigInt) = bytes(element, (r + 7) / 8)
  private def bytes(value: BigInt, count: Int) =
    value.toByteArray.reverse.toSeq.padTo(count, 0.toByte).take(count)
}

object Bike {
  val Level1: Bike = Bike(Parameters.Level1, 29945371L, 58110907515L)
  val Level3: Bike = Bike(Parameters.Level3, 22613003L, 65536046977L)
  val Level5: Bike = Bike(Parameters.Level5, 17279169L, 76787572802L)

  val byLevel: Map[Int, Bike] = Map(1 -> Level1, 3 -> Level3, 5 -> Level5)
}
