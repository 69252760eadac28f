package bike.inverter

import spinal.core._
import spinal.lib._

/** The plain product of two polynomials in RAM, column by column, lowest word first.
  *
  * Column k sums the block products x[i] · y[k - i]. Each takes three cycles, one for each of
  * Karatsuba's half-size products. Column k needs no block of x above k, so the multiplication runs
  * while x is still being written.
  */
private class CombaMultiplier(config: FermatConfig) extends Component {
  import config._

  val io = new Bundle {
    val start = in(Bool())
    val lastBlock = in(blockAddressType)

    /** How many blocks of x may be read. */
    val xBlocksReady = in(UInt(blockAddressType.getWidth + 1 bits))

    /** Each block is expected a cycle after its address. */
    val xAddress, yAddress = out(blockAddressType)
    val x, y = in(Bits(blockBits bits))
    val product = master(Flow(Fragment(Bits(wordBits bits))))
  }

  private val halfBits = blockBits / 2

  /** What travels with a product through the pipeline. */
  private case class Beat() extends Bundle {

    /** Which halves of the blocks are summed: one, both, or in an idle cycle neither. */
    val low, high = Bool()
    val endsColumn, endsProduct = Bool()
  }

  private def delayed(beat: Beat, cycles: Int): Beat = Delay(beat, cycles, init = beat.getZero)

  private val issue = new Area {
    val multiplying, flushing = RegInit(False)

    /** A column runs from (firstX, firstY) to (firstY, firstX). */
    val firstX, firstY, x, y = Reg(blockAddressType).init(0)
    val third = Counter(3)

    /** Columns end at least `blockWords` cycles apart, the time that it takes to send one out. */
    val sending = Reg(UInt(karatsubaDepth bits)).init(0)
    when(sending =/= 0)(sending := sending - 1)

    val atColumnEnd = third.willOverflowIfInc && x === firstY
    val multiplies = multiplying && x < io.xBlocksReady && !(atColumnEnd && sending =/= 0)

    val beat = Beat()
    beat.low := multiplies && third =/= 2
    beat.high := multiplies && third =/= 0
    // The last column is only the carry of the one before.
    beat.endsProduct := flushing && sending === 0
    beat.endsColumn := multiplies && atColumnEnd || beat.endsProduct

    when(multiplies)(third.increment())
    when(third.willOverflow) {
      x := x + 1
      y := y - 1
    }
    when(multiplies && atColumnEnd) {
      val widening = firstY =/= io.lastBlock
      val finished = firstX === io.lastBlock
      for (register <- Seq(firstX, x)) register := Mux(finished, U(0), firstX + U(!widening))
      for (register <- Seq(firstY, y)) register := Mux(finished, U(0), firstY + U(widening))
      multiplying := !finished
      flushing := finished
    }
    when(beat.endsColumn)(sending := blockWords - 1)
    flushing.clearWhen(beat.endsProduct)
    multiplying.setWhen(io.start)

    io.xAddress := x
    io.yAddress := y
  }

  private val multiply = new Area {
    val beat = delayed(issue.beat, 1)
    def factor(block: Bits): Bits = RegNext(
      block.takeLow(halfBits).andMask(beat.low) ^ block.takeHigh(halfBits).andMask(beat.high)
    ).init(0)

    val karatsuba = new Karatsuba(halfBits, fabric)
    karatsuba.io.a := factor(io.x)
    karatsuba.io.b := factor(io.y)
  }

  /** Adds each third where Karatsuba's formula puts it: all of them in the middle, and those of the
    * low and of the high halves once more at their own end.
    */
  private val accumulate = new Area {
    val beat = delayed(multiply.beat, 1 + Karatsuba.latency(halfBits))
    val isComplete = RegNext(beat.endsColumn).init(False)
    val isLast = RegNext(beat.endsProduct).init(False)

    val third = multiply.karatsuba.io.product
    val ends = third.andMask(!beat.low) ## third.andMask(!beat.high)
    val middle = (third << halfBits).resize(2 * blockBits)
    val sum = Reg(Bits(2 * blockBits bits)).init(0)
    sum := Mux(isComplete, sum |>> blockBits, sum) ^ ends ^ middle
  }

  private val send = new Area {
    val block = RegNextWhen(accumulate.sum.takeLow(blockBits), accumulate.isComplete).init(0)
    val isLast = RegNextWhen(accumulate.isLast, accumulate.isComplete).init(False)
    val active = RegInit(False)
    val index = Counter(blockWords, inc = active)
    active.clearWhen(index.willOverflow).setWhen(accumulate.isComplete)

    io.product.valid := RegNext(active).init(False)
    io.product.last := RegNext(isLast && index.willOverflow).init(False)
    io.product.fragment := RegNext(block.subdivideIn(wordBits bits)(index.value)).init(0)
  }
}
