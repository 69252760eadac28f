package bike.fabric

import bike.{Elaboration, SimSuite}
import spinal.core._
import spinal.core.sim._

class LutPairTest extends SimSuite {
  private val Width = 16

  /** Functions of five inputs and of two, no two of whose inputs can be exchanged unnoticed. */
  private class Twins extends Component {
    val control = in(Bool())
    val words = in(Vec(Bits(Width bits), 4))
    val outputs = Seq(Fabric.Portable, Fabric.Xilinx).map { fabric =>
      val Seq(a, b, c, d) = words.toSeq.map(Logic(_))
      val (first, second) = LutPair(fabric)(Logic(control).select(a, b ^ c), (c & ~d) ^ a)
      val (third, fourth) = LutPair(fabric)(a & ~b, b)
      out(Vec(Seq(first, second, third, fourth).map(CombInit(_))))
    }
  }

  test("both fabrics compute the expression, for all inputs") {
    // Across their 16 positions, these words take every combination of values.
    val (a, b, c, d) = (0xaaaa, 0xcccc, 0xf0f0, 0xff00)
    compile(new Twins).doSim { dut =>
      for (control <- Seq(false, true)) {
        dut.control #= control
        for ((port, word) <- dut.words.zip(Seq(a, b, c, d))) port #= word
        sleep(1)
        val expected = Seq(if (control) a else b ^ c, (c & ~d) ^ a, a & ~b, b)
        for (twin <- dut.outputs) assert(twin.map(_.toInt) == expected)
      }
    }
  }

  test("a sixth input is refused") {
    val error = intercept[IllegalArgumentException] {
      Elaboration
        .config("target/sim/rtl")
        .generateVerilog(new Component {
          val inputs = Seq.fill(6)(Logic(in(Bits(Width bits))))
          LutPair(Fabric.Portable)(inputs.reduce(_ ^ _), inputs.head)
        })
    }
    assert(error.getMessage.contains("5 inputs, not 6"))
  }
}
