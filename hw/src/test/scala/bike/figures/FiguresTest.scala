package bike.figures

import bike.boards.{Card, Cards}
import bike.fabric.Fabric
import bike.generator.Blueprint
import org.scalatest.funsuite.AnyFunSuite

class FiguresTest extends AnyFunSuite {
  private val area =
    """     1461 wires
      |       37 cells
      |        3   $scopeinfo
      |        4   CARRY4
      |        9   FDRE
      |        1   INV
      |        2   LUT3
      |       10   LUT6_2
      |        2   RAM64M
      |        1   RAMB18E1
      |        2   RAMB36E1
      |        3   SRL16E
      |
      |   Estimated number of LCs:        12
      |""".stripMargin
  private val timing = "Latest arrival time in 'Top' is 2521:"

  test("the figures count every LUT site and half block RAMs") {
    val cycles = Cycles(Seq("keygen" -> 1L, "encaps" -> 2L, "decaps" -> 3L))
    assert(
      Figures.json("example", 11, cycles, Synthesis.parse(area, timing)) ==
        """{"design": "example", "r": 11, "cycles": {"keygen": 1, "encaps": 2, "decaps": 3}, """ +
        """"lut": 24, "ff": 9, "bram36": 2.5, "dsp": 0, "logic_ns": 2.521}"""
    )
  }

  test("in a hierarchy, only the totals count") {
    val totals =
      area.replace("10   LUT6_2", "40   LUT6_2") + "        4 submodules\n        4   Lane\n"
    assert(Area.parse(area + totals).luts == 54)
  }

  test("a report that we cannot account for is an error") {
    def reason(area: String, timing: String) =
      intercept[IllegalArgumentException](Synthesis.parse(area, timing)).getMessage
    assert(reason(area.replace("RAM64M", "RAM512X1S"), timing).contains("unknown size: RAM512X1S"))
    assert(reason("", timing).contains("no cells"))
    assert(reason(area, "").contains("no arrival time"))
  }

  test("memories are rounded up to a power of two, and nothing else is") {
    val verilog = "  reg [63:0] a [0:1283];\n  (* b *) reg [7:0] c [0:511];\n  reg [0:5] d;\n"
    assert(Fit.withRoundedDepths(verilog) == verilog.replace("1283", "2047"))
  }

  test("the deepest path runs through carry chains, and ends at registers") {
    val blif = """.subckt LUT2 I0=a I1=q O=b
      |.subckt CARRY4 CI=x CO[0]=early CO[1]=c S[0]=x S[1]=b
      |.subckt INV I=c O=d
      |.subckt LUT1 I0=early O=e
      |.subckt FDRE C=clock D=d Q=q
      |""".stripMargin
    assert(Netlist.parse(blif).deepestPath == Netlist.Path(2, List("d", "c", "b", "a")))
  }

  test("MHZ and DECODERS change an image, and a value that cannot be built is named") {
    def built(image: String, settings: (String, String)*) =
      Cards.find(image, Fabric.Portable, settings.toMap)
    def size(card: Card) = (card.engineKhz, card.engines.cores, card.engines.core.decoders)
    assert(
      built("nitefury-l1", "MHZ" -> "160", "DECODERS" -> "2").map(size) == Right((160000, 1, 2))
    )
    assert(
      built("alveo-u200-l1", "MHZ" -> "150", "DECODERS" -> "6").map(size) == Right((148149, 3, 2))
    )
    assert(built("nitefury", "MHZ" -> "", "DECODERS" -> "1").map(size) == Right((100000, 1, 1)))
    for (
      bad <- Seq(
        "MHZ" -> "fast",
        "MHZ" -> "0",
        "MHZ" -> "NaN",
        "DECODERS" -> "0",
        "DECODERS" -> "4"
      )
    )
      assert(built("nitefury-l1", bad).left.exists(_.contains(bad._1)))
  }

  test("no two designs share a name") {
    assert(Blueprint.names.distinct == Blueprint.names)
  }
}
