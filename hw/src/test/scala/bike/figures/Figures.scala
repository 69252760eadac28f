package bike.figures

import java.nio.file.{Files, Path}

/** `make figures`: simulates and synthesizes one design, and prints a line of JSON. */
object Figures {
  private val Operations = Seq("invert", "multiply", "keygen", "encaps", "decaps")

  /** DESIGN in the environment names the design, and YOSYS the executable. */
  def main(arguments: Array[String]): Unit = {
    val name = sys.env.getOrElse("DESIGN", "")
    val design = Designs.all.find(_.name == name).getOrElse {
      val problem = if (name.isEmpty) "DESIGN is not set" else s"There is no design '$name'"
      Console.err.println(s"$problem. Choose one of: ${Designs.all.map(_.name).mkString(", ")}")
      sys.exit(2)
    }
    val directory = Files.createDirectories(Path.of("target", "figures", design.name))
    val cycles = design.simulate()
    println(s"Synthesizing; the reports will be in $directory")
    println(json(design, cycles, Synthesis.run(sys.env("YOSYS"), directory)(design.synthesize())))
  }

  def json(design: Design, cycles: Map[String, Long], synthesis: Synthesis): String = {
    def obj(fields: Seq[(String, Any)]) =
      fields.map { case (key, value) => s""""$key": $value""" }.mkString("{", ", ", "}")
    obj(
      Seq(
        "design" -> s""""${design.name}"""",
        "r" -> design.r,
        "cycles" -> obj(cycles.toSeq.sortBy { case (name, _) => Operations.indexOf(name) }),
        "lut" -> synthesis.luts,
        "ff" -> synthesis.flipFlops,
        "bram36" -> synthesis.bram36,
        "dsp" -> synthesis.dsps,
        "logic_ns" -> BigDecimal(synthesis.logicPicoseconds) / 1000
      )
    )
  }
}
