package bike.generator

import bike.Elaboration
import scopt.{DefaultOEffectSetup, OParser}
import spinal.core.{BlackBox, Component}

import java.io.IOException
import java.nio.file.{Files, Path}

/** `scripts/engine.sh`: writes one engine as stand-alone Verilog. */
object Generator {
  private val Failed = 1
  private val WrongUsage = 2

  def main(arguments: Array[String]): Unit = sys.exit(run(arguments.toSeq))

  /** Returns the exit status. */
  def run(arguments: Seq[String]): Int = {
    var askedForHelp = false
    val effects = new DefaultOEffectSetup {
      override def terminate(state: Either[String, Unit]): Unit = askedForHelp = true
      override def reportError(message: String): Unit =
        if (!askedForHelp) super.reportError(message)
      override def displayToErr(message: String): Unit =
        if (!askedForHelp) super.displayToErr(message)
    }
    val (parsed, messages) = OParser.runParser(Options.parser, arguments, Options())
    OParser.runEffects(messages, effects)

    parsed match {
      case _ if askedForHelp => 0
      case Some(options @ Options(Some(engine), _, _, _, Some(output))) =>
        write(engine, options, output.toPath)
      case _ => WrongUsage
    }
  }

  private def write(engine: Engine, options: Options, output: Path): Int = {
    def fail(status: Int, reason: String): Int = {
      Console.err.println(s"Error: $reason")
      status
    }
    try {
      val build = engine.configure(options.value, options.fabric)
      Files.writeString(output, heading(engine, options) + verilog(options.module, build))
      0
    } catch {
      case refusal: IllegalArgumentException =>
        fail(WrongUsage, refusal.getMessage.stripPrefix("requirement failed: "))
      case problem: IOException => fail(Failed, s"cannot write $output: $problem")
    }
  }

  /** The command that gives the same file again. */
  private def heading(engine: Engine, options: Options): String = {
    val knobs = engine.knobs.map(knob => s"--${knob.name} ${options.value(knob)}")
    val fabric = Option.when(options.fabric != Options().fabric)("--xilinx")
    val words = Seq(engine.name) ++ knobs ++ fabric :+ s"--module ${options.module}"
    s"// Written by: scripts/engine.sh ${words.mkString(" ")}\n"
  }

  private def verilog(module: String, build: () => Component): String = {
    val directory = Files.createTempDirectory("bike-engine")
    val file = directory.resolve(s"$module.v")
    try {
      Elaboration
        .config(directory.toString)
        .copy(inlineRom = true)
        .generateVerilog(renamed(build(), module))
      Files.readString(file)
    } finally {
      Files.deleteIfExists(file)
      Files.delete(directory)
    }
  }

  /** With their own prefixes, several engines can sit in one project. */
  private def renamed(top: Component, module: String): Component = {
    top.walkComponents {
      case _: BlackBox =>
      case part =>
        val name = Option(part.definitionName).getOrElse(part.getClass.getSimpleName)
        part.setDefinitionName(s"${module}_$name", noMerge = false)
    }
    top.setDefinitionName(module)
  }
}
