package bike.generator

import scala.util.Random

import bike.Ring
import bike.cores.JobKind
import bike.generator.Blueprint._
import bike.hash.Reference
import bike.kem.Bike
import bike.protocol.{Kind, Protocol}

/** A test bench's inputs, and what the model makes of them.
  *
  * @param template
  *   the resource under `benches` that uses the constants
  */
private[generator] final case class KnownAnswer(template: String, constants: Seq[(String, String)])

private[generator] object KnownAnswer {
  private val levels = Bike.byLevel.toSeq.sortBy(_._1).map(_._2)

  /** At the lowest of BIKE's levels that the engine holds, or else in a small ring. */
  def apply(blueprint: Blueprint): KnownAnswer = blueprint match {
    case OfInverter(config) =>
      val r = (levels.map(_.ring.r) ++ Seq(131, 5, 3)).find(_ <= config.maxR).get
      inverse(Ring(r), config.wordBits)
    case OfMultiplier(config) =>
      val level = levels.map(_.parameters).find(config.minR to config.maxR contains _.r)
      val r = level.fold(config.minR)(_.r)
      product(Ring(r), Seq(level.fold(5)(_.t), config.maxWeight, r).min, config.wordBits)
    case OfKem(_) => exchange(levels.head)
  }

  private def inverse(ring: Ring, wordBits: Int) = {
    val source = new Random(1)
    val candidates = Iterator.continually(ring.random(source))
    val (operand, inverse) = candidates.flatMap(a => ring.invert(a).map((a, _))).next()
    val elements = Seq("OPERAND" -> operand, "INVERSE" -> inverse)
    KnownAnswer("inverter", inRing(ring, wordBits, elements))
  }

  private def product(ring: Ring, weight: Int, wordBits: Int) = {
    val source = new Random(1)
    val (dense, error) = (ring.random(source), Ring(2 * ring.r).randomPositions(source, weight))
    val (e0, e1) = error.partition(_ < ring.r)
    val product = ring.fromPositions(e0) ^ ring.multiplySparse(dense, e1.map(_ - ring.r))
    val constants = inRing(ring, wordBits, Seq("DENSE" -> dense, "PRODUCT" -> product))
    KnownAnswer("multiplier", constants ++ Seq("WEIGHT" -> s"$weight", "POSITIONS" -> list(error)))
  }

  /** The seed, σ and the message are the bytes from 0 to 95. */
  private def exchange(bike: Bike) = {
    val blocks = (0 until 96).map(_.toByte).grouped(32).map(Reference.littleEndian).toSeq
    val (seed, sigma, message) = (blocks(0), blocks(1), blocks(2))
    val (key, Some(h)) = bike.keygen(seed, sigma): @unchecked
    val (ciphertext, secret) = bike.encaps(h, message)

    val kinds = Seq(Kind.Keygen, Kind.Encaps, Kind.Decaps)
    val constants = Seq(
      inRing(bike.ring, Protocol.WordBits, Seq("H" -> h, "C0" -> ciphertext.c0)),
      kinds.map(kind => kind.toString.toUpperCase -> s"${JobKind.of(kind).position}"),
      Seq("D" -> s"${bike.parameters.d}", "T" -> s"${bike.parameters.t}"),
      Seq("SLOPE" -> s"64'd${bike.slope}", "OFFSET" -> s"64'd${bike.offset}"),
      Seq("SEED", "SIGMA", "MESSAGE", "C1", "SECRET")
        .zip((blocks ++ Seq(ciphertext.c1, secret)).map(literal(256, _))),
      Seq("KEY" -> list(key.h0 ++ key.h1))
    )
    KnownAnswer("kem", constants.flatten)
  }

  private def inRing(ring: Ring, wordBits: Int, elements: Seq[(String, BigInt)]) = {
    val words = (ring.r + wordBits - 1) / wordBits
    Seq("R" -> s"${ring.r}", "WORD" -> s"$wordBits", "WORDS" -> s"$words") ++
      elements.map { case (name, value) => name -> literal(words * wordBits, value) }
  }

  /** 32 bits each, the first lowest. */
  private def list(positions: Seq[Int]) =
    literal(32 * positions.size, positions.foldRight(BigInt(0))((low, rest) => rest << 32 | low))

  /** In lines of 256 bits, since tools limit the length of a number. */
  private def literal(bits: Int, value: BigInt) = {
    val parts = (0 until bits by 256).reverse.map { at =>
      val width = (bits - at).min(256)
      s"$width'h${(value >> at).mod(BigInt(1) << width).toString(16)}"
    }
    if (parts.size == 1) parts.head else parts.mkString("{\n    ", ",\n    ", "\n  }")
  }
}
