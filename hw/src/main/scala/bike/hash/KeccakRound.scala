package bike.hash

import bike.fabric.{Fabric, Logic, LutPair}
import spinal.core._

/** One round of Keccak-f[1600] (FIPS 202, section 3), as combinational logic. Lane (x, y) has the
  * index x + 5y.
  *
  * @param pairedFrom
  *   the lanes from this index on share LUTs in chi. Those before it are left as gates, so that the
  *   multiplexer which follows them fits into the same LUT.
  */
private class KeccakRound(state: Vec[Bits], round: UInt, pairedFrom: Int, fabric: Fabric)
    extends Area {
  import KeccakRound._

  val parity = Vec.tabulate(5)(x => (0 until 5).map(y => state(x + 5 * y)).reduce(_ ^ _))

  /** Indexed by x and then y. The five lanes of a sheet have the same two parities added. */
  val theta = Vec.tabulate(5) { x =>
    val effect = Logic(parity((x + 4) % 5)) ^ Logic(parity((x + 1) % 5).rotateLeft(1))
    Vec(LutPair.inPairs(fabric)((0 until 5).map(y => Logic(state(x + 5 * y)) ^ effect)))
  }

  /** Rho and pi are wiring. */
  private def moved(x: Int, y: Int): Bits = {
    val (fromX, fromY) = ((x + 3 * y) % 5, x)
    theta(fromX)(fromY).rotateLeft(Rotations((fromX, fromY)))
  }

  val chi = Vec((0 until 5).flatMap { y =>
    val row = (0 until 5).map(x => Logic(moved(x, y)))
    val mixed = (0 until 5).map(x => row(x) ^ (~row((x + 1) % 5) & row((x + 2) % 5)))
    val (single, paired) = mixed.splitAt(pairedFrom - 5 * y)
    single.map(_.toBits) ++ LutPair.inPairs(fabric)(paired)
  })

  val constant = round.muxListDc(Constants.indices.map(i => i -> B(Constants(i), LaneBits bits)))
  val result = Vec((chi.head ^ constant) +: chi.tail)
}

private object KeccakRound {
  val Rounds = 24
  val Lanes = 25
  val LaneBits = 64

  /** Rho's offsets, by algorithm 2 of FIPS 202. */
  private val Rotations: Map[(Int, Int), Int] = {
    val walk = Seq.iterate((1, 0), Lanes - 1) { case (x, y) => (y, (2 * x + 3 * y) % 5) }
    val offsets = walk.indices.map(t => (t + 1) * (t + 2) / 2 % LaneBits)
    walk.zip(offsets).toMap + ((0, 0) -> 0)
  }

  /** Iota's constants, by algorithms 5 and 6: a shift register gives seven bits of each. */
  private val Constants: Seq[BigInt] = {
    val register = Seq.iterate(1, 7 * Rounds)(r => (r << 1) ^ (if (r >= 0x80) 0x171 else 0))
    register.grouped(7).toSeq.map { outputs =>
      outputs.indices.map(j => BigInt(outputs(j) & 1) << ((1 << j) - 1)).sum
    }
  }
}
