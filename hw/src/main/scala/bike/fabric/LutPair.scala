package bike.fabric

import spinal.core._

/** Two bitwise functions that have at most five inputs between them. A Xilinx LUT computes both at
  * once, which halves the area, but Yosys never infers that. This is our only vendor primitive.
  */
object LutPair {
  private val Pins = 5

  def apply(fabric: Fabric)(first: Logic, second: Logic): (Bits, Bits) = {
    // The higher pins are the faster ones: they go to the words, the lower ones to shared bits.
    val inputs = (first.inputs ++ second.inputs).distinct.sortBy(_.bits.getWidth)
    val width = inputs.last.bits.getWidth
    require(inputs.size <= Pins, s"a LUT pair has $Pins inputs, not ${inputs.size}")

    fabric match {
      case Fabric.Portable => (first.gates(width), second.gates(width))
      case Fabric.Xilinx =>
        val pinOf = inputs.zip(Pins - inputs.size until Pins).toMap
        val luts = new Lut6x2Row(width, truthTable(first, pinOf), truthTable(second, pinOf))
        val wordAt = pinOf.map { case (input, pin) => pin -> input.widened(width) }
        for ((port, pin) <- luts.pin.zipWithIndex) port := wordAt.getOrElse(pin, B(0, width bits))
        (luts.o5, luts.o6)
    }
  }

  /** Pairs the first expression with the second, the third with the fourth, and so on. */
  def inPairs(fabric: Fabric)(expressions: Seq[Logic]): Seq[Bits] =
    expressions.grouped(2).toSeq.flatMap {
      case Seq(first, second) =>
        val (firstBits, secondBits) = LutPair(fabric)(first, second)
        Seq(firstBits, secondBits)
      case leftOver => leftOver.map(_.toBits)
    }

  /** A multiplexer of words, at half a LUT a bit. */
  def select(fabric: Fabric)(condition: Bool, whenSet: Bits, whenClear: Bits): Bits =
    if (fabric == Fabric.Portable) Mux(condition, whenSet, whenClear)
    else {
      val half = (widthOf(whenSet) + 1) / 2
      def halves(word: Bits) = word.resize(2 * half).subdivideIn(2 slices).toSeq.map(Logic(_))
      val shared = Logic(condition)
      val chosen = halves(whenSet).lazyZip(halves(whenClear)).map(shared.select)
      Cat(inPairs(fabric)(chosen)).resize(widthOf(whenSet))
    }

  private def truthTable(logic: Logic, pinOf: Logic.Input => Int): BigInt =
    (0 until 1 << Pins)
      .filter(row => logic.evaluate(input => BigInt(row).testBit(pinOf(input))))
      .foldLeft(BigInt(0))(_.setBit(_))

  /** A `LUT6_2` per bit. With I5 high, O5 reads the lower half of INIT and O6 the upper. */
  private class Lut6x2Row(width: Int, o5Table: BigInt, o6Table: BigInt) extends BlackBox {
    val pin = in(Vec(Bits(width bits), Pins))
    val o5, o6 = out(Bits(width bits))

    addGeneric("WIDTH", width)
    addGeneric("INIT", B(o6Table << 32 | o5Table, 64 bits))
    setInlineVerilog(
      """`ifndef BIKE_LUT6X2ROW
        |`define BIKE_LUT6X2ROW
        |module Lut6x2Row #(parameter WIDTH = 1, parameter [63:0] INIT = 0) (
        |  input  wire [WIDTH-1:0] pin_0, pin_1, pin_2, pin_3, pin_4,
        |  output wire [WIDTH-1:0] o5, o6
        |);
        |  genvar i;
        |  generate
        |    for (i = 0; i < WIDTH; i = i + 1) begin : bits
        |      LUT6_2 #(.INIT(INIT)) lut (
        |        .I0(pin_0[i]), .I1(pin_1[i]), .I2(pin_2[i]), .I3(pin_3[i]), .I4(pin_4[i]), .I5(1'b1),
        |        .O5(o5[i]), .O6(o6[i])
        |      );
        |    end
        |  endgenerate
        |endmodule
        |`endif
        |""".stripMargin
    )
  }
}
