package bike.inverter

import bike.fabric.{Fabric, Logic, LutPair}
import spinal.core._

/** A carry-less product every cycle, by Karatsuba's three half-size products down to eight bits.
  * Its registers have no reset: they are clean once zeros have flowed through.
  */
private class Karatsuba(width: Int, fabric: Fabric) extends Component {
  import Karatsuba._

  val io = new Bundle {
    val a, b = in(Bits(width bits))

    /** `Karatsuba.latency(width)` cycles later. */
    val product = out(Bits(2 * width bits))
  }

  private val a = if (registersInputs(width)) RegNext(io.a) else io.a
  private val b = if (registersInputs(width)) RegNext(io.b) else io.b
  private val product = if (width <= SchoolbookBits) schoolbook() else split()
  io.product := (if (registersOutput(width)) RegNext(product) else product)

  private def schoolbook(): Bits =
    (0 until width).map(i => (a.andMask(b(i)) << i).resize(2 * width)).reduce(_ ^ _)

  private def split(): Bits = {
    val half = width / 2
    val (aLow, aHigh) = (a.takeLow(half), a.takeHigh(half))
    val (bLow, bHigh) = (b.takeLow(half), b.takeHigh(half))
    val (aSum, bSum) = LutPair(fabric)(Logic(aLow) ^ Logic(aHigh), Logic(bLow) ^ Logic(bHigh))

    def multiply(name: String, x: Bits, y: Bits): Bits = {
      val multiplier = new Karatsuba(half, fabric).setName(name)
      multiplier.io.a := x
      multiplier.io.b := y
      multiplier.io.product
    }
    val low = multiply("low", aLow, bLow)
    val high = multiply("high", aHigh, bHigh)
    val middle = multiply("sums", aSum, bSum) ^ low ^ high
    (high ## low) ^ (middle << half).resize(2 * width)
  }

  setDefinitionName(s"Karatsuba$width")
}

private object Karatsuba {
  private val SchoolbookBits = 8

  private def levelsBelow(width: Int): Int = (log2Up(width) - log2Up(SchoolbookBits)) max 0
  private def registersInputs(width: Int): Boolean = levelsBelow(width) % 3 == 0
  private def registersOutput(width: Int): Boolean = levelsBelow(width) % 2 == 0

  def latency(width: Int): Int =
    Seq(registersInputs(width), registersOutput(width)).count(identity) +
      (if (width <= SchoolbookBits) 0 else latency(width / 2))
}
