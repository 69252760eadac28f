package bike.multiplier

import spinal.core._
import spinal.lib._

/** HSPA's "permutating with power": a multiplier without block RAM, for one r.
  *
  * A product takes (weight + 1) · `cyclesPerPosition` cycles and a few more.
  *
  * @param radix
  *   the sum can rotate by each power of this, so a larger one is smaller and slower. Three powers
  *   take one LUT per coefficient, up to six take two, and up to nine take three
  */
final case class PwpConfig(r: Int, maxWeight: Int, radix: Int = 8, wordBits: Int = 64)
    extends MultiplierConfig {
  require(radix >= 2 && isPow2(radix), s"the radix is $radix, not a power of two above 1")
  require(wordBits >= 1 && isPow2(wordBits), s"wordBits is $wordBits, not a power of two")
  require(r > radix && r > wordBits, s"r must be above the radix and wordBits, not $r")
  require(maxWeight >= 1, "the position table must hold at least one position")

  override def minR: Int = r
  override def maxR: Int = r
  override def build(): Multiplier = new PwpMultiplier(this)

  private[multiplier] val powers: Seq[Int] = Iterator.iterate(1)(_ * radix).takeWhile(_ < r).toSeq

  /** The cycles of a rotation, as (digit, count): turn by that digit's power if the digit is above
    * the count. The highest digit never reaches the radix unless r does.
    */
  private[multiplier] val turns: Seq[(Int, Int)] = for {
    (power, digit) <- powers.zipWithIndex
    count <- 0 until ((radix - 1) min (r - 1) / power)
  } yield (digit, count)

  def cyclesPerPosition: Int = turns.size + 1
}

/** Evaluates the product by Horner's rule: for each position, rotate the sum by the distance from
  * the position before, then add h, or 1 for a position of e0. The paper rotates h and adds it to a
  * sum that has to shift out as well. Here h stands still and needs no logic, and the sum leaves by
  * the rotations that it has anyway.
  *
  * Every rotation takes the cycles of the longest. A position decides only in which of them the
  * register is enabled.
  */
class PwpMultiplier(config: PwpConfig) extends Multiplier(config) {
  import PwpMultiplier.Phase
  import config.{maxWeight, powers, r, radix, turns, wordBits}

  private val wordCount = (r + wordBits - 1) / wordBits

  val phase = RegInit(Phase.wipe)
  val wipes = phase === Phase.wipe
  val weight = RegNextWhen(io.cmd.weight, io.cmd.fire, U(0))
  io.cmd.ready := phase === Phase.idle

  /** The term being stored, used or wiped. One more than the weight closes the list. */
  val term = Reg(UInt(log2Up(maxWeight + 1) bits)) init 0
  val closes = term === weight
  val word = Counter(wordCount, io.dense.fire || io.product.fire)

  val terms = new PwpTerms(config)
  terms.io.wipe := wipes
  terms.io.index := term
  terms.io.closes := closes
  terms.io.position.valid := phase === Phase.storePositions && (closes || io.positions.valid)
  terms.io.position.payload := io.positions.payload
  io.positions.ready := phase === Phase.storePositions && !closes
  io.outOfRange := terms.io.outOfRange

  val dense = new Area {
    val words = Reg(Bits(wordCount * wordBits bits))
    io.dense.ready := phase === Phase.storeDense && !terms.io.busy
    when(io.dense.fire)(words := io.dense.payload ## (words >> wordBits))
    when(wipes)(words := 0)
  }

  val sum = new PwpSum(config)
  sum.io.h := dense.words.resized
  sum.io.wipe := wipes

  /** Each term has a slot for every turn, and a last one that turns by 1 and adds. */
  val rounds = new Area {
    val running = phase === Phase.multiply
    val slot = Counter(config.cyclesPerPosition, running)

    // The term is read from the table meanwhile.
    val valid = RegNext(running, False)
    val current = RegNext(slot.value)
    val adds = current === turns.size

    val digits = terms.io.term.distance.subdivideIn(log2Up(radix) bits, strict = false)
    val wanted = Vec(turns.map { case (digit, count) => digits(digit) > count } :+ True)
    val power = Vec((turns.map(_._1) :+ 0).map(U(_, sum.io.step.power.getWidth bits)))

    sum.io.step.valid := valid && wanted(current)
    sum.io.step.power := power(current)
    sum.io.step.addsH := adds && terms.io.term.addsH
    sum.io.step.addsOne := adds && terms.io.term.addsOne
  }

  /** The lowest word leaves, and the largest power that divides a word brings on the next. */
  val sending = new Area {
    private val power = powers.lastIndexWhere(_ <= wordBits)
    private val turnsPerWord = wordBits / powers(power)
    val remaining = Reg(UInt(log2Up(turnsPerWord + 1) bits)) init 0
    val turning = remaining =/= 0

    when(turning) {
      remaining := remaining - 1
      sum.io.step.valid := True
      sum.io.step.power := power
    }
    when(io.product.fire && !io.product.last)(remaining := turnsPerWord)

    val settled = !turning && !RegNext(turning || rounds.valid, False) && !rounds.valid
    val lastBits = r - (wordCount - 1) * wordBits
    io.product.valid := phase === Phase.send && settled
    io.product.last := word.willOverflowIfInc
    io.product.fragment := sum.io.low
    when(io.product.last)(io.product.fragment := sum.io.low(0, lastBits bits).resized)
  }

  val termDone = terms.io.position.valid || rounds.slot.willOverflow
  when(termDone || wipes)(term := term + 1)

  private def step(from: Phase.E, condition: Bool, to: Phase.E): Unit =
    when(phase === from && condition) {
      phase := to
      term := 0
    }
  step(Phase.wipe, term === maxWeight, Phase.flush)
  step(Phase.flush, !terms.io.busy, Phase.idle)
  step(Phase.idle, io.cmd.valid, Phase.storePositions)
  step(Phase.storePositions, closes, Phase.storeDense)
  step(Phase.storeDense, word.willOverflow, Phase.multiply)
  step(Phase.multiply, termDone && closes, Phase.send)
  step(Phase.send, io.product.lastFire, Phase.wipe)
}

object PwpMultiplier {
  object Phase extends SpinalEnum {
    val wipe, flush, idle, storePositions, storeDense, multiply, send = newElement()
  }
}
